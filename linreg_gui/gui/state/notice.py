"""A message for the banner."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import Text, joined
from linreg_gui.files.reading import ReadOptions


@dataclass(frozen=True)
class Notice:
    text: Text
    level: Literal["info", "warning", "error"] = "error"
    buttons: tuple[tuple[Text, Callable[[], object]], ...] = ()

    @classmethod
    def asking(
        cls, question: Question, options: ReadOptions, read: Callable[[ReadOptions], object]
    ) -> "Notice":
        """Each button reads the file again with its answer."""
        buttons = tuple(
            (answer.label, partial(read, options.answered(answer))) for answer in question.choices
        )
        return cls(question.text, "warning", buttons)

    def followed_by(self, later: "Notice") -> "Notice":
        """Both in one banner, if this one tells of trouble."""
        if self.level == "info" or str(later.text) == str(self.text):
            return later
        if str(later.text) in str(self.text):
            return self
        level = "error" if later.level == "error" else self.level
        return Notice(joined([self.text, later.text], " "), level, self.buttons + later.buttons)
