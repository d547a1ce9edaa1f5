"""The matrix X, built from the table's own columns for just the rows that are asked for.

So any number of fits on one table share its arrays.
"""

import numpy as np

from linreg_gui.core.base.arrays import ALL, Floats, Ints, RowIndex, row_blocks
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.table import Table

BUILT_CELLS = 250_000  # an X this small is built once, which makes mini-batches quicker


class Design:
    """Like an array, for `X[rows]` and `X @ weights`."""

    def __init__(self, table: Table, formula: Formula, table_rows: Ints | None) -> None:
        self._table = table
        self._formula = formula
        self._table_rows = table_rows
        self._length = len(table) if table_rows is None else len(table_rows)

    def __getitem__(self, rows: RowIndex) -> Floats:
        count = len(range(self._length)[rows]) if isinstance(rows, slice) else len(rows)
        return self._formula.expand(self._values(rows), count)

    def __matmul__(self, weights: Floats) -> Floats:
        product = np.empty(self._length)
        for rows in row_blocks(self._length, 1):
            product[rows] = self._formula.predict(self._values(rows), weights, len(product[rows]))
        return product

    def built_if_small(self) -> "Floats | Design":
        return self[ALL] if self._length * self._formula.width <= BUILT_CELLS else self

    def _values(self, rows: RowIndex) -> list[Floats]:
        rows = rows if self._table_rows is None else self._table_rows[rows]
        return self._formula.read(self._table, rows)


class Picked:
    """Some rows of a large X, without a copy of them."""

    def __init__(self, X: "Matrix", index: Ints) -> None:
        self._X = X
        self._index = index

    def __getitem__(self, rows: RowIndex) -> Floats:
        return self._X[self._index[rows]]

    def __matmul__(self, weights: Floats) -> Floats:
        return (self._X @ weights)[self._index]


Matrix = Floats | Design | Picked


def picked(X: Matrix, index: Ints) -> Matrix:
    is_small = isinstance(X, np.ndarray) and len(index) * X.shape[1] <= BUILT_CELLS
    return X[index] if is_small else Picked(X, index)
