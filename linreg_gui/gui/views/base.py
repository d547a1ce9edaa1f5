"""What every view has: a card, a title with a few options, and a plot."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.translation import tr
from linreg_gui.gui.drawing.ink import Ink, translucent
from linreg_gui.gui.drawing.plot import Plot
from linreg_gui.gui.drawing.scene import Camera
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import label, looks
from linreg_gui.gui.state.frame import Change, Frame

T = TypeVar("T")
REACH = 9  # pixels, within which the pointer takes a point


def sample_note(shown: int, total: int) -> str:
    values = {"shown": f"{shown:,}", "total": f"{total:,}"}
    return tr("{shown} of {total} rows drawn", **values) if shown < total else ""


def nearest(spots: Floats, pixel: Floats, reach: float) -> int | None:
    gaps = np.append(np.nan_to_num(np.hypot(*(spots - pixel).T), nan=np.inf), np.inf)
    return int(gaps.argmin()) if gaps.min() < reach else None


class View(QFrame):
    """Subclasses lay out a frame in `prepare`, then paint it in pixels."""

    enlarge_requested = Signal()
    works_empty = False

    def __init__(self, key: str, title: str) -> None:
        super().__init__()
        looks(self, "card")
        self.setObjectName(f"{key}_view")
        self.setAccessibleName(title)
        self.key, self.title = key, title
        self._frame: Frame | None = None
        self._prepared: Frame | None = None
        self._preparing = self.empty = False
        self._remembered: dict[Hashable, object] = {}
        self.camera = Camera()
        self.plot = Plot(self.unless_empty(self.paint_back), self._paint)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.setMinimumSize(120, 80)
        self.plot.double_clicked.connect(self.enlarge_requested)
        self.plot.resized.connect(self.refresh)
        self.options = row()
        self._controls = [holding(self.options)]
        self.heading = label(title, "title")
        self._body = column(row(self.heading, None, self._controls[0]), spacing=2)
        self._body.setContentsMargins(9, 5, 6, 4)
        self._body.addWidget(self.plot, 1)
        self.setLayout(self._body)

    @property
    def frame(self) -> Frame:
        assert self._frame is not None
        return self._frame

    def add_options(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.options.addWidget(widget)

    def add_footer(self, widget: QWidget) -> None:
        self._controls.append(widget)
        self._body.addWidget(widget)

    def show_controls(self, shown: bool) -> None:
        for widget in self._controls:
            widget.setVisible(shown)

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.refresh()

    def start_afresh(self, *_: object) -> None:
        """For when one of the view's own options has changed."""
        self._prepared = None
        self.refresh()

    def refresh(self) -> None:
        """A hidden view does no work; it catches up when it is shown."""
        if self._frame is None or self._preparing or not self.isVisible():
            return
        frame, self._preparing = self._frame, True  # new axes may resize the plot, which refreshes
        try:
            self._prepare(frame, frame.since(self._prepared))
        finally:
            self._preparing = False
        self.plot.front.update()

    def _prepare(self, frame: Frame, changes: Change) -> None:
        self.plot.held = frame.display.dragging and self._prepared is not None
        if not self.plot.held:
            self._remembered.clear()
        if self.empty != bool(frame.project.missing):
            self.empty = not self.empty
            self.plot.back.update()
        self.setEnabled(self.works_empty or not self.empty)
        if self.empty:
            self.prepare_empty(frame)
        elif changes != Change.MARKS:
            with np.errstate(all="ignore"):  # a diverged run overflows; the axes clamp it
                self.prepare(frame, changes)
        self._prepared = None if self.empty else frame

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """For pixels that a drag leaves alone, such as a kept run's."""
        if not (self.plot.held and self.plot.axes):
            return make()
        key = (key, self.plot.axes, *self.plot.extent)
        if key not in self._remembered:
            self._remembered[key] = make()
        return cast(T, self._remembered[key])

    def unless_empty(self, paint: Callable[[Ink], None]) -> Callable[[Ink], None]:
        return lambda ink: None if self.empty else paint(ink)

    def _paint(self, ink: Ink) -> None:
        if not self.empty:
            self.paint_front(ink)
        if self.frame.display.stale:
            ink.painter.fillRect(ink.area, translucent(ink.theme.card, 0.55))
            ink.text((ink.area.right(), 0), tr("updating…"), anchor=(1, 0), boxed=True)
        self.paint_hand(ink)

    def orbit(self, pixels: Floats) -> None:
        """For views in three dimensions."""
        self.camera.orbit(pixels)
        self.plot.back.update()

    def zoom(self, factor: float) -> None:
        self.camera.zoom_by(factor)
        self.plot.back.update()

    def prepare(self, frame: Frame, changes: Change) -> None:
        """`changes` are those since the last frame that it prepared."""
        raise NotImplementedError

    def prepare_empty(self, frame: Frame) -> None:
        """There are too few points for a run."""
        self.plot.arrange(frame.theme, None)

    def paint_hand(self, ink: Ink) -> None:
        """What answers to the pointer at once, even while the run is stale or missing."""

    def paint_back(self, ink: Ink) -> None:
        """Cached until the axes change or `plot.back.update()` is called."""

    def paint_front(self, ink: Ink) -> None:
        raise NotImplementedError

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.enlarge_requested.emit()


class PointsView(View):
    """A view with a point for each row, which can be hovered and selected."""

    def __init__(self, key: str, title: str) -> None:
        super().__init__(key, title)
        self.box: tuple[Floats, Floats] | None = None  # being drawn round some points

    def spots(self) -> tuple[Floats, Ints]:
        """The points' pixels, and their rows' numbers."""
        raise NotImplementedError

    def spots_of(self, wanted: frozenset[int]) -> Floats:
        spots, numbers = self.spots()
        return spots[np.isin(numbers, list(wanted))]

    def row_at(self, pixel: Floats | None) -> int | None:
        if pixel is None or not self.plot.ready:
            return None
        with np.errstate(all="ignore"):
            spots, numbers = self.spots()
            index = nearest(spots, pixel, REACH * self.frame.theme.scale)
        return None if index is None else int(numbers[index])

    def paint_hand(self, ink: Ink) -> None:
        if marked := self.frame.display.marked:
            spots = self.spots_of(marked)
            for radius in (7.5, 8.7):
                ink.dots(spots, ink.theme.text, radius, hollow=True)
        if self.box:
            (left, top), (right, bottom) = self.box
            corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
            ink.fill(corners, translucent(ink.theme.text, 0.12))
