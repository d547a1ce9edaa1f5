"""The objectives of the robust losses, which have to visit every row."""

from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.exact.absolute import absolute_optimum
from linreg_gui.core.exact.hessian import Hessian
from linreg_gui.core.exact.quadratic import Quadratic
from linreg_gui.core.exact.smooth import hessian_over_rows, smooth_optimum
from linreg_gui.core.problem.objective import Objective, Typical, scaled_rows

ERRORS_AT_ONCE = 2**18
WILD = 10  # times the size that three quarters of the errors stay within
ROUNDING = 1e-13  # as a share of y
LEAST_TYPICAL_ERROR = 1e-6  # of y's spread


class SmoothObjective(Objective):
    """Such as Huber's."""

    @property
    def batch(self) -> Batch:
        return self.rows

    def mean_loss(self, weights: Floats, test: bool = False) -> Floats:
        if test and self.dataset.test_rows is None:
            return np.full(weights.shape[:-1], np.nan)
        rows = scaled_rows(self.dataset, self.geometry, test)
        fits = weights.reshape(-1, rows.X.shape[1])
        together = 1 + ERRORS_AT_ONCE // rows.n
        parts = np.split(fits, range(together, len(fits), together))
        losses = [rows.mean(self.loss.value(part @ rows.X.T - rows.y)) for part in parts]
        return np.concatenate(losses).reshape(weights.shape[:-1])

    def hessian(self, weights: Floats, exactness: float = 0.0) -> Hessian:
        l2 = self.penalty.l2
        return hessian_over_rows(self.rows, self.geometry, self.loss, l2, weights, exactness)

    @cached_property
    def optimum(self) -> Floats:
        return smooth_optimum(self.rows, self.geometry, self.loss, self.penalty, self.bound.optimum)

    @cached_property
    def typical(self) -> Typical:
        """Without the excess of wild rows, which such a loss is chosen to ignore."""
        rows = self.rows
        fitted = rows.X @ self.optimum
        error = fitted - rows.y
        bound = WILD * rows.quantile(np.abs(error), 0.75, "lower")
        others = rows.y[np.abs(error) <= bound]
        if np.ptp(others) > ROUNDING * np.abs(others).max():  # or the wild rows are all there is
            error = np.clip(error, -bound, bound)
        loss = rows.mean(self.loss.value(error)) + self.penalty.value(self.optimum)
        tame_y = fitted - error
        return Typical(float(loss), rows.spread(tame_y), float(np.sqrt(rows.mean(tame_y**2))))


class KinkedObjective(SmoothObjective):
    """The absolute error, which has no curvature to steer by."""

    @cached_property
    def bound(self) -> Quadratic:
        """No parabola bounds a kink. Over many rows, the loss near its optimum is like this one."""
        typical = self.typical
        error = max(typical.loss, LEAST_TYPICAL_ERROR * (typical.spread or typical.rms))
        return self.parabola(1 / (error or 1.0))

    @cached_property
    def optimum(self) -> Floats:
        return absolute_optimum(self.rows, self.geometry, self.penalty)
