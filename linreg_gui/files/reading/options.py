"""What the user can tell the reader, and what the reader hands back."""

from dataclasses import dataclass, replace

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Table

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


@dataclass(frozen=True)
class Reading:
    table: Table
    used: ReadOptions  # the options with the reader's decisions filled in
    sheets: tuple[str, ...] = ()  # of a workbook


def checked(options: ReadOptions) -> ReadOptions:
    """Refuse values that make no sense, and resolve the names of separators."""
    separator = options.separator
    if separator is not None:
        separator = _SEPARATOR_NAMES.get(separator.lower(), separator)
        if not is_separator(separator):
            raise InputError(
                say(
                    "The separator must be one punctuation mark, “tab” or “space”, not “{value}”.",
                    value=separator,
                )
            )
    if options.decimal not in (None, ".", ","):
        raise InputError(
            say("The decimal mark must be “.” or “,”, not “{value}”.", value=options.decimal)
        )
    if options.date_order not in (None, "dmy", "mdy", "ymd"):
        raise InputError(
            say("The date order must be dmy, mdy or ymd, not “{value}”.", value=options.date_order)
        )
    if options.header_row is not None and options.header_row < 0:
        raise InputError(say("The header row is counted from 1; 0 means that there is none."))
    return replace(options, separator=separator)


def is_separator(text: str) -> bool:
    return len(text) == 1 and text.isascii() and not text.isalnum() and text not in '"\r\n\0'
