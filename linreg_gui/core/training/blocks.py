"""Many mini-batch updates at once, for plain descent on a squared loss.

Row i's error depends on the updates before it: eᵢ = xᵢ·w − yᵢ − Σⱼ (xᵢ·xⱼ) uⱼ, over the rows j of
earlier batches, where uⱼ is eⱼ times its step size. For a block of rows that is one triangular
system in u, and the block's whole change is w ← w − Xᵀu. The tests hold it to the five steps.
"""

from functools import cache

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.problem.problem import Problem

BLOCK_ROWS = 48
STRETCH_CELLS = 2**16
FEWEST = 12  # updates; fewer are quicker one by one


def goes_in_blocks(problem: Problem) -> bool:
    plain = problem.method == "gd" and not problem.penalty
    return bool(problem.objective.quadratic) and plain and problem.batches >= FEWEST


class Stretch:
    """Whole batches of these training rows, each at its own rate."""

    def __init__(self, problem: Problem, rows: Ints, rates: Floats, weights: Floats) -> None:
        from scipy.linalg.blas import dgemv, dtrsv  # slow to load

        size, (X, y, _) = problem.batch_size, problem.objective.rows
        self._size, self._loss, self._in_a_block = size, problem.loss, max(1, BLOCK_ROWS // size)
        height = size * self._in_a_block
        padded = np.append(rows, np.zeros(-len(rows) % height, int))
        X, u = X.take(padded, 0), y.take(padded)
        X[len(rows) :] = u[len(rows) :] = 0.0  # rows that change nothing
        self._steps = np.resize(np.repeat(rates * problem.loss.steepest / size, size), len(u))
        self._X, self._u = X.reshape(-1, height, problem.size), u.reshape(-1, height)
        steps, self._starts = self._steps.reshape(-1, height), []
        blocks = zip(self._X.transpose(0, 2, 1), self._u, steps[:, 0].tolist(), strict=True)
        if self._in_a_block == 1:
            for columns, part, step in blocks:
                self._starts.append(weights)
                dgemv(step, columns, weights, -step, part, 0, 1, 0, 1, 1, 1)  # u = step (Xw − y)
                weights = dgemv(-1.0, columns, part, 1.0, weights)
        else:
            systems = self._X @ np.ascontiguousarray(self._X.transpose(0, 2, 1))
            if size > 1:
                systems *= _other_batches(size, height)
            systems.reshape(len(systems), -1)[:, :: height + 1] = 1 / steps
            for (columns, part, _), system in zip(blocks, systems.transpose(0, 2, 1), strict=True):
                self._starts.append(weights)
                dgemv(1.0, columns, weights, -1.0, part, 0, 1, 0, 1, 1, 1)  # Xw − y
                dtrsv(system, part, 1, 0, 1, 0, 0, 1)
                weights = dgemv(-1.0, columns, part, 1.0, weights)
        self.weights: Floats = weights

    def before(self, updates: Ints) -> tuple[Floats, Floats]:
        """For some of its updates: the batch's loss, and the weights that it began with."""
        block, place = np.divmod(updates, self._in_a_block)
        earlier = np.arange(self._u.shape[1]) < self._size * place[:, None]
        moved = np.where(earlier, self._u[block], 0)[:, None] @ self._X[block]
        rows = self._size * updates[:, None] + np.arange(self._size)
        losses = self._loss.value(self._u.ravel()[rows] / self._steps[rows]).mean(axis=1)
        return losses, np.array(self._starts[: block[-1] + 1])[block] - moved[:, 0]


@cache
def _other_batches(size: int, height: int) -> Floats:
    batches = np.arange(height) // size
    return (batches[:, None] != batches).astype(float)
