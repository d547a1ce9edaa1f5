"""What the views are given to show."""

from dataclasses import dataclass
from functools import cached_property

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.explain.walkthrough import Walkthrough
from linreg_gui.core.project.project import KeptRun, Project
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.run import Run
from linreg_gui.gui.kit.theme import Theme

DATA, PREDICTION, LOSS, GRADIENT, UPDATE = STAGES = range(5)


@dataclass(frozen=True, eq=False)
class Frame:
    project: Project
    theme: Theme
    racing: bool = False  # kept runs are revealed only as far as the cursor
    walkthrough: Walkthrough | None = None
    stage: int | None = None  # of the walkthrough
    probe: tuple[float, ...] | None = None  # feature values whose prediction is marked

    @property
    def run(self) -> Run:
        return self.project.run

    @property
    def cursor(self) -> int:
        return self.project.cursor

    @cached_property
    def problem(self) -> Problem:
        """The one in force at the cursor."""
        return self.run.leg_at(self.cursor).plan.problem

    @cached_property
    def trained_weights(self) -> Floats:
        """In the units that training uses at the cursor."""
        if self.walkthrough:
            return self.walkthrough.weights
        return self.run.weights(self.cursor, self.problem.scaling)

    @cached_property
    def weights(self) -> Floats:
        """In original units."""
        return self.problem.scaling.to_original(self.trained_weights)

    @cached_property
    def rivals(self) -> list[KeptRun]:
        """The visible kept runs that predict the same target."""
        target = self.run.dataset.target
        return [k for k in self.project.kept if k.visible and k.run.dataset.target == target]

    def revealed(self, run: Run) -> int:
        return min(self.cursor, run.last_epoch) if self.racing else run.last_epoch
