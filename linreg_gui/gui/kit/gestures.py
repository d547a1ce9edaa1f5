"""Any control can tell its window that a drag has begun or ended."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget


class Hold(NamedTuple):
    let_go: Callable[[], object]  # ends the drag without a release of the button
    is_on_data: bool = False  # it means nothing once other data are open


class Drag(QEvent):
    def __init__(self, hold: Hold | None) -> None:
        super().__init__(QEvent.Type.User)
        self.hold = hold


def announce_drag(widget: QWidget, hold: Hold | None) -> None:
    """None says that the drag has ended."""
    QCoreApplication.sendEvent(widget.window(), Drag(hold))
