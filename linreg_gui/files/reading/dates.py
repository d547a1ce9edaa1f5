"""Dates as days since 1970, and whether the day or the month comes first."""

import math
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import chain

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.progress import Progress

ORDERS = ("dmy", "mdy", "ymd")

_EPOCH, _UTC_EPOCH, _DAY = datetime(1970, 1, 1), datetime(1970, 1, 1, tzinfo=UTC), timedelta(1)
# Not strptime's %b: that follows the locale, which Qt sets to the user's.
_MONTH_NAMES = (
    "january januar janvier enero|february februar février febrero|march märz mrz mars marzo|"
    "april avril abril|may mai mayo|june juni juin junio|july juli juillet julio|"
    "august août agosto|september septembre septiembre|october oktober octobre octubre|"
    "november novembre noviembre|december dezember décembre diciembre"
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES.split("|"), 1)
    for name in names.split()
    for length in (3, 4, len(name))
}
_DATE_NAME = re.compile(r"(?:.*[ _])?(?<!to[ _])(?:date|datum|fecha|дата)|.*日期", re.IGNORECASE)
_SERIALS, _SERIAL_OF_EPOCH = (30_000, 60_000), 25_569  # from 1982 to 2064
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_TIME = re.compile(
    r"[ ,t]+(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([ap]m)?(?: ?(?:utc|gmt|z))?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_DOTTED = re.compile(r"\d\d?\.")
_NAME = r"(?P<m>[^\W\d]{3,10})\.?"
_ORDINAL = r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?"
_UNMISTAKABLE = [
    re.compile(pattern)
    for pattern in (
        r"(?P<y>\d{4})[-/.年년] ?(?P<m>\d\d?)[-/.月월] ?(?P<d>\d\d?)[.日일]?",
        r"(?P<y>[12]\d{3})[-/年m](?P<m>\d\d?)月?",
        r"(?P<m>\d\d?)[-/](?P<y>(?:19|20)\d\d)",
        r"(?P<y>[12]\d{3})[- ]?q(?P<q>[1-4])",
        r"q(?P<q>[1-4])[- /](?P<y>[12]\d{3})",
        rf"{_ORDINAL}[-/ ]?{_NAME}[-/, ]*(?P<y>\d{{4}}|\d\d)",
        rf"{_NAME}[- ]{_ORDINAL}[-, ]+(?P<y>\d{{4}}|\d\d)",
        rf"(?P<y>\d{{4}})[-/ ]{_NAME}(?:[-/ ](?P<d>\d\d?))?",
        rf"{_NAME}(?:[-/ ](?=\d{{4}})|-)(?P<y>\d{{4}}|\d\d)",
    )
]


@dataclass(frozen=True, eq=False)
class Dates:
    by_order: dict[str, Floats]  # a column's words, read in each order
    orders: tuple[str, ...]  # the orders that fit best and give different days


def read_dates(cells: Cells, counts: Ints, progress: Progress) -> Dates | None:
    """None unless the column is one of dates. `counts` is 0 for words that are gaps."""
    no_date = (math.nan,) * len(ORDERS)
    readings = (date_readings(word) or no_date for word in progress.over(cells.words))
    days = np.fromiter(chain.from_iterable(readings), float).reshape(-1, len(ORDERS))
    days[counts == 0] = np.nan
    fitting = counts @ ~np.isnan(days)
    if not fitting.any() or 2 * fitting.max() < counts.sum() + (~np.isnan(cells.numbers)).sum():
        return None
    best = [index for index in range(len(ORDERS)) if fitting[index] == fitting.max()]
    spans = [np.nanmax(days[:, index]) - np.nanmin(days[:, index]) for index in best]
    if len(best) > 1 and ORDERS[best[-1]] == "ymd" and spans[-1] >= min(spans[:-1]):
        best.pop()  # 31/01/24 may be in 2031, but not if that scatters the column over decades
    if best[:2] == [0, 1] and _DOTTED.match(cells.words[int(np.argmax(~np.isnan(days[:, 0])))]):
        del best[1]  # where dots are the custom, the day comes before the month
    if all(np.array_equal(days[:, best[0]], days[:, index], equal_nan=True) for index in best):
        best = best[:1]
    return Dates(dict(zip(ORDERS, days.T, strict=True)), tuple(ORDERS[index] for index in best))


def from_serials(name: str, values: Floats) -> Floats | None:
    """The days, if the column is named as a date and holds a spreadsheet's day numbers."""
    if not _DATE_NAME.fullmatch(name) or np.isnan(values).all():
        return None
    if not _SERIALS[0] <= np.nanmin(values) <= np.nanmax(values) <= _SERIALS[1]:
        return None
    return values - _SERIAL_OF_EPOCH


def date_readings(word: str) -> tuple[float, float, float] | None:
    """The day in each of ORDERS, NaN where it is impossible; None if the word is no date."""
    if not 6 <= len(word) <= 50:
        return None
    if _ISO.match(word):
        try:
            moment = datetime.fromisoformat(word)
        except ValueError:
            pass  # perhaps a time with AM or PM
        else:
            day = (moment - (_UTC_EPOCH if moment.tzinfo else _EPOCH)) / _DAY
            return day, day, day
    word, time = _without_time(_WEEKDAY.sub("", word.lower()))
    if match := _YEAR_LAST.fullmatch(word):
        first, _, second, last = match.groups()
        dmy = _day(last, int(second), int(first)) + time
        mdy = _day(last, int(first), int(second)) + time
        ymd = _day(first, int(second), int(last)) + time if len(first) == len(last) else math.nan
        return (dmy, mdy, ymd) if any(day == day for day in (dmy, mdy, ymd)) else None
    for pattern in _UNMISTAKABLE:
        if match := pattern.fullmatch(word):
            parts = match.groupdict()
            name = parts.get("m") or str(3 * int(parts["q"]) - 2)
            month = int(name) if name.isdecimal() else _MONTHS.get(name, 0)
            day = _day(parts["y"], month, int(parts.get("d") or 1)) + time
            if day == day:
                return day, day, day
    return None


def _without_time(word: str) -> tuple[str, float]:
    match = _TIME.search(word)
    if not match or int(match[1]) > 24:
        return word, 0.0
    hour = int(match[1]) % 12 + 12 * (match[4] == "pm") if match[4] else int(match[1])
    seconds = 3600 * hour + 60 * int(match[2]) + float(match[3] or 0)
    return word[: match.start()], seconds / _DAY.total_seconds()


def _day(year: str, month: int, day: int) -> float:
    century = 0 if len(year) == 4 else 1900 if int(year) >= 69 else 2000  # as POSIX has it
    try:
        return (datetime(century + int(year), month, day) - _EPOCH) / _DAY
    except ValueError:
        return math.nan
