"""The 95% intervals of predictions, in a form that a model file can hold."""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from linreg_gui.core.analysis.distributions import t_quantile
from linreg_gui.core.analysis.evidence import Basis, evidence_of
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.training.moment import Moment

Interval = Literal["prediction", "confidence"]
NO_INTERVALS = say(
    "This model has no intervals. They need a converged fit without a penalty or an early stop, "
    "more rows than weights, and under MAE few equal targets."
)
UNDECIDED = say("No interval: the training rows never varied the collinear terms in this way.")
OF_ANOTHER_FIT = say(
    "This older file holds the intervals of least squares, not those of its own weights. Fit it "
    "again to get its own."
)
NONE_FOR_THE_MEAN = say("There is no confidence interval, because filled gaps bias the mean.")
STRAY = 1e-6  # a row's share along a flat direction, which rounding may explain
ARRIVED = 0.5  # standard errors that a converged fit may lie from its optimum


@dataclass(frozen=True)
class Uncertainty:
    """The mean y's standard error is deviation · ‖root · z‖, with z = [(x − centre) / scale, 1]."""

    deviation: float
    degrees_of_freedom: int
    centre: list[float]
    scale: list[float]
    root: list[list[float]]
    weights: list[float]  # that the intervals lie around; b last
    noise: tuple[float, float] | None = None  # see Estimate
    flat: list[list[float]] = field(default_factory=list)  # z must be at right angles to these
    for_mean: bool = True  # whether the confidence interval holds too
    of_another_fit: bool = False  # in older files, the weights may be those of least squares

    @classmethod
    def of(cls, basis: Basis) -> "Uncertainty":
        estimate = basis.estimate
        design = estimate.least_squares
        parts = (design.scaling.centre, design.scaling.scale, design.root, estimate.weights)
        centre, scale, root, weights = (part.tolist() for part in parts)
        about = (weights, estimate.noise, design.flat.tolist(), not basis.leaves_rows_out)
        return cls(estimate.deviation, estimate.degrees, centre, scale, root, *about)

    @property
    def kinds(self) -> tuple[Interval, ...]:
        return ("prediction", "confidence") if self.for_mean else ("prediction",)

    @np.errstate(all="ignore")
    def bounds(self, X: Floats, interval: Interval) -> Floats:
        """The middle, the lower end and the upper one: of a new y, or of the mean y at each row.

        The ends are NaN at a row whose prediction the training rows leave undecided.
        """
        root = np.array(self.root)
        weights = np.array(self.weights)
        z = (X - self.centre) / self.scale
        usual = t_quantile(self.degrees_of_freedom) * self.deviation
        reach = z @ root[:, :-1].T + root[:, -1]
        for_mean = usual * np.sqrt(np.vecdot(reach, reach))
        if self.flat:
            along = np.abs(z @ np.array(self.flat)[:, :-1].T).max(axis=-1)
            for_mean = np.where(along <= STRAY * (1 + np.abs(z).max(axis=-1)), for_mean, np.nan)
        below, above = (self.noise or (usual, usual)) if interval == "prediction" else (0, 0)
        middle = X @ weights[:-1] + weights[-1]
        return np.array(
            [middle, middle - np.hypot(below, for_mean), middle + np.hypot(above, for_mean)]
        )


def holding(spread: Uncertainty | None, kind: Interval) -> Uncertainty:
    """Raises InputError unless the model has this kind of interval."""
    if spread is None or kind not in spread.kinds:
        raise InputError(NONE_FOR_THE_MEAN if spread else NO_INTERVALS)
    return spread


def uncertainty(moment: Moment) -> Uncertainty | None:
    """Only where the intervals hold for the weights of this moment."""
    problem = moment.problem
    if moment.status != "converged" or not (own := evidence_of(moment.problem).own):
        return None
    gap = moment.trained_weights - problem.optimum
    away = float(problem.objective.geometry.prediction_change(gap)) * problem.train.n**0.5
    found = Uncertainty.of(own)
    if own.estimate.has_noise and away <= ARRIVED * found.deviation:
        return found
    if moment.only_near and own.estimate.has_noise:
        return None
    # With next to no noise, the digits that descent lacks are what the intervals must allow for.
    deviation = float(np.hypot(found.deviation, away))
    return replace(found, deviation=deviation, weights=moment.weights.tolist())
