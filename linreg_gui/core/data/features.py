"""How a column becomes terms: powers of a number, elapsed days, or one 0/1 term a level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.table import Column, Kind

MAX_TERMS = 1000
MAX_CELLS = 200_000_000


@dataclass(frozen=True)
class Feature:
    """Its values are numbers, days since `origin`, or indices into `levels`."""

    name: str
    kind: Kind = "number"
    degree: int = 1
    levels: tuple[str, ...] = ()  # the first is the baseline and has no term
    origin: str | None = None  # an ISO date
    unit: str = ""

    @classmethod
    def learn(cls, column: Column, values: Floats, degree: int) -> "Feature":
        """From the `values` that the column has in the rows used."""
        if column.kind == "category":
            present = np.flatnonzero(np.bincount(values.astype(int)))
            return cls(column.name, "category", levels=tuple(column.levels[i] for i in present))
        if column.kind == "date":
            origin = str(np.datetime64(int(np.floor(values.min())), "D"))
            return cls(column.name, "date", degree, origin=origin)
        if degree > 1 and ((values == values.min()) | (values == values.max())).all():
            degree = 1  # powers of a yes/no column only repeat it
        return cls(column.name, "number", degree, unit=column.unit)

    @property
    def terms(self) -> tuple[str, ...]:
        if self.kind == "category":
            return tuple(f"{self.name}={level}" for level in self.levels[1:])
        return (self.name, *(f"{self.name}^{power}" for power in range(2, self.degree + 1)))

    def read(self, column: Column) -> Floats:
        """The column as this feature's values. An unknown level is NaN, like a gap."""
        if self.kind == "category":
            index = {level: i for i, level in enumerate(self.levels)}
            codes = np.array([*(index.get(level, np.nan) for level in column.levels), np.nan])
            return codes[np.nan_to_num(column.values, nan=-1).astype(int)]
        if self.origin:
            return column.values - np.datetime64(self.origin, "D").astype(float)
        return column.values

    def expand(self, values: Floats) -> Floats:
        if self.kind == "category":
            return (values[:, None] == np.arange(1, len(self.levels))).astype(float)
        if self.degree == 1:
            return values[:, None]
        with np.errstate(over="ignore"):
            return values[:, None] ** np.arange(1, self.degree + 1)

    def values(self, terms: Floats) -> Floats:
        """Undo `expand`."""
        if self.kind == "category":
            return terms @ np.arange(1.0, len(self.levels))
        return terms[:, 0]


def term_names(features: Sequence[Feature]) -> tuple[str, ...]:
    return tuple(term for feature in features for term in feature.terms)


def term_slices(features: Sequence[Feature]) -> list[slice]:
    """Where each feature's terms stand among all."""
    ends = np.cumsum([0, *(len(feature.terms) for feature in features)]).tolist()
    return [slice(ends[i], ends[i + 1]) for i in range(len(features))]


def expand_all(features: Sequence[Feature], values: Sequence[Floats], rows: int) -> Floats:
    X = np.empty((rows, len(term_names(features))), order="F")
    for feature, place, column in zip(features, term_slices(features), values, strict=True):
        X[:, place] = feature.expand(column)
    return X


def check_terms(features: Sequence[Feature], rows: int) -> None:
    """Refuse, before anything is built, what is too large or could not be told apart."""
    names = term_names(features)
    if len(names) > MAX_TERMS or len(names) * rows > MAX_CELLS:
        widest = max(features, key=lambda feature: len(feature.terms))
        raise InputError(
            say(
                "{terms} terms on {rows} rows are too many: the limits are {most} terms and "
                "{cells} cells. “{name}” alone makes {share} of them.",
                terms=f"{len(names):,}",
                rows=f"{rows:,}",
                most=f"{MAX_TERMS:,}",
                cells=f"{MAX_CELLS:,}",
                name=widest.name,
                share=f"{len(widest.terms):,}",
            )
        )
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(
                say("Two terms would be named “{name}”. Leave one out or rename it.", name=name)
            )
