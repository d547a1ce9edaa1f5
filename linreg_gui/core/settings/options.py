"""How a setting is declared: its values, its words, and its name in each interface."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any, Literal, NamedTuple

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.text import listing


class SettingError(InputError):
    """It names the setting by its keyword. Other interfaces put in the name that they show."""

    def __init__(self, keyword: str, problem: Message) -> None:
        self.keyword = keyword
        self._problem = problem
        super().__init__(self.naming(keyword))

    def naming(self, name: Text) -> Message:
        return Message(self._problem.key, {**self._problem.values, "setting": name})

    def __reduce__(self) -> tuple[type, tuple[str, Message]]:
        return type(self), (self.keyword, self._problem)


class Other(NamedTuple):
    """A value besides numbers."""

    value: str | None
    word: str  # on the command line
    label: Message  # in the window


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    whole: bool = False
    above: bool = False  # `low` itself is not allowed
    others: tuple[Other, ...] = ()
    stepped: bool = False  # few enough values for a spin box; a fraction steps in percent
    usual: tuple[int, ...] = ()  # the values of a drop-down, if the window has one

    def checked(self, keyword: str, value: Any) -> Any:
        if isinstance(value, str | None) and any(value == other.value for other in self.others):
            return value
        if isinstance(value, Integral if self.whole else Real):
            if self.above and value <= self.low:
                raise SettingError(keyword, say("{setting} must be above {low}.", low=self.low))
            if self.low <= value <= self.high:  # type: ignore[operator]
                return int(value) if self.whole else float(value)  # type: ignore[call-overload]
        details = {"low": self.low, "high": self.high, "value": repr(value)}
        raise SettingError(
            keyword,
            say("{setting} must be a whole number from {low} to {high}, not {value}.", **details)
            if self.whole
            else say("{setting} must be a number from {low} to {high}, not {value}.", **details),
        )


@dataclass(frozen=True)
class Numbers:
    """Several, or None."""

    unset: Message

    def checked(self, keyword: str, value: Any) -> Any:
        if value is None:
            return None
        given = list(value) if isinstance(value, Iterable) else [value]
        if not given or not all(isinstance(v, Real) and abs(float(v)) <= 1e100 for v in given):
            problem = say("{setting} must be numbers, not {value}.", value=repr(value)[:100])
            raise SettingError(keyword, problem)
        return tuple(map(float, given))


class Pairs:
    """Each is NAME=VALUE. A mapping is taken too."""

    def checked(self, keyword: str, value: Any) -> Any:
        if isinstance(value, Mapping):
            value = [f"{name}={each}" for name, each in value.items()]
        given = [value] if isinstance(value, str) or not isinstance(value, Iterable) else [*value]
        if value is not None and not all(isinstance(text, str) for text in given):
            problem = say("{setting} must be pairs of names, not {value}.", value=repr(value)[:100])
            raise SettingError(keyword, problem)
        return () if value is None else tuple(given)


@dataclass(frozen=True)
class OneOf:
    labels: Mapping[Any, Text]

    def checked(self, keyword: str, value: Any) -> Any:
        choices = list(self.labels)
        if value not in choices:
            problem = say(
                "{setting} must be one of {choices}, not {value}.",
                choices=listing([str(choice) for choice in choices]),
                value=repr(value),
            )
            raise SettingError(keyword, problem)
        return choices[choices.index(value)]  # NumPy scalars cannot be saved as JSON


SWITCH = OneOf({True: "", False: ""})


@dataclass(frozen=True)
class Option:
    label: Message
    tip: Message
    values: Number | Numbers | Pairs | OneOf
    metavar: str = ""
    flag: str = ""  # if it is not the keyword with dashes
    stops: tuple[float, ...] = ()  # of a slider, if the window has one
    panel: Literal["model", "training", None] = "training"  # None has a control of its own


def decades(low: int, high: int) -> tuple[float, ...]:
    """From 10^low to 10^high, in ten round steps a decade."""
    return tuple(float(f"{10 ** (step / 10):.2g}") for step in range(10 * low, 10 * high + 1))


def setting(default: Any, option: Option) -> Any:
    return field(default=default, metadata={"option": option})
