"""A Hessian H = AᵀA, kept as A and in standardised units: H itself loses half the digits."""

from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.exact.geometry import Geometry
from linreg_gui.core.exact.lasso import lasso


class Hessian:
    """Its methods take and give weights in the units of training."""

    def __init__(
        self, geometry: Geometry, rows: Floats, l2: float, root: Floats | None = None
    ) -> None:
        """`rows` is A for the loss alone, standardised; `root`, if known, that of its inverse."""
        self._known_root = None if l2 else root
        self._geometry = geometry
        self._l2 = l2
        self._per_trained = geometry.exact.scaling.scale / geometry.scaling.scale
        if l2:  # ridge is one more row for each weight, which pulls it to zero
            ridge = np.sqrt(2 * l2) * np.eye(rows.shape[1])[:-1] / self._per_trained[:, None]
            rows = np.vstack([rows, ridge])
        self._rows = rows
        lengths = np.hypot.reduce(rows, axis=0)
        self._used, self._lengths = lengths > 0, np.where(lengths > 0, lengths, 1.0)
        self._last_shrunk: Floats | None = None

    @cached_property
    def rows(self) -> Floats:
        """A in the units of training."""
        return self._rows @ self._geometry.to_standardized(np.eye(len(self._lengths))).T

    @cached_property
    def root(self) -> Floats:
        """rootᵀ root is H⁻¹."""
        geometry = self._geometry
        root = self._known_root
        if root is None:
            # Without ridge, only the directions that least squares can tell apart are in play.
            basis = np.diag(self._used / self._lengths) if self._l2 else geometry.exact.root
            _, singular, right = np.linalg.svd(self._rows @ basis.T, full_matrices=False)
            solid = singular > 100 * EPSILON * singular[0]
            root = right[solid] / singular[solid, None] @ basis
        root = geometry.from_standardized(root)
        return root if self._l2 else root - geometry.flat_part(root)

    def solve(self, g: Floats) -> Floats:
        return self.root.dot(g).dot(self.root)

    def shrink(self, weights: Floats, amount: float) -> Floats:
        if not np.isfinite(weights @ weights):
            return weights  # diverged
        target = self._rows @ self._geometry.to_standardized(weights)
        # The last answer has nearly the right signs. It saves solves, and decides nothing.
        shrunk = self._last_shrunk = self._nearest(target, amount, self._last_shrunk)
        return self._geometry.from_standardized(shrunk)

    def minimiser(self, target: Floats, l1: float) -> Floats:
        """Of ½ ‖Aw − target‖² + l1 · Σ|w|. Ridge's rows aim at zero."""
        target = np.append(target, np.zeros(len(self._rows) - len(target)))
        return self._geometry.from_standardized(self._nearest(target, l1, None))

    def _nearest(self, target: Floats, l1: float, guess: Floats | None) -> Floats:
        # b is free of penalty, so it takes whatever it can explain; the slopes fit the rest.
        ones = self._rows[:, -1] / self._lengths[-1]
        lengths = self._lengths[:-1]
        X = self._rows[:, :-1] / lengths
        others = X - np.outer(ones, ones @ X)
        rest = target - ones * (ones @ target)
        if l1:
            thresholds = l1 / (lengths * self._per_trained)
            slopes = lasso(
                others, rest, thresholds, None if guess is None else guess[:-1] * lengths
            )
        else:
            slopes = np.linalg.lstsq(others, rest, rcond=100 * EPSILON)[0]
        return np.append(slopes, ones @ (target - X @ slopes)) / self._lengths
