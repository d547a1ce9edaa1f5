"""Rows that sum up other rows. A label suggests one; its place or the arithmetic confirms it."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.data.table import Column

Statistic = Callable[[Floats], Any]  # may give several accepted values

_SURE = (  # these mean nothing else
    r"(?:grand|sub|sous)[- ]?totals?|total (?:général|general|geral)|totals|totaal|totalt|world"
    r"|(?:.* )?(?:insgesamt|gesamt|zusammen|summe|ogółem|celkem|yhteensä|összesen|toplam|всего)"
    r"|gesamt(?:summe|ergebnis)|zwischensumme|razem|итого(?: .*)?|.*[合总小]计|.*[合総總小]計|総数"
    r"|全[国國]|[합총소]계|mean|avg|ø|mittelwert|durchschnitt|moyenne|promedio|среднее|均值|평균"
    r"|平均[值値数分]?|st(?:d|andard)?\.? ?(?:dev(?:iation|\.[sp])?|err(?:or)?)|stabw|écart[- ]type"
    r"|standard(?:abweichung|fehler)|desviación (?:estándar|típica)|标准[差误]|標準偏差|표준편차"
    r"|varian(?:ce|z)|方差|中位数|最[大小]值|极差|spannweite|\w+ quartile"
)
_SUM = r"total[ei]?s?|sum|summ?a|somme|soma|overall"  # also a firm, an eclipse or a person
_NO_SUM = "(?i)firm|compan|brand|marque|operator|supplier|shell|partial|parcial|annular"
_PART = rf"{_SUM}|sub-?total|(?:zwischen)?summe|gesamt|ergebnis|totaal|итог|汇总|集計|요약"
_GROUP = rf"(?:{_PART})[ :(_-].*|.*[ ,(_-](?:{_PART})"
_MEAN = (  # also a grade or a film
    r"(?:.+[ (_-])?(?:mean|average|avg|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio"
    r"|gemiddelde?|średnia|průměr|ortalama|среднее|平均[值値]?)(?:[ :(_-].*)?"
)
# People, states and quarters go by these too.
_SHORT: dict[str, Statistic] = {
    r"s\.?d|std": lambda values: [values.std(ddof=1), values.std()],
    "var": lambda values: [values.var(ddof=1), values.var()],
    "sem?": lambda values: values.std(ddof=1) / np.sqrt(len(values)),
    "m[eé]dian[ae]?": np.median,
    "min(?:imum)?|lowest": np.min,
    "max(?:imum)?|highest": np.max,
    "q[13]": lambda values: np.percentile(values, [25, 75]),
    "range": np.ptp,
    "count|n|anzahl|计数": len,
}
_FORM = r"(?i)^[\s*(-]*(?:{})[\s:.*)：]*$"
LABEL = _FORM.format(
    "|".join([_SURE, _SUM, _GROUP, _MEAN, *_SHORT, "(?:all|both)(?: .*)?|ensemble"])
)
_MOST_TO_VERIFY, _ROUNDING = 30, 0.005


def is_label(word: str) -> bool:
    return len(word) < 60 and bool(re.match(LABEL, word))


def _says(words: str, label: str) -> bool:
    return bool(re.match(_FORM.format(words), label))


@np.errstate(all="ignore")
def find_totals(
    columns: Sequence[Column], labelled: Mapping[tuple[int, str], list[int]]
) -> list[int]:
    """`labelled` gives the rows for each column and label; the label "" is an empty cell."""
    numbers, count = [c.values for c in columns if c.kind == "number"], len(columns[0].values)
    kinds: dict[tuple[int, str], list[int]] = defaultdict(list)
    for (index, label), rows in labelled.items():
        if len(rows) <= 0.6 * count:  # or it is a table of totals
            is_group = _says(_GROUP, label) and not _says(_SURE, label)
            kinds[index, "group total" if is_group else label] += rows
    short = {r[0] for (_, x), r in kinds.items() if len(r) == 1 and _says("|".join(_SHORT), x)}
    ordinary = np.ones(count, bool)
    for (_, label), rows in kinds.items():
        ordinary[rows] &= _says("|".join(_SHORT), label)
    if not numbers or count < 3 or not ordinary.any():
        return []
    totals, agreeing = set[int](), set[int]()
    for (index, label), rows in kinds.items():
        row, column, is_one = min(rows), columns[index], len(rows) == 1
        is_last = is_one and not ordinary[row + 1 :].any()
        if (label and column.kind != "category") or _says(_SURE, label):
            is_total = True
        elif statistic := next((f for x, f in _SHORT.items() if _says(x, label)), None):
            ends = [row, *short.intersection(range(row - 5, row))] if is_one else []
            if any(_share(numbers, row, ordinary, slice(end), statistic) > 0.5 for end in ends):
                agreeing.add(row)
            is_total = False
        elif _says(_MEAN, label):
            is_total = _agree(numbers, sorted(rows), ordinary, np.mean)
            is_apart = len(column.levels) == count and (is_last or count > 8)  # or it is a grade
            is_total |= is_apart and _says(r"(?:\w+ )?(?:mean|average)", label)
        else:
            is_total = _agree(numbers, sorted(rows), ordinary, np.sum)
            is_total |= not label and _agree(numbers, rows, ordinary, np.mean) and len(numbers) > 1
            steps = set(np.diff(sorted(rows)))  # every group has the same members, then its total
            is_regular = len(rows) > 2 and len(steps) == 1 and min(steps) > 2
            is_regular &= "tot" in label.lower()
            is_total |= is_regular or (_says(_SUM, label) and (is_last or (is_one and not row)))
            context = " ".join([column.name, *column.levels[:20]])
            is_total |= _says("total[ei]?s?", label) and not re.search(_NO_SUM, context)
        totals.update(rows if is_total else ())
    # Max is a name, unless the numbers agree and it adjoins a statistic, or it is one of three.
    totals |= {row for row in agreeing if {row - 1, row + 1} & (totals | agreeing)}
    totals |= {row - i for row in short for i in range(3) if {row - 1, row - 2} <= short}
    last = max(totals, default=-9)
    if count - last <= 4 and (last - 1 in totals or short.issuperset(range(last + 1, count))):
        totals |= set(range(last, count)) if count - last - 1 <= last / 3 else set()
    return sorted(totals) or _unlabelled(columns, numbers)


def _unlabelled(columns: Sequence[Column], numbers: list[Floats]) -> list[int]:
    """A mean in the last row, and a sum at either end or as the largest row."""
    last, means = len(numbers[0]) - 1, []
    for end in (last - 1, last) if last > 6 and len(numbers) > 1 else ():  # a sum may come between
        if all(_is_mean(values[last], values[:end]) for values in numbers):
            means, numbers, last = [last], [values[:last] for values in numbers], last - 1
            break
    peaks = {int(np.argmax(values == np.fmax.reduce(values))) for values in numbers[-3:]}
    rows = [last, 0, *(peaks if len(peaks) == 1 < len(numbers) else ())]
    return [row for row in rows if _is_bare_sum(columns, numbers, row)][:1] + means


def _is_mean(cell: float, values: Floats) -> bool:
    """To its last digit, which is too fine to agree by chance. A design's centre point is whole."""
    slack = 0.51 * 10.0 ** -len(f"{cell:.10g}".partition(".")[2])
    values = values[~np.isnan(values)] if slack < 0.1 else values[:0]
    return bool(len(values) and abs(cell - values.mean()) < slack < values.std() / 100)


