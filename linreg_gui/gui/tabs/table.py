"""The data as it was read, and the options that change how it is read."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableView, QWidget

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.notes import row_notes
from linreg_gui.files.reading import ENCODINGS, ReadOptions
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.kit.widgets import (
    Choice,
    button,
    card,
    described,
    label,
    popup_menu,
    set_quietly,
    set_text,
    spin,
)
from linreg_gui.gui.state.document import Source
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.tabs.page import Page
from linreg_gui.gui.tabs.table_model import TableModel


class TablePage(Page):
    def __init__(self, session: Session, loader: Loader, tasks: Tasks) -> None:
        super().__init__()
        self._session, self._loader = session, loader
        self.model: TableModel | None = None
        self.view = described(
            QTableView(wordWrap=False), "table", tr("Table"), tr("The data as it was read.")
        )
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.view.setTabKeyNavigation(False)
        self.view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.view.verticalHeader().setResizeContentsPrecision(0)
        self.view.horizontalHeader().setResizeContentsPrecision(0)
        self.view.horizontalHeader().sectionClicked.connect(self._offer_types)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(
            lambda _: self._offer_types(self.view.currentIndex().column())
        )
        self._names: dict[str, dict[Any, str]] = {
            "sheet": {},
            "separator": {",": ",", ";": ";", "\t": tr("tab"), " ": tr("spaces"), "|": "|"},
            "decimal": {".": "1.5", ",": "1,5"},
            "encoding": {name: name for name in ENCODINGS},
            "date_order": {
                "dmy": tr("day first"),
                "mdy": tr("month first"),
                "ymd": tr("year first"),
            },
        }
        titles = {
            "sheet": (tr("Sheet"), tr("The workbook's sheet to read.")),
            "separator": (tr("Separator"), tr("What stands between two cells.")),
            "decimal": (tr("Decimal mark"), tr("How the file writes one and a half.")),
            "encoding": (tr("Encoding"), tr("Change this if letters look wrong.")),
            "date_order": (tr("Dates"), tr("Whether 01/02 is in February or in January.")),
        }
        self._choices = {
            key: Choice(key, name, tip, partial(self._override, key), letters=7)
            for key, (name, tip) in titles.items()
        }
        self.header_row = spin(
            "header_row",
            tr("Header row"),
            tr("The row that holds the column names; 0 if there is none."),
            -1,
            9999,
            lambda value: self._override("header_row", None if value < 0 else value),
        )
        self.header_row.setMinimumWidth(92)  # its size hint does not follow the special text
        self.missing = described(
            QLineEdit(placeholderText="-999; none"),
            "missing",
            tr("More missing markers"),
            tr("Cells that mean a gap, separated by semicolons."),
        )
        self.missing.editingFinished.connect(self._set_missing)
        controls: list[QWidget] = [*self._choices.values(), self.header_row, self.missing]
        self._boxes = {
            c.objectName(): holding(column(label(c.accessibleName(), "hint"), c, spacing=1))
            for c in controls
        }
        self._options = holding(row(*self._boxes.values(), spacing=8))
        self.remarks = label(look="hint", wrap=True)
        self._next = button(
            "next_dropped",
            tr("Next row left out"),
            tr("Scroll to the next row that is not used."),
            self._find_dropped,
        )
        footer = row(self.remarks, self._next)
        footer.setStretch(0, 1)
        self.setLayout(column(holding(column(self._options, self.view, footer, margin=8), card())))
        self._tasks = tasks
        tasks.changed.connect(self._restore_options)

    @property
    def _source(self) -> Source:
        return self._session.draft or self._session.source

    def present(self, frame: Frame, changes: Change) -> None:
        source, draft, dataset = self._source, self._session.draft, frame.run.dataset
        if not changes & (Change.SOURCE | Change.DATASET | Change.THEME):
            return
        table = frame.project.data.table
        if draft:
            self.model = (
                TableModel(draft.reading.table, None, frame.theme) if draft.reading else None
            )
            remarks: list[Text] = [tr("A preview. The data that was open before is still in use.")]
        else:
            self.model = TableModel(table, dataset, frame.theme)
            remarks = [*table.notes, *row_notes(dataset)]
        selection = self.view.selectionModel()
        self.view.setModel(self.model)
        if selection:
            selection.deleteLater()
        self.view.verticalHeader().setDefaultSectionSize(round(22 * frame.theme.scale))
        header = self.view.horizontalHeader()
        for index in range(min(header.count(), 100)):
            wanted = max(header.sectionSizeHint(index), self.view.sizeHintForColumn(index)) + 10
            header.resizeSection(index, min(wanted, round(260 * frame.theme.scale)))
        if source.reading:
            remarks.append(tr("Click a numeric column's name to read it as categories."))
        set_text(self.remarks, "  ·  ".join(map(str, remarks))[:700])
        self._next.setVisible(self.model is not None and bool(self.model.dropped.any()))
        self._show_options(source)

    def _restore_options(self) -> None:
        """A reading that was cancelled or declined must not leave its option on show."""
        if not self._tasks.busy:
            self._show_options(self._source)

    def _show_options(self, source: Source) -> None:
        self._options.setVisible(source.kind in ("file", "pasted"))
        sheets = source.reading.sheets if source.reading else ()
        used = source.reading.used if source.reading else ReadOptions()
        self._names["sheet"] = {
            name: name for name in sheets or filter(None, [source.options.sheet])
        }
        for key, choice in self._choices.items():
            names, found = self._names[key], getattr(used, key)
            decided = found is not None and getattr(source.options, key) is None
            automatic = f"{tr('auto')}: {names.get(found, found)}" if decided else tr("auto")
            choice.offer([(None, automatic), *names.items()])
            choice.show_value(getattr(source.options, key))
        self._boxes["sheet"].setVisible(bool(self._names["sheet"]))
        self._boxes["separator"].setVisible(not sheets)
        self._boxes["encoding"].setVisible(not sheets and source.kind == "file")
        given = source.options.header_row
        found_row = "" if given is not None or used.header_row is None else f": {used.header_row}"
        self.header_row.setSpecialValueText(tr("auto") + found_row)
        set_quietly(self.header_row, -1 if given is None else given)
        self.missing.setText("; ".join(source.options.missing))

    def _override(self, option: str, value: Any) -> None:
        options = replace(self._source.options, **{option: value})
        if options != self._source.options:
            self._loader.read_again(options)

    def _set_missing(self) -> None:
        markers = (marker.strip() for marker in self.missing.text().split(";"))
        self._override("missing", tuple(filter(None, markers)))

    def _offer_types(self, index: int) -> None:
        if self.model is None or self._source.reading is None or index < 0:
            return
        chosen, marked = self.model.table.columns[index], self._source.options.categories
        if chosen.kind != "number" and chosen.name not in marked:
            return
        others = tuple(name for name in marked if name != chosen.name)
        menu = popup_menu(self)
        for text, names in ((tr("Numbers"), others), (tr("Categories"), (*others, chosen.name))):
            action = menu.addAction(text, partial(self._override, "categories", names))
            action.setCheckable(True)
            action.setChecked((chosen.name in names) == (chosen.name in marked))
        header = self.view.horizontalHeader()
        menu.popup(
            header.mapToGlobal(QPoint(header.sectionViewportPosition(index), header.height()))
        )

    def _find_dropped(self) -> None:
        assert self.model
        dropped = np.flatnonzero(self.model.dropped)
        following = np.searchsorted(dropped, self.view.currentIndex().row(), "right") % len(dropped)
        target = self.model.index(int(dropped[following]), 0)
        self.view.setCurrentIndex(target)
        self.view.scrollTo(target, QTableView.ScrollHint.PositionAtCenter)
