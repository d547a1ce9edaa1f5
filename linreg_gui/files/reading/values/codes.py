"""Numbers that stand for a gap, such as −999, or −9 among values that cannot be negative."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import Answer, Question
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.read_options import ReadOptions

_NINES = re.compile(  # nines, a repeated digit, or the least that a binary number holds
    r"-9{2,}(?:\.9+)?|-9\.99+|-999\.25|9{3,}(?:\.9+)?|99\.99+|-([78])\1{2,}|-3276[78]|-.*e\+3\d"
)
_MOST_FAR_CODES = 4
_FAR_ABOVE = 5  # times the other values' range or size

# Surveys give each reason for a gap its own small negative number.
_USUAL_CODES = {-7, -8, -9, -77, -88, -97, -98, -99}
_SMALL_CODES = _USUAL_CODES | {-1, -2, -3, -4, -5, -6, -66, -96}
_LEAST_OTHERS = 5
_STEPS_COMPARED = 5
_APART = 3  # times the usual step between the lowest values
_FAR_MINUS_ONE = 0.25  # of the other values' range; a nearer −1 may well be a measurement
_MOSTLY_DIFFERENT = 0.8  # where this share of the values are different, a repeated one stands out


class Codes(NamedTuple):
    far: Sequence[float] = ()  # from all other values, so they are gaps in any column
    small: Sequence[float] = ()  # gaps in this column, though not perhaps in others
    doubtful: Sequence[float] = ()

    def markers(self, name: str) -> list[str]:
        """As `ReadOptions.missing` takes them."""
        return [*map(_text, self.far), *(_marker(name, code) for code in self.small)]

    def notes(self, name: str) -> list[Message]:
        far = say("{value} in “{column}” lies far from all other values, so it is a gap.")
        small = say("{value} in “{column}” is a gap, since no real value there is negative.")
        texts = [*((far, code) for code in self.far), *((small, code) for code in self.small)]
        return [say(text.key, value=_text(code), column=name) for text, code in texts]

    def question(self, name: str) -> Question | None:
        if not self.doubtful:
            return None
        code = self.doubtful[0]
        text = say(
            "{value} in “{column}” stands apart from the other values, which are not negative. "
            "It could be a code for a gap.",
            value=_text(code),
            column=name,
        )
        gap = Answer("missing", _marker(name, code), say("It is a gap"))
        return Question(text, "real", ((_marker(name, code), say("It is a real value")),), (gap,))


@np.errstate(over="ignore")
def without_codes(values: Floats, name: str, options: ReadOptions) -> tuple[Floats, Codes]:
    """The values with gaps for the user's markers and the sure codes; and the codes found."""
    real = _numbers_among(options.real, name)
    values = _without(values, _numbers_among(options.missing, name))
    ends = [np.fmin.reduce(values), np.fmax.reduce(values)]
    lowest = ends[0]
    far = list[float]()
    for code in ends:
        if code not in real and _is_far_code(code, values):
            far.append(code)
            values = _without(values, [code])
            lowest = np.fmin.reduce(values)
            if len(far) < _MOST_FAR_CODES:  # a file may have several
                ends += [lowest, np.fmax.reduce(values)]
    is_signed = name.casefold() in map(str.casefold, options.signed)
    if lowest not in _SMALL_CODES or is_signed:
        return values, Codes(far)
    sure, doubtful = _small_codes(values, real)
    return _without(values, sure), Codes(far, sure, doubtful)


def _is_far_code(code: float, values: Floats) -> bool:
    """Whether the lowest or the highest value lies too far out to be a measurement."""
    has_nines = _NINES.fullmatch(_text(code))
    if not (has_nines or (code <= -99 and code % 1 == 0)):
        return False
    others = values[(values != code) & ~np.isnan(values)]
    times = np.count_nonzero(values == code)
    if len(others) <= 3 or not times:
        return False
    low, high = others.min(), others.max()
    if code > high:  # a price can be 999, so this must lie much further out, and be repeated
        is_far = code - high > _FAR_ABOVE * max(high - low, abs(high))
        return bool(is_far and (times > 1 or code >= 9999))
    is_far = low - code > high - low or (code <= -99 and low >= 0)
    is_repeated = times > 2 and len(set(others[:99])) > 5
    return bool(is_far and code < min(low, 0) and (has_nines or is_repeated))


def _small_codes(values: Floats, real: Sequence[float]) -> tuple[list[float], list[float]]:
    """The sure codes and the doubtful ones, in a column whose negative values could all be such."""
    codes, times = np.unique(values[values < 0], return_counts=True)
    found = codes.tolist()
    others = values[values >= 0]
    if not set(found) <= _SMALL_CODES - set(real) or len(others) < _LEAST_OTHERS:
        return [], []
    different = np.unique(others)
    if len(different) < 2:
        return [], []
    steps = np.diff(different[: _STEPS_COMPARED + 1])
    bridge = np.diff([*found, different[0]]).max()  # the longest step from a code on
    is_grid = np.allclose(steps, steps[0])
    if is_grid and np.isclose(bridge, steps[0]):  # −1, 0, 1 or −9, 0, 9
        return [], []
    is_rating = is_grid and len(found) == 1 and len(different) <= _MOSTLY_DIFFERENT * len(others)
    is_apart = bridge > steps.mean() * (1 if is_rating else _APART)
    ties_are_rare = len(different) >= _MOSTLY_DIFFERENT * np.count_nonzero(others)
    are_usual = set(found) <= _USUAL_CODES
    nines = times[np.isin(codes, (-9, -99))].sum()
    # Among fractions, or among values in the hundreds, nothing but a code is −9 twice.
    is_finer = np.mean(different % 1 > 0) > 0.5 or steps.mean() > _APART * bridge
    is_too_exact = are_usual and ties_are_rare and is_finer
    if nines > 1 and (is_apart or is_too_exact):
        return found, []
    is_repeated = times.max() > 2
    is_far_minus_one = -1 in found and bridge > _FAR_MINUS_ONE * np.ptp(different)
    is_likely = is_repeated or is_far_minus_one or not _USUAL_CODES.isdisjoint(found)
    is_doubtful = (is_apart and is_likely) or (is_repeated and ties_are_rare)
    return [], found if is_doubtful or (nines and are_usual) else []


def _without(values: Floats, codes: Sequence[float]) -> Floats:
    return np.where(np.isin(values, codes), np.nan, values) if codes else values


def _numbers_among(markers: Iterable[str], name: str) -> list[float]:
    """So that -999 also stands for -999.0 and -999,0. A marker such as age=-9 has its column."""
    numbers = []
    for marker in markers:
        column, _, value = marker.rpartition("=")
        value = value.strip().replace("−", "-").replace(",", ".")
        applies = column.strip().casefold() in ("", name.strip().casefold())
        if applies and re.fullmatch(r"[-+]?\d+\.?\d*(?:e[-+]?\d+)?", value):
            numbers.append(float(value))
    return numbers


def _marker(name: str, code: float) -> str:
    return f"{name}={_text(code)}"


def _text(code: float) -> str:
    return f"{code:.15g}"
