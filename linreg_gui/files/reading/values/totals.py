"""Rows that sum up other rows. A label suggests one; its place or the arithmetic confirms it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading.values.total_arithmetic import (
    MOST_COLUMNS,
    rows_agree,
    share_agreeing,
    unlabelled_totals,
)
from linreg_gui.files.reading.values.total_labels import (
    ANY_SHORT,
    GROUP,
    MEAN,
    NO_SUM,
    SUM,
    SURE,
    Statistic,
    says,
    statistic_named,
)

Labelled = Mapping[tuple[int, str], list[int]]  # the rows for each column's index and label

MOST_WITH_ONE_LABEL = 0.6  # of the rows; beyond that, it is a table of totals
FEWEST_ROWS = 3
MOST_GRADES = 8  # a longer list with "Average" in it is no scale of grades
STATISTICS_ABOVE = 5  # rows that may stand between a statistic and its data
MOST_TRAILING = 3  # rows that are taken for more statistics, after those that were found
LEVELS_GLANCED_AT = 20


@np.errstate(all="ignore")
def find_totals(columns: Sequence[Column], labelled: Labelled) -> list[int]:
    """Give the indices of the rows that are totals. The label "" stands for an empty cell."""
    count = len(columns[0].values)
    numbers = [column.values for column in columns if column.kind == "number"]
    suspects = _suspects(labelled, count)
    ordinary = np.ones(count, bool)
    short = set[int]()  # the rows with a label such as Max, which may as well be a name
    for (_, label), rows in suspects.items():
        if not says(ANY_SHORT, label):
            ordinary[rows] = False
        elif len(rows) == 1:
            short.update(rows)
    if not numbers or count < FEWEST_ROWS or not ordinary.any():
        return []

    table = _Table(numbers, ordinary, short)
    totals = set[int]()
    agreeing = set[int]()  # the short ones whose numbers are what their label says
    for (index, label), rows in suspects.items():
        column = columns[index]
        is_among_numbers = bool(label) and column.kind != "category"
        if is_among_numbers or says(SURE, label):
            totals.update(rows)
        elif statistic := statistic_named(label):
            if len(rows) == 1 and table.is_statistic(rows[0], statistic):
                agreeing.update(rows)
        elif says(MEAN, label):
            if table.are_means(sorted(rows), label, column):
                totals.update(rows)
        elif table.are_sums(sorted(rows), label, column):
            totals.update(rows)

    totals |= _confirmed_by_neighbours(totals, agreeing, short)
    totals |= _trailing(totals, short, count)
    return sorted(totals) or unlabelled_totals(columns, numbers)


def _suspects(labelled: Labelled, count: int) -> Labelled:
    """Labels such as "North total" and "South total" are judged together."""
    suspects: dict[tuple[int, str], list[int]] = defaultdict(list)
    for (index, label), rows in labelled.items():
        if len(rows) <= MOST_WITH_ONE_LABEL * count:
            is_of_a_group = says(GROUP, label) and not says(SURE, label)
            suspects[index, "group total" if is_of_a_group else label] += rows
    return suspects


@dataclass(frozen=True)
class _Table:
    numbers: list[Floats]  # its columns of numbers
    ordinary: Bools  # the rows that are taken for data
    short: set[int]

    def is_statistic(self, row: int, statistic: Statistic) -> bool:
        """Whether it is that of the rows above, perhaps without other statistics among them."""
        ends = [row, *self.short.intersection(range(row - STATISTICS_ABOVE, row))]
        return any(
            share_agreeing(self.numbers, row, self.ordinary, slice(end), statistic) > MOST_COLUMNS
            for end in ends
        )

    def are_means(self, rows: list[int], label: str, column: Column) -> bool:
        if rows_agree(self.numbers, rows, self.ordinary, np.mean):
            return True
        count = len(self.ordinary)
        names_each_row = len(column.levels) == count
        is_no_grade = self._is_last(rows) or count > MOST_GRADES
        return names_each_row and is_no_grade and says(r"(?:\w+ )?(?:mean|average)", label)

    def are_sums(self, rows: list[int], label: str, column: Column) -> bool:
        if rows_agree(self.numbers, rows, self.ordinary, np.sum):
            return True
        if not label:  # then they may be means too
            return len(self.numbers) > 1 and rows_agree(self.numbers, rows, self.ordinary, np.mean)
        if "tot" in label.lower() and _are_evenly_spaced(rows):
            return True
        if says(SUM, label) and (self._is_last(rows) or rows == [0]):
            return True
        context = " ".join([column.name, *column.levels[:LEVELS_GLANCED_AT]])
        return says("total[ei]?s?", label) and not re.search(NO_SUM, context)

    def _is_last(self, rows: list[int]) -> bool:
        return len(rows) == 1 and not self.ordinary[rows[0] + 1 :].any()


def _are_evenly_spaced(rows: list[int]) -> bool:
    """As they are when every group has the same members, and then its total."""
    steps = set(np.diff(rows).tolist())
    return len(rows) > 2 and len(steps) == 1 and min(steps) > 2


def _confirmed_by_neighbours(totals: set[int], agreeing: set[int], short: set[int]) -> set[int]:
    """Max is a name, unless its numbers agree and it adjoins a statistic, or it is one of three."""
    statistics = totals | agreeing
    confirmed = {row for row in agreeing if {row - 1, row + 1} & statistics}
    for row in short:
        if {row - 1, row - 2} <= short:
            confirmed |= {row, row - 1, row - 2}
    return confirmed


def _trailing(totals: set[int], short: set[int], count: int) -> set[int]:
    """A few rows after the last total are more statistics, if a block of those has begun."""
    if not totals:
        return set()
    last = max(totals)
    rest = set(range(last + 1, count))
    are_few = len(rest) <= min(MOST_TRAILING, last / 3)
    is_a_block = last - 1 in totals or rest <= short
    return rest if are_few and is_a_block else set()
