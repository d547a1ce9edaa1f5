"""How a column becomes terms: powers of a number, elapsed days, or one 0/1 term a level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import polynomial

from linreg_gui.core.base.arrays import ALL, Floats, Rows
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.shifts import expand, shifts_for, term_name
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
    shifts: tuple[float, ...] = ()  # term k is the product of (x − s) over the first k

    @classmethod
    def learn(
        cls,
        column: Column,
        used: Rows,
        trained: Rows,
        degree: int,
        intercept: bool,
        origin: str | None = None,
    ) -> "Feature":
        """From the `trained` rows alone. Only a date's origin comes from all that are `used`."""
        values = column.values[trained]
        if column.kind == "category":
            present = np.flatnonzero(np.bincount(values.astype(int)))
            return cls(column.name, "category", levels=tuple(column.levels[i] for i in present))
        if column.kind == "date":
            origin = origin or str(np.datetime64(int(np.floor(column.values[used].min())), "D"))
            values = values - np.datetime64(origin, "D").astype(float)
        elif degree > 1 and ((values == values.min()) | (values == values.max())).all():
            degree = 1  # powers of a yes/no column only repeat it
        shifts, unit = shifts_for(values, degree, intercept), "" if origin else column.unit
        return cls(column.name, column.kind, degree, (), origin, unit, shifts)

    @property
    def plain_terms(self) -> tuple[str, ...]:
        """The names that the terms have without a shift."""
        if self.kind == "category":
            return tuple(f"{self.name}={level}" for level in self.levels[1:])
        return (self.name, *(f"{self.name}^{power}" for power in range(2, self.degree + 1)))

    def terms(self, minus: str = "−") -> tuple[str, ...]:
        factors = (self.shifts[: k + 1] for k in range(len(self.shifts)))
        return tuple(term_name(self.name, each, minus) for each in factors) or self.plain_terms

    @property
    def width(self) -> int:
        return len(self.levels) - 1 if self.kind == "category" else self.degree

    @property
    def shifted(self) -> bool:
        return any(self.shifts)

    def read(self, column: Column, rows: Rows = ALL) -> Floats:
        """The column as this feature's values. An unknown level is NaN, like a gap."""
        values = column.values[rows]
        if self.kind == "category":
            index = {level: i for i, level in enumerate(self.levels)}
            codes = np.array([*(index.get(level, np.nan) for level in column.levels), np.nan])
            return codes[np.nan_to_num(values, nan=-1).astype(int)]
        if self.origin:
            return values - np.datetime64(self.origin, "D").astype(float)
        return values

    def expand(self, values: Floats) -> Floats:
        """The terms, along a new last axis."""
        values = np.asarray(values, float)
        if self.kind == "category":
            return (values[..., None] == np.arange(1, len(self.levels))).astype(float)
        if self.degree == 1 and not self.shifts:
            return values[..., None]
        return expand(values, self.shifts or (0.0,) * self.degree)

    def effect(self, values: Floats, weights: Floats) -> Floats:
        """What its terms add to ŷ, without building them."""
        if self.kind == "category":
            return np.append(0.0, weights)[np.nan_to_num(values).astype(int)]
        with np.errstate(all="ignore"):
            if self.degree == 1 and not self.shifts:
                return values * weights[0]
            total = np.zeros(np.shape(values))
            for shift, weight in zip(
                (self.shifts or (0.0,) * self.degree)[::-1], weights[::-1], strict=True
            ):
                total = (total + weight) * (values - shift)
            return total


def to_plain(features: Sequence[Feature], weights: Floats) -> Floats:
    """The same model as weights of the plain powers. Takes one set, or one set a row."""
    plain = weights.copy()
    for feature, place in zip(features, term_slices(features), strict=True):
        if feature.shifted:
            expansion = np.zeros((feature.degree, feature.degree + 1))
            for k in range(feature.degree):
                expansion[k, : k + 2] = polynomial.polyfromroots(feature.shifts[: k + 1])
            with np.errstate(all="ignore"):
                plain[..., place] = weights[..., place] @ expansion[:, 1:]
                plain[..., -1] += weights[..., place] @ expansion[:, 0]
    return plain


def any_shifted(features: Sequence[Feature]) -> bool:
    return any(feature.shifted for feature in features)


def plain_names(features: Sequence[Feature]) -> tuple[str, ...]:
    return tuple(term for feature in features for term in feature.plain_terms)


def term_names(features: Sequence[Feature], minus: str = "−") -> tuple[str, ...]:
    return tuple(term for feature in features for term in feature.terms(minus))


def term_slices(features: Sequence[Feature]) -> list[slice]:
    """Where each feature's terms stand among all."""
    ends = np.cumsum([0, *(feature.width for feature in features)]).tolist()
    return [slice(ends[i], ends[i + 1]) for i in range(len(features))]


def expand_all(features: Sequence[Feature], values: Sequence[Floats], rows: int) -> Floats:
    X = np.empty((rows, sum(feature.width for feature in features)), order="F")
    for feature, place, column in zip(features, term_slices(features), values, strict=True):
        X[:, place] = feature.expand(column)
    return X


def check_terms(features: Sequence[Feature], rows: int) -> None:
    """Refuse, before anything is built, what is too large or could not be told apart."""
    names = plain_names(features)
    if len(names) > MAX_TERMS or len(names) * rows > MAX_CELLS:
        widest = max(features, key=lambda feature: feature.width)
        raise InputError(
            say(
                "{terms} terms on {rows} rows are too many: the limits are {most} terms and "
                "{cells} cells. “{name}” alone makes {share} of them.",
                terms=f"{len(names):,}",
                rows=f"{rows:,}",
                most=f"{MAX_TERMS:,}",
                cells=f"{MAX_CELLS:,}",
                name=widest.name,
                share=f"{widest.width:,}",
            )
        )
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(
                say("Two terms would be named “{name}”. Leave one out or rename it.", name=name)
            )
