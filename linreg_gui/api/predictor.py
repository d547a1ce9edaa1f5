"""Predicting on arrays and data frames."""

import warnings
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from linreg_gui.api.arrays import require_finite, vector
from linreg_gui.api.datasets import explained, is_plain
from linreg_gui.api.inputs import Inputs, Typed, in_floats
from linreg_gui.core.analysis.intervals import OF_ANOTHER_FIT, Interval, Uncertainty, holding
from linreg_gui.core.analysis.matching import comparable
from linreg_gui.core.analysis.prediction import Remarks, read_features
from linreg_gui.core.base.arrays import Floats, row_blocks
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column
from linreg_gui.core.data.units import FRACTION
from linreg_gui.files.new_rows import Ranges, like_model


@dataclass(frozen=True, eq=False)
class Predictor:
    formula: Formula
    weights: Floats  # of the terms as fitted, which keep their digits
    logged: bool
    columns: tuple[str, ...]  # what an array's columns are, in their order
    by_name: bool  # whether a frame's columns are matched by their names
    reading: ReadOptions  # what the training data were read with
    ranges: Ranges  # empty if they were an array
    target: str

    def predict(self, X: Any) -> Floats:
        inputs, places = self._placed(X)
        typed = inputs.typed(self._options, places)
        is_whole = list(places.values()) == list(range(len(inputs.names)))
        if (
            inputs.matrix is not None
            and typed.nulls is None
            and is_whole
            and is_plain(self.formula)
        ):
            with np.errstate(all="ignore"):
                fitted = inputs.matrix @ self.weights[:-1] + self.weights[-1]
            if not np.isfinite(fitted).all():
                require_finite("X", inputs.matrix)
        else:
            values = self._values(typed)
            fitted = np.empty(inputs.rows)
            for rows in row_blocks(len(fitted), 1):
                part = [column[rows] for column in values]
                fitted[rows] = self.formula.predict(part, self.weights, len(fitted[rows]))
            fitted += self.weights[-1]
        return np.exp(fitted) if self.logged else fitted

    def interval(self, X: Any, kind: Interval, spread: Uncertainty | None) -> tuple[Floats, Floats]:
        if kind not in ("prediction", "confidence"):
            raise InputError(f"kind must be 'prediction' or 'confidence', not {kind!r}.")
        spread = holding(spread, kind)
        inputs, places = self._placed(X)
        terms = self.formula.expand(self._values(inputs.typed(self._options, places)), inputs.rows)
        ends = spread.bounds(terms, kind)[1:]
        if spread.of_another_fit:
            warnings.warn(str(OF_ANOTHER_FIT), stacklevel=3)
        lower, upper = np.exp(ends) if self.logged else ends
        return lower, upper

    def targets(self, y: Any, rows: int) -> Floats:
        """A frame's column is read as the target was in training."""
        inputs = Inputs({self.target: y}) if self.by_name and np.ndim(y) == 1 else None
        if inputs is None or inputs.rows != rows:
            return vector(y, rows)
        table = inputs.typed(
            replace(self._options, numbers=(self.target,), signed=(self.target,))
        ).table
        if table.columns[0].has_gaps:
            row = int(np.isnan(table.columns[0].values).argmax())
            raise InputError(f"y is NaN, a code for a gap or unreadable at row index {row}.")
        return vector(table.columns[0].values, rows)

    @cached_property
    def _options(self) -> ReadOptions:
        features = self.formula.features
        ranges = self.ranges or {feature.name: (-np.inf, np.inf) for feature in features}
        # A single row cannot show its decimal mark or its order of day and month.
        known = self.reading
        given = ReadOptions(decimal=known.decimal, date_order=known.date_order, keep_totals=True)
        return like_model(features, ranges, known, given)

    def _placed(self, X: Any) -> tuple[Inputs, dict[str, int]]:
        """With the place of each feature among X's columns."""
        wanted = [feature.name for feature in self.formula.features]
        inputs = Inputs(X, wanted if self.by_name else (), one_row=len(self.columns) > 1)
        names = inputs.names if self.by_name and inputs.has_names else self.columns
        if len(names) != len(inputs.names):
            raise InputError(
                f"X has {len(inputs.names)} features, but LinearRegression is expecting "
                f"{len(self.columns)} features as input."
            )
        # The reader takes the spaces off a file's names, and pandas leaves them on.
        given = {name.strip(): place for place, name in enumerate(names)}
        given |= {name: place for place, name in enumerate(names)}
        if missing := [name for name in wanted if name not in given]:
            raise InputError(f"X lacks columns that the model was fitted on: {missing}.")
        return inputs, {name: given[name] for name in wanted}

    def _as_learned(self, feature: Feature, column: Column) -> Column:
        if feature.levels and column.kind == "number":
            column = _as_levels(column)
        if feature.levels:
            column = _spelled_as(feature, column)
        if column.kind != feature.kind:
            raise InputError(f"“{feature.name}” must be a {feature.kind}, as in training.")
        # Plain numbers are in the model's unit, unless they could be shares of 1 or of 100.
        may_be_shares = feature.unit in ("%", FRACTION) and feature.name in self.ranges
        if not (column.question or column.unit or may_be_shares):
            return column
        known = self.ranges.get(feature.name, (0.0, 0.0))
        try:
            converted, note = comparable(column, feature.kind, feature.unit, known)
        except AmbiguousError as error:
            raise explained(error) from None
        if note and column.unit:
            warnings.warn(str(note), stacklevel=6)
        return converted

    def _values(self, typed: Typed) -> list[Floats]:
        table = in_floats(typed.table)
        ready = []
        for feature, column in zip(self.formula.features, table.columns, strict=False):
            ready.append(self._as_learned(feature, column))
            if feature.fill is None and column.kind == "number" and typed.nulls is None:
                require_finite("X", column.values)
        reasons = Remarks(len(table))
        filled = Remarks(len(table))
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
    known = ~np.isnan(column.values)
    values = column.values.copy()
    codes, values[known] = np.unique(values[known], return_inverse=True)
    return Column(column.name, values, "category", tuple(f"{code:.15g}" for code in codes))


def _spelled_as(feature: Feature, column: Column) -> Column:
    """A frame has 7 for the level 007, and an array has 1 for True."""
    spellings = {_as_number(level): level for level in feature.levels}
    levels = tuple(
        level if level in feature.levels else spellings.get(_as_number(level), level)
        for level in column.levels
    )
    return replace(column, levels=levels)


def _as_number(level: str) -> str:
    """Without leading zeros, which leaves nothing of 0 and of False."""
    plain = level.lstrip("0") if level.isdecimal() else level
    return {"true": "1", "false": ""}.get(plain.casefold(), plain)
