"""A small table of results whose copy pastes cleanly into a spreadsheet."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QLocale, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QTableView

from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.tables import Cell, ResultTable, cell_text
from linreg_gui.files.exports.spreadsheet import safe_row, table_text
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.item_views import LEFT, RIGHT, ROOT, Index, Role
from linreg_gui.gui.kit.widgets import described, tooltip_text


class _GridModel(QAbstractTableModel):
    grid = ResultTable([], [])

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.grid.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.grid.headers)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            digits = 3 if self.grid.headers[index.column()] in ("p", "VIF") else 5
            return cell_text(self.grid.rows[index.row()][index.column()], digits)
        if role == Role.TextAlignmentRole:
            return RIGHT if index.column() else LEFT
        if role == Role.ToolTipRole:
            return tooltip_text(cell_text(self.grid.rows[index.row()][index.column()], 12))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            text = str(self.grid.headers[section])
            return text.replace(", ", ",\n") if len(text) > 15 else text
        if role == Role.TextAlignmentRole:
            return RIGHT if section else LEFT
        return None


class GridTable(QTableView):
    def __init__(self, key: str, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        described(self, key, name, tr("Select cells and copy them into a spreadsheet."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._model = _GridModel(self)
        self._scale = 0.0
        self.setModel(self._model)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(10)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    @property
    def grid(self) -> ResultTable:
        return self._model.grid

    @property
    def full_height(self) -> int:
        rows = len(self.grid.rows) * self.verticalHeader().defaultSectionSize()
        return self.horizontalHeader().sizeHint().height() + rows + 2

    def show_grid(self, grid: ResultTable, scale: float) -> None:
        def outline(each: ResultTable) -> object:
            return each.headers, [cells[0] for cells in each.rows]

        if outline(grid) == outline(self.grid) and scale == self._scale:
            self._model.grid = grid  # only numbers changed, so the selection and widths stay
            self.viewport().update()
            return
        self._model.beginResetModel()
        self._model.grid, self._scale = grid, scale
        self._model.endResetModel()
        self.verticalHeader().setDefaultSectionSize(round(21 * scale))
        self._fit_columns()

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Spare room is shared out; if there is none, the table scrolls rather than cut numbers."""
        header, count = self.horizontalHeader(), len(self.grid.headers)
        if not count:
            return
        number = self.fontMetrics().horizontalAdvance("−0.0000000") + 8
        widths = [
            max(header.sectionSizeHint(i), number if i == 1 else 0, self.sizeHintForColumn(i)) + 4
            for i in range(count)
        ]
        widths[1:] = [
            max(width, number) if "," in str(self.grid.headers[i]) else width
            for i, width in enumerate(widths[1:], 1)
        ]
        spare = self.viewport().width() - sum(widths)
        if spare < 0:
            widths[0] = max(widths[0] + spare, min(widths[0], round(130 * self._scale)))
        for index, width in enumerate(widths):
            header.resizeSection(index, width + max(spare, 0) // count)

    def copy(self, everything: bool = False) -> None:
        """At full precision, with the decimal mark that this computer's spreadsheet expects."""
        chosen = [] if everything else self.selectedIndexes()
        rows: list[list[Cell]] = [[*self.grid.headers], *self.grid.rows]
        if 0 < len(chosen) < len(self.grid.rows) * len(self.grid.headers):
            columns = sorted({index.column() for index in chosen})
            rows = [
                [self.grid.rows[r][c] for c in columns] for r in sorted({i.row() for i in chosen})
            ]
        decimal = QLocale.system().decimalPoint()
        QGuiApplication.clipboard().setText(table_text([safe_row(r, decimal) for r in rows], "\t"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)
