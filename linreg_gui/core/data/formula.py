"""The right-hand side of a model: the features that it reads, and the terms made of them.

A term makes one column of X; with a category, one for each level that its coding has.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate, pairwise, product
from math import prod

import numpy as np

from linreg_gui.core.base.arrays import ALL, Floats, RowIndex
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import grouped
from linreg_gui.core.data.coding import Coding, Codings, codings_for
from linreg_gui.core.data.expansion import Block, Expansion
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
    codings: Codings

    @classmethod
    def learn(
        cls, table: Table, chosen: Sequence[Term], used: RowIndex, trained: RowIndex, rules: Rules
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

        def values(name: str) -> Floats:
            return features[name].read(table.column(name), trained)

        codings = codings_for(distinct(terms), features, values, rules.intercept)
        return cls(tuple(features.values()), distinct(terms), codings)._noting_shifts()

    def _noting_shifts(self) -> "Formula":
        """The model file gives the shifts of a feature's own powers with the feature, too."""
        coded = dict(zip(self.terms, self.codings, strict=True))
        features = list(self.features)
        for place, feature in enumerate(features):
            highest = coded.get((Factor(feature.name, power=feature.degree),))
            if highest and highest[0].shifts:
                features[place] = replace(feature, shifts=highest[0].shifts)
        return replace(self, features=tuple(features))

    def relearned(self, table: Table, rows: RowIndex) -> "Formula":
        """With the levels and the filled gaps of these rows alone."""
        features = tuple(f.relearned(table.column(f.name), rows) for f in self.features)
        return self if features == self.features else replace(self, features=features)

    @cached_property
    def index(self) -> dict[str, int]:
        return {feature.name: i for i, feature in enumerate(self.features)}

    def feature(self, factor: Factor) -> Feature:
        return self.features[self.index[factor.name]]

    def coding(self, index: int, factor: Factor) -> Coding:
        """Of a factor of the term at this index."""
        return self.codings[index][self.terms[index].index(factor)]

    def levels_in(self, index: int, factor: Factor) -> range:
        """The levels of a category that have a column in the term at this index."""
        first = 0 if self.coding(index, factor).all_levels else 1
        return range(first, len(self.feature(factor).levels))

    def factor_width(self, index: int, factor: Factor) -> int:
        is_category = self.feature(factor).kind == "category"
        return len(self.levels_in(index, factor)) if is_category else 1

    @cached_property
    def slices(self) -> list[slice]:
        """Where each term's columns stand in X."""
        widths = (
            prod(self.factor_width(index, factor) for factor in term)
            for index, term in enumerate(self.terms)
        )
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
        """For each term: the s of all its factors x − s."""
        return [tuple(s for coding in own for s in coding.shifts) for own in self.codings]

    @cached_property
    def has_powers(self) -> bool:
        return self.shifted or any(factor.power > 1 for term in self.terms for factor in term)

    @cached_property
    def shifted(self) -> bool:
        return any(map(any, self.shifts))

    @property
    def shifted_features(self) -> list[str]:
        pairs = (
            pair
            for term, own in zip(self.terms, self.codings, strict=True)
            for pair in zip(term, own, strict=True)
        )
        return list(dict.fromkeys(factor.name for factor, coding in pairs if any(coding.shifts)))

    @cached_property
    def plain_names(self) -> tuple[str, ...]:
        """Of the columns of X, as they are without a shift."""
        return self._named(lambda factor, _: str(factor))

    def names(self, minus: str = "−", typeset: bool = False) -> tuple[str, ...]:
        def write(factor: Factor, coding: Coding) -> str:
            if coding.shifts:
                return term_name(factor.name, coding.shifts, minus, typeset)
            return factor.label if typeset else str(factor)

        return self._named(write) if typeset or self.shifted else self.plain_names

    def _named(self, write: Callable[[Factor, Coding], str]) -> tuple[str, ...]:
        def names(index: int, factor: Factor) -> list[str]:
            if levels := self.feature(factor).levels:
                return [f"{factor}={levels[level]}" for level in self.levels_in(index, factor)]
            return [write(factor, self.coding(index, factor))]

        return tuple(
            ":".join(each)
            for index, term in enumerate(self.terms)
            for each in product(*(names(index, factor) for factor in term))
        )

    def read(self, table: Table, rows: RowIndex = ALL) -> list[Floats]:
        return [feature.read(table.column(feature.name), rows) for feature in self.features]

    def factor_columns(self, index: int, factor: Factor, values: Floats) -> Floats:
        """Of a factor of the term at this index, along a new last axis."""
        if self.feature(factor).levels:
            return (values[..., None] == np.array(self.levels_in(index, factor))).astype(float)
        if shifts := self.coding(index, factor).shifts:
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
                baseline = [0.0] * self.levels_in(index, first).start
                total += np.append(baseline, weights[place])[levels]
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
        """The same model as weights of the plain terms. Takes one set, or one set a row."""
        return self.expansion.to_plain(weights) if self.shifted else weights.copy()

    def from_plain(self, plain: Floats) -> Floats:
        return self.expansion.from_plain(plain) if self.shifted else plain.copy()

    @cached_property
    def expansion(self) -> Expansion:
        blocks = []
        for index, term in enumerate(self.terms):
            categories = [factor for factor in term if self.feature(factor).levels]
            levels = {factor: self.levels_in(index, factor) for factor in categories}
            blocks.append(Block(term, self.codings[index], self.slices[index].start, levels))
        return Expansion(blocks, self.width)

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
        for term, own in zip(self.terms, self.codings, strict=True):
            for factor, coding in zip(term, own, strict=True):
                may_shift = not (factor.function or self.feature(factor).levels)
                if len(coding.shifts) not in (0, factor.power if may_shift else 0):
                    raise ValueError("codings")
        if self.width > MAX_TERMS:
            raise ValueError("terms")
        self.to_plain(np.zeros(self.width + 1))  # every shifted term has its lower ones


def all_products(one: Floats, other: Floats) -> Floats:
    """Each column of one times each of the other."""
    both = one[..., :, None] * other[..., None, :]
    return both.reshape(*both.shape[:-2], one.shape[-1] * other.shape[-1])
