"""What the user can tell the reader. Tables, models and projects remember it."""

from dataclasses import dataclass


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
    keep_text: bool = False  # fill Column.text
