"""The landscape's ground: coloured contours, or a lit bowl."""

import numpy as np

from linreg_gui.core.analysis.landscape import Slice
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import digits_to_differ, number
from linreg_gui.gui.drawing.colour_map import height_colours
from linreg_gui.gui.drawing.ink import Ink, translucent
from linreg_gui.gui.drawing.labels import along_path, clearest
from linreg_gui.gui.drawing.plot import Plot
from linreg_gui.gui.drawing.scene import Scene

RINGS = 11


def paint_contours(ink: Ink, plot: Plot, ground: Slice, box: Floats, avoided: Floats) -> None:
    """Each label stands on its ring, as far as it can from the pixels that are `avoided`.

    Ground that moves under a drag has none, since nobody could read them.
    """
    theme, lowest = ink.theme, float(ground.loss(ground.lowest))
    corners = np.array([[x, y] for x in box[:, 0] for y in box[:, 1]])
    top = float(ground.loss(corners).max()) - lowest
    rises = ground.rises_up_to(top if 0 < top < np.inf else 1.0, RINGS)
    rings = ground.contours(rises, np.abs(box - ground.lowest).max(axis=0), plot.held)
    rings = plot.to_pixels(rings[..., 0], rings[..., 1])
    outside, *bands = height_colours(theme, np.linspace(1, 0, RINGS + 1))
    ink.painter.fillRect(ink.area, outside)
    for ring, colour in zip(rings, bands, strict=True):
        ink.fill(ring, colour)
    for ring in rings:
        ink.line(ring, translucent(theme.card if theme.dark else theme.text, 0.22))
    if plot.held:
        return
    digits = max(digits_to_differ(lowest + rises[-1], lowest + rises[-2], 12) + 1, 4)
    for ring, rise in zip(rings[-2::-2], rises[-2::-2], strict=True):
        spots, _ = along_path(ring, 240)
        margin = np.array([26, 10]) * theme.scale
        spots = spots[((spots > margin) & (spots < plot.extent - margin)).all(axis=1)]
        if len(spots):
            # Across the top of the picture, a row of labels reads like a scale.
            spots = spots[np.argsort(spots[:, 1])]
            spot = spots[clearest(spots, avoided, plot.extent + 1e3, 20 * theme.scale + 14)]
            if not (np.hypot(*(avoided - spot).T) < 22 * theme.scale).any():
                ink.text(spot, number(lowest + rise, digits), theme.text, size=10, boxed=True)
                avoided = np.vstack([avoided, spot + np.outer([-1, 0, 1], [14 * theme.scale, 0])])


def paint_bowl(scene: Scene, ground: Slice, box: Floats) -> None:
    """A mesh of rings, cut off where they would leave the box."""
    height, shares = scene.axes[2], np.linspace(0, 1, RINGS + 2)
    rises = (height.high - height.low) * shares[1:] ** 2
    rays = ground.contours(rises, np.ptp(box, axis=0) / 2)[:, ::2] - ground.lowest
    walls = np.where(rays > 0, box[1], box[0]) - ground.lowest
    inside = np.fmin.reduce(np.abs(walls / rays), axis=-1, initial=1.0)
    rings = ground.lowest + np.concatenate([0 * rays[:1], inside[..., None] * rays])
    mesh = scene.boxed(rings[..., 0], rings[..., 1], ground.loss(rings))
    scene.walls()
    if np.isfinite(mesh).all():
        scene.lit_mesh(mesh, shares[:-1])
        line = translucent(scene.ink.theme.text, 0.22)
        scene.segments(mesh[2::2, :-1].reshape(-1, 3), mesh[2::2, 1:].reshape(-1, 3), line)
