"""A run's path through the weights."""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.training.run import Run
from linreg_gui.gui.drawing.curves import legible_until, path_epochs, thinned
from linreg_gui.gui.drawing.ink import Ink, translucent
from linreg_gui.gui.drawing.labels import along_path, clearest


def trail(run: Run, until: float, units: Scaling) -> tuple[Floats, Floats]:
    """Places among the epochs, and the weights there; with the single updates between them."""
    until = min(until, legible_until(run), run.last_epoch + 1)
    epochs = path_epochs(min(int(until), run.last_epoch))
    weights, updates = run.weights_at(epochs, units), run.updates.places
    if not (count := int(np.searchsorted(updates, until, "right"))):
        return epochs.astype(float), weights
    places = np.append(epochs, updates[:count]).astype(float)
    order = np.argsort(places, kind="stable")
    return places[order], np.vstack([weights, run.update_weights(units)[:count]])[order]


def paint_trail(ink: Ink, pixels: Floats, colour: str, width: float) -> None:
    path = thinned(pixels)
    strides = np.hypot(*np.diff(path, axis=0, append=path[-1:]).T)
    # A long zigzag would paint a solid block, so it goes on faintly.
    drawn = np.nancumsum(np.minimum(strides, ink.area.width()))
    solid = int(np.searchsorted(drawn, 6 * ink.area.width()))
    if solid < len(path) - 1:
        ink.line(path[solid:], translucent(colour, 0.7 if len(path) < 200 else 0.3))
        width = min(width, 1.5)
    elif len(path) < 200:
        ink.casing(path, width)
    ink.line(path[: solid + 1], colour, width)
    ink.dots(path[:150][strides[:150] > 7], colour, width + 0.6)


def badge_spots(
    paths: Sequence[Floats], avoided: Floats, extent: Floats, scale: float
) -> list[tuple[Floats, Floats, int]]:
    """For each path: a spot that covers nothing, the point that it stands beside, and that
    point's index in the path."""
    spaced = [along_path(np.clip(path, -extent, 2 * extent), 60) for path in paths]
    others = np.vstack([avoided, *(points for points, _ in spaced)])
    angles = np.arange(6) * np.pi / 3 + 0.3
    around = 17 * scale * np.column_stack([np.cos(angles), np.sin(angles)])
    found = []
    for points, places in spaced:
        order = np.abs(np.arange(0, 60, 3) - 22).argsort() * 3  # from the middle outwards
        spots = (points[order, None] + around).reshape(-1, 2)
        best = clearest(spots, others, extent, 15.5 * scale)
        found.append((spots[best], points[order[best // 6]], int(places[order[best // 6]])))
        others = np.vstack([others, spots[best] + 0.5 * around])
    return found


def paint_gradient(
    ink: Ink, here: Floats, along: Floats, colour: str, name: str = "", other: Floats | None = None
) -> None:
    """Its name stands on the side that is away from the `other` arrow."""
    if np.isfinite(along).all() and ink.area.contains(*here.tolist()):
        along = along * min(1, 130 * ink.theme.scale / (np.hypot(*along) or 1))
        ink.arrow(here, here + along, colour, 2.6 if name else 2)
        if name:
            below = along[1] > 0
            left = (
                0.5
                if other is None
                else float((along[0] * other[1] > along[1] * other[0]) != below)
            )
            tip = here + along + [0, (8 if below else -8) * ink.theme.scale]
            ink.text(tip, name, colour, (left, not below), bold=True, boxed=True)
