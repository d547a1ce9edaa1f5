"""The lesson that the lecturer is building."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.translation import tr
from linreg_gui.files.saved import lessons
from linreg_gui.files.saved.lessons import Lesson, LessonData, LessonStep

Steps = tuple[LessonStep, ...]  # each names its data
FILE_KEYS = ("file", "test_file")
ROOM_FOR_TITLE = 200_000  # bytes; it can be typed later, and its field takes 32,767 letters


class LessonDraft(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, earlier: "LessonDraft | None" = None) -> None:
        super().__init__(parent)
        self.title: str = earlier.title if earlier else tr("My lesson")
        self.steps: Steps = earlier.steps if earlier else ()
        self.past: list[Steps] = earlier.past if earlier else []  # for undo
        self._saved: Lesson | None = earlier._saved if earlier else None
        self._data_sizes: dict[bytes, int] = {}  # as TOML, which is slow to write

    @property
    def lesson(self) -> Lesson:
        return Lesson(self.title, _without_repeated_data(self.steps))

    @property
    def version(self) -> Lesson:
        """Equal for as long as nothing is changed."""
        return Lesson(self.title, self.steps)

    @property
    def unsaved(self) -> bool:
        return bool(self.steps) and self._saved != self.version

    @property
    def inputs(self) -> list[Path]:
        """The files that its steps read."""
        names = (getattr(step.data, key) for step in self.steps for key in FILE_KEYS)
        return [Path(name) for name in names if name]

    def take(self, lesson: Lesson, folder: Path) -> None:
        """To edit it. Its files are then named from wherever it is saved."""
        self.title, self.steps, self.past = lesson.title, _with_own_data(lesson, folder), []
        self._saved = self.version
        self.changed.emit()

    def recover(self, lesson: Lesson) -> None:
        """Its steps come before any that have been added since and are not saved."""
        since = self.steps if self.unsaved else ()
        self.title = lesson.title
        self._saved = None
        self._become((*_with_own_data(lesson, Path()), *since))

    def retitle(self, title: str) -> None:
        self.title = title
        self.changed.emit()

    def add(self, step: LessonStep) -> None:
        self._change((*self.steps, step))

    def reword(self, index: int, **texts: str) -> None:
        steps = list(self.steps)
        steps[index] = replace(steps[index], **texts)
        self._change(steps)

    def move(self, index: int, to: int) -> None:
        steps = list(self.steps)
        steps.insert(to, steps.pop(index))
        self._change(steps)

    def delete(self, index: int) -> None:
        self._become((*self.steps[:index], *self.steps[index + 1 :]))

    def undo(self) -> None:
        if self.past:
            self.steps = self.past.pop()
            self.changed.emit()

    def require_room_for(self, steps: Sequence[LessonStep]) -> None:
        """Refuse now what Save would have to refuse later."""
        size = ROOM_FOR_TITLE
        for step in _without_repeated_data(steps):
            size += _size_in_a_file(replace(step, data=None))
            size += self._size_of_data(step.data) if step.data else 0
        if size > lessons.MAX_BYTES:
            text = say("The lesson would pass its limit of {most} MB. Save it, and begin another.")
            raise InputError(say(text.key, most=lessons.MAX_BYTES // 2**20))

    def for_file(self, path: Path) -> Lesson:
        """The lesson, with its files named from there."""

        def beside(data: LessonData | None) -> LessonData | None:
            files = {key: getattr(data, key, None) for key in FILE_KEYS}
            moved = {key: _relative(name, path.parent) for key, name in files.items() if name}
            return data and replace(data, **moved)

        steps = tuple(replace(step, data=beside(step.data)) for step in self.lesson.steps)
        return Lesson(self.title, steps)

    def mark_saved(self, version: Lesson) -> None:
        self._saved = version
        self.changed.emit()

    def _change(self, steps: Sequence[LessonStep]) -> None:
        self.require_room_for(steps)
        self._become(tuple(steps))

    def _become(self, steps: Steps) -> None:
        self.past.append(self.steps)
        self.steps = steps
        self.changed.emit()

    def _size_of_data(self, data: LessonData) -> int:
        key = msgspec.json.encode(data)
        if key not in self._data_sizes:
            self._data_sizes[key] = _size_in_a_file(LessonStep("", data=data))
        return self._data_sizes[key]


def _size_in_a_file(step: LessonStep) -> int:
    return len(msgspec.toml.encode(Lesson("", (step,))))


def _without_repeated_data(steps: Sequence[LessonStep]) -> Steps:
    """A step goes on with the data of the one before, if they are the same."""
    written = [msgspec.json.encode(step.data) for step in steps]  # NaN equals NaN here
    return tuple(
        replace(step, data=None) if index and written[index] == written[index - 1] else step
        for index, step in enumerate(steps)
    )


def _with_own_data(lesson: Lesson, folder: Path) -> Steps:
    def data(index: int) -> LessonData:
        own = lesson.data_of(index)
        files = {key: getattr(own, key) for key in FILE_KEYS}
        return replace(own, **{k: str(folder.absolute() / v) for k, v in files.items() if v})

    return tuple(replace(step, data=data(index)) for index, step in enumerate(lesson.steps))


def _relative(name: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(name, folder)).as_posix()
    except ValueError:  # on another drive
        return name
