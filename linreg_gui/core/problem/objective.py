"""What is minimised: the mean loss over the training rows, plus the penalty.

Callers cannot tell whether it works on the rows or on their summary. Weights are in the units of
training, and may have leading axes.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.descent.losses import Loss
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import Geometry
from linreg_gui.core.exact.hessian import Hessian
from linreg_gui.core.exact.quadratic import Quadratic

ROUGH_ROWS = 20_000  # enough for a picture


class Typical(NamedTuple):
    """The sizes that nearness to the optimum is measured against."""

    loss: float  # at the optimum
    spread: float  # of y
    rms: float  # of y


class Objective:
    quadratic: Quadratic | None = None  # the only door to closed forms

    def __init__(self, dataset: Dataset, geometry: Geometry, loss: Loss, penalty: Penalty) -> None:
        self.dataset = dataset
        self.geometry = geometry
        self.loss = loss
        self.penalty = penalty

    @cached_property
    def bound(self) -> Quadratic:
        """The objective never curves more than this, so a rate that is safe for it is safe."""
        return self.parabola(self.loss.steepest)

    def parabola(self, steepness: float) -> Quadratic:
        return Quadratic(self.geometry, steepness, self.penalty)

    @property
    def batch(self) -> Batch:
        """What a full-batch update steps on."""
        raise NotImplementedError

    @property
    def rows(self) -> Batch:
        """The training rows themselves, as training sees them."""
        return scaled_rows(self.dataset, self.geometry, False)

    def mean_loss(self, weights: Floats, test: bool = False) -> Floats:
        """Without the penalty. NaN for test rows that are not there."""
        raise NotImplementedError

    def hessian(self, weights: Floats, exactness: float = 0.0) -> Hessian:
        """The curvature at `weights`: of a parabola above each row's loss (0), or its own (1)."""
        raise NotImplementedError

    @cached_property
    def optimum(self) -> Floats:
        raise NotImplementedError

    def value(self, weights: Floats) -> Floats:
        with np.errstate(all="ignore"):  # a diverging run may overflow
            loss = self.mean_loss(weights)
            return loss + self.penalty.value(weights) if self.penalty else loss

    def smooth_gradient(self, weights: Floats, roughly: bool = False) -> Floats:
        """The gradient of all but the lasso. `roughly` may look at only some of the rows."""
        rows = self.batch
        if roughly and len(rows.y) > 2 * ROUGH_ROWS:
            rows = rows.part(slice(None, None, len(rows.y) // ROUGH_ROWS))
        with np.errstate(all="ignore"):
            gradient = rows.mean_times_row(self.loss.derivative(rows.X @ weights - rows.y))
            return gradient + self.penalty.ridge_gradient(weights)

    def gradient(self, weights: Floats, roughly: bool = False) -> Floats:
        of_lasso = self.penalty.l1 * np.append(np.sign(weights[:-1]), 0)
        return self.smooth_gradient(weights, roughly) + of_lasso

    @cached_property
    def floor(self) -> float:
        """The lowest value that it can have."""
        return float(self.value(self.optimum))

    @cached_property
    def typical(self) -> Typical:
        train = self.geometry.train
        return Typical(self.floor, float(train.spreads[-1]), float(train.rms[-1]))

    @cached_property
    def at_zero(self) -> float:
        return float(self.value(np.zeros(len(self.dataset.terms) + 1)))

    @cached_property
    def hessian_at_optimum(self) -> Hessian:
        return self.hessian(self.optimum, 1.0)


class SquaredObjective(Objective):
    """Squared loss, for which an epoch never touches the rows."""

    def __init__(self, dataset: Dataset, geometry: Geometry, loss: Loss, penalty: Penalty) -> None:
        super().__init__(dataset, geometry, loss, penalty)
        self.quadratic = self.bound

    @property
    def batch(self) -> Batch:
        return self.geometry.stand_in

    def mean_loss(self, weights: Floats, test: bool = False) -> Floats:
        return self.geometry.mse(weights, test) / self.loss.divisor

    def hessian(self, weights: Floats, exactness: float = 0.0) -> Hessian:
        return self.bound.hessian

    @cached_property
    def optimum(self) -> Floats:
        return self.bound.optimum


@lru_cache(maxsize=2)  # runs that are only kept must not each hold a copy of X
def scaled_rows(dataset: Dataset, geometry: Geometry, test: bool) -> Batch:
    """The test rows or the training rows, as training sees them."""
    index = dataset.test_rows if test else dataset.train_rows
    return dataset.rows.pick(index).scaled(geometry.scaling)
