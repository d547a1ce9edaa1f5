"""A field for a number, typed with the locale's decimal mark."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QLocale, Qt
from PySide6.QtWidgets import (
    QLineEdit,
    QWidget,
)

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.text import plain_number
from linreg_gui.core.base.translation import tr
from linreg_gui.gui.kit.widgets import described


class Verdict(QEvent):
    """Sent to the window when a number has been entered: what is wrong with it, if anything."""

    def __init__(self, complaint: str) -> None:
        super().__init__(QEvent.Type.User)
        self.complaint = complaint


def announce_verdict(widget: QWidget, complaint: str) -> None:
    QCoreApplication.sendEvent(widget.window(), Verdict(complaint))


def parse_number(text: str) -> float:
    """With either decimal mark, unless the foreign one could be grouping thousands."""
    plain = text.strip().replace("−", "-")
    own = QLocale().decimalPoint()
    foreign = "." if own == "," else ","
    if re.fullmatch(rf"[+-]?[1-9]\d{{0,2}}[{foreign}]\d{{3}}", plain):
        whole, fraction = plain.replace(foreign, ""), plain.replace(foreign, own)
        raise InputError(
            tr(
                "“{text}” is ambiguous. Type {one} or {other}.",
                text=text,
                one=whole,
                other=fraction,
            )
        )
    with suppress(ValueError):
        if math.isfinite(value := float(plain.replace(",", "."))):
            return value
    raise InputError(tr("“{text}” is not a number. Leave out thousands separators.", text=text))


def typed_number(value: float, digits: int) -> str:
    return plain_number(value, digits).replace(".", QLocale().decimalPoint())


class NumberField(QLineEdit):
    """Takes any size of number, such as 1e-7, which a spin box cannot."""

    def __init__(
        self, key: str, name: str, tip: str, act: Callable[[Any], object], empty: str = ""
    ) -> None:
        """`act` gets a float, or None if the field was emptied and may be. It may refuse."""
        super().__init__(placeholderText=empty, alignment=Qt.AlignmentFlag.AlignRight)
        described(self, key, name, tip)
        self.setMinimumWidth(56)
        self._shown = ""
        self.editingFinished.connect(self._finish)
        self._act = act

    def show_value(self, value: float | None, digits: int = 6) -> None:
        self._show("" if value is None else typed_number(value, digits))

    def _parse(self, text: str) -> object:
        return parse_number(text)

    def _show(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            if not (self.hasFocus() and self.isModified()):
                self.setText(text)
                self.setCursorPosition(0)  # if it is too long, its start matters most

    def _finish(self) -> None:
        text = self.text().strip()
        self.setModified(False)
        if text == self._shown:
            return
        before, self._shown = self._shown, text  # it stays until the value in force is shown again
        emptied = self.placeholderText() and text in ("", self.placeholderText())
        try:
            self._act(None if emptied else self._parse(text))
        except InputError as error:
            self._show(before)
            announce_verdict(self, str(error))
        else:
            announce_verdict(self, "")


class NumbersField(NumberField):
    """Several, between spaces or semicolons."""

    def show_values(self, values: Sequence[float] | None) -> None:
        self._show("  ".join(typed_number(value, 10) for value in values or ()))

    def _parse(self, text: str) -> object:
        words = re.split(r",?[;\s]+", text.strip("[]() ;"))
        return tuple(map(parse_number, words))
