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
_WITH_ANY_UNIT = re.compile(patterns.ANY_MEASURE)
_CORE = rf"[.,]?[0-9]+(?:[.,' ][0-9]+)*{patterns.EXPONENT}"
_NEGATIVE = r"^[^0-9]*-|^[^0-9]*\([^A-Za-z]*[0-9].*\)|^\(.*\)$|[0-9]-(?:$|[^0-9])"


class Numbers(NamedTuple):
    """Words read with each decimal mark; NaN where that is impossible."""

    point: Floats
    comma: Floats
    unit: str
    doubtful: Bools  # the words whose value depends on the mark, such as 1,234
    mark: str | None  # that most cells show
    is_sure: bool  # more than one cell shows it, and not just by the file's separator
    is_contested: bool  # some cells show one mark, and some the other
    written: pl.Series  # the words without sign and unit

    def with_mark(self, mark: str | None) -> tuple[Floats, Bools]:
        """The values under that decimal mark, and which words have the other one.

        A stray 3,7 among points keeps its value, unless a comma would then mean two things.
        """
        own, other = (self.comma, self.point) if mark == "," else (self.point, self.comma)
        strays = np.isnan(own) & ~np.isnan(other)
        if strays.any():
            decimal, group = ",." if mark == "," else ".,"
            uses_groups = (self._holding(group) & ~np.isnan(own)).any()
            strays &= ~(uses_groups | self._holding(decimal))
        return np.where(strays, other, own), strays

    def _holding(self, sign: str) -> Bools:
        return self.written.str.contains(sign, literal=True).fill_null(False).to_numpy()


class Plain(NamedTuple):
    """A column's other cells, which hold a number as programs write it."""

    cells: int = 0
    fractions: int = 0  # how many of them show `mark`
    mark: str | None = None


def unit_of(word: str) -> str | None:
    """None if the word is no number."""
    match = _WITH_UNIT.fullmatch(word)
    return match and (match["a"] or "") + (match["b"] or "")


def read_numbers(words: pl.Series, plain: Plain, separator: str | None) -> Numbers:
    if not len(words):
        return Numbers(np.empty(0), np.empty(0), "", np.empty(0, bool), None, False, False, words)
    if words.str.contains_any(list(patterns.OTHER_SIGNS)).any():
        words = words.str.replace_many(list(patterns.OTHER_SIGNS), list(patterns.USUAL_SIGNS))
    step = len(words) // _SAMPLE + 1
    units = Counter(filter(None, (_unit_parts(word.strip()) for word in words.gather_every(step))))
    units["", ""] += plain.cells // step
    unit, before, after = _common_unit([parts for parts, _ in units.most_common()])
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

    point = read(".", ",")
    comma = read(",", ".")
    doubtful = np.abs(point - comma) > 0
    is_fraction = np.abs(point) < np.abs(comma)  # the word has a point
    if doubtful.any():  # nobody groups the digits before an exponent, nor prices in thousandths
        scaled = doubtful & core.str.contains("[eE]").fill_null(False).to_numpy()
        comma[(scaled & is_fraction) | (doubtful & ~is_fraction & (unit in ("$", "£")))] = np.nan
        point[scaled & ~is_fraction] = np.nan
    for_point = np.isnan(comma) > np.isnan(point)
    for_comma = np.isnan(point) > np.isnan(comma)
    shown = {".": int(for_point.sum()), ",": int(for_comma.sum())}
    if plain.mark:
        shown[plain.mark] += plain.fractions
    votes = dict(shown)
    # Where commas or spaces part the cells, 1.234 is a fraction, unless beside a 1.234,5.
    if separator in (",", " ") and not (for_comma & (np.abs(comma) >= 1000)).any():
        votes["."] += int((doubtful & is_fraction & ~for_point).sum())
    mark = None if votes["."] == votes[","] else max(votes, key=votes.__getitem__)
    is_sure = shown.get(mark or "", 0) > 1
    is_contested = min(shown.values()) > 0
    return Numbers(point, comma, unit, np.abs(point - comma) > 0, mark, is_sure, is_contested, core)


def _unit_parts(word: str) -> tuple[str, str] | None:
    """What stands before the number, and what after it."""
    match = _WITH_UNIT.fullmatch(word) or _WITH_ANY_UNIT.fullmatch(word)
    return match and (match["a"] or "", match["b"] or "")


def _common_unit(ranked: list[tuple[str, str]]) -> tuple[str, str, str]:
    """The column's unit, and patterns for what may stand before and after a number."""
    before, after = ranked[0]
    currency = next(filter(None, map("".join, ranked)), "")
    if re.fullmatch(CURRENCY, currency) and before + after in ("", currency):
        return currency, literal(currency), f"{literal(currency)}|"
    # A bare 500 among 1.2k, or 0.5 among 50%, may be on another scale, so it does not fit.
    singular = after.removesuffix("s")
    ending = f"{literal(singular)}s?" if len(singular) > 2 else literal(after)
    return before + after, literal(before), ending
