"""Whether the numbers in a row are the sum, the mean or another statistic of other rows."""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import ALL, Bools, Floats
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading.values.total_labels import Statistic

ROUNDING = 0.005  # the relative error of a number that was written with few digits
SAME_SUM = 1e-3  # relative; between all the totals and all the other rows
SAME_BARE_SUM = 1e-4  # stricter, where no label speaks for it
MOST_TO_VERIFY = 30  # rows with one label
MOST_COLUMNS = 0.5  # a statistic must agree in more than this share of the columns
FEW_COLUMNS = 0.3  # sums hold only for counts and amounts, so this share is enough
FEWEST_FOR_A_MEAN = 7  # rows above one that has no label
FEWEST_FOR_A_SUM = 6  # rows in the table, if the sum has no label and no gap
FEWEST_TERMS = 4  # sums of fewer small whole numbers coincide too easily
LARGE_SUM = 1000  # it does not agree by chance
ROWS_GLANCED_AT = 50


def rows_agree(numbers: list[Floats], rows: list[int], others: Bools, statistic: Statistic) -> bool:
    """Whether the rows are that statistic of all others, or of the group above or below each."""
    is_sum = statistic is np.sum
    if is_sum and _add_up_alike(numbers, rows, others):
        return True
    needed = min(FEW_COLUMNS, 1.5 / len(numbers)) if is_sum else MOST_COLUMNS
    edges = np.flatnonzero(np.diff(others, prepend=0, append=0))  # of the runs of other rows
    is_one_cell = len(rows) * len(numbers) == 1  # that could agree with some group by chance

    def agrees(row: int) -> bool:
        parts = [] if is_one_cell else _groups_beside(row, edges)
        if len(rows) == 1:
            parts.append(ALL)
        return any(share_agreeing(numbers, row, others, p, statistic) > needed for p in parts)

    verdicts = [agrees(row) for row in rows[:MOST_TO_VERIFY]]
    return sum(verdicts) > len(verdicts) / (3 if is_sum else 2)


def _add_up_alike(numbers: list[Floats], rows: list[int], others: Bools) -> bool:
    """Several subtotals add up to what the other rows do, in whatever order they stand."""
    if not 1 < len(rows) <= others.sum() / 2:
        return False
    ratios = (np.nansum(values[rows]) / np.nansum(values[others]) for values in numbers)
    return any(abs(ratio - 1) < SAME_SUM for ratio in ratios)


def _groups_beside(row: int, edges: np.ndarray) -> list[slice]:
    place = int(np.searchsorted(edges, row, "right"))
    above, below = place - 2, place
    return [slice(*edges[i : i + 2]) for i in (above, below) if 0 <= i < len(edges)]


def share_agreeing(
    numbers: list[Floats], row: int, others: Bools, part: slice, statistic: Statistic
) -> float:
    """The share of the row's numbers that are the statistic of the other rows in `part`."""
    is_sum = statistic is np.sum
    verdicts = []
    for column in numbers:
        cell = column[row]
        values = column[part][others[part] & ~np.isnan(column[part])]
        if len(values) < 2 or np.isnan(cell) or (is_sum and cell == 0):
            continue
        # People write a statistic with two digits, or as a whole number.
        last_digit = min(10 ** (np.floor(np.log10(abs(cell))) - 1), 1)
        slack = 0 if is_sum else last_digit / 2
        verdicts.append(np.isclose(cell, statistic(values), rtol=ROUNDING, atol=slack).any())
    return float(np.mean(verdicts or 0))


def unlabelled_totals(columns: Sequence[Column], numbers: list[Floats]) -> list[int]:
    """Find a mean in the last row, and a sum at either end or as the largest row."""
    last = len(numbers[0]) - 1
    means = []
    if _ends_with_means(numbers):
        means.append(last)
        numbers = [values[:last] for values in numbers]
        last -= 1
    candidates = [last, 0]
    peaks = {int(np.argmax(values == np.fmax.reduce(values))) for values in numbers[-3:]}
    if len(peaks) == 1 and len(numbers) > 1:
        candidates += peaks
    sums = [row for row in candidates if _is_bare_sum(columns, numbers, row)]
    return sums[:1] + means


def _ends_with_means(numbers: list[Floats]) -> bool:
    last = len(numbers[0]) - 1
    if last < FEWEST_FOR_A_MEAN or len(numbers) < 2:
        return False
    ends = (last - 1, last)  # a row of sums may come between
    return any(all(_is_mean(values[last], values[:end]) for values in numbers) for end in ends)


def _is_mean(cell: float, values: Floats) -> bool:
    """Whether it is their mean to its last digit, and that is too fine to agree by chance."""
    decimals = len(f"{cell:.10g}".partition(".")[2])
    values = values[~np.isnan(values)]
    if not decimals or not len(values):  # the centre point of a designed experiment is whole
        return False
    slack = 0.51 * 10.0**-decimals
    return bool(abs(cell - values.mean()) < slack < values.std() / 100)


def _is_bare_sum(columns: Sequence[Column], numbers: list[Floats], row: int) -> bool:
    """Whether it is a row such as AutoSum leaves, or one for the whole country."""
    sums = [values for values in numbers if _sums_the_others(values, row)]
    lacks_a_label = any(np.isnan(c.values[row]) and not np.isnan(c.values[1]) for c in columns)
    filled = sum(not np.isnan(values[row]) for values in numbers)
    if lacks_a_label and 2 * len(sums) >= filled > 0:
        return True
    # Values that cancel can sum to one of themselves, so a true sum must also be the largest.
    largest = [v for v in sums if np.count_nonzero(np.abs(v) >= abs(v[row])) == 1]
    is_telling = len(largest) > 1 or any(abs(values[row]) > LARGE_SUM for values in sums)
    return is_telling and len(numbers[0]) >= FEWEST_FOR_A_SUM


def _sums_the_others(values: Floats, row: int) -> bool:
    first_few = np.nansum(values[1:-1][:ROWS_GLANCED_AT])
    if not abs(values[row]) > abs(first_few) / 2:  # which spares most columns the whole sum
        return False
    is_half_of_all = np.isclose(2 * values[row], np.nansum(values), rtol=SAME_BARE_SUM, atol=0)
    return bool(is_half_of_all and np.count_nonzero(np.nan_to_num(values)) >= FEWEST_TERMS)
