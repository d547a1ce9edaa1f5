"""Leading through a lesson: set a step up, ask, run, answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.project import edits
from linreg_gui.core.project.project import Data, KeptRun, Project
from linreg_gui.files.saved.lessons import (
    Lesson,
    LessonData,
    LessonStep,
    load_data,
    read_lesson,
    step_project,
)
from linreg_gui.gui.state.controller import AUTO, Controller
from linreg_gui.gui.state.document import Document, FileState, Source
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.queue import PREPARING, ChangeQueue
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.state.undo import Edit

StepState = Literal["reading", "asking", "running", "trying", "answered", "done"]


class LessonPlayer(QObject):
    changed = Signal()
    closed = Signal()
    step_entered = Signal(object)  # so that the window can show the step's tab and view

    def __init__(
        self,
        session: Session,
        controller: Controller,
        loader: Loader,
        queue: ChangeQueue,
        compare: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._session = session
        self._controller = controller
        self._loader = loader
        self._queue = queue
        self._compare = compare
        self.lesson: Lesson | None = None
        self.index = 0
        self.state: StepState = "reading"
        self._folder = Path()
        self._own_speed = controller.speed  # the user's, to go back to
        self._own_display = session.display
        self._file_state: FileState | None = None
        self._loaded: tuple[LessonData, Data] | None = None
        self._problem: Problem | None = None
        self._kept_at: dict[int, tuple[KeptRun, ...]] = {}  # on entering each step so far
        self._undone: tuple[Edit, Lesson, tuple[LessonData, Data] | None] | None = None
        self._finished: tuple[Lesson, Project] | None = None
        session.changed.connect(self._follow_run)
        session.rewound.connect(self._follow_undo)

    def explains(self, project: Project) -> bool:
        """A step's slow or wild run is meant, so it needs no advice."""
        if self.lesson is None:
            return False
        return project.problem is self._problem or bool(self.lesson.steps[self.index].task)

    def take_over(self, other: "LessonPlayer") -> None:
        """Go on where the player of another window stands."""
        self.lesson = other.lesson
        self.index = other.index
        self.state = other.state
        self._folder, self._file_state, self._loaded = (
            other._folder,
            other._file_state,
            other._loaded,
        )
        self._own_speed = other._own_speed
        self._own_display = other._own_display
        self._problem = other._problem
        self._kept_at = other._kept_at
        self._undone = other._undone
        self._finished = other._finished
        self.changed.emit()

    def open(self, path: Path) -> None:
        def read() -> None:
            label = say("Reading {name}…", name=path.name)
            enter = partial(self._enter, index=0, folder=path.parent)
            self._queue.run(label, lambda _: read_lesson(path), enter, lane="files")

        self._queue.in_turn(read)

    def play(self, lesson: Lesson, index: int) -> None:
        """One that has no file."""
        self._queue.in_turn(partial(self._enter, lesson, index, Path()))

    def forward(self) -> None:
        self._queue.in_turn(self._forward)

    def back(self) -> None:
        self._queue.in_turn(self._back)

    def leave(self) -> None:
        self._queue.in_turn(self.close, max_wait=0)

    def close(self) -> None:
        was_open = self.lesson
        self.lesson = None
        self._loaded = None
        if was_open:
            self._controller.set_speed(self._own_speed)
            own = self._own_display
            self._session.show(overlays=own.overlays, answers=own.answers, in_lesson=False, pins=())
            self.closed.emit()
        self.changed.emit()

    def _forward(self) -> None:
        if self.lesson is None:
            return
        step = self.lesson.steps[self.index]
        needs_no_run = not step.play or (self._session.at_end and not step.compare)
        is_open = self.state in ("asking", "running")
        if self.state == "trying" and step.solution:
            self._enter(self.lesson, self.index, self._folder, solved=True)
        elif (
            self.state == "trying"
            or (is_open and self._session.project.missing)
            or (self.state == "asking" and needs_no_run)
        ):
            self._set_state("answered")
        elif self.state == "asking":
            self._set_state("running")
            if comparison := step.compare:
                self._compare(comparison)
            else:
                self._controller.play()
        elif self.state == "running":
            self._controller.run_to_end()
        elif self.index + 1 < len(self.lesson.steps):
            self._enter(self.lesson, self.index + 1, self._folder)
        else:
            self._finished = self.lesson, self._session.project
            self.close()

    def reopen(self) -> bool:
        """After one click too many, while nothing else has been done. Within a turn."""
        if not (self._finished and self._finished[1] is self._session.project):
            return False
        self._enter(self._finished[0], self.index, self._folder)
        return True

    def _back(self) -> None:
        if self.lesson and self.index:
            self._enter(self.lesson, self.index - 1, self._folder)

    def _enter(self, lesson: Lesson, index: int, folder: Path, solved: bool = False) -> None:
        step = lesson.steps[index]
        spec = lesson.data_of(index)
        at_hand = self._data_at_hand(spec)
        self._finished = None

        def work(progress: Progress) -> tuple[Data, Project]:
            data = at_hand or load_data(spec, folder, progress)
            return data, step_project(step.solved if solved else step, spec, data, progress)

        def ready(prepared: tuple[Data, Project]) -> None:
            data, project = prepared
            self._controller.pause()
            kept = self._runs_to_keep(lesson, index)
            if self.lesson is None:
                self._own_speed = self._controller.speed
                self._own_display = self._session.display
            self.lesson = None  # changing the data would end it
            name = say("Lesson “{title}”", title=say(lesson.title))
            # Steps that follow each other are one step for undo.
            edit = replace(self._queue.edit(name), gesture=lesson)
            self._set_up(edit, spec, project, kept, step.number, same_data=at_hand is not None)
            self._remember(lesson, index, folder, data, project)
            self.state = "answered" if solved else _first_state(step)
            self._session.racing = bool(step.runs and step.question) and not self._session.at_end
            self._stage(step)

        self._queue.run(PREPARING, work, ready)

    def _data_at_hand(self, spec: LessonData) -> Data | None:
        """A step on the same data as the last need not load them again."""
        if self._loaded is None or self._loaded[0] is not spec:
            return None
        on_show = self._session.project.data
        if spec.points == () and on_show.drawn:  # an empty canvas keeps what was drawn on it
            return on_show
        return self._loaded[1]

    def _runs_to_keep(self, lesson: Lesson, index: int) -> tuple[KeptRun, ...] | None:
        """None keeps all that are there, and the current one too."""
        is_going_back = lesson is self.lesson and index <= self.index
        if is_going_back:
            return self._kept_at.get(index, ())
        return None if lesson.steps[index].keep else ()

    def _remember(
        self, lesson: Lesson, index: int, folder: Path, data: Data, project: Project
    ) -> None:
        """Note the step that has just been set up, and `project`, which is its own."""
        spec = lesson.data_of(index)
        self.lesson = lesson
        self.index = index
        self._folder = folder
        self._loaded = (spec, data)
        self._problem = project.problem
        self._undone = None
        own = {rival.run for rival in project.kept}
        kept = self._session.project.kept
        self._kept_at[index] = tuple(each for each in kept if each.run not in own)
        self._file_state = self._session.document.file_state
        self._file_state.inputs.update(folder / f for f in (spec.file, spec.test_file) if f)

    def _stage(self, step: LessonStep) -> None:
        self._session.show(
            overlays=frozenset({"before", *step.show}),
            vary=step.vary,
            in_lesson=True,
            pins=step.pin,
            answers=self._shows_answers,
        )
        self._controller.set_speed(_speed(step))
        self.step_entered.emit(step)
        self.changed.emit()

    def _set_up(
        self,
        edit: Edit,
        spec: LessonData,
        project: Project,
        kept: tuple[KeptRun, ...] | None,
        number: int | None,
        same_data: bool,
    ) -> None:
        """`kept` replaces the runs that were left behind; None adds the current one to them."""
        session = self._session
        if not same_data:
            source = Source("sample", spec.sample) if spec.sample else Source("lesson")
            self._loader.adopt(
                edit, Document(project, source, FileState(saved=[project.data.table]))
            )
            return
        begun = replace(session.project, data=project.data)
        begun = edits.begin(begun, project.attempt, project.cursor.epoch, keep=kept is None)
        if kept is not None:
            begun = edits.rewind_kept(begun, kept)
        if number is not None:
            begun = replace(begun, colour=number - 1)
        begun = edits.beside(begun, project.name, project.kept)
        if (
            not session.document.file_state.path and spec.points != ()
        ):  # its own edits need no saving
            session.document.file_state.saved = [project.data.table]
        session.open(edit, replace(session.document, project=begun))

    def _follow_undo(self, edit: Edit) -> None:
        """Only the very edit whose undoing closed the lesson opens it again, at the same step."""
        past = self._session.history.past
        redone = bool(past) and past[-1].edit is edit
        if self.lesson and edit.gesture is self.lesson and not redone:
            self._undone = edit, self.lesson, self._loaded
            self.close()
        elif self._undone and edit is self._undone[0]:
            (_, self.lesson, self._loaded) = self._undone
            self._undone = None
            self._stage(self.lesson.steps[self.index])

    def _follow_run(self) -> None:
        if self.lesson is None or self._loaded is None:
            return
        if self._session.document.file_state is not self._file_state:
            self.close()
            return
        session = self._session
        step = self.lesson.steps[self.index]
        # Space runs a step as well as the lesson's button does, but it starts no comparison.
        played = self.state == "asking" and not step.compare and session.epoch > step.epoch
        if session.at_end and (self.state == "running" or played):
            self._set_state("answered")
        elif self.state == "trying" and self._is_done(step):
            self._set_state("done")

    def _is_done(self, step: LessonStep) -> bool:
        """Only once the hand lets go, since the answer may move the views."""
        project = self._session.project
        dragging = self._session.display.dragging
        return not (project.missing or dragging) and all(
            u.holds(project.moment) for u in step.until
        )

    def _set_state(self, state: StepState) -> None:
        self.state = state
        self._session.show(answers=self._shows_answers)
        self.changed.emit()

    @property
    def _shows_answers(self) -> bool:
        if self.lesson and self.state == "trying":
            return not self.lesson.steps[self.index].hide_answers
        return self.state not in ("asking", "running")


def _first_state(step: LessonStep) -> StepState:
    if step.question:
        return "asking"
    return "trying" if step.task else "reading"


def _speed(step: LessonStep) -> float:
    return AUTO if step.speed == "auto" else step.speed
