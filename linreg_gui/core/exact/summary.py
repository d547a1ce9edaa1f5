"""n rows boiled down to a few that give every set of weights the same loss and gradient.

Σe² depends on [X y] only through its means and the triangular factor R of its centred columns.
So one pass over the rows pays for every later epoch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.data.design import Matrix
from linreg_gui.core.data.rows import Batch, Rows
from linreg_gui.core.data.scaling import Scaling

SAMPLED_ROWS = 512
GRAM_FROM_ROWS = 10_000
GRAM_CONDITION = 1e5  # the Gram matrix loses this factor of precision, so 11 digits are left


@dataclass(frozen=True, eq=False)
class Summary:
    n: int
    means: Floats  # of the terms, then the target
    factor: Floats  # R; RᵀR is the centred columns' matrix of sums of products
    shifts: Floats | float = 0.0  # taken off each term before it got here
    mean_weight: float = 1.0  # of its rows, which merging needs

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
        return Rows(X, np.append(self.factor[:, -1], root * self.means[-1]), self.n)


def summarize(rows: Rows[Matrix]) -> Summary:
    """NaN or infinity in a column shows in the result."""
    sample = rows.part(slice(None, None, max(1, rows.n // SAMPLED_ROWS)))
    with np.errstate(all="ignore"):
        # Shifting near the mean first keeps the digits of columns such as timestamps.
        shift = np.append(sample.X.mean(axis=0, dtype=float), sample.y.mean())
        found = None
        if rows.n >= GRAM_FROM_ROWS:
            guess = _close_fit(sample.X - shift[:-1], sample.y - shift[-1])
            found = _by_gram(_blocks(rows, shift), rows.n, guess)
        offsets, factor = found or _by_householder(_blocks(rows, shift))
        return _tidied(Summary(rows.n, shift + offsets, factor, mean_weight=rows.mean_weight))


def merged(parts: Sequence[Summary]) -> Summary:
    """The summary of all their rows together."""
    if len(parts) == 1:
        return parts[0]
    n = sum(part.n for part in parts)
    totals = np.array([part.n * part.mean_weight for part in parts])
    mean_weight = float(totals.sum()) / n
    offsets = np.array([part.means - parts[0].means for part in parts])
    offset = totals @ offsets / totals.sum()
    within = [part.factor * np.sqrt(part.mean_weight / mean_weight) for part in parts]
    between = np.sqrt(totals / mean_weight)[:, None] * (offsets - offset)
    factor = np.asarray(np.linalg.qr(np.vstack([*within, between]), mode="r"))
    return _tidied(Summary(n, parts[0].means + offset, factor, mean_weight=mean_weight))


def _tidied(rough: Summary) -> Summary:
    """A column that varies by no more than rounding is constant."""
    with np.errstate(all="ignore"):
        constant = rough.spreads <= EPSILON * np.abs(rough.means)
    return replace(rough, factor=np.where(constant, 0.0, rough.factor))


def _blocks(rows: Rows[Matrix], shift: Floats) -> Iterator[Floats]:
    """[1 X y] less the shift, a block at a time, in one reused buffer."""
    width = len(shift) + 1
    buffer = shifts = np.empty((0, width))
    for _, block in rows.blocks(width):
        if len(buffer) != block.n:
            buffer = np.ones((block.n, width))
            # Subtracting a full array is one long loop; broadcasting is many short ones.
            shifts = np.tile(np.append(0.0, shift), (block.n, 1))
        buffer[:, 1:-1] = block.X
        buffer[:, -1] = block.y
        buffer -= shifts
        yield block.root_weighted(buffer.T).T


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
