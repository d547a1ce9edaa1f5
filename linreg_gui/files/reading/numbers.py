"""Whether a column holds numbers, in which unit, and with which decimal mark."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.numerals import is_currency, numeral
from linreg_gui.files.reading.progress import Progress

_FEW_LEVELS = 12
_NO_NUMERAL = (np.nan, np.nan, -1)


@dataclass(frozen=True, eq=False)
class Numbers:
    """A column's words, read with each decimal mark."""

    by_mark: dict[str, Floats]
    unit: str
    doubtful: Bools  # the words whose value depends on the mark, such as 1,234
    votes: dict[str, int]  # how many cells speak for each mark
    presumed: bool  # the votes for the point rest on the separator alone

    @property
    def own_mark(self) -> str | None:
        if self.votes["."] == self.votes[","]:
            return None
        return max(self.votes, key=self.votes.__getitem__)


def read_numbers(
    cells: Cells, counts: Ints, separator: str | None, progress: Progress
) -> Numbers | None:
    """None unless the column is one of numbers. `counts` is 0 for words that are gaps."""
    units = {"": 0}
    flat: list[float] = []
    for read in map(numeral, progress.over(cells.words)):
        flat += (read[0], read[1], units.setdefault(read[2], len(units))) if read else _NO_NUMERAL
    table = np.array(flat).reshape(-1, 3)
    both, unit_codes = table[:, :2], table[:, 2].astype(int)
    both[counts == 0] = np.nan
    parsed_already = len(cells) - int(np.count_nonzero(np.isnan(cells.numbers)))
    is_numeral = unit_codes >= 0
    tally = np.bincount(unit_codes[is_numeral], counts[is_numeral], len(units)).astype(float)
    tally[0] += parsed_already
    by_unit = {unit: int(count) for unit, count in zip(units, tally, strict=True) if count}
    if not _mostly_numbers(cells, counts, is_numeral, by_unit, parsed_already):
        return None

    unit, fitting = _common_unit(by_unit)
    fits = np.isin(unit_codes, [units[name] for name in fitting if name in units])
    both[~fits & ~((unit_codes == 0) & (both[:, 0] == 0))] = np.nan  # zero needs no unit
    point, comma = both.T
    has_point, has_comma = ~np.isnan(point), ~np.isnan(comma)
    doubtful = has_point & has_comma & (point != comma)
    for_point = has_point & ~has_comma
    presumed = not for_point.any()
    # Where commas or spaces part the cells, 1.234 is a fraction, unless beside a 1.234,5.
    if separator in (",", " ") and not (~has_point & (np.abs(comma) >= 1000)).any():
        for_point |= doubtful & (np.abs(point) < np.abs(comma))
    votes = {".": int(counts[for_point].sum()), ",": int(counts[has_comma & ~has_point].sum())}
    return Numbers({".": point, ",": comma}, unit, doubtful, votes, presumed and votes["."] > 0)


def file_marks(columns: Iterable[Numbers]) -> set[str]:
    return {mark for column in columns if (mark := column.own_mark)}


def choose_mark(column: Numbers, marks: set[str], options: ReadOptions) -> str | None:
    """The column's decimal mark, given those that the file shows; None if only the user knows."""
    own = column.own_mark
    if not column.doubtful.any():
        chosen = options.decimal
        return chosen if chosen and column.votes[chosen] else own or "."
    if options.decimal:
        return options.decimal
    if len(marks) == 1:
        return next(iter(marks))
    if column.presumed and own == ".":
        return None
    # In a file that mixes marks, one mistyped cell must not decide for a whole column.
    return own if own and column.votes[own] > 1 else None


def _mostly_numbers(
    cells: Cells, counts: Ints, is_numeral: Bools, by_unit: dict[str, int], parsed_already: int
) -> bool:
    filled = int(counts.sum()) + parsed_already
    numerals = np.flatnonzero(is_numeral & (counts > 0))[:10_000].tolist()
    different = len({cells.words[index] for index in numerals}) + parsed_already
    commonest = max(by_unit.values(), default=0)
    letters = [unit for unit in by_unit if len(unit) == 1 and unit.isalpha()]
    if len(letters) > 1 and commonest < 0.8 * filled and different <= _FEW_LEVELS:
        return False  # labels such as 5a, 5b, 6a
    if 2 * commonest >= filled:
        return True
    if different <= _FEW_LEVELS:
        return False
    # Many different numbers are measurements, even in mixed units or among a repeated word.
    others = np.flatnonzero(~is_numeral & (counts > 0)).tolist()
    return len(by_unit) <= 4 and len({cells.words[index] for index in others}) <= 2


def _common_unit(by_unit: dict[str, int]) -> tuple[str, set[str]]:
    """The column's unit, and every spelling that may stand beside it."""
    ranked = [unit for unit, _ in Counter(by_unit).most_common()] or [""]
    common = ranked[0]
    currency = next((unit for unit in ranked if unit), "")
    if is_currency(currency) and common in ("", currency):
        return currency, {"", currency}
    # A bare 500 among 1.2k, or 0.5 among 50%, may be on another scale, so it does not fit.
    singular = common.removesuffix("s")
    plurals = {singular, singular + "s"} if len(singular) > 2 else set()
    return common, {common} | plurals
