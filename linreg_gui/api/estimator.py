"""The Python API, in scikit-learn's manner, on the same training loop as the window."""

import warnings
from collections.abc import Sequence
from dataclasses import fields
from inspect import Parameter, Signature
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from linreg_gui.api.arrays import require_finite
from linreg_gui.api.datasets import dataset_of
from linreg_gui.api.inputs import Inputs
from linreg_gui.api.predictor import Predictor
from linreg_gui.api.sklearn_manners import Regressor, also_theirs
from linreg_gui.core.analysis import inference
from linreg_gui.core.analysis.evidence import Evidence, evidence_of
from linreg_gui.core.analysis.inference import FTest
from linreg_gui.core.analysis.intervals import Interval, uncertainty
from linreg_gui.core.analysis.model import ExactFit, exact_fit, fit_of
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import ConvergenceWarning, DivergedError, InputError
from linreg_gui.core.base.text import number_style
from linreg_gui.core.explain.advice import advise, choice_of_optimizer
from linreg_gui.core.explain.describe import status_text, written_terms
from linreg_gui.core.explain.notes import term_notes
from linreg_gui.core.settings.declarations import AUTO, OPTIONS, Settings
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.spec import RunSpec
from linreg_gui.core.validation import studies


class _StudyColumns(NamedTuple):
    values: list[float]
    train_mse: Floats
    validation_mse: Floats
    standard_error: Floats  # of the validation loss
    best: float  # by the validation loss
    coef: Floats | None  # along a path of λ: a row for each value


class StudyResult(_StudyColumns):
    """It unpacks into six. The losses are those that were trained, or the MSE for ½ MSE."""

    train_loss: Floats
    validation_loss: Floats


