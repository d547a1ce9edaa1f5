"""What the user can tell the reader. Tables, models and projects remember it."""

from dataclasses import dataclass, replace
from typing import Any

from linreg_gui.core.base.errors import Answer


@dataclass(frozen=True)
class ReadOptions:
    """Overrides. None leaves the decision to the reader."""

    separator: str | None = None  # one character; " " means runs of spaces
    decimal: str | None = None  # "." or ","
    encoding: str | None = None
    header_row: int | None = None  # counted from 1, as in an editor; 0 means no header
    date_order: str | None = None  # "dmy", "mdy" or, for two-digit years in front, "ymd"
    sheet: str | None = None
    missing: tuple[str, ...] = ()  # markers for a gap, besides the usual ones
    categories: tuple[str, ...] = ()  # columns to read as categories even if they hold numbers
    range: str | None = None  # the cells to read, such as "A10:D40"
    header_rows: int | None = None  # how many rows from `header_row` on make up the names
    numbers: tuple[str, ...] = ()  # columns to read as numbers, whatever else they hold
    dates: tuple[str, ...] = ()  # likewise
    minutes: tuple[str, ...] = ()  # columns in which 5:30 is minutes and seconds
    real: tuple[str, ...] = ()  # values that are no gap and no label of a total, such as NA or -999
    keep_totals: bool = False  # fit totals and means like other rows
    # A model's levels by column: other spellings of them are read as these.
    levels: tuple[tuple[str, tuple[str, ...]], ...] = ()
    signed: tuple[str, ...] = ()  # a model's columns that held negative numbers, so −9 is no code
    skip_rows: tuple[int, ...] = ()  # rows that are not data, counted from 1

    def answered(self, answer: Answer) -> "ReadOptions":
        """With that answer set, or added where the option is a list."""
        value: Any = answer.value
        if answer.option in ("header_row", "skip_rows"):
            value = int(value)
        if isinstance(earlier := getattr(self, answer.option), tuple):
            value = (*earlier, value)
        return replace(self, **{answer.option: value})
