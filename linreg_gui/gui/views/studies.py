"""A study's errors, and the path of its weights. A click takes the setting under the pointer."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from PySide6.QtCore import Signal

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.ticks import padded
from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.validation.studies import VARIED, Study, Vary
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import DASHED, Ink, translucent
from linreg_gui.gui.drawing.labels import end_margin, paint_end_labels
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.kit.widgets import Choice
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View

MOST_NAMED, MOST_CURVES = 10, 150


class StudyView(View):
    vary_requested = Signal(str)
    needs = "study"

    def __init__(self) -> None:
        super().__init__()
        self.study: Study | None = None
        tip = tr("The setting to try many values of.")
        offered = [(key, str(text)) for key, text in VARIED.items()]
        self.vary = Choice(f"{self.key}_vary", tr("Vary"), tip, self.vary_requested.emit, offered)
        self.add_options(self.vary)
        self.curves_layer = self.plot.add_cached_layer(self._paint_study)
        self.plot.clicked.connect(self._take)
        self.plot.dragged.connect(lambda _, to: self._take(to))
        self.plot.hovered.connect(self.plot.front.update)

    def upright_axis(self, study: Study) -> Axis | None:
        raise NotImplementedError

    def paint_curves(self, ink: Ink, study: Study) -> None:
        raise NotImplementedError

    def hover_text(self, study: Study, index: int, pointer: Floats) -> str:
        raise NotImplementedError

    def margin(self, study: Study) -> float:
        """The share of the width that is kept free on the left, for names."""
        return 0.0

    def prepare(self, frame: Frame, changes: Change) -> None:
        found, before = frame.display.study, self.study
        self.vary.show_value(frame.display.vary)
        fits = isinstance(found, Study) and found.vary == frame.display.vary
        study = found if fits and isinstance(found, Study) else None
        upright = self.upright_axis(study) if study else None
        self.study = study if upright else None
        self.plot.arrange(
            frame.theme, (self._across(study), upright) if study and upright else None
        )
        if self.study is not before or changes & (Change.RUNS | Change.DISPLAY):
            self.curves_layer.update()

    def x_pixels(self, study: Study, values: Floats) -> Floats:
        return self.plot.x_pixels(_places(study, values))

    def _across(self, study: Study) -> Axis:
        places = _places(study, np.array(study.values, float))
        low, high = padded(places.min(), places.max(), 0.03)
        label = tr("training rows") if study.vary == "rows" else str(VARIED[study.vary])
        share, whole = self.margin(study), study.vary in ("degree", "rows")
        first = low if share else None
        low -= (high - low) * share / (1 - share)
        zero = float(places.min()) if _is_log(study) and 0 in study.values else None
        return Axis(low, high, label, _is_log(study), whole, first_tick=first, zero=zero)

    def _paint_study(self, ink: Ink) -> None:
        if self.study and not self.empty:
            self.paint_curves(ink, self.study)

    def paint_front(self, ink: Ink) -> None:
        study, theme = self.study, ink.theme
        if study is None:
            ink.paragraph(self.why_empty())
            return
        value: Any = (
            None if study.vary == "rows" else getattr(self.frame.run.problem.settings, study.vary)
        )
        if value or value in study.values:
            self._paint_upright(
                ink, float(self.x_pixels(study, np.array(float(value)))), theme.text
            )
        if (pointer := self.plot.pointer) is not None:
            index = self._index_at(study, pointer)
            x = float(self.x_pixels(study, np.array(float(study.values[index]))))
            self._paint_upright(ink, x, theme.border)
            text = f"{VARIED[study.vary]} {number(study.values[index])}\n"
            side = 1.05 if x > ink.area.width() / 2 else -0.05
            text += self.hover_text(study, index, pointer)
            ink.text((x, 2), text, theme.text, (side, 0), size=12, boxed=True)

    def why_empty(self) -> str:
        found = self.frame.display.study
        return str(found) if isinstance(found, Message) else tr("Working it out…")

    def setting_key(self) -> Note:
        vary: Vary = self.frame.display.vary
        if vary == "rows":
            return ""
        value = getattr(self.frame.run.problem.settings, vary)
        return Key(tr("now {value}; click to change", value=number(value)), "line")

    def _paint_upright(self, ink: Ink, x: float, colour: str) -> None:
        ink.line(np.array([[x, 0], [x, ink.area.height()]]), colour, 1.2)

    def _index_at(self, study: Study, pixel: Floats) -> int:
        return int(np.abs(self.x_pixels(study, np.array(study.values, float)) - pixel[0]).argmin())

    def _take(self, pixel: Floats) -> None:
        if (study := self.study) and study.vary != "rows":
            self.settings_requested.emit({study.vary: study.values[self._index_at(study, pixel)]})


class ValidationView(StudyView):
    key, name = "validation", say("Validation")

    def __init__(self) -> None:
        super().__init__()
        self._log = False

    def upright_axis(self, study: Study) -> Axis:
        loss, spread = study.validation.loss, np.nan_to_num(study.validation.standard_error)
        cost = study.settings.build(LOSSES[study.loss])
        best, usual = loss[study.best], float(cost.value(self.frame.run.problem.train.spreads[-1]))
        # An error that explodes leaves by the top, and one of zero by the bottom.
        high = min(max((loss + spread).max(), study.train.loss.max()), max(30 * usual, 3 * best))
        low = max(min(study.train.loss.min(), (loss - spread).min()), 0)
        self._log = bool(high > 8 * best > 0)
        name = tr("{loss} of {target}", loss=study.loss_name, target=study.dataset.target)
        if self._log:
            low = max(min(study.train.loss.min(), best), best / 30)
            return Axis(*padded(np.log10(low), np.log10(high)), name, log=True)
        return Axis(*padded(low, high), name)

    def _pixels(self, study: Study, errors: Floats) -> Floats:
        heights = np.log10(np.maximum(errors, 1e-300)) if self._log else errors
        x = self.x_pixels(study, np.array(study.values, float))
        limit = 20 * self.plot.extent[1]
        return np.column_stack([x, np.clip(self.plot.y_pixels(heights), -limit, limit)])

    def paint_curves(self, ink: Ink, study: Study) -> None:
        colour, (_, loss, spread, _) = ink.theme.colour(self.frame.project.colour), study.validation
        # On a log axis the band is that of the logarithm, which never reaches zero.
        band = np.outer([-1, 1], np.nan_to_num(spread))
        lower, upper = (
            self._pixels(study, edge)
            for edge in (
                loss * np.exp(band / np.maximum(loss, 1e-300)) if self._log else loss + band
            )
        )
        ink.fill(np.vstack([lower, upper[::-1]]), translucent(colour, 0.18), smooth=True)
        train, validation = self._pixels(study, study.train.loss), self._pixels(study, loss)
        ink.line(train, ink.theme.muted, 2)
        ink.line(validation, colour, 2.8)
        if len(train) <= 25:
            ink.dots(train, ink.theme.muted, 3)
            ink.dots(validation, colour, 3.8)
        for points, shade in ((train, ink.theme.muted), (validation, colour)):
            _paint_those_beyond(ink, points[:: -(-len(points) // 25)], shade)
        if study.vary != "rows" and self.frame.answers:
            ink.star(validation[study.best], ink.theme.text)

    def notes(self) -> Iterable[Note]:
        if study := self.study:
            colour = self.frame.theme.colour(self.frame.project.colour)
            name = tr("validation, {folds} folds ± standard error", folds=study.validation.folds)
            name = name if study.validation.folds > 1 else tr("validation, on the held-out rows")
            yield from (
                Key(name, "line", colour),
                Key(tr("training"), "line", self.frame.theme.muted),
            )
            heights = (
                self._pixels(study, study.train.loss),
                self._pixels(study, study.validation.loss),
            )
            if any(_beyond(each, self.plot.extent[1]).any() for each in heights):
                yield Key(tr("off the scale"), "arrow", self.frame.theme.muted)
            if study.vary != "rows" and self.frame.answers:
                yield Key(tr("best: {value}", value=number(study.values[study.best])), "star")
            yield self.setting_key()

    def hover_text(self, study: Study, index: int, pointer: Floats) -> str:
        folds, loss, spread, _ = study.validation
        error = number(loss[index], 7) + (f" ± {number(spread[index], 2)}" if folds > 1 else "")
        return tr(
            "validation {validation}\ntraining {training}",
            validation=error,
            training=number(study.train.loss[index], 7),
        )


class PathView(StudyView):
    key, name = "path", say("Path of the weights")

    def __init__(self) -> None:
        super().__init__()
        self.drawn = np.empty(0, int)  # the terms that have a curve, the largest first
        self.weights = np.empty((0, 0))

    def upright_axis(self, study: Study) -> Axis | None:
        if study.weights is None or not study.dataset.terms:
            return None
        if study is not self.study:
            weights = study.weights[:, :-1] * study.spreads
            # Those that hold out longest against the penalty matter most.
            self.drawn = np.argsort(-np.sqrt(np.abs(weights)).sum(axis=0), kind="stable")[
                :MOST_CURVES
            ]
            self.weights = weights[:, self.drawn]
        ends = min(self.weights.min(), 0), max(self.weights.max(), 0)
        return Axis(*padded(*ends), tr("standardised weight"))

    def _names(self, study: Study) -> list[str]:
        return [study.dataset.labels[i] for i in self.drawn[:MOST_NAMED]]

    def margin(self, study: Study) -> float:
        return end_margin(self._names(study), self.frame.theme, self.plot.room[0])

    def paint_curves(self, ink: Ink, study: Study) -> None:
        theme, x = ink.theme, self.x_pixels(study, np.array(study.values, float))
        heights, names = self.plot.y_pixels(self.weights), self._names(study)
        colours = [theme.shade(self.frame.project.colour, i) for i in range(len(names))]
        faint = theme.tint(theme.colour(self.frame.project.colour), 0.3)
        for i in reversed(range(len(self.drawn))):
            named = i < len(names)
            ink.line(np.c_[x, heights[:, i]], colours[i] if named else faint, 2.2 if named else 1)
        first = int(x.argmin())
        paint_end_labels(ink, x[first], heights[first], names, colours, side=-1)
        best = np.array([[x[study.best], 0], [x[study.best], ink.area.height()]])
        if self.frame.answers:
            ink.line(best, theme.muted, 1.2, DASHED)

    def notes(self) -> Iterable[Note]:
        if study := self.study:
            if self.frame.answers:
                yield Key(tr("best by validation"), "dashed", self.frame.theme.muted)
            yield self.setting_key()
            problem = self.frame.run.problem
            if problem.penalty.l1:
                zeros = int((problem.optimum[:-1] == 0).sum())
                yield tr("weights at zero: {count} of {total}", count=zeros, total=problem.size - 1)
            if len(self.drawn) < (total := len(study.dataset.terms)):
                yield tr("the {count} largest of {total}", count=len(self.drawn), total=total)

    def why_empty(self) -> str:
        if self.frame.display.vary in ("l2", "l1") and not isinstance(
            self.frame.display.study, Study
        ):
            return super().why_empty()
        return tr("The path shows the weights against ridge's or the lasso's λ.")

    def hover_text(self, study: Study, index: int, pointer: Floats) -> str:
        nearest = int(np.abs(self.plot.y_pixels(self.weights[index]) - pointer[1]).argmin())
        return f"{study.dataset.labels[self.drawn[nearest]]} {number(self.weights[index, nearest])}"


def _beyond(points: Floats, height: float) -> Floats:
    """−1 above the plot, 1 below it, and otherwise 0."""
    return np.sign(points[:, 1] - np.clip(points[:, 1], 0, height))


def _paint_those_beyond(ink: Ink, points: Floats, colour: str) -> None:
    height = ink.area.height()
    for (x, y), side in zip(points, _beyond(points, height), strict=True):
        if side:
            tip = np.array([x, np.clip(y, 1, height - 1)])
            ink.arrow(tip - [0, 18 * side * ink.theme.scale], tip, colour)


def _is_log(study: Study) -> bool:
    return study.vary != "degree" and max(study.values) > 0


def _places(study: Study, values: Floats) -> Floats:
    """A log axis has no zero, so that stands a decade left of the rest."""
    if not _is_log(study):
        return values
    return np.log10(np.where(values > 0, values, min(v for v in study.values if v > 0) / 10))
