"""From a grid of cells to the table."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column, Table
from linreg_gui.files.reading.columns import interpret, unique_names
from linreg_gui.files.reading.grid import Grid
from linreg_gui.files.reading.options import Reading
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.rows import data_rows
from linreg_gui.files.reading.totals import find_totals

_MOST_LEVELS_TO_COMPARE = 200


def assemble(name: str, grid: Grid, given: ReadOptions, progress: Progress) -> Reading:
    layout = grid.layout
    is_data, is_remark = data_rows(grid)
    if not is_data.any():
        raise InputError(say("There is a header, but no rows of data below it."))
    row_numbers = np.flatnonzero(is_data)
    row_numbers += layout.start + 1

    kept = [
        index
        for index, cells in enumerate(grid.columns)
        if _at(layout.names, index) or (cells.filled & is_data).any()
    ]
    # Positions count from the table's own first column, wherever that is on the sheet.
    names = unique_names([_at(layout.names, index) for index in range(kept[0], kept[-1] + 1)])
    all_cells = []
    for index in kept:
        progress(0)
        all_cells.append(
            grid.columns[index] if is_data.all() else grid.columns[index].take(is_data)
        )
    columns, used = interpret(
        [names[index - kept[0]] for index in kept], all_cells, row_numbers, grid.options, progress
    )
    totals, doubtful = find_totals(columns)
    for position, (index, column) in enumerate(zip(kept, columns, strict=True)):
        bad_cells = dict(column.bad_cells)
        for row in totals:
            bad_cells.pop(row, None)
        unit = column.unit or _at(layout.units, index).strip("()[]-– ")
        columns[position] = replace(column, unit=unit, bad_cells=bad_cells)

    notes = [*grid.notes, *layout.notes]
    if is_remark.any():
        remarks = np.flatnonzero(is_remark) + layout.start + 1
        notes.append(
            say(
                "Rows skipped as remarks, repeated headers or another table: {rows}",
                rows=_rows(remarks),
            )
        )
    if totals:
        notes.append(
            say("Not fitted, as totals or statistics: row {rows}", rows=_rows(row_numbers[totals]))
        )
    if doubtful:
        notes.append(
            say(
                "Rows that may be totals but are fitted as data: {rows}",
                rows=_rows(row_numbers[doubtful]),
            )
        )
    notes += filter(None, map(_lookalike_note, columns))
    read_with = replace(given, decimal=used.decimal, date_order=used.date_order, keep_text=False)
    table = Table(name, tuple(columns), row_numbers, tuple(totals), tuple(notes), read_with)
    header_row = 0 if layout.header is None else layout.header + 1
    progress(1)
    return Reading(table, replace(used, header_row=header_row), grid.sheets)


def _lookalike_note(column: Column) -> Message | None:
    """Levels such as "male" and "Male." are not merged, since "a" and "A" may well differ."""
    seen: dict[str, str] = {}
    for level in column.levels if len(column.levels) <= _MOST_LEVELS_TO_COMPARE else ():
        key = " ".join(unicodedata.normalize("NFKC", level).casefold().rstrip(".").split())
        if seen.setdefault(key, level) != level:
            return say(
                "“{one}” and “{other}” in “{column}” count as different categories.",
                one=seen[key],
                other=level,
                column=column.name,
            )
    return None


def _at(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _rows(numbers: Ints) -> str:
    return listing([str(number) for number in numbers[:20]])
