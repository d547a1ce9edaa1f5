"""A pyqtgraph plot whose ranges, ticks and pointer are under the view's control."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetricsF, QHelpEvent, QHideEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QToolTip

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.ticks import Ticks, linear_ticks, log_ticks
from linreg_gui.gui.drawing.caption import PITCH, Note, flowed
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.gestures import Hold, announce_drag
from linreg_gui.gui.kit.theme import LIGHT, Theme
from linreg_gui.gui.kit.widgets import tooltip_text

CLICK_DELAY_MS = 250  # a click waits this long, in case it is the first half of a double-click


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str = ""
    log: bool = False  # then low and high are logarithms
    whole: bool = False
    names: tuple[str, ...] = ()  # at 0, 1, 2 …
    last_tick: float | None = None  # the rest is a margin for labels
    first_tick: float | None = None
    zero: float | None = None  # where 0 stands on a log axis, left of all the rest

    def ticks(self, most: int) -> Ticks:
        if self.names:
            stride = -(-len(self.names) // max(most, 3))
            return [(float(i), name) for i, name in enumerate(self.names)][::stride]
        high = self.high if self.last_tick is None else self.last_tick + 1e-9
        low = self.low if self.first_tick is None else self.first_tick
        most = round(most * (high - low) / (self.high - self.low))
        if self.zero is not None:
            room = max((high - low) / max(most, 1), 0.9)
            return [(self.zero, "0"), *log_ticks(min(self.zero + room, high), high, most - 1)]
        if self.log:
            return [tick for tick in log_ticks(low, high, most) if tick[0] >= 0 or not self.whole]
        return linear_ticks(low, high, most, self.whole)


class Layer(pg.GraphicsObject):
    """Paints in pixels over the plot's area."""

    def __init__(self, plot: "Plot", paint: Callable[[Ink], None], depth: float) -> None:
        super().__init__()
        self._plot, self._paint, self._area = plot, paint, QRectF()
        self.setParentItem(plot.box)
        self.setZValue(depth)

    def fit(self, area: QRectF) -> None:
        self.prepareGeometryChange()
        self._area = area
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        if self._plot.ready and min(self._area.width(), self._area.height()) > 10:
            with np.errstate(all="ignore"):  # a diverged run overflows; Ink clips it
                self._paint(Ink(painter, self._plot.theme, self._area))


