"""The mouse and the keyboard on a view's points."""

from math import exp, floor, log10

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.editing import LARGEST
from linreg_gui.gui.state.rows import RowCommands
from linreg_gui.gui.views.base import PointsView
from linreg_gui.gui.views.fit import FitView

Key = Qt.Key
Modifier = Qt.KeyboardModifier
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
KEY_STEP, BRUSH_STEP, BRUSH_SPREAD = 10, 7, 11  # pixels


class Selecting(QObject):
    """Hovering marks a row. A click selects one, and a drag on the background a box of them."""

    def __init__(self, view: PointsView, rows: RowCommands) -> None:
        super().__init__(view)
        self._points, self._rows = view, rows
        self._pressed_at, self._modifiers = np.zeros(2), Modifier.NoModifier
        self._held: int | None = None  # the row under the pressed button
        self.wants_menu = True  # after the last right click
        view.plot.hovered.connect(self._hover)
        view.plot.pressed.connect(self._press)
        view.plot.right_pressed.connect(self._right_press)
        view.plot.tapped.connect(self._tap)
        view.plot.dragged.connect(self._drag)
        view.plot.released.connect(self._release)

    def _hover(self) -> None:
        view = self._points
        if view.plot.ready and not view.frame.display.dragging:
            row = view.row_at(view.plot.pointer)
            view.plot.viewport().setCursor(
                Qt.CursorShape.ArrowCursor if row is None else Qt.CursorShape.PointingHandCursor
            )
            self._rows.hover(row)

    def _press(self, pixel: Floats, modifiers: Modifier) -> None:
        self._pressed_at, self._modifiers = pixel, modifiers
        self._held = self._points.row_at(pixel)

    def _right_press(self, pixel: Floats) -> None:
        row, self.wants_menu = self._points.row_at(pixel), True
        if row is not None and row not in self._points.frame.display.selected:
            self._rows.select([row])

    def _tap(self, pixel: Floats) -> None:
        self._select(set() if self._held is None else {self._held})

    def _select(self, numbers: set[int]) -> None:
        adding = self._modifiers & Modifier.ControlModifier
        self._rows.select(self._points.frame.display.selected ^ numbers if adding else numbers)

    def _drag(self, start: Floats, end: Floats) -> None:
        self._points.box = (self._pressed_at, end)
        self._points.plot.front.update()

    def _release(self) -> None:
        view = self._points
        if box := view.box:
            view.box, (spots, numbers) = None, view.spots()
            inside = ((spots >= np.minimum(*box)) & (spots <= np.maximum(*box))).all(axis=1)
            self._select(set(numbers[inside].tolist()))
            view.plot.front.update()


