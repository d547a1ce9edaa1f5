"""Many epochs at once, where an update is an affine map of the weights and the memory.

The map is read off the real update, so the rule stays written once. Applying the map of k epochs
to the first k states gives the next k, and composing it with itself gives the map of 2k.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from weakref import ref

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.descent.loop import five_steps
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.limits import state_width
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.accelerators.interface import LARGEST, Accelerator, Segment
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.records import flattened, state_of

WIDEST = 400  # numbers in a state; beyond that, composing the maps costs more than it saves
FEWEST_EPOCHS = 16  # fewer are quicker one by one
CELLS_AT_ONCE = 2**16


class Map(NamedTuple):
    """It takes a flattened state s to s + s @ matrix + offset."""

    matrix: Floats
    offset: Floats

    def twice(self) -> "Map":
        matrix, offset = self
        return Map(2 * matrix + matrix @ matrix, 2 * offset + offset @ matrix)


class Jumps(Accelerator):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.epochs_at_once = CELLS_AT_ONCE // state_width(plan.problem)

    @staticmethod
    def applies(plan: Plan) -> bool:
        problem = plan.problem
        schedule = plan.schedule
        is_affine = not (problem.noisy or problem.uses_hessian or problem.penalty.l1)
        is_constant = not (schedule.decay or schedule.halving) and plan.rate < LARGEST
        is_narrow = state_width(problem) <= WIDEST
        return bool(problem.objective.quadratic) and is_affine and is_constant and is_narrow

    @np.errstate(all="ignore")
    def advance(self, state: State, until: Cursor) -> Segment | None:
        problem = self.plan.problem
        count = until.epoch - state.cursor.epoch
        if count < FEWEST_EPOCHS:
            return None
        maps = _known_maps(ref(problem), self.plan.rate)
        states = np.empty((count + 1, state_width(problem)))
        states[0] = flattened(state)
        known = 1
        while known <= count:
            if known not in maps:
                maps[known] = maps[known // 2].twice() if known > 1 else self._map_of_one_epoch()
            matrix, offset = maps[known]
            if known > 1 and not np.abs(matrix).max() < LARGEST:
                break  # about to overflow
            earlier = states[: min(known, count + 1 - known)]
            states[known : known + len(earlier)] = earlier + (earlier @ matrix + offset)
            known += len(earlier)
        end = state_of(problem, state.cursor.epoch + known - 1, states[known - 1])
        return Segment(end, states[1:known], [])

    def _map_of_one_epoch(self) -> Map:
        rows = self.plan.problem.objective.batch
        width = state_width(self.plan.problem)
        without_targets = replace(rows, y=0 * rows.y)
        matrix = np.array([self._change(unit, without_targets) for unit in np.eye(width)])
        return Map(matrix, self._change(np.zeros(width), rows))

    def _change(self, flat: Floats, rows: Batch) -> Floats:
        """What one update adds to a state. A tiny change would be rounded away in the sum."""
        problem = self.plan.problem
        rate = self.plan.rate
        _, weights, memory, _ = state_of(problem, 0, flat)
        rules = (problem.loss, problem.penalty, problem.optimizer)
        _, _, gradient, _, _ = five_steps(rows, weights, memory, rate, 1, *rules)
        step, _, memory_after = problem.optimizer.move(gradient, memory, rate, 1)
        return np.concatenate([-step, *map(np.subtract, memory_after, memory)])


@lru_cache(maxsize=2)  # runs that are only kept need not hold their maps
def _known_maps(problem: ref[Problem], rate: float) -> dict[int, Map]:
    """By their number of epochs. It starts empty, and `advance` fills it."""
    return {}
