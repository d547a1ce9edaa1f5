"""What the user can ask of the runs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.explain.fixes import Fix
from linreg_gui.core.project import edits
from linreg_gui.core.project.comparisons import COMPARISONS, Comparison, compare
from linreg_gui.core.project.project import KeptRun, Project
from linreg_gui.core.training.run import Run
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.follower import require_same_terms
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.queue import ChangeQueue, Stake
from linreg_gui.gui.state.session import Session


class RunCommands:
    """An `index` counts the kept runs on show."""

    def __init__(self, session: Session, controller: Controller, queue: ChangeQueue) -> None:
        self._session = session
        self._controller = controller
        self._queue = queue

    def reset(self) -> None:
        self._controller.stop_playing()
        self._queue.submit(say("Reset"), edits.reset, self._controller.pause)

    def apply(self, fix: Fix) -> None:
        """More epochs carry the run on. Any other fix starts again, beside the old run."""
        carries_on = set(fix.changes) == {"epochs"}

        def change(project: Project, progress: Progress) -> Project:
            settings = replace(project.settings, **fix.changes)
            if carries_on:
                return edits.change_settings(project, settings, progress)
            return edits.restart(project, settings=settings, progress=progress)

        then = self._controller.run_to_end if carries_on else self._controller.play
        self._queue.submit(fix.label, change, then)

    def start_from(self, weights: Floats, play: bool) -> None:
        weighed = self._session.run.dataset.weighed

        def begin() -> None:
            require_same_terms(self._session, weighed)
            self._controller.pause()
            then = self._controller.play if play else None
            self._queue.submit(say("Move the start"), partial(edits.start_from, weights), then)

        self._controller.stop_playing()
        self._queue.in_turn(begin, Stake.CHOICE)

    def compare(self, key: str) -> None:
        comparison = COMPARISONS[key]

        def begin() -> None:
            if self._session.project.missing:  # the canvas says so already
                return
            self._controller.pause()
            work = partial(compare, comparison, self._session.run)
            label = say("Training the runs to compare…")
            self._queue.run(label, work, partial(self._race, comparison))

        self._queue.in_turn(begin)

    def keep(self, name: str = "") -> None:
        def change(project: Project, progress: Progress) -> Project:
            return edits.keep(project, name)

        edit = say("Rename run") if name else say("Keep this run")
        self._queue.submit(edit, change, stake=Stake.HANDIWORK)

    def rename(self, index: int, name: str) -> None:
        change = partial(edits.change_kept, name=name, pinned=True)
        self._change_kept(say("Rename run"), index, change, Stake.HANDIWORK)

    def set_visible(self, index: int, visible: bool) -> None:
        name = say("Show run") if visible else say("Hide run")
        self._change_kept(name, index, partial(edits.change_kept, visible=visible))

    def resume(self, index: int) -> None:
        self._change_kept(say("Continue this run"), index, edits.resume)

    def delete(self, index: int) -> None:
        self._change_kept(say("Delete run"), index, edits.delete_kept)

    def clear(self) -> None:
        name = say("Delete all kept runs")
        self._queue.submit(name, lambda project, _: edits.clear_kept(project))

    def _race(self, comparison: Comparison, runs: dict[Message, Run]) -> None:
        session = self._session
        session.set_overlay("updates", comparison.by_updates)
        if comparison.of_lines:
            session.set_overlay("runs", True)
        raced = edits.race(session.project, runs, comparison.of_lines)
        document = replace(session.document, project=raced)
        session.open(self._queue.edit(comparison.label), document, racing=True)
        if comparison.tuned and session.display.answers:
            session.tell(Notice(comparison.tuned(runs), "info"))
        self._controller.play()

    def _change_kept(
        self,
        name: Message,
        index: int,
        change: Callable[[Project, int], Project],
        stake: Stake = Stake.CHOICE,
    ) -> None:
        meant = self._session.project.kept[index]

        def change_it(project: Project, progress: Progress) -> Project:
            place = _place_of(meant, project)
            return project if place is None else change(project, place)

        self._queue.submit(name, change_it, stake=stake)


def _place_of(meant: KeptRun, project: Project) -> int | None:
    """Earlier requests may have moved or deleted the run, or trained it again on edited data."""
    for place, kept in enumerate(project.kept):
        retrained = kept.follows and kept.name == meant.name
        if kept.colour == meant.colour and (kept.run is meant.run or retrained):
            return place
    return None
