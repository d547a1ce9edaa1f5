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
from linreg_gui.gui.state.document import Document, Home, Source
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
        self._session, self._controller, self._loader = session, controller, loader
        self._queue, self._compare = queue, compare
        self.lesson: Lesson | None = None
        self.index = 0
        self.state: StepState = "reading"
        self._folder = Path()
        self._own_speed = controller.speed  # the user's, to go back to
        self._own_display = session.display
        self._home: Home | None = None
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
        self.lesson, self.index, self.state = other.lesson, other.index, other.state
        self._folder, self._home, self._loaded = other._folder, other._home, other._loaded
        self._own_speed, self._own_display = other._own_speed, other._own_display
        self._problem, self._kept_at = other._problem, other._kept_at
        self._undone, self._finished = other._undone, other._finished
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
        self._queue.in_turn(self.close, patience=0)

    def close(self) -> None:
        was_open, self.lesson, self._loaded = self.lesson, None, None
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
        step, spec, self._finished = lesson.steps[index], lesson.data_of(index), None
        loaded = self._loaded[1] if self._loaded and self._loaded[0] is spec else None

        if loaded and spec.points == () and (now := self._session.project.data).drawn:
            loaded = now  # an empty canvas goes on with what was drawn on it
        data = loaded

        def work(progress: Progress) -> Project:
            nonlocal data
            data = data or load_data(spec, folder, progress)
            return step_project(step.solved if solved else step, spec, data, progress)

        def ready(project: Project) -> None:
            self._controller.pause()
            was_open, self.lesson = self.lesson, None  # changing the data would end the lesson
            back = was_open is lesson and index <= self.index
            earlier = self._kept_at.get(index, ()) if back else None if step.keep else ()
            name = say("Lesson “{title}”", title=say(lesson.title))
            # Steps that follow each other are one step for undo.
            self._set_up(
                replace(self._queue.edit(name), gesture=lesson),
                spec,
                project,
                earlier,
                step.number,
                same_data=loaded is not None,
            )
            own, kept = {rival.run for rival in project.kept}, self._session.project.kept
            self._kept_at[index] = tuple(each for each in kept if each.run not in own)
            self._problem = project.problem
            self.lesson, self.index, self._folder, self._undone = lesson, index, folder, None
            assert data
            self._loaded, self._home = (spec, data), self._session.document.home
            self._home.inputs.update(folder / file for file in (spec.file, spec.test_file) if file)
            if was_open is None:
                self._own_speed = self._controller.speed
                self._own_display = self._session.display
            self.state = "asking" if step.question else "trying" if step.task else "reading"
            self.state = "answered" if solved else self.state
            self._session.racing = bool(step.runs and step.question) and not self._session.at_end
            self._stage(step)

        self._queue.run(PREPARING, work, ready)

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
            self._loader.adopt(edit, Document(project, source, Home(saved=[project.data.table])))
            return
        begun = replace(session.project, data=project.data)
        begun = edits.begin(begun, project.attempt, project.cursor.epoch, keep=kept is None)
        begun = begun if kept is None else edits.rewind_kept(begun, kept)
        begun = begun if number is None else replace(begun, colour=number - 1)
        begun = edits.beside(begun, project.name, project.kept)
        if not session.document.home.path and spec.points != ():  # its own edits need no saving
            session.document.home.saved = [project.data.table]
        session.open(edit, replace(session.document, project=begun))

    def _follow_undo(self, edit: Edit) -> None:
        """Only the very edit whose undoing closed the lesson opens it again, at the same step."""
        past = self._session.history.past
        redone = bool(past) and past[-1].edit is edit
        if self.lesson and edit.gesture is self.lesson and not redone:
            self._undone = edit, self.lesson, self._loaded
            self.close()
        elif self._undone and edit is self._undone[0]:
            (_, self.lesson, self._loaded), self._undone = self._undone, None
            self._stage(self.lesson.steps[self.index])

    def _follow_run(self) -> None:
        if self.lesson is None or self._loaded is None:
            return
        if self._session.document.home is not self._home:
            self.close()
            return
        session, step = self._session, self.lesson.steps[self.index]
        # Space runs a step as well as the lesson's button does, but it starts no comparison.
        played = self.state == "asking" and not step.compare and session.epoch > step.epoch
        if session.at_end and (self.state == "running" or played):
            self._set_state("answered")
        elif self.state == "trying" and self._is_done(step):
            self._set_state("done")

    def _is_done(self, step: LessonStep) -> bool:
        """Only once the hand lets go, since the answer may move the views."""
        project, dragging = self._session.project, self._session.display.dragging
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


def _speed(step: LessonStep) -> float:
    return AUTO if step.speed == "auto" else step.speed
