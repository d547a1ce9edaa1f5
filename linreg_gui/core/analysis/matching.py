"""Which of a new table's columns is which feature, and its values in the feature's unit."""

import numpy as np

from linreg_gui.core.analysis.model import Model
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data import units
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.table import Column, Table


def match_columns(model: Model, table: Table) -> list[Column]:
    """By name. Letter case is ignored, unless it is all that tells the model's names apart."""
    own = [name.casefold() for name in (model.target, *(f.name for f in model.features))]
    exact = {column.name for column in table.columns}
    folded = {name.casefold() for name in exact}

    def found(name: str) -> bool:
        return name in exact or (name.casefold() in folded and own.count(name.casefold()) == 1)

    if missing := [feature.name for feature in model.features if not found(feature.name)]:
        raise InputError(
            say(
                "The model needs columns that “{file}” lacks: {names}.",
                file=table.name,
                names=listing(missing, most=30),
            )
        )
    return [table.column(feature.name) for feature in model.features]


def feature_values(model: Model, feature: Feature, column: Column) -> tuple[Floats, Message | None]:
    """NaN where a cell cannot serve; and what was done about the unit."""
    if column.question:
        raise AmbiguousError(column.question)
    if feature.kind == "number" and column.kind == "category":
        # So many cells are words that the reader saw categories; the numbers among them count.
        numbers = np.array([*(_plain_number(level) for level in column.levels), np.nan])
        return numbers[np.nan_to_num(column.values, nan=-1).astype(int)], None
    if column.kind != feature.kind:
        return np.full(len(column.values), np.nan), None
    if feature.kind != "number" or feature.unit == column.unit:
        return feature.read(column), None
    if not (feature.unit and column.unit):
        return column.values, _without_unit(column, feature.unit, model.ranges[feature.name])
    names = {"name": column.name, "found": column.unit, "learned": feature.unit}
    converted = units.convert(column.values, column.unit, feature.unit)
    if converted is None:
        raise InputError(
            say("“{name}” is in {found} here, but the model learned it in {learned}.", **names)
        )
    return converted, say("“{name}” was converted from {found} to {learned}.", **names)


def _without_unit(column: Column, learned: str, known: tuple[float, float]) -> Message:
    """Only one side names a unit, so the numbers are taken as they are, unless they cannot be."""
    unit, values = learned or column.unit, column.values[~np.isnan(column.values)]
    factor = {"%": 100, units.FRACTION: 0.01}.get(unit, 1) ** (1 if learned else -1)

    def inside(numbers: Floats) -> int:
        margin = (known[1] - known[0]) / 10
        return int(((numbers >= known[0] - margin) & (numbers <= known[1] + margin)).sum())

    if inside(values * factor) > inside(values):
        raise InputError(
            say(
                "“{name}” seems to hold percentages in one file and fractions in the other. "
                "Write it as in the training data, where it ran from {low} to {high}.",
                name=column.name,
                low=f"{known[0]:g}",
                high=f"{known[1]:g}",
            )
        )
    if learned:
        return say(
            "“{name}” has no unit here, and is taken as {unit}.", name=column.name, unit=unit
        )
    return say(
        "“{name}” is in {unit} here, and is taken as it is: the model learned it without a unit.",
        name=column.name,
        unit=unit,
    )


def _plain_number(text: str) -> float:
    """Only whole numbers: without the reader's knowledge, 1.234 could mean two things."""
    return float(text) if text.removeprefix("-").isdecimal() else np.nan
