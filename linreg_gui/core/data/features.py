"""A column as the model reads it, with all that was learned from the training rows."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from linreg_gui.core.base.arrays import ALL, Floats, RowIndex
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.table import Column, Kind, Table

GAP_LEVEL = "(missing)"
Origins = tuple[tuple[str, str], ...]  # date columns, and the day that each counts from


@dataclass(frozen=True)
class Rules:
    """What decides how columns become terms."""

    degree: int = 1
    intercept: bool = True
    fill: bool = False
    baselines: tuple[str, ...] = ()  # each as COLUMN=LEVEL
    origins: Origins = ()  # so that editing the earliest date moves no other


@dataclass(frozen=True)
class Feature:
    """Its values are numbers, days since `origin`, or indices into `levels`."""

    name: str
    kind: Kind = "number"
    degree: int = 1  # its plain powers are terms up to this one; 0 if not even the first is
    levels: tuple[str, ...] = ()  # the first is the baseline
    origin: str | None = None  # an ISO date
    unit: str = ""
    shifts: tuple[float, ...] = ()  # those of its highest plain power, as its coding has them
    fill: float | str | None = None  # the value for a gap, or the level for an unknown one

    @classmethod
    def learn(
        cls,
        column: Column,
        used: RowIndex,
        trained: RowIndex,
        rules: Rules,
        powers: Collection[int] = (1,),
        baseline: str | None = None,
    ) -> "Feature":
        """From the `trained` rows alone. Only a date's origin comes from all that are `used`."""
        if column.kind == "category":
            return _category(column, trained, baseline, rules.fill, rules.fill)
        feature = cls(column.name, column.kind, unit=column.unit)
        if column.kind == "date":
            first = np.nan_to_num(np.floor(np.fmin.reduce(column.values[used])))
            origin = dict(rules.origins).get(column.name) or str(np.datetime64(int(first), "D"))
            feature = replace(feature, origin=origin, unit="")
        if rules.fill:
            feature = replace(feature, fill=_median(feature.read(column, trained)))
        values = feature.read(column, trained)
        wanted = set(powers)
        if 1 in wanted and rules.degree > 1:
            # Powers of a yes/no column only repeat it.
            binary = ((values == values.min()) | (values == values.max())).all()
            wanted |= set() if binary and not feature.origin else set(range(1, rules.degree + 1))
        degree = next(power for power in count(1) if power not in wanted) - 1
        return replace(feature, degree=degree)

    def relearned(self, column: Column, rows: RowIndex) -> "Feature":
        """For a fold. It stays the same wherever the fold would change none of its values."""
        if self.kind == "category":
            own = _category(column, rows, self.levels[0], self.fill is not None, True)
            return self if own.levels == self.levels else own
        if self.fill is None or not column.has_gaps:
            return self
        return replace(self, fill=_median(replace(self, fill=None).read(column, rows)))

    @property
    def varies(self) -> bool:
        return self.kind != "category" or len(self.levels) > 1

    def read(self, column: Column, rows: RowIndex = ALL) -> Floats:
        """The column as this feature's values. Unless they are filled, unknown levels are NaN."""
        values = column.values[rows]
        if self.kind == "category":
            index = {level: i for i, level in enumerate(self.levels)}
            unknown = index.get(self.fill, np.nan) if isinstance(self.fill, str) else np.nan
            gap = np.nan if self.fill is None else index.get(GAP_LEVEL, unknown)
            codes = np.array([*(index.get(level, unknown) for level in column.levels), gap])
            return codes[np.nan_to_num(values, nan=-1).astype(int)]
        if self.origin:
            values = values - np.datetime64(self.origin, "D").astype(float)
        return values if self.fill is None else np.where(np.isnan(values), self.fill, values)


def _median(values: Floats) -> float:
    known = values[~np.isnan(values)]
    return float(np.median(known)) if len(known) else 0.0


def _category(
    column: Column, rows: RowIndex, baseline: str | None, gap_level: bool, fill: bool
) -> Feature:
    codes = np.nan_to_num(column.values[rows], nan=-1).astype(int) + 1
    gaps, *counts = np.bincount(codes, minlength=len(column.levels) + 1).tolist()
    seen = {level: rows for level, rows in zip(column.levels, counts, strict=True) if rows}
    if gaps and gap_level:
        seen[GAP_LEVEL] = seen.get(GAP_LEVEL, 0) + gaps
    levels = tuple(sorted(seen, key=lambda level: level != baseline))
    commonest = max(seen, key=seen.__getitem__) if fill else None
    return Feature(column.name, "category", levels=levels, fill=commonest)


def baselines_in(table: Table, written: Collection[str]) -> dict[str, str]:
    """By column. Both a column's name and a level may hold an equals sign."""
    found = {}
    for text in written:
        named = [c for c in table.columns if text.casefold().startswith(f"{c.name.casefold()}=")]
        if named:
            column = max(named, key=lambda c: (len(c.name), text.startswith(c.name)))
        elif "=" in text:
            column = table.column(text.partition("=")[0])
        else:
            raise InputError(say("A baseline is written COLUMN=LEVEL, not “{text}”.", text=text))
        if column.kind != "category":
            raise InputError(
                say("“{name}” is no category, so it has no baseline.", name=column.name)
            )
        wanted = text[text.index("=", len(column.name)) + 1 :].strip()
        levels = (*column.levels, *([GAP_LEVEL] if column.has_gaps else []))
        alike = [level for level in levels if level.casefold() == wanted.casefold()]
        if wanted not in levels and len(alike) != 1:
            raise InputError(
                say(
                    "“{name}” has no level “{level}”. Its levels are: {levels}",
                    name=column.name,
                    level=wanted,
                    levels=listing(levels, most=30),
                )
            )
        found[column.name] = wanted if wanted in levels else alike[0]
    return found
