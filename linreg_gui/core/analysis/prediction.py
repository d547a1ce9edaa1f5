"""Using a model: on typed values, or on every row of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis.matching import feature_values, match_columns
from linreg_gui.core.analysis.model import Model
from linreg_gui.core.analysis.statistics import t_quantile
from linreg_gui.core.base.arrays import EPSILON, Bools, Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.features import Feature, expand_all, term_slices
from linreg_gui.core.data.table import Column, Table


@dataclass(frozen=True, eq=False)
class Prediction:
    value: float
    terms: Floats
    shares: Floats  # each term times its weight, then the intercept; they add up to the value
    interval: tuple[float, float] | None  # 95% for a new observation, by least squares
    outside: tuple[str, ...]  # the features that lie beyond the training rows


@dataclass(frozen=True, eq=False)
class Predictions:
    values: Floats  # NaN where there is none
    reasons: dict[int, Message]  # by row index, for the rows without a value
    extrapolated: dict[int, Message]  # for the rows that lie beyond the training rows
    notes: list[Message]  # about whole columns


def predict_one(model: Model, values: Sequence[float]) -> Prediction:
    given = [np.array([value]) for value in values]
    terms = expand_all(model.features, given, 1)[0]
    with np.errstate(all="ignore"):
        shares = np.append(terms, 1.0) * model.fitted.weights
        value, interval = float(shares.sum()), _interval(model, terms)
    pairs = zip(model.features, given, strict=True)
    outside = tuple(f.name for f, value in pairs if _outside(model, f, value).any())
    return Prediction(value, terms, shares, interval, outside)


def _interval(model: Model, terms: Floats) -> tuple[float, float] | None:
    spread = model.uncertainty
    if spread is None:
        return None
    reach = np.array(spread.root) @ np.append((terms - spread.centre) / spread.scale, 1.0)
    margin = t_quantile(spread.degrees_of_freedom) * spread.deviation * np.sqrt(1 + reach @ reach)
    centre = np.append(terms, 1.0) @ model.fitted.least_squares.weights
    return float(centre - margin), float(centre + margin)


def _outside(model: Model, feature: Feature, values: Floats) -> Bools:
    low, high = model.ranges.get(feature.name, (-np.inf, np.inf))
    rounding = 4 * EPSILON * max(abs(low), abs(high))  # from converting units
    return (values < low - rounding) | (values > high + rounding)


def extrapolating(names: Sequence[str]) -> Message:
    return say("Extrapolating: outside the training range of {names}.", names=listing(names))


def predict_table(model: Model, table: Table) -> Predictions:
    weights = model.fitted.weights
    predictions, notes = np.full(len(table), weights[-1]), []
    reasons = dict.fromkeys(table.totals, say("a totals row"))
    beyond: dict[int, tuple[str, ...]] = {}
    parts = zip(
        model.features, match_columns(model, table), term_slices(model.features), strict=True
    )
    for feature, column, place in parts:
        values, note = feature_values(model, feature, column)
        notes += [note] if note else []
        for index in np.flatnonzero(np.isnan(values)).tolist():
            reasons.setdefault(index, _reason(feature, column, index))
        for index in np.flatnonzero(_outside(model, feature, values)).tolist():
            beyond[index] = (*beyond.get(index, ()), column.name)
        with np.errstate(all="ignore"):
            predictions += feature.effect(values, weights[place])
    for index in np.flatnonzero(~np.isfinite(predictions)).tolist():
        reasons.setdefault(index, say("too large to compute"))
    predictions[list(reasons)] = np.nan
    worded = {names: extrapolating(names) for names in set(beyond.values())}
    extrapolated = {i: worded[names] for i, names in beyond.items() if i not in reasons}
    return Predictions(predictions, reasons, extrapolated, notes)


def _reason(feature: Feature, column: Column, index: int) -> Message:
    code = column.values[index]
    if np.isnan(code) and index not in column.bad_cells:
        return say("no value for {name}", name=column.name)
    written = column.text[index] if column.text else column.bad_cells.get(index, f"{code:g}")
    if column.kind == "category" and not np.isnan(code):
        written = column.levels[int(code)]
    if feature.kind == "category":
        return say("unseen category “{value}” in {name}", value=written, name=column.name)
    return say("unreadable “{value}” in {name}", value=written, name=column.name)
