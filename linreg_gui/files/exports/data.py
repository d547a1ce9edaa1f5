"""The table with its edits, such that reading it again gives the same fit."""

from typing import BinaryIO

import numpy as np

from linreg_gui.core.data.table import Column
from linreg_gui.files.exports.spreadsheet import as_text, write_text
from linreg_gui.files.exports.subject import Subject


def write_data(stream: BinaryIO, subject: Subject) -> None:
    import polars as pl  # not needed at start-up

    def cells(column: Column) -> pl.Series:
        values = pl.Series(as_text(column.name), column.values, nan_to_null=True)
        if column.kind == "category":
            levels = pl.Series(values.name, [as_text(level) for level in column.levels], pl.String)
            return levels.gather(values.cast(pl.Int64))
        if column.kind == "date":
            form = "%F %T%.f" if np.nansum(column.values % 1) else "%F"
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
    write_text(
        stream, pl.DataFrame([cells(column) for column in table.columns])[fitted].write_csv()
    )
