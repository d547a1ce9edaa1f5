"""Columns that belong to another: as its uncertainty, its restatement, or part of its run."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.table import Column

_ROWS_COMPARED = 200
_LEAST_ROWS = 6

_UNIT = re.compile(r"(?<=\S)(?: ?\[[^\]]*\]| \([^()]*\)| ?/.*| in \S+)$")
_ERROR = (
    r"±|\+/?-|σ|sigma|unc(?:ert(?:ainty|ainties)?)?|err(?:o|or|eur)?"
    r"|\w*fehler|\w*unsicherheit|incert(?:itude|idumbre|eza)|误差|不确定度"
)
_SURE_MARK = re.compile(rf"(?:{_ERROR})(?:of|in)?")
# These may also mean a difference, a stress or a statistic, so the column must be small too.
_PERHAPS_ERROR = r"[udesδ∆]|delta|sd|sem?|std?(?:dev|err)?"
_TWO_MEANINGS = re.compile(r"(?i)(?:σ|sigma|sd|sem?|std?dev|err(?:or)?)\d*")
# It belongs to the column before it. The reader numbers a name that is repeated.
_BARE_ERROR = re.compile(rf"(?i)(?:(?:abs|rel|std?|standard)?(?:{_ERROR})|sd|sem?|std?dev)\d*")
_SMALL = 0.5  # as a share of the measured values' range

Function = Callable[[Floats], Floats]
_LOGS_AND_COPY: tuple[Function, ...] = (np.log, np.log10, np.log2, np.log1p, np.positive)
_POWERS: tuple[Function, ...] = (np.sqrt, np.reciprocal)
_SINGLE_PRECISION = 1e-6
_COARSE = 0.05  # of a column's range. With digits as coarse, anything would agree.

_RUN = re.compile(r"(?i)^(?:run|trial|series|set|latest|lauf|messung|versuch|essai|ensayo)$")


def uncertainties(columns: Sequence[Column]) -> dict[str, str]:
    """For each column that gives the uncertainty of another, the name of that one."""
    numeric = [column for column in columns if column.kind == "number"]
    by_stem = {_stem(column.name): column for column in reversed(numeric)}
    by_stem = {stem.casefold(): column for stem, column in by_stem.items()} | by_stem
    before = dict(zip(numeric[1:], numeric, strict=False))
    after_sign = {
        column for sign, column in pairwise(columns) if sign.levels in (("±",), ("+/-",), ("+-",))
    }
    found = {}
    for column in numeric if len(numeric) > 2 else ():
        stem = _stem(column.name)
        measured, is_sure = _measured_by(column.name, by_stem)
        if measured is None and (column in after_sign or _BARE_ERROR.fullmatch(stem)):
            measured = before.get(column)
            is_sure = not _TWO_MEANINGS.fullmatch(stem)
        if measured is None or measured is column or np.fmin.reduce(column.values) < 0:
            continue
        if is_sure or _is_small(column, measured):
            found[column.name] = measured.name
    return found


def _stem(name: str) -> str:
    """A name without its unit, and without marks between its words."""
    return re.sub(r"[\s_.,()\[\]{}\\$]", "", _UNIT.sub("", name) or name)


def _measured_by(name: str, by_stem: dict[str, Column]) -> tuple[Column | None, bool]:
    """The column that this name refers to, as u_U or U_err do; and whether it surely does."""
    stem = _stem(name)
    for cut in range(1, len(stem)):
        for mark, rest in ((stem[:cut], stem[cut:]), (stem[cut:], stem[:cut])):
            measured = by_stem.get(rest) or by_stem.get(rest.casefold())
            if measured and _SURE_MARK.fullmatch(mark.casefold()):
                return measured, True
            is_perhaps = measured and re.fullmatch(_PERHAPS_ERROR, mark.casefold())
            if is_perhaps and (len(mark) > 1 or _is_letter_in_front(mark, name)):
                return measured, False
    return None, False


def _is_letter_in_front(letter: str, name: str) -> bool:
    """As in dU, u_mass or dx, but not in “drain” or “times”."""
    rest = _UNIT.sub("", name).removeprefix(letter)
    if not (name.startswith(letter) and rest):
        return False
    is_symbol = len(rest) == 1 and (letter == "d" or rest in "xy")
    return is_symbol or not (letter.isascii() and rest[0].islower())


def _is_small(error: Column, measured: Column) -> bool:
    span = np.fmax.reduce(measured.values) - np.fmin.reduce(measured.values)
    return bool(np.fmax.reduce(error.values) < _SMALL * span)


@np.errstate(all="ignore")
def restates(feature: Column, target: Column) -> bool:
    """Whether one is the other's copy or log, to the digits that both are written in.

    With a name in common, as in T and T², it may also be a square or reciprocal, and be scaled and
    shifted. Without one, those are laws to be found, as is any function of evenly spaced values.
    """
    one = feature.values[:_ROWS_COMPARED]
    other = target.values[:_ROWS_COMPARED]
    known = ~np.isnan(one + other)
    order = np.argsort(other[known])
    one = one[known][order]
    other = other[known][order]
    steps = np.diff(one)[np.diff(other) > 0]
    if len(steps) + 1 < _LEAST_ROWS or steps.min() < 0 < steps.max():
        return False
    are_namesakes = _share_a_word(feature.name, target.name)
    if not are_namesakes and np.allclose(steps, steps[0]):
        return False
    return any(
        _is_function(result, source, function, are_namesakes)
        for result, source in ((one, other), (other, one))
        for function in _LOGS_AND_COPY + (_POWERS if are_namesakes else ())
    )


def _is_function(result: Floats, source: Floats, function: Function, may_be_scaled: bool) -> bool:
    exact = function(source)
    blur = np.abs(function(source + _rounding(source)) - exact)
    if not np.isfinite(exact + blur).all() or not np.ptp(exact):
        return False
    if may_be_scaled:
        exact = exact - exact.mean()
        slope = exact @ result / (exact @ exact)
        exact = slope * exact + result.mean()
        blur = abs(slope) * blur
    allowed = 2 * (_rounding(result) + blur)
    is_fine = np.median(allowed) < _COARSE * np.ptp(result)
    return bool(is_fine and (np.abs(result - exact) <= allowed).all())


def _rounding(values: Floats) -> Floats:
    """How far each value may be from the one that was rounded to give it."""
    decimals = next((d for d in range(7) if np.array_equal(values.round(d), values)), 15)
    return np.maximum(0.5 * 10.0**-decimals, _SINGLE_PRECISION * np.abs(values))


def _share_a_word(one: str, other: str) -> bool:
    short, long = sorted((re.sub(r" [(\[].*", "", name) for name in (one, other)), key=len)
    if re.fullmatch(rf"(?:1/|inv_?|sqrt)?\(?{re.escape(short)}\)?(?:\^?2|²|_?sq)?", long):
        return True
    one, other = sorted((_UNIT.sub("", name).casefold() for name in (one, other)), key=len)
    if re.fullmatch(r"col\d+|x\d+|v\d+", one):
        return False
    words, others = ({*re.findall(r"[^\W\d_]{3,}", name)} for name in (one, other))
    return one == other or bool(words & others) or (len(one) > 2 and one in other)


def runs(columns: Sequence[Column]) -> list[Sequence[Column]]:
    """The groups of columns in an export of runs side by side; none for any other table.

    Each group starts with the same quantity, such as time, and most go on with the same one too.
    The first rises or falls throughout, unless the titles say that these are runs.
    """
    words = [set(re.findall(r"[^\W\d_]+|\d+", column.name)) for column in columns]
    if len(columns) < 4 or not (axis := words[0] - words[1]):
        return []
    starts = [place for place, own in enumerate(words) if axis <= own]
    spans = list(pairwise([*starts, len(columns)]))
    if len(spans) < 2 or any(end - start < 2 for start, end in spans):
        return []
    measured = [words[start + 1] - words[start] for start in starts]
    are_alike = 2 * measured[1:].count(measured[0]) >= len(measured) - 1
    titles = (word for start in starts for word in words[start] & words[start + 1])
    are_runs = any(map(_RUN.search, titles)) or all(_is_axis(columns[start]) for start in starts)
    return [columns[start:end] for start, end in spans] if are_alike and are_runs else []


def _is_axis(column: Column) -> bool:
    values = column.values[:_ROWS_COMPARED]
    steps = np.diff(values[~np.isnan(values)])
    return len(steps) > 2 and bool((steps > 0).all() or (steps < 0).all())
