"""Small controls. Each shows the user's text as text, and has a name for assistive tools."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.translation import tr
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.gestures import Hold, announce_drag

W = TypeVar("W", bound=QWidget)


def tooltip_text(text: Text) -> str:
    """Qt guesses whether a tooltip is HTML, so make it HTML for certain."""
    return "<p>" + escape(str(text)).replace("\n", "<br>") + "</p>" if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def named(widget: W, key: str, name: str) -> W:
    widget.setObjectName(key)
    widget.setAccessibleName(name)
    return widget


def described(widget: W, key: str, name: str, tip: str) -> W:
    named(widget, key, name).setToolTip(tooltip_text(tip))
    if not isinstance(widget, QLineEdit | QSpinBox):
        # A click leaves the focus alone, so that Space and the arrows keep driving the run.
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def looks(widget: W, look: str) -> W:
    """Choose a rule of the theme's style sheet."""
    changed = widget.property("look") != look
    widget.setProperty("look", look)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
    return widget


def card() -> QFrame:
    return looks(QFrame(), "card")


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    widget = looks(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), look)
    if wrap:
        widget.setMinimumWidth(1)  # one long word must not widen the window
    return widget


def set_text(widget: QLabel, text: Text) -> None:
    """Hidden while it has nothing to say."""
    widget.setText(str(text))
    widget.setVisible(bool(text))


def button(key: str, text: str, tip: str, act: Callable[[], object], look: str = "") -> QPushButton:
    widget = looks(described(QPushButton(menu_text(text)), key, text, tip), look)
    widget.clicked.connect(lambda: act())
    return widget


def check(key: str, text: str, tip: str, act: Callable[[bool], object]) -> QCheckBox:
    widget = described(QCheckBox(text), key, text, tip)
    widget.clicked.connect(lambda: act(widget.isChecked()))
    return widget


def spin(
    key: str, name: str, tip: str, low: int, high: int, act: Callable[[int], object]
) -> QSpinBox:
    widget = described(_Spin(minimum=low, maximum=high), key, name, tip)
    widget.setKeyboardTracking(False)
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.valueChanged.connect(lambda value: act(value))
    return widget


def set_quietly(widget: Any, value: int) -> None:
    with QSignalBlocker(widget):
        widget.setValue(value)


def popup_menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


class Disclosure(QPushButton):
    """Folds `content` out and away."""

    def __init__(self, key: str, content: QWidget, title: str = "") -> None:
        super().__init__()
        self.setCheckable(True)
        self._title = title or tr("More")
        tip = tr("Show or hide the rarely used settings.")
        looks(described(self, key, self._title, tip), "heading" if title else "quiet")
        self._content = content
        self.toggled.connect(self._fold)
        self._fold(False)

    def _fold(self, out: bool) -> None:
        self.setText(("▾ " if out else "▸ ") + self._title)
        self._content.setVisible(out)


class Slider(QSlider):
    """Jumps to where it is pressed, and leaves the wheel to the panel that it scrolls in."""

    def __init__(self, key: str, name: str, tip: str, act: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        described(self, key, name, tip)
        self.valueChanged.connect(lambda value: act(value))
        self.sliderPressed.connect(
            lambda: announce_drag(self, Hold(lambda: self.setSliderDown(False)))
        )
        self.sliderReleased.connect(lambda: announce_drag(self, None))

    def value_at(self, event: QMouseEvent) -> int:
        x, span = round(event.position().x()) - 7, self.width() - 14
        return QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), x, span)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self.value_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Spin(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change its settings


class Choice(QComboBox):
    """A drop-down of (value, text). It calls `act` only for the user's own choices."""

    def __init__(
        self,
        key: str,
        name: str,
        tip: str,
        act: Callable[[Any], object],
        options: Iterable[tuple[Any, str]] = (),
        letters: int = 0,
    ) -> None:
        super().__init__()
        described(self, key, name, tip)
        self.options: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        if letters:  # long column names must not widen the window
            self.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            self.setMinimumContentsLength(letters)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.offer(options)
        self.currentIndexChanged.connect(lambda: act(self.value))

    @property
    def value(self) -> Any:
        return self.options[self.currentIndex()][0] if self.options else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width() - 2
        elide = Qt.TextElideMode.ElideMiddle  # terms often differ only in their power
        option.currentText = self.fontMetrics().elidedText(self.currentText(), elide, room)
        painter = QStylePainter(self)
        with painter:
            painter.setPen(self.palette().text().color())
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        if (options := list(options)) != self.options:
            self.options = options
            with QSignalBlocker(self):
                self.clear()
                self.addItems([text for _, text in options])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 520))

    def choose(self, value: Any) -> None:
        """As the user would. A value that is not on offer changes nothing."""
        if value in (values := [each for each, _ in self.options]):
            self.setCurrentIndex(values.index(value))

    def show_value(self, value: Any) -> None:
        values = [each for each, _ in self.options]
        with QSignalBlocker(self):
            self.setCurrentIndex(values.index(value) if value in values else 0)
