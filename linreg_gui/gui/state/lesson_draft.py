"""The lesson that the lecturer is building."""

import os
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.translation import tr
from linreg_gui.files.saved.lessons import Lesson, LessonData, LessonStep, write_lesson


class LessonDraft(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, earlier: "LessonDraft | None" = None) -> None:
        super().__init__(parent)
        self.title: str = earlier.title if earlier else tr("My lesson")
        self.steps: list[LessonStep] = earlier.steps if earlier else []  # each names its data
        self._saved: Lesson | None = earlier._saved if earlier else None

    @property
    def lesson(self) -> Lesson:
        """A step goes on with the data of the one before, if they are the same."""
        written = [msgspec.json.encode(step.data) for step in self.steps]  # NaN equals NaN here
        steps = (
            replace(step, data=None) if index and written[index] == written[index - 1] else step
            for index, step in enumerate(self.steps)
        )
        return Lesson(self.title, tuple(steps))

    @property
    def unsaved(self) -> bool:
        return bool(self.steps) and self._saved != Lesson(self.title, tuple(self.steps))

    def take(self, lesson: Lesson, folder: Path) -> None:
        """To edit it. Its files are then named from wherever it is saved."""

        def data(index: int) -> LessonData:
            own = lesson.data_of(index)
            files = {key: getattr(own, key) for key in ("file", "test_file")}
            return replace(own, **{k: str(folder.absolute() / v) for k, v in files.items() if v})

        self.title = lesson.title
        self.steps = [replace(step, data=data(i)) for i, step in enumerate(lesson.steps)]
        self._saved = Lesson(self.title, tuple(self.steps))
        self.changed.emit()

    def add(self, step: LessonStep) -> None:
        self.steps.append(step)
        self.changed.emit()

    def reword(self, index: int, **texts: str) -> None:
        self.steps[index] = replace(self.steps[index], **texts)
        self.changed.emit()

    def move(self, index: int, to: int) -> None:
        self.steps.insert(to, self.steps.pop(index))
        self.changed.emit()

    def delete(self, index: int) -> None:
        del self.steps[index]
        self.changed.emit()

    def save(self, path: Path) -> None:
        def beside(data: LessonData | None) -> LessonData | None:
            files = {key: getattr(data, key, None) for key in ("file", "test_file")}
            moved = {key: _relative(name, path.parent) for key, name in files.items() if name}
            return data and replace(data, **moved)

        steps = tuple(replace(step, data=beside(step.data)) for step in self.lesson.steps)
        write_lesson(path, Lesson(self.title, steps))
        self._saved = Lesson(self.title, tuple(self.steps))


def _relative(name: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(name, folder)).as_posix()
    except ValueError:  # on another drive
        return name
