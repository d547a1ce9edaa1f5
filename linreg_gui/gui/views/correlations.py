"""How the terms and the target go together, in the training rows."""

from collections.abc import Iterable

import numpy as np

from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import with_decimal_mark
from linreg_gui.core.base.translation import tr
from linreg_gui.gui.drawing.caption import Note
from linreg_gui.gui.drawing.colour_map import height_colours
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View

MOST_SHOWN = 10
CELL = np.array([42, 23])  # the least pixels, before the theme's scale
SQUARE = 0.48 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])


class CorrelationsView(View):
    key, name = "correlations", say("Correlations")

    def __init__(self) -> None:
        super().__init__()
        self.matrix = np.empty((0, 0))

    def prepare(self, frame: Frame, changes: Change) -> None:
        dataset, factor = frame.run.dataset, frame.problem.train.factor
        directions = factor / np.hypot.reduce(factor, axis=0)  # NaN for a constant column
        room = self.plot.room / frame.theme.scale - [90, 0]
        count = int(np.clip((room / CELL).min(), 3, MOST_SHOWN))
        closest = np.argsort(-np.abs(directions[:, -1] @ directions[:, :-1]), kind="stable")
        shown = [*sorted(closest[: count - 1]), len(dataset.labels)]
        self.matrix = directions[:, shown].T @ directions[:, shown]
        names = [*dataset.labels, dataset.target]
        across = tuple(str(place + 1) for place in range(len(shown)))
        down = tuple(f"{place}. {names[i]}" for place, i in zip(across, shown, strict=True))
        ends = (-0.5, len(shown) - 0.5)
        self.plot.arrange(frame.theme, (Axis(*ends, names=across), Axis(*ends, names=down[::-1])))

    def notes(self) -> Iterable[Note]:
        yield tr("Pearson's r")
        if (count := len(self.matrix) - 1) < (total := len(self.frame.run.dataset.labels)):
            yield tr("the {count} of {total} closest to the target", count=count, total=total)

    def paint_front(self, ink: Ink) -> None:
        for (row, column), r in np.ndenumerate(self.matrix):
            centre, size = np.array([column, len(self.matrix) - 1 - row]), np.nan_to_num(abs(r))
            (colour,) = height_colours(ink.theme, np.array([1 - size if ink.theme.dark else size]))
            ink.fill(self.plot.to_pixels(*(centre + SQUARE).T), colour)
            text = with_decimal_mark(f"{r:z.2f}").replace("-", "−") if np.isfinite(r) else "–"
            ink.text(self.plot.to_pixels(*centre), text, ink.theme.text, bold=bool(size > 0.7))
