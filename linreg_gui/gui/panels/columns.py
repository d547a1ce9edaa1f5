"""Choosing the target and the features."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data import roles
from linreg_gui.core.data.table import Column
from linreg_gui.core.explain import notes
from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.kit.widgets import Choice, described, label, popup_menu, set_text, tooltip_text
from linreg_gui.gui.state.frame import Change, Frame

NAME = Qt.ItemDataRole.UserRole
ROWS_SHOWN = 7  # on a small screen


class ColumnsPanel(QWidget):
    def __init__(self, choose: Callable[[str, Sequence[str]], None]) -> None:
        super().__init__()
        self._choose = choose
        self._target = ""
        self._reasons: dict[str, Message] = {}
        self.target = Choice(
            "target", tr("Target"), tr("The column to predict."), self._retarget, letters=6
        )
        self.features = described(
            QListWidget(), "features", tr("Features"), tr("Tick the columns to predict from.")
        )
        self.features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.features.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.features.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.features.setUniformItemSizes(True)
        self.features.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.features.customContextMenuRequested.connect(self._offer_shortcuts)
        self.features.itemChanged.connect(lambda _: self._choose(self._target, self.ticked()))
        self._count = label(look="hint")
        self.notes = label(look="note", wrap=True)
        self.notes.setObjectName("data_notes")
        target = row(label(tr("Target")), self.target)
        heading = row(label(tr("Features")), None, self._count)
        self.setLayout(column(target, heading, self.features, self.notes, spacing=3))

    def _items(self) -> list[QListWidgetItem]:
        return [self.features.item(i) for i in range(self.features.count())]

    def ticked(self) -> list[str]:
        return [i.data(NAME) for i in self._items() if i.checkState() == Qt.CheckState.Checked]

    def show_frame(self, frame: Frame, changes: Change) -> None:
        table, dataset = frame.run.spec.table, frame.run.dataset
        if Change.PLAN in changes:
            self._show_notes(frame)
        if not changes & (Change.DATASET | Change.DATA):
            return
        with QSignalBlocker(self.features):
            if Change.DATA in changes or dataset.target != self._target:
                self._target = dataset.target
                self._reasons = roles.unticked_reasons(table, dataset.target)
                self.target.offer((c.name, c.name) for c in table.columns if c.kind == "number")
                self.features.clear()
                for each in table.columns:
                    if each.name != dataset.target:
                        self.features.addItem(self._item(each))
                line = max(self.features.sizeHintForRow(0), 18)
                rows = ROWS_SHOWN + max(self.screen().availableSize().height() - 860, 0) // 40
                self.features.setFixedHeight(line * min(self.features.count(), rows) + 2)
            used = {feature.name for feature in dataset.features}
            for item in self._items():
                ticked = item.data(NAME) in used
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.target.show_value(dataset.target)
        self._count.setText(
            tr(
                "{used} of {total} · rows: {rows}",
                used=len(used),
                total=self.features.count(),
                rows=f"{len(frame.project.data.table if frame.project.missing else dataset.y):,}",
            )
        )

    def _show_notes(self, frame: Frame) -> None:
        dataset = frame.run.dataset
        shift = filter(None, [notes.shift_note(dataset)])
        remarks = [*notes.term_notes(frame.run.problem), *shift, *notes.row_notes(dataset)]
        shown = remarks if len(remarks) <= 3 else [*remarks[:2], remarks[-1]]
        set_text(self.notes, "\n".join(map(str, shown)))
        self.notes.setToolTip(tooltip_text("\n".join(map(str, remarks))))

    def _item(self, each: Column) -> QListWidgetItem:
        remark = self._reasons.get(each.name, "")
        if not remark and each.kind == "category":
            remark = tr("categories: {count}", count=len(each.levels))
        name = " ".join(each.name.split())
        item = QListWidgetItem(f"{name}  ({remark})" if remark else name)
        item.setData(NAME, each.name)
        item.setToolTip(tooltip_text(item.text()))
        return item

    def _retarget(self, target: str) -> None:
        """The old target becomes a feature only if none would be left: it may give y away."""
        self._choose(target, [name for name in self.ticked() if name != target] or [self._target])

    def _offer_shortcuts(self, at: QPoint) -> None:
        menu = popup_menu(self)
        item = self.features.itemAt(at) or self.features.currentItem()
        usual = [i.data(NAME) for i in self._items() if i.data(NAME) not in self._reasons]
        choices = {tr("Only this one"): [item.data(NAME)]} if item else {}
        for text, names in (choices | {tr("All suitable"): usual, tr("None"): []}).items():
            menu.addAction(text, partial(self._choose, self._target, names))
        menu.popup(self.features.mapToGlobal(at))
