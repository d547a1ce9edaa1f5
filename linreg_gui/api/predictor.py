"""Predicting on arrays and data frames."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from linreg_gui.api.arrays import Inputs, is_plain, require_finite
from linreg_gui.core.analysis.intervals import OF_ANOTHER_FIT, Interval, Uncertainty, holding
from linreg_gui.core.analysis.prediction import Remarks, read_features
from linreg_gui.core.base.arrays import Floats, row_blocks
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.table import Column


@dataclass(frozen=True, eq=False)
class Predictor:
    formula: Formula
    weights: Floats  # of the terms as fitted, which keep their digits
    logged: bool
    columns: tuple[str, ...]  # what an array's columns are, in their order
    by_name: bool  # whether a frame's columns are matched by their names

    def predict(self, X: Any) -> Floats:
        inputs = Inputs(X, one_row=len(self.columns) > 1)
        columns = self._matched(inputs)
        if inputs.matrix is not None and is_plain(self.formula) and columns == inputs.columns:
            with np.errstate(all="ignore"):
                fitted = inputs.matrix @ self.weights[:-1] + self.weights[-1]
            if not np.isfinite(fitted).all():
                require_finite("X", inputs.matrix)
        else:
            values, fitted = self._values(columns, len(inputs)), np.empty(len(inputs))
            for rows in row_blocks(len(fitted), 1):
                part = [column[rows] for column in values]
                fitted[rows] = self.formula.predict(part, self.weights, len(fitted[rows]))
            fitted += self.weights[-1]
        return np.exp(fitted) if self.logged else fitted

    def interval(self, X: Any, kind: Interval, spread: Uncertainty | None) -> tuple[Floats, Floats]:
        if kind not in ("prediction", "confidence"):
            raise InputError(f"kind must be 'prediction' or 'confidence', not {kind!r}.")
        spread = holding(spread, kind)
        inputs = Inputs(X, one_row=len(self.columns) > 1)
        terms = self.formula.expand(self._values(self._matched(inputs), len(inputs)), len(inputs))
        ends = spread.bounds(terms, kind)[1:]
        if spread.of_another_fit:
            warnings.warn(str(OF_ANOTHER_FIT), stacklevel=3)
        lower, upper = np.exp(ends) if self.logged else ends
        return lower, upper

    def _matched(self, inputs: Inputs) -> list[Column]:
        """One for each feature."""
        names = inputs.names if self.by_name and inputs.names else self.columns
        if len(names) != len(inputs.columns):
            raise InputError(
                f"X has {len(inputs.columns)} features, but LinearRegression is expecting "
                f"{len(self.columns)} features as input."
            )
        given = dict(zip(names, inputs.columns, strict=True))
        if missing := [f.name for f in self.formula.features if f.name not in given]:
            raise InputError(f"X lacks columns that the model was fitted on: {missing}.")
        return [given[feature.name] for feature in self.formula.features]

    def _values(self, columns: list[Column], count: int) -> list[Floats]:
        ready = []
        for feature, column in zip(self.formula.features, columns, strict=True):
            column = replace(
                column, name=feature.name, values=column.values.astype(float, copy=False)
            )
            if feature.levels and column.kind == "number":
                column = _as_levels(column)
            if column.kind != feature.kind:
                raise InputError(f"“{feature.name}” must be a {feature.kind}, as in training.")
            if feature.fill is None and column.kind == "number":
                require_finite("X", column.values)
            ready.append(column)
        reasons, filled = Remarks(count), Remarks(count)
        values = read_features(self.formula, ready, reasons, filled)
        if reasons:
            row = int(reasons.rows.argmax())
            raise InputError(f"X cannot be predicted at row index {row}: {reasons.of(row)}.")
        if filled:
            row = int(filled.rows.argmax())
            text = f"Rows filled: {filled.rows.sum()}, first at index {row}: {filled.of(row)}."
            warnings.warn(text, stacklevel=4)
        return values


def _as_levels(column: Column) -> Column:
    """Codes that were fitted as categories may come back as numbers."""
    known, values = ~np.isnan(column.values), column.values.copy()
    codes, values[known] = np.unique(values[known], return_inverse=True)
    return Column(column.name, values, "category", tuple(f"{code:.15g}" for code in codes))
