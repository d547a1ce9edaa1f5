"""The data as a table that can be typed in, and whose rows can be selected."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, QTimer
from PySide6.QtWidgets import QTableView

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.editing import Value
from linreg_gui.core.data.table import Column
from linreg_gui.gui.kit.layouts import holding, row
from linreg_gui.gui.kit.number_field import announce_verdict, parse_number
from linreg_gui.gui.kit.widgets import button, popup_menu
from linreg_gui.gui.state.rows import RowCommands
from linreg_gui.gui.tabs.table_model import TableModel


class DataView(QTableView):
    def __init__(self, rows: RowCommands) -> None:
        super().__init__(wordWrap=False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setProperty("takes_typing", True)
        self._rows, self._selected, self._restoring = rows, frozenset[int](), False
        self._place, self._scrolled = (-1, -1), [0, 0]
        self._adding = False
        add = button("add_row", tr("Add a row"), tr("Add an empty row at the end."), self._add)
        self._for_selection = [
            button(key, text, tip, act)
            for key, text, tip, act in (
                (
                    "exclude_rows_button",
                    tr("Exclude or include rows"),
                    tr("An excluded row stays in the table, but is not fitted."),
                    rows.exclude_or_include,
                ),
                (
                    "delete_rows_button",
                    tr("Delete rows"),
                    tr("The file is not changed."),
                    rows.delete,
                ),
            )
        ]
        self.buttons = holding(row(add, *self._for_selection, None))
        self.customContextMenuRequested.connect(self._offer)

    def remember_place(self, afresh: bool) -> None:
        """Other rows bring another model."""
        self._place = self.currentIndex().row(), self.currentIndex().column()
        self._scrolled = [self.verticalScrollBar().value(), self.horizontalScrollBar().value()]
        self._selected, self._restoring = frozenset(), True
        self.setCurrentIndex(QModelIndex())  # enters what is being typed
        if afresh:
            self._place, self._scrolled = (-1, -1), [0, 0]

    def return_to_place(self, model: TableModel) -> None:
        model.typed.connect(self._enter)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(self._scrolled[0])
        self.horizontalScrollBar().setValue(self._scrolled[1])
        place = (model.rowCount() - 1, 0) if self._adding else self._place
        keep = QItemSelectionModel.SelectionFlag.NoUpdate
        self.selectionModel().setCurrentIndex(model.index(*place), keep)
        self._restoring = False
        if self._adding:
            self._adding = False
            self.setFocus()
            QTimer.singleShot(0, self, self.scrollToBottom)  # once the notes below have their size

    def show_selected(self, numbers: frozenset[int]) -> None:
        for each in self._for_selection:
            each.setEnabled(bool(numbers))
        model = self.model()
        if numbers == self._selected or not isinstance(model, TableModel):
            return
        rows, selection = model.table.rows(numbers), QItemSelection()
        breaks = np.flatnonzero(np.diff(rows, prepend=-2, append=-1) != 1)
        for start, stop in pairwise(breaks.tolist()):
            last = model.index(int(rows[stop - 1]), model.columnCount() - 1)
            selection.select(model.index(int(rows[start]), 0), last)
        self._selected, self._restoring = numbers, True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._restoring = False
        if len(rows) and self.currentIndex().row() not in rows and not self.hasFocus():
            self.scrollTo(model.index(int(rows[0]), 0))

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        model = self.model()
        if isinstance(model, TableModel) and model.editable and not self._restoring:
            spans, numbers = self.selectionModel().selection(), model.table.row_numbers
            parts = (numbers[span.top() : span.bottom() + 1].tolist() for span in spans.toList())
            self._selected = frozenset[int]().union(*parts)
            self._rows.select(self._selected)

    def _add(self) -> None:
        self._adding = True
        self._rows.add({})

    def _enter(self, number: int, column: Column, text: str) -> None:
        try:
            self._rows.set_cells(say("Type in a cell"), number, {column.name: _value(column, text)})
        except InputError as error:
            announce_verdict(self, str(error))
        self.show_changes()

    def forget_typing(self) -> None:
        model = self.model()
        if isinstance(model, TableModel) and model.being_entered:
            model.being_entered.clear()
            self.show_changes()

    def show_changes(self) -> None:
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()

    def _offer(self, at: QPoint) -> None:
        menu = popup_menu(self)
        for each in self._for_selection:
            menu.addAction(each.text(), each.click).setEnabled(each.isEnabled())
        menu.popup(self.viewport().mapToGlobal(at))


def _value(column: Column, text: str) -> Value:
    if not (text := text.strip()):
        return np.nan
    return parse_number(text) if column.kind == "number" else text
