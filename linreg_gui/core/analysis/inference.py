"""What least squares can say of chance: standard errors, tests and intervals."""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np

from linreg_gui.core.analysis.distributions import f_tail, t_quantile, t_tails
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.terms import product_key
from linreg_gui.core.training.problem import Problem, Solution
from linreg_gui.core.training.settings import Settings

Interval = Literal["prediction", "confidence"]
Solved = Problem | Solution
NO_INTERVALS = say(
    "This model has no intervals. They need a fit without a penalty or collinear terms, and with "
    "more rows than weights."
)
NOT_NESTED = say("To compare two models, one must have the other's target and terms, and more.")


@dataclass(frozen=True, eq=False)
class Inference:
    """For the least-squares weights in original units, b last."""

    standard_errors: Floats
    t: Floats
    p: Floats
    low: Floats
    high: Floats


class FTest(NamedTuple):
    """Whether the larger of two models fits better than chance would make it."""

    f: float
    p: float
    added: int  # the two degrees of freedom
    left: int


@dataclass(frozen=True)
class Uncertainty:
    """A new y has variance deviation² · (1 + ‖root · [(x − centre) / scale, 1]‖²)."""

    deviation: float
    degrees_of_freedom: int
    centre: list[float]
    scale: list[float]
    root: list[list[float]]

    @np.errstate(all="ignore")
    def margins(self, X: Floats, interval: Interval) -> Floats:
        """Half the width of the 95% interval at each row: for a new y, or for the mean y."""
        root = np.array(self.root)
        reach = (X - self.centre) / self.scale @ root[:, :-1].T + root[:, -1]
        variance = np.vecdot(reach, reach) + (interval == "prediction")
        return t_quantile(self.degrees_of_freedom) * self.deviation * np.sqrt(variance)


def why_no_inference(problem: Solved) -> Message | None:
    exact = problem.least_squares
    if problem.penalty:
        return say("No standard errors or intervals: they do not hold under a penalty.")
    if degrees_of_freedom(problem) < 1:
        return say("No standard errors or intervals: they need more rows than weights.")
    if len(exact.flat):
        return say("No standard errors or intervals: some terms are constant or collinear.")
    return None


def degrees_of_freedom(problem: Solved) -> int:
    return problem.train.n - problem.least_squares.rank


def residual_deviation(problem: Solved) -> float:
    return float(np.sqrt(problem.least_squares.squared_error / degrees_of_freedom(problem)))


def has_noise(problem: Solved) -> bool:
    """A perfect fit leaves only rounding in the errors, and a test of rounding means nothing."""
    enough = degrees_of_freedom(problem) > 0
    return enough and residual_deviation(problem) > 1e-14 * problem.train.rms[-1]


def inference(problem: Solved, plain: bool = False) -> Inference | None:
    """Of the terms as fitted, or of the `plain` powers."""
    if why_no_inference(problem):
        return None
    exact, degrees = problem.least_squares, degrees_of_freedom(problem)
    weights, root = exact.original, exact.scaling.to_original(exact.root)
    if plain:
        weights, root = map(problem.formula.to_plain, (weights, root))
    errors = residual_deviation(problem) * np.hypot.reduce(root)
    with np.errstate(all="ignore"):
        t = np.where(has_noise(problem), weights / errors, np.nan)
    margin, p = (
        t_quantile(degrees) * errors,
        np.array([t_tails(each, degrees) for each in t.tolist()]),
    )
    return Inference(errors, t, p, weights - margin, weights + margin)


def uncertainty(problem: Solved) -> Uncertainty | None:
    if why_no_inference(problem):
        return None
    exact = problem.least_squares
    return Uncertainty(
        residual_deviation(problem),
        degrees_of_freedom(problem),
        exact.scaling.centre.tolist(),
        exact.scaling.scale.tolist(),
        exact.root.tolist(),
    )


def overall_test(problem: Solved) -> FTest | None:
    """Against the mean alone; without an intercept, against zero."""
    intercept, train = problem.settings.fit_intercept, problem.train
    baseline = train.n * float((train.spreads if intercept else train.rms)[-1]) ** 2
    return _f_test(problem, baseline, int(intercept))


def is_nested(smaller: Solved, larger: Solved) -> bool:
    def weights(problem: Solved) -> set[object]:
        terms = set[object](map(product_key, problem.formula.terms))
        return terms | {"b"} if problem.settings.fit_intercept else terms

    return weights(smaller) < weights(larger)


def nested_test(smaller: Problem, larger: Problem) -> FTest:
    """The smaller model is fitted again on the larger one's rows, which may be fewer."""
    dataset, rules = larger.dataset, smaller.settings.rules(larger.dataset.origins)
    if not is_nested(smaller, larger) or smaller.dataset.target != dataset.target:
        raise InputError(NOT_NESTED)
    own = smaller.dataset
    same_rows = own.table is dataset.table and smaller.settings.split == larger.settings.split
    if same_rows and len(own.y) == len(dataset.y) and smaller.settings.gaps == larger.settings.gaps:
        return compared(smaller, larger)
    rows = dataset.with_terms(smaller.dataset.chosen, rules)
    return compared(Problem(rows, Settings(fit_intercept=rules.intercept), "gd"), larger)


def compared(smaller: Solved, larger: Solved) -> FTest:
    """Two nested fits to the same rows."""
    exact = smaller.least_squares
    if found := _f_test(larger, exact.squared_error, exact.rank):
        return found
    raise InputError(say("There is no F test here: the added terms or the errors are all zero."))


def _f_test(larger: Solved, squared_error: float, rank: int) -> FTest | None:
    added, left = larger.least_squares.rank - rank, degrees_of_freedom(larger)
    if added < 1 or not has_noise(larger):
        return None
    gain = max(squared_error - larger.least_squares.squared_error, 0.0) / added
    f = gain / residual_deviation(larger) ** 2
    return FTest(f, f_tail(f, added, left), added, left)


def variance_inflation(problem: Solved) -> Floats:
    """Each term's VIF; infinite where the others determine it."""
    exact = problem.least_squares
    factors = problem.train.n * (exact.root[:, :-1] ** 2).sum(axis=0)
    return np.where((np.abs(exact.flat[:, :-1]) > 1e-6).any(axis=0), np.inf, factors)


def normal_quantiles(ranks: Floats, n: int) -> Floats:
    """Where the residual of each rank (from 0) would lie if the n were standard normal."""
    return np.array(
        list(map(NormalDist().inv_cdf, ((ranks + 1) / (n + 1)).clip(0, n / (n + 1)).tolist()))
    )
