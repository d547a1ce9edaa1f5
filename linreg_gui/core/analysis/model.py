"""A trained model on its own: all that is needed to report it and to predict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.features import Feature, any_shifted, plain_names, term_names, to_plain
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.plan import Status
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.settings import Settings

MODEL_FORMAT = 2


@dataclass(frozen=True)
class ExactFit:
    intercept: float
    coefficients: dict[str, float]
    standard_errors: dict[str, float] | None  # None where they do not hold
    intercept_standard_error: float | None

    @property
    def weights(self) -> Floats:
        return np.array([*self.coefficients.values(), self.intercept])


@dataclass(frozen=True)
class Fit:
    """The weights of one set of terms, beside least squares."""

    intercept: float
    coefficients: dict[str, float]
    least_squares: ExactFit

    @property
    def weights(self) -> Floats:
        return np.array([*self.coefficients.values(), self.intercept])


@dataclass(frozen=True)
class Uncertainty:
    """A new y has variance deviation² · (1 + ‖root · [(x − centre) / scale, 1]‖²)."""

    deviation: float
    degrees_of_freedom: int
    centre: list[float]
    scale: list[float]
    root: list[list[float]]


@dataclass(frozen=True, kw_only=True)
class Model:
    """Its fields are the model file's."""

    format_version: int
    target: str
    intercept: float
    coefficients: dict[str, float]
    status: Status
    epochs: int
    batches: int  # updates into the next epoch
    rows_used: int
    metrics: Metrics
    test_metrics: Metrics | None
    least_squares: ExactFit
    shifted: Fit | None  # the same model in powers of (x − shift), if any feature has a shift
    optimizer: str
    learning_rate: float
    settings: Settings
    features: tuple[Feature, ...]
    reading: ReadOptions
    ranges: dict[str, tuple[float, float]]  # of the number and date features, in training
    uncertainty: Uncertainty | None

    @property
    def plain(self) -> Fit:
        return Fit(self.intercept, self.coefficients, self.least_squares)

    @property
    def fitted(self) -> Fit:
        """The form that keeps its digits, and so the one that predicts."""
        return self.shifted or self.plain


def model_at(moment: Moment) -> Model:
    problem, dataset, weights = moment.problem, moment.run.dataset, moment.weights
    features, exact = dataset.features, problem.least_squares.original
    train, test = statistics.train_and_test(problem, dataset.residuals(weights))
    valid = statistics.why_no_inference(problem) is None
    plain = _fit(
        plain_names(features),
        to_plain(features, weights),
        to_plain(features, exact),
        statistics.standard_errors(problem, plain=True) if valid else None,
    )
    shifted = None
    if any_shifted(features):
        errors = statistics.standard_errors(problem) if valid else None
        shifted = _fit(term_names(features, "-"), weights, exact, errors)
    return Model(
        format_version=MODEL_FORMAT,
        target=dataset.target,
        intercept=plain.intercept,
        coefficients=plain.coefficients,
        status=moment.status,
        epochs=moment.cursor.epoch,
        batches=moment.cursor.batch,
        rows_used=len(dataset.y),
        metrics=train,
        test_metrics=test,
        least_squares=plain.least_squares,
        shifted=shifted,
        optimizer=problem.method,
        learning_rate=moment.plan.rate,
        settings=problem.settings,
        features=features,
        reading=dataset.table.read_with,
        ranges=dataset.ranges,
        uncertainty=_uncertainty(problem) if valid else None,
    )


def _fit(terms: Sequence[str], weights: Floats, exact: Floats, errors: Floats | None) -> Fit:
    def by_term(values: Floats) -> dict[str, float]:
        return dict(zip(terms, values[:-1].tolist(), strict=True))

    known = (None, None) if errors is None else (by_term(errors), float(errors[-1]))
    least_squares = ExactFit(float(exact[-1]), by_term(exact), *known)
    return Fit(float(weights[-1]), by_term(weights), least_squares)


def _uncertainty(problem: Problem) -> Uncertainty:
    exact = problem.least_squares
    return Uncertainty(
        statistics.residual_deviation(problem),
        statistics.degrees_of_freedom(problem),
        exact.scaling.centre.tolist(),
        exact.scaling.scale.tolist(),
        exact.root.tolist(),
    )
