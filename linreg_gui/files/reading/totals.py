"""Rows that sum up other rows. A label suggests one; its place or the arithmetic confirms it."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading.foot import find_foot, label_of, statistic_of

_SUM = (
    r"(?:grand |sub-?|sous-)?total(?:s|e|es|t)?|totaal|sum|summe|suma|somme|soma|overall"
    r"|gesamt(?:summe|ergebnis)?|insgesamt|zwischensumme|razem|celkem|итого|всего"
    r"|合计|总计|小计|合計|総計|總計|小計|합계|총계"
)
_SUM_LABEL = re.compile(rf"(?:{_SUM})\W*", re.IGNORECASE)
_MAY_BE_SUM = re.compile(rf"(?:{_SUM})\b.*|.* (?:{_SUM})\W*", re.IGNORECASE)
_MENTIONS_SUM = re.compile(rf"(?:{_SUM})\W*|.* (?:{_SUM})\W*", re.IGNORECASE)
_MOST_TO_VERIFY = 2_000
_MOST_LEVELS_TO_SEARCH = 50_000
_ROUNDING = 0.005


def is_label(word: str) -> bool:
    return _may_be_sum(word) or statistic_of(word) is not None


def _may_be_sum(word: str) -> bool:
    return len(word) < 40 and bool(_MAY_BE_SUM.fullmatch(word))


@np.errstate(over="ignore", invalid="ignore")
def find_totals(columns: Sequence[Column]) -> tuple[list[int], list[int]]:
    """The rows that are totals, and those that only say so."""
    numbers = [column.values for column in columns if column.kind == "number"]
    count = len(columns[0].values)
    if not numbers or count < 3:
        return [], []
    labels, certain = _labels(columns)
    ordinary = np.ones(count, bool)
    ordinary[list(labels)] = False
    foot, doubtful = find_foot(columns, ~ordinary)
    ordinary[foot] = False
    if not ordinary.any():
        return [], []
    if labels and len(labels) <= _MOST_TO_VERIFY:
        overall = _sums(numbers, ordinary, slice(None))
        previous = -1
        for row in sorted(labels):
            group = _sums(numbers, ordinary, slice(previous + 1, row))
            cells = np.array([values[row] for values in numbers])
            if any(_agreement(cells, sums, _ROUNDING) > 0.5 for sums in (overall, group)):
                certain.add(row)
            previous = row
    certain.update(foot)
    if certain:  # Total, then a lone Max
        below = range(max(certain) + 1, count)
        if all(label_of(columns, row) for row in below):
            certain.update(below)
    if not certain and _is_unlabelled_sum(columns, numbers):
        certain.add(count - 1)
    doubtful += [row for row in labels if _MENTIONS_SUM.fullmatch(labels[row])]
    return sorted(certain), sorted(set(doubtful) - certain)


def _labels(columns: Sequence[Column]) -> tuple[dict[int, str], set[int]]:
    """Each labelled row's label, and the rows whose label can mean nothing else."""
    labels: dict[int, str] = {}
    certain: set[int] = set()
    count = len(columns[0].values)
    for position, column in enumerate(columns):
        found = {row: word for row, word in column.bad_cells.items() if is_label(word)}
        suspects: Iterable[int] = range(len(column.levels))
        if len(column.levels) > _MOST_LEVELS_TO_SEARCH:
            ends = np.concatenate([column.values[:100], column.values[-100:]])
            suspects = map(int, ends[~np.isnan(ends)])
        if codes := [code for code in suspects if _may_be_sum(column.levels[code])]:
            rows = np.flatnonzero(np.isin(column.values, codes)).tolist()
            found = {row: column.levels[int(column.values[row])] for row in rows}
        for row, word in found.items():
            labels.setdefault(row, word)
            if column.kind != "category":
                sure = position == 0 or bool(_SUM_LABEL.fullmatch(word))
            else:
                sure = row == count - 1 and bool(_SUM_LABEL.fullmatch(word))
                sure = sure and list(found.values()).count(word) == 1
            if sure and all(np.isnan(earlier.values[row]) for earlier in columns[:position]):
                certain.add(row)
    return labels, certain


def _sums(numbers: list[Floats], ordinary: Bools, rows: slice) -> Floats:
    """Each column's sum; NaN where fewer than two rows count."""
    parts = (values[rows][ordinary[rows] & ~np.isnan(values[rows])] for values in numbers)
    return np.array([part.sum() if len(part) > 1 else np.nan for part in parts])


def _agreement(cells: Floats, expected: Floats, tolerance: float) -> float:
    """The share of the cells, zeros and gaps aside, that are as expected."""
    telling = ~np.isnan(cells) & (cells != 0)
    close = np.isclose(cells[telling], expected[telling], rtol=tolerance, atol=0)
    return float(close.mean()) if telling.any() else 0.0


def _is_unlabelled_sum(columns: Sequence[Column], numbers: list[Floats]) -> bool:
    """Whether the last row is what AutoSum leaves."""
    last = np.array([values[-1] for values in numbers])
    has_gap = any(np.isnan(c.values[-1]) and not np.isnan(c.values[-2]) for c in columns)
    if len(numbers[0]) < (4 if has_gap else 6) or not (has_gap or len(numbers) > 1):
        return False
    sums = []
    for values, cell in zip(numbers, last, strict=True):
        sums.append(np.nansum(values[:-1]))
        if cell == cell and not np.isclose(cell, sums[-1], rtol=1e-5, atol=0):
            return False
    # Sums of a few small whole numbers coincide too easily.
    busy = any(np.count_nonzero(np.nan_to_num(v[:-1])) > 2 and v[-1] == v[-1] for v in numbers)
    return busy and _agreement(last, np.array(sums), 1e-5) == 1
