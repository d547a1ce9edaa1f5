"""What every view has: a card, a title with a few options, and a plot."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar, cast

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QWidget

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.text import grouped
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.describe import run_details
from linreg_gui.core.project.project import KeptRun
from linreg_gui.core.training.history import NOT_TRAINED_HERE
from linreg_gui.files.saved.staging import CameraSetUp, Pane, ViewSetUp
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import Ink, translucent
from linreg_gui.gui.drawing.plot import Plot
from linreg_gui.gui.drawing.scene import Camera
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import Choice, label, looks
from linreg_gui.gui.state.frame import NOTHING, Change, Frame

T = TypeVar("T")
MOST_NAMED = 7
REACH = 9  # pixels, within which the pointer takes a point


def sample_note(shown: int, total: int) -> str:
    values = {"shown": grouped(shown), "total": grouped(total)}
    return tr("{shown} of {total} rows drawn", **values) if shown < total else ""


def run_keys(frame: Frame, others: Sequence[KeptRun]) -> list[Note]:
    """The current run's entry in a legend, and those of the latest others."""
    shown = sorted([*others[-MOST_NAMED:], frame.project.current], key=lambda kept: kept.colour)
    return [Key(str(run_details(k.run, frame.run, k.name)), k.colour) for k in shown]


def in_drawing_order(runs: Iterable[KeptRun]) -> list[KeptRun]:
    """Put the runs with the most batches first, so that their jagged paths hide no other."""
    return sorted(runs, key=lambda kept: -kept.run.problem.batches)


def nearest(spots: Floats, pixel: Floats, reach: float) -> int | None:
    gaps = np.append(np.nan_to_num(np.hypot(*(spots - pixel).T), nan=np.inf), np.inf)
    return int(gaps.argmin()) if gaps.min() < reach else None