class Editing(Selecting):
    """In the Fit view, points are also dragged, and on a canvas added and sprayed."""

    def __init__(self, view: FitView, rows: RowCommands) -> None:
        super().__init__(view, rows)
        self._view, self._random = view, np.random.default_rng(0)
        self._grasped: dict[str, tuple[float, Floats]] = {}  # a value, and its change a pixel
        self._last_sprayed = np.zeros(2)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.installEventFilter(self)

    @property
    def _on_canvas(self) -> bool:
        frame = self._view.frame
        return frame.project.data.drawn and not frame.borrowed and len(self._view.handles()) == 2

    def _press(self, pixel: Floats, modifiers: Modifier) -> None:
        super()._press(pixel, modifiers)
        view, self._last_sprayed = self._view, pixel
        view.plot.has_double_click, view.ghosts = not self._on_canvas, []
        self._rows.hover(self._held)
        if self._held is not None:
            table = view.frame.project.data.table
            row = table.rows([self._held])[0]
            self._grasped = {
                name: (float(table.column(name).values[row]), step)
                for name, step in view.handles().items()
            }

    def _right_press(self, pixel: Floats) -> None:
        row = self._view.row_at(pixel)
        if row is not None and self._on_canvas:
            self.wants_menu = False
            self._rows.delete([row])
        else:
            super()._right_press(pixel)

    def _tap(self, pixel: Floats) -> None:
        super()._tap(pixel)
        if self._held is None and self._on_canvas and not self._modifiers:
            self._add(pixel[None])

    def _drag(self, start: Floats, end: Floats) -> None:
        if self._modifiers:
            super()._drag(start, end)
        elif self._held is not None and not self._view.frame.borrowed:
            self._move(self._held, end)
        elif self._view.in_3d:
            self._view.orbit(end - start)
        elif self._on_canvas:
            self._spray(end)
        else:
            super()._drag(start, end)

    def _release(self) -> None:
        super()._release()
        self._view.ghosts = self._view.ghosts if self._view.frame.display.behind else []

    def _move(self, row: int, pixel: Floats) -> None:
        moved = (pixel - self._pressed_at) * [len(self._grasped) - 1, 1]
        values = {
            name: self._value(name, step, float(step @ moved), value) if step @ moved else value
            for name, (value, step) in self._grasped.items()
        }
        self._view.ghosts = [self._pressed_at + moved]
        self._rows.set_cells(say("Move a point"), row, values)
        self._view.plot.front.update()

    def _value(self, name: str, step: Floats, along: float, start: float | None = None) -> float:
        """So far along a column's axis from `start`, or from the axis's zero."""
        outcome = None if self._view.empty else self._view.frame.run.dataset.outcome
        if not (outcome and outcome.function and name == outcome.name):
            return _rounded((start or 0.0) + along, step)
        value = (start or 1.0) * exp(np.clip(along, -100, 100))
        return _rounded(value, step * value)

    def _spray(self, pixel: Floats) -> None:
        scale = self._view.frame.theme.scale
        if count := int(np.hypot(*(pixel - self._last_sprayed)) / (BRUSH_STEP * scale)):
            along = np.linspace(pixel, self._last_sprayed, count, endpoint=False)
            self._last_sprayed = pixel
            pixels = self._random.normal(along, BRUSH_SPREAD * scale)
            self._add(pixels[((pixels > 0) & (pixels < self._view.plot.extent)).all(axis=1)])

    def _add(self, pixels: Floats) -> None:
        view = self._view
        if len(pixels):
            view.ghosts += list(pixels)
            places = np.array([view.plot.from_pixels(pixel) for pixel in pixels]).T
            columns = zip(view.handles().items(), places, strict=True)
            self._rows.add(
                {
                    name: [self._value(name, step, v) for v in along]
                    for (name, step), along in columns
                }
            )
            view.plot.front.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With the focus, the arrows move a crosshair, which stands in for the mouse."""
        view = self._view
        if isinstance(event, QFocusEvent) and event.reason() != Qt.FocusReason.PopupFocusReason:
            view.crosshair = view.plot.extent / 2 if event.gotFocus() else None
            view.plot.front.update()
        if not isinstance(event, QKeyEvent) or view.crosshair is None:
            return False
        key = Key(event.key())
        if (
            key not in (*ARROWS, Key.Key_Return, Key.Key_Enter)
            or event.modifiers() & Modifier.ControlModifier
        ):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._use_key(key, bool(event.modifiers() & Modifier.ShiftModifier), view.crosshair)
        return True

    def _use_key(self, key: Key, shifted: bool, at: Floats) -> None:
        view = self._view
        self._press(at, Modifier.NoModifier)
        if key in ARROWS:
            step = KEY_STEP * view.frame.theme.scale * np.array(ARROWS[key])
            at = view.crosshair = np.clip(at + step, 0, view.plot.extent)
            if shifted and (row := self._held) is not None:
                self._move(row, at)
                spots, numbers = view.spots()
                if not view.frame.display.behind and np.isfinite(spots[numbers == row]).all():
                    at = view.crosshair = spots[numbers == row][0]  # the axes may have moved
        else:
            self._tap(at)
        self._rows.hover(view.row_at(at))
        view.plot.front.update()


def _rounded(value: float, step: Floats) -> float:
    """To the digits that a pixel can tell apart, and within what a cell holds."""
    rounded = round(float(value), -floor(log10(np.abs(step).max())))
    return min(max(rounded, -LARGEST), LARGEST)
