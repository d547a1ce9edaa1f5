"""Views that check a fit: which features matter, and what the residuals say."""

from collections.abc import Iterable

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.ticks import padded
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.checkup import Checkup
from linreg_gui.core.explain.describe import held_out_name
from linreg_gui.gui.drawing.bars import Bar, bar_axes, most_bars, paint_bars
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import DASHED, Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import PointsView, View, nearest, sample_note


def _axis(values: Floats, label: str) -> Axis:
    values = np.clip(np.nan_to_num(values), -1e200, 1e200)
    return Axis(*padded(values.min(), values.max()), label)


class ImportanceView(View):
    key, name = "importance", say("Feature importance")

    def __init__(self) -> None:
        super().__init__()
        self.bars: list[Bar] = []

    def prepare(self, frame: Frame, changes: Change) -> None:
        # Raw weights depend on each feature's unit, so their sizes say nothing.
        weights, names = (
            frame.weights[:-1] * frame.problem.train.spreads[:-1],
            frame.run.dataset.labels,
        )
        order = np.argsort(-np.abs(weights), kind="stable")[: most_bars(self.plot, frame.theme)]
        self.bars = [Bar(names[i], float(weights[i]), frame.colour) for i in order]
        framed = self.bars
        if frame.problem.penalty:  # on the scale of the weights without it, so that they shrink
            free = frame.problem.least_squares.original[:-1] * frame.problem.train.spreads[:-1]
            most = 8 * np.abs(weights).max(initial=0)
            if np.abs(free).max(initial=0) < most:
                framed = [*framed, *(Bar(names[i], float(free[i]), "") for i in order)]
        axes = bar_axes(framed, tr("standardised weight"), self.plot, frame.theme)
        self.plot.arrange(frame.theme, axes)

    def notes(self) -> Iterable[Note]:
        weights = self.frame.weights[:-1]
        if len(self.bars) < len(weights):
            yield tr("the {count} largest of {total}", count=len(self.bars), total=len(weights))
        if self.frame.problem.penalty.l1:
            zeros = int((weights == 0).sum())
            yield tr("weights at zero: {count} of {total}", count=zeros, total=len(weights))

    def paint_front(self, ink: Ink) -> None:
        paint_bars(ink, self.plot, self.bars)


class RowsView(PointsView):
    """A point for each row. Influential rows are ringed, and the most influential is named."""

    with_held_out = True
    _line = (0.0, 0.0)  # slope and intercept of the dashed ideal

    def __init__(self) -> None:
        super().__init__()
        self.plot.hovered.connect(self.plot.front.update)
        self._found: Checkup | None = None
        self.rows = self.influential = self._places = np.empty(0, np.int64)
        self.x_values = self.y_values = np.empty(0)

    def lay_out(self, found: Checkup, actual: Floats) -> tuple[Floats, Floats, str, str]:
        raise NotImplementedError

    def prepare(self, frame: Frame, changes: Change) -> None:
        dataset, found = frame.run.dataset, frame.checkup
        self._found = found
        if found is None:
            self.plot.arrange(frame.theme, None)
            return
        self._places = np.flatnonzero(self.with_held_out | ~dataset.held_out[found.rows])
        self.rows, self.influential = found.rows[self._places], found.influential
        x, y, across, up = self.lay_out(found, dataset.rows.y[found.rows])
        self.x_values, self.y_values = x[self._places], y[self._places]
        self.plot.arrange(frame.theme, (_axis(self.x_values, across), _axis(self.y_values, up)))

    def paint_front(self, ink: Ink) -> None:
        theme, dataset = ink.theme, self.frame.run.dataset
        if not self.plot.axes:
            ink.paragraph(tr("Working it out…"))
            return
        ends = np.array([self.plot.axes[0].low, self.plot.axes[0].high])
        ideal = self.plot.to_pixels(ends, self._line[0] * ends + self._line[1])
        ink.line(ideal, theme.muted, 1.2, DASHED)
        points, held_out = self.spots()[0], dataset.held_out[self.rows]
        radius = 4 if len(points) <= 30 else 2.5
        ink.dots(points[~held_out], self.frame.colour, radius, 0.65)
        ink.dots(points[held_out], theme.muted, radius, hollow=True)
        ink.dots(points[np.isin(self.rows, self.influential)], theme.text, radius + 3, hollow=True)
        if len(most := self.influential[:1]):
            at = points[self.rows == most[0]][0]
            on_left = bool(at[0] > ink.area.width() / 2)  # or the edge would push it over its point
            at = at + np.array([(-10 if on_left else 10) * theme.scale, 0])
            if np.isfinite(at).all():
                name = str(dataset.table.row_title(dataset.row_numbers(most)[0]))
                ink.text(at, name, theme.text, (on_left, 0.5), boxed=True)
        if (pointer := self.plot.pointer) is not None and (text := self.hover_text(pointer)):
            ink.text(pointer - [0, 8], text, theme.text, (0.5, 1), size=12, boxed=True)

    def notes(self) -> Iterable[Note]:
        problem = self.frame.problem
        if problem.test and self.with_held_out:
            yield Key(str(held_out_name(problem)), "ring", self.frame.theme.muted)
        total = problem.dataset.rows.n if self.with_held_out else problem.train.n
        yield sample_note(len(self.rows), total) if self._found else ""

    def spots(self) -> tuple[Floats, Ints]:
        if self._found is None or self.empty:
            return np.empty((0, 2)), np.empty(0, np.int64)
        numbers = self.frame.run.dataset.row_numbers(self.rows)
        return self.plot.to_pixels(self.x_values, self.y_values), numbers

    def hover_text(self, pixel: Floats) -> str:
        if not self._found or (index := nearest(self.spots()[0], pixel, 14)) is None:
            return ""
        dataset, row, place = self.frame.run.dataset, self.rows[index], self._places[index]
        return tr(
            "{row}\nactual {actual}, predicted {predicted}\nCook's distance {cook}",
            row=dataset.table.row_title(dataset.row_numbers(self.rows)[index]),
            actual=number(dataset.rows.y[row]),
            predicted=number(self._found.fitted[place]),
            cook="–" if dataset.held_out[row] else number(self._found.influence.cook[place], 2),
        )


class PredictedView(RowsView):
    key, name = "predicted", say("Predicted against actual")
    _line = (1.0, 0.0)

    def lay_out(self, found: Checkup, actual: Floats) -> tuple[Floats, Floats, str, str]:
        return actual, found.fitted, self.frame.run.dataset.target, tr("predicted")


class ResidualsView(RowsView):
    key, name = "residuals", say("Residuals")

    def lay_out(self, found: Checkup, actual: Floats) -> tuple[Floats, Floats, str, str]:
        return found.fitted, actual - found.fitted, tr("predicted"), tr("residual")


class QuantilesView(RowsView):
    key, name = "qq", say("Normal Q-Q")

    def lay_out(self, found: Checkup, actual: Floats) -> tuple[Floats, Floats, str, str]:
        self._line = found.spread, found.mean
        return found.quantiles, actual - found.fitted, tr("normal quantile"), tr("residual")


class LeverageView(RowsView):
    """Of least squares, so it does not move with the cursor."""

    key, name = "leverage", say("Leverage")
    with_held_out = False

    def lay_out(self, found: Checkup, actual: Floats) -> tuple[Floats, Floats, str, str]:
        leverage, studentised, _ = found.influence
        return leverage, studentised, tr("leverage"), tr("studentised residual")
