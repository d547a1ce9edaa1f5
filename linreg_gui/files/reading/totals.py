"""Rows that sum up other rows. A label suggests one; its place or the arithmetic confirms it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from linreg_gui.core.arrays import Bools, Floats
from linreg_gui.core.table import Column

_SUM = (
    r"(?:grand |sub-?|sous-)?total(?:s|e|es|t)?|totaal|sum|summe|suma|somme|soma|overall"
    r"|gesamt(?:summe|ergebnis)?|insgesamt|zwischensumme|razem|celkem|итого|всего"
    r"|合计|总计|小计|合計|総計|總計|小計|합계|총계"
)
_MEAN = r"mean|average|avg|mittelwert|durchschnitt|moyenne|promedio|среднее|平均值?|평균"
_STATISTIC = rf"{_MEAN}|median|min(?:imum)?|max(?:imum)?|std|sd|st\.? ?dev|count"
_MEAN_LABEL = re.compile(rf"(?:{_MEAN})\W*", re.IGNORECASE)
_SUM_LABEL = re.compile(rf"(?:{_SUM})\W*", re.IGNORECASE)
_LABEL = re.compile(rf"(?:{_SUM}|{_STATISTIC})\W*", re.IGNORECASE)
_MENTION = re.compile(rf"(?:{_SUM}|{_STATISTIC})\b.*|.* (?:{_SUM})\W*", re.IGNORECASE)
_MENTIONS_SUM = re.compile(rf"(?:{_SUM})\W*|.* (?:{_SUM})\W*", re.IGNORECASE)
_MOST_TO_VERIFY = 2_000
_MOST_LEVELS_TO_SEARCH = 50_000
_ROUNDING = 0.005


def is_label(word: str) -> bool:
    return len(word) < 40 and bool(_MENTION.fullmatch(word))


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
    if not ordinary.any():
        return [], []
    last_ordinary = count - 1 - int(np.argmax(ordinary[::-1]))
    if labels and len(labels) <= _MOST_TO_VERIFY:
        overall = _summaries(numbers, ordinary, slice(None))
        uses = Counter(labels.values())
        previous = -1
        for row in sorted(labels):
            group = _summaries(numbers, ordinary, slice(previous + 1, row))
            cells = np.array([values[row] for values in numbers])
            trusted = [overall[0], group[0]]
            if _MEAN_LABEL.fullmatch(labels[row]):
                # A mean can be met by chance, and "Average" can be a grade.
                trusted = [overall[1]] if row > last_ordinary and uses[labels[row]] == 1 else []
            if any(_agreement(cells, summary, _ROUNDING) > 0.5 for summary in trusted):
                certain.add(row)
            previous = row
    below = range(last_ordinary + 1, count)
    if any(row in certain for row in below):  # Total, then Mean, Min and Max
        certain |= {row for row in below if _LABEL.fullmatch(labels[row])}
    if not certain and _is_unlabelled_sum(columns, numbers):
        certain.add(count - 1)
    doubtful = [
        row for row in labels if row not in certain and _MENTIONS_SUM.fullmatch(labels[row])
    ]
    return sorted(certain), sorted(doubtful)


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
        if codes := [code for code in suspects if is_label(column.levels[code])]:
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


def _summaries(numbers: list[Floats], ordinary: Bools, rows: slice) -> Floats:
    """Each column's sum and mean; NaN where fewer than two rows count."""
    result = np.full((2, len(numbers)), np.nan)
    for index, values in enumerate(numbers):
        part = values[rows][ordinary[rows] & ~np.isnan(values[rows])]
        if len(part) > 1:
            result[:, index] = part.sum(), part.mean()
    return result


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
