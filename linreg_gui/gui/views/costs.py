"""What one error costs under each loss."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Floats, sample_rows
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.ticks import round_up
from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.losses import LOSSES, Loss, Squared
from linreg_gui.core.settings.declarations import AUTO
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.labels import end_margin, paint_end_labels
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View

MOST_POINTS = 200


class CostsView(View):
    key, name = "costs", say("Cost of an error")

    def __init__(self, small: bool = False) -> None:
        super().__init__()
        self._small = small
        self._losses: list[tuple[Loss, str]] = []  # with its colour; the run's own comes last
        self.errors: Floats = np.empty(0)

    def prepare(self, frame: Frame, changes: Change) -> None:
        theme, problem, dataset = frame.theme, frame.problem, frame.run.dataset
        runs = {type(k.run.problem.loss): k for k in (*frame.rivals, frame.project.current)}
        squared = next((kind for kind in reversed(runs) if issubclass(kind, Squared)), Squared)
        kinds = [k for k in LOSSES.values() if k is squared or not issubclass(k, Squared)]
        settings = problem.settings
        if settings.huber_delta == AUTO:  # Huber is not in use, so its curve is the textbook's
            settings = replace(settings, huber_delta=1.0)
        self._losses = [
            (runs[kind].run.problem.loss, theme.colour(runs[kind].colour))
            if kind in runs
            else (settings.build(kind), theme.tint(theme.muted, 0.7))
            for kind in sorted(kinds, key=lambda kind: kind is type(problem.loss))
        ]
        # The losses differ in shape at Huber's δ, and the parabola passes |e| at 1.
        reach = 3 * max((vars(loss).get("huber_delta", 0) for loss, _ in self._losses))
        if not self._small:
            rows = dataset.training.part(sample_rows(problem.train.n, MOST_POINTS))
            self.errors = -rows.residuals(frame.weights)
            at_optimum = rows.residuals(problem.scaling.to_original(problem.optimum))
            reach = round_up(max(reach, 1.1 * np.abs(at_optimum).max()))
        tops = sorted(float(loss.value(np.array(reach))) for loss, _ in self._losses)
        top = max(
            1.3 * tops[1], 0 if self._small else 1.05 * float(problem.loss.value(np.array(reach)))
        )
        across = Axis(-reach, reach, "" if self._small else tr("error ŷ − y"))
        up = Axis(0, top, "" if self._small else tr("what it adds to the loss"))
        share = end_margin([loss.name for loss, _ in self._losses], frame.theme, self.plot.room[0])
        across = replace(across, high=reach * (1 + share) / (1 - share), last_tick=reach)
        self.plot.arrange(frame.theme, (across, up))

    def notes(self) -> Iterable[Note]:
        if self._small:
            return [tr("the cost of one error")]
        return [Key(tr("the rows' errors now"), "dot", self._losses[-1][1])]

    def paint_front(self, ink: Ink) -> None:
        assert self.plot.axes
        reach, ends = -self.plot.axes[0].low, []
        errors = np.linspace(-reach, reach, 121)
        for loss, colour in self._losses:
            curve = self.plot.to_pixels(errors, loss.value(errors))
            ink.line(curve, colour, 2.6 if loss is self._losses[-1][0] else 1.6)
            ends.append(curve[curve[:, 1] >= 0][-1])
        (x, y), (losses, colours) = np.array(ends).T, zip(*self._losses, strict=True)
        paint_end_labels(ink, x, y, [loss.name for loss in losses], colours)
        loss, colour = self._losses[-1]
        ink.dots(self.plot.to_pixels(self.errors, loss.value(self.errors)), colour, 4, 0.7)
