"""Using a model: on typed values, or on every row of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis.model import Model
from linreg_gui.core.analysis.statistics import t_quantile
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import AmbiguousError, InputError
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


def predict_one(model: Model, values: Sequence[float]) -> Prediction:
    terms = expand_all(model.features, [np.array([value]) for value in values], 1)[0]
    with np.errstate(all="ignore"):
        shares = np.append(terms, 1.0) * model.weights
        value, interval = float(shares.sum()), _interval(model, terms)
    outside = tuple(
        feature.name
        for feature, given in zip(model.features, values, strict=True)
        if (known := model.ranges.get(feature.name)) and not known[0] <= given <= known[1]
    )
    return Prediction(value, terms, shares, interval, outside)


def _interval(model: Model, terms: Floats) -> tuple[float, float] | None:
    spread, exact = model.uncertainty, model.least_squares
    if spread is None:
        return None
    reach = np.array(spread.root) @ np.append((terms - spread.centre) / spread.scale, 1.0)
    margin = t_quantile(spread.degrees_of_freedom) * spread.deviation * np.sqrt(1 + reach @ reach)
    centre = terms @ np.array(list(exact.coefficients.values())) + exact.intercept
    return float(centre - margin), float(centre + margin)


def predict_table(model: Model, table: Table) -> tuple[Floats, dict[int, Message]]:
    """A prediction for each row, NaN where there is none; and the reasons, by row index."""
    present = {column.name.casefold() for column in table.columns}
    if missing := [f.name for f in model.features if f.name.casefold() not in present]:
        raise InputError(
            say(
                "The model needs columns that “{file}” lacks: {names}.",
                file=table.name,
                names=listing(missing, most=30),
            )
        )
    predictions, weights = np.full(len(table), model.intercept), model.weights
    reasons = dict.fromkeys(table.totals, say("a totals row"))
    for feature, place in zip(model.features, term_slices(model.features), strict=True):
        column = table.column(feature.name)
        values = _feature_values(feature, column)
        for index in np.flatnonzero(np.isnan(values)).tolist():
            reasons.setdefault(index, _reason(feature, column, index))
        if feature.kind == "category":  # looked up, since many levels would expand hugely
            predictions += np.append(0.0, weights[place])[np.nan_to_num(values).astype(int)]
        else:
            with np.errstate(all="ignore"):
                predictions += feature.expand(values) @ weights[place]
    for index in np.flatnonzero(~np.isfinite(predictions)).tolist():
        reasons.setdefault(index, say("too large to compute"))
    predictions[list(reasons)] = np.nan
    return predictions, reasons


def _feature_values(feature: Feature, column: Column) -> Floats:
    if column.question:
        raise AmbiguousError(column.question)
    if column.kind == feature.kind:
        if feature.unit and column.unit and feature.unit != column.unit:
            raise InputError(
                say(
                    "“{name}” is in {found} here, but the model learned it in {learned}.",
                    name=column.name,
                    found=column.unit,
                    learned=feature.unit,
                )
            )
        return feature.read(column)
    if feature.kind == "number" and column.kind == "category":
        # So many cells are words that the reader saw categories; the numbers among them count.
        numbers = np.array([*(_plain_number(level) for level in column.levels), np.nan])
        return numbers[np.nan_to_num(column.values, nan=-1).astype(int)]
    return np.full(len(column.values), np.nan)


def _plain_number(text: str) -> float:
    """Only whole numbers: without the reader's knowledge, 1.234 could mean two things."""
    return float(text) if text.removeprefix("-").isdecimal() else np.nan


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
