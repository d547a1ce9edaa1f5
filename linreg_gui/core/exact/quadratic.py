"""The closed forms of a squared loss, with its penalty."""

from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import Geometry, principal_axes
from linreg_gui.core.exact.hessian import Hessian


class Quadratic:
    """The mean of (steepness / 2) · e², plus the penalty."""

    def __init__(self, geometry: Geometry, steepness: float, penalty: Penalty) -> None:
        self._geometry = geometry
        self.steepness = steepness
        self._penalty = penalty
        self._row_factor = np.sqrt(steepness / geometry.train.n)

    @cached_property
    def hessian(self) -> Hessian:
        rows = self._row_factor * self._geometry.standardized.X
        return Hessian(self._geometry, rows, self._penalty.l2)

    @cached_property
    def optimum(self) -> Floats:
        """Among several, the one that descent from zero arrives at."""
        geometry = self._geometry
        if self._penalty:
            target = self._row_factor * geometry.standardized.y
            return self.hessian.minimiser(target, self._penalty.l1)
        weights = geometry.from_standardized(geometry.exact.weights)
        return weights - geometry.flat_part(weights)

    @cached_property
    def axes(self) -> tuple[Floats, Floats]:
        """The Hessian's non-zero eigenvalues, largest first, and their directions as rows."""
        if self._penalty.l2:
            scaling = self._geometry.scaling
            return principal_axes(self.hessian.rows, len(scaling.scale) + scaling.intercept)
        values, directions = self._geometry.axes
        return self.steepness * values, directions
