"""What is minimised: the mean loss over the training rows, plus the penalty.

Callers cannot tell whether it works on the rows or on their summary. Weights are in the units of
training, and may have leading axes.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from linreg_gui.core.base.arrays import ALL, EPSILON, Floats, row_blocks
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.loop import Batch
from linreg_gui.core.descent.losses import Loss, Squared
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import Geometry
from linreg_gui.core.exact.hessian import Hessian
from linreg_gui.core.exact.interior_point import least_absolute
from linreg_gui.core.exact.quadratic import Quadratic

ERRORS_AT_ONCE, ROUGH_ROWS = 2**18, 20_000
WILD = 10  # times the size that three quarters of the errors stay within
SHORT_STEP = 1e-7  # of the predictions' size
MOST_IDLE_STEPS = 8  # short ones in a row that bring neither a lower loss nor a shorter step


class Typical(NamedTuple):
    """The sizes that nearness to the optimum is measured against."""

    loss: float  # at the optimum
    spread: float  # of y
    rms: float  # of y


class Objective:
    quadratic: Quadratic | None = None  # the only door to closed forms

    def __init__(self, dataset: Dataset, geometry: Geometry, loss: Loss, penalty: Penalty) -> None:
        self.dataset, self.geometry, self.loss, self.penalty = dataset, geometry, loss, penalty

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
        return _scaled_rows(self.dataset, self.geometry, False)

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
        """Of all but the lasso. For a picture, `roughly` may look at only some of the rows."""
        X, y, n = self.batch
        if roughly and len(y) > 2 * ROUGH_ROWS:
            X, y = X[:: len(y) // ROUGH_ROWS], y[:: len(y) // ROUGH_ROWS]
            n = len(y)
        with np.errstate(all="ignore"):
            gradient = self.loss.derivative(X @ weights - y) @ X / n
            return gradient + self.penalty.ridge_gradient(weights)

    def gradient(self, weights: Floats, roughly: bool = False) -> Floats:
        return self.smooth_gradient(weights, roughly) + self.penalty.l1 * np.append(
            np.sign(weights[:-1]), 0
        )

    @cached_property
    def floor(self) -> float:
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


class _OverSummary(Objective):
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


class _OverRows(Objective):
    @property
    def batch(self) -> Batch:
        return self.rows

    def mean_loss(self, weights: Floats, test: bool = False) -> Floats:
        if test and self.dataset.test_rows is None:
            return np.full(weights.shape[:-1], np.nan)
        X, y, n = _scaled_rows(self.dataset, self.geometry, test)
        fits, together = weights.reshape(-1, X.shape[1]), 1 + ERRORS_AT_ONCE // n
        parts = np.split(fits, range(together, len(fits), together))
        losses = [self.loss.value(part @ X.T - y).mean(axis=1) for part in parts]
        return np.concatenate(losses).reshape(weights.shape[:-1])

    def hessian(self, weights: Floats, exactness: float = 0.0) -> Hessian:
        (X, y, n), geometry = self.batch, self.geometry
        # On uncorrelated columns, a matrix of sums of products loses no digits.
        whiten = geometry.from_standardized(geometry.exact.root).T
        gram = np.zeros((whiten.shape[1], whiten.shape[1]))
        error = X @ weights - y
        curvature = (1 - exactness) * self.loss.bounding_curvature(error)
        curvature = np.nan_to_num(curvature + exactness * self.loss.second_derivative(error))
        for rows in row_blocks(n, X.shape[1]):
            white = X[rows] @ whiten
            gram += (white.T * curvature[rows]) @ white
        values, vectors = np.linalg.eigh(gram / n)
        root = np.sqrt(np.maximum(values, 0))[:, None] * vectors.T
        solid = values > 100 * EPSILON * values[-1]
        inverse_root = (root[solid] / values[solid, None]) @ geometry.exact.root
        return Hessian(geometry, root @ self._white_columns, self.penalty.l2, inverse_root)

    @cached_property
    def _white_columns(self) -> Floats:
        """The standardised columns, as combinations of the uncorrelated ones."""
        X = self.geometry.standardized.X
        return (X @ self.geometry.exact.root.T).T @ X

    @cached_property
    def optimum(self) -> Floats:
        """Newton steps from the squared loss's optimum, ever closer to the true curvature."""
        weights, caution = self.bound.optimum, 1.0
        lowest, shortest, idle = np.inf, np.inf, 0
        for _ in range(1000):
            hessian = self.hessian(weights, 1 - caution)
            goal = weights - hessian.solve(self.smooth_gradient(weights))
            if self.penalty.l1:
                goal = hessian.shrink(goal, self.penalty.l1)
            share = self._best_share(weights, goal - weights)
            before, weights = weights, goal if share == 1 else weights + share * (goal - weights)
            moved = self.geometry.prediction_change(weights - before)
            size = self.geometry.prediction_change(weights)
            if moved <= 8 * EPSILON * size and (caution <= 1e-6 or share == 0):
                break
            # In a narrow valley, rounding keeps the steps from getting as short as that.
            loss = float(self.value(weights)) if moved <= SHORT_STEP * size else np.inf
            idle = 0 if loss == np.inf or loss < lowest or moved < shortest else idle + 1
            lowest, shortest = min(lowest, loss), min(shortest, float(moved))
            if idle == MOST_IDLE_STEPS:
                break
            caution = max(caution / 10, 1e-9) if share > 0.1 else min(caution * 3, 1.0)
        return weights

    @cached_property
    def typical(self) -> Typical:
        """Without the excess of wild rows, which such a loss is chosen to ignore."""
        X, y, _ = self.batch
        fitted = X @ self.optimum
        bound = WILD * np.quantile(np.abs(fitted - y), 0.75, method="lower")
        error = np.clip(fitted - y, -bound, bound)
        others = y[np.abs(fitted - y) <= bound]
        if np.ptp(others) <= 1e-13 * np.abs(others).max():
            error = fitted - y  # the wild rows are all there is to fit
        loss = self.loss.value(error).mean() + self.penalty.value(self.optimum)
        tame = fitted - error
        return Typical(float(loss), float(tame.std()), float(np.sqrt(np.mean(tame**2))))

    def _best_share(self, weights: Floats, step: Floats) -> float:
        """How much of the step to take: all, or as far as the objective falls."""
        X, y, n = self.batch
        error, along = X @ weights - y, X @ step

        def slope(share: float) -> float:
            at = (weights + share * step)[:-1]
            pull = 2 * self.penalty.l2 * at + self.penalty.l1 * np.sign(at)
            return float(self.loss.derivative(error + share * along) @ along / n + pull @ step[:-1])

        if slope(1 - 1e-6) <= 0:
            return 1.0
        low, high = 0.0, 1.0
        while high - low > 1e-3 * high and high > 1e-12:
            middle = (low + high) / 2
            low, high = (middle, high) if slope(middle) < 0 else (low, middle)
        return low


