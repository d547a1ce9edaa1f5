"""How a column becomes terms: powers of a number, elapsed days, or one 0/1 term a level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, log10

import numpy as np
from numpy.polynomial import polynomial

from linreg_gui.core.base.arrays import ALL, EPSILON, Floats, Rows
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.table import Column, Kind

MAX_TERMS = 1000
MAX_CELLS = 200_000_000
FAR = 20_000  # the middle of a column's range, in halves of that range
FAR_FOR_POWERS = 1000  # the same to the power of the degree, as with years
MOST_DIGITS_LOST = 8


@dataclass(frozen=True)
class Feature:
    """Its values are numbers, days since `origin`, or indices into `levels`."""

    name: str
    kind: Kind = "number"
    degree: int = 1
    levels: tuple[str, ...] = ()  # the first is the baseline and has no term
    origin: str | None = None  # an ISO date
    unit: str = ""
    shift: float = 0.0  # the terms are powers of (x − shift)
    through_zero: bool = False  # each term keeps one factor x, so that no intercept is implied

    @classmethod
    def learn(cls, column: Column, used: Rows, trained: Rows, degree: int) -> "Feature":
        """From the `trained` rows alone. Only a date's origin comes from all that are `used`."""
        values, origin = column.values[trained], None
        if column.kind == "category":
            present = np.flatnonzero(np.bincount(values.astype(int)))
            return cls(column.name, "category", levels=tuple(column.levels[i] for i in present))
        if column.kind == "date":
            first_day = int(np.floor(column.values[used].min()))
            values, origin = values - first_day, str(np.datetime64(first_day, "D"))
        elif degree > 1 and ((values == values.min()) | (values == values.max())).all():
            degree = 1  # powers of a yes/no column only repeat it
        shift = shift_for(values, degree)
        return cls(
            column.name, column.kind, degree, (), origin, "" if origin else column.unit, shift
        )

    @property
    def plain_terms(self) -> tuple[str, ...]:
        """The names that the terms have without a shift."""
        if self.kind == "category":
            return tuple(f"{self.name}={level}" for level in self.levels[1:])
        return _powers(self.name, self.degree)

    def terms(self, minus: str = "−") -> tuple[str, ...]:
        if not self.shift:
            return self.plain_terms
        sign, size = minus if self.shift > 0 else "+", repr(abs(self.shift)).removesuffix(".0")
        shifted = f"({self.name} {sign} {size})"
        if self.through_zero:
            products = [f"{self.name}*{power}" for power in _powers(shifted, self.degree - 1)]
            return (self.name, *products)
        return _powers(shifted, self.degree)

    @property
    def width(self) -> int:
        return len(self.levels) - 1 if self.kind == "category" else self.degree

    @property
    def first_shift(self) -> float:
        """Term k is (x − first_shift) · (x − shift)^(k − 1)."""
        return 0.0 if self.through_zero else self.shift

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
        values = np.asarray(values, float)[..., None]
        if self.kind == "category":
            return (values == np.arange(1, len(self.levels))).astype(float)
        if self.degree == 1 and not self.shift:
            return values
        with np.errstate(all="ignore"):
            if self.through_zero:
                return values * (values - self.shift) ** np.arange(self.degree)
            return (values - self.shift) ** np.arange(1, self.degree + 1)

    def effect(self, values: Floats, weights: Floats) -> Floats:
        """What its terms add to ŷ, without building them."""
        if self.kind == "category":
            return np.append(0.0, weights)[np.nan_to_num(values).astype(int)]
        with np.errstate(all="ignore"):
            if self.degree == 1 and not self.shift:
                return values * weights[0]
            return (values - self.first_shift) * polynomial.polyval(values - self.shift, weights)


def _powers(name: str, degree: int) -> tuple[str, ...]:
    return tuple(f"{name}^{power}" if power > 1 else name for power in range(1, degree + 1))


def shift_for(values: Floats, degree: int) -> float:
    """A round number in mid-range if plain powers would lose too many digits, or else 0."""
    for looked_at in (values[:: 1 + len(values) // 64], values):  # a sample clears most columns
        low, high = float(looked_at.min()), float(looked_at.max())
        middle, half = (low + high) / 2, (high - low) / 2
        varies = EPSILON * abs(middle) < half < 1e100  # by more than rounding
        if not varies:
            continue
        far = abs(middle) > half * (FAR_FOR_POWERS ** (1 / degree) if degree > 1 else FAR)
        if not (far or degree * log10(1 + 2 * abs(middle) / half) > MOST_DIGITS_LOST):
            return 0.0
    if not varies or degree * log10(max(abs(middle), 1)) > 200:
        return 0.0  # constant, or so large that the plain weights would overflow
    return round(middle, -floor(log10(half)))


def to_plain(features: Sequence[Feature], weights: Floats) -> Floats:
    """The same model as weights of the plain powers. Takes one set, or one set a row."""
    plain = weights.copy()
    for feature, place in zip(features, term_slices(features), strict=True):
        if feature.shift:
            expansion = np.zeros((feature.degree, feature.degree + 1))
            for k in range(feature.degree):
                roots = [feature.first_shift, *[feature.shift] * k]
                expansion[k, : k + 2] = polynomial.polyfromroots(roots)
            with np.errstate(all="ignore"):
                plain[..., place] = weights[..., place] @ expansion[:, 1:]
                plain[..., -1] += weights[..., place] @ expansion[:, 0]
    return plain


def any_shifted(features: Sequence[Feature]) -> bool:
    return any(feature.shift for feature in features)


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
