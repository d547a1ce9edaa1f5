"""The matrix X, built from the table's own columns for just the rows that are asked for.

So any number of fits on one table share its arrays.
"""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints, Rows, row_blocks
from linreg_gui.core.data.features import Feature, expand_all, term_slices
from linreg_gui.core.data.table import Table


class Design:
    """Like an array, for `X[rows]` and `X @ weights`."""

    def __init__(self, table: Table, features: Sequence[Feature], table_rows: Ints | None) -> None:
        self._features, self._table_rows = features, table_rows
        self._columns = [table.column(feature.name) for feature in features]
        self._length = len(table) if table_rows is None else len(table_rows)

    def __getitem__(self, rows: Rows) -> Floats:
        count = len(range(self._length)[rows]) if isinstance(rows, slice) else len(rows)
        return expand_all(self._features, self._values(rows), count)

    def __matmul__(self, weights: Floats) -> Floats:
        product, places = np.zeros(self._length), term_slices(self._features)
        for rows in row_blocks(self._length, 1):
            parts = zip(self._features, self._values(rows), places, strict=True)
            for feature, values, place in parts:
                product[rows] += feature.effect(values, weights[place])
        return product

    def _values(self, rows: Rows) -> list[Floats]:
        rows = rows if self._table_rows is None else self._table_rows[rows]
        return [f.read(c, rows) for f, c in zip(self._features, self._columns, strict=True)]