class _Kinked(_OverRows):
    """The absolute error, which has no curvature to steer by."""

    @cached_property
    def bound(self) -> Quadratic:
        """No parabola bounds a kink. Over many rows, the loss near its optimum is like this one."""
        return self.parabola(
            1 / (max(self.typical.loss, 1e-6 * (self.typical.spread or self.typical.rms)) or 1.0)
        )

    @cached_property
    def optimum(self) -> Floats:
        (X, y, n), geometry, penalty = self.batch, self.geometry, self.penalty
        # Uncorrelated columns keep the digits. Only a penalty decides the flat directions.
        basis = geometry.from_standardized(geometry.exact.root[: geometry.exact.rank]) * n**0.5
        basis = np.vstack([basis, geometry.flat]) if penalty else basis
        basis = self._without_hopeless_terms(basis) if penalty.l1 else basis
        if not len(basis):
            return np.zeros(X.shape[1])
        slopes, A = basis[:, :-1], X @ basis.T
        start = np.linalg.lstsq(A.T @ A, y @ A, rcond=1e-9)[0]
        if penalty.l1:  # each |w| is one more absolute error
            A, y = (
                np.vstack([A, n * penalty.l1 * slopes.T]),
                np.append(y, np.zeros(slopes.shape[1])),
            )
        weights = least_absolute(A, y, 2 * n * penalty.l2 * slopes @ slopes.T, start) @ basis
        if not penalty:
            return weights - geometry.flat_part(weights)
        if not penalty.l1:
            return weights
        effects = np.abs(geometry.to_standardized(weights)[:-1])
        zeroed = np.where(np.append(effects < 1e-8 * geometry.train.spreads[-1], False), 0, weights)
        return zeroed if self.value(zeroed) <= self.value(weights) * (1 + 1e-10) else weights

    def _without_hopeless_terms(self, basis: Floats) -> Floats:
        """A weight stays 0 if its term is too small ever to gain what the lasso charges for it.

        Left in, such a term would make the penalty dwarf the errors, and their digits be lost.
        """
        geometry, train = self.geometry, self.geometry.train
        sizes = (train.spreads if geometry.scaling.intercept else train.rms)[:-1]
        hopeless = np.append(sizes / geometry.scaling.scale < self.penalty.l1, False)
        if not hopeless.any():
            return basis
        amounts = geometry.to_standardized(basis)[:, hopeless]
        mixtures = np.linalg.qr(amounts, mode="complete")[0][:, hopeless.sum() :]
        standardized = np.where(hopeless, 0.0, mixtures.T @ geometry.to_standardized(basis))
        return geometry.from_standardized(standardized)


@lru_cache(maxsize=2)  # runs that are only kept must not each hold a copy of X
def _scaled_rows(dataset: Dataset, geometry: Geometry, test: bool) -> Batch:
    rows = dataset.test_rows if test else dataset.train_rows
    y = dataset.y[ALL if rows is None else rows]
    X, done = np.empty((len(y), len(dataset.terms) + 1)), 0
    for block in row_blocks(len(dataset.y), X.shape[1], rows):
        raw = dataset.X[block]
        geometry.scaling.apply(raw, X[done : (done := done + len(raw))])
    return Batch(X, y, len(y))


_IN_USE: WeakValueDictionary[tuple[Geometry, Loss, Penalty], Objective] = WeakValueDictionary()


def objective_of(dataset: Dataset, geometry: Geometry, loss: Loss, penalty: Penalty) -> Objective:
    """Shared between runs, so that a new rate does not search for the optimum again."""
    kind = _OverSummary if isinstance(loss, Squared) else _OverRows if loss.smooth else _Kinked
    return _IN_USE.setdefault((geometry, loss, penalty), kind(dataset, geometry, loss, penalty))
