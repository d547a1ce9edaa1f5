"""Building a lesson from what is on show: a step at a time, and then their order."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QWidget,
)

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.translation import tr
from linreg_gui.files.saved import lessons
from linreg_gui.files.saved.capturing import captured
from linreg_gui.files.saved.lessons import LessonStep
from linreg_gui.gui.kit.layouts import column, form, row
from linreg_gui.gui.kit.widgets import button, described, label, named
from linreg_gui.gui.shell.parts import Parts
from linreg_gui.gui.state.controller import AUTO
from linreg_gui.gui.state.lesson_draft import LessonDraft
from linreg_gui.gui.state.session import Notice
from linreg_gui.gui.tabs.panes import PanesPage
from linreg_gui.gui.tabs.steps import StepsPage


class StepDialog(QDialog):
    """Asks for a step's words."""

    def __init__(self, parent: QWidget, step: LessonStep, take: Callable[..., None]) -> None:
        super().__init__(parent)
        named(self, "step_dialog", tr("A lesson's step")).setWindowTitle(tr("A lesson's step"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        names = {
            "text": (tr("Text"), tr("What the class reads first.")),
            "task" if step.task else "question": (
                tr("Task") if step.task else tr("Question"),
                tr("Asked before the run, while the answers are hidden. It may be empty."),
            ),
            "answer": (tr("Answer"), tr("Shown after the run.")),
        }
        self._fields = {key: QPlainTextEdit(getattr(step, key)) for key in names}
        for key, field in self._fields.items():
            described(field, f"step_{key}", *names[key]).setPlaceholderText(names[key][1])
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.setTabChangesFocus(True)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        done = named(buttons.button(kinds.Ok), "step_ok", tr("Add this as a step…"))
        buttons.accepted.connect(lambda: take(**self._texts()))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        def enable() -> None:
            texts = self._texts()
            done.setEnabled(bool(texts["text"] and texts.get("task", True)))

        for field in self._fields.values():
            field.textChanged.connect(enable)
        enable()
        self.setLayout(column(form(*self._fields.values()), buttons, margin=10))
        self.resize(560, 320)
        self.open()

    def _texts(self) -> dict[str, str]:
        return {key: field.toPlainText().strip() for key, field in self._fields.items()}


class LessonBuilder:
    def __init__(self, window: QWidget, parts: Parts) -> None:
        self._window, self._parts, self._draft = window, parts, parts.draft
        self._editor: LessonEditor | None = None

    def add_step(self) -> None:
        parts = self._parts
        parts.controller.pause()
        session, page, speed = parts.session, parts.tabs.page, parts.controller.speed
        staging: dict[str, Any] = {"tab": parts.tabs.key, "vary": session.display.vary}
        staging["show"] = tuple(sorted(session.display.overlays - {"before"}))
        staging["speed"] = "auto" if speed == AUTO else min(speed, 10_000)
        staging["pin"] = parts.presenter.pins
        staging["view"] = page.enlarged.key if page.enlarged else None
        if isinstance(page, PanesPage):
            staging["panes"] = page.panes
        if isinstance(page, StepsPage):
            staging["stage"] = page.stage + 1
        sample = session.source.name if session.source.kind == "sample" else None
        step = captured(session.project, sample, "", **staging)

        def add(**texts: str) -> None:
            # A question about a finished run would show its answer, so that run starts again.
            again = {"epoch": 0} if texts["question"] and session.at_end else {}
            self._draft.add(msgspec.structs.replace(step, **texts, **again))
            text = say(
                "Step {number} was added to “{title}”.",
                number=len(self._draft.steps),
                title=self._draft.title,
            )
            session.tell(Notice(text, "info", ((say("Edit my lesson…"), self.edit),)))

        StepDialog(self._window, step, add)

    def edit(self) -> None:
        self._editor = self._editor or LessonEditor(self._window, self._draft, self)
        self._editor.show()
        self._editor.raise_()

    def edit_file(self) -> None:
        kinds = {tr("Lessons"): (lessons.SUFFIX,)}
        if self.may_drop() and (path := self._parts.dialogs.file_to_open(tr("Open"), kinds)):
            self._draft.take(lessons.read_lesson(path), path.parent)
            self.edit()

    def preview(self, index: int) -> None:
        self._parts.lessons.play(self._draft.lesson, index)

    def save(self) -> bool:
        kinds = {tr("Lessons"): (lessons.SUFFIX,)}
        path = self._parts.dialogs.file_to_write(tr("Save the lesson"), self._draft.title, kinds)
        try:
            if path:
                self._draft.save(path)
                self._parts.session.tell(Notice(say("Saved “{name}”.", name=path.name), "info"))
        except InputError as error:
            self._parts.reporter.report(error)
        return not self._draft.unsaved

    def may_drop(self) -> bool:
        if not self._draft.unsaved:
            return True
        question = tr("“{name}” has unsaved work. Save it first?", name=self._draft.title)
        answer = self._parts.dialogs.save_first(question)
        return answer == "discard" or (answer == "save" and self.save())


class LessonEditor(QDialog):
    def __init__(self, parent: QWidget, draft: LessonDraft, builder: LessonBuilder) -> None:
        super().__init__(parent)
        named(self, "lesson_editor", tr("My lesson")).setWindowTitle(tr("My lesson"))
        self._draft = draft
        self._title = described(QLineEdit(), "lesson_title", tr("Title"), tr("The lesson's title."))
        self._title.textEdited.connect(lambda text: setattr(draft, "title", text))
        tip = tr("Set the window up, then choose Lessons ▸ Add this as a step.")
        self._steps = described(QListWidget(), "lesson_steps", tr("Steps"), tip)
        self._steps.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._steps.setWordWrap(True)
        self._steps.itemActivated.connect(lambda _: self._reword(self._steps.currentRow()))
        acts: dict[str, tuple[str, Callable[[int], object]]] = {
            "up": (tr("Up"), partial(self._move, -1)),
            "down": (tr("Down"), partial(self._move, 1)),
            "reword": (tr("Words…"), self._reword),
            "delete": (tr("Delete"), draft.delete),
            "preview": (tr("Preview"), builder.preview),
            "save": (tr("Save…"), lambda _: builder.save()),
        }
        self._buttons = [
            button(f"draft_{key}", text, text, partial(self._on_current, act))
            for key, (text, act) in acts.items()
        ]
        for each in self._buttons:
            each.setAutoDefault(False)
        hint = label(tip, "hint", wrap=True)
        self.setLayout(column(form(self._title), self._steps, hint, row(*self._buttons), margin=10))
        self.resize(560, 380)
        draft.changed.connect(self._list)
        self._list()

    def _on_current(self, act: Callable[[int], object]) -> None:
        act(self._steps.currentRow())

    def _list(self) -> None:
        current, steps = self._steps.currentRow(), self._draft.steps
        self._title.setText(self._draft.title)
        self._steps.clear()
        self._steps.addItems(
            [f"{i}.  {s.text}  {s.question or s.task}" for i, s in enumerate(steps, 1)]
        )
        self._steps.setCurrentRow(min(max(current, 0), len(steps) - 1))
        for each in self._buttons:
            each.setEnabled(bool(steps))

    def _move(self, by: int, index: int) -> None:
        if 0 <= index + by < len(self._draft.steps):
            self._draft.move(index, index + by)
            self._steps.setCurrentRow(index + by)

    def _reword(self, index: int) -> None:
        StepDialog(self, self._draft.steps[index], partial(self._draft.reword, index))
