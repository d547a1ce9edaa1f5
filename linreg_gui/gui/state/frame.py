"""What the views are given to show, and how one such state differs from another."""

from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.explain.walkthrough import Walkthrough
from linreg_gui.core.project.project import KeptRun, Project
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.run import Run
from linreg_gui.gui.kit.theme import Theme
from linreg_gui.gui.state.document import Source


class Change(Flag):
    DATA = auto()
    SOURCE = auto()
    DATASET = auto()  # the rows or the terms
    PLAN = auto()  # another run, or other settings
    PROBLEM = auto()  # in force at the cursor
    HISTORY = auto()  # how much of any run is on show
    OUTCOME = auto()
    CURSOR = auto()
    RUNS = auto()  # the kept runs, or a name or colour
    THEME = auto()


EVERYTHING = ~Change(0)


@dataclass(frozen=True, eq=False)
class Frame:
    project: Project
    theme: Theme
    racing: bool = False  # kept runs are revealed only as far as the cursor
    source: Source | None = None
    draft: Source | None = None  # a table that could not be used yet
    walkthrough: Walkthrough | None = None
    stage: int | None = None  # of the walkthrough
    probe: tuple[float, ...] | None = None  # feature values whose prediction is marked

    def since(self, before: "Frame | None") -> Change:
        if before is None:
            return EVERYTHING
        changes = Change(0)
        for change, part in self._parts.items():
            if part != before._parts[change]:
                changes |= change
        return changes

    @cached_property
    def _parts(self) -> dict[Change, object]:
        project, run = self.project, self.run
        return {
            Change.DATA: project.data,
            Change.SOURCE: (self.source, self.draft),
            Change.DATASET: run.dataset,
            Change.PLAN: run.plan,
            Change.PROBLEM: self.problem,
            Change.HISTORY: (run, self.epoch if self.racing else None),
            Change.OUTCOME: (run.outcome, run.last_epoch > 0, Moment.last(run).diverged),
            Change.CURSOR: project.cursor,
            Change.RUNS: (project.kept, project.name, project.colour),
            Change.THEME: self.theme,
        }

    @property
    def run(self) -> Run:
        return self.project.run

    @property
    def moment(self) -> Moment:
        return self.project.moment

    @property
    def epoch(self) -> int:
        return self.project.cursor.epoch

    @property
    def problem(self) -> Problem:
        return self.moment.problem

    @property
    def weights(self) -> Floats:
        """In original units."""
        return self.moment.weights

    @cached_property
    def rivals(self) -> list[KeptRun]:
        """The visible kept runs that predict the same target."""
        target = self.run.dataset.target
        return [k for k in self.project.kept if k.visible and k.run.dataset.target == target]

    def revealed(self, run: Run) -> int:
        return min(self.epoch, run.last_epoch) if self.racing else run.last_epoch
