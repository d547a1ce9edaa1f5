"""n rows boiled down to a few that give every set of weights the same loss and gradient.

Σe² depends on [X y] only through its means and the triangular factor R of its centred columns.
So one pass over the rows pays for every later epoch.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats, Ints

BLOCK_CELLS = 2**15  # a block that stays in the processor's cache
GRAM_FROM_ROWS = 10_000
GRAM_CONDITION = 1e5  # the Gram matrix loses this factor of precision, so 11 digits are left


@dataclass(frozen=True, eq=False)
class Summary:
    n: int
    means: Floats  # of the terms, then the target
    factor: Floats  # R; RᵀR is the centred columns' matrix of sums of products

    @cached_property
    def spreads(self) -> Floats:
        """Standard deviations, dividing by n."""
        return np.hypot.reduce(self.factor, axis=0) / np.sqrt(self.n)

    @cached_property
    def sizes(self) -> Floats:
        """Root mean squares."""
        return np.hypot(self.means, self.spreads)


def summarize(X: Floats, y: Floats, rows: Ints | None = None) -> Summary:
    """Summarise the given rows, or all. NaN or infinity in a column shows in the result."""
    n = len(y) if rows is None else len(rows)
    every = slice(None, None, max(1, n // 512))
    sample = every if rows is None else rows[every]
    with np.errstate(all="ignore"):
        # Shifting near the mean first keeps the digits of columns such as timestamps.
        shift = np.append(X[sample].mean(axis=0, dtype=float), y[sample].mean())
        found = _by_gram(_blocks(X, y, rows, shift), n) if n >= GRAM_FROM_ROWS else None
        offsets, factor = found or _by_householder(_blocks(X, y, rows, shift))
        rough = Summary(n, shift + offsets, factor)
        constant = rough.spreads <= EPSILON * np.abs(rough.means)
    return Summary(n, rough.means, np.where(constant, 0.0, factor))


def row_blocks(total: int, width: int, rows: Ints | None) -> Iterator[slice | Ints]:
    """Selections that cover `rows` (or all `total`) without ever copying much at once."""
    size = max(BLOCK_CELLS // width, 4 * width)
    for start in range(0, total if rows is None else len(rows), size):
        yield slice(start, start + size) if rows is None else rows[start : start + size]


def _blocks(X: Floats, y: Floats, rows: Ints | None, shift: Floats) -> Iterator[Floats]:
    """[1 X y] less the shift, a block at a time, in one reused buffer."""
    width = X.shape[1] + 2
    buffer = shifts = np.empty((0, width))
    for selection in row_blocks(len(y), width, rows):
        targets = y[selection]
        if len(buffer) != len(targets):
            buffer = np.ones((len(targets), width))
            # Subtracting a full array is one long loop; broadcasting is many short ones.
            shifts = np.tile(np.append(0.0, shift), (len(targets), 1))
        buffer[:, 1:-1] = X[selection]
        buffer[:, -1] = targets
        buffer -= shifts
        yield buffer


def _by_gram(blocks: Iterator[Floats], n: int) -> tuple[Floats, Floats] | None:
    """Several times faster than Householder, but only sound on well-conditioned columns."""
    gram = np.asarray(sum(block.T @ block for block in blocks))
    offsets = gram[0, 1:] / n
    centred = gram[1:, 1:] - n * np.outer(offsets, offsets)
    lengths = np.sqrt(np.diag(gram)[1:])  # before centring, so that its rounding counts too
    scaled = centred / np.outer(lengths, lengths)
    if not np.isfinite(scaled).all():
        return None
    eigenvalues = np.linalg.eigvalsh(scaled)
    if eigenvalues[0] * GRAM_CONDITION < max(eigenvalues[-1], 1.0):
        return None
    return offsets, np.linalg.cholesky(scaled).T * lengths


def _by_householder(blocks: Iterator[Floats]) -> tuple[Floats, Floats]:
    factor: Floats = np.asarray(np.linalg.qr(next(blocks), mode="r"))
    for block in blocks:
        factor = np.asarray(np.linalg.qr(np.vstack([factor, block]), mode="r"))
    square = np.zeros((factor.shape[1], factor.shape[1]))
    square[: len(factor)] = factor
    # Taking out the column of ones is centring: row 0 holds the means, the rest is R.
    return square[0, 1:] / square[0, 0], square[1:, 1:]
