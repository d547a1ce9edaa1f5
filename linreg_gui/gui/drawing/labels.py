"""Names beside the ends of curves, which need no legend."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QFontMetricsF

from linreg_gui.core.base.arrays import Floats
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.kit.theme import Theme

SIZE, HEIGHT, LEAD = 11.5, 13.5, 16  # pixels, before the theme's scale
MOST_SHARE = 0.4


def end_margin(names: Sequence[str], theme: Theme, width: float) -> float:
    """The share of a plot's width that they need."""
    widest = max(map(QFontMetricsF(theme.font(SIZE, True)).horizontalAdvance, names), default=0)
    return min(MOST_SHARE, (widest + (LEAD + 6) * theme.scale) / width)


def room_for(height: float, theme: Theme) -> int:
    return max(1, int(height / (HEIGHT * theme.scale)))


def paint_end_labels(
    ink: Ink,
    x: Floats | float,
    heights: Floats,
    names: Sequence[str],
    colours: Sequence[str],
    side: int = 1,
    boxed: bool = False,
) -> None:
    """On the right of x, or with side −1 on its left. A thin line ties each to its curve."""
    scale, count = ink.theme.scale, min(len(names), room_for(ink.area.height(), ink.theme))
    heights = np.clip(np.nan_to_num(heights[:count]), 0, ink.area.height())
    places, ends = spread_out(heights, HEIGHT * scale, ink.area.height()), np.resize(x, count)
    for name, colour, end, height, place in zip(
        names, colours, ends, heights, places, strict=False
    ):
        edge = end + side * LEAD * scale
        room = (ink.area.width() - edge if side > 0 else edge) / scale
        tie = np.array([[end + 4 * side, height], [edge - 2 * side, place]])
        ink.line(tie, ink.theme.tint(colour, 0.6))
        ink.text((edge, place), name, ink.theme.text, (side < 0, 0.5), SIZE, True, boxed, room)


def spread_out(wanted: Floats, gap: float, height: float) -> Floats:
    """Places for labels, in the same order and near the wanted ones, at least `gap` apart."""
    order = np.argsort(wanted)
    steps = gap * np.arange(len(wanted))
    packed = wanted[order] - steps
    down, up = np.maximum.accumulate(packed), np.minimum.accumulate(packed[::-1])[::-1]
    places = np.empty(len(wanted))
    places[order] = np.clip((down + up) / 2, gap / 2, height - gap * (len(wanted) - 0.5)) + steps
    return places


def along_path(path: Floats, count: int) -> tuple[Floats, Floats]:
    """Evenly spaced points on a path, and where each stands among the path's own."""
    lengths = np.append(0, np.nan_to_num(np.hypot(*np.diff(path, axis=0).T)).cumsum())
    places = np.interp(np.linspace(0, lengths[-1], count), lengths, np.arange(len(path)))
    return np.column_stack([np.interp(places, np.arange(len(path)), v) for v in path.T]), places


def clearest(spots: Floats, others: Floats, extent: Floats, enough: float) -> int:
    """The first of the spots that is far enough from the others and the edges, or the farthest."""
    gaps = np.nan_to_num(np.linalg.norm(spots[:, None] - others, axis=-1), nan=np.inf)
    edges = 2 * np.minimum(spots, extent - spots).min(axis=1)
    return int(np.nan_to_num(np.minimum(gaps.min(axis=1, initial=enough), edges), nan=-1).argmax())
