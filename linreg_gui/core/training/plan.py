"""Training under one set of settings: where it starts, its rates, and how far it may go."""

from dataclasses import dataclass
from functools import cached_property

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.loop import Descent
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.forecast.epochs import predicted_epochs
from linreg_gui.core.forecast.stability import stability_limit
from linreg_gui.core.problem.problem import Problem


@dataclass(frozen=True, eq=False)
class Plan:
    problem: Problem
    schedule: Schedule
    start: Floats  # the weights at `first_epoch`, as trained
    start_loss: float
    first_epoch: int
    last_epoch: int
    memory_epoch: int  # when the optimiser's memory was last blank

    @property
    def rate(self) -> float:
        return self.schedule.rate

    @cached_property
    def epochs_needed(self) -> int | None:
        """The epochs from its start to convergence, where they can be predicted."""
        return predicted_epochs(self.problem, self.rate, self.start)

    def descent(self) -> Descent:
        return self.problem.descent(self.schedule, self.memory_epoch)

    def updates_until(self, cursor: Cursor) -> int:
        """How many updates this plan makes before that moment."""
        return (cursor.epoch - self.first_epoch) * self.problem.batches + cursor.batch

    def unstable_at(self, epoch: int) -> bool | None:
        """Whether that epoch's rate is above the stability limit; None if no limit is known."""
        limit = stability_limit(self.problem)
        return None if limit is None else self.schedule(epoch) > limit
