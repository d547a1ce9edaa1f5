"""A saved model, for predicting on arrays and data frames."""

import os
import warnings
from pathlib import Path
from typing import Any

from linreg_gui.api.display import model_html
from linreg_gui.api.predictor import Predictor
from linreg_gui.core.analysis.intervals import Interval
from linreg_gui.core.analysis.model import Model, model_at
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import ConvergenceWarning, InputError
from linreg_gui.core.base.text import isolated, number_style
from linreg_gui.core.explain.describe import signed_terms, status_text
from linreg_gui.core.explain.notes import unfinished_note
from linreg_gui.files.saved import project_file
from linreg_gui.files.saved.model_file import read_model

SAFE_DIGITS = 10


class SavedModel:
    """A frame's columns are found by their names. An array's are in the order of `features_`."""

    def __init__(self, model: Model) -> None:
        self._model, self.status_, self.target_ = model, model.status, model.predicts
        self.features_ = tuple(feature.name for feature in model.features)
        self.terms_, self.intercept_ = tuple(model.coefficients), model.intercept
        self.coef_ = model.plain.weights[:-1]
        logged = model.original_units is not None
        self._predictor = Predictor(
            model.formula,
            model.fitted.weights,
            logged,
            self.features_,
            True,
            model.reading,
            model.ranges,
            model.predicts,
        )

    def predict(self, X: Any) -> Floats:
        return self._predictor.predict(X)

    def predict_interval(self, X: Any, kind: Interval = "prediction") -> tuple[Floats, Floats]:
        """The lower and the upper ends at 95%."""
        return self._predictor.interval(X, kind, self._model.uncertainty)

    def __repr__(self) -> str:
        return f"<SavedModel of {self.target_!r} on {list(self.features_)}, {self.status_}>"

    def _repr_html_(self) -> str:
        model = self._model
        status = f"{model.predicts}: {status_text(model.status)} at epoch {model.epochs}"
        # Without the rows, the digits that the predictions need are not known.
        labels = model.formula.names(typeset=True)
        fit = model.fitted
        intercept = model.settings.fit_intercept
        with number_style():
            parts = signed_terms(list(map(isolated, labels)), fit.weights, intercept, SAFE_DIGITS)
        return model_html(model.formula, fit, parts, self._predictor.logged, status)


def load(path: str | os.PathLike[str]) -> SavedModel:
    """From a model file, or from a project's current run at its cursor."""
    file = Path(path)
    if file.suffix.lower() != project_file.SUFFIX:
        model = read_model(file)
    else:
        model = model_at(project_file.read_project(file).moment)
    if note := unfinished_note(model):
        if model.status == "diverged":
            raise InputError(note)
        warnings.warn(str(note), ConvergenceWarning, stacklevel=2)
    return SavedModel(model)
