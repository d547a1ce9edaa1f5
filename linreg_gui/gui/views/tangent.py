"""The loss against one weight, with the tangent at the cursor and the step that follows."""

from collections.abc import Iterable

import numpy as np

from linreg_gui.core.analysis.framing import LARGEST, least_range
from linreg_gui.core.analysis.landscape import Slice, slice_of
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.ticks import padded
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.describe import weight_label
from linreg_gui.core.explain.walkthrough import Walkthrough, walk
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import DASHED, DOTTED, Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.kit.widgets import Choice
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.trails import paint_trail, trail


class TangentView(View):
    """The other weights are where the cursor has them, so the slope is the true derivative."""

    key, name = "tangent", say("Slope and step")
    needs_plan = True

    def __init__(self) -> None:
        super().__init__()
        tip = tr("The weight along this axis.")
        self.weight = Choice("tangent_weight", tr("Weight"), tip, self.start_afresh, letters=8)
        self.add_options(self.weight)
        self.plot.clicked.connect(lambda at: self.start_requested.emit(self._start_at(at), True))
        self.plot.dragged.connect(lambda _, to: self.start_dragged.emit(self._start_at(to)))
        self._walk: Walkthrough
        self._slice: Slice
        self._names: list[str] = []

    def prepare(self, frame: Frame, changes: Change) -> None:
        problem = frame.problem
        names = [*problem.dataset.labels, "b"][: problem.free_weights]
        if names != self._names:
            self._names = names
            self.weight.offer(enumerate(names))
            self.weight.show_value(
                int(np.abs(problem.least_squares.weights[:-1]).argmax()) if problem.size > 1 else 0
            )
            self.weight.setVisible(len(names) > 1)
        index, start = self.weight.value, frame.run.weights(0, problem.scaling)
        self._walk = frame.walkthrough or walk(frame.moment)
        here = np.clip(np.nan_to_num(self._walk.weights), -LARGEST, LARGEST)
        self._slice = slice_of(problem, (index, index), here)
        best, first = problem.optimum_near(start)[index], slice_of(problem, (index, index), start)
        least = least_range(problem, np.diag(first.hessian))[0]
        reach = 1.35 * min(max(abs(best), abs(start[index] - best), least), LARGEST)
        if problem.free_weights == 1 and not frame.problem.noisy:  # room for growing swings
            swing = 1.15 * float(np.fmin(abs(self._walk.weights_after[index] - best), LARGEST))
            reach = max(reach, swing)
        ends = best + reach * np.array([-1, 1])
        low = min(problem.objective.floor, problem.objective.at_zero)
        top = float(np.fmin(self._losses(first, ends).max(), LARGEST))
        upright = Axis(*padded(low - 0.1 * (top - low), top, 0.02), tr("loss"), first_tick=0)
        self.plot.arrange(
            frame.theme, (Axis(ends[0], ends[1], str(weight_label(problem, index))), upright)
        )

    def _losses(self, along: Slice, values: Floats) -> Floats:
        return along.loss(
            np.column_stack([values, np.full(len(values), along.held[self.weight.value])])
        )

    def paint_front(self, ink: Ink) -> None:
        assert self.plot.axes
        frame, theme, index, step = self.frame, ink.theme, self.weight.value, self._walk
        pixels, across = self.plot.to_pixels, self.plot.axes[0]
        x = np.linspace(across.low, across.high, 161)
        ink.line(pixels(x, self._losses(self._slice, x)), theme.muted, 2.4)
        if len(self._names) == 1:  # otherwise the earlier points lie on other curves
            path = trail(frame.run, frame.moment.place, frame.problem.scaling)[1][:, index]
            paint_trail(
                ink,
                pixels(path, self._losses(self._slice, path)),
                theme.tint(frame.colour, 0.6),
                1.4,
            )
        both = np.array([step.weights[index], step.weights_after[index]])
        heights, slope = self._losses(self._slice, both), self._slope()
        here, after = pixels(both, heights)
        if not np.isfinite([here, after]).all():
            return
        along = pixels(both[0] + np.ptp(x) / 100, heights[0] + slope * np.ptp(x) / 100) - here
        along *= 0.22 * ink.area.width() / np.hypot(*along)
        ink.line(np.array([here - along, here + along]), theme.text, 1.8, DASHED)
        floor = ink.area.height() - 9 * theme.scale
        feet = np.array([[here[0], floor], [after[0], floor]])
        ink.segments(np.array([here, after]), feet, theme.muted, 1, DOTTED)
        ink.arrow(feet[0], feet[1], frame.colour, 2.6)
        ink.dots(after[None], frame.colour, 6, hollow=True)
        ink.dots(here[None], frame.colour, 7)

    def _slope(self) -> float:
        return float(self.frame.problem.objective.gradient(self._walk.weights)[self.weight.value])

    def notes(self) -> Iterable[Note]:
        frame, index, step = self.frame, self.weight.value, self._walk
        yield Key(tr("slope {value}", value=number(self._slope(), 3)), "dashed")
        change = number(step.weights_after[index] - step.weights[index], 3)
        problem = frame.problem
        if problem.method == "gd" and problem.batches == 1 and not problem.penalty.l1:
            text = tr("step = −{rate} × slope = {value}", rate=number(step.rate, 3), value=change)
        else:
            text = tr("step {value}", value=change)
        yield Key(text, "arrow", frame.colour)
        yield tr("the curve moves with the other weights") if len(self._names) > 1 else ""
        yield tr("standardised weights") if problem.settings.standardize else ""

    def _start_at(self, pixel: Floats) -> Floats:
        """In original units. The other weights start as before."""
        scaling = self.frame.problem.scaling
        weights = self.frame.run.weights(0, scaling)
        weights[self.weight.value] = self.plot.from_pixels(np.clip(pixel, 0, self.plot.extent))[0]
        return scaling.to_original(weights)
