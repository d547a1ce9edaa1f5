"""The other lines or surfaces that the Fit view can draw behind the model's."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor

from linreg_gui.core.analysis.evidence import evidence_of
from linreg_gui.core.analysis.intervals import NONE_FOR_THE_MEAN, UNDECIDED, Interval, Uncertainty
from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.problem.problem import Problem
from linreg_gui.gui.drawing.caption import Key, Mark, Note
from linreg_gui.gui.drawing.ink import DASHED, DOTTED, SOLID, Ink, Style, translucent
from linreg_gui.gui.state.frame import Frame
from linreg_gui.gui.views.base import MOST_NAMED, run_keys

Surface = Callable[[Sequence[Floats]], Floats]  # ŷ at values of the shown features


BANDS: dict[Interval, tuple[Message, float]] = {
    "prediction": (say("95% of new points"), 0.13),
    "confidence": (say("95% for the mean"), 0.3),
}


class Overlay(NamedTuple):
    name: str
    colour: str
    style: Style
    surface: Surface
    run: int | None = None  # its colour's number

    @property
    def key(self) -> Key:
        mark: Mark = (
            "line" if self.style == SOLID else "dashed" if self.style == DASHED else "dotted"
        )
        return Key(self.name, mark, self.colour)


class Band(NamedTuple):
    name: str
    colour: QColor
    edges: tuple[Surface, Surface]


def overlays(frame: Frame, shown: Sequence[int]) -> list[Overlay]:
    theme, problem, found = frame.theme, frame.problem, []

    def add(
        name: str,
        colour: str,
        style: Style,
        other: Problem,
        weights: Floats,
        run: int | None = None,
    ) -> None:
        if _comparable(other, problem):
            surface = partial(PartialFit(other, shown).surface, weights)
            found.append(Overlay(name, colour, style, surface, run))

    for kept in frame.rivals[-MOST_NAMED:] if frame.shows("runs") else ():
        weights = kept.run.weights(min(frame.revealed(kept.run), kept.run.final_epoch))
        add("", theme.colour(kept.colour), SOLID, kept.run.problem, weights, kept.colour)
    if frame.shows("before") and (before := frame.project.before) and not frame.project.companions:
        add(tr("before"), theme.tint(theme.muted, 0.7), SOLID, before.problem, before.weights)
    if frame.answers and (frame.shows("least_squares") or bands(frame, shown)):
        add(tr("least squares"), theme.text, DASHED, problem, problem.least_squares.original)
    recipe, dataset = frame.project.data.recipe, problem.dataset
    if frame.answers and frame.shows("truth") and recipe and dataset.target == "y":
        names = [dataset.features[i].name for i in shown]

        def truth(values: Sequence[Floats]) -> Floats:
            return recipe.true_value(dataset.table, dict(zip(names, values, strict=True)))

        found.append(Overlay(tr("true"), theme.text, DOTTED, truth))
    return found


def bands(frame: Frame, shown: Sequence[int]) -> list[Band]:
    """Around the optimum of the loss that is trained, the wider one first."""
    wanted = [kind for kind in BANDS if frame.shows(kind)]
    if not (wanted and frame.answers and shown and (own := evidence_of(frame.moment.problem).own)):
        return []
    fit, spread = PartialFit(frame.problem, shown), Uncertainty.of(own)

    def edge(kind: Interval, end: int, values: Sequence[Floats]) -> Floats:
        return np.asarray(spread.bounds(fit.terms_at(values), kind)[end])

    # A shown feature that is collinear cannot vary alone, so the data say nothing of such a line.
    if spread.flat:
        known = frame.problem.dataset.ranges
        ends = [known.get(each.name, (0, len(each.levels) - 1)) for each in fit.features]
        corners = np.meshgrid(*(np.linspace(low, high, 4) for low, high in ends))
        if np.isnan(edge("confidence", 1, [each.ravel() for each in corners])).any():
            return []
    return [
        Band(
            str(BANDS[kind][0]),
            translucent(frame.theme.muted, BANDS[kind][1]),
            (partial(edge, kind, 1), partial(edge, kind, 2)),
        )
        for kind in wanted
        if kind in spread.kinds
    ]


def fan_on_show(frame: Frame) -> Fan | None:
    fan, wanted = (
        frame.display.fan,
        frame.shows("fan") and not (frame.walkthrough or frame.borrowed),
    )
    return (
        fan if wanted and isinstance(fan, Fan) and _comparable(fan.problem, frame.problem) else None
    )


def fan_strength(frame: Frame, fan: Fan) -> float:
    """A fan that lags behind the run is paler."""
    return 1.0 if fan.problem.objective is frame.problem.objective else 0.6


def paint_fan(
    ink: Ink, frame: Frame, shown: Sequence[int], outline: Callable[[Surface, int], Floats]
) -> None:
    """`outline` gives a surface's pixels, in so many steps."""
    if fan := fan_on_show(frame):
        fits = PartialFit(fan.problem, shown)
        steps = 40 if len(shown) > 1 else 2 if fits.flat else 90
        lines = np.array([outline(partial(fits.surface, w), steps) for w in fan.weights])
        colour = translucent(ink.theme.colour(frame.project.colour), 0.3 * fan_strength(frame, fan))
        ink.segments(lines[:, :-1].reshape(-1, 2), lines[:, 1:].reshape(-1, 2), colour)


