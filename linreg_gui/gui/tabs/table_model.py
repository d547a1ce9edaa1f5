"""The table as read, for a QTableView: roles, types, edits, dropped rows and bad cells."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor

from linreg_gui.core.base.arrays import ALL
from linreg_gui.core.base.text import with_decimal_mark
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.table import Column, Table
from linreg_gui.gui.kit.item_views import CENTRED, LEFT, RIGHT, ROOT, Index, Role
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.kit.widgets import tooltip_text


def cell_text(column: Column, row: int) -> str:
    value = float(column.values[row])
    if row in column.bad_cells:
        return f"⚠ {column.bad_cells[row]}"
    if np.isnan(value):
        return "–"
    if column.kind == "category":
        return column.levels[int(value)]
    if column.kind == "date":
        moment = str(np.datetime64(round(value * 86400), "s"))
        return moment.removesuffix("T00:00:00").replace("T", " ")
    return with_decimal_mark(f"{value:.15g}")


def _alignment(column: Column) -> Qt.AlignmentFlag:
    """Short words are centred, or they would read as the end of the number to their left."""
    if column.kind == "number":
        return RIGHT
    return LEFT if any(len(level) > 12 for level in column.levels[:50]) else CENTRED


class TableModel(QAbstractTableModel):
    typed = Signal(int, object, str)  # a row's number, a column and the text

    def __init__(
        self, table: Table, dataset: Dataset | None, theme: Theme, editable: bool = True
    ) -> None:
        """Without a dataset, nothing has a role yet."""
        super().__init__()
        self._theme, self.editable = theme, editable
        # Typed texts that the table does not hold yet, by their row's number and column's name.
        self.being_entered: dict[tuple[int, str], str] = {}
        self.show(table, dataset)

    def fits(self, table: Table) -> bool:
        """Whether it has the same rows and columns, so that an open editor can stay."""
        names = [[column.name for column in each.columns] for each in (table, self.table)]
        return names[0] == names[1] and np.array_equal(table.row_numbers, self.table.row_numbers)

    def show(self, table: Table, dataset: Dataset | None) -> None:
        """The view must repaint; a signal would overwrite what is being typed."""
        self.table = table
        self._roles: dict[str, str] = {}
        self.dropped, self._held_out = np.zeros((2, len(table)), bool)
        self._totals = set(table.totals)
        self._unseen = set(dataset.unseen_table_rows if dataset else ())
        if dataset:
            self._roles = {feature.name: tr("feature") for feature in dataset.features}
            self._roles[dataset.outcome.name] = tr("target")
            self.dropped[:] = True
            self.dropped[dataset.in_table(ALL)] = False
            self._held_out[dataset.in_table(ALL)] = dataset.held_out

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.table)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        column, row, theme = self.table.columns[index.column()], index.row(), self._theme
        typed = self.being_entered.get(self._cell(row, column))
        if typed is not None and role in (Role.DisplayRole, Role.EditRole):
            return typed
        if role == Role.DisplayRole:
            return cell_text(column, row)
        if role == Role.EditRole:
            return "" if np.isnan(column.values[row]) else cell_text(column, row)
        if role == Role.BackgroundRole and self._is_edited(row, column):
            return QColor(theme.tint(theme.warning, 0.22))
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.ForegroundRole:
            unused = self.dropped[row] or (self._roles and column.name not in self._roles)
            return QColor(
                theme.danger if row in column.bad_cells else theme.muted if unused else theme.text
            )
        if role == Role.BackgroundRole and self.dropped[row]:
            cause = np.isnan(column.values[row]) and column.name in self._roles
            return QColor(theme.tint(theme.danger, 0.25 if cause else 0.07))
        if role == Role.ToolTipRole:
            edited = tr("Edited by you.") if self._is_edited(row, column) else ""
            lines = [cell_text(column, row), edited, self._why(row)]
            return tooltip_text("\n".join(filter(None, lines)))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self.editable else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index, Role.EditRole):
            column = self.table.columns[index.column()]
            cell = self._cell(index.row(), column)
            self.being_entered[cell] = str(value)
            self.typed.emit(cell[0], column, str(value))
        return True

    def _cell(self, row: int, column: Column) -> tuple[int, str]:
        return int(self.table.row_numbers[row]), column.name

    def _is_edited(self, row: int, column: Column) -> bool:
        cell, edits = self._cell(row, column), self.table.edits
        all_drawn = len(edits.added) >= len(self.table)
        added = cell[0] in edits.added and not all_drawn
        return added or cell in edits.changed or cell in self.being_entered

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        if orientation == Qt.Orientation.Vertical:
            if role == Role.ToolTipRole:
                return self._why(section)
            mark = " ✕" if self.dropped[section] else " ○" if self._held_out[section] else ""
            return f"{abs(self.table.row_numbers[section])}{mark}"
        column = self.table.columns[section]
        kinds = {"number": tr("number"), "date": tr("date"), "category": tr("category")}
        facts = [self._roles.get(column.name, ""), kinds[column.kind], column.unit]
        detail = " · ".join(filter(None, facts)) + (" ?" if column.question else "")
        if role == Role.ToolTipRole:
            return tooltip_text(f"{column.name}\n{detail}")
        name = " ".join(column.name.split())
        return f"{name if len(name) <= 28 else name[:27] + '…'}\n{detail}"

    def _why(self, row: int) -> str:
        if self.table.row_numbers[row] in self.table.edits.excluded:
            return tr("Left out: you excluded it.")
        if row in self._totals:
            return tr("Left out: a totals row.")
        if row in self._unseen:
            return tr("Left out: a test row whose category training never saw.")
        if self.dropped[row]:
            return tr("Left out: a column in use has a gap or an unreadable cell here.")
        if (number := int(self.table.row_numbers[row])) < 0:
            return tr("Held out: row {row}.", row=self.table.row_name(number))
        return tr("Held out of training.") if self._held_out[row] else ""
