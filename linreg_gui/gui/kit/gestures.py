"""Any control can tell its window that a drag has begun or ended."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget


class Drag(QEvent):
    def __init__(self, under_way: bool) -> None:
        super().__init__(QEvent.Type.User)
        self.under_way = under_way


def announce_drag(widget: QWidget, under_way: bool) -> None:
    QCoreApplication.sendEvent(widget.window(), Drag(under_way))
