"""The theme in force, and presentation mode."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from linreg_gui.files.saved.staging import PINS
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.theme import DARK, LIGHT


class Presenter(QObject):
    restyled = Signal()
    toggled = Signal(bool)

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.theme, self.presenting = LIGHT, False
        self.pins = tuple(key for key in PINS if key in preferences.text("pins").split())
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)

    def apply_theme(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(self._preferences.text("theme"))
        theme = theme or (DARK if system_is_dark else LIGHT)
        scale = max(1.25, self._window.screen().size().height() / 640) if self.presenting else 1.0
        self.theme = replace(theme, scale=scale)
        QApplication.setPalette(self.theme.palette())
        self._window.setStyleSheet(self.theme.style_sheet())
        self.restyled.emit()

    def toggle_pin(self, key: str) -> None:
        self.pins = tuple(each for each in PINS if (each in self.pins) != (each == key))
        self._preferences.set("pins", " ".join(self.pins))
        self.restyled.emit()

    def toggle(self) -> None:
        self.presenting = not self.presenting
        self.toggled.emit(self.presenting)
        self.apply_theme()
        state, full = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if self.presenting else state & ~full)
