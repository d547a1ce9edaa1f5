"""The epochs to converge, over learning rate and momentum. A click or a drag sets both."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from linreg_gui.core.analysis.rate_map import RateMap
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.advice import epochs_text
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.colour_map import height_colours
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View

STEPS = (1.3, 2, 3, 5, 10, 30, 100)  # times the fewest epochs, where the colour changes


class RateMapView(View):
    key, name = "rate_map", say("Rate and momentum")
    needs = "rate_map"

    def __init__(self) -> None:
        super().__init__()
        self.map: RateMap | None = None
        self.plot.clicked.connect(self._take)
        self.plot.dragged.connect(lambda _, to: self._take(to))
        self.plot.hovered.connect(self.plot.front.update)

    def prepare(self, frame: Frame, changes: Change) -> None:
        found, axes = frame.display.rate_map, None
        self.map = found if isinstance(found, RateMap) else None
        if self.map:
            low, high = np.log10(self.map.rates[[0, -1]]).tolist()
            axes = (
                Axis(low, high, tr("Learning rate"), log=True),
                Axis(-0.02, 0.985, tr("Momentum β")),
            )
        self.plot.arrange(frame.theme, axes)
        if Change.DISPLAY in changes:
            self.plot.back.update()

    def _levels(self, found: RateMap) -> tuple[Floats, list[str]]:
        """Round numbers of epochs, and a colour for up to each and for more."""
        wanted = max(found.epochs.min(), 1) * np.array(STEPS)
        levels = np.unique(
            [float(f"{level:.{1 + (i < 2)}g}") for i, level in enumerate(np.ceil(wanted))]
        )
        return levels, height_colours(self.frame.theme, np.linspace(0, 1, len(levels) + 1))

    def paint_back(self, ink: Ink) -> None:
        if not (found := self.map) or not self.frame.answers:
            return
        levels, colours = self._levels(found)
        x = self.plot.x_pixels(np.log10(found.rates))
        y, limits = self.plot.y_pixels(found.momenta), self.plot.x_pixels(np.log10(found.limits))
        edges, half = np.append(x, 2 * x[-1] - x[-2]) - (x[1] - x[0]) / 2, (y[0] - y[1]) / 2 + 0.5
        y[0] += half  # so that the row of plain descent reaches the axis
        for middle, kinds in zip(y, np.searchsorted(levels, found.epochs), strict=True):
            top, bottom = middle - half * (2 if middle == y[0] else 1), middle + half
            for start, stop in pairwise(np.flatnonzero(np.diff(kinds, prepend=-1, append=-1))):
                left, right = edges[start], edges[stop] + 0.5
                corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
                ink.fill(np.array(corners), colours[kinds[start]])
        width, height = self.plot.extent
        limit = np.vstack([[limits[0], height], np.column_stack([limits, y]), [limits[-1], 0]])
        ink.fill(np.vstack([limit, [[width, 0], [width, height]]]), ink.theme.grid, smooth=True)
        ink.line(limit, ink.theme.text, 1.5)
        row, column = np.unravel_index(found.epochs.argmin(), found.epochs.shape)
        ink.star(np.array([x[column], self.plot.y_pixels(found.momenta[row])]), ink.theme.text, 7)

    def paint_front(self, ink: Ink) -> None:
        frame, found, problem = self.frame, self.map, self.frame.run.problem
        if found is None:
            why = frame.display.rate_map
            ink.paragraph(str(why) if isinstance(why, Message) else tr("Working it out…"))
            return
        if frame.run.plan and problem.method in ("gd", found.method):
            beta = 0.0 if problem.method == "gd" else problem.settings.momentum
            here = self.plot.to_pixels(np.log10(frame.run.plan.rate), beta)
            ink.dots(here[None], ink.theme.card, 8.5)
            ink.dots(here[None], frame.colour, 6.5)
        if (pointer := self.plot.pointer) is not None and frame.answers:
            rate, beta = self._under(pointer)
            row, column = (
                np.abs(found.momenta - beta).argmin(),
                np.abs(np.log(found.rates / rate)).argmin(),
            )
            epochs = found.epochs[row, column]
            outlook = (
                tr("will diverge")
                if epochs == np.inf
                else tr("needs ≈ {epochs} epochs", epochs=epochs_text(int(epochs)))
            )
            text = f"η {number(rate)}   β {number(beta)}\n{outlook}"
            ink.text(pointer - [0, 10], text, ink.theme.text, (0.5, 1), size=12, boxed=True)

    def notes(self) -> Iterable[Note]:
        if (found := self.map) and self.frame.answers:
            levels, colours = self._levels(found)
            yield Key(
                tr("fewest epochs: ≈ {count}", count=epochs_text(int(found.epochs.min()))), "star"
            )
            for level, colour in zip(levels, colours, strict=False):
                yield Key(f"≤ {epochs_text(int(level))}", "band", colour)
            yield Key(tr("more"), "band", colours[-1])
            yield Key(tr("diverges"), "band", self.frame.theme.grid)
        if found:
            yield tr("click or drag to set both")

    def _under(self, pixel: Floats) -> tuple[float, float]:
        across, up = self.plot.from_pixels(np.clip(pixel, 0, self.plot.extent))
        return float(f"{10**across:.2g}"), round(max(float(up), 0.0), 2)

    def _take(self, pixel: Floats) -> None:
        if self.map:
            rate, beta = self._under(pixel)
            self.settings_requested.emit(
                {"learning_rate": rate, "momentum": beta, "optimizer": self.map.method}
            )
