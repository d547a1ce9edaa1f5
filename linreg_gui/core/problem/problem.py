"""A dataset under given settings: what is minimised, by which rule, and in which batches."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.loop import Batch
from linreg_gui.core.descent.losses import LOSSES, Huber, Squared
from linreg_gui.core.descent.optimizers import OPTIMIZERS, Newton, Optimizer
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import geometry_of
from linreg_gui.core.exact.huber_delta import automatic_delta
from linreg_gui.core.exact.least_squares import LeastSquares
from linreg_gui.core.exact.summary import Summary
from linreg_gui.core.problem.convergence import Convergence
from linreg_gui.core.problem.objective import objective_of
from linreg_gui.core.settings.declarations import AUTO, Settings

ROWS_GATHERED = 1024  # at once; gathering tiny batches one by one is slow


@dataclass(frozen=True, eq=False)
class Solution:
    """What least squares knows of a problem's training rows. It holds none of them."""

    least_squares: LeastSquares
    train: Summary


class Problem:
    def __init__(self, dataset: Dataset, settings: Settings, method: str) -> None:
        """`method` is the optimiser in force, where the settings may say "auto"."""
        geometry = geometry_of(dataset, settings.standardize, settings.fit_intercept)
        if geometry.exact.rank == 0:
            raise InputError(say("There is nothing to fit: choose a feature or fit the intercept."))
        if LOSSES[settings.loss] is Huber and settings.huber_delta == AUTO:
            squared = objective_of(dataset, geometry, Squared(), Penalty())
            settings = replace(settings, huber_delta=automatic_delta(squared))
        self.dataset, self.settings, self.method = dataset, settings, method
        self.formula = dataset.formula
        self.loss, self.penalty = settings.build(LOSSES[settings.loss]), settings.build(Penalty)
        self.optimizer = settings.build(OPTIMIZERS[method])
        self.objective = objective_of(dataset, geometry, self.loss, self.penalty)
        self.scaling, self.least_squares, self.mse = geometry.scaling, geometry.exact, geometry.mse
        self.train, self.test = geometry.train, geometry.test  # means and spreads
        self.size = len(dataset.terms) + 1  # b is the last weight
        self.free_weights = len(dataset.terms) + settings.fit_intercept
        self.batch_size = min(settings.batch_size or self.train.n, self.train.n)
        self.batches = -(-self.train.n // self.batch_size)  # an epoch's
        # Its steps never quite settle.
        self.noisy = self.batches > 1 or self.optimizer.adaptive or not self.loss.smooth
        self.patience = settings.patience if settings.solver == "descent" else None
        self.held_out_choose = bool(self.patience) or settings.folds == "holdout"
        self.uses_hessian = isinstance(self.optimizer, Newton)
        # Nobody asked to see one particular descent, so the result is to be the optimum itself.
        automatic = settings.optimizer == settings.learning_rate == AUTO
        open_ended = settings.epochs is None and not self.patience
        self.must_arrive = automatic and open_ended and self.batches == 1

    @cached_property
    def convergence(self) -> Convergence:
        return Convergence(self.objective, self.noisy, self.uses_hessian)

    @property
    def optimum(self) -> Floats:
        return self.objective.optimum

    def optimum_near(self, weights: Floats) -> Floats:
        """Collinear columns give many optima; this is the one closest to `weights`."""
        geometry = self.objective.geometry
        if self.penalty or not len(geometry.flat):
            return self.optimum
        with np.errstate(all="ignore"):
            return self.optimum + np.nan_to_num(geometry.flat_part(weights), posinf=0, neginf=0)

    def optimizer_from(self, weights: Floats) -> Optimizer:
        """For the epoch that starts at `weights`."""
        return Newton(self.objective.hessian(weights)) if self.uses_hessian else self.optimizer

    def shuffled_rows(self, epoch: int, random: np.random.RandomState | None = None) -> Ints:
        """The order in which the updates from `epoch` to the next visit the training rows."""
        random = random or np.random.RandomState(0)  # slow to make, so callers may lend one
        random.seed([self.settings.seed, epoch])
        order = random.permutation(self.train.n)
        return order if self.dataset.train_rows is None else self.dataset.train_rows[order]

    def batch_of(self, rows: Ints) -> Batch:
        return Batch(self.scaling.apply(self.dataset.X[rows]), self.dataset.y[rows], len(rows))

    def mini_batches(self, order: Ints) -> Iterator[tuple[Floats, Floats, int]]:
        size = self.batch_size
        together = size * max(1, ROWS_GATHERED // size)
        for start in range(0, len(order), together):
            X, y, count = self.batch_of(order[start : start + together])
            whole = count - count % size
            parts = X[:whole].reshape(-1, size, self.size), y[:whole].reshape(-1, size)
            yield from zip(*parts, repeat(size), strict=False)
            if whole < count:
                yield X[whole:], y[whole:], count - whole
