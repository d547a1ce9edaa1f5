"""The file's cells beside the data as they were read, and the ways to change that reading."""

from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QHeaderView, QMenu, QSplitter, QTableView

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.notes import row_notes
from linreg_gui.files.reading import SUFFIXES
from linreg_gui.files.reading.options import Area
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.kit.widgets import (
    button,
    card,
    check,
    described,
    label,
    menu_text,
    popup_menu,
    set_text,
)
from linreg_gui.gui.state.document import Source
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.rows import RowCommands
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.tabs.cells import CellsModel, CellsView
from linreg_gui.gui.tabs.data_view import DataView
from linreg_gui.gui.tabs.page import Page
from linreg_gui.gui.tabs.reading_bar import NOTHING_POINTED_AT, ReadingBar
from linreg_gui.gui.tabs.table_model import TableModel

View = TypeVar("View", bound=QTableView)

MOST_SKIPPED = 1000  # rows at once; a range serves for more


class TablePage(Page):
    def __init__(
        self, session: Session, loader: Loader, rows: RowCommands, dialogs: Dialogs
    ) -> None:
        super().__init__()
        self._session, self._loader, self._dialogs = session, loader, dialogs
        self.model: TableModel | None = None
        self._origin: object = None  # the file and sheet whose cells are on show
        self._options = ReadingBar(self._loader.override)

        pointing = tr("Click a table, drag over cells, or click the header's row number.")
        self.cells = _prepared(CellsView(), "cells", tr("The file's cells"), pointing)
        self.cells.pointed.connect(self._use_range)
        self.cells.named.connect(self._use_header)
        self.cells.customContextMenuRequested.connect(self._offer_for_cell)
        self.view = _prepared(
            DataView(rows), "table", tr("Table"), tr("Type in a cell to change it.")
        )
        self.view.horizontalHeader().sectionClicked.connect(self._offer_types)
        self._typing = label(tr("Click a column's name to set its type."), "hint", wrap=True)
        self._file_side = holding(column(label(pointing, "hint", wrap=True), self.cells))
        self._table_side = holding(column(self._typing, self.view, self.view.buttons))
        sides = QSplitter(childrenCollapsible=False, handleWidth=12)
        for side in (self._file_side, self._table_side):
            sides.addWidget(side)
        sides.setSizes([1000, 1000])

        self.remarks = label(look="hint", wrap=True)
        self._totals = check(
            "keep_totals",
            tr("Fit totals too"),
            tr("Fit the rows of totals and means like all others."),
            lambda keep: self._loader.override(keep_totals=keep),
        )
        self._reread = button(
            "read_file_again",
            tr("Read the file again…"),
            tr("Show the file's cells, read with the options that this project remembers."),
            self._read_saved_file,
        )
        self._next = button(
            "next_dropped",
            tr("Next row left out"),
            tr("Scroll to the next row that is not used."),
            self._find_dropped,
        )
        footer = row(self.remarks, self._totals, self._reread, self._next)
        footer.setStretch(0, 1)
        content = column(self._options, sides, footer, margin=8)
        content.setStretch(1, 1)
        self.setLayout(column(holding(content, card())))

    @property
    def _source(self) -> Source:
        return self._session.draft or self._session.source

    def why_blank(self, frame: Frame) -> Text | None:
        return None  # rows need no run

    def present(self, frame: Frame, changes: Change) -> None:
        if changes & (Change.SOURCE | Change.DATA | Change.DATASET | Change.THEME):
            self._show_table(frame, changes)
        moved_on = changes & (Change.CURSOR | Change.HISTORY) and not changes & Change.PLAN
        if not frame.display.behind and (Change.DISPLAY in changes or not moved_on):
            # What was refused or cancelled must not stay on show.
            self._show_options(self._source)
            self.view.forget_typing()
        self.mark(frame)

    def mark(self, frame: Frame) -> None:
        self.view.show_selected(frozenset() if frame.draft else frame.display.selected)

    def _show_table(self, frame: Frame, changes: Change) -> None:
        source, draft = self._source, self._session.draft
        problem = frame.project.problem
        dataset = problem.dataset if problem else None
        table, theme = frame.project.data.table, frame.theme
        remarks: list[Text] = [*table.notes, *(row_notes(dataset) if dataset else ())]
        if draft:
            remarks = [tr("A preview. The data that was open before is still in use.")]
            self._use(
                TableModel(draft.reading.table, None, theme, editable=False)
                if draft.reading
                else None,
                frame,
            )
        elif self.model and self.model.fits(table) and not changes & (Change.SOURCE | Change.THEME):
            self.model.show(table, dataset)
            self.view.show_changes()
        else:
            self._use(TableModel(table, dataset, theme), frame, Change.SOURCE in changes)
        self.view.buttons.setVisible(not draft)
        if changes & (Change.SOURCE | Change.THEME):
            self._show_cells(source, theme)
        self._table_side.setVisible(self.model is not None or not source.outline)
        self._typing.setVisible(source.reading is not None)
        set_text(self.remarks, "  ·  ".join(map(str, remarks))[:700])
        self._next.setVisible(self.model is not None and bool(self.model.dropped.any()))
        self._reread.setVisible(source.kind == "project" and bool(frame.project.data.file_name))

    def _use(self, model: TableModel | None, frame: Frame, afresh: bool = True) -> None:
        self.view.remember_place(afresh)
        if model and self.model and not afresh:
            model.being_entered = self.model.being_entered
        _show(self.view, model, frame.theme)
        self.model = model
        if model:
            self.view.return_to_place(model)

    def _show_cells(self, source: Source, theme: Theme) -> None:
        outline = source.outline
        bars = self.cells.verticalScrollBar(), self.cells.horizontalScrollBar()
        places = [bar.value() for bar in bars]
        self.cells.is_read = source.reading is not None
        self._file_side.setVisible(outline is not None)
        _show(self.cells, CellsModel(outline, theme) if outline else None, theme, widest=130)
        origin = (source.path, source.text, outline and outline.sheet.options.sheet)
        if origin != self._origin:  # otherwise the cells must stay under the pointer
            places = [max(outline.chosen.top - 8, 0) if outline and outline.chosen else 0, 0]
        self._origin = origin
        self.cells.doItemsLayout()
        for bar, place in zip(bars, places, strict=True):
            bar.setValue(place)

    def _show_options(self, source: Source) -> None:
        self._options.setVisible(source.kind in ("file", "pasted"))
        self._options.show_source(source)
        reading = source.reading
        has_labels = reading is not None and reading.used.skip_rows != source.options.skip_rows
        has_totals = has_labels or (reading is not None and bool(reading.table.totals))
        self._totals.setVisible(has_totals or source.options.keep_totals)
        self._totals.setChecked(source.options.keep_totals)

    def _use_range(self, area: Area) -> None:
        """Rows from the midst of the table keep its names."""
        outline = self._source.outline
        assert outline
        header = (
            outline.header if outline.chosen and outline.chosen.holds(area.top, area.left) else ()
        )
        if header and header[-1] < area.top:
            self._loader.override(
                range=str(area), header_row=header[0] + 1, header_rows=len(header)
            )
        else:
            self._loader.override(range=str(area), header_row=None, header_rows=None)

    def _use_header(self, rows: Area) -> None:
        outline = self._source.outline
        is_elsewhere = not (outline and outline.chosen) or rows.bottom >= outline.chosen.bottom
        cells = None if is_elsewhere else self._source.options.range
        self._loader.override(
            header_row=rows.top + 1, header_rows=rows.bottom - rows.top, range=cells
        )

    def _offer_for_cell(self, point: QPoint) -> None:
        model, area, index = self.cells.cells, self.cells.selected, self.cells.currentIndex()
        if not model or not area or not index.isValid():
            return
        menu, options = popup_menu(self), self._source.options
        menu.addAction(tr("Read these cells"), self.cells.use_selection)
        menu.addAction(tr("Take these rows as the header"), partial(self._use_header, area))
        if value := model.text(index.row(), index.column()):
            menu.addSeparator()
            shown = value if len(value) <= 30 else f"{value[:29]}…"
            texts = {
                "missing": tr("“{value}” is missing", value=shown),
                "real": tr("“{value}” is a real value", value=shown),
            }
            self._add_choices(menu, texts, value, may_clear=True)
        skipped = tuple(sorted({*options.skip_rows, *range(area.top + 1, area.bottom + 1)}))
        if area.bottom - area.top <= MOST_SKIPPED:
            menu.addAction(tr("Skip these rows"), partial(self._loader.override, skip_rows=skipped))
        if options.range or options.header_row is not None or options.skip_rows:
            menu.addSeparator()
            reset = partial(self._loader.override, **NOTHING_POINTED_AT)
            menu.addAction(tr("Find the table automatically"), reset)
        menu.popup(self.cells.viewport().mapToGlobal(point))

    def _offer_types(self, index: int) -> None:
        if self.model is None or self._source.reading is None or index < 0:
            return
        chosen, menu = self.model.table.columns[index], popup_menu(self)
        texts = {"numbers": tr("Numbers"), "categories": tr("Categories"), "dates": tr("Dates")}
        if chosen.unit == "s":
            texts["minutes"] = tr("Minutes and seconds")
        self._add_choices(menu, texts | {"": tr("Automatic")}, chosen.name, may_clear=False)
        header = self.view.horizontalHeader()
        corner = QPoint(header.sectionViewportPosition(index), header.height())
        menu.popup(header.mapToGlobal(corner))

    def _add_choices(self, menu: QMenu, texts: dict[str, str], word: str, may_clear: bool) -> None:
        """Each key of `texts` is an option that lists words; `word` may stand in one of them."""
        lists = {key: getattr(self._source.options, key) for key in texts if key}
        without = {key: tuple(w for w in words if w != word) for key, words in lists.items()}
        current = next((key for key, words in lists.items() if word in words), "")
        for key, text in texts.items():
            is_cleared = not key or (may_clear and key == current)
            changes = without if is_cleared else without | {key: (*without[key], word)}
            action = menu.addAction(menu_text(text), partial(self._loader.override, **changes))
            action.setCheckable(True)
            action.setChecked(key == current)

    def _read_saved_file(self) -> None:
        project_path = self._source.path
        name = Path(self._session.project.data.file_name).name
        path = project_path.parent / name if project_path else None
        if path is None or not path.is_file():
            title = tr("Where is {name}?", name=name)
            path = self._dialogs.file_to_open(title, {tr("Tables"): SUFFIXES})
        if path:
            self._loader.read_as_saved(path)

    def _find_dropped(self) -> None:
        assert self.model
        dropped = np.flatnonzero(self.model.dropped)
        following = np.searchsorted(dropped, self.view.currentIndex().row(), "right") % len(dropped)
        target = self.model.index(int(dropped[following]), 0)
        self.view.setCurrentIndex(target)
        self.view.scrollTo(target, QTableView.ScrollHint.PositionAtCenter)


def _prepared(view: View, key: str, name: str, tip: str) -> View:
    described(view, key, name, tip)
    view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    view.setTabKeyNavigation(False)
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    view.verticalHeader().setResizeContentsPrecision(0)
    view.horizontalHeader().setResizeContentsPrecision(0)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    return view


def _show(
    view: QTableView, model: TableModel | CellsModel | None, theme: Theme, widest: int = 260
) -> None:
    selection = view.selectionModel()
    view.setModel(model)
    if selection:
        selection.deleteLater()
    view.verticalHeader().setDefaultSectionSize(round(22 * theme.scale))
    header = view.horizontalHeader()
    for index in range(min(header.count(), 100)):
        wanted = max(header.sectionSizeHint(index), view.sizeHintForColumn(index), 30) + 10
        header.resizeSection(index, min(wanted, round(widest * theme.scale)))