def _agree(numbers: list[Floats], rows: list[int], others: Bools, statistic: Statistic) -> bool:
    """Whether the rows are that statistic of all others, or of the group above or below each."""
    ratios = (np.nansum(values[rows]) / np.nansum(values[others]) for values in numbers)
    are_few = 1 < len(rows) <= others.sum() / 2
    if statistic is np.sum and are_few and any(abs(ratio - 1) < 1e-3 for ratio in ratios):
        return True  # in whatever order the rows stand
    edges, agreeing = np.flatnonzero(np.diff(others, prepend=0, append=0)), []
    for row in rows[:_MOST_TO_VERIFY]:
        place = np.searchsorted(edges, row, "right")
        groups = [slice(*edges[i : i + 2]) for i in (place - 2, place) if 0 <= i < len(edges)]
        parts = (groups if len(rows) * len(numbers) > 1 else []) + [slice(None)] * (len(rows) == 1)
        # Sums hold only for counts and amounts, so a few columns are enough.
        least = min(0.3, 1.5 / len(numbers)) if statistic is np.sum else 0.5
        agreeing.append(any(_share(numbers, row, others, p, statistic) > least for p in parts))
    return sum(agreeing) > len(agreeing) / (3 if statistic is np.sum else 2)


def _share(
    numbers: list[Floats], row: int, others: Bools, part: slice, statistic: Statistic
) -> float:
    """Of the row's numbers, those that are the statistic to the two digits that people write."""
    agree = []
    for column in numbers:
        values, cell = column[part][others[part] & ~np.isnan(column[part])], column[row]
        if len(values) > 1 and not np.isnan(cell) and (cell or statistic is not np.sum):
            digit = min(10 ** (np.floor(np.log10(abs(cell))) - 1), 1)
            slack = 0 if statistic is np.sum else digit / 2
            agree.append(np.isclose(cell, statistic(values), rtol=_ROUNDING, atol=slack).any())
    return float(np.mean(agree or 0))


def _is_bare_sum(columns: Sequence[Column], numbers: list[Floats], row: int) -> bool:
    """A row such as AutoSum leaves, or one for the whole country."""
    large = [v for v in numbers if abs(v[row]) > abs(np.nansum(v[1:-1][:50])) / 2]
    sums = [v for v in large if np.isclose(2 * v[row], np.nansum(v), rtol=1e-4, atol=0)]
    # Sums of a few small whole numbers coincide too easily.
    sums = [values for values in sums if np.count_nonzero(np.nan_to_num(values)) > 3]
    # So do those of values that cancel, unless the row lacks a label.
    standing_out = [v for v in sums if np.count_nonzero(np.abs(v) >= abs(v[row])) == 1]
    has_gap = any(np.isnan(c.values[row]) and not np.isnan(c.values[1]) for c in columns)
    if has_gap and 2 * len(sums) >= sum(not np.isnan(values[row]) for values in numbers) > 0:
        return True
    return len(numbers[0]) > 5 and (len(standing_out) > 1 or any(abs(v[row]) > 1000 for v in sums))
