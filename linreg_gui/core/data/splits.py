"""Which rows are fitted, and which are held out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from linreg_gui.core.base.arrays import Bools, Ints
from linreg_gui.core.base.errors import InputError, TooFewRowsError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.table import Column, Edits, Table

GOLDEN_RATIO = (1 + 5**0.5) / 2
Sides = tuple[Ints | None, Ints | None]  # training and test rows; None and None if all train


def usable_rows(table: Table, columns: Sequence[Column]) -> Bools:
    usable = np.ones(len(table), bool)
    for column in columns:
        if column.has_gaps:
            usable &= ~np.isnan(column.values)
    usable[table.set_aside] = False
    return usable


def shuffled(n: int, seed: int) -> Ints:
    # RandomState, unlike default_rng, promises the same numbers in every NumPy version.
    return np.random.RandomState(seed).permutation(n)


def sides(tested: Bools) -> Sides:
    Split().of(int((~tested).sum()))  # refuses too few
    return (np.flatnonzero(~tested), np.flatnonzero(tested)) if tested.any() else (None, None)


@dataclass(frozen=True)
class Split:
    test_fraction: float = 0.0
    seed: int = 0

    def of(self, n: int) -> Sides:
        held_out = max(1, round(n * self.test_fraction)) if self.test_fraction else 0
        if n == 0:
            raise TooFewRowsError(say("There are no rows to train on."))
        if (rows := n - held_out) < 2:
            raise TooFewRowsError(
                say("Fitting needs at least two rows. Rows left to train on: {rows}.", rows=rows)
            )
        if not held_out:
            return None, None
        tested = np.zeros(n, bool)
        tested[shuffled(n, self.seed)[:held_out]] = True
        return np.flatnonzero(~tested), np.flatnonzero(tested)

    def among(self, table: Table, columns: Sequence[Column], rows: Ints) -> Sides:
        """As `of`, for these rows of a table. Editing one row moves no other to the other side."""
        if table.test_file:
            if self.test_fraction:
                raise InputError(say("The test rows come from a file, so no others are held out."))
            return sides(table.row_numbers[rows] < 0)
        if not (self.test_fraction and table.edits):
            return self.of(len(rows))
        first = _usable_as_read(table, columns)
        numbers = table.row_numbers[rows]
        # Multiples of the golden ratio spread the added rows evenly over both sides.
        tested = (numbers + self.seed) * GOLDEN_RATIO % 1 < self.test_fraction
        tested &= ~np.isin(numbers, first)
        with suppress(InputError):  # nearly all the rows were added
            tested |= np.isin(numbers, first[self.of(len(first))[1]])
        return sides(tested)


def _usable_as_read(table: Table, columns: Sequence[Column]) -> Ints:
    edits = table.edits
    needed = {column.name for column in columns}
    now = table.row_numbers[usable_rows(replace(table, edits=Edits()), columns)]
    whole = {number for number, gaps in edits.first_gaps if needed.isdisjoint(gaps)}
    others = {number for number, _ in edits.first_gaps} - whole
    back = np.array(list((edits.deleted | whole) - edits.added - others), int)
    kept = now[~np.isin(now, [*edits.added, *others, *back])]
    return np.sort(np.append(kept, back), kind="stable")
