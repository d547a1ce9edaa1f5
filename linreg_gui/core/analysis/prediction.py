"""Using a model: on typed values, or on every row of a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from linreg_gui.core.analysis.intervals import UNDECIDED, Interval, holding
from linreg_gui.core.analysis.matching import cell_text, comparable, match_columns, require_columns
from linreg_gui.core.analysis.model import Model
from linreg_gui.core.base.arrays import EPSILON, Bools, Floats, Ints, row_blocks
from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.features import GAP_LEVEL, Feature
from linreg_gui.core.data.formula import Formula, Values
from linreg_gui.core.data.table import Column, Table

TOO_LARGE = say("too large to compute")


@dataclass(frozen=True, eq=False)
class Prediction:
    value: float  # in the target's original units, as are the intervals
    terms: Floats
    shares: Floats  # each term times its weight, then the intercept; in the trained units
    intervals: dict[Interval, Floats]  # 95%: the middle, then the two ends
    outside: tuple[str, ...]  # the features that lie beyond the training rows
    reason: Message | None  # why there is no value


class Remarks:
    """Few words for many rows: each row has an index into `texts`, where 0 is none."""

    def __init__(self, rows: int) -> None:
        self.indices: Ints = np.zeros(rows, np.int64)
        self.texts: list[tuple[Message, ...]] = [()]

    def __bool__(self) -> bool:
        return len(self.texts) > 1

    @property
    def rows(self) -> Bools:
        return self.indices > 0

    def add(self, rows: Bools | Ints, *texts: Message, kinds: Ints | int = 0) -> None:
        """`kinds` says which of the texts each of these rows gets."""
        pairs, which = np.unique(self.indices[rows] * len(texts) + kinds, return_inverse=True)
        self.indices[rows] = len(self.texts) + which
        for earlier, kind in (divmod(pair, len(texts)) for pair in pairs.tolist()):
            self.texts.append((*self.texts[earlier], texts[kind]))

    def of(self, row: int) -> Message:
        return joined(self.texts[self.indices[row]], "; ")


@dataclass(frozen=True, eq=False)
class Predictions:
    values: Floats  # NaN where there is none
    bounds: Floats | None  # lower and upper, a row each
    reasons: Remarks  # for the rows without a value
    filled: Remarks
    outside: Remarks  # the names of the features that lie beyond the training rows
    notes: list[Message]  # about whole columns


def predict_one(model: Model, values: Sequence[float]) -> Prediction:
    given = [np.array([value]) for value in values]
    reasons = Remarks(1)
    terms = model.formula.expand(given, 1)
    _find_undefined(model.formula, given, reasons)
    with np.errstate(all="ignore"):
        shares = np.append(terms, 1.0) * model.fitted.weights
        value = float(model.in_original_units(shares.sum()))
    kinds = model.uncertainty.kinds if model.uncertainty else ()
    intervals = {kind: _bounds(model, terms, kind)[:, 0] for kind in kinds if not reasons}
    pairs = zip(model.features, given, strict=True)
    outside = tuple(f.name for f, value in pairs if _outside(model, f, value).any())
    return Prediction(
        value, terms[0], shares, intervals, outside, reasons.of(0) if reasons else None
    )


def extrapolating(names: Sequence[str]) -> Message:
    return say("Extrapolating: outside the training range of {names}.", names=listing(names))


def predict_table(model: Model, table: Table, interval: Interval | None = None) -> Predictions:
    names = [feature.name for feature in model.features]
    formula = model.formula
    count = len(table)
    found = match_columns([*names, model.predicts], table)
    require_columns(names, found, table)
    if interval:
        holding(model.uncertainty, interval)
    reasons = Remarks(count)
    filled = Remarks(count)
    outside = Remarks(count)
    reasons.add(np.array(table.totals, int), say("a totals row"))
    columns = []
    notes = []
    for feature in model.features:
        known = model.ranges.get(feature.name, (0.0, 0.0))
        column, note = comparable(found[feature.name], feature.kind, feature.unit, known)
        columns.append(column)
        notes += [note] if note else []
    values = read_features(formula, columns, reasons, filled)
    for feature, column, own in zip(model.features, columns, values, strict=True):
        outside.add(_outside(model, feature, own), joined([column.name]))
    weights = model.fitted.weights
    predictions = np.empty(count)
    bounds = None
    for rows in row_blocks(count, 1):
        part = [column[rows] for column in values]
        predictions[rows] = formula.predict(part, weights, len(predictions[rows])) + weights[-1]
    predictions = model.in_original_units(predictions)
    reasons.add(~np.isfinite(predictions) & ~reasons.rows, TOO_LARGE)
    predictions[reasons.rows] = np.nan
    filled.indices[reasons.rows] = outside.indices[reasons.rows] = 0
    if interval:
        bounds = np.empty((2, count))
        for rows in row_blocks(count, formula.width + 1):
            X = formula.expand([column[rows] for column in values], len(predictions[rows]))
            bounds[:, rows] = _bounds(model, X, interval)[1:]
        bounds[:, reasons.rows] = np.nan
        if undecided := int((np.isnan(bounds[0]) & ~reasons.rows).sum()):
            notes.append(joined([say("Rows: {count}.", count=undecided), UNDECIDED], " "))
    return Predictions(predictions, bounds, reasons, filled, outside, notes)


def read_features(
    formula: Formula, columns: Sequence[Column], reasons: Remarks, filled: Remarks
) -> list[Floats]:
    """Each feature's values. The rows that lack one, or had one filled in, get a remark."""
    values = []
    for feature, column in zip(formula.features, columns, strict=True):
        values.append(feature.read(column))
        _find_gaps(feature, column, reasons if feature.fill is None else filled)
    _find_undefined(formula, values, reasons)
    return values


