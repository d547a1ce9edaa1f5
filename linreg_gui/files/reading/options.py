"""What the user can tell the reader, and what the reader hands back."""

from dataclasses import dataclass

from linreg_gui.core.table import Table


@dataclass(frozen=True)
class ReadOptions:
    """Overrides. None leaves the decision to the reader."""

    separator: str | None = None  # one character; " " means runs of spaces
    decimal: str | None = None  # "." or ","
    encoding: str | None = None
    header_row: int | None = None  # counted from 1, as in an editor; 0 means no header
    date_order: str | None = None  # "dmy" or "mdy"
    sheet: str | None = None
    missing: tuple[str, ...] = ()  # markers for a gap, besides the usual ones
    categories: tuple[str, ...] = ()  # columns to read as categories even if they hold numbers
    keep_text: bool = False  # fill Column.text


@dataclass(frozen=True)
class Reading:
    table: Table
    used: ReadOptions  # the options with the reader's decisions filled in
    sheets: tuple[str, ...] = ()  # of a workbook