class Plot(pg.PlotWidget):
    """The back layer and the axes are cached as pictures; the front is painted every frame."""

    clicked = Signal(object)  # positions are arrays of pixels in the plot's area
    pressed = Signal(object, object)  # where, and the modifier keys
    right_pressed = Signal(object)
    tapped = Signal(object)  # a click, at once
    dragged = Signal(object, object)  # from, to
    released = Signal()
    hovered = Signal()
    zoomed = Signal(float)
    double_clicked = Signal()
    resized = Signal()

    def __init__(self, back: Callable[[Ink], None], front: Callable[[Ink], None]) -> None:
        super().__init__(enableMenu=False)
        self.theme, self.ready = LIGHT, False
        self.pointer: Floats | None = None
        self.held = False  # then the axes keep their ranges
        self.has_double_click = True
        self.axes: tuple[Axis, Axis] | None = None
        self.box = self.plotItem.getViewBox()
        self._paint_back = back
        self._pressed: Floats | None = None
        self._dragging = False
        self._ticks: tuple[Ticks, Ticks] = ([], [])
        self._arranged_size = QSize()
        self._styled: dict[str, object] = {}
        self._click = QTimer(self, singleShot=True, interval=CLICK_DELAY_MS)
        self._click.timeout.connect(self._announce_click)
        self._clicked_at = np.zeros(2)
        self.back, self.front = Layer(self, self._back, -200), Layer(self, front, 200)
        self.notes: tuple[Note, ...] = ()
        self._caption, self._caption_lines = Layer(self, lambda ink: ink.footnote(self.notes), 0), 0
        self._caption.setParentItem(self.plotItem)
        self._cached = [self.back]
        self.box.setMouseEnabled(False, False)
        self.box.disableAutoRange()
        self.box.sigResized.connect(self._fit_layers)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, 2, 6, 0)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.set_caching(True)

    def add_cached_layer(self, paint: Callable[[Ink], None]) -> Layer:
        """Over the back, for what changes more often than that does."""
        self._cached.append(Layer(self, paint, -100))
        self.set_caching(True)
        return self._cached[-1]

    def set_caching(self, on: bool) -> None:
        mode = QGraphicsItem.CacheMode
        for item in (*self._cached, self._caption, self.getAxis("left"), self.getAxis("bottom")):
            item.setCacheMode(mode.DeviceCoordinateCache if on else mode.NoCache)

    @property
    def extent(self) -> Floats:
        """The area's width and height."""
        return np.maximum([self.box.width(), self.box.height()], 1.0)

    @property
    def room(self) -> Floats:
        """About what `extent` will be, whatever the ticks."""
        scale, caption = self.theme.scale, self._caption.boundingRect().height()
        return np.maximum([self.width() - 60 * scale, self.height() - 40 * scale - caption], 1.0)

    def show_notes(self, notes: Iterable[Note], theme: Theme, may_shrink: bool) -> None:
        """The plot gives way to them. It takes the room back only if it `may_shrink`."""
        before, self.notes = self.notes, tuple(filter(None, notes))
        placed = flowed(self.notes, theme, self.width() - 8.0)
        lines = max(placed[-1].line + 1 if placed else 0, 0 if may_shrink else self._caption_lines)
        lines = self._caption_lines if self.held else lines
        area = QRectF(0, 0, self.width(), np.ceil(lines * PITCH * theme.scale))
        self._caption.setPos(0, self.height() - area.height())
        if area != self._caption.boundingRect():
            self._caption_lines = lines
            self._caption.fit(area)
            self.plotItem.layout.setContentsMargins(0, 2, 6, area.height())
            self.plotItem.layout.activate()
        elif before != self.notes or theme != self.theme:
            self._caption.update()

    def viewportEvent(self, event: QEvent) -> bool:
        """Around the plot's area, a tooltip has the words that may have been cut short."""
        if not isinstance(event, QHelpEvent):
            return bool(super().viewportEvent(event))
        lines = [*(axis.label for axis in self.axes or ()), *map(str, self.notes)]
        text = "\n".join(lines) if self.pointer is None else ""
        QToolTip.showText(event.globalPos(), tooltip_text(text))
        return True

    def arrange(self, theme: Theme, axes: tuple[Axis, Axis] | None) -> None:
        """Does nothing if nothing changed: new ranges are the slowest part of a frame."""
        if self.held and axes and self.axes and _alike(axes, self.axes):
            axes = self.axes
        size = self.size() - QSize(0, round(self._caption.boundingRect().height()))
        if (theme, axes, size) == (self.theme, self.axes, self._arranged_size):
            return
        if not self.ready or theme != self.theme:
            self.setBackground(theme.card)
        self._arranged_size, self.theme, self.axes, self.ready = size, theme, axes, True
        for side in ("left", "bottom"):
            self.plotItem.showAxis(side, axes is not None)
        if axes:
            x, y = axes
            room = self.room / theme.scale
            letters = max((len(text) for _, text in x.ticks(6)), default=0)
            pitch = max(22 + 7 * letters, room[0] / 11)
            self._ticks = (x.ticks(int(room[0] / pitch)), y.ticks(min(int(room[1] / 22), 12)))
            self._style("bottom", x.label, self._ticks[0])
            self._style("left", y.label, self._ticks[1])
            self.box.setRange(xRange=(x.low, x.high), yRange=(y.low, y.high), padding=0)
        self.plotItem.layout.activate()
        for layer in self._cached:
            layer.update()

    def to_pixels(self, x: Floats | float, y: Floats | float) -> Floats:
        return np.stack(np.broadcast_arrays(self.x_pixels(x), self.y_pixels(y)), axis=-1)

    def x_pixels(self, x: Floats | float) -> Floats:
        return self._share(0, x) * self.box.width()

    def y_pixels(self, y: Floats | float) -> Floats:
        return (1 - self._share(1, y)) * self.box.height()

    def from_pixels(self, pixel: Floats) -> Floats:
        assert self.axes
        (x, y), share = self.axes, pixel / self.extent
        return np.array([x.low + share[0] * (x.high - x.low), y.high - share[1] * (y.high - y.low)])

    def _share(self, index: int, values: Floats | float) -> Floats:
        assert self.axes
        axis = self.axes[index]
        with np.errstate(all="ignore"):  # Qt takes seconds over huge coordinates
            share = (np.asarray(values) - axis.low) / (axis.high - axis.low)
            return np.minimum(np.maximum(share, -1e6), 1e6)

    def _style(self, side: str, label: str, ticks: Ticks) -> None:
        theme, item, upright = self.theme, self.getAxis(side), side == "left"
        metrics = QFontMetricsF(theme.font(11))
        elide = Qt.TextElideMode.ElideRight
        widest = 125 * theme.scale if upright else self.width() / max(len(ticks), 1)
        ticks = [(value, metrics.elidedText(text, elide, widest)) for value, text in ticks]
        lines, size = _fitted(label, theme, self.room[int(upright)] + 4)
        if self._styled.get(side) != (lines, size, theme):
            self._styled[side] = (lines, size, theme)
            item.enableAutoSIPrefix(False)
            item.setStyle(tickFont=theme.font(11), tickLength=3, maxTextLevel=0)
            item.setPen(theme.border)
            item.setTextPen(theme.muted)
            style = {"color": theme.muted, "font-size": f"{round(size * theme.scale)}px"}
            item.setLabel("<br>".join(map(escape, lines)), **style)
        item.setTicks([ticks])
        for_label = metrics.height() * len(lines)
        if upright:
            text = max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)
            item.setWidth(8 * np.ceil(text / 8) + for_label + 12)
        else:
            item.setHeight(metrics.height() + for_label + 9)

    def _back(self, ink: Ink) -> None:
        if self.axes:
            across, down = ([value for value, _ in ticks] for ticks in self._ticks)
            x, y = (
                np.round(self.x_pixels(np.array(across))),
                np.round(self.y_pixels(np.array(down))),
            )
            for lines, end in ((np.c_[x, 0 * x], [0, 1]), (np.c_[0 * y, y], [1, 0])):
                ink.segments(lines, lines + end * self.extent, ink.theme.grid)
        self._paint_back(ink)

    def _fit_layers(self) -> None:
        for layer in (*self._cached, self.front):
            layer.fit(self.box.rect())
        self.resized.emit()

    def _pixel(self, event: QMouseEvent) -> Floats:
        at = self.box.mapFromScene(self.mapToScene(event.position().toPoint()))
        return np.array([at.x(), at.y()])

    def _announce_click(self) -> None:
        self.clicked.emit(self._clicked_at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = self._pixel(event), False
            announce_drag(self, Hold(self._let_go, is_on_data=True))
            self.pressed.emit(self._pressed, event.modifiers())
        elif event.button() == Qt.MouseButton.RightButton and self._pressed is None:
            self.right_pressed.emit(self._pixel(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self._pixel(event)
        self.pointer = at if ((at >= 0) & (at <= self.extent)).all() else None
        if self._pressed is not None and (self._dragging or np.abs(at - self._pressed).max() > 3):
            start, self._pressed, self._dragging = self._pressed, at, True
            self.dragged.emit(start, at)
        self.hovered.emit()

    def _let_go(self) -> None:
        dragged, self._pressed = self._pressed is not None and self._dragging, None
        announce_drag(self, None)
        if dragged:
            self.released.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = None if self._dragging else self._pressed
        self._let_go()
        if pressed is not None and ((pressed >= 0) & (pressed <= self.extent)).all():
            self._clicked_at = pressed
            self._click.start()
            self.tapped.emit(pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.has_double_click or event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
            return
        self._click.stop()
        self._pressed = None
        self.double_clicked.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._click.stop()  # a hidden view falls behind, and its click would be about other data
        self.pointer = None
        QTimer.singleShot(0, self, self.hovered.emit)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.hovered.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoomed.emit(1.0012 ** event.angleDelta().y())


def _fitted(label: str, theme: Theme, length: float) -> tuple[tuple[str, ...], float]:
    """An axis's title in one line or two, and its type size. It is cut only as a last resort."""
    words = label.split()
    breaks = [(" ".join(words[:i]), " ".join(words[i:])) for i in range(1, len(words))]
    two = min(breaks, key=lambda lines: max(map(len, lines)), default=(label,))
    for lines, size in (((label,), 12), ((label,), 10.5), (two, 11), (two, 9.5)):
        metrics = QFontMetricsF(theme.font(size))
        if max(map(metrics.horizontalAdvance, lines)) <= length:
            break
    elide = Qt.TextElideMode.ElideMiddle
    return tuple(metrics.elidedText(line, elide, length + 1) for line in lines if line), size


def _alike(axes: tuple[Axis, Axis], others: tuple[Axis, Axis]) -> bool:
    return all((a.label, a.log) == (b.label, b.log) for a, b in zip(axes, others, strict=True))
