"""What the user can tell the reader, and what the reader hands back."""

import re
import sys
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Table

if TYPE_CHECKING:
    from linreg_gui.files.reading.sources.sheet import Sheet

# What spreadsheets write. Given every encoding to choose from, chardet misreads short tables.
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949")
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_CORNER = r"\$?([A-Z]{0,3})\$?([1-9][0-9]{0,9})?"


class Area(NamedTuple):
    """A rectangle of cells, counted from 0; `bottom` and `right` lie just outside."""

    top: int
    bottom: int
    left: int
    right: int

    @classmethod
    def named(cls, name: str) -> "Area":
        """A10:D40, or with an open end: A10:D, A:D or 10:40."""
        if match := re.fullmatch(f"{_CORNER}:{_CORNER}", name.strip().upper()):
            rows = int(match[2] or 1) - 1, int(match[4] or sys.maxsize)
            columns = column_index(match[1] or "A"), column_index(match[3] or "ZZZ") + 1
            if rows[0] < rows[1] and columns[0] < columns[1] and any(match.groups()):
                return cls(*rows, *columns)
        raise InputError(say("A range is written like A10:D40, not “{value}”.", value=name))

    def __str__(self) -> str:
        return f"{letters(self.left)}{self.top + 1}:{letters(self.right - 1)}{self.bottom}"

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row < self.bottom and self.left <= column < self.right


@dataclass(frozen=True)
class Outline:
    """A file's cells and the tables among them, for the user to point at."""

    sheet: "Sheet"
    blocks: tuple[Area, ...] = ()
    chosen: Area | None = None
    header: tuple[int, ...] = ()  # the rows that gave the names


@dataclass(frozen=True)
class Reading:
    table: Table
    used: ReadOptions  # the options with the reader's decisions filled in
    sheets: tuple[str, ...]  # of a workbook
    outline: Outline
    # Where each of the table's stands among the cells; None if it shares those of the one before.
    columns: tuple[int | None, ...]


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def column_index(name: str) -> int:
    return sum((ord(letter) - 64) * 26**i for i, letter in enumerate(reversed(name))) - 1


def checked(options: ReadOptions) -> ReadOptions:
    """Refuse values that make no sense, and resolve the names of separators."""
    value = options.separator
    separator = value and _SEPARATOR_NAMES.get(value.lower(), value)
    if separator is not None and not re.fullmatch(r"[\t -!#-/:-@\[-`{-~]", separator):
        text = say("The separator must be one punctuation mark, “tab” or “space”, not “{value}”.")
        raise InputError(say(text.key, value=value))
    if (value := options.decimal) not in (None, ".", ","):
        raise InputError(say("The decimal mark must be “.” or “,”, not “{value}”.", value=value))
    if (value := options.date_order) not in (None, "dmy", "mdy", "ymd"):
        raise InputError(say("The date order must be dmy, mdy or ymd, not “{value}”.", value=value))
    if options.header_row is not None and options.header_row < 0:
        raise InputError(say("The header row is counted from 1; 0 means that there is none."))
    if options.header_rows is not None and not (options.header_row and options.header_rows > 0):
        raise InputError(say("Give the header's rows from first to last, such as 3-4."))
    if min(options.skip_rows, default=1) < 1:
        raise InputError(say("The rows to skip are counted from 1."))
    return replace(options, separator=separator)
