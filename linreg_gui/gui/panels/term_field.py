"""A field for typing a term, which completes the columns' names."""

import re
from collections.abc import Callable

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtWidgets import QCompleter, QLineEdit

from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.table import Column
from linreg_gui.core.data.terms import FUNCTIONS
from linreg_gui.gui.kit.widgets import described

MOST_OFFERED = 200


def completions(text: str, columns: list[Column]) -> list[str]:
    """Whole terms that begin with what was typed."""
    found = []
    for start in (0, *(mark.end() for mark in re.finditer(r"[*:]\s*", text))):
        done = text[:start]
        typed = text[start:].casefold()
        for column in columns:
            forms = [column.name]
            if column.kind == "number":
                forms += [f"{column.name}^2", *(f"{name}({column.name})" for name in FUNCTIONS)]
            named = column.name.casefold().startswith(typed)
            found += [done + form for form in forms if named or form.casefold().startswith(typed)]
            if column.name.casefold() == typed:
                found += [f"{done}{column.name}*{c.name}" for c in columns if c is not column]
    return list(dict.fromkeys(found))[:MOST_OFFERED]


class TermField(QLineEdit):
    def __init__(self, add: Callable[[str], None]) -> None:
        super().__init__(placeholderText="x^2   log(x)   sqrt(x)   a*b   a:b")
        tip = tr("Type a term and press Enter, or right-click a column.")
        described(self, "term", tr("New term"), tip)
        self.columns: list[Column] = []
        self._offers = QStringListModel(self)
        completer = QCompleter(self._offers, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        self.textEdited.connect(
            lambda text: self._offers.setStringList(completions(text, self.columns))
        )
        self._add = add
        self.returnPressed.connect(self._enter)

    def _enter(self) -> None:
        # Not at once: the completer is about to write its own text into the field.
        if text := self.text().strip():
            QTimer.singleShot(0, self, self.selectAll)
            QTimer.singleShot(0, self, lambda: self._add(text))
