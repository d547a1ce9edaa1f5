"""The real window at 1366 × 768, with preferences of its own."""

import tempfile
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from linreg_gui.core.data.generate import Recipe, default_weight
from linreg_gui.gui.kit import failures
from linreg_gui.gui.shell.app import Application


class Stage(QObject):
    """Notes when the fit view is painted, which it is in every frame."""

    def __init__(self):
        self.qt = QApplication([])
        super().__init__()
        self._folder = tempfile.TemporaryDirectory()
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, self._folder.name)
        failures.data_folder = lambda: Path(self._folder.name) / "data"
        self.application = Application(self.qt)
        self.window = self.application.window
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.session, self.controller = self.window.parts.session, self.window.parts.controller
        self.fit = self.window.parts.tabs.page.views[0]
        self.fit.plot.viewport().installEventFilter(self)
        self.paints = []
        self.application.settle_in()
        self.wait(1.5)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.paints.append(perf_counter())
        return False

    def wait(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    def settle(self):
        parts = self.window.parts
        self.wait(0.02)
        while self.controller.active or parts.jobs.busy:
            self.wait(0.02)
        self.wait(0.05)

    def load(self, rows, features, **settings):
        self.controller.pause()
        self.window.parts.loader.open_sample("plane")
        self.window.parts.loader.generate(
            Recipe(rows=rows, weights=tuple(map(default_weight, range(features))))
        )
        self.settle()
        if settings:
            self.window.parts.choices.change(**settings)
        self.settle()
