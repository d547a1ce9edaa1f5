"""The Fit view's points and residuals."""

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.core.explain.formulas import DATA, LOSS, PREDICTION
from linreg_gui.gui.drawing.ink import Ink, translucent
from linreg_gui.gui.drawing.scene import Scene
from linreg_gui.gui.state.frame import Frame

MOST_SQUARES = 40  # while an epoch is walked through


def paint_rows(
    ink: Ink,
    frame: Frame,
    scene: Scene | None,
    rows: Ints,
    ends: tuple[Floats, Floats],
    shapes: Ints,
    chosen: Bools,
) -> None:
    """`ends` are each row's point and foot: in the scene's cube, or else in pixels."""
    theme, stage, walk = ink.theme, frame.stage, frame.next_batch
    held_out = frame.run.dataset.held_out[rows]
    counted = np.isin(rows, walk.batch_rows) if walk and walk.batch_rows is not None else ~held_out
    few, many, lit = len(rows) <= 30, len(rows) > 300, chosen & counted
    radius = 5.5 if few else 2.4 if many and not shapes.any() else 3.1
    if stage not in (DATA, PREDICTION):
        stick = translucent(frame.colour, 0.75 if few else 0.25 if many else 0.45)
        (scene or ink).segments(ends[0][lit], ends[1][lit], stick, 1.8 if few else 1)
    points, feet = map(scene.visible, ends) if scene else ends
    asked = frame.shows("squares") and stage is None and not scene
    if asked or (stage == LOSS and frame.problem.objective.quadratic):
        squared = lit & (asked | (np.cumsum(counted) <= MOST_SQUARES))
        _paint_squares(ink, points[squared], feet[squared], frame.colour)
    for shape in np.unique(shapes).tolist():
        own = chosen & (shapes == shape)
        colour = (
            theme.shade(frame.project.colour, shape)
            if shapes.any()
            else theme.tint(theme.text, 0.85)
        )
        ink.dots(points[own & ~counted & ~held_out], theme.muted, radius, 0.25, shape=shape)
        ink.dots(points[own & held_out], theme.muted, radius, hollow=True, shape=shape)
        ink.dots(points[own & lit], colour, radius, 0.65 if many else 0.9, shape=shape)
    if walk and stage is None:
        ink.dots(points[lit], frame.colour, radius + 2)
    if stage == PREDICTION:
        ink.dots(feet[lit], frame.colour, radius)


def paint_crosses(ink: Ink, points: Floats) -> None:
    for arm in 4 * ink.theme.scale * np.array([[1, 1], [1, -1]]):
        ink.segments(points - arm, points + arm, ink.theme.muted, 1.6)


def _paint_squares(ink: Ink, points: Floats, feet: Floats, colour: str) -> None:
    body = translucent(colour, 0.2 if len(points) < 12 else 0.08)
    for point, foot in zip(points, feet, strict=True):
        towards_middle = 1 if point[0] < ink.area.center().x() else -1
        side = np.array([towards_middle * abs(point[1] - foot[1]), 0])
        ink.fill(np.array([point, point + side, foot + side, foot]), body)
