"""Numbers as people write them, such as `1.234,5`, `$110,000`, `(3.2)` or `14㎡`."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.files.reading import patterns
from linreg_gui.files.reading.patterns import CURRENCY, UNIT, digits, literal, numeral, whole

_SAMPLE = 200
_WITH_UNIT = re.compile(numeral(patterns.EITHER_MARK, f"(?P<a>{CURRENCY})", f"(?P<b>{UNIT})|"))
_CORE = rf"[.,]?[0-9]+(?:[.,' ][0-9]+)*{patterns.EXPONENT}"
_NEGATIVE = r"^[^0-9]*-|^[^0-9]*\([^A-Za-z]*[0-9].*\)|^\(.*\)$|[0-9]-(?:$|[^0-9])"


class Numbers(NamedTuple):
    """Words read with each decimal mark; NaN where that is impossible."""

    point: Floats
    comma: Floats
    unit: str
    doubtful: Bools  # the words whose value depends on the mark, such as 1,234
    mark: str | None  # that most words show
    is_sure: bool  # more than one word shows it, and not just by the file's separator


def unit_of(word: str) -> str | None:
    """None if the word is no number."""
    match = _WITH_UNIT.fullmatch(word)
    return match and (match["a"] or "") + (match["b"] or "")


def read_numbers(words: pl.Series, plain: int, separator: str | None) -> Numbers:
    """`plain` more cells of the column hold a number without a unit."""
    if not len(words):
        return Numbers(np.empty(0), np.empty(0), "", np.empty(0, bool), None, False)
    if words.str.contains_any(list(patterns.OTHER_SIGNS)).any():
        words = words.str.replace_many(list(patterns.OTHER_SIGNS), list(patterns.USUAL_SIGNS))
    step = len(words) // _SAMPLE + 1
    units = Counter(unit_of(word.strip()) for word in words.gather_every(step))
    units[""] += plain // step
    unit, before, after = _common_unit([u for u, _ in units.most_common() if u is not None])
    core = words.str.strip_chars(unit + " ")
    signs: Floats | float = 1.0
    if re.search("[0-9.]", unit) or core.str.contains("[^-0-9.,]|.-").any():
        core = words.str.extract(_CORE, 0).str.replace_many({" ": "", "'": "", "d": "e", "D": "e"})
        signs = np.where(words.str.strip_chars().str.contains(_NEGATIVE).to_numpy(), -1.0, 1.0)

    def read(mark: str, group: str) -> Floats:
        valid = words.str.contains(whole(numeral(digits(mark), before, after), "0"))
        usual = core.filter(valid).str.replace_all(group, "", literal=True)
        usual = usual.str.replace(",", ".", literal=True) if mark == "," else usual
        values = np.full(len(words), np.nan)
        values[valid.to_numpy()] = usual.cast(pl.Float64, strict=False).to_numpy()
        return np.where(np.isinf(values), np.nan, values * signs)

    point, comma = read(".", ","), read(",", ".")
    doubtful = np.abs(point - comma) > 0
    is_fraction = np.abs(point) < np.abs(comma)  # the word has a point
    if doubtful.any():  # nobody groups the digits before an exponent, nor prices in thousandths
        scaled = doubtful & core.str.contains("[eE]").fill_null(False).to_numpy()
        comma[(scaled & is_fraction) | (doubtful & ~is_fraction & (unit in ("$", "£")))] = np.nan
        point[scaled & ~is_fraction] = np.nan
    for_point, for_comma = np.isnan(comma) > np.isnan(point), np.isnan(point) > np.isnan(comma)
    shown = {".": for_point.sum(), ",": for_comma.sum()}
    # Where commas or spaces part the cells, 1.234 is a fraction, unless beside a 1.234,5.
    if separator in (",", " ") and not (for_comma & (np.abs(comma) >= 1000)).any():
        for_point |= doubtful & is_fraction
    mark = {1: ".", -1: ","}.get(np.sign(for_point.sum() - shown[","]))
    is_sure = shown.get(mark or "", 0) > 1
    return Numbers(point, comma, unit, np.abs(point - comma) > 0, mark, is_sure)


def _common_unit(ranked: list[str]) -> tuple[str, str, str]:
    """The column's unit, and patterns for what may stand before and after a number."""
    common, currency = ranked[0], next(filter(None, ranked), "")
    if re.fullmatch(CURRENCY, currency) and common in ("", currency):
        return currency, literal(currency), f"{literal(currency)}|"
    # A bare 500 among 1.2k, or 0.5 among 50%, may be on another scale, so it does not fit.
    sign = re.match(f"(?:{CURRENCY})?", common)
    before = sign[0] if sign else ""
    after = common.removeprefix(before)
    singular = after.removesuffix("s")
    ending = f"{literal(singular)}s?" if len(singular) > 2 else literal(after)
    return common, literal(before), ending
