"""The table with its edits, such that reading it again gives the same fit."""

import io
from typing import BinaryIO

import numpy as np

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.data.table import Column
from linreg_gui.files.exports.spreadsheet import BOM, as_text
from linreg_gui.files.exports.subject import Subject

CELLS_AT_ONCE = 2**18


def write_data(stream: BinaryIO, subject: Subject) -> None:
    import polars as pl  # not needed at start-up

    def cells(column: Column, rows: Ints) -> pl.Series:
        values = pl.Series(as_text(column.name), column.values[rows], nan_to_null=True)
        if column.kind == "category":
            return levels[column].gather(values.cast(pl.Int64))
        if column.kind == "date":
            form = "%F %T%.f" if column in timed else "%F"
            return (
                (values * 86_400_000)
                .round()
                .cast(pl.Int64)
                .cast(pl.Datetime("ms"))
                .dt.strftime(form)
            )
        return values

    table = subject.project.data.table
    fitted = np.delete(np.arange(len(table)), table.set_aside)
    fitted = fitted[table.row_numbers[fitted] >= 0]  # a test file's rows are not for training
    levels = {
        c: pl.Series(as_text(c.name), [as_text(level) for level in c.levels], pl.String)
        for c in table.columns
    }
    timed = {c for c in table.columns if c.kind == "date" and np.nansum(c.values % 1)}
    if not all(text.isascii() for c in table.columns for text in (c.name, *c.levels)):
        stream.write(BOM)
    size = CELLS_AT_ONCE // len(table.columns) + 1
    for start in range(0, len(fitted) or 1, size):
        subject.progress(start / (len(fitted) or 1))
        written = io.BytesIO()
        rows = fitted[start : start + size]
        pl.DataFrame([cells(c, rows) for c in table.columns]).write_csv(
            written, include_header=not start
        )
        stream.write(written.getbuffer())
