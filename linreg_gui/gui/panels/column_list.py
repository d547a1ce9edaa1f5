"""A table's columns, one to a row, each with its kind, its gaps and a small histogram."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.text import grouped, number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data import roles
from linreg_gui.core.data.table import Column, Table
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.item_views import LEFT, RIGHT, ROOT, Index, Role
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.kit.widgets import tooltip_text

NAME, KIND, GAPS, HISTOGRAM = range(4)
BARS = Role.UserRole
MOST_BARS = 14
ROWS_SAMPLED = 20_000  # enough for so few bars
MARGIN = 3  # pixels
LOWEST_BAR = 1.5  # pixels, so that a lone value shows


class Profile(NamedTuple):
    kind: str
    gaps: int
    bars: Floats  # their heights, of which the tallest is 1
    span: str


class ColumnList(QAbstractTableModel):
    """Only those that can be the target can be chosen. Each is looked at when it is first shown."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._possible = set(roles.possible_targets(table))
        passed_over = roles.why_no_target(table)

        @cache
        def profile(row: int) -> Profile:
            column = table.columns[row]
            return _profile(column, table, passed_over(column))

        self._profile = profile

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else HISTOGRAM + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.table.columns[index.row()] not in self._possible:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if index.column() == GAPS else LEFT
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole, BARS):
            return None
        name = self.table.columns[index.row()].name
        profile = self._profile(index.row())
        if role == BARS:
            return profile.bars.tolist()
        if role == Role.ToolTipRole:
            return tooltip_text("\n".join(filter(None, [name, profile.kind, profile.span])))
        words = profile.span if role == Role.AccessibleTextRole else None
        return (" ".join(name.split()), profile.kind, grouped(profile.gaps), words)[index.column()]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if section == GAPS else LEFT
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Column"), tr("Kind"), tr("Gaps"), tr("Values"))[section]
        return None


class HistogramDelegate(QStyledItemDelegate):
    theme: Theme

    @contained
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bars = index.data(BARS)
        area = QRectF(option.rect).adjusted(2 * MARGIN, MARGIN, -2 * MARGIN, -MARGIN)
        can_be_chosen = index.flags() & Qt.ItemFlag.ItemIsEnabled
        colour = self.theme.muted if can_be_chosen else self.theme.border
        if option.state & option.state.State_Selected:
            colour = self.theme.card
        width = area.width() / max(len(bars), MOST_BARS / 2)
        for place, share in enumerate(bars):
            height = max(share * area.height(), LOWEST_BAR) if share else 0
            bar = QRectF(area.left() + place * width, area.bottom() - height, width - 1, height)
            painter.fillRect(bar, QColor(colour))


def _profile(column: Column, table: Table, passed_over: Message | None) -> Profile:
    values = np.delete(column.values, table.totals) if table.totals else column.values
    known = values[~np.isnan(values)]
    kind = tr("dates") if column.kind == "date" else tr("numbers")
    span = ""
    if column.levels:
        kind = tr("categories: {count}", count=grouped(len(column.levels)))
    elif column.kind == "number":
        kind = str(passed_over or kind)
        if len(known):
            span = tr("from {low} to {high}", low=number(known.min()), high=number(known.max()))
    return Profile(kind, len(values) - len(known), _bars(column, known), span)


def _bars(column: Column, values: Floats) -> Floats:
    """For a category, the commonest levels."""
    if not len(values):
        return values
    sample = values[:: len(values) // ROWS_SAMPLED + 1]
    if column.levels:
        counts = np.sort(np.bincount(sample.astype(int)))[::-1][:MOST_BARS]
    else:
        half_span = values.max() / 2 - values.min() / 2  # which cannot overflow
        are_whole = not (sample % 1).any()
        bars = int(2 * half_span) + 1 if are_whole and half_span < MOST_BARS / 2 else MOST_BARS
        shares = (sample / 2 - values.min() / 2) / (half_span or 1)
        counts = np.histogram(shares, bars, (0, 1))[0]
    return counts / counts.max()
