"""How each factor of a term becomes columns: which of a category's levels, and with which shifts.

Both depend on the model's other terms. A baseline level needs no column only if another term
stands in for it. A shift leaves the model the same only if the lower powers are in it too.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, product

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.shifts import MOST_DIGITS_LOST, digits_lost, shifts_for
from linreg_gui.core.data.terms import Factor, Term, product_key

CONSTANT: Term = ()
FEW_DIGITS = 1.0  # a factor that loses fewer is not worth shifting for a product's sake


@dataclass(frozen=True)
class Coding:
    all_levels: bool = False  # the baseline has a column too
    shifts: tuple[float, ...] = ()  # x^k stands for the product of (x − s) over these k


Codings = tuple[tuple[Coding, ...], ...]  # for each term, for each of its factors


def codings_for(
    terms: Sequence[Term],
    features: Mapping[str, Feature],
    values: Callable[[str], Floats],
    intercept: bool,
) -> Codings:
    """`values` gives a feature's training values, by its name."""
    spanned = {CONSTANT} if intercept else set[Term]()
    whole: dict[Term, set[Factor]] = {}
    for term in sorted(terms, key=len):
        whole[term] = _needing_all_levels(term, features, spanned)
        if all(features[factor.name].varies for factor in term):
            spanned.update(spans(term, whole[term]))
    shifter = _Shifter(features, cache(values), spanned)
    return tuple(
        tuple(
            Coding(factor in whole[term], shifts)
            for factor, shifts in zip(term, shifter.shifts(term), strict=True)
        )
        for term in terms
    )


def spans(term: Term, whole: set[Factor]) -> Iterator[Term]:
    """The term, and it without any of these factors, whose levels add up to 1."""
    for count in range(len(whole) + 1):
        for dropped in combinations(whole, count):
            yield product_key(tuple(factor for factor in term if factor not in dropped))


def with_powers(term: Term, powers: Sequence[int]) -> Term:
    """The same factors under other powers. Those with the power 0 are left out."""
    pairs = zip(term, powers, strict=True)
    return tuple(replace(factor, power=power) for factor, power in pairs if power)


def _needing_all_levels(
    term: Term, features: Mapping[str, Feature], spanned: set[Term]
) -> set[Factor]:
    """R's rule: a baseline is left out only if the rest of the term is in the model."""
    return {
        factor
        for factor in term
        if len(features[factor.name].levels) > 1
        and product_key(tuple(other for other in term if other != factor)) not in spanned
    }


class _Shifter:
    def __init__(
        self, features: Mapping[str, Feature], values: Callable[[str], Floats], spanned: set[Term]
    ) -> None:
        self._features = features
        self._values = values
        self._spanned = spanned
        self._shifts_for = cache(self._find_shifts)
        self._digits_lost = cache(lambda name: digits_lost(values(name)))

    def shifts(self, term: Term) -> list[tuple[float, ...]]:
        """For each factor; empty for one that stays plain."""
        lowest = [factor.power for factor in term]  # the powers that multiplying out reaches
        found: list[tuple[float, ...]] = [()] * len(term)
        for place, factor in enumerate(term):
            if not self._can_shift(factor, term):
                continue
            zeros = self._lowest_power(term, lowest, place)
            top = self._highest_power(term, place)
            # A lone far column keeps its shift of 0, which says that an intercept would shift it.
            if zeros < top or len(term) == top == 1:
                shifts = self._shifts_for(factor.name, top, zeros, self._must_shift(factor, term))
                found[place] = shifts[: factor.power]
                lowest[place] = zeros if shifts else factor.power
        return found

    def _can_shift(self, factor: Factor, term: Term) -> bool:
        once = sum(other.name == factor.name for other in term) == 1
        return once and not factor.function and not self._features[factor.name].levels

    def _must_shift(self, factor: Factor, term: Term) -> bool:
        """Factors that each keep enough digits may still lose too many together."""
        numbers = [other for other in term if self._can_shift(other, term)]
        if len(numbers) < 2 or self._digits_lost(factor.name) < FEW_DIGITS:
            return False
        lost = sum(other.power * self._digits_lost(other.name) for other in numbers)
        return lost > MOST_DIGITS_LOST

    def _lowest_power(self, term: Term, lowest: Sequence[int], place: int) -> int:
        """How far down this factor's powers go, with every product that they would be in."""
        powers = [range(low, factor.power + 1) for low, factor in zip(lowest, term, strict=True)]
        power = term[place].power
        while power:
            powers[place] = range(power - 1, power)
            if not all(self._has(term, each) for each in product(*powers)):
                break
            power -= 1
        return power

    def _highest_power(self, term: Term, place: int) -> int:
        """How far up they go. All the powers of one polynomial take the same shifts."""
        powers = [factor.power for factor in term]
        while True:
            powers[place] += 1
            if not self._has(term, powers):
                return powers[place] - 1

    def _has(self, term: Term, powers: Sequence[int]) -> bool:
        return product_key(with_powers(term, powers)) in self._spanned

    def _find_shifts(self, name: str, degree: int, zeros: int, forced: bool) -> tuple[float, ...]:
        return shifts_for(self._values(name), degree, zeros, forced)
