"""Writing cells so that a spreadsheet shows text as text and numbers as numbers."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, BinaryIO

from linreg_gui.core.base.messages import Text
from linreg_gui.core.explain.tables import Cell

if TYPE_CHECKING:
    import polars as pl

BOM = codecs.BOM_UTF8
_FORMULA = r"^\s*[=+@-]\s*\S"
_NUMBER = r"^-\d+([.,]\d+)?$"


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return "'" + text if re.match(_FORMULA, text) and not re.match(_NUMBER, text) else text


def as_texts(cells: "pl.Series") -> "pl.Series":
    risky = cells.str.contains(_FORMULA) & ~cells.str.contains(_NUMBER)
    return ("'" + cells).alias(cells.name).zip_with(risky, cells) if risky.any() else cells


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
    stream.write((b"" if text.isascii() else BOM) + text.encode())
