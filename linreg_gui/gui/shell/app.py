"""Starting the application, and leaving it cleanly."""

import gc
import os
import signal
import socket
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from linreg_gui.core.base.resources import RESOURCES
from linreg_gui.gui.kit.language import use_language
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.preflight import NO_DISPLAY
from linreg_gui.gui.shell.main_window import MainWindow


class Application:
    """Holds the window. A change of language builds a new one around the same work."""

    def __init__(self, qt: QApplication) -> None:
        self._qt = qt
        qt.setApplicationName("linreg-gui")
        qt.setStyle("Fusion")
        qt.setDesktopFileName("linreg-gui")
        qt.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.window = self._open_window(None)

    def _open_window(self, old: MainWindow | None) -> MainWindow:
        use_language(Preferences().text("language"))
        window = MainWindow(old.parts if old else None)
        window.language_changed.connect(lambda: QTimer.singleShot(0, self._change_language))
        if old:
            window.restoreGeometry(old.saveGeometry())
            window.parts.tabs.turn_to(old.parts.tabs.key)
        window.show()
        return window

    def _change_language(self) -> None:
        old = self.window
        old.parts.stop_threads()
        self.window = self._open_window(old)
        old.close_without_asking()
        old.deleteLater()

    def run(self) -> int:
        sys.excepthook = lambda *details: self.window.parts.reporter.report_uncaught(*details)
        for each in (signal.SIGINT, signal.SIGTERM):
            # A handler runs between any two lines, such as while a thread is being started.
            leave = partial(self._qt.exit, 128 + each)
            signal.signal(each, lambda *_, leave=leave: QTimer.singleShot(0, leave))
        self._qt.aboutToQuit.connect(lambda: self.window.parts.stop_threads())
        # Python runs a signal's handler only when it next runs at all, so this wakes it.
        listening, sending = socket.socketpair()
        sending.setblocking(False)
        signal.set_wakeup_fd(sending.fileno())
        notifier = QSocketNotifier(listening.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: listening.recv(64))
        self.settle_in()
        with listening, sending:
            try:
                return self._qt.exec()
            finally:
                notifier.setEnabled(False)
                signal.set_wakeup_fd(-1)

    def settle_in(self) -> None:
        gc.freeze()  # what start-up made need never be examined again
        sys.setswitchinterval(0.001)  # so that a busy worker holds up the painting less
        QTimer.singleShot(300, self._qt, lambda: self.window.parts.load_in_background())


def run_window(file: Path | None) -> int:
    gc.disable()  # from here on, garbage is collected by a timer on this thread
    application = Application(start_qt())
    if file:
        application.window.parts.documents.open(file)
    return application.run()


def start_qt() -> QApplication:
    def explain(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        print(message.splitlines()[0] if message else "", file=sys.stderr)
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort as soon as this returns
            print(f"linreg-gui: {NO_DISPLAY}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(explain)
    qt = QApplication(["linreg-gui"])
    qInstallMessageHandler(None)
    return qt
