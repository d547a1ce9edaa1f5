"""Goodness of fit."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats, Rows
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
    """Without an intercept the baseline is zero, not the mean, as in R and statsmodels."""
    rows = problem.test if test and problem.test else problem.train
    baseline = float((rows.spreads if problem.settings.fit_intercept else rows.rms)[-1]) ** 2
    return 1 - mse / baseline if baseline else None


def train_and_test(
    problem: Problem, residuals: Floats, rank: int | None = None, original_units: bool = False
) -> tuple[Metrics, Metrics | None]:
    """`original_units` undoes the target's log."""
    dataset, rank = problem.dataset, problem.least_squares.rank if rank is None else rank
    intercept = problem.settings.fit_intercept

    @np.errstate(all="ignore")
    def metrics(rows: Rows, test: bool) -> Metrics:
        errors, adjusted = residuals[rows], None
        if original_units:
            actual = np.exp(dataset.y[rows])
            errors = -actual * np.expm1(-errors)
        n = len(errors)
        mse, mae = float(errors @ errors) / n, float(np.abs(errors).mean())
        share = r_squared(problem, mse, test)
        if original_units:
            baseline = float(actual.var() if intercept else np.mean(actual**2))
            share = None if share is None or not baseline else 1 - mse / baseline
        if share is not None and n > rank and not test:  # no weight was fitted to test rows
            adjusted = 1 - (1 - share) * (n - intercept) / (n - rank)
        return Metrics(mse, mse**0.5, mae, share, adjusted, not intercept)

    tested = dataset.test_rows
    return metrics(dataset.trained, False), None if tested is None else metrics(tested, True)
