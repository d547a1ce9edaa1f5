"""Building a lesson from what is on show: a step at a time, and then their order."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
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
from linreg_gui.files.atomic import refuse_overwriting
from linreg_gui.files.saved import lessons
from linreg_gui.files.saved.capturing import captured
from linreg_gui.files.saved.lessons import LessonStep
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.layouts import column, form, row
from linreg_gui.gui.kit.widgets import button, described, label, named, set_text
from linreg_gui.gui.shell.parts import Parts
from linreg_gui.gui.state.closing import QUIET_WAIT
from linreg_gui.gui.state.controller import AUTO
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.writing import Write, refuse_replacing_inputs
from linreg_gui.gui.tabs.panes import PanesPage
from linreg_gui.gui.tabs.steps import StepsPage


class StepDialog(QDialog):
    """Asks for a step's words. `take` may refuse them with an InputError."""

    def __init__(
        self, parent: QWidget, dialogs: Dialogs, step: LessonStep, take: Callable[..., None]
    ) -> None:
        super().__init__(parent)
        self._dialogs, self._take = dialogs, take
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
        self._done = named(buttons.button(kinds.Ok), "step_ok", tr("Add this as a step…"))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._first_texts = self._texts()
        self._complaint = label(look="note", wrap=True)
        self._complaint.setObjectName("step_complaint")
        self._complaint.hide()
        for field in self._fields.values():
            field.textChanged.connect(self._enable)
        self._enable()
        self.setLayout(column(form(*self._fields.values()), self._complaint, buttons, margin=10))
        self.resize(560, 320)
        self.open()

    def accept(self) -> None:
        try:
            self._take(**self._texts())
        except InputError as error:
            set_text(self._complaint, str(error))
        else:
            super().accept()

    def reject(self) -> None:
        """Esc is easily pressed, and typed words are work."""
        answer = "discard"
        if self._texts() != self._first_texts:
            answer = self._dialogs.save_first(tr("Keep the words that you typed?"))
        if answer == "discard":
            super().reject()
        elif answer == "save" and self._done.isEnabled():
            self.accept()
        elif answer == "save":
            set_text(self._complaint, tr("A step needs its text, and a task its words."))

    def _enable(self) -> None:
        texts = self._texts()
        self._done.setEnabled(bool(texts["text"] and texts.get("task", True)))

    def _texts(self) -> dict[str, str]:
        return {key: field.toPlainText().strip() for key, field in self._fields.items()}


class LessonBuilder:
    def __init__(self, window: QWidget, parts: Parts) -> None:
        self._window, self._parts, self._draft = window, parts, parts.draft
        self._editor: LessonEditor | None = None

    @property
    def editing(self) -> bool:
        return self._editor is not None and self._editor.isVisible()

    def add_step(self) -> None:
        self._parts.transport.stop_playing()
        self._parts.queue.in_turn(self._capture_step)

    def _capture_step(self) -> None:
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
        self._draft.require_room_for((*self._draft.steps, step))  # before any words are typed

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

        StepDialog(self._window, parts.dialogs, step, add)

    def edit(self) -> None:
        self._editor = self._editor or LessonEditor(self._window, self._parts, self)
        self._editor.show()
        self._editor.raise_()

    def edit_file(self) -> None:
        kinds = {tr("Lessons"): (lessons.SUFFIX,)}
        if self.may_drop() and (path := self._parts.dialogs.file_to_open(tr("Open"), kinds)):
            self._draft.take(lessons.read_lesson(path), path.parent)
            self.edit()

    def preview(self, index: int) -> None:
        self._parts.lessons.play(self._draft.lesson, index)

    def save(self) -> None:
        parts, draft = self._parts, self._draft
        kinds = {tr("Lessons"): (lessons.SUFFIX,)}
        path = parts.dialogs.file_to_write(tr("Save the lesson"), draft.title, kinds)
        if path is None:
            return
        for source in draft.inputs:
            refuse_overwriting(source, path)
        refuse_replacing_inputs(parts.session.document, path)
        lesson, version = draft.for_file(path), draft.version
        write = Write(parts.session, parts.queue, parts.jobs, path)
        write.finish(
            lambda _: lessons.write_lesson(path, lesson), then=partial(draft.mark_saved, version)
        )

    def may_drop(self) -> bool:
        jobs = self._parts.jobs
        if self._draft.unsaved:
            jobs.wait_until(lambda: not jobs.writing, QUIET_WAIT)  # it may be being saved
        if not self._draft.unsaved:
            return True
        question = tr("“{name}” has unsaved work. Save it first?", name=self._draft.title)
        answer = self._parts.dialogs.save_first(question)
        if answer == "save":
            self._parts.reporter.guarded(self.save)()
            jobs.wait_until(lambda: not jobs.writing)
        return answer == "discard" or not self._draft.unsaved


class LessonEditor(QDialog):
    def __init__(self, parent: QWidget, parts: Parts, builder: LessonBuilder) -> None:
        super().__init__(parent)
        named(self, "lesson_editor", tr("My lesson")).setWindowTitle(tr("My lesson"))
        self._parts = parts
        self._draft = draft = parts.draft
        self._title = described(QLineEdit(), "lesson_title", tr("Title"), tr("The lesson's title."))
        self._title.textEdited.connect(draft.retitle)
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
        undo_tip = tr("Take back the last change to the steps.")
        self._undo = button("draft_undo", tr("Undo"), undo_tip, draft.undo)
        self._undo.setShortcut(QKeySequence.StandardKey.Undo)
        buttons = [*self._buttons[:4], self._undo, *self._buttons[4:]]
        for each in buttons:
            each.setAutoDefault(False)
        hint = label(tip, "hint", wrap=True)
        self.setLayout(column(form(self._title), self._steps, hint, row(*buttons), margin=10))
        self.resize(560, 380)
        draft.changed.connect(self._list)
        self._list()

    def _on_current(self, act: Callable[[int], object]) -> None:
        self._parts.reporter.guarded(act, self._steps.currentRow())()

    def _list(self) -> None:
        current, steps = self._steps.currentRow(), self._draft.steps
        if self._title.text() != self._draft.title:  # or the cursor would jump while typing
            self._title.setText(self._draft.title)
        self._undo.setEnabled(bool(self._draft.past))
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
        reword = partial(self._draft.reword, index)
        StepDialog(self, self._parts.dialogs, self._draft.steps[index], reword)
