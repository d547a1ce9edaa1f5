"""What every view has: a card, a title with a few options, and a plot."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.translation import tr
from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.plot import Plot
from linreg_gui.gui.drawing.scene import Camera
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import label, looks
from linreg_gui.gui.state.frame import Change, Frame


def sample_note(shown: int, total: int) -> str:
    values = {"shown": f"{shown:,}", "total": f"{total:,}"}
    return tr("{shown} of {total} rows drawn", **values) if shown < total else ""


class View(QFrame):
    """Subclasses lay out a frame in `prepare`, then paint it in pixels."""

    enlarge_requested = Signal()

    def __init__(self, key: str, title: str) -> None:
        super().__init__()
        looks(self, "card")
        self.setObjectName(f"{key}_view")
        self.setAccessibleName(title)
        self.key, self.title = key, title
        self._frame: Frame | None = None
        self._prepared: Frame | None = None
        self._preparing = False
        self.camera = Camera()
        self.plot = Plot(self.paint_back, self.paint_front)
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
        self._preparing = True  # new axes may resize the plot, which asks for a refresh
        try:
            with np.errstate(all="ignore"):  # a diverged run overflows; the axes clamp it
                self.prepare(self._frame, self._frame.since(self._prepared))
            self._prepared = self._frame
        finally:
            self._preparing = False
        self.plot.front.update()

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

    def paint_back(self, ink: Ink) -> None:
        """Cached until the axes change or `plot.back.update()` is called."""

    def paint_front(self, ink: Ink) -> None:
        raise NotImplementedError

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.enlarge_requested.emit()
