"""Python collects garbage on whichever thread is allocating, and Qt objects freed there crash."""

import gc
from functools import partial

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QTimer

DELAY_MS = 250
NEW_OBJECTS = 700  # that are worth a collection; Python's own threshold
YOUNGER_COLLECTIONS = 3  # before one of the next older generation


def collect_on_gui_thread() -> None:
    gc.disable()
    application = QCoreApplication.instance()
    if application and not application.findChild(QTimer, "collector"):
        # Only events start it, so that an idle window never wakes.
        timer = QTimer(application, interval=DELAY_MS, singleShot=True)
        timer.setObjectName("collector")
        timer.timeout.connect(_collect)
        dispatcher = QAbstractEventDispatcher.instance()
        dispatcher.awake.connect(partial(_collect_soon, timer))


def _collect_soon(timer: QTimer) -> None:
    if gc.get_count()[0] > NEW_OBJECTS and not timer.isActive():
        timer.start()


def _collect() -> None:
    _, middle, old = gc.get_count()
    if old >= YOUNGER_COLLECTIONS:
        gc.collect(2)
    else:
        gc.collect(1 if middle >= YOUNGER_COLLECTIONS else 0)