@np.errstate(all="ignore")
def _bounds(model: Model, X: Floats, interval: Interval) -> Floats:
    assert model.uncertainty
    return model.in_original_units(model.uncertainty.bounds(X, interval))


def _outside(model: Model, feature: Feature, values: Floats) -> Bools:
    low, high = model.ranges.get(feature.name, (-np.inf, np.inf))
    rounding = 4 * EPSILON * max(abs(low), abs(high))  # from converting units
    return (values < low - rounding) | (values > high + rounding)


def _find_undefined(formula: Formula, values: Values, reasons: Remarks) -> None:
    index = formula.index
    for factor in dict.fromkeys(replace(f, power=1) for term in formula.terms for f in term):
        if factor.function:
            text = (
                say("{term} needs a value above zero", term=factor)
                if factor.function == "log"
                else say("{term} needs a value from zero up", term=factor)
            )
            reasons.add(factor.undefined(values[index[factor.name]]) & ~reasons.rows, text)


def _find_gaps(feature: Feature, column: Column, remarks: Remarks) -> None:
    """Gaps, cells that cannot be read, and levels that training never saw."""
    if not (column.has_gaps or column.levels):
        return
    name = column.name
    fills = feature.fill is not None
    stand_in = f"{feature.fill:g}" if isinstance(feature.fill, float) else feature.fill

    def add(rows: Bools | Ints, texts: list[Message], kinds: Ints | int = 0) -> None:
        if fills:
            texts = [say("{gap}, taken as {value}", gap=text, value=stand_in) for text in texts]
        if texts:
            remarks.add(rows, *texts, kinds=kinds)

    fresh = np.ones(len(column.values), bool) if fills else ~remarks.rows  # one reason is enough
    gaps = np.isnan(column.values) & fresh
    bad = np.array([row for row in column.bad_cells if gaps[row]], int)
    gaps[bad] = False
    if not (fills and GAP_LEVEL in feature.levels):
        add(gaps, [say("no value for {name}", name=name)])
    cells, kinds = np.unique([column.bad_cells[row] for row in bad.tolist()], return_inverse=True)
    add(bad, [say("unreadable “{value}” in {name}", value=v, name=name) for v in cells], kinds)
    if column.levels:
        unknown = np.isnan(replace(feature, fill=None).read(column)) & ~np.isnan(column.values)
        rows = np.flatnonzero(unknown & fresh)
        _, first, kinds = np.unique(column.values[rows], return_index=True, return_inverse=True)
        levels = [cell_text(column, row) for row in rows[first].tolist()]
        add(
            rows,
            [say("unseen category “{value}” in {name}", value=v, name=name) for v in levels],
            kinds,
        )
