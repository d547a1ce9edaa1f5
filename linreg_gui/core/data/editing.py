"""Edits to a table. Each gives a new table, which shares the columns that it leaves alone."""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from math import isfinite, isnan

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.splits import usable_rows
from linreg_gui.core.data.table import Column, Edits, Table

Value = float | str  # text is a category's level or an ISO date; NaN is a gap
LARGEST = 1e100


def set_cells(table: Table, number: int, values: Mapping[str, Value]) -> Table:
    """In the row of this number."""
    row = int(_existing(table, [number])[0])
    edits = table.edits
    new = {table.column(name): value for name, value in values.items()}
    columns = tuple(_with_cell(c, row, new[c]) if c in new else c for c in table.columns)
    cells = {(number, c.name) for c in columns if c not in table.columns}
    if not cells:
        return table
    changed = edits.changed if number in edits.added else edits.changed | cells
    pairs = zip(table.columns, columns, strict=True)
    if any(np.isnan(old.values[row]) != np.isnan(new.values[row]) for old, new in pairs):
        edits = _remembering_gaps(table, [row])
    return replace(table, columns=columns, edits=replace(edits, changed=changed))


def add_rows(table: Table, values: Mapping[str, Sequence[float] | Floats]) -> Table:
    """The columns that are not named get gaps."""
    count = max(map(len, values.values()), default=1)
    edits = table.edits
    numbers = max([table.row_numbers.max(initial=0), *edits.deleted]) + 1 + np.arange(count)
    gaps = np.full(count, np.nan)
    return replace(
        table,
        columns=tuple(
            replace(c, values=np.append(c.values, values.get(c.name, gaps))) for c in table.columns
        ),
        row_numbers=np.append(table.row_numbers, numbers),
        edits=replace(edits, added=edits.added.union(numbers.tolist())),
    )


def delete_rows(table: Table, numbers: Collection[int]) -> Table:
    gone = frozenset(numbers)
    kept = np.ones(len(table), bool)
    kept[_existing(table, gone)] = False
    whole = usable_rows(replace(table, edits=Edits()), table.columns)
    edits = _remembering_gaps(table, np.flatnonzero(~kept & ~whole).tolist())
    moved = np.cumsum(kept) - 1
    columns = []
    for column in table.columns:
        bad_cells = {int(moved[row]): text for row, text in column.bad_cells.items() if kept[row]}
        columns.append(replace(column, values=column.values[kept], bad_cells=bad_cells))
    return replace(
        table,
        columns=tuple(columns),
        row_numbers=table.row_numbers[kept],
        totals=tuple(int(moved[row]) for row in table.totals if kept[row]),
        edits=replace(
            edits,
            changed=frozenset(cell for cell in edits.changed if cell[0] not in gone),
            added=edits.added - gone,
            deleted=edits.deleted | (gone - edits.added),
            excluded=edits.excluded - gone,
        ),
    )


def exclude_rows(table: Table, numbers: Collection[int]) -> Table:
    _existing(table, numbers)
    excluded = table.edits.excluded.union(numbers)
    return replace(table, edits=replace(table.edits, excluded=excluded))


def include_rows(table: Table, numbers: Collection[int]) -> Table:
    """Also rows that were taken for totals."""
    rows = set(_existing(table, numbers).tolist())
    excluded = table.edits.excluded
    totals = tuple(row for row in table.totals if row not in rows)
    edits = _remembering_gaps(table, rows.intersection(table.totals))
    edits = replace(edits, excluded=excluded.difference(numbers))
    return replace(table, totals=totals, edits=edits)


def _remembering_gaps(table: Table, rows: Collection[int]) -> Edits:
    """The test rows are dealt among those that were complete as read. A total lacks everything."""
    edits = table.edits
    known = {number for number, _ in edits.first_gaps} | edits.added
    found = [
        (
            number,
            tuple(c.name for c in table.columns if row in table.totals or isnan(c.values[row])),
        )
        for row in rows
        if (number := int(table.row_numbers[row])) not in known
    ]
    return replace(edits, first_gaps=edits.first_gaps.union(found))


def _existing(table: Table, numbers: Collection[int]) -> Ints:
    rows = table.rows(numbers)
    if unknown := set(numbers).difference(table.row_numbers[rows].tolist()):
        raise InputError(say("There is no row {row}.", row=min(unknown)))
    return rows


def _with_cell(column: Column, row: int, value: Value) -> Column:
    """The same column, if the cell holds this value already."""
    levels = column.levels
    values = column.values
    if column.kind == "category" and isinstance(value, str):
        if value not in levels:
            place = bisect(levels, value)
            levels = (*levels[:place], value, *levels[place:])
            values = values + (values >= place)
        number = float(levels.index(value))
    else:
        number = _as_number(column, value)
    unchanged = np.array_equal(values[row], number, equal_nan=True)
    if unchanged and row not in column.bad_cells:
        return column
    values = values.copy()
    values[row] = number
    bad_cells = {index: text for index, text in column.bad_cells.items() if index != row}
    return replace(column, values=values, levels=levels, bad_cells=bad_cells)


def _as_number(column: Column, value: Value) -> float:
    if isinstance(value, str) and column.kind == "date":
        try:
            moment = datetime.fromisoformat(value).replace(tzinfo=None)
        except ValueError:
            raise InputError(say("“{text}” is not a date like 2024-01-31.", text=value)) from None
        return (moment - datetime(1970, 1, 1)).total_seconds() / 86400
    if isinstance(value, str) or abs(value) > LARGEST or (column.levels and isfinite(value)):
        raise InputError(say("“{name}” cannot hold {value}.", name=column.name, value=value))
    return float(value)
