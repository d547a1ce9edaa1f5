"""Bars that lie on their side, with a name before each and its value behind it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.text import number
from linreg_gui.core.base.ticks import padded
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.labels import end_margin
from linreg_gui.gui.drawing.plot import Axis, Plot
from linreg_gui.gui.kit.theme import Theme

LEAST_PITCH, MOST_PITCH, FOR_VALUE = 14, 46, 52  # pixels, before the theme's scale


class Bar(NamedTuple):
    name: str
    value: float
    colour: str


def most_bars(plot: Plot, theme: Theme) -> int:
    return max(3, int(plot.room[1] / (LEAST_PITCH * theme.scale)))


def bar_axes(
    bars: Sequence[Bar], label: str, plot: Plot, theme: Theme, log: bool = False
) -> tuple[Axis, Axis]:
    values = np.clip(np.nan_to_num([bar.value for bar in bars]), -1e200, 1e200)
    low, high = padded(values.min(initial=0), values.max(initial=0), 0)
    if log:
        low, high = np.floor(np.log10(values.min()) - 0.2), np.log10(values.max())
    names = end_margin([bar.name for bar in bars], theme, plot.room[0])
    behind = min(0.3, FOR_VALUE * theme.scale / plot.room[0])
    span = (high - low) / (1 - names - behind)
    across = Axis(low - names * span, high + behind * span, label, log, first_tick=low)
    return across, Axis(0, 1, names=("",))


def paint_bars(ink: Ink, plot: Plot, bars: Sequence[Bar]) -> None:
    assert plot.axes and plot.axes[0].first_tick is not None
    theme, axis, first = ink.theme, plot.axes[0], plot.axes[0].first_tick
    pitch = min(ink.area.height() / max(len(bars), 1), MOST_PITCH * theme.scale)
    size = float(np.clip(pitch / theme.scale / 2, 10.5, 13))
    left, zero = float(plot.x_pixels(first)), float(plot.x_pixels(first if axis.log else 0.0))
    for place, (name, value, colour) in enumerate(bars):
        x = float(plot.x_pixels(np.log10(value) if axis.log else np.nan_to_num(value)))
        y = ink.area.height() / 2 + (place + 0.5 - len(bars) / 2) * pitch
        top, bottom = y - 0.36 * pitch, y + 0.36 * pitch
        ink.fill(np.array([[zero, top], [x, top], [x, bottom], [zero, bottom]]), colour)
        ink.text((left - 4, y), name, theme.text, (1, 0.5), size, widest=left / theme.scale - 4)
        text = number(value, 3)
        ink.text((max(x, zero) + 4, y), text, theme.text, (0, 0.5), size, bold=True)
    ink.line(np.array([[zero, 0], [zero, ink.area.height()]]), theme.muted)
