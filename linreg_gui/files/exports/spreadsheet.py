"""Writing cells so that a spreadsheet shows text as text and numbers as numbers."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from linreg_gui.core.base.messages import Text
from linreg_gui.core.explain.tables import Cell

_NUMBER = re.compile(r"-\d+([.,]\d+)?")


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) and len(text.strip()) > 1
    return "'" + text if risky and not _NUMBER.fullmatch(text) else text


def as_number(value: float | None, decimal: str = ".") -> str:
    return "" if value is None or math.isnan(value) else repr(value).replace(".", decimal)


def safe_row(cells: Iterable[Cell], decimal: str = ".") -> list[str]:
    return [
        as_text(str(cell)) if isinstance(cell, Text) else as_number(cell, decimal) for cell in cells
    ]


def table_text(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def write_text(stream: BinaryIO, text: str) -> None:
    """Excel reads UTF-8 only after a byte-order mark; plain ASCII is left without."""
    stream.write((b"" if text.isascii() else codecs.BOM_UTF8) + text.encode())
