"""What can go wrong, in words that are meant for the user."""

from dataclasses import dataclass
from typing import NamedTuple

from linreg_gui.core.base.messages import Text


class InputError(ValueError):
    """Data, a file or a setting cannot be used. The message names the cause."""


class MissingColumnError(InputError):
    """A table has no column of a name that was asked for."""


class TooFewRowsError(InputError):
    """More rows would mend it."""


class Answer(NamedTuple):
    option: str  # a field of ReadOptions; the flag is the same word with dashes
    value: str
    label: Text  # of its button


@dataclass(frozen=True)
class Question:
    """Something that a file leaves open and a reading option settles."""

    text: Text
    option: str
    answers: tuple[tuple[str, Text], ...]  # values of that option, each with its label
    others: tuple[Answer, ...] = ()  # answers that set another option

    @property
    def choices(self) -> tuple[Answer, ...]:
        return (*self.others, *(Answer(self.option, *answer) for answer in self.answers))


class AmbiguousError(InputError):
    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question


class DivergedError(ArithmeticError):
    """The loss grew instead of falling."""


class ConvergenceWarning(UserWarning):
    """Training reached its epoch limit short of the optimum."""


class Cancelled(Exception):
    """Raised by a progress callback to abandon the work that called it."""
