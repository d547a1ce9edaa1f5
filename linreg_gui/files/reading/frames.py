"""Reading a data frame: its columns get their types by the same rules as a file's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from linreg_gui.core.base.progress import unobserved
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column, Table
from linreg_gui.files.reading.patterns import DATE_NAME
from linreg_gui.files.reading.values.codes import without_codes
from linreg_gui.files.reading.values.totals import find_totals

if TYPE_CHECKING:
    from linreg_gui.files.reading.sources.typed import Cells

_DECIMAL_COMMA = r"^\D*[\d. ]+,(?:\d\d?|\d{4,})\D*$"


def needs_reading(columns: Sequence[Column], options: ReadOptions) -> bool:
    """Whether columns of numbers hold dates, codes for gaps, or totals. This loads no polars."""
    for column in columns:
        if DATE_NAME.fullmatch(column.name) and column.name not in options.numbers:
            return True
        values, codes = without_codes(column.values, column.name, options)
        is_same = values is column.values or np.array_equal(values, column.values, equal_nan=True)
        if any(codes) or not is_same:
            return True
    return not options.keep_totals and bool(find_totals(columns, {}))


def read_frame(
    name: str, names: Sequence[str], columns: Sequence["Cells"], options: ReadOptions
) -> Table:
    """The columns keep their names, and any uncertainties come after all of them."""
    from linreg_gui.files.reading.blocks.block import find_blocks
    from linreg_gui.files.reading.blocks.kinds import kinds_of
    from linreg_gui.files.reading.sources.sheet import HEAD_ROWS
    from linreg_gui.files.reading.sources.typed import sheet_of
    from linreg_gui.files.reading.stages import remembered
    from linreg_gui.files.reading.values.table import read_table

    # As in the frame's CSV file, 1.234 is a fraction, and fractions elsewhere settle a 1,234.
    sheet = sheet_of(columns, replace(options, separator=","), names)
    texts = (column.words.head(HEAD_ROWS) for column in columns if column.words is not None)
    has_decimal_commas = any(words.str.contains(_DECIMAL_COMMA).any() for words in texts)
    if (sheet.numbers[:, :HEAD_ROWS] % 1 > 0).any() and not has_decimal_commas:
        sheet = replace(sheet, mark=".")
    kinds = kinds_of(sheet)
    table, places = read_table(name, sheet, kinds, find_blocks(sheet, kinds)[1], unobserved)
    placed = list(zip(table.columns, places, strict=True))
    own = [replace(column, name=names[place]) for column, place in placed if place is not None]
    added = [column for column, place in placed if place is None]
    return replace(table, columns=(*own, *added), read_with=remembered(options, table.read_with))