class View(QFrame):
    """Subclasses lay out a frame in `prepare`, then paint it in pixels."""

    enlarge_requested = Signal()
    shown_or_hidden = Signal()
    start_requested = Signal(object, bool)  # weights in original units; whether to play
    start_dragged = Signal(object)
    settings_requested = Signal(dict)
    works_empty = False
    needs_plan = False  # it shows the rule of the update, which a recorded run does not have
    needs: str | None = None  # a field of the display that is only kept up while it is looked at

    key: ClassVar[str]
    name: ClassVar[Message]

    def __init__(self) -> None:
        super().__init__()
        title = self.title = str(self.name)
        looks(self, "card")
        self.setObjectName(f"{self.key}_view")
        self.setAccessibleName(title)
        self._frame: Frame | None = None
        self._prepared: Frame | None = None
        self._preparing = self.empty = self.names_its_run = False
        self._remembered: dict[Hashable, object] = {}
        self._laid_out = self.size()
        self.camera = Camera()
        self.flat_zoom = 1.0
        self._to_restore: ViewSetUp | None = None  # once it has been prepared
        self.plot = Plot(self.unless_empty(self.paint_back), self._paint)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.setMinimumSize(120, 80)
        self.plot.double_clicked.connect(self.enlarge_requested)
        self.plot.resized.connect(self.refresh)
        self.options = row()
        self._controls = [holding(self.options)]
        self.heading = label(title, "title")
        self._top = row(self.heading, None, self._controls[0], spacing=2)
        self._body = column(self._top, spacing=2)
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

    def add_beside_heading(self, widget: QWidget) -> None:
        self._top.insertWidget(1, widget)

    @property
    def choices(self) -> dict[str, Any]:
        """What its options stand at, by name."""
        values = {
            name: widget.value if isinstance(widget, Choice) else widget.isChecked()
            for name, widget in self._option_widgets().items()
            if not widget.isHidden()
        }
        return {name: value for name, value in values.items() if value is not None}

    def choose(self, choices: Mapping[str, Any]) -> None:
        """As the user would. A name or value that it does not have changes nothing."""
        for name, widget in self._option_widgets().items():
            if name in choices and isinstance(widget, Choice):
                widget.choose(choices[name])
            elif name in choices and isinstance(widget, QCheckBox):
                widget.setChecked(bool(choices[name]))
                widget.clicked.emit()

    @property
    def set_up(self) -> ViewSetUp:
        if self._to_restore:
            return self._to_restore
        if self._prepared is None:  # it has not chosen its own options yet
            return ViewSetUp(Pane(self.key))
        camera = self.camera
        angles = CameraSetUp(camera.azimuth, camera.elevation, camera.zoom, camera.moved)
        return ViewSetUp(Pane(self.key, options=self.choices), angles, self.flat_zoom)

    def restore(self, set_up: ViewSetUp) -> None:
        """A hidden view does so when it is next shown, since its options depend on the data."""
        self._to_restore = set_up
        self.refresh()

    def _restore(self, set_up: ViewSetUp) -> None:
        now = self.choices
        self.choose({name: v for name, v in set_up.pane.options.items() if now.get(name) != v})
        if saved := set_up.camera:
            camera = self.camera
            camera.azimuth, camera.elevation = saved.azimuth, saved.elevation
            camera.zoom, camera.moved = saved.zoom, saved.moved
        self.flat_zoom = set_up.flat_zoom
        self.plot.back.update()
        self.refresh(Change.DISPLAY)

    def _option_widgets(self) -> dict[str, Choice | QCheckBox]:
        widgets: list[Choice | QCheckBox] = [
            *self.findChildren(Choice),
            *self.findChildren(QCheckBox),
        ]
        return {w.objectName().partition(f"{self.key}_")[2]: w for w in widgets}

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

    def refresh(self, also: Change = NOTHING) -> None:
        """A hidden view does no work; it catches up when it is shown."""
        if self._frame is None or self._preparing or not self.isVisible():
            return
        frame, self._preparing = self._frame, True  # new axes may resize the plot, which refreshes
        try:
            self._prepare(frame, frame.since(self._prepared) | also)
        finally:
            self._preparing = False
        if self._to_restore and not self.empty:
            set_up, self._to_restore = self._to_restore, None
            self._restore(set_up)
        self.plot.front.update()

    def _prepare(self, frame: Frame, changes: Change) -> None:
        self.plot.held = frame.display.dragging and self._prepared is not None
        if not self.plot.held:
            self._remembered.clear()
        is_empty = frame.project.plan is None if self.needs_plan else bool(frame.project.missing)
        if self.empty != is_empty:
            self.empty = is_empty
            self.plot.back.update()
        self.setEnabled(self.works_empty or not self.empty)
        if self.empty:
            self.prepare_empty(frame)
        elif changes != Change.MARKS:
            with np.errstate(all="ignore"):  # a diverged run overflows; the axes clamp it
                self.prepare(frame, changes)
        before, settled = self.plot.room, Change.PLAN in changes or self.size() != self._laid_out
        self._laid_out = self.size()
        self.plot.show_notes(() if self.empty else self._caption(frame), frame.theme, settled)
        if (self.plot.room != before).any() and not self.empty:
            with np.errstate(all="ignore"):
                self.prepare(frame, Change.DISPLAY)
        self._prepared = None if self.empty else frame

    def _caption(self, frame: Frame) -> list[Note]:
        with np.errstate(all="ignore"):
            notes = list(self.notes())
        named = any(isinstance(note, Key) and note.mark == frame.project.colour for note in notes)
        return notes if named or not self.names_its_run else [*run_keys(frame, ()), *notes]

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
        elif not self.frame.project.missing:
            ink.paragraph(str(NOT_TRAINED_HERE))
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

    def notes(self) -> Iterable[Note]:
        """The legend and remarks, once it is prepared. Empty ones are left out."""
        return ()

    def prepare_empty(self, frame: Frame) -> None:
        """There is no run that it can show."""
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
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shown_or_hidden.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.enlarge_requested.emit()


class PointsView(View):
    """A view with a point for each row, which can be hovered and selected."""

    def __init__(self) -> None:
        super().__init__()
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
