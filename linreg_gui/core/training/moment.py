"""A run at one cursor, which is what views show and exports write."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.accelerators.choice import choose_accelerator
from linreg_gui.core.training.ending import Status, has_diverged, looks_diverged
from linreg_gui.core.training.history import Phase
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.stepping import step_until


@dataclass(frozen=True)
class Moment:
    run: Run
    cursor: Cursor

    @classmethod
    def last(cls, run: Run) -> "Moment":
        return cls(run, Cursor(run.last_epoch))

    @classmethod
    def final(cls, run: Run) -> "Moment":
        return cls(run, Cursor(run.final_epoch))

    @property
    def is_final(self) -> bool:
        """The run has ended, and these are the weights that it ended with or kept."""
        return self.at_end or (self.run.outcome is not None and self == Moment.final(self.run))

    @property
    def at_end(self) -> bool:
        return self.run.outcome is not None and self.cursor == self.run.state.cursor

    @property
    def place(self) -> float:
        """On an axis of epochs."""
        return self.cursor.epoch + self.cursor.batch / self.problem.batches

    @cached_property
    def phase(self) -> Phase:
        return self.run.phase_at(self.cursor.epoch)

    @property
    def plan(self) -> Plan | None:
        """None where the run was recorded elsewhere."""
        return self.phase.plan

    @property
    def problem(self) -> Problem:
        return self.phase.problem

    @cached_property
    def state(self) -> State:
        """Only whole epochs are recorded. The batches since then are trained again."""
        state = self.phase.state(self.cursor.epoch)
        if self.plan and self.cursor.batch:
            return step_until(self.plan, choose_accelerator(self.plan), state, self.cursor).end
        return state

    @property
    def trained_weights(self) -> Floats:
        return self.state.weights

    @cached_property
    def weights(self) -> Floats:
        """In original units."""
        return self.problem.scaling.to_original(self.trained_weights)

    @cached_property
    def loss(self) -> float:
        if self.cursor.batch:
            return float(self.problem.objective.value(self.trained_weights))
        return self.run.loss(self.cursor.epoch)

    @property
    def mean_loss(self) -> float:
        """Without the penalty."""
        if not self.problem.penalty:
            return self.loss
        with np.errstate(all="ignore"):
            return float(self.problem.objective.mean_loss(self.trained_weights))

    @property
    def diverged(self) -> bool:
        if self.at_end:
            return self.run.outcome == "diverged"
        if self.plan is None:
            return looks_diverged(self.problem, self.run.loss(0), self.loss)
        return bool(has_diverged(self.plan, self.cursor.epoch, self.loss))

    @cached_property
    def status(self) -> Status:
        if self.run.outcome and self == Moment.final(self.run):
            return self.run.outcome
        if self.diverged:
            return "diverged"
        met = self.problem.convergence.converged(self.trained_weights, self.loss)
        return "converged" if met else "not_converged"

    @property
    def only_near(self) -> bool:
        """Converged by its loss, though its weights do not have their six digits."""
        exact = self.problem.convergence.at_optimum
        return self.status == "converged" and not exact(self.trained_weights, self.loss)
