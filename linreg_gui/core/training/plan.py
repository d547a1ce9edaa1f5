"""Training under one set of settings: where it starts, its rates, and how it can end."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal
from weakref import ref

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.forecast.epochs import predicted_epochs, stability_limit
from linreg_gui.core.problem.convergence import NEAR, WELL_WITHIN
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.jumping import Jumps, can_jump
from linreg_gui.core.validation.tuning import Validation

Status = Literal["converged", "not_converged", "diverged", "stopped_early"]


@dataclass(frozen=True, eq=False)
class Plan:
    problem: Problem
    schedule: Schedule
    start: Floats  # the weights at `first_epoch`, as trained
    start_loss: float
    first_epoch: int
    last_epoch: int
    memory_epoch: int  # when the optimiser's memory was last blank
    validation: Validation | None = None

    @property
    def rate(self) -> float:
        return self.schedule.rate

    @cached_property
    def epochs_needed(self) -> int | None:
        """From its start to convergence, where that can be predicted."""
        return predicted_epochs(self.problem, self.rate, self.start)

    def jumps(self) -> Jumps | None:
        constant = not (self.schedule.decay or self.schedule.halving) and self.rate < 1e100
        return _jumps(ref(self.problem), self.rate) if constant and can_jump(self.problem) else None

    def updates_before(self, epoch: int) -> int:
        return (epoch - self.memory_epoch) * self.problem.batches

    def unstable_at(self, epoch: int) -> bool | None:
        limit = stability_limit(self.problem)
        return None if limit is None else self.schedule(epoch) > limit

    def has_diverged(self, epoch: int, losses: Floats | float) -> Bools:
        problem, unstable = self.problem, self.unstable_at(epoch)
        if unstable:
            ceiling = 1e3 * self.start_loss
        elif unstable is False:
            ceiling = 1e300  # momentum may overshoot a long way, but below the limit it comes back
        else:  # leave room for noise, and for an adaptive rule's first wild steps
            room = 1e12 if problem.optimizer.adaptive else 1e6
            ceiling = room * (max(self.start_loss, problem.objective.at_zero) or 1.0)
            if problem.settings.learning_rate == "auto":
                ceiling = 1e300  # its first steps may be wild, but they shrink
        return ~(np.asarray(losses) <= min(ceiling, 1e300))

    def may_stop(self, weights: Floats, losses: Floats | float) -> Bools:
        """Full-batch Adam usually settles if given time, so it does not stop at its first pass."""
        problem = self.problem
        if not problem.loss.smooth:  # a shrinking rate soon gets well within what is promised
            shrinks = (
                problem.settings.learning_rate == "auto" and problem.settings.optimizer == "auto"
            )
            full = problem.batches == 1 and (shrinks or problem.uses_hessian)
            return problem.convergence.near_floor(weights, losses, WELL_WITHIN if full else NEAR)
        settles = problem.batches == 1 and hasattr(problem.optimizer, "momentum")
        test = problem.convergence.at_optimum if settles else problem.convergence.converged
        return test(weights, losses)


@lru_cache(maxsize=2)  # runs that are only kept need not hold their maps
def _jumps(problem: ref[Problem], rate: float) -> Jumps | None:
    return Jumps(alive, rate) if (alive := problem()) else None
