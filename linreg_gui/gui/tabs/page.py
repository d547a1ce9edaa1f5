"""What every tab has: views that can be enlarged, and no work while it is hidden."""

from dataclasses import replace
from functools import partial
from time import perf_counter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from linreg_gui.core.base.messages import Text, say
from linreg_gui.files.saved.staging import TabSetUp
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.layouts import holding
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View

SLOW_SHARE = 0.2  # of the time that a slow page may take while a run plays


class Page(QWidget):
    view_added = Signal(object)  # after the page was built
    slow = False  # tables and text cannot keep up with every frame, and nobody could read them

    def __init__(self) -> None:
        super().__init__()
        self.views: list[View] = []
        self.enlarged: View | None = None
        self.frame: Frame | None = None
        self._presented: Frame | None = None
        self._put_away: list[QWidget] = []
        self._rested_at = 0.0
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.refresh)

    def why_blank(self, frame: Frame) -> Text | None:
        """What is shown in the page's place, if it can make nothing of this frame."""
        if frame.project.missing:
            return say("There is nothing to fit yet. Draw points on the Train tab.")
        return None

    def adopt(self, *views: View, prefix: str = "") -> None:
        for view in views:
            self.views.append(view)
            view.enlarge_requested.connect(partial(self.toggle_enlarged, view))
            for widget in (view, *view.findChildren(QWidget)) if prefix else ():
                if widget.objectName().startswith(view.key):
                    widget.setObjectName(f"{prefix}_{widget.objectName()}")

    @property
    def set_up(self) -> TabSetUp:
        enlarged = self.views.index(self.enlarged) if self.enlarged else None
        return TabSetUp(tuple(view.set_up for view in self.views), enlarged)

    def restore(self, set_up: TabSetUp) -> None:
        self.enlarge(None)
        for place, (view, saved) in enumerate(zip(self.views, set_up.views, strict=False)):
            if view.key == saved.pane.view:
                view.restore(saved)
            if place == set_up.enlarged:
                self.enlarge(view)

    def toggle_enlarged(self, view: View) -> None:
        self.enlarge(None if self.enlarged is view else view)

    def enlarge(self, view: View | None) -> None:
        for widget in self._put_away:
            widget.show()
        self.enlarged, self._put_away = view, []
        part: QWidget | None = view
        while part is not None and part is not self and (parent := part.parentWidget()):
            siblings = [w for w in parent.children() if isinstance(w, QWidget) and w is not part]
            self._put_away += [w for w in siblings if not w.isHidden()]
            part = parent
        for widget in self._put_away:
            widget.hide()

    def show_frame(self, frame: Frame, moving: bool = False) -> None:
        if self._presented and self.isVisible() and frame.since(self._presented) == Change.MARKS:
            self.frame = self._presented = frame
            self.mark(frame)
            return
        same_run = self.frame is not None and self.frame.project.problem is frame.project.problem
        self.frame = frame
        wait = self._rested_at - perf_counter()
        if self.slow and moving and same_run and wait > 0:
            if not self._later.isActive():
                self._later.start(round(1000 * wait))
        else:
            self.refresh()

    def catch_up(self) -> None:
        if self._later.isActive():
            self.refresh()

    def refresh(self) -> None:
        self._later.stop()
        if self.frame is not None and self.isVisible():
            began = perf_counter()
            changes, self._presented = self.frame.since(self._presented), self.frame
            self.present(self.frame, changes)
            self._rested_at = began + max((perf_counter() - began) / SLOW_SHARE, 0.05)

    def mark(self, frame: Frame) -> None:
        """Only the selected or hovered rows have changed."""
        for view in self.views:
            if view.isVisible():
                view.show_frame(replace(view.frame, display=frame.display))

    def present(self, frame: Frame, changes: Change) -> None:
        for view in self.views:
            view.show_frame(frame)

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


def evenly(layout: QLayout, *stretches: int) -> QWidget:
    """A widget whose parts share the room in fixed proportions, whatever they hold."""
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item and (widget := item.widget()):
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            policy.setHorizontalStretch(stretches[index] if stretches else 1)
            policy.setVerticalStretch(stretches[index] if stretches else 1)
            widget.setSizePolicy(policy)
    return holding(layout)
