"""Names for the array types, and ways to pick rows."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.progress import checkpoint

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

RowIndex = slice | Ints  # picks some rows

ALL = slice(None)
BLOCK_CELLS = 2**15  # a block that stays in the processor's cache
EPSILON = float(np.finfo(float).eps)


def row_blocks(total: int, width: int) -> Iterator[slice]:
    """Slices that cover `total` rows, so that little has to be copied at once."""
    size = max(BLOCK_CELLS // width, 4 * width)
    for start in range(0, total, size):
        checkpoint()
        yield slice(start, start + size)


def sample_rows(total: int, most: int) -> Ints:
    """All the rows, or always the same random few."""
    if total <= most:
        return np.arange(total)
    return np.sort(np.random.default_rng(0).choice(total, most, replace=False))
