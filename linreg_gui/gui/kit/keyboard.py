"""Who gets Space and the arrow keys: the run, or the control that has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QListWidget,
    QTabBar,
    QTreeWidget,
    QWidget,
)

from linreg_gui.gui.kit.number_field import NumberField

Key = Qt.Key
Modifier = Qt.KeyboardModifier
MOVING = (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown)
NEEDED = (
    ((Key.Key_Space,), (QAbstractButton, QComboBox, QListWidget, QTreeWidget)),
    (MOVING, (QAbstractSlider, QAbstractScrollArea)),
    ((Key.Key_Left, Key.Key_Right), (QTabBar,)),
    ((Key.Key_Delete, Key.Key_Backspace), (QTreeWidget,)),
)


class KeySharing(QObject):
    """Most controls get the focus only by Tab. One that has it keeps the keys it needs."""

    def __init__(self, home: QWidget) -> None:
        super().__init__(home)
        self._home = home
        home.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        # Only the focused widget is watched: a filter on every event would slow each frame.
        if old:
            old.removeEventFilter(self)
        if new and self._home.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key, takes_numbers = event.key(), isinstance(watched, NumberField | QAbstractSpinBox)
        if (
            event.type() == QEvent.Type.KeyPress
            and takes_numbers
            and key in (Key.Key_Return, Key.Key_Enter)
        ):
            QTimer.singleShot(0, self._home, self._home.setFocus)
        if event.type() != QEvent.Type.ShortcutOverride:
            return False
        if key == Key.Key_Space and takes_numbers:
            self._home.setFocus()  # enters the number; then Space plays
            event.ignore()
            return True
        letter, commanding = event.text().strip(), event.modifiers() & Modifier.ControlModifier
        is_text = letter and letter.isprintable() and not commanding
        typed = is_text and watched.property("takes_typing")
        if typed or any(key in keys and isinstance(watched, kinds) for keys, kinds in NEEDED):
            event.accept()
            return True
        return False
