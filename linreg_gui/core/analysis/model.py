"""A trained model on its own: all that is needed to report it and to predict."""

from dataclasses import dataclass, replace
from math import isnan
from typing import Any

import numpy as np

from linreg_gui.core.analysis import inference, statistics
from linreg_gui.core.analysis.evidence import Basis, Evidence, evidence_of
from linreg_gui.core.analysis.intervals import Uncertainty, uncertainty
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.coding import Codings
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.terms import Term
from linreg_gui.core.problem.problem import Validation
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.ending import Status
from linreg_gui.core.training.moment import Moment

MODEL_FORMAT = 4


@dataclass(frozen=True)
class CompleteRows:
    """The fit to the rows in which no gap was filled."""

    count: int
    intercept: float | None  # None where those rows leave it undecided
    coefficients: dict[str, float | None]


@dataclass(frozen=True)
class ExactFit:
    """An optimum, with its tests. None stands for what does not hold."""

    intercept: float
    coefficients: dict[str, float]
    standard_errors: dict[str, float | None] | None = None
    intercept_standard_error: float | None = None
    t: dict[str, float | None] | None = None
    intercept_t: float | None = None
    p: dict[str, float | None] | None = None
    intercept_p: float | None = None
    residual_standard_error: float | None = None
    degrees_of_freedom: int | None = None
    f_statistic: float | None = None
    f_p: float | None = None
    complete_rows: CompleteRows | None = None  # if the tests are those of another fit, to these

    @property
    def weights(self) -> Floats:
        return np.array([*self.coefficients.values(), self.intercept])


@dataclass(frozen=True)
class Fit:
    """The weights of one set of terms, beside least squares."""

    intercept: float
    coefficients: dict[str, float]
    least_squares: ExactFit
    inference: ExactFit | None = None  # the tests that hold for these weights

    @property
    def weights(self) -> Floats:
        return np.array([*self.coefficients.values(), self.intercept])


@dataclass(frozen=True)
class OriginalUnits:
    """Of a target whose log was fitted."""

    target: str
    metrics: Metrics
    test_metrics: Metrics | None
    validation_metrics: Metrics | None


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
    validation_metrics: Metrics | None  # in their place, if those rows were used to choose
    original_units: OriginalUnits | None
    cross_validation: Validation | None
    least_squares: ExactFit
    inference: ExactFit | None
    shifted: Fit | None  # the same model in powers of (x − shift), if any feature has a shift
    optimizer: str | None  # these two are unknown for a run that was recorded elsewhere
    learning_rate: float | None
    settings: Settings
    features: tuple[Feature, ...]
    terms: tuple[Term, ...]
    codings: Codings
    reading: ReadOptions
    ranges: dict[str, tuple[float, float]]  # of the number and date features, in training
    uncertainty: Uncertainty | None

    @property
    def formula(self) -> Formula:
        return Formula(self.features, self.terms, self.codings)

    @property
    def predicts(self) -> str:
        """The column in whose units predictions come back."""
        return self.original_units.target if self.original_units else self.target

    def in_original_units(self, fitted: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.exp(fitted) if self.original_units else fitted

    @property
    def plain(self) -> Fit:
        return Fit(self.intercept, self.coefficients, self.least_squares, self.inference)

    @property
    def fitted(self) -> Fit:
        """The form that keeps its digits, and so the one that predicts."""
        return self.shifted or self.plain


def model_at(moment: Moment, scored: bool = True) -> Model:
    """Unless it is `scored`, which takes a pass over the rows, its metrics are NaN."""
    problem = moment.problem
    dataset = moment.run.dataset
    weights = moment.weights
    formula = dataset.formula
    residuals = dataset.rows.residuals(weights) if scored else None

    def metrics(original_units: bool) -> tuple[Metrics, Metrics | None, Metrics | None]:
        if residuals is None:
            return Metrics(np.nan, np.nan, np.nan, None, None), None, None
        train, held_out = statistics.train_and_test(problem, residuals, None, original_units)
        return (train, None, held_out) if problem.held_out_choose else (train, held_out, None)

    train, test, validation = metrics(False)
    logged = dataset.outcome.function is not None
    evidence = evidence_of(moment.problem)
    spread = uncertainty(moment)
    plain = fit_of(evidence, weights, spread is not None, plain=True)
    shifted = fit_of(evidence, weights, spread is not None) if formula.shifted else None
    return Model(
        format_version=MODEL_FORMAT,
        target=dataset.target,
        intercept=plain.intercept,
        coefficients=plain.coefficients,
        status=moment.status,
        epochs=moment.cursor.epoch,
        batches=moment.cursor.batch,
        rows_used=dataset.rows.n,
        metrics=train,
        test_metrics=test,
        validation_metrics=validation,
        original_units=OriginalUnits(dataset.outcome.name, *metrics(True)) if logged else None,
        cross_validation=moment.problem.validation,
        least_squares=plain.least_squares,
        inference=plain.inference,
        shifted=shifted,
        optimizer=problem.method if moment.plan else None,
        learning_rate=moment.plan.rate if moment.plan else None,
        settings=problem.settings,
        features=formula.features,
        terms=formula.terms,
        codings=formula.codings,
        reading=dataset.table.read_with,
        ranges=dataset.ranges,
        uncertainty=spread,
    )


def fit_of(evidence: Evidence, weights: Floats, arrived: bool, plain: bool = False) -> Fit:
    """In the terms as fitted, or in the `plain` ones. Unless they have `arrived`, no test holds."""
    formula = evidence.formula
    *slopes, intercept = (formula.to_plain(weights) if plain else weights).tolist()
    terms = formula.plain_names if plain else formula.names("-")
    exact = exact_fit(evidence, evidence.least_squares, plain)
    own = None
    if arrived and evidence.own:
        is_exact = evidence.own is evidence.least_squares
        own = exact if is_exact else exact_fit(evidence, evidence.own, plain)
    return Fit(intercept, dict(zip(terms, slopes, strict=True)), exact, own)


def exact_fit(evidence: Evidence, basis: Basis, plain: bool = False) -> ExactFit:
    formula = evidence.formula
    weights = basis.estimate.weights
    terms = formula.plain_names if plain else formula.names("-")

    def by_term(values: Floats) -> tuple[dict[str, Any], Any]:
        *slopes, last = (None if isnan(value) else value for value in values.tolist())
        return dict(zip(terms, slopes, strict=True)), last

    coefficients, intercept = by_term(formula.to_plain(weights) if plain else weights)
    fit = ExactFit(intercept, coefficients)
    tested = basis.tested
    if tested is None or tested.degrees < 1:
        return fit
    if found := inference.inference(evidence, basis, plain):
        tests = (*by_term(found.standard_errors), *by_term(found.t), *by_term(found.p))
        fit = ExactFit(intercept, coefficients, *tests)
    if found and basis.leaves_rows_out:
        slopes, last = by_term(found.weights)
        fit = replace(fit, complete_rows=CompleteRows(tested.train.n, last, slopes))
    fit = replace(fit, degrees_of_freedom=tested.degrees)
    if basis is not evidence.least_squares:
        return fit
    fit = replace(fit, residual_standard_error=tested.deviation)
    overall = inference.overall_test(evidence)
    return replace(fit, f_statistic=overall.f, f_p=overall.p) if overall else fit
