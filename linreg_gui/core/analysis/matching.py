"""Which of a new table's columns is which feature, and its values in the feature's unit."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import AmbiguousError, InputError, MissingColumnError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data import units
from linreg_gui.core.data.table import Column, Kind, Table

_PART = re.compile(r"(?<=^[XxYy])_?(?:train|test|val|trn|tst)(?=\d*$)")  # X_test2 is X_train2


def match_columns(known: Sequence[str], table: Table) -> dict[str, Column]:
    """By name. Letter case is ignored, unless it is all that tells the known names apart."""
    own = [name.casefold() for name in known]
    exact = {column.name for column in table.columns}
    folded = {name.casefold() for name in exact}

    def found(name: str) -> bool:
        return name in exact or (name.casefold() in folded and own.count(name.casefold()) == 1)

    by_stem = {_PART.sub("", column.name): column for column in table.columns}
    alike = {name: by_stem.get(_PART.sub("", name)) for name in known}
    matched = {name: table.column(name) if found(name) else alike[name] for name in known}
    return {name: column for name, column in matched.items() if column}


def require_columns(needed: Sequence[str], found: dict[str, Column], table: Table) -> None:
    if missing := [name for name in needed if name not in found]:
        raise MissingColumnError(
            say(
                "The model needs columns that “{file}” lacks: {names}.",
                file=table.name,
                names=listing(missing, most=30),
            )
        )


def comparable(
    column: Column, kind: Kind, unit: str, known: tuple[float, float]
) -> tuple[Column, Message | None]:
    """The column as one of this kind and unit; and what was done about the unit.

    `known` is the range that such values had in training.
    """
    if column.question:
        raise AmbiguousError(column.question)
    if column.kind != kind:
        # So many cells may be words that the reader saw categories; the numbers among them count.
        numbers = [_plain_number(level) if kind == "number" else np.nan for level in column.levels]
        codes = np.nan_to_num(column.values, nan=-1).astype(int) if column.levels else -1
        values = np.array([*numbers, np.nan])[codes] + np.zeros(len(column.values))
        lost = np.flatnonzero(np.isnan(values) & ~np.isnan(column.values)).tolist()
        bad_cells = {**column.bad_cells, **{row: cell_text(column, row) for row in lost}}
        return replace(column, values=values, kind=kind, levels=(), bad_cells=bad_cells), None
    if kind != "number" or unit == column.unit:
        return column, None
    if not (unit and column.unit):
        return column, _without_unit(column, unit, known)
    names = {"name": column.name, "found": column.unit, "learned": unit}
    converted = units.convert(column.values, column.unit, unit)
    if converted is None:
        raise InputError(
            say("“{name}” is in {found} here, but the model learned it in {learned}.", **names)
        )
    note = say("“{name}” was converted from {found} to {learned}.", **names)
    return replace(column, values=converted), note


def cell_text(column: Column, row: int) -> str:
    if column.levels:
        return column.levels[int(column.values[row])]
    return f"{column.values[row]:g}"


def _without_unit(column: Column, learned: str, known: tuple[float, float]) -> Message:
    """Only one side names a unit, so the numbers are taken as they are, unless they cannot be."""
    unit = learned or column.unit
    values = column.values[~np.isnan(column.values)]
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
