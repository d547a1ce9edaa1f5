"""Dates as days since 1970, and clock times and durations as seconds."""

import re
from typing import NamedTuple

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Floats
from linreg_gui.files.reading import patterns
from linreg_gui.files.reading.values.levels import distinct

ORDERS = ("dmy", "mdy", "ymd")

_SERIALS, _SERIAL_OF_EPOCH = (30_000, 60_000), 25_569  # from 1982 to 2064
_IN_MINUTES = re.compile(r"(?i)(?<![a-z])(?:mins?|minutes?|mm?:ss|pace|lap|split)(?![a-z])")


class Dates(NamedTuple):
    by_order: dict[str, Floats]  # the words, read in each order; NaN where that is impossible
    orders: tuple[str, ...]  # the orders that fit best and give different days
    order: str | None  # that the column proves; dates such as 2024-01-31 prove none


def read_dates(words: pl.Series) -> Dates | None:
    """None unless they are dates. The words all have the form of one."""
    time: Floats | float = 0.0
    if words.str.contains(":", literal=True).any():
        tail = words.str.extract(patterns.TIME_OF_DAY, 0).fill_null("").str.to_lowercase()
        tails, codes = distinct(tail)
        zone = _number(tails.str.replace_all(":", ""), "([-+][0-9]+)$")  # as hhmm or hh
        ahead = np.where(abs(zone) < 15, zone, np.trunc(zone / 100) + np.fmod(zone, 100) / 60)
        time = (_seconds(tails) / 86_400 - ahead / 24)[codes]
        words = words.str.replace(patterns.TIME_OF_DAY, "")
    found, codes = distinct(words)
    found = found.str.strip_chars().str.to_lowercase()
    days = _read(found)
    fitting = ~np.isnan(days) @ np.bincount(codes, minlength=len(found))
    seasons = (re.fullmatch(r"(\d{4})[-/](\d\d)", word) for word in found)  # 2010-11, 2011-12
    are_seasons = all(m and (int(m[1]) + 1) % 100 == int(m[2]) for m in seasons)
    if not fitting.any() or (are_seasons and len(found) > 2):
        return None
    best = np.flatnonzero(fitting == fitting.max()).tolist()
    spans = [np.nanmax(days[index]) - np.nanmin(days[index]) for index in best]
    if len(best) > 1 and ORDERS[best[-1]] == "ymd" and spans[-1] >= min(spans[:-1]):
        best.pop()  # 31/01/24 may be in 2031, but not if that scatters the column over decades
    if best[:2] == [0, 1] and found.str.contains(r"^[0-9]{1,2}\.").any():
        del best[1]  # where dots are the custom, the day comes before the month
    if all(np.array_equal(days[best[0]], days[index], equal_nan=True) for index in best):
        best = best[:1]
    by_order = {order: days[index][codes] + time for index, order in enumerate(ORDERS)}
    proves = len(best) == 1 and not np.array_equal(days[0], days[1], equal_nan=True)
    return Dates(by_order, tuple(ORDERS[i] for i in best), ORDERS[best[0]] if proves else None)


