"""Leading through a lesson: set a step up, ask, run, answer."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.translation import tr
from linreg_gui.core.project.project import Data, KeptRun, Project
from linreg_gui.core.training.loop import Plan
from linreg_gui.core.training.run import Run
from linreg_gui.files.saved.lessons import (
    Lesson,
    LessonData,
    Step,
    load_data,
    read_lesson,
    step_project,
)
from linreg_gui.gui.kit.threads import Progress, Tasks
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.session import Session, Source

Phase = Literal["reading", "asking", "running", "answered"]


class LessonPlayer(QObject):
    changed = Signal()
    step_entered = Signal(object)  # so that the window can show the step's tab and view

    def __init__(
        self,
        session: Session,
        controller: Controller,
        loader: Loader,
        tasks: Tasks,
        compare: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._session, self._controller, self._loader = session, controller, loader
        self._tasks, self._compare = tasks, compare
        self.lesson: Lesson | None = None
        self.index = 0
        self.phase: Phase = "reading"
        self._folder = Path()
        self._own_speed = controller.speed  # the user's, to go back to
        self._loaded: tuple[LessonData, Data] | None = None
        self._plan: Plan | None = None
        self._kept_at: dict[int, tuple[KeptRun, ...]] = {}  # on entering each step so far
        session.changed.connect(self._follow_run)

    def explains(self, run: Run) -> bool:
        """A step's slow or wild run is meant, so it needs no advice."""
        return self.lesson is not None and run.plan is self._plan

    def open(self, path: Path) -> None:
        self._enter(read_lesson(path), 0, path.parent)

    def close(self) -> None:
        if self.lesson:
            self._controller.set_speed(self._own_speed)
        self.lesson = self._loaded = None
        self.changed.emit()

    def forward(self) -> None:
        if self.lesson is None or self._tasks.busy:
            return
        if self.phase == "asking":
            self._set_phase("running")
            if comparison := self.lesson.steps[self.index].compare:
                self._compare(comparison)
            else:
                self._controller.play()
        elif self.phase == "running":
            self._controller.run_to_end()
        elif self.index + 1 < len(self.lesson.steps):
            self._enter(self.lesson, self.index + 1, self._folder)
        else:
            self.close()

    def back(self) -> None:
        if self.lesson and self.index:
            self._enter(self.lesson, self.index - 1, self._folder)

    def _enter(self, lesson: Lesson, index: int, folder: Path) -> None:
        step, spec = lesson.steps[index], lesson.data_of(index)
        loaded = self._loaded[1] if self._loaded and self._loaded[0] is spec else None

        def work(progress: Progress) -> Project:
            project = step_project(step, spec, loaded or load_data(spec, folder, progress))
            return replace(project, cursor=project.run.train(step.epoch, progress).last_epoch)

        def ready(project: Project) -> None:
            self._controller.pause()
            was_open, self.lesson = self.lesson, None  # changing the data would end the lesson
            if not self._set_up(step, spec, project):
                self.lesson = was_open
                return
            if was_open is lesson and index < self.index and loaded:
                self._session.rewind_kept(self._kept_at[index])
            self._kept_at[index], self._plan = self._session.project.kept, project.run.plan
            self.lesson, self.index, self._folder = lesson, index, folder
            self._loaded = (spec, project.data)
            if was_open is None:
                self._own_speed = self._controller.speed
            self._controller.set_speed(step.speed)
            self.step_entered.emit(step)
            self._set_phase("asking" if step.question else "reading")

        self._tasks.start(tr("Preparing the data…"), work, ready)

    def _set_up(self, step: Step, spec: LessonData, project: Project) -> bool:
        session = self._session
        if project.data is not session.project.data:
            source = Source("sample", spec.sample) if spec.sample else Source("lesson")
            return self._loader.adopt(source, project)
        session.begin(project.run, project.cursor, keep=step.keep)
        if not step.keep:
            session.rewind_kept(())
        return True

    def _follow_run(self) -> None:
        if self.lesson is None or self._loaded is None:
            return
        if self._session.project.data is not self._loaded[1]:
            self.close()
            return
        # Space runs a step as well as the lesson's button does, but it starts no comparison.
        played = self.phase == "asking" and not self.lesson.steps[self.index].compare
        if self._session.at_end and (self.phase == "running" or played):
            self._set_phase("answered")

    def _set_phase(self, phase: Phase) -> None:
        self.phase = phase
        self.changed.emit()
