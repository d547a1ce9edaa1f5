"""Names for the array types, and ways to pick rows."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.progress import checkpoint

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

Rows = slice | Ints

ALL = slice(None)
BLOCK_CELLS = 2**15  # a block that stays in the processor's cache
EPSILON = float(np.finfo(float).eps)


def row_blocks(total: int, width: int, rows: Ints | None = None) -> Iterator[Rows]:
    """Selections that cover `rows` (or all `total`) without ever copying much at once."""
    size = max(BLOCK_CELLS // width, 4 * width)
    for start in range(0, total if rows is None else len(rows), size):
        checkpoint()
        yield slice(start, start + size) if rows is None else rows[start : start + size]


def sample_rows(total: int, most: int) -> Ints:
    """All the rows, or always the same random few."""
    if total <= most:
        return np.arange(total)
    return np.sort(np.random.default_rng(0).choice(total, most, replace=False))
