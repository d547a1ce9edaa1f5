"""A trained model on its own: all that is needed to report it and to predict."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.features import Feature, term_slices
from linreg_gui.core.training.loop import Status
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import Settings

MODEL_FORMAT = 1


@dataclass(frozen=True)
class ExactFit:
    intercept: float
    coefficients: dict[str, float]
    standard_errors: dict[str, float] | None  # None where they do not hold
    intercept_standard_error: float | None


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
    rows_used: int
    metrics: Metrics
    test_metrics: Metrics | None
    least_squares: ExactFit
    learning_rate: float
    settings: Settings
    features: tuple[Feature, ...]
    ranges: dict[str, tuple[float, float]]  # of the number and date features, in training
    uncertainty: Uncertainty | None

    @property
    def weights(self) -> Floats:
        return np.array([*self.coefficients.values(), self.intercept])


def model_at(run: Run, epoch: int) -> Model:
    plan = run.leg_at(epoch).plan
    problem, dataset, weights = plan.problem, run.dataset, run.weights(epoch)
    train, test = statistics.train_and_test(problem, dataset.residuals(weights))
    valid = statistics.why_no_inference(problem) is None
    exact = problem.geometry.exact.original
    errors = statistics.standard_errors(problem) if valid else None

    def by_term(values: Floats) -> dict[str, float]:
        return dict(zip(dataset.terms, values[:-1].tolist(), strict=True))

    return Model(
        format_version=MODEL_FORMAT,
        target=dataset.target,
        intercept=float(weights[-1]),
        coefficients=by_term(weights),
        status=run.status_at(epoch),
        epochs=epoch,
        rows_used=len(dataset.y),
        metrics=train,
        test_metrics=test,
        least_squares=ExactFit(
            float(exact[-1]),
            by_term(exact),
            None if errors is None else by_term(errors),
            None if errors is None else float(errors[-1]),
        ),
        learning_rate=plan.rate,
        settings=problem.settings,
        features=dataset.features,
        ranges={
            feature.name: tuple(dataset.term_ranges[place.start].tolist())
            for feature, place in zip(dataset.features, term_slices(dataset.features), strict=True)
            if feature.kind != "category"
        },
        uncertainty=_uncertainty(problem) if valid else None,
    )


def _uncertainty(problem: Problem) -> Uncertainty:
    exact = problem.geometry.exact
    return Uncertainty(
        statistics.residual_deviation(problem),
        statistics.degrees_of_freedom(problem),
        exact.scaling.centre.tolist(),
        exact.scaling.scale.tolist(),
        exact.root.tolist(),
    )
