"""A second file's rows, appended to a table as its test rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.analysis.matching import comparable, match_columns, require_columns
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Text, joined
from linreg_gui.core.data.editing import delete_rows
from linreg_gui.core.data.table import Column, Table


def with_test_file(table: Table, test: Table, needed: Sequence[str]) -> Table:
    """A column that is not `needed` has gaps wherever the file lacks it or cannot match it."""
    table = without_test_file(table)
    columns = []
    remarks = list[Text](test.notes)
    found = match_columns([column.name for column in table.columns], test)
    require_columns(needed, found, test)
    for column in table.columns:
        other = Column(column.name, np.full(len(test), np.nan), column.kind)
        known = np.fmin.reduce(column.values), np.fmax.reduce(column.values)
        try:
            if column.name in found:
                other, note = comparable(found[column.name], column.kind, column.unit, known)
                remarks += [note] if note and column.name in needed else []
        except InputError:
            if column.name in needed:
                raise
        columns.append(_appended(column, other))
    return replace(
        table,
        columns=tuple(columns),
        row_numbers=np.append(table.row_numbers, -test.row_numbers),
        totals=(*table.totals, *(len(table) + row for row in test.totals)),
        notes=(*table.notes, *(joined([test.name, remark], ": ") for remark in remarks)),
        test_file=str(test.name),
    )


def without_test_file(table: Table) -> Table:
    if not table.test_file:
        return table
    bare = delete_rows(table, table.row_numbers[table.row_numbers < 0].tolist())
    edits = replace(
        bare.edits,
        deleted=frozenset(number for number in bare.edits.deleted if number >= 0),
        first_gaps=frozenset(entry for entry in bare.edits.first_gaps if entry[0] >= 0),
    )
    notes = tuple(note for note in table.notes if not str(note).startswith(f"{table.test_file}: "))
    return replace(bare, edits=edits, notes=notes, test_file="")


def _appended(column: Column, other: Column) -> Column:
    levels = tuple(sorted({*column.levels, *other.levels}))
    places = {level: float(index) for index, level in enumerate(levels)}
    values = [
        np.array([*map(places.get, part.levels), np.nan])[
            np.nan_to_num(part.values, nan=-1).astype(int)
        ]
        if part.levels
        else part.values
        for part in (column, other)
    ]
    moved = {len(column.values) + row: text for row, text in other.bad_cells.items()}
    bad_cells = {**column.bad_cells, **moved}
    return replace(column, values=np.concatenate(values), levels=levels, bad_cells=bad_cells)