def from_numbers(name: str, values: Floats, wanted: bool) -> Floats | None:
    """The days, if a column of dates holds a spreadsheet's day numbers, or 20240131."""
    if not (wanted or patterns.DATE_NAME.fullmatch(name)) or np.isnan(values).all():
        return None
    low, high = np.nanmin(values), np.nanmax(values)
    if 1800_00_00 < low <= high < 2200_00_00:
        days = _days(values // 10_000, values // 100 % 100, values % 100)
        return days if np.array_equal(np.isnan(days), np.isnan(values)) else None
    return values - _SERIAL_OF_EPOCH if _SERIALS[0] <= low <= high <= _SERIALS[1] else None


def _read(words: pl.Series) -> Floats:
    """By order, then word."""
    days = np.full((len(ORDERS), len(words)), np.nan)
    rows = np.arange(len(words))
    for form in patterns.DATE_FORMS:
        pattern = f"^{patterns.WEEKDAY}{form}$"
        if not len(rows) or not (matched := words.str.contains(pattern).to_numpy()).any():
            continue
        parts = words.filter(matched).str.extract_groups(pattern).struct.unnest()
        names = {name: str(number) for name, number in patterns.MONTHS.items()}
        found = {p.name: p.replace(names).cast(pl.Float64).to_numpy() for p in parts}
        year = found["y"]
        month = found["m"] if "m" in found else 3 * found["q"] - 2
        day = np.nan_to_num(found.get("d", np.ones_like(year)), nan=1)
        days[:, rows[matched]] = _days(year, month, day)
        if form == patterns.ANY_ORDER:
            days[1, rows[matched]] = _days(year, day, month)
            is_short = (year < 100) & (parts["d"].str.len_bytes() == 2).to_numpy()
            days[2, rows[matched]] = np.where(is_short, _days(day, month, year), np.nan)
        words = words.filter(~matched)
        rows = rows[~matched]
    return days


def _days(year: Floats, month: Floats, day: Floats) -> Floats:
    year = year + np.where(year >= 100, 0, np.where(year >= 69, 1900, 2000))  # as POSIX has it
    months = np.nan_to_num(12 * (year - 1970) + month - 1).astype(int).astype("datetime64[M]")
    first, following = (
        (months + np.timedelta64(i, "M")).astype("datetime64[D]").astype(float) for i in (0, 1)
    )
    possible = (month >= 1) & (month <= 12) & (day >= 1) & (first + day <= following)
    return np.where(possible, first + day - 1, np.nan)


def read_durations(words: pl.Series, name: str, in_minutes: bool) -> tuple[Floats, bool]:
    """The seconds, and whether 5:30 was read as minutes and seconds."""
    words = words.str.strip_chars().str.to_lowercase()
    colons = words.str.count_matches(":").to_numpy()
    values = _seconds(words)
    short = values[colons == 1]
    full = values[colons == 2]
    # 5:30 is hours and minutes, but not in a race whose times pass from 59:30 to 1:02:10.
    overflows = len(full) and len(short) and full.max() < short.min()
    in_minutes = bool(in_minutes or overflows or _IN_MINUTES.search(name))
    if in_minutes := in_minutes or words.str.contains("^-?[0-9]+:[0-9]+(?:[.,]| ?min)").any():
        values = np.where(colons == 1, _seconds("0:" + words.str.strip_prefix("-")), values)
    for size, unit in patterns.SPANS.items() if not colons.all() else ():
        unit = f"{unit}|$" if size == 60 else unit  # as in 1h30
        part = _number(words, rf"([0-9]+(?:\.[0-9]+)?) ?(?:{unit})(?:[^a-z]|$)")
        values += (colons == 0) * size * part
    return np.where(words.str.starts_with("-").to_numpy(), -values, values), in_minutes


def _seconds(words: pl.Series) -> Floats:
    """Of the first h:mm or h:mm:ss in each word, which is in lower case; 0 if there is none."""
    clock = words.str.extract("[0-9]+(?::[0-9]+)+(?:[.,][0-9]+)?", 0).str.replace(",", ".")
    parts = clock.str.split_exact(":", 2).struct.unnest().cast(pl.Float64).fill_null(0)
    hours, minutes, seconds = parts.to_numpy().T
    morning, later = (words.str.contains(rf"{half}\.?m").to_numpy() for half in "ap")
    hours = np.where(morning | later, hours % 12 + 12 * later, hours)
    days = _number(words, r"^-?([0-9]+)(?: ?d|\.).*:")
    return 86_400 * days + 3600 * hours + 60 * minutes + seconds


def _number(words: pl.Series, pattern: str) -> Floats:
    return words.str.extract(pattern).cast(pl.Float64, strict=False).fill_null(0).to_numpy()
