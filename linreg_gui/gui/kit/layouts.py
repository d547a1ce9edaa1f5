"""Putting widgets in rows, columns, forms and scrolling areas."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from linreg_gui.gui.kit.widgets import label

Part = QWidget | QLayout | None  # None is stretchy space


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def holding(layout: QLayout, widget: QWidget | None = None) -> QWidget:
    widget = widget or QWidget()
    widget.setLayout(layout)
    return widget


def _filled(layout: QBoxLayout, parts: Iterable[Part], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def form(*controls: QWidget) -> QFormLayout:
    """Each control beside its accessible name."""
    layout = QFormLayout(verticalSpacing=4, horizontalSpacing=8)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for control in controls:
        name = label(control.accessibleName())
        if name.sizeHint().width() > 200:  # a column's name may be a whole sentence
            name.setWordWrap(True)
            name.setFixedWidth(220)
        layout.addRow(name, control)
    return layout


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.viewport().setAutoFillBackground(False)
    scroll_through(area, content)
    return area


def scroll_through(area: QScrollArea, content: QWidget) -> None:
    area.setWidget(content)
    content.setAutoFillBackground(False)  # setWidget turns it on


def grid() -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(3)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout
