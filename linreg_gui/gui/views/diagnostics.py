"""Views that check a fit: which features matter, and what the residuals say."""

from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.base.arrays import Floats, Ints, sample_rows
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.training.problem import Problem
from linreg_gui.gui.drawing.ink import DASHED, Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.ticks import padded
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import PointsView, View, nearest, sample_note

MOST_POINTS = 2000
MOST_MARKED = 25


_COOKS: WeakKeyDictionary[object, Floats] = WeakKeyDictionary()


def _cooks_distances(problem: Problem) -> Floats:
    """Three views need them, and they take a pass over the rows."""
    if problem.least_squares not in _COOKS:
        _COOKS.clear()  # kept runs must not each hold a number for every row
        _COOKS[problem.least_squares] = statistics.cooks_distances(problem)
    return _COOKS[problem.least_squares]


def _axis(values: Floats, label: str) -> Axis:
    values = np.clip(np.nan_to_num(values), -1e200, 1e200)
    return Axis(*padded(values.min(), values.max()), label)


class ImportanceView(View):
    def __init__(self) -> None:
        super().__init__("importance", tr("Feature importance"))
        self.bars: list[tuple[int, float]] = []  # term and standardised weight, largest first

    def prepare(self, frame: Frame, changes: Change) -> None:
        # Raw weights depend on each feature's unit, so their sizes say nothing.
        weights = frame.weights[:-1] * frame.problem.train.spreads[:-1]
        room = max(3, int((self.plot.height() / frame.theme.scale - 45) / 25))
        order = np.argsort(-np.abs(weights), kind="stable")[:room]
        self.bars = [(int(i), float(weights[i])) for i in order]
        across = _axis(np.append(weights[order], 0), tr("standardised weight"))
        rows = Axis(0, max(len(order), 3), names=("",))
        self.plot.arrange(frame.theme, (across, rows))
        part = f" ({len(order)}/{len(weights)})" if len(order) < len(weights) else ""
        self.heading.setText(self.title + part)

    def paint_front(self, ink: Ink) -> None:
        terms, theme = self.frame.run.dataset.terms, ink.theme
        pitch = ink.area.height() / max(len(self.bars), 3)
        size = float(np.clip(pitch / theme.scale / 5, 11, 16))
        zero = float(self.plot.x_pixels(0.0))
        for place, (index, weight) in enumerate(self.bars):
            top = place * pitch + max(15 * theme.scale, 0.4 * pitch)
            bottom, x = (place + 1) * pitch - 2, float(self.plot.x_pixels(weight))
            corners = np.array([[zero, top], [x, top], [x, bottom], [zero, bottom]])
            ink.fill(corners, theme.colour(index))
            text = f"{terms[index]}  {number(weight, 3)}"
            ink.text((zero, top), text, theme.text, (weight < 0, 1), size)


