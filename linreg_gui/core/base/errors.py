"""What can go wrong, in words that are meant for the user."""

from dataclasses import dataclass

from linreg_gui.core.base.messages import Text


class InputError(ValueError):
    """Data, a file or a setting cannot be used. The message names the cause."""


@dataclass(frozen=True)
class Question:
    """Something that a file leaves open and one reading option settles."""

    text: Text
    option: str  # a field of ReadOptions; the flag is the same word with dashes
    answers: tuple[tuple[str, Text], ...]  # (value of the option, label of its button)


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
