"""Goodness of fit, inference and influence."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints, row_blocks
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.features import to_plain
from linreg_gui.core.training.problem import Problem


@dataclass(frozen=True)
class Metrics:
    """None stands for undefined."""

    mse: float
    rmse: float
    mae: float
    r_squared: float | None
    adjusted_r_squared: float | None


@dataclass(frozen=True, eq=False)
class Inference:
    """For the least-squares weights in original units, b last."""

    standard_errors: Floats
    t: Floats
    p: Floats
    low: Floats
    high: Floats


def r_squared(problem: Problem, mse: float, test: bool = False) -> float | None:
    """Without an intercept the baseline is zero, not the mean, as in R and statsmodels."""
    rows = problem.test if test and problem.test else problem.train
    baseline = float((rows.spreads if problem.settings.fit_intercept else rows.rms)[-1]) ** 2
    return 1 - mse / baseline if baseline else None


def train_and_test(
    problem: Problem, residuals: Floats, rank: int | None = None
) -> tuple[Metrics, Metrics | None]:
    dataset, rank = problem.dataset, problem.least_squares.rank if rank is None else rank

    def metrics(errors: Floats, test: bool) -> Metrics:
        n, adjusted = len(errors), None
        with np.errstate(all="ignore"):
            mse, mae = float(errors @ errors) / n, float(np.abs(errors).mean())
        share = r_squared(problem, mse, test)
        if share is not None and n > rank:
            adjusted = 1 - (1 - share) * (n - problem.settings.fit_intercept) / (n - rank)
        return Metrics(mse, mse**0.5, mae, share, adjusted)

    train = metrics(residuals[dataset.trained], False)
    return train, metrics(residuals[dataset.test_rows], True) if problem.test else None


def why_no_inference(problem: Problem) -> Message | None:
    exact = problem.least_squares
    if problem.penalty:
        return say("No standard errors or intervals: they do not hold under a penalty.")
    if degrees_of_freedom(problem) < 1:
        return say("No standard errors or intervals: they need more rows than weights.")
    if len(exact.flat):
        return say("No standard errors or intervals: some terms are constant or collinear.")
    return None


def degrees_of_freedom(problem: Problem) -> int:
    return problem.train.n - problem.least_squares.rank


def residual_deviation(problem: Problem) -> float:
    return float(np.sqrt(problem.least_squares.squared_error / degrees_of_freedom(problem)))


def standard_errors(problem: Problem, plain: bool = False) -> Floats:
    """Of the terms as fitted, or of the `plain` powers."""
    root = problem.least_squares.scaling.to_original(problem.least_squares.root)
    root = to_plain(problem.dataset.features, root) if plain else root
    return residual_deviation(problem) * np.hypot.reduce(root)


def t_quantile(degrees: int) -> float:
    """The half-width of a 95% interval, in standard errors."""
    from scipy.special import stdtrit  # slow to load, and most runs never need it

    return float(stdtrit(degrees, 0.975))


def inference(problem: Problem) -> Inference | None:
    if why_no_inference(problem):
        return None
    from scipy.special import stdtr

    weights, errors = problem.least_squares.original, standard_errors(problem)
    degrees = degrees_of_freedom(problem)
    # A perfect fit leaves only rounding in the errors, and a t made of rounding means nothing.
    perfect = residual_deviation(problem) <= 1e-14 * problem.train.rms[-1]
    with np.errstate(all="ignore"):
        t = np.where(perfect, np.nan, weights / errors)
    margin = t_quantile(degrees) * errors
    return Inference(errors, t, 2 * stdtr(degrees, -np.abs(t)), weights - margin, weights + margin)


def variance_inflation(problem: Problem) -> Floats:
    """Each term's VIF; infinite where the others determine it."""
    exact = problem.least_squares
    factors = problem.train.n * (exact.root[:, :-1] ** 2).sum(axis=0)
    return np.where((np.abs(exact.flat[:, :-1]) > 1e-6).any(axis=0), np.inf, factors)


def cooks_distances(problem: Problem) -> Floats:
    """How far leaving out each row would move the least-squares fit. 0 for test rows."""
    dataset, exact = problem.dataset, problem.least_squares
    distances = np.zeros(len(dataset.y))
    degrees = degrees_of_freedom(problem)
    if degrees < 1 or residual_deviation(problem) <= 1e-14 * problem.train.rms[-1]:
        return distances
    spread = exact.rank * exact.squared_error / degrees
    for rows in row_blocks(len(dataset.y), problem.size, dataset.train_rows):
        X, y = exact.scaling.apply(dataset.X[rows]), dataset.y[rows]
        reach = X @ exact.root.T
        leverage = np.minimum(np.vecdot(reach, reach), 1 - 1e-9)
        distances[rows] = (X @ exact.weights - y) ** 2 / spread * leverage / (1 - leverage) ** 2
    return distances


def influential_rows(distances: Floats, n: int, most: int) -> Ints:
    """The largest of those above the customary 4/n."""
    rows = np.flatnonzero(distances > 4 / n)
    return rows[np.argsort(-distances[rows])[:most]]


def normal_quantiles(ranks: Floats, n: int) -> Floats:
    """Where the residual of each rank (from 0) would lie if the n were standard normal."""
    from scipy.special import ndtri

    return ndtri((ranks + 1) / (n + 1))
