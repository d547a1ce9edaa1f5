"""Each weight against the epoch, heading for its dashed target."""

from functools import lru_cache
from unicodedata import east_asian_width

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.features import any_shifted
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.gui.drawing.curves import Envelope, legible_until
from linreg_gui.gui.drawing.ink import DASHED, Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.ticks import padded, round_up
from linreg_gui.gui.kit.widgets import check
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.epochs import EpochView

MOST_CURVES = 60
LABEL_HEIGHT = 12.5


class WeightsView(EpochView):
    def __init__(self) -> None:
        super().__init__("weights", tr("Weights"))
        self.standardized = check(
            "weights_standardized",
            tr("standardised"),
            tr("Show each weight per standard deviation of its feature, so that sizes compare."),
            self.start_afresh,
        )
        self.add_options(self.standardized, self.log_epochs)
        self._trains_standardized: bool | None = None
        self._units: Scaling | None = None
        self._envelope: Envelope
        self._names: list[str] = []
        self._label_columns, self._divisor = 1, 1.0
        self.drawn = np.empty(0, int)  # the weights that have a curve, most influential first
        self.targets = self._anchors = self._factors = np.empty(0)
        self._truth: Floats | None = None

    def prepare(self, frame: Frame, changes: Change) -> None:
        run, problem = frame.run, frame.run.problem
        if run.settings.standardize != self._trains_standardized:
            self._trains_standardized = run.settings.standardize
            self.standardized.setChecked(run.settings.standardize)
        standard = problem.least_squares.scaling
        units = self._units = standard if self.standardized.isChecked() else None
        optimum = problem.optimum_near(run.weights(run.plan.first_epoch, problem.scaling))
        influence = np.abs(standard.convert(problem.optimum, problem.scaling))
        influence[-1] = np.inf
        drawn = np.argsort(-influence, kind="stable")[not run.settings.fit_intercept :]
        drawn = self.drawn = drawn[:MOST_CURVES]
        self.targets = self._in_units(problem.scaling.to_original(optimum))[drawn]
        self._truth = self._true_weights()
        self._names = [[*run.dataset.terms, "b"][i] for i in drawn]
        self._shrink_bias()

        def history(start: int, stop: int) -> Floats:
            return run.weight_history(start, stop, units)[:, drawn]

        (self._envelope,) = self.envelopes({(run.plan, units): (run, history)})
        longest = min(max(map(_letters, self._names)), 17)
        scale = frame.theme.scale
        too_many = len(drawn) * LABEL_HEIGHT * scale > self.plot.height() - 40 * scale
        self._label_columns = 2 if too_many and longest <= 8 else 1
        width = (7 * longest + 4) * self._label_columns + 22
        margin = min(0.4, width * scale / max(self.plot.width() - 60, 1))
        upright = self.plot.with_footroom(self._weight_axis(), frame.theme)
        self.plot.arrange(frame.theme, (self.epoch_axis((), margin), upright))
        self.redraw_curves(changes)
        # Names stand where the curves are heading, or where they stopped short.
        short = run.outcome == "not_converged" and frame.revealed(run) == run.last_epoch
        anchors = self.values_at(run.last_epoch) if short else self.targets
        if Change.PLAN in changes or not np.array_equal(anchors, self._anchors):
            self._anchors = anchors
            self.plot.back.update()

    def _in_units(self, original: Floats) -> Floats:
        return self._units.from_original(original) if self._units else original

    def _true_weights(self) -> Floats | None:
        recipe, dataset = self.frame.project.data.recipe, self.frame.run.dataset
        if recipe is None or dataset.target != "y" or any_shifted(dataset.features):
            return None
        truth = recipe.truth
        weights = [*(truth.get(term, 0.0) for term in dataset.terms), recipe.bias]
        return self._in_units(np.array(weights))[self.drawn]

    def _shrink_bias(self) -> None:
        """A bias that dwarfs the weights would flatten their curves, so it is drawn divided."""
        largest, bias = np.abs(self.targets[1:]).max(initial=0), abs(self.targets[0])
        if not self.plot.held:
            dwarfs = (
                self.frame.run.settings.fit_intercept and 0 < 4 * largest < bias < 4e8 * largest
            )
            self._divisor = 10 ** np.ceil(np.log10(bias / (4 * largest))) if dwarfs else 1.0
        self._factors = np.ones(len(self.drawn))
        if self._divisor > 1:
            self._factors[0], self._names[0] = 1 / self._divisor, f"b ÷ {number(self._divisor)}"

    def _weight_axis(self) -> Axis:
        anchors = [self.targets, self._envelope.lows[0], np.zeros(len(self.drawn))]
        anchors += [] if self._truth is None else [self._truth]
        settled = np.clip(np.nan_to_num(np.array(anchors) * self._factors), -1e200, 1e200)
        low, high = padded(settled.min(), settled.max(), 0.06)
        span = high - low
        below = low - np.fmin.reduce(self._envelope.lows * self._factors, axis=None)
        above = np.fmax.reduce(self._envelope.highs * self._factors, axis=None) - high
        # An overshoot widens the range in jumps, and only so far.
        below, above = (
            span * round_up(min(max(over / span, 0.1), 5)) if over > 0 else 0
            for over in (below, above)
        )
        name = tr("standardised weight") if self._units else tr("weight")
        return Axis(float(low - below), float(high + above), name)

    def _pixels(self, weights: Floats) -> Floats:
        return self.plot.y_pixels(weights * self._factors)

    @property
    def _label_gap(self) -> float:
        return LABEL_HEIGHT * self.frame.theme.scale / self._label_columns

    @property
    def _named(self) -> int:
        """How many curves have room for a name."""
        room = int(self.plot.box.height() / self._label_gap) + 1 - self._label_columns
        return min(len(self.drawn), room)

    def _colour(self, position: int) -> str:
        theme = self.frame.theme
        colour = theme.weight_colour(int(self.drawn[position]), self.frame.problem.size)
        return colour if position < self._named else theme.tint(colour, 0.45)

    def _curves(self) -> list[Floats]:
        run = self.frame.run
        between = (run.updates.places, run.update_weights(self._units)[:, self.drawn])
        return self.curves(run, self._envelope, between, self._pixels, legible_until(run))

    def paint_back(self, ink: Ink) -> None:
        theme, plot = ink.theme, self.plot
        assert plot.axes and plot.axes[0].last_tick is not None
        end = float(plot.x_pixels(plot.axes[0].last_tick))
        named = self._named
        targets, anchors = self._pixels(self.targets), self._pixels(self._anchors)
        heights = _spread_out(anchors[:named], self._label_gap, ink.area.height())
        pitch = (ink.area.width() - end - 16 * theme.scale) / self._label_columns
        indents = np.argsort(np.argsort(heights)) % self._label_columns * pitch
        ink.painter.fillRect(ink.area.adjusted(end + 1, 0, 0, 0), theme.card)
        self.paint_changes(ink)
        for i in reversed(range(len(self.drawn))):
            colour = self._colour(i)
            level = np.array([[0, targets[i]], [end, targets[i]]])
            ink.line(level, theme.tint(colour, 0.6), 1, DASHED)
            if i < named:
                spot = np.array([end + 16 * theme.scale + indents[i], heights[i]])
                if not indents[i]:
                    ink.line(
                        np.array([[end + 4, anchors[i]], spot - [2, 0]]), theme.tint(colour, 0.6)
                    )
                room = pitch / theme.scale
                ink.text(spot, self._names[i], colour, (0, 0.5), bold=named <= 8, widest=room)
            if self._truth is not None:
                ink.dots(np.array([[end, self._pixels(self._truth)[i]]]), colour, 3.5, hollow=True)

    def paint_curves(self, ink: Ink) -> None:
        curves, named = self._curves(), self._named
        crowded = sum(map(len, curves)) > 2500
        for i in reversed(range(len(curves))):
            width = 1 if crowded or i >= named else 2.2 if len(curves) <= 8 else 1.6
            ink.line(curves[i], self._colour(i), width)
        total = self.frame.problem.size - (not self.frame.run.settings.fit_intercept)
        shown = tr("the {count} largest of {total}", count=len(self.drawn), total=total)
        ink.footnote(
            [
                tr("dashed: optimum"),
                tr("○ true value") if self._truth is not None else "",
                shown if total > len(self.drawn) else "",
            ]
        )

    def paint_front(self, ink: Ink) -> None:
        frame, theme = self.frame, ink.theme
        x = self.paint_upright(ink, frame.moment.place, theme.tint(theme.text, 0.5))
        heights = self._pixels(self._in_units(frame.weights)[self.drawn])
        for i, y in enumerate(heights[:21].tolist()):
            ink.dot(x, y, self._colour(i), 4.5 if len(heights) <= 8 else 3)
        if (pointer := self.plot.pointer) is not None:
            epoch = min(self.epoch_at(pointer), frame.revealed(frame.run))
            values = self.values_at(epoch)
            i = int(np.argmin(np.nan_to_num(np.abs(self._pixels(values) - pointer[1]), nan=np.inf)))
            ink.line(self._curves()[i], self._colour(i), 3.5)
            text = tr(
                "{name}\n{value} at epoch {epoch}\noptimum {target}",
                name=[*frame.run.dataset.terms, "b"][self.drawn[i]],
                value=number(values[i], 7),
                epoch=epoch,
                target=number(self.targets[i], 7),
            )
            ink.text(pointer - [0, 8], text, theme.text, (0.5, 1), size=12, boxed=True)

    def values_at(self, epoch: int) -> Floats:
        return self.frame.run.weights(epoch, self._units)[self.drawn]


@lru_cache(maxsize=256)
def _letters(name: str) -> int:
    """Its width in Latin letters."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in name)


def _spread_out(wanted: Floats, gap: float, height: float) -> Floats:
    """Places for labels, in the same order and near the wanted ones, at least `gap` apart."""
    order = np.argsort(wanted)
    steps = gap * np.arange(len(wanted))
    packed = wanted[order] - steps
    down, up = np.maximum.accumulate(packed), np.minimum.accumulate(packed[::-1])[::-1]
    places = np.empty(len(wanted))
    places[order] = np.clip((down + up) / 2, gap / 2, height - gap * (len(wanted) - 0.5)) + steps
    return places
