"""The loss over two weights while the others are held, exactly, from the quadratic form."""

from itertools import product

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.training.problem import Problem

RAYS = 120


class Slice:
    """Points are pairs of weights, in the units that the problem trains in."""

    def __init__(self, problem: Problem, pair: tuple[int, int], held: Floats) -> None:
        self.pair, self.held = list(pair), held
        self._origin = held[self.pair]
        X, _, n = problem.geometry.batch
        penalised = np.array(pair) < problem.size - 1
        self._l1 = problem.settings.l1 * penalised
        columns = X[:, self.pair]
        with np.errstate(all="ignore"):
            self.hessian = 2 * problem.factor / n * columns.T @ columns
            self.hessian += np.diag(2 * problem.settings.l2 * penalised)
            self._slope = problem.gradient(held)[self.pair] - self._l1 * np.sign(self._origin)
            self._base = float(problem.loss(held))

    def weights(self, point: Floats) -> Floats:
        weights = self.held.copy()
        weights[self.pair] = point
        return weights

    def loss(self, points: Floats) -> Floats:
        return self._base + self._rise(points)

    def lowest(self) -> Floats:
        """Each sign of each weight makes the lasso a quadratic; the best of those is exact."""
        lengths = np.sqrt(np.diag(self.hessian))
        lengths[lengths == 0] = 1.0
        scaled = self.hessian / np.outer(lengths, lengths)
        candidates = [self._origin]
        for signs in product(*[(-1, 0, 1) if l1 else (1,) for l1 in self._l1]):
            free = np.array(signs) != 0
            step = np.where(free, 0.0, -self._origin)
            pull = -(self._slope + self._l1 * signs + self.hessian @ step) / lengths
            step[free] = np.linalg.pinv(scaled[free][:, free], 1e-13) @ pull[free] / lengths[free]
            candidates.append(self._origin + step)
        return candidates[int(np.argmin(self._rise(np.array(candidates))))]

    def contours(self, rises: Floats, extent: Floats) -> Floats:
        """One closed ring of points for each rise above the lowest point.

        `extent` is the half-size of the picture. An endless valley is cut far outside it.
        """
        centre = self.lowest()
        values, vectors = np.linalg.eigh(self.hessian * np.outer(extent, extent))
        values = np.maximum(values, 1e-4 * values[-1] or 1.0)
        angles = np.linspace(0, 2 * np.pi, RAYS + 1)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        rays = (circle * np.sqrt(values[-1] / values)) @ vectors.T * extent
        if self._l1.any():
            low, high = np.zeros((len(rises), len(rays))), np.full((len(rises), len(rays)), 20.0)
            for _ in range(24):  # the loss only rises along a ray from the lowest point
                reach = (low + high) / 2
                rise = self._rise(centre + reach[..., None] * rays) - self._rise(centre)
                inside = rise < rises[:, None]
                low, high = np.where(inside, reach, low), np.where(inside, high, reach)
        else:
            bends = np.maximum(np.vecdot(rays @ self.hessian, rays), 1e-300)
            reach = np.minimum(np.sqrt(2 * rises[:, None]) / np.sqrt(bends), 20.0)
        return centre + reach[..., None] * rays

    def _rise(self, points: Floats) -> Floats:
        with np.errstate(all="ignore"):
            step = points - self._origin
            smooth = step @ self._slope + np.vecdot(step @ self.hessian, step) / 2
            return smooth + (np.abs(points) - np.abs(self._origin)) @ self._l1
