"""n rows boiled down to a few that give every set of weights the same loss and gradient.

Σe² depends on [X y] only through its means and the triangular factor R of its centred columns.
So one pass over the rows pays for every later epoch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats, Ints, row_blocks
from linreg_gui.core.data.design import Design
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.descent.loop import Batch

GRAM_FROM_ROWS = 10_000
GRAM_CONDITION = 1e5  # the Gram matrix loses this factor of precision, so 11 digits are left


@dataclass(frozen=True, eq=False)
class Summary:
    n: int
    means: Floats  # of the terms, then the target
    factor: Floats  # R; RᵀR is the centred columns' matrix of sums of products
    shifts: Floats | float = 0.0  # taken off each term before it got here

    @cached_property
    def spreads(self) -> Floats:
        """Standard deviations, dividing by n."""
        return np.hypot.reduce(self.factor, axis=0) / np.sqrt(self.n)

    @cached_property
    def rms(self) -> Floats:
        """Root mean squares."""
        return np.hypot(self.means, self.spreads)

    def scaling(self, standardize: bool, intercept: bool) -> Scaling:
        zeros = np.zeros(len(self.means) - 1)
        if not standardize:
            return Scaling(zeros, zeros + 1, intercept)
        # Centring would add an intercept, so a model without one is only scaled.
        centre = self.means[:-1] if intercept else zeros
        scale = (self.spreads if intercept else self.rms)[:-1]
        return Scaling(centre, np.where(scale > 0, scale, 1.0), intercept)

    def stand_in(self, scaling: Scaling) -> Batch:
        """d + 2 rows with the same Σe² as all n: those of R, and one for the means.

        They hold for no other loss.
        """
        spread = np.zeros_like(self.factor)
        spread[:, :-1] = self.factor[:, :-1] / scaling.scale
        root = np.sqrt(self.n)
        X = np.vstack([spread, root * scaling.apply(self.means[None, :-1])])
        return Batch(X, np.append(self.factor[:, -1], root * self.means[-1]), self.n)


def summarize(X: Floats | Design, y: Floats, rows: Ints | None = None) -> Summary:
    """Summarise the given rows, or all. NaN or infinity in a column shows in the result."""
    n = len(y) if rows is None else len(rows)
    every = slice(None, None, max(1, n // 512))
    sample = every if rows is None else rows[every]
    with np.errstate(all="ignore"):
        # Shifting near the mean first keeps the digits of columns such as timestamps.
        shift = np.append(X[sample].mean(axis=0, dtype=float), y[sample].mean())
        found = None
        if n >= GRAM_FROM_ROWS:
            guess = _close_fit(X[sample] - shift[:-1], y[sample] - shift[-1])
            found = _by_gram(_blocks(X, y, rows, shift), n, guess)
        offsets, factor = found or _by_householder(_blocks(X, y, rows, shift))
        return _tidied(Summary(n, shift + offsets, factor))


def merged(parts: Sequence[Summary]) -> Summary:
    """Of all their rows together."""
    if len(parts) == 1:
        return parts[0]
    counts, first = np.array([part.n for part in parts]), parts[0].means
    offsets = np.array([part.means - first for part in parts])
    offset = counts @ offsets / counts.sum()
    between = np.sqrt(counts)[:, None] * (offsets - offset)
    factor = np.linalg.qr(np.vstack([*(part.factor for part in parts), between]), mode="r")
    return _tidied(Summary(int(counts.sum()), first + offset, np.asarray(factor)))


def _tidied(rough: Summary) -> Summary:
    """A column that varies by no more than rounding is constant."""
    with np.errstate(all="ignore"):
        constant = rough.spreads <= EPSILON * np.abs(rough.means)
    return Summary(rough.n, rough.means, np.where(constant, 0.0, rough.factor))


def _blocks(X: Floats | Design, y: Floats, rows: Ints | None, shift: Floats) -> Iterator[Floats]:
    """[1 X y] less the shift, a block at a time, in one reused buffer."""
    width = len(shift) + 1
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


def _close_fit(X: Floats, y: Floats) -> Floats | None:
    """Weights that leave next to nothing of these rows' y, if there are any."""
    sizes = np.hypot.reduce(X, axis=0)
    if 4 * X.shape[1] > len(y) or not (
        np.isfinite(sizes).all() and sizes.all() and np.isfinite(y @ y)
    ):
        return None
    weights = np.linalg.lstsq(X / sizes, y)[0] / sizes
    return weights if np.std(y - X @ weights) < 0.03 * y.std() else None


def _by_gram(
    blocks: Iterator[Floats], n: int, guess: Floats | None
) -> tuple[Floats, Floats] | None:
    """Several times faster than Householder, but only sound on well-conditioned columns.

    A y that X fits closely is not one of those, so what `guess` explains is taken out of it first.
    """

    def product(block: Floats) -> Floats:
        if guess is not None:
            block[:, -1] -= block[:, 1:-1] @ guess
        return block.T @ block

    gram = np.asarray(sum(map(product, blocks)))
    offsets = gram[0, 1:] / n
    centred = gram[1:, 1:] - n * np.outer(offsets, offsets)
    lengths = np.sqrt(np.diag(gram)[1:])  # before centring, so that its rounding counts too
    scaled = centred / np.outer(lengths, lengths)
    if guess is not None and not lengths[-1]:  # nothing at all is left
        scaled[-1] = scaled[:, -1] = np.eye(len(scaled))[-1]
    if not np.isfinite(scaled).all():
        return None
    eigenvalues = np.linalg.eigvalsh(scaled)
    if eigenvalues[0] * GRAM_CONDITION < max(eigenvalues[-1], 1.0):
        return None
    factor = np.linalg.cholesky(scaled).T * lengths
    if guess is not None:
        factor[:, -1] += factor[:, :-1] @ guess
        offsets[-1] += offsets[:-1] @ guess
    return offsets, factor


def _by_householder(blocks: Iterator[Floats]) -> tuple[Floats, Floats]:
    factor: Floats = np.asarray(np.linalg.qr(next(blocks), mode="r"))
    for block in blocks:
        factor = np.asarray(np.linalg.qr(np.vstack([factor, block]), mode="r"))
    square = np.zeros((factor.shape[1], factor.shape[1]))
    square[: len(factor)] = factor
    # Taking out the column of ones is centring: row 0 holds the means, the rest is R.
    return square[0, 1:] / square[0, 0], square[1:, 1:]
