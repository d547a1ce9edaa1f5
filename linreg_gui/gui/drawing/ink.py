"""Drawing arrays of pixel positions, quickly on screen and as vectors in a file."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from pyqtgraph import functions
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintEngine, QPainter, QPen, QPixmap

from linreg_gui.core.base.arrays import Floats
from linreg_gui.gui.drawing.caption import MARK, PITCH, SIZE, Key, Note, flowed
from linreg_gui.gui.kit.theme import Theme

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
Style = Qt.PenStyle
# How far each corner lies from the middle, clockwise from the top.
SHAPES = ((), (1.55,) * 3, (0.9, 1.27) * 4, (0.78, 1.55) * 3, (1.4,) * 4, (1.55, 0.6) * 4)
CROWDED = 600  # segments; beyond this, wide smooth lines take too long


def translucent(colour: str, alpha: float) -> QColor:
    mixed = QColor(colour)
    mixed.setAlphaF(alpha)
    return mixed


def clip_segments(starts: Floats, ends: Floats, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """What is left of each segment inside a box, in any number of dimensions."""
    if ((np.minimum(starts, ends) >= low) & (np.maximum(starts, ends) <= high)).all():
        return starts, ends
    with np.errstate(all="ignore"):
        along = ends - starts
        along = np.where(along == 0, 1e-30, along)
        first, second = (low - starts) / along, (high - starts) / along
        enter = np.maximum(np.minimum(first, second).max(axis=1), 0)
        leave = np.minimum(np.maximum(first, second).min(axis=1), 1)
        kept = enter <= leave
        starts, along = starts[kept], along[kept]
        ends = np.clip(starts + leave[kept, None] * along, low, high)
        return np.clip(starts + enter[kept, None] * along, low, high), ends


class Ink:
    """Widths and sizes are multiplied by the theme's scale."""

    def __init__(self, painter: QPainter, theme: Theme, area: QRectF) -> None:
        self.painter, self.theme, self.area = painter, theme, area
        self._low = np.array([area.left(), area.top()]) - 10
        self._high = np.array([area.right(), area.bottom()]) + 10
        self._on_pixels = painter.paintEngine().type() == QPaintEngine.Type.Raster
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def segments(
        self,
        starts: Floats,
        ends: Floats,
        colour: str | QColor,
        width: float = 1.0,
        style: Qt.PenStyle = SOLID,
    ) -> None:
        starts, ends = clip_segments(starts, ends, self._low, self._high)
        if not len(starts):
            return
        crowded = len(starts) > CROWDED and self._on_pixels
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(starts))
        np.concatenate([starts, ends], axis=1, out=lines.ndarray())
        pen = QPen(QColor(colour), width * self.theme.scale, style)
        if crowded or (width <= 1 and len(starts) > 50 and self._on_pixels):
            pen.setWidthF(0)  # Qt's fast path
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
        self.painter.setPen(pen)
        self.painter.drawLines(*lines.drawargs())
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def line(
        self, points: Floats, colour: str | QColor, width: float = 1.0, style: Qt.PenStyle = SOLID
    ) -> None:
        if style == SOLID or len(points) == 2:
            self.segments(points[:-1], points[1:], colour, width, style)
        else:  # a dash pattern would start afresh on each short segment
            self.segments(points[:-1:2], points[1::2], colour, width)

    def casing(self, points: Floats, width: float) -> None:
        """Under a line that crosses colours, to set it off."""
        if len(points) <= CROWDED:
            self.line(points, translucent(self.theme.card, 0.75), width + 2.4)

    def fill(self, points: Floats, colour: str | QColor, smooth: bool = False) -> None:
        if len(points) > 2 and np.isfinite(points).all():
            polygon = functions.create_qpolygonf(len(points))
            functions.ndarray_from_qpolygonf(polygon)[:] = np.clip(points, -3e4, 3e4)
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(QColor(colour))
            self.painter.drawPolygon(polygon)
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def dot(self, x: float, y: float, colour: str, radius: float) -> None:
        if self.area.top() - 10 < y < self.area.bottom() + 10:
            _dot(self.painter, QPointF(x, y), colour, self.theme.card, radius * self.theme.scale)

    def dots(
        self,
        points: Floats,
        colour: str,
        radius: float,
        alpha: float = 1.0,
        hollow: bool = False,
        shape: int = 0,
    ) -> None:
        """Shape 0 is round. The others tell groups apart without a colour."""
        points = points[((points > self._low) & (points < self._high)).all(axis=1)]
        look = (colour, self.theme.card, radius * self.theme.scale, alpha, hollow, shape)
        if len(points) < 8 or not self._on_pixels:
            for x, y in points.tolist():
                _dot(self.painter, QPointF(x, y), *look)
            return
        ratio = self.painter.deviceTransform().m11()
        sprite = _sprite(ratio, *look)
        fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
        fragments.resize(len(points))
        fields = fragments.ndarray()  # x, y, source rectangle, two scales, rotation, opacity
        fields[:, :2] = points
        fields[:, 2:] = (0, 0, sprite.width(), sprite.height(), 1 / ratio, 1 / ratio, 0, 1)
        self.painter.drawPixmapFragments(*fragments.drawargs(), sprite)  # type: ignore[call-arg]

    def arrow(self, start: Floats, end: Floats, colour: str, width: float = 2.0) -> None:
        length = float(np.hypot(*(end - start)))
        if not 2 < length < 1e9:
            return
        head = (end - start) / length * min(length, (5 + 2.5 * width) * self.theme.scale)
        across = 0.45 * np.array([-head[1], head[0]])
        self.line(np.array([start, end - head]), colour, width)
        self.fill(np.array([end, end - head + across, end - head - across]), colour, smooth=True)

    def star(self, centre: Floats, colour: str, radius: float = 8) -> None:
        angles = np.arange(10) * np.pi / 5
        reach = radius * self.theme.scale * np.tile([1, 0.45], 5)[:, None]
        corners = centre + reach * np.column_stack([np.sin(angles), -np.cos(angles)])
        self.fill(centre + 1.3 * (corners - centre), self.theme.card, smooth=True)
        self.fill(corners, colour, smooth=True)

    def text(
        self,
        at: Iterable[float],
        text: str,
        colour: str | None = None,
        anchor: tuple[float, float] = (0.5, 0.5),
        size: float = 11,
        bold: bool = False,
        boxed: bool = False,
        widest: float = 400,
    ) -> QRectF:
        """Plain text, kept inside the area. `anchor` is its share left of and above `at`."""
        x, y = at
        widest = min(widest * self.theme.scale, self.area.width() - 8)
        font, text, width, height = _laid_out(text, self.theme, size, bold, widest)
        width, height = width + (8 if boxed else 2), height + 2 * boxed
        left = max(self.area.left(), min(x - anchor[0] * width, self.area.right() - width))
        top = max(self.area.top(), min(y - anchor[1] * height, self.area.bottom() - height))
        box = QRectF(left, top, width, height)
        if boxed:
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(translucent(self.theme.card, 0.88))
            self.painter.drawRoundedRect(box, 4, 4)
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour or self.theme.muted))
        self.painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box

    def paragraph(self, text: str) -> None:
        """In the middle, for a view that has nothing to draw."""
        self.painter.setFont(self.theme.font(13))
        self.painter.setPen(QColor(self.theme.muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        self.painter.drawText(self.area.adjusted(20, 0, -20, 0), flags, text)

    def badge(self, at: Floats, run_colour: int) -> None:
        """A run's number in its colour, so that runs can be told apart without seeing colour."""
        if self.area.adjusted(-9, -9, 9, 9).contains(QPointF(*at.tolist())):
            margin = 9 * self.theme.scale
            at = np.clip(at, self._low + 10 + margin, self._high - 10 - margin)
            self.dots(at[None], self.theme.colour(run_colour), 8)
            self.text(at, str(run_colour + 1), self.theme.card, size=10, bold=True)

    def footnote(self, lines: Iterable[Note]) -> None:
        scale = self.theme.scale
        for note, text, x, line in flowed(tuple(lines), self.theme, self.area.width() - 8):
            at = np.array([x + 2, (line + 0.5) * PITCH * scale])
            if isinstance(note, Key):
                self._mark(note, at + np.array([MARK * scale / 2 - 2, 0]))
                at[0] += MARK * scale
            self.text(at, text, anchor=(0, 0.5), size=SIZE, widest=9999)

    def _mark(self, key: Key, at: Floats) -> None:
        colour, arm = key.colour or self.theme.text, np.array([8 * self.theme.scale, 0])
        if isinstance(key.mark, int):
            self.dots(at[None], self.theme.colour(key.mark), 7)
            self.text(at, str(key.mark + 1), self.theme.card, size=9, bold=True)
        elif key.mark in ("dot", "ring"):
            self.dots(at[None], colour, 3.5, hollow=key.mark == "ring", shape=key.shape)
        elif key.mark == "star":
            self.star(at, colour, 6.5)
        elif key.mark == "arrow":
            self.arrow(at - arm, at + arm, colour, 1.5)
        else:
            style = {"dashed": DASHED, "dotted": DOTTED}.get(key.mark, SOLID)
            width = 9 if key.mark == "band" else 1.8
            self.line(at + np.outer([-1, 1], arm) / (2 if width > 2 else 1), colour, width, style)


@lru_cache(maxsize=512)
def _laid_out(
    text: str, theme: Theme, size: float, bold: bool, widest: float
) -> tuple[QFont, str, float, float]:
    """The font, the text as far as it fits, and its width and height."""
    font = theme.font(size, bold)
    metrics = QFontMetricsF(font)
    lines = [metrics.elidedText(s, Qt.TextElideMode.ElideMiddle, widest) for s in text.split("\n")]
    width = max(map(metrics.horizontalAdvance, lines))
    return font, "\n".join(lines), width, metrics.height() * len(lines)


def _dot(
    painter: QPainter,
    at: QPointF,
    colour: str,
    rim: str,
    radius: float,
    alpha: float = 1.0,
    hollow: bool = False,
    shape: int = 0,
) -> None:
    body = translucent(colour, alpha)
    painter.setPen(QPen(body, 1.5) if hollow else QPen(translucent(rim, 0.6 * alpha), 0.6))
    painter.setBrush(Qt.BrushStyle.NoBrush if hollow else body)
    if not (reaches := SHAPES[shape % len(SHAPES)]):
        painter.drawEllipse(at, radius, radius)
        return
    angles = 2 * np.pi * np.arange(len(reaches)) / len(reaches)
    corners = radius * np.array(reaches) * [np.sin(angles), -np.cos(angles)]
    painter.drawPolygon([at + QPointF(x, y) for x, y in corners.T.tolist()])


@lru_cache(maxsize=64)
def _sprite(
    ratio: float, colour: str, rim: str, radius: float, alpha: float, hollow: bool, shape: int
) -> QPixmap:
    side = int(np.ceil(((3.2 if shape else 2) * radius + 3) * ratio))
    sprite = QPixmap(side, side)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        _dot(painter, QPointF(side, side) / (2 * ratio), colour, rim, radius, alpha, hollow, shape)
    return sprite
