"""A dataset under given settings: what is minimised, where the minimum is, and when it is met."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Bools, Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.descent.steps import Batch, penalty
from linreg_gui.core.quadratic.geometry import mean_squared_error, principal_axes
from linreg_gui.core.quadratic.penalized import penalized_slopes
from linreg_gui.core.training.settings import LOSS_FACTORS, Settings

AGREEMENT = 1e-6  # a converged weight has six digits in common with the optimum
NEGLIGIBLE = 1e-3  # a weight whose effect is below this share of y's spread counts as near zero
HOVER = 1e-3  # a run that hovers has converged within this share of the best loss


class Problem:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.dataset, self.settings = dataset, settings
        self.geometry = dataset.geometry(settings.standardize, settings.fit_intercept)
        if self.geometry.exact.rank == 0:
            raise InputError(say("There is nothing to fit: choose a feature or fit the intercept."))
        self.scaling = self.geometry.scaling
        self.optimizer = OPTIMIZERS[settings.optimizer]
        self.factor = LOSS_FACTORS[settings.loss]
        self.size = len(dataset.terms) + 1  # b is the last weight
        self.free_weights = len(dataset.terms) + settings.fit_intercept
        self.batch_size = min(settings.batch_size or dataset.train.n, dataset.train.n)
        self.batches = -(-dataset.train.n // self.batch_size)  # an epoch's
        self.hovers = self.batches > 1 or self.optimizer.adaptive

    def loss(self, weights: Floats) -> Floats:
        """With the penalty. Takes one set of weights, or one set a row."""
        with np.errstate(all="ignore"):
            loss = self.factor * mean_squared_error(self.geometry.batch, weights)
            return loss + penalty(weights, self.settings) if self.settings.penalised else loss

    def test_loss(self, weights: Floats) -> Floats:
        if self.geometry.test_batch is None:
            return np.full(weights.shape[:-1], np.nan)
        return self.factor * mean_squared_error(self.geometry.test_batch, weights)

    def gradient(self, weights: Floats) -> Floats:
        """Of the loss over all training rows, penalty included."""
        X, y, n = self.geometry.batch
        slopes = np.append(weights[:-1], 0.0)
        with np.errstate(all="ignore"):
            pull = 2 * self.settings.l2 * slopes + self.settings.l1 * np.sign(slopes)
            return 2 * self.factor / n * (X @ weights - y) @ X + pull

    @cached_property
    def optimum(self) -> Floats:
        if not self.settings.penalised:
            return self.geometry.optimum
        X, y, n = self.geometry.batch
        # An intercept fits the last row, that of the means, exactly and free of penalty.
        rows = slice(-1 if self.settings.fit_intercept else None)
        weight = n / self.factor
        slopes = penalized_slopes(
            X[rows, :-1], y[rows], self.settings.l2 * weight, self.settings.l1 * weight
        )
        bias = (y[-1] - X[-1, :-1] @ slopes) / X[-1, -1] if self.settings.fit_intercept else 0.0
        return np.append(slopes, bias)

    def optimum_near(self, weights: Floats) -> Floats:
        """Collinear columns give many optima; this is the one closest to `weights`."""
        if self.settings.penalised or not len(self.geometry.flat):
            return self.optimum
        with np.errstate(all="ignore"):
            return self.optimum + np.nan_to_num(
                self.geometry.flat_part(weights), posinf=0, neginf=0
            )

    @cached_property
    def floor(self) -> float:
        return float(self.loss(self.optimum))

    @cached_property
    def curvature(self) -> tuple[Floats, Floats]:
        """The Hessian's non-zero eigenvalues, largest first, and their directions as rows."""
        if self.settings.l2:
            X, _, n = self.geometry.batch
            ridge = np.sqrt(self.settings.l2 / self.factor) * np.eye(self.size)[:-1]
            rows = np.vstack([X / np.sqrt(n), ridge])
            values, directions = principal_axes(rows, self.free_weights)
        else:
            values, directions = self.geometry.axes
        return 2 * self.factor * values, directions

    @cached_property
    def hover_margin(self) -> float:
        return HOVER * max(self.floor, 1e-2 * self.factor * self._target_spread**2)

    def converged(self, weights: Floats) -> Bools:
        """Takes one set of weights, or one set a row."""
        if self.hovers:
            return self.loss(weights) - self.floor <= self.hover_margin
        return self.at_optimum(weights)

    def may_stop(self, weights: Floats) -> Bools:
        """Full-batch Adam usually settles if given time, so it does not stop at its first pass."""
        settles = self.batches == 1 and self.optimizer.uses_beta
        return self.at_optimum(weights) if settles else self.converged(weights)

    def at_optimum(self, weights: Floats) -> Bools:
        with np.errstate(all="ignore"):
            gap = weights - self.optimum
            if len(self.geometry.flat) and not self.settings.l2:
                gap = gap - self.geometry.flat_part(gap)
            close = np.asarray((np.abs(self.scaling.to_original(gap)) <= self._tolerances).all(-1))
            if not close.any():
                return close
            # Six digits of a huge intercept can still be a poor fit, so the predictions count too.
            X, y, n = self.geometry.batch
            miss = np.sqrt(mean_squared_error(Batch(X, 0 * y, n), gap))
            close &= miss <= 10 * AGREEMENT * self._target_spread + self._rounding
            if self.settings.l1:
                close &= self.loss(weights) <= self.floor * (1 + AGREEMENT) + self._rounding**2
            return close

    def shuffled_rows(self, epoch: int) -> Ints:
        """The order in which the update from `epoch` to the next visits the training rows."""
        order = np.random.RandomState([self.settings.seed, epoch]).permutation(self.dataset.train.n)
        return order if self.dataset.train_rows is None else self.dataset.train_rows[order]

    def mini_batches(self, order: Ints) -> Iterator[Batch]:
        size = self.batch_size
        together = size * max(1, 256 // size)  # gathering tiny batches one by one is slow
        for start in range(0, len(order), together):
            rows = order[start : start + together]
            X, y, _ = self.scaling.batch(self.dataset.X[rows], self.dataset.y[rows])
            for first in range(0, len(rows), size):
                targets = y[first : first + size]
                yield Batch(X[first : first + size], targets, len(targets))

    @cached_property
    def _target_spread(self) -> float:
        return float(self.dataset.train.spreads[-1] or self.dataset.train.sizes[-1] or 1.0)

    @cached_property
    def _rounding(self) -> float:
        """How finely floating point can place a prediction at all."""
        return 32 * EPSILON * float(self.dataset.train.sizes[-1])

    @cached_property
    def _tolerances(self) -> Floats:
        standard = self.geometry.exact.scaling
        near_zero = NEGLIGIBLE * self._target_spread / np.append(standard.scale, 1.0)
        sizes = np.abs(self.scaling.to_original(self.optimum))
        tolerances = AGREEMENT * np.maximum(sizes, near_zero)
        tolerances[-1] += 32 * EPSILON * (sizes[:-1] @ np.abs(standard.centre)) + self._rounding
        return tolerances
