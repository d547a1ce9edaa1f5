"""The modal dialogs: choosing files, and asking before work is lost."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QMessageBox,
    QWidget,
)

from linreg_gui.core.base.translation import tr
from linreg_gui.gui.kit.entering import enter_what_is_typed
from linreg_gui.gui.kit.preferences import Preferences

Button = QMessageBox.StandardButton
Kinds = Mapping[str, Sequence[str]]  # a name for each kind of file, and its endings


class Dialogs:
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        self._parent, self._preferences = parent, preferences

    def file_to_open(self, title: str, kinds: Kinds) -> Path | None:
        filters = ";;".join([*_filters(kinds), f"{tr('All files')} (*)"])
        chosen, _ = QFileDialog.getOpenFileName(self._parent, title, str(self._folder), filters)
        return self._remembered(Path(chosen)) if chosen else None

    def file_to_write(self, title: str, name: str, kinds: Kinds) -> Path | None:
        enter_what_is_typed(self._parent)
        filters = _filters(kinds)
        endings = [suffixes[0] for suffixes in kinds.values()]
        safe_name = "".join(c if c.isalnum() or c in " -_" else "_" for c in name)[:80]
        safe_name += "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", safe_name) else ""
        suggestion = str(self._folder / (safe_name + endings[0]))
        chosen, kind = QFileDialog.getSaveFileName(
            self._parent, title, suggestion, ";;".join(filters)
        )
        if not chosen:
            return None
        typed, wanted = chosen, endings[filters.index(kind) if kind in filters else 0]
        if wanted != endings[0] and chosen.lower().endswith(endings[0]):
            chosen = chosen[: -len(endings[0])]  # GTK keeps the ending when the filter changes
        if not any(chosen.lower().endswith(Path("a" + ending).suffix) for ending in endings):
            chosen += wanted
        if chosen != typed:
            # The dialog asked about the name as typed, not about this one.
            question = tr("“{name}” exists. Replace it?", name=Path(chosen).name)
            if os.path.lexists(chosen) and not self.confirm(question):
                return None
        return self._remembered(Path(chosen))

    def confirm(self, question: str) -> bool:
        return self._ask(question, Button.Yes | Button.No, Button.No) == Button.Yes

    def save_first(self, question: str) -> Literal["save", "discard", "cancel"]:
        answer = self._ask(question, Button.Save | Button.Discard | Button.Cancel, Button.Save)
        return (
            "save" if answer == Button.Save else "discard" if answer == Button.Discard else "cancel"
        )

    def _ask(self, text: str, buttons: Button, default: Button) -> int:
        box = QMessageBox(QMessageBox.Icon.Question, "linreg-gui", text, buttons, self._parent)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(default)
        answer = box.exec()
        box.deleteLater()
        return answer

    @property
    def _folder(self) -> Path:
        return Path(self._preferences.text("folder") or Path.cwd())

    def _remembered(self, path: Path) -> Path:
        self._preferences.set("folder", str(path.parent))
        return path


def _filters(kinds: Kinds) -> list[str]:
    return [f"{name} ({' '.join('*' + end for end in ends)})" for name, ends in kinds.items()]
