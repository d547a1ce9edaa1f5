"""What the user can ask for that takes more than one part of the window."""

from dataclasses import replace

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.advice import Fix
from linreg_gui.core.project.comparisons import COMPARISONS, compare
from linreg_gui.core.training.run import Run
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.session import Session


class RunCommands:
    def __init__(self, session: Session, controller: Controller, tasks: Tasks) -> None:
        self._session, self._controller, self._tasks = session, controller, tasks

    def reset(self) -> None:
        self._controller.pause()
        self._session.reset()

    def apply(self, fix: Fix) -> None:
        """More epochs carry the run on. Any other fix starts again, beside the old run."""
        session = self._session
        settings = replace(session.settings, **fix.changes)
        if set(fix.changes) == {"epochs"}:
            session.change(settings)
            self._controller.run_to_end()
            return
        session.begin(session.run.restarted(settings))
        self._controller.play()

    def start_from(self, weights: Floats, play: bool) -> None:
        self._controller.pause()
        self._session.start_from(weights)
        if play:
            self._controller.play()

    def compare(self, key: str) -> None:
        like = self._session.run.copy()
        self._controller.pause()

        def ready(runs: dict[Message, Run]) -> None:
            self._session.race(runs)
            self._controller.play()

        self._tasks.start(
            tr("Training the runs to compare…"),
            lambda progress: compare(COMPARISONS[key], like, progress),
            ready,
        )