class LinearRegression(Regressor):
    """ŷ = XW + b by gradient descent. `coef_` and `intercept_` are in the data's own units."""

    features: Sequence[str] | None
    target: str | None
    real: Sequence[Any] | None
    __signature__ = Signature(
        [
            *(
                Parameter(key, Parameter.KEYWORD_ONLY, default=None)
                for key in ("features", "target", "real")
            ),
            *(
                Parameter(f.name, Parameter.KEYWORD_ONLY, default=f.default, annotation=f.type)
                for f in fields(Settings)
            ),
        ]
    )

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)

    __init__.__signature__ = __signature__.replace(  # type: ignore[attr-defined]
        parameters=[
            Parameter("self", Parameter.POSITIONAL_OR_KEYWORD),
            *__signature__.parameters.values(),
        ]
    )

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        X_test: ArrayLike | None = None,
        y_test: ArrayLike | None = None,
    ) -> Self:
        """Raises DivergedError, and then keeps only `loss_history_` and `status_`."""
        if y is None:
            raise InputError("This model requires y to be passed, but the target y is None.")
        if (X_test is None) != (y_test is None):
            raise InputError("X_test and y_test must be given together.")
        settings = self._settings()
        inputs = Inputs(X)
        test = None if X_test is None else (X_test, y_test)
        dataset = dataset_of(inputs, y, self.features, self.target, settings, self.real, test)
        spec = RunSpec(dataset.table, dataset.target, dataset.names, settings)
        run = Run.start(spec, dataset).train()

        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)
        losses = run.loss_history()
        problem = run.problem
        self.loss_history_ = losses[:, 0].copy()
        self.status_ = run.outcome
        if run.outcome == "diverged" and (advice := advise(run)):
            raise DivergedError(str(advice.sentence))

        formula = problem.formula
        fitted = run.weights(run.final_epoch)
        columns = tuple(inputs.names)
        ranges = {} if inputs.frame is None else dataset.ranges
        logged = dataset.outcome.function is not None
        self._predictor = Predictor(
            formula,
            fitted,
            logged,
            columns,
            inputs.has_names,
            dataset.table.read_with,
            ranges,
            dataset.outcome.name,
        )
        self._evidence, self._uncertainty = evidence_of(run.problem), uncertainty(Moment.final(run))
        self.n_features_in_ = len(columns)
        if inputs.has_names:
            self.feature_names_in_ = np.array(columns, object)
        weights = formula.to_plain(fitted)
        exact = formula.to_plain(problem.least_squares.original)
        self.coef_, self.intercept_, self.terms_ = (
            weights[:-1],
            float(weights[-1]),
            formula.plain_names,
        )
        self.least_squares_coef_, self.least_squares_intercept_ = exact[:-1], float(exact[-1])
        held_out = losses[:, 1].copy() if problem.test else None
        self.test_loss_history_ = None if problem.held_out_choose else held_out
        self.validation_loss_history_ = held_out if problem.held_out_choose else None
        self.n_epochs_, self.learning_rate_ = run.last_epoch, run.required_plan.rate
        self.best_epoch_ = run.final_epoch if problem.patience else None
        self.l2_, self.l1_ = problem.penalty.l2, problem.penalty.l1
        self.degree_ = problem.settings.degree
        self.cv_mse_ = run.problem.validation.mse if run.problem.validation else None
        self.cv_loss_ = run.problem.validation.error if run.problem.validation else None
        delta = problem.settings.huber_delta
        self.huber_delta_ = None if delta == AUTO else delta
        choice = choice_of_optimizer(run)
        self.optimizer_ = problem.method
        self.optimizer_reason_ = str(choice.sentence) if choice else None
        for note in term_notes(problem):
            warnings.warn(str(note), stacklevel=2)
        if settings.epochs is None and run.outcome == "not_converged" and (advice := advise(run)):
            warnings.warn(str(advice.sentence), ConvergenceWarning, stacklevel=2)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """A 1-D X is many rows of the only feature, or else one row of several."""
        self._fitted()
        return self._predictor.predict(X)

    def predict_interval(
        self, X: ArrayLike, kind: Interval = "prediction"
    ) -> tuple[Floats, Floats]:
        """The lower and the upper ends at 95%."""
        self._fitted()
        return self._predictor.interval(X, kind, self._uncertainty)

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """R², against predicting the mean of this y. NaN if y is constant."""
        predictions = self.predict(X)
        targets = self._predictor.targets(y, len(predictions))
        require_finite("y", targets)
        if targets.min() == targets.max():
            return float("nan")
        return float(1 - np.mean((targets - predictions) ** 2) / targets.var())

    def least_squares(self) -> ExactFit:
        """With standard errors, t, p and the F test, as in the model file."""
        evidence = self._fitted()
        return exact_fit(evidence, evidence.least_squares, plain=True)

    def inference(self) -> ExactFit | None:
        """The standard errors, t and p that hold for this model's own weights, if any do."""
        evidence = self._fitted()
        arrived = self._uncertainty is not None
        return fit_of(evidence, self._predictor.weights, arrived, plain=True).inference

    def compare(self, smaller: "LinearRegression") -> FTest:
        """By least squares, the F test against a model with only some of these terms."""
        small = smaller._fitted()
        large = self._fitted()
        if not inference.is_nested(small, large):
            raise InputError(inference.NOT_NESTED)
        few = small.least_squares.tested
        many = large.least_squares.tested
        if few and many:
            means = dict(zip([*large.formula.names(), None], many.train.means, strict=True))
            pairs = zip([*small.formula.names(), None], few.train.means, strict=True)
            alike = all(np.isclose(means.get(term, mean), mean, 1e-9) for term, mean in pairs)
            if few.train.n != many.train.n or not alike:
                raise InputError("The two models were not fitted to the same rows and columns.")
        return inference.compared(few, large)

    def study(
        self, X: ArrayLike, y: ArrayLike, vary: studies.Vary, values: Sequence[float] | None = None
    ) -> StudyResult:
        """Errors for many values of l2, l1, degree or rows. The model itself stays as it is."""
        if vary not in studies.VARIED:
            raise InputError(f"vary must be one of {', '.join(studies.VARIED)}, not {vary!r}.")
        settings = self._settings()
        dataset = dataset_of(Inputs(X), y, self.features, self.target, settings, self.real)
        problem = studies.problem_to_study(dataset, settings, vary)
        found = studies.study(problem, vary, None if values is None else list(values))
        coef = None if found.weights is None else problem.formula.to_plain(found.weights)[:, :-1]
        train = found.train
        held_out = found.validation
        best = found.values[found.best]
        result = StudyResult(
            found.values, train.mse, held_out.mse, held_out.standard_error, best, coef
        )
        result.train_loss, result.validation_loss = train.loss, held_out.loss
        return result

    def _repr_html_(self) -> str | None:
        if not self.__sklearn_is_fitted__() or self.status_ is None:
            return None
        from linreg_gui.api.display import model_html  # it loads the exports

        evidence = self._evidence
        weights = self._predictor.weights
        formula = evidence.formula
        rows = evidence.least_squares.estimate
        fit = fit_of(evidence, weights, self._uncertainty is not None)
        with number_style():
            parts = written_terms(formula, weights, rows, evidence.settings.fit_intercept)
        status = f"{status_text(self.status_)} at epoch {self.best_epoch_ or self.n_epochs_}"
        return model_html(formula, fit, parts, self._predictor.logged, status)

    def _settings(self) -> Settings:
        return Settings(**{keyword: getattr(self, keyword) for keyword in OPTIONS})

    def _fitted(self) -> Evidence:
        if not hasattr(self, "coef_"):
            unfitted = also_theirs(InputError, "NotFittedError")
            raise unfitted("This model has no weights yet. Call fit first.")
        return self._evidence
