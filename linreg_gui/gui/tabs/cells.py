"""A file's raw cells with its tables outlined, where the user points at the ones to read."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTableView

from linreg_gui.files.reading import Outline
from linreg_gui.files.reading.options import Area, letters
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.item_views import ROOT, Index, Role
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.kit.widgets import tooltip_text

_PAGE_ROWS = 100  # a long file's text is parsed only as far as it is looked at


class CellsModel(QAbstractTableModel):
    def __init__(self, outline: Outline, theme: Theme) -> None:
        super().__init__()
        self.outline, self.theme = outline, theme
        self._width, height = outline.sheet.numbers.shape
        self._rows = rows = range(height)
        self._page = lru_cache(8)(lambda top: outline.sheet.rows(rows[top : top + _PAGE_ROWS]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return self._width

    def text(self, row: int, column: int) -> str:
        return self._page(row - row % _PAGE_ROWS)[row % _PAGE_ROWS][column].strip()

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, chosen, theme = index.row(), self.outline.chosen, self.theme
        inside = chosen is not None and chosen.holds(row, index.column())
        is_name = chosen and row in self.outline.header and chosen.holds(chosen.top, index.column())
        if role == Role.DisplayRole:
            return self.text(row, index.column())[:200]
        if role == Role.ToolTipRole:
            return tooltip_text(self.text(row, index.column())[:1000])
        if role == Role.BackgroundRole and (inside or is_name):
            return QColor(theme.tint(theme.accent, 0.25 if is_name else 0.07))
        if role == Role.ForegroundRole:
            return QColor(theme.text if inside or is_name or chosen is None else theme.muted)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole:
            return None
        return letters(section) if orientation == Qt.Orientation.Horizontal else str(section + 1)


class CellsView(QTableView):
    pointed = Signal(object)  # the Area to read
    named = Signal(object)  # the Area whose rows are the header

    def __init__(self) -> None:
        super().__init__(wordWrap=False)
        self.is_read = False  # whether the chosen table could be read as it was found
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.viewport().installEventFilter(self)

    @property
    def cells(self) -> CellsModel | None:
        model = self.model()
        return model if isinstance(model, CellsModel) else None

    @property
    def selected(self) -> Area | None:
        parts = self.selectionModel().selection() if self.cells else None
        if not parts:
            return None
        spans = [parts.at(index) for index in range(parts.count())]
        rows = min(s.top() for s in spans), max(s.bottom() for s in spans) + 1
        return Area(*rows, min(s.left() for s in spans), max(s.right() for s in spans) + 1)

    def use_selection(self) -> None:
        """Cells of several rows are a range; a single cell stands for the table around it."""
        if not self.cells or not (area := self.selected):
            return
        outline = self.cells.outline
        if area.bottom - area.top > 1:
            self.pointed.emit(area)
        elif area.right - area.left == 1:
            around = [block for block in outline.blocks if block.holds(area.top, area.left)]
            is_chosen = outline.chosen and outline.chosen.holds(area.top, area.left)
            if around and not (is_chosen and self.is_read):
                self.pointed.emit(around[0])

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.use_selection()

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.use_selection()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Row numbers choose the header, and column letters whole columns."""
        is_release = event.type() == QEvent.Type.MouseButtonRelease
        if is_release and isinstance(event, QMouseEvent) and (area := self.selected):
            is_left = event.button() == Qt.MouseButton.LeftButton
            if is_left and watched is self.verticalHeader().viewport():
                self.named.emit(area)
            elif is_left and area.right - area.left > 1:
                self.pointed.emit(area)
        return False

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (cells := self.cells):
            return
        outline, theme = cells.outline, cells.theme
        with QPainter(self.viewport()) as painter:
            painter.setPen(QPen(QColor(theme.muted), 2, Qt.PenStyle.DashLine))
            for block in outline.blocks:
                if block != outline.chosen:
                    painter.drawRect(self._frame(block))
            if outline.chosen:
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.drawRect(self._frame(outline.chosen))

    def _frame(self, area: Area) -> QRect:
        """Cut off just outside the viewport, since a dashed line of a million rows is slow."""
        model = self.model()
        first, last = model.index(area.top, area.left), model.index(area.bottom - 1, area.right - 1)
        whole = self.visualRect(first).united(self.visualRect(last)).adjusted(1, 1, -1, -1)
        return whole.intersected(self.viewport().rect().adjusted(-4, -4, 4, 4))
