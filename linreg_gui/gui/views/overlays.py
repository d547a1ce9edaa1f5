"""The other lines or surfaces that the Fit view can draw behind the model's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.training.problem import Problem
from linreg_gui.gui.drawing.ink import DASHED, DOTTED, SOLID, Ink, Style, translucent
from linreg_gui.gui.state.frame import Frame

Surface = Callable[[Sequence[Floats]], Floats]  # ŷ at values of the shown features


class Overlay(NamedTuple):
    name: str
    colour: str
    style: Style
    surface: Surface


def overlays(frame: Frame, shown: Sequence[int]) -> list[Overlay]:
    theme, problem, found = frame.theme, frame.problem, []

    def add(name: str, colour: str, style: Style, other: Problem, weights: Floats) -> None:
        if _comparable(other, problem):
            surface = partial(PartialFit(other, shown).surface, weights)
            found.append(Overlay(name, colour, style, surface))

    if frame.shows("runs"):
        for kept in frame.rivals[-8:]:
            name, weights = (
                tr("run {number}", number=kept.colour + 1),
                kept.run.weights(frame.revealed(kept.run)),
            )
            add(name, theme.colour(kept.colour), SOLID, kept.run.problem, weights)
    if frame.shows("before") and (before := frame.project.before):
        add(tr("before"), theme.tint(theme.muted, 0.7), SOLID, before.problem, before.weights)
    if frame.shows("least_squares"):
        exact = problem.least_squares
        add(
            tr("least squares"),
            theme.text,
            DASHED,
            problem,
            exact.scaling.to_original(exact.weights),
        )
    recipe, dataset = frame.project.data.recipe, problem.dataset
    if frame.shows("truth") and recipe and dataset.target == "y":
        names = [dataset.names[i] for i in shown]

        def truth(values: Sequence[Floats]) -> Floats:
            return recipe.true_value(dataset.table, dict(zip(names, values, strict=True)))

        found.append(Overlay(tr("true"), theme.good, DOTTED, truth))
    return found


def fan_on_show(frame: Frame) -> Fan | None:
    fan = frame.display.fan
    return (
        fan if fan and not frame.walkthrough and _comparable(fan.problem, frame.problem) else None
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


def paint_legend(ink: Ink, frame: Frame, drawn: Sequence[Overlay], in_3d: bool) -> None:
    """In 3D, the upright axis has its name in the left corner."""
    scale, top, left = (
        ink.theme.scale,
        0.0,
        ink.area.right() - 120 * ink.theme.scale if in_3d else 0,
    )
    if fan := fan_on_show(frame):
        for line in _fan_text(fan).splitlines():
            top = ink.text((2, top), line, ink.theme.text, (0, 0), boxed=True, widest=900).bottom()
    elif frame.shows("fan") and not frame.walkthrough:
        top = ink.text((2, top), tr("resampling…"), anchor=(0, 0), boxed=True).bottom()
    for overlay in drawn:
        box = ink.text((left + 26 * scale, top), overlay.name, anchor=(0, 0), boxed=True)
        sample = np.array([[box.left() - gap * scale, box.center().y()] for gap in (22, 2)])
        ink.line(sample, overlay.colour, 1.8, overlay.style)
        top = box.bottom()


def _fan_text(fan: Fan) -> str:
    if fan.parts is None:
        return tr("best fits to {count} bootstrap samples", count=len(fan.weights))
    bias, variance, noise = (number(part, 3) for part in fan.parts)
    sum_text = tr(
        "bias² {bias} + variance {variance} + noise {noise} = expected error {total}",
        bias=bias,
        variance=variance,
        noise=noise,
        total=number(sum(fan.parts), 3),
    )
    return tr("best fits to {count} fresh samples", count=len(fan.weights)) + "\n" + sum_text


def _comparable(one: Problem, other: Problem) -> bool:
    """Whether the same axes suit both."""

    def axes(problem: Problem) -> object:
        dataset = problem.dataset
        return dataset.target, [(f.name, f.levels, f.origin) for f in dataset.features]

    return axes(one) == axes(other)
