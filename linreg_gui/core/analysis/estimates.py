"""An optimum, and how far chance may have put it from the truth.

Under every loss, the weights have the covariance deviation² · (XᵀX)⁻¹. Only the deviation differs.
"""

from dataclasses import dataclass, replace

import numpy as np

from linreg_gui.core.analysis.distributions import t_quantile
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.losses import Huber
from linreg_gui.core.problem.problem import Problem, Solution

ROUNDING = 1e-14  # of y's size; errors below this are no noise
LIKE_A_KINK = 0.2  # of the median error; under a smaller δ, Huber's fit behaves as MAE's does
ON_THE_LINE = 1e-8  # of y's usual size; a smaller error is none
MOST_TIED = 0.1  # the share of the rows that may have one and the same y or error
HALL_SHEATHER = 0.9716  # their bandwidth for the median at 95%, times the cube root of n
NORMAL_QUANTILE = 1.959963984540054
TAILS = (0.025, 0.975)


@dataclass(frozen=True, eq=False)
class Estimate(Solution):
    weights: Floats  # of the terms as fitted, in original units
    deviation: float  # NaN without more rows than weights
    noise: tuple[float, float] | None = None  # 95% of new errors, if they are not taken as normal

    @property
    def degrees(self) -> int:
        return self.train.n - self.least_squares.rank

    @property
    def has_noise(self) -> bool:
        """A perfect fit leaves only rounding in the errors, and a test of that means nothing."""
        if self.degrees < 1:
            return False
        is_perfect = (
            self.least_squares.squared_error <= self.degrees * (ROUNDING * self.train.rms[-1]) ** 2
        )
        return self.deviation > 0 and not is_perfect


def least_squares_estimate(problem: Problem) -> Estimate:
    exact = problem.least_squares
    degrees = problem.train.n - exact.rank
    deviation = float(np.sqrt(exact.squared_error / degrees)) if degrees > 0 else np.nan
    return Estimate(exact, problem.train, exact.original, deviation)


def own_estimate(problem: Problem) -> Estimate | None:
    """Of the optimum of the loss that is trained, which must have no penalty.

    None where its formula does not hold: for rows with weights, or errors without a density.
    """
    squared = least_squares_estimate(problem)
    if problem.objective.quadratic or not squared.has_noise:
        return squared
    rows = problem.objective.batch
    rank = problem.least_squares.rank
    loss = problem.loss
    if not rows.count_alike:
        return None
    residuals = rows.y - rows.X @ problem.optimum
    exact_hits = np.abs(residuals) <= ON_THE_LINE * rows.usual_size(rows.y)
    usual = float(np.median(np.abs(residuals[~exact_hits]))) if not exact_hits.all() else 0.0
    if isinstance(loss, Huber) and loss.huber_delta > LIKE_A_KINK * usual:
        deviation = _huber_deviation(residuals, rank, loss)
    elif _are_tied(rows.y, int(exact_hits.sum()) - rank):
        return None
    else:
        deviation = _median_deviation(residuals, rank)
    weights = problem.scaling.to_original(problem.optimum)
    return replace(squared, weights=weights, deviation=deviation, noise=_noise(residuals, rank))


def _are_tied(y: Floats, extra_hits: int) -> bool:
    """As with counts and ratings. `extra_hits` are rows on the fit, beyond those that any has."""
    commonest = int(np.unique(y, return_counts=True)[1].max())
    return max(commonest, extra_hits) > max(MOST_TIED * len(y), 3)


def _huber_deviation(residuals: Floats, rank: int, loss: Huber) -> float:
    """Huber's first formula, with his correction for few rows."""
    n = len(residuals)
    inside = max(float(loss.second_derivative(residuals).mean()), 1 / n)
    correction = 1 + rank / n * (1 - inside) / inside
    slopes = loss.derivative(residuals)
    return float(correction * np.sqrt(slopes @ slopes / (n - rank)) / inside)


def _median_deviation(residuals: Floats, rank: int) -> float:
    """1 / (2 · the errors' density at 0), from how far apart the quantiles beside 0 lie."""
    free = residuals[np.argpartition(np.abs(residuals), rank - 1)[rank:]]  # the fit zeroes `rank`
    reach = min(HALL_SHEATHER / len(residuals) ** (1 / 3), 0.5)
    low, high = np.quantile(free, [0.5 - reach, 0.5 + reach])
    if high - low <= ON_THE_LINE * np.quantile(np.abs(free), 0.75):  # a few rows, and tied
        low = min(free.min(), 0)
        high = max(free.max(), 0)
        reach = 0.5
    return float(high - low) / (4 * reach)


def _noise(residuals: Floats, rank: int) -> tuple[float, float]:
    """The residuals' own tails, widened since a fit lies nearer to its rows than to new ones."""
    n = len(residuals)
    widening = np.sqrt(n / (n - rank)) * t_quantile(n - rank) / NORMAL_QUANTILE
    low, high = widening * np.quantile(residuals, TAILS, method="weibull")
    return min(float(low), 0.0), max(float(high), 0.0)
