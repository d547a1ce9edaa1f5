"""Terms as the user writes them: x, x^2, log(x), sqrt(x), a:b, and a*b for a, b and a:b.

The text is only ever matched against the columns' names. Nothing in it is evaluated.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, combinations
from typing import Literal, NoReturn, TypeVar

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.base.errors import InputError, MissingColumnError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import superscript
from linreg_gui.core.data.table import Table

MAX_POWER = 20
MOST_MARKS = 8  # stars and colons in one term
FUNCTIONS = {"log": np.log, "sqrt": np.sqrt}
_POWER = re.compile(r"(.*)\^\s*([0-9]{1,9})", re.DOTALL)
_CALL = re.compile(r"(log|sqrt)\s*\((.*)\)", re.DOTALL | re.IGNORECASE | re.ASCII)
T = TypeVar("T")


@dataclass(frozen=True)
class Factor:
    name: str  # of a column
    function: Literal["log", "sqrt"] | None = None
    power: int = 1

    def __str__(self) -> str:
        base = f"{self.function}({self.name})" if self.function else self.name
        return f"{base}^{self.power}" if self.power > 1 else base

    @property
    def label(self) -> str:
        """With its power set as mathematics."""
        return str(replace(self, power=1)) + (superscript(self.power) if self.power > 1 else "")

    def of(self, values: Floats) -> Floats:
        with np.errstate(all="ignore"):
            values = FUNCTIONS[self.function](values) if self.function else values
            return values**self.power if self.power > 1 else values

    def undefined(self, values: Floats) -> Bools:
        if self.function is None:
            return np.zeros(len(values), bool)
        return values <= 0 if self.function == "log" else values < 0


Term = tuple[Factor, ...]  # their product


def term_text(term: Term) -> str:
    return ":".join(map(str, term))


def distinct(terms: Iterable[Term]) -> tuple[Term, ...]:
    """b:a repeats a:b."""
    first: dict[object, Term] = {}
    for term in terms:
        first.setdefault(product_key(term), term)
    return tuple(first.values())


def product_key(term: Term) -> tuple[Factor, ...]:
    return tuple(sorted(term, key=str)) if len(term) > 1 else term


def parse_terms(table: Table, texts: Iterable[str]) -> tuple[Term, ...]:
    plain = {column.name: [(Factor(column.name),)] for column in table.columns}
    return distinct(term for text in texts for term in plain.get(text) or _parse(table, text))


def parse_target(table: Table, text: str) -> Factor:
    factor = _factor(table, text) or _refuse(table, text, say("a column or log(column)"))
    if factor.power > 1 or factor.function == "sqrt":
        raise InputError(say("The target can be a column or its log, but not “{text}”.", text=text))
    return factor


def _parse(table: Table, text: str) -> list[Term]:
    product = partial(_joined, ":", partial(_factor, table))
    parts = _joined("*", product, text) or _refuse(
        table, text, say("a column, x^2, log(x), sqrt(x), a:b or a*b")
    )
    sizes = range(1, len(parts) + 1)
    terms = [tuple(chain(*some)) for size in sizes for some in combinations(parts, size)]
    for term in terms:
        _check(table, term)
    return terms


def _joined(mark: str, parse: Callable[[str], T | None], text: str) -> tuple[T, ...] | None:
    """The parts between the marks. The longest come first, since a name may hold the mark."""
    pieces = text.split(mark, MOST_MARKS)

    @cache
    def rest(start: int) -> tuple[T, ...] | None:
        for stop in range(len(pieces), start, -1):
            if first := parse(mark.join(pieces[start:stop])):
                others = () if stop == len(pieces) else rest(stop)
                if others is not None:
                    return (first, *others)
        return None

    return rest(0)


def _factor(table: Table, text: str) -> Factor | None:
    readings = [(text, 1)]
    if raised := _POWER.fullmatch(text.strip()):
        readings.append((raised[1], int(raised[2])))
    for base, power in readings:
        with suppress(InputError):
            return Factor(table.column(base).name, None, power)
        if call := _CALL.fullmatch(base.strip()):
            with suppress(InputError):
                name = table.column(call[2]).name
                return Factor(name, "log" if call[1].lower() == "log" else "sqrt", power)
    return None


def _refuse(table: Table, text: str, expected: object) -> NoReturn:
    """Names the misspelt column, if that is all that is wrong."""
    for piece in re.split(r"[*:]", text)[:MOST_MARKS]:
        piece = raised[1] if (raised := _POWER.fullmatch(piece.strip())) else piece
        piece = call[2] if (call := _CALL.fullmatch(piece.strip())) else piece
        if not piece.strip() or re.search(r"[\^+/]|\w\(", piece):
            break
        table.column(piece.strip())
    raise MissingColumnError(
        say("There is no column “{text}”. Write {expected}.", text=text[:200], expected=expected)
    )


def _check(table: Table, term: Term) -> None:
    for factor in term:
        kind = table.column(factor.name).kind
        if not 1 <= factor.power <= MAX_POWER:
            raise InputError(
                say("A power must be a whole number from 1 to {most}.", most=MAX_POWER)
            )
        repeated = factor.power > 1 or sum(other.name == factor.name for other in term) > 1
        if (factor.function and kind != "number") or (kind == "category" and repeated):
            raise InputError(
                say(
                    "“{term}” needs numbers, and “{name}” does not hold any.",
                    term=term_text(term),
                    name=factor.name,
                )
            )
    # A run remembers its terms as text, which must mean the same when it is read again.
    if (whole := _factor(table, term_text(term))) and (whole,) != term:
        raise InputError(
            say("Two terms would be named “{name}”. Leave one out or rename it.", name=whole)
        )
