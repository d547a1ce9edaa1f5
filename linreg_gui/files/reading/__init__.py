"""Reading a table from a file or from pasted text."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np

from linreg_gui.core.errors import InputError
from linreg_gui.core.table import Column, Table
from linreg_gui.core.text import tr
from linreg_gui.files.reading.options import Reading, ReadOptions

__all__ = ["ENCODINGS", "SUFFIXES", "ReadOptions", "Reading", "read_file", "read_text"]

ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949")
SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx", ".xls", ".ods")
_AUTOMATIC = ReadOptions()


def read_file(
    path: Path, options: ReadOptions = _AUTOMATIC, progress: Callable[[float], None] | None = None
) -> Reading:
    try:
        return read_text(path.read_text(options.encoding or "utf-8-sig"), path.name, options)
    except (OSError, ValueError) as error:
        raise InputError(tr("Cannot read {name}: {why}", name=path.name, why=error)) from error


def read_text(
    text: str,
    name: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    import pandas as pd

    headerless = text[:1].isdigit()
    frame = pd.read_csv(
        io.StringIO(text),
        sep=options.separator or max(",;\t", key=text.partition("\n")[0].count),
        header=None if headerless else 0,
        na_values=["?", "***", *options.missing],
    )
    columns = []
    for position, (label, cells) in enumerate(frame.items(), 1):
        title = f"col{position}" if headerless or "Unnamed" in str(label) else str(label).strip()
        written = cells.astype(str).fillna("").tolist() if options.keep_text else None
        if cells.dtype.kind in "if":
            columns.append(Column(title, cells.to_numpy(float), text=written))
        else:
            codes, levels = pd.factorize(cells.astype(str).str.strip(), sort=True)
            values = np.where(codes < 0, np.nan, codes)
            columns.append(Column(title, values, "category", tuple(levels), text=written))
    return Reading(Table.of(name, columns), options)