def _band_note(frame: Frame, drawn: bool) -> str:
    evidence = evidence_of(frame.moment.problem)
    if evidence.why_none:
        return str(evidence.why_none)
    if evidence.least_squares.leaves_rows_out and frame.shows("confidence"):
        return str(NONE_FOR_THE_MEAN)
    if not drawn:
        undecided = frame.answers and len(frame.problem.least_squares.flat)
        return str(UNDECIDED) if undecided else ""
    return "" if frame.moment.status == "converged" else tr("the bands lie around the optimum")


def legend(frame: Frame, drawn: Sequence[Overlay], shaded: Sequence[Band]) -> Iterator[Note]:
    if numbers := {overlay.run for overlay in drawn} - {None}:
        yield from run_keys(frame, [kept for kept in frame.rivals if kept.colour in numbers])
    yield from (overlay.key for overlay in drawn if overlay.run is None)
    yield from (
        Key(b.name, "band", frame.theme.tint(frame.theme.muted, 1.4 * b.colour.alphaF()))
        for b in shaded
    )
    if any(map(frame.shows, BANDS)):
        yield _band_note(frame, bool(shaded))
    if fan := fan_on_show(frame):
        yield from _fan_notes(fan, frame.theme.tint(frame.colour, 0.5))
    elif frame.shows("fan") and not (frame.walkthrough or frame.borrowed):
        found = frame.display.fan
        yield str(found) if isinstance(found, Message) else tr("resampling…")


def _fan_notes(fan: Fan, colour: str) -> Iterator[Note]:
    if fan.parts is None:
        yield Key(
            tr("best fits to {count} bootstrap samples", count=len(fan.weights)), "line", colour
        )
        return
    yield Key(tr("best fits to {count} fresh samples", count=len(fan.weights)), "line", colour)
    bias, variance, noise = (number(part, 3) for part in fan.parts)
    yield tr(
        "bias² {bias} + variance {variance} + noise {noise} = expected error {total}",
        bias=bias,
        variance=variance,
        noise=noise,
        total=number(sum(fan.parts), 3),
    )


def _comparable(one: Problem, other: Problem) -> bool:
    """Whether the same axes suit both."""

    def axes(problem: Problem) -> object:
        dataset = problem.dataset
        return dataset.target, [(f.name, f.levels, f.origin) for f in dataset.features]

    return axes(one) == axes(other)
