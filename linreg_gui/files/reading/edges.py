"""A first or last row of numbers that is unlike the rest: years under the names, or a footer."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import Answer, Question
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.table import Column, Table
from linreg_gui.files.reading.blocks.kinds import are_years
from linreg_gui.files.reading.options import Area

_LEAST_OTHERS = 5
_MOST_OTHERS = 2_000  # next to the row; enough to know what the data are like
_MOST_COLUMNS = 50
_DEPTH = 2  # two such rows must not hide each other
_FAR = 5  # times the range of the other rows
_FAR_IN_TWO_COLUMNS = 20  # a lecturer's outlier is far in x and y alone
_OUT_OF_STEP = 3  # times the usual step between the values at that end
_OTHER_SIZE = 10  # as a factor
_SMALLER_THAN_DATA = 4  # as a factor, for the numbers of columns
_ON_THE_LINE = 0.25  # as a share of the cell
_MOSTLY = 0.8
_STEPS_COMPARED = 3
_COUNTS_BY_CHANCE = 5  # so many cells of a row may run 1, 2, 3 and be data


class Unlike(NamedTuple):
    """How one cell differs from the rest of its column."""

    is_lone_whole: bool  # among fractions
    is_lone_year: bool  # it could be a year, and most others could not
    distance: float = 0.0  # beyond the other values, in units of their range
    factor: float = 1.0  # between it and the nearest of them, if those are all positive
    is_out_of_step: bool = False

    @property
    def is_other_size(self) -> bool:
        return _OTHER_SIZE <= self.factor < np.inf

    def is_out(self, least_distance: float) -> bool:
        return self.distance > least_distance or (self.is_other_size and self.is_out_of_step)

    @property
    def has_range(self) -> bool:
        """Whether the other values differ among themselves."""
        return self.distance < np.inf

    @property
    def stands_out(self) -> bool:
        """A weak sign, which is enough in a row that looks like labels anyway."""
        return self.distance > 1 or self.is_other_size or self.is_lone_whole


def caption_row(table: Table) -> int | None:
    """The index of an end row that is no data for certain, because its numbers are labels.

    They are years, one number throughout, or 1, 2, 3, and most do not fit their columns.
    """
    rows = _rows(table)
    depth = _DEPTH if len(rows) >= _LEAST_OTHERS + 2 * _DEPTH else 1
    for row, others in ((rows[:1], rows[depth:-depth]), (rows[-1:], rows[depth:-depth][::-1])):
        cells = _compared(table, row, others if len(others) >= _LEAST_OTHERS else rows[:0])
        if len(cells) > 1 and _are_labels(
            np.array([c.values[row[0]] for c in cells]), [*cells.values()]
        ):
            return int(row[0])
    return None


def with_doubts(table: Table, area: Area, is_pointed_at: bool) -> Table:
    """Ask about an end row that lies far from all others in all of its columns.

    The question stands on those columns. If the user has pointed at the cells, it is a note.
    """
    rows = _rows(table)
    for is_first, row, others in ((True, rows[:1], rows[1:]), (False, rows[-1:], rows[-2::-1])):
        cells = _compared(table, row, others)
        least = _FAR if len(cells) > 2 else _FAR_IN_TWO_COLUMNS
        far = [
            column for column, unlike in cells.items() if unlike.is_out(least) and unlike.has_range
        ]
        if len(far) < max(2, _MOSTLY * len(cells)) or _goes_on_in_line(far, row[0], others):
            continue
        number = int(table.row_numbers[row[0]])
        text = say(
            "Row {row} ({cells}) is unlike all other rows, so it may not be data.",
            row=number,
            cells=listing([f"{column.values[row[0]]:.15g}" for column in cells], most=5),
        )
        if is_pointed_at:
            return replace(table, notes=(*table.notes, text))
        answers = [Answer("skip_rows", str(number), say("Leave it out"))]
        answers += [Answer("header_row", str(number), say("It is the header"))] * is_first
        question = Question(text, "range", ((str(area), say("It is data")),), tuple(answers))
        columns = (
            replace(c, question=c.question or question) if c in far else c for c in table.columns
        )
        return replace(table, columns=tuple(columns))
    return table


@np.errstate(all="ignore")
def _goes_on_in_line(columns: list[Column], row: int, others: Ints) -> bool:
    """Whether a far row lies on the line through the others, as a strong standard does."""
    values = np.array([column.values[others] for column in columns])
    values = values[:, ~np.isnan(values).any(axis=0)]
    if not values.size:
        return False
    means = values.mean(axis=1)
    cells = np.array([column.values[row] for column in columns])
    deviations = values - means[:, None]
    slopes = deviations @ deviations[0] / (deviations[0] @ deviations[0])
    expected = means + slopes * (cells[0] - means[0])
    return bool(np.allclose(expected, cells, _ON_THE_LINE, 0))


def _rows(table: Table) -> Ints:
    """Those that would be fitted. Of a long table, the two ends are enough."""
    count = len(table)
    ends = np.union1d(
        np.arange(count)[:_MOST_OTHERS], np.arange(max(count - _MOST_OTHERS, 0), count)
    )
    return np.setdiff1d(ends, table.totals)


def _compared(table: Table, row: Ints, others: Ints) -> dict[Column, Unlike]:
    """For each column of numbers in which the row has one."""
    found = {}
    numeric = [column for column in table.columns if column.kind == "number"]
    for column in numeric[:_MOST_COLUMNS] if len(others) >= _LEAST_OTHERS else ():
        cell = column.values[row[0]]
        values = column.values[others]
        values = values[~np.isnan(values)]
        if not np.isnan(cell) and len(values) >= _LEAST_OTHERS and (values != cell).any():
            found[column] = _unlike(float(cell), values)
    return found


@np.errstate(all="ignore")
def _unlike(cell: float, values: Floats) -> Unlike:
    is_lone_whole = bool(cell % 1 == 0 and np.mean(values % 1 > 0) >= _MOSTLY)
    is_lone_year = bool(are_years(np.array(cell)) and are_years(values).mean() < 1 - _MOSTLY)
    low, high = values.min(), values.max()
    if low <= cell <= high:
        return Unlike(is_lone_whole, is_lone_year)
    nearest = np.unique(values)[:: 1 if cell < low else -1][: _STEPS_COMPARED + 1]
    distance = abs(cell - nearest[0])
    ratio = cell / nearest[0]
    factor = max(ratio, 1 / ratio) if low > 0 and cell >= 0 else 1.0
    is_out_of_step = distance * (len(nearest) - 1) >= _OUT_OF_STEP * np.ptp(nearest)
    return Unlike(is_lone_whole, is_lone_year, distance / (high - low), factor, is_out_of_step)


def _are_labels(numbers: Floats, cells: list[Unlike]) -> bool:
    if (numbers % 1 != 0).any():
        return False
    steps = np.diff(numbers)
    count = len(numbers)
    is_regular = count > 2 and bool((steps == steps[0]).all())
    most_stand_out = sum(cell.stands_out for cell in cells) > count / 2
    if all(cell.is_lone_year for cell in cells):
        return most_stand_out or (is_regular and steps[0] != 0)
    if not steps.any():  # a run may well start from zeros, and an index from 1 or 100
        return numbers[0] not in (0, 1, 100) and all(cell.is_out(_FAR) for cell in cells)
    if count > _COUNTS_BY_CHANCE and np.mean(steps == 1) >= _MOSTLY:  # wells, or numbered columns
        return most_stand_out or (is_regular and numbers[0] in (0, 1))
    if is_regular and steps[0] == 1 and numbers[0] in (0, 1, 2):
        return most_stand_out or all(cell.factor >= _SMALLER_THAN_DATA for cell in cells)
    if numbers.tolist() == [1, 2]:
        return all(cell.is_other_size for cell in cells)
    return is_regular and all(cell.is_out(1) for cell in cells)  # such as wavelengths
