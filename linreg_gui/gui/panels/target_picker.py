"""The question that no rule can answer for a file: which column is to be predicted?"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.roles import possible_targets
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.item_views import Index
from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.kit.widgets import button, described, label, looks, named
from linreg_gui.gui.panels.column_list import (
    GAPS,
    HISTOGRAM,
    KIND,
    NAME,
    ColumnList,
    HistogramDelegate,
)
from linreg_gui.gui.state.document import Source
from linreg_gui.gui.state.frame import Frame

# In pixels, before the theme's scale.
LEAST_WIDTH = 440
ROW_HEIGHT = 26
MARGIN = 8
WIDTHS = {KIND: 150, GAPS: 56, HISTOGRAM: 100}


class TargetPicker(QFrame):
    """It floats over the plots that are empty before training, so nothing moves when it goes.

    It goes for good once the user plays, chooses columns in any way, or dismisses it.
    """

    def __init__(self, choose: Callable[[str], None], over: QWidget) -> None:
        super().__init__(over)
        looks(named(self, "target_picker", tr("What should be predicted?")), "info")
        self._choose = choose
        self._over = over
        self._source: Source | None = None
        self._guess: tuple[str, tuple[str, ...]] | None = None  # None once it is answered
        self._model: ColumnList | None = None
        self._scale = 1.0
        self.columns = described(
            _Columns(self._pick), "target_list", tr("Columns"), tr("The column to predict.")
        )
        self._histograms = HistogramDelegate(self)
        self.columns.setItemDelegateForColumn(HISTOGRAM, self._histograms)
        self._hint = label(look="hint", wrap=True)
        close = button("target_close", "✕", tr("Keep the guess."), self._answered, "quiet")
        close.setAccessibleName(tr("Dismiss"))
        heading = row(label(self.accessibleName(), "title"), None, close)
        self.setLayout(column(heading, self._hint, self.columns, spacing=4, margin=MARGIN))
        over.installEventFilter(self)
        self.hide()

    def show_frame(self, frame: Frame, has_room: bool) -> None:
        spec = frame.project.spec
        source = frame.source
        if source is not self._source:
            self._source = source
            self._guess = None
            is_guessed = source and source.target_is_guessed
            names = [column.name for column in possible_targets(spec.table)] if is_guessed else []
            # Undo may bring back a file whose target has been chosen since, such as log(y).
            if len(names) > 1 and spec.target in names:
                self._ask(frame)
        if frame.playing or frame.project.played or self._guess != (spec.target, spec.features):
            self._guess = None
        if self._guess is None or frame.draft or not has_room:
            self._withdraw()
        elif self.isHidden() or frame.theme != self._histograms.theme:
            self._use_theme(frame.theme)
            self._place()
        else:
            self.raise_()  # a page that is turned to comes to the front

    def _ask(self, frame: Frame) -> None:
        spec = frame.project.spec
        self._guess = (spec.target, spec.features)
        self._model = model = ColumnList(spec.table)
        self.columns.setModel(model)
        self.columns.selectRow(spec.table.columns.index(spec.table.column(spec.target)))
        self._hint.setText(tr("Click a column, or press Space to train on the marked guess."))
        self.hide()  # so that it is placed afresh

    def _use_theme(self, theme: Theme) -> None:
        self._histograms.theme, self._scale = theme, theme.scale
        # A column that cannot be chosen must still be readable.
        self.columns.setStyleSheet(f"QTableView::item:disabled {{ color: {theme.muted}; }}")

    def _place(self) -> None:
        header = self.columns.horizontalHeader()
        scale = self._scale
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for section, width in WIDTHS.items():
            header.resizeSection(section, round(width * scale))
        line = round(ROW_HEIGHT * scale)
        self.columns.verticalHeader().setDefaultSectionSize(line)
        wanted = line * self.columns.model().rowCount() + header.sizeHint().height()
        area = self._over.rect()
        width = min(max(round(LEAST_WIDTH * scale), area.width() // 2 - 2), area.width())
        around = self.heightForWidth(width) - self.columns.sizeHint().height()
        self.setGeometry(
            area.width() - width, area.top(), width, min(around + wanted, area.height())
        )
        self.raise_()
        self.show()
        self.columns.scrollTo(self.columns.currentIndex())

    def _pick(self, index: Index) -> None:
        if self._model and self._guess and index.flags() & Qt.ItemFlag.ItemIsEnabled:
            name = self._model.table.columns[index.row()].name
            guess = self._guess[0]
            self._answered()
            if name != guess:
                self._choose(name)

    def _answered(self) -> None:
        self._guess = None
        self._withdraw()

    def _withdraw(self) -> None:
        if not self.isHidden():
            if focused := self.focusWidget():
                focused.clearFocus()  # or Qt would pass it on, and Space with it
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False


class _Columns(QTableView):
    """A click or Enter picks one. Space is left to the run."""

    def __init__(self, pick: Callable[[Index], None]) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._pick = pick
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.clicked.connect(pick)

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)
