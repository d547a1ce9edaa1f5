"""A field for a number, typed with the locale's decimal mark."""

import math
import re
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import (
    QLineEdit,
    QToolTip,
)

from linreg_gui.core.text import number, tr
from linreg_gui.gui.widgets import described, tooltip_text


def parse_number(text: str) -> float | None:
    """With either decimal mark, unless the foreign one could be grouping thousands."""
    text = text.strip().replace("−", "-")
    foreign = "." if QLocale().decimalPoint() == "," else ","
    if re.fullmatch(rf"[+-]?[1-9]\d{{0,2}}[{foreign}]\d{{3}}", text):
        return None
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class NumberField(QLineEdit):
    """Takes any size of number, such as 1e-7, which a spin box cannot."""

    entered = Signal(object)  # a float; None if it was emptied and may be

    def __init__(
        self, key: str, name: str, tip: str, act: Callable[[Any], object], empty: str = ""
    ) -> None:
        super().__init__(placeholderText=empty, alignment=Qt.AlignmentFlag.AlignRight)
        described(self, key, name, tip)
        self.setMinimumWidth(56)
        self._shown = ""
        self.editingFinished.connect(self._finish)
        self.entered.connect(act)

    def show_value(self, value: float | None, digits: int = 6) -> None:
        text = "" if value is None else number(value, digits).replace("−", "-")
        text = text.replace(".", QLocale().decimalPoint())
        if text != self._shown:
            self._shown = text
            if not (self.hasFocus() and self.isModified()):
                self.setText(text)

    def _finish(self) -> None:
        text = self.text().strip()
        self.setModified(False)
        if text == self._shown:
            return
        value = parse_number(text)
        self.setText(self._shown)  # until the new value has been accepted and is shown
        if value is not None or (self.placeholderText() and text in ("", self.placeholderText())):
            self.entered.emit(value)
        else:
            message = tr("“{text}” is not a number. Leave out thousands separators.", text=text)
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tooltip_text(message))
