"""Goodness of fit."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.problem.problem import Problem


@dataclass(frozen=True)
class Metrics:
    """None stands for undefined."""

    mse: float
    rmse: float
    mae: float
    r_squared: float | None
    adjusted_r_squared: float | None
    uncentred: bool = False  # R² is measured against zero, and not against the mean


def r_squared(problem: Problem, mse: float, test: bool = False) -> float | None:
    baseline = _baseline(problem, test)
    return 1 - mse / baseline if baseline else None


def _baseline(problem: Problem, test: bool) -> float:
    """The MSE of predicting the mean; without an intercept, of zero, as in R and statsmodels."""
    summary = problem.test if test and problem.test else problem.train
    return float((summary.spreads if problem.settings.fit_intercept else summary.rms)[-1]) ** 2


def train_and_test(
    problem: Problem, residuals: Floats, rank: int | None = None, original_units: bool = False
) -> tuple[Metrics, Metrics | None]:
    """The metrics of the training rows and of any test rows, from the residuals of all the rows.

    `original_units` undoes the target's log.
    """
    dataset = problem.dataset
    intercept = problem.settings.fit_intercept
    rank = problem.least_squares.rank if rank is None else rank

    @np.errstate(all="ignore")
    def metrics(index: Ints | None, test: bool) -> Metrics:
        rows = dataset.rows.pick(index)
        errors = residuals if index is None else residuals[index]
        baseline = _baseline(problem, test)
        if original_units:
            actual = np.exp(rows.y)
            errors = -actual * np.expm1(-errors)
            centre = rows.mean(actual) if intercept else 0.0
            baseline = baseline and float(rows.mean((actual - centre) ** 2))
        mse = float(rows.mean(errors**2))
        mae = float(rows.mean(np.abs(errors)))
        share = 1 - mse / baseline if baseline else None
        adjusted = None
        if share is not None and rows.n > rank and not test:  # no weight was fitted to test rows
            adjusted = 1 - (1 - share) * (rows.n - intercept) / (rows.n - rank)
        return Metrics(mse, mse**0.5, mae, share, adjusted, not intercept)

    train = metrics(dataset.train_rows, test=False)
    return train, None if dataset.test_rows is None else metrics(dataset.test_rows, test=True)
