"""The part of the weights' plane that the landscape shows."""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.problem.problem import Problem

TRUE_SHAPE = 25  # spans that differ by less than this factor share one scale, so angles are true
LARGEST = 1e100
AROUND_CENTRE = 0.28  # of the span
AROUND_ANCHORS = 0.1
JUMPS = np.array([0, 0.15, 0.35, 0.6, 1, 1.6, 2.5, 4])  # of the span, for a path that strays


def box_around(
    centre: Floats, anchors: Floats, least: Floats, paths: Sequence[Floats], room: Floats | None
) -> Floats:
    """The lower corner and the upper one. `least` is the smallest margin around the centre, and
    `room` the shape to fill. Paths widen the box in jumps, so that it seldom moves."""
    points = np.clip(np.nan_to_num(np.vstack([centre, anchors])), -LARGEST, LARGEST)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = np.maximum(AROUND_CENTRE * (high - low), np.maximum(least, 1e-12 * np.abs(centre)))
    low = np.minimum(low - AROUND_ANCHORS * (high - low), centre - margin)
    high = np.maximum(high + AROUND_ANCHORS * (high - low), centre + margin)
    if paths:
        span = high - low
        path = np.vstack(paths)
        beyond = np.array([low - np.fmin.reduce(path), np.fmax.reduce(path) - high]) / span + 0.03
        below, above = span * JUMPS[np.searchsorted(JUMPS[:-1], np.nan_to_num(beyond))]
        low, high = low - below, high + above
    span = high - low
    if room is not None and span.max() < TRUE_SHAPE * span.min():
        span = (span / room).max() * room
    return (low + high) / 2 + np.outer([-0.5, 0.5], span)


def least_range(problem: Problem, bends: Floats) -> Floats:
    """Give the least range to draw for each weight: enough to change the loss visibly."""
    spread = problem.objective.typical.spread or 1.0
    return np.where(bends > 0, 0.1 * spread / np.sqrt(np.where(bends > 0, bends, 1)), 1.0)
