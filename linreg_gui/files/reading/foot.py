"""The statistics that people put under a table: Mean, SD, Min, Max and the like."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.core.data.table import Column

_MOST_ROWS = 15


class Statistic(NamedTuple):
    label: str  # a pattern
    compute: Callable[[Floats], Any] | None = None  # may give several accepted values
    telling: bool = False  # a row of data would hardly equal it


def _variances(values: Floats) -> Floats:
    return np.array([values.var(ddof=1), values.var()])


MEAN = Statistic(
    r"(?:(?!above|below)\w+ )?(?:mean|average)(?: \w+)?|avg|mittel(?:wert)?|durchschnitt|moyenne"
    r"|promedio|среднее|平均[值数分]?|均值|평균",
    np.mean,
    telling=True,
)
STATISTICS = (
    MEAN,
    Statistic(
        r"s\.?d|std|st(?:d|andard)?\.? ?dev(?:iation|\.[sp])?|standardabweichung|stabw"
        r"|écart[- ]type|desviación (?:estándar|típica)|标准差|標準偏差|표준편차",
        lambda values: np.sqrt(_variances(values)),
        telling=True,
    ),
    Statistic(r"var(?:iance|ianz)?|方差", _variances, telling=True),
    Statistic(
        r"sem?|st(?:d|andard)\.? ?err(?:or)?|standardfehler|标准误",
        lambda values: np.sqrt(_variances(values) / len(values)),
    ),
    Statistic(r"median|médiane|mediana|中位数", np.median),
    Statistic(r"min(?:imum)?|lowest|最小值?", np.min),
    Statistic(r"max(?:imum)?|highest|最大值?", np.max),
    Statistic(r"range|spannweite|极差", np.ptp),
    Statistic(r"count|n|anzahl|计数", len),
    Statistic(r"q1|(?:1st|first|lower) quartile", partial(np.percentile, q=25)),
    Statistic(r"q3|(?:3rd|third|upper) quartile", partial(np.percentile, q=75)),
    Statistic(r"mode|iqr|cv|skew(?:ness)?|kurtosis"),
)
# People, states, countries and quarters go by these too.
_ALSO_A_NAME = re.compile(r"(?:\w{1,3}|mode|range|lowest|highest)\W*", re.IGNORECASE | re.ASCII)
_LABELS = re.compile("|".join(rf"({s.label})\W*" for s in STATISTICS), re.IGNORECASE)


def statistic_of(label: str) -> Statistic | None:
    match = _LABELS.fullmatch(label) if len(label) < 40 else None
    return STATISTICS[match.lastindex - 1] if match and match.lastindex else None


def find_foot(columns: Sequence[Column], sums: Bools) -> tuple[list[int], list[int]]:
    """The rows of statistics, and those that only say so. `sums` marks the rows of totals."""
    count = len(sums)
    rows = [row for row in range(max(2, count - _MOST_ROWS), count) if not sums[row]]
    named = {row: label for row in rows if (label := label_of(columns, row))}
    doubtful: list[int] = []
    for start, label in named.items():
        block = [row for row in rows if row >= start]
        above = np.flatnonzero(~sums[:start])
        kinds = {row: kind for row in block if (kind := statistic_of(named.get(row, "")))}
        true = {kind for row, kind in kinds.items() if _holds(kind, columns, above, row)}
        claimed = {kind for kind in kinds.values() if kind.compute}
        if _ALSO_A_NAME.fullmatch(label) and not (kinds[start] in true and true == claimed):
            continue
        telling, all_named = any(kind.telling for kind in true), len(kinds) == len(block)
        if all_named:
            beside_a_mean = len(claimed) > 1 and MEAN in claimed
            above_a_total = kinds[start] in true and bool(sums[start:].any())
            confirmed = telling or len(true) > 1 or beside_a_mean or above_a_total
        else:
            confirmed = telling and len(true) > 1
        if confirmed:
            return block, doubtful
        if all_named:
            doubtful += named
        elif kinds[start] in true:
            doubtful.append(start)
    return [], doubtful


def label_of(columns: Sequence[Column], row: int) -> str:
    """The row's word for a statistic. One that other rows share, such as Average, is a grade."""
    for column in columns:
        word, value = column.bad_cells.get(row, ""), column.values[row]
        if column.kind == "category" and not np.isnan(value):
            word = column.levels[int(value)]
        if statistic_of(word) and np.count_nonzero(column.values == value) <= 1:
            return word
    return ""


def _holds(statistic: Statistic, columns: Sequence[Column], above: Ints, row: int) -> bool:
    """Whether most of the row's numbers are that statistic of the rows above."""
    agree = []
    for column in columns:
        cell = column.values[row]
        if statistic.compute and column.kind == "number" and not np.isnan(cell):
            values = column.values[above]
            values = values[~np.isnan(values)]
            agree.append(len(values) > 1 and _rounds_to(statistic.compute(values), cell))
    return 2 * sum(agree) > len(agree)


def _rounds_to(exact: Floats, cell: float) -> bool:
    """To two significant digits, which is the fewest that people write."""
    second_digit = 10 ** (np.floor(np.log10(abs(cell))) - 1) if cell else 0
    return bool(np.isclose(cell, exact, rtol=0.005, atol=min(second_digit, 1) / 2).any())
