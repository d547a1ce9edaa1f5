"""What the user can ask of the runs."""

from dataclasses import replace

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.fixes import Fix
from linreg_gui.core.project import edits
from linreg_gui.core.project.comparisons import COMPARISONS, compare
from linreg_gui.core.training.run import Run
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.session import Notice, Session


class RunCommands:
    def __init__(self, session: Session, controller: Controller, tasks: Tasks) -> None:
        self._session, self._controller, self._tasks = session, controller, tasks

    def reset(self) -> None:
        self._controller.pause()
        self._session.apply(say("Reset"), edits.reset)

    def apply(self, fix: Fix) -> None:
        """More epochs carry the run on. Any other fix starts again, beside the old run."""
        settings = replace(self._session.settings, **fix.changes)
        if set(fix.changes) == {"epochs"}:
            self._session.apply(fix.label, edits.change_settings, settings)
            self._controller.run_to_end()
        else:
            self._session.apply(fix.label, edits.restart, settings=settings)
            self._controller.play()

    def start_from(self, weights: Floats, play: bool) -> None:
        self._controller.pause()
        self._session.apply(say("Move the start"), edits.start_from, weights)
        if play:
            self._controller.play()

    def compare(self, key: str) -> None:
        session, like, comparison = self._session, self._session.run, COMPARISONS[key]
        if session.project.missing:
            return
        self._controller.pause()

        def ready(runs: dict[Message, Run]) -> None:
            if session.project.data.table is not like.spec.table:  # an edit has caught up since
                self.compare(key)
                return
            session.set_overlay("updates", comparison.by_updates)
            if comparison.of_lines:
                session.set_overlay("runs", True)
            raced = edits.race(session.project, runs, comparison.of_lines)
            session.commit(session.edit(comparison.label), raced, True)
            if comparison.tuned and session.display.answers:
                session.tell(Notice(comparison.tuned(runs), "info"))
            self._controller.play()

        self._tasks.start(
            tr("Training the runs to compare…"),
            lambda progress: compare(comparison, like, progress),
            ready,
        )

    def keep(self, name: str = "") -> None:
        if not self._session.project.missing:
            self._session.apply(
                say("Rename run") if name else say("Keep this run"), edits.keep, name
            )

    def rename(self, index: int, name: str) -> None:
        self._session.apply(say("Rename run"), edits.change_kept, index, name=name, pinned=True)

    def set_visible(self, index: int, visible: bool) -> None:
        name = say("Show run") if visible else say("Hide run")
        self._session.apply(name, edits.change_kept, index, visible=visible)

    def resume(self, index: int) -> None:
        self._session.apply(say("Continue this run"), edits.resume, index)

    def delete(self, index: int) -> None:
        self._session.apply(say("Delete run"), edits.delete_kept, index)

    def clear(self) -> None:
        self._session.apply(say("Delete all kept runs"), edits.clear_kept)
