"""The Python API, in scikit-learn's manner, on the same training loop as the window."""

import warnings
from dataclasses import fields
from inspect import Parameter, Signature
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from linreg_gui.core.base.arrays import ALL, Floats
from linreg_gui.core.base.errors import ConvergenceWarning, DivergedError, InputError
from linreg_gui.core.data.dataset import Dataset, learn_features
from linreg_gui.core.data.features import (
    Feature,
    any_shifted,
    check_terms,
    expand_all,
    plain_names,
    to_plain,
)
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.explain.advice import advise, choice_of_optimizer
from linreg_gui.core.explain.notes import term_notes
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import OPTIONS, Settings
from linreg_gui.core.training.spec import RunSpec


class LinearRegression:
    """ŷ = XW + b by gradient descent. `coef_` and `intercept_` are in the data's own units."""

    __signature__ = Signature(
        [
            Parameter(each.name, Parameter.KEYWORD_ONLY, default=each.default, annotation=each.type)
            for each in fields(Settings)
        ]
    )

    def __init__(self, **settings: Any) -> None:
        given = self.__signature__.bind(**settings)
        given.apply_defaults()
        vars(self).update(given.arguments)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {keyword: getattr(self, keyword) for keyword in OPTIONS}

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Raises DivergedError, and then keeps only `loss_history_` and `status_`."""
        settings, inputs, names = Settings(**self.get_params()), _matrix(X), _column_names(X)
        dataset = _dataset(inputs, _vector(y, len(inputs)), names, settings)
        run = Run.start(RunSpec(dataset.table, "y", dataset.names, settings), dataset).train()

        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)
        losses = run.loss_history()
        self.loss_history_ = losses[:, 0].copy()
        self.status_ = run.outcome
        if run.outcome == "diverged" and (advice := advise(run)):
            raise DivergedError(str(advice.sentence))

        self._features, self._names = dataset.features, names
        self._weights = run.weights(run.last_epoch)
        weights = to_plain(dataset.features, self._weights)
        self.coef_, self.intercept_ = weights[:-1], float(weights[-1])
        self.terms_ = plain_names(dataset.features)
        exact = to_plain(dataset.features, run.problem.least_squares.original)
        self.least_squares_coef_, self.least_squares_intercept_ = exact[:-1], float(exact[-1])
        self.test_loss_history_ = losses[:, 1].copy() if settings.test_fraction else None
        self.n_epochs_, self.learning_rate_ = run.last_epoch, run.plan.rate
        choice = choice_of_optimizer(run)
        self.optimizer_ = run.problem.method
        self.optimizer_reason_ = str(choice.sentence) if choice else None
        for note in term_notes(run.problem):
            warnings.warn(str(note), stacklevel=2)
        if settings.epochs is None and (advice := advise(run)):
            warnings.warn(str(advice.sentence), ConvergenceWarning, stacklevel=2)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """A 1-D X is many rows of the only feature, or else one row of several."""
        if not hasattr(self, "coef_"):
            raise InputError("This model has no weights yet. Call fit first.")
        width = len(self._features)
        inputs = _matrix(X, one_row=width > 1)
        given = _column_names(X) or (_row_labels(X) if width > 1 else [])
        if self._names and given:
            if missing := [name for name in self._names if name not in given]:
                raise InputError(f"X lacks columns that the model was fitted on: {missing}.")
            inputs = inputs[:, [given.index(name) for name in self._names]]
        if inputs.shape[1] != width:
            raise InputError(f"X has {inputs.shape[1]} features, but the model has {width}.")
        _require_finite("X", inputs)
        if any_shifted(self._features):  # the plain powers' weights would cancel each other
            return _terms(self._features, inputs) @ self._weights[:-1] + self._weights[-1]
        return _terms(self._features, inputs) @ self.coef_ + self.intercept_

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """R², against predicting the mean of this y. NaN if y is constant."""
        predictions = self.predict(X)
        targets = _vector(y, len(predictions))
        _require_finite("y", targets)
        if targets.min() == targets.max():
            return float("nan")
        return float(1 - np.mean((targets - predictions) ** 2) / targets.var())


def _dataset(inputs: Floats, targets: Floats, names: list[str], settings: Settings) -> Dataset:
    names = names or [f"x{i + 1}" for i in range(inputs.shape[1])]
    columns = tuple(Column(*pair) for pair in zip(names, inputs.T, strict=True))
    train_rows, test_rows = settings.split.of(len(inputs))
    trained = ALL if train_rows is None else train_rows
    features = learn_features(columns, ALL, trained, settings.degree, settings.fit_intercept)
    check_terms(features, len(inputs))
    table = Table("X", columns, np.broadcast_to(0, len(inputs)))  # arrays have no row numbers
    return Dataset(table, "y", features, _terms(features, inputs), targets, train_rows, test_rows)


def _terms(features: tuple[Feature, ...], inputs: Floats) -> Floats:
    if all(feature.degree == 1 and not feature.shifted for feature in features):
        return inputs  # not copied, however large
    return expand_all(features, list(inputs.T), len(inputs))


def _column_names(X: object) -> list[str]:
    return [str(name) for name in getattr(X, "columns", ())]


def _row_labels(X: object) -> list[str]:
    """A data frame's row comes as a series, with the columns' names as its keys."""
    keys = list(X.keys()) if hasattr(X, "keys") else []
    return keys if all(isinstance(key, str) for key in keys) else []


def _numbers(name: str, given: ArrayLike) -> Floats:
    try:
        array = np.asarray(given)
        if array.dtype.kind in "cmM":
            raise TypeError(f"it holds {array.dtype}")
        if np.ma.is_masked(given):
            raise TypeError("it has masked values")
        return array if array.dtype.kind in "fiub" else array.astype(float)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be a rectangular array of real numbers: {error}.") from None


def _matrix(X: ArrayLike, one_row: bool = False) -> Floats:
    array = _numbers("X", X)
    if array.ndim > 2:
        raise InputError(f"X must have one row a sample, but its shape is {array.shape}.")
    if array.size == 0:
        raise InputError(f"X is empty: its shape is {array.shape}.")
    if array.ndim == 2:
        return array
    return array.reshape(1, -1) if one_row else array.reshape(-1, 1)


def _vector(y: ArrayLike, rows: int) -> Floats:
    array = _numbers("y", y).astype(float, copy=False)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise InputError(f"y must be one column, but its shape is {array.shape}.")
    if len(array) != rows:
        raise InputError(f"X has {rows} rows, but y has {len(array)}.")
    return array


def _require_finite(name: str, array: Floats) -> None:
    if not np.isfinite(array).all():
        row = int(np.argwhere(~np.isfinite(array))[0, 0])
        raise InputError(f"{name} holds NaN or infinity at row index {row}.")
