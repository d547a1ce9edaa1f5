"""Heights as colours. Magma is even in lightness, so it needs no sense of hue."""

from functools import cache

import numpy as np
from pyqtgraph import colormap
from PySide6.QtGui import QColor

from linreg_gui.core.base.arrays import Floats
from linreg_gui.gui.kit.theme import Theme


@cache
def _table(dark: bool, card: str) -> Floats:
    """Pale on a light card and dim on a dark one, so that the runs' colours stand out."""
    ends, strength = ((0.78, 0.1), 0.62) if dark else ((1.0, 0.36), 0.56)
    magma = colormap.get("magma").map(np.linspace(*ends, 256), "float")[:, :3]
    return 255 * (strength * magma + (1 - strength) * np.array(QColor(card).getRgbF())[:3])


def height_colours(theme: Theme, shares: Floats, light: Floats | float = 1.0) -> list[str]:
    """The lowest, at 0, is the brightest."""
    colours = _table(theme.dark, theme.card)[(255 * np.clip(shares, 0, 1)).astype(int)]
    lit = np.clip(colours * np.reshape(light, (-1, 1)), 0, 255).astype(int)
    return [f"#{code:06x}" for code in (lit @ [65536, 256, 1]).tolist()]
