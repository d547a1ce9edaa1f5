"""The right-hand side of a model: the features that it reads, and the terms made of them.

A term makes one column of X; with a category, one for each level but the baseline.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate, pairwise, product
from math import prod

import numpy as np
from numpy.polynomial import polynomial

from linreg_gui.core.base.arrays import ALL, Floats, Rows
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import grouped
from linreg_gui.core.data.features import Feature, Rules, baselines_in
from linreg_gui.core.data.shifts import term_name
from linreg_gui.core.data.table import Table
from linreg_gui.core.data.terms import MAX_POWER, Factor, Term, distinct, term_text

MAX_TERMS = 1000
MAX_CELLS = 200_000_000
Values = Sequence[Floats]  # an array for each feature


@dataclass(frozen=True)
class Formula:
    features: tuple[Feature, ...]
    terms: tuple[Term, ...]

    @classmethod
    def learn(
        cls, table: Table, chosen: Sequence[Term], used: Rows, trained: Rows, rules: Rules
    ) -> "Formula":
        powers: dict[str, set[int]] = {factor.name: set() for term in chosen for factor in term}
        for first, *others in chosen:
            powers[first.name] |= set() if others or first.function else {first.power}
        baselines = baselines_in(table, rules.baselines)
        features = {
            name: Feature.learn(table.column(name), used, trained, rules, own, baselines.get(name))
            for name, own in powers.items()
        }
        terms = []
        for term in chosen:
            name = term[0].name
            top = min(features[name].degree, rules.degree) if term == (Factor(name),) else 1
            terms += [term, *((Factor(name, power=power),) for power in range(2, top + 1))]
        return cls(tuple(features.values()), distinct(terms))

    def relearned(self, table: Table, rows: Rows) -> "Formula":
        """With the levels and the filled gaps of these rows alone."""
        features = tuple(f.relearned(table.column(f.name), rows) for f in self.features)
        return self if features == self.features else replace(self, features=features)

    @cached_property
    def index(self) -> dict[str, int]:
        return {feature.name: i for i, feature in enumerate(self.features)}

    def feature(self, factor: Factor) -> Feature:
        return self.features[self.index[factor.name]]

    def factor_width(self, factor: Factor) -> int:
        feature = self.feature(factor)
        return len(feature.levels) - 1 if feature.kind == "category" else 1

    @cached_property
    def slices(self) -> list[slice]:
        """Where each term's columns stand in X."""
        widths = (prod(map(self.factor_width, term)) for term in self.terms)
        return [slice(*ends) for ends in pairwise(accumulate(widths, initial=0))]

    @property
    def width(self) -> int:
        return self.slices[-1].stop if self.terms else 0

    def places(self, name: str) -> list[int]:
        """The columns of X that depend on a feature."""
        pairs = zip(self.terms, self.slices, strict=True)
        own = [place for term, place in pairs if any(factor.name == name for factor in term)]
        return [i for place in own for i in range(place.start, place.stop)]

    @cached_property
    def shifts(self) -> list[tuple[float, ...]]:
        """For each term: the s of its factors x − s, if it is a shifted power."""
        return [
            self.feature(first).shifts[: first.power]
            if not (others or first.function) and first.power <= self.feature(first).degree
            else ()
            for first, *others in self.terms
        ]

    @cached_property
    def has_powers(self) -> bool:
        return self.shifted or any(factor.power > 1 for term in self.terms for factor in term)

    @property
    def shifted(self) -> bool:
        return any(feature.shifted for feature in self.features)

    @cached_property
    def plain_names(self) -> tuple[str, ...]:
        """Of the columns of X, as they are without a shift."""
        return self._named(str)

    def names(self, minus: str = "−", typeset: bool = False) -> tuple[str, ...]:
        names = list(self._named(lambda factor: factor.label) if typeset else self.plain_names)
        for term, place, shifts in zip(self.terms, self.slices, self.shifts, strict=True):
            if shifts:
                names[place.start] = term_name(term[0].name, shifts, minus, typeset)
        return tuple(names)

    def _named(self, write: Callable[[Factor], str]) -> tuple[str, ...]:
        def names(factor: Factor) -> list[str]:
            levels = self.feature(factor).levels
            return [f"{factor}={level}" for level in levels[1:]] if levels else [write(factor)]

        return tuple(":".join(each) for term in self.terms for each in product(*map(names, term)))

    def read(self, table: Table, rows: Rows = ALL) -> list[Floats]:
        return [feature.read(table.column(feature.name), rows) for feature in self.features]

    def factor_columns(self, index: int, factor: Factor, values: Floats) -> Floats:
        """Of a factor of the term at this index, along a new last axis."""
        if levels := self.feature(factor).levels:
            return (values[..., None] == np.arange(1, len(levels))).astype(float)
        if shifts := self.shifts[index]:
            return reduce(np.multiply, (values - shift for shift in shifts))[..., None]
        return factor.of(values)[..., None]

    @np.errstate(all="ignore")
    def expand(self, values: Values, rows: int) -> Floats:
        X = np.empty((rows, self.width), order="F")
        for index, place in enumerate(self.slices):
            X[:, place] = self._term_columns(index, values)
        return X

    @np.errstate(all="ignore")
    def predict(self, values: Values, weights: Floats, rows: int) -> Floats:
        """X @ weights, without building X."""
        total = np.zeros(rows)
        for index, ((first, *others), place) in enumerate(
            zip(self.terms, self.slices, strict=True)
        ):
            if self.feature(first).levels and not others:
                levels = np.nan_to_num(values[self.index[first.name]]).astype(int)
                total += np.append(0.0, weights[place])[levels]
            elif place.stop - place.start == 1:
                total += self._term_columns(index, values)[:, 0] * weights[place.start]
            else:
                total += self._term_columns(index, values) @ weights[place]
        return total

    def _term_columns(self, index: int, values: Values) -> Floats:
        parts = (
            self.factor_columns(index, factor, np.asarray(values[self.index[factor.name]], float))
            for factor in self.terms[index]
        )
        return reduce(all_products, parts)

    def power_places(self, feature: Feature) -> list[int]:
        """The columns of its plain powers, from the first."""
        powers = range(1, feature.degree + 1)
        return [
            self.slices[self.terms.index((Factor(feature.name, power=k),))].start for k in powers
        ]

    def to_plain(self, weights: Floats) -> Floats:
        """The same model as weights of the plain powers. Takes one set, or one set a row."""
        plain = weights.copy()
        for places, expansion in self._expansions:
            with np.errstate(all="ignore"):
                plain[..., places] = weights[..., places] @ expansion[:, 1:]
                plain[..., -1] += weights[..., places] @ expansion[:, 0]
        return plain

    def from_plain(self, plain: Floats) -> Floats:
        weights = plain.copy()
        for places, expansion in self._expansions:
            for k in reversed(range(len(places))):  # the highest power is in one term alone
                weights[places[:k]] -= weights[places[k]] * expansion[k, 1 : k + 1]
                weights[-1] -= weights[places[k]] * expansion[k, 0]
        return weights

    @cached_property
    def _expansions(self) -> list[tuple[list[int], Floats]]:
        """For each shifted feature, its terms multiplied out."""
        found = []
        for feature in self.features:
            if feature.shifted:
                expansion = np.zeros((feature.degree, feature.degree + 1))
                for k in range(feature.degree):
                    expansion[k, : k + 2] = polynomial.polyfromroots(feature.shifts[: k + 1])
                found.append((self.power_places(feature), expansion))
        return found

    def check(self, rows: int) -> None:
        """Refuse, before anything is built, what is too large or could not be told apart."""
        if self.width > MAX_TERMS or self.width * rows > MAX_CELLS:
            shares = Counter[str]()
            for term, place in zip(self.terms, self.slices, strict=True):
                name = term_text(term) if len(term) > 1 else term[0].name
                shares[name] += place.stop - place.start
            ((name, share),) = shares.most_common(1)
            raise InputError(
                say(
                    "{terms} terms on {rows} rows are too many: the limits are {most} terms and "
                    "{cells} cells. “{name}” alone makes {share} of them.",
                    terms=grouped(self.width),
                    rows=grouped(rows),
                    most=grouped(MAX_TERMS),
                    cells=grouped(MAX_CELLS),
                    name=name,
                    share=grouped(share),
                )
            )
        for name, count in Counter(self.plain_names).items():
            if count > 1:
                raise InputError(
                    say("Two terms would be named “{name}”. Leave one out or rename it.", name=name)
                )

    def require_sound(self) -> None:
        """For one that comes from a file. Raises ValueError or LookupError."""
        for feature in self.features:
            category = feature.kind == "category"
            fills = (None, *feature.levels) if category else (None,)
            if (
                category != bool(feature.levels)
                or len(feature.shifts) not in (0, 0 if category else feature.degree)
                or not 0 <= feature.degree <= MAX_POWER
                or not (feature.fill in fills or (isinstance(feature.fill, float) and not category))
            ):
                raise ValueError(f"feature {feature.name}")
            if not category:
                self.power_places(feature)
        powers = [factor.power for term in self.terms for factor in term]
        if not (all(self.terms) and all(1 <= power <= MAX_POWER for power in powers)):
            raise ValueError("terms")
        if self.width > MAX_TERMS:
            raise ValueError("terms")


def all_products(one: Floats, other: Floats) -> Floats:
    """Each column of one times each of the other."""
    both = one[..., :, None] * other[..., None, :]
    return both.reshape(*both.shape[:-2], one.shape[-1] * other.shape[-1])
