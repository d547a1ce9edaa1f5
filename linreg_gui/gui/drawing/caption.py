"""The legend and the remarks under a plot, where they cover nothing."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF

from linreg_gui.gui.kit.theme import Theme

SIZE, PITCH, MARK, GAP = 11, 15, 22, 12  # pixels, before the theme's scale
MOST_LINES = 3
Mark = Literal["line", "dashed", "dotted", "dot", "ring", "star", "band", "arrow"]


@dataclass(frozen=True)
class Key:
    """An entry of a legend. A number for a mark is a run's badge."""

    text: str
    mark: Mark | int
    colour: str = ""
    shape: int = 0  # of a dot

    def __str__(self) -> str:
        return self.text


Note = Key | str


class Placed(NamedTuple):
    note: Note
    text: str  # as much of it as fits
    x: float
    line: int


@lru_cache(maxsize=256)
def flowed(notes: tuple[Note, ...], theme: Theme, width: float) -> list[Placed]:
    """From left to right, and then on the next line. A tooltip has whatever does not fit."""
    metrics, placed, x, line = QFontMetricsF(theme.font(SIZE)), list[Placed](), 0.0, 0
    for note in notes:
        lead = MARK * theme.scale if isinstance(note, Key) else 0.0
        words = str(note).split(" ")
        while words:
            if x and x + lead + metrics.horizontalAdvance(" ".join(words)) > width:
                x, line = 0.0, line + 1
            if line == MOST_LINES:
                return [*placed, Placed("…", "…", width - 6 * theme.scale, line - 1)]
            count = len(words)
            while count > 1 and lead + metrics.horizontalAdvance(" ".join(words[:count])) > width:
                count -= 1
            elide = Qt.TextElideMode.ElideMiddle
            text = metrics.elidedText(" ".join(words[:count]), elide, width - lead + 1)
            placed.append(Placed(note, text, x, line))
            x += lead + metrics.horizontalAdvance(text) + GAP * theme.scale
            note, lead, words = "", 0.0, words[count:]
    return placed