class RowsView(PointsView):
    """A point for each row. Influential rows are ringed, and the most influential is named."""

    def __init__(self, key: str, title: str) -> None:
        super().__init__(key, title)
        self.plot.hovered.connect(self.plot.front.update)
        self.rows = self.influential = np.empty(0, np.int64)
        self._cook = self.x_values = self.y_values = np.empty(0)
        self._line = (0.0, 0.0)  # slope and intercept of the dashed ideal

    def lay_out(self, actual: Floats, fitted: Floats) -> tuple[Floats, Floats, str, str]:
        raise NotImplementedError

    def prepare(self, frame: Frame, changes: Change) -> None:
        dataset = frame.run.dataset
        if Change.PROBLEM in changes:
            self._cook = _cooks_distances(frame.problem)
            self.influential = statistics.influential_rows(
                self._cook, frame.problem.train.n, MOST_MARKED
            )
            self.rows = np.union1d(sample_rows(len(dataset.y), MOST_POINTS), self.influential)
        fitted = dataset.X[self.rows] @ frame.weights[:-1] + frame.weights[-1]
        self.x_values, self.y_values, across, up = self.lay_out(dataset.y[self.rows], fitted)
        self.plot.arrange(frame.theme, (_axis(self.x_values, across), _axis(self.y_values, up)))

    def paint_front(self, ink: Ink) -> None:
        theme, dataset = ink.theme, self.frame.run.dataset
        assert self.plot.axes
        ends = np.array([self.plot.axes[0].low, self.plot.axes[0].high])
        ideal = self.plot.to_pixels(ends, self._line[0] * ends + self._line[1])
        ink.line(ideal, theme.muted, 1.2, DASHED)
        points, held_out = (
            self.plot.to_pixels(self.x_values, self.y_values),
            dataset.held_out[self.rows],
        )
        radius = 4 if len(points) <= 30 else 2.5
        ink.dots(points[~held_out], theme.colour(self.frame.project.colour), radius, 0.65)
        ink.dots(points[held_out], theme.good, radius, hollow=True)
        ink.dots(
            points[np.isin(self.rows, self.influential)], theme.danger, radius + 3, hollow=True
        )
        if len(self.influential):
            most = self.influential[[self._cook[self.influential].argmax()]]
            at = points[self.rows == most[0]][0] + [10 * theme.scale, 0]
            if np.isfinite(at).all():
                name = tr("row {row}", row=dataset.row_numbers(most)[0])
                ink.text(at, name, theme.danger, (0, 0.5), boxed=True)
        ink.footnote([sample_note(len(points), len(dataset.y))])
        if (pointer := self.plot.pointer) is not None and (text := self.hover_text(pointer)):
            ink.text(pointer - [0, 8], text, theme.text, (0.5, 1), size=12, boxed=True)

    def spots(self) -> tuple[Floats, Ints]:
        numbers = self.frame.run.dataset.row_numbers(self.rows)
        return self.plot.to_pixels(self.x_values, self.y_values), numbers

    def hover_text(self, pixel: Floats) -> str:
        if (index := nearest(self.spots()[0], pixel, 14)) is None:
            return ""
        rows, dataset, weights = self.rows[[index]], self.frame.run.dataset, self.frame.weights
        row = int(rows[0])
        return tr(
            "row {row}\nactual {actual}, predicted {predicted}\nCook's distance {cook}",
            row=dataset.row_numbers(rows)[0],
            actual=number(dataset.y[row]),
            predicted=number(dataset.X[rows][0] @ weights[:-1] + weights[-1]),
            cook="–" if dataset.held_out[row] else number(self._cook[row], 2),
        )


class PredictedView(RowsView):
    def __init__(self) -> None:
        super().__init__("predicted", tr("Predicted against actual"))
        self._line = (1.0, 0.0)

    def lay_out(self, actual: Floats, fitted: Floats) -> tuple[Floats, Floats, str, str]:
        return actual, fitted, self.frame.run.dataset.target, tr("predicted")


class ResidualsView(RowsView):
    def __init__(self) -> None:
        super().__init__("residuals", tr("Residuals"))

    def lay_out(self, actual: Floats, fitted: Floats) -> tuple[Floats, Floats, str, str]:
        return fitted, actual - fitted, tr("predicted"), tr("residual")


class QuantilesView(RowsView):
    def __init__(self) -> None:
        super().__init__("qq", tr("Normal Q-Q"))

    def lay_out(self, actual: Floats, fitted: Floats) -> tuple[Floats, Floats, str, str]:
        residuals = actual - fitted
        # Ranked among all the rows, so that drawing a sample does not bend the plot.
        every = self.frame.run.dataset.residuals(self.frame.weights)
        self._line = (float(every.std()), float(every.mean()))
        ranks = np.argsort(np.argsort(residuals))
        if len(every) > len(residuals):
            ranks = np.searchsorted(np.sort(every), every[self.rows])
        quantiles = statistics.normal_quantiles(ranks.astype(float), len(every))
        return quantiles, residuals, tr("normal quantile"), tr("residual")
