"""Many epochs at once, where an update is an affine map of the weights and the memory.

The map is read off the real update, so the rule stays written once. Applying the map of k epochs
to the first k states gives the next k, and composing it with itself gives the map of 2k.
"""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.loop import Batch, five_steps
from linreg_gui.core.problem.problem import Problem

WIDEST = 400  # numbers in a state; beyond that, composing the maps costs more than it saves
BLOCK_CELLS = 2**16


def can_jump(problem: Problem) -> bool:
    linear = not (problem.noisy or problem.uses_hessian or problem.penalty.l1)
    narrow = problem.size * (1 + len(problem.optimizer.memory)) <= WIDEST
    return bool(problem.objective.quadratic) and linear and narrow


class Jumps:
    """A state is the weights and then the memory. A map takes s to s + s @ matrix + offset."""

    @np.errstate(all="ignore")
    def __init__(self, problem: Problem, rate: float) -> None:
        X, y, n = problem.objective.batch
        width = problem.size * (1 + len(problem.optimizer.memory))

        def change(state: Floats, batch: Batch) -> Floats:
            weights, *memory = state.reshape(-1, problem.size)
            rules = (problem.loss, problem.penalty, problem.optimizer)
            gradient = five_steps(batch, weights, tuple(memory), rate, 1, *rules)[2]
            # The change itself, since a tiny one would be rounded away in the new weights.
            step, _, after = problem.optimizer.move(gradient, tuple(memory), rate, 1)
            return np.concatenate([-step, *map(np.subtract, after, memory)])

        matrix = np.array([change(unit, Batch(X, 0 * y, n)) for unit in np.eye(width)])
        self._maps = {1: (matrix, change(np.zeros(width), Batch(X, y, n)))}
        self.most = max(64, BLOCK_CELLS // width)  # epochs at once

    @np.errstate(all="ignore")
    def states(self, start: Floats, count: int) -> Floats:
        """After each of the next `count` epochs; fewer if the maps are about to overflow."""
        states = np.empty((count + 1, len(start)))
        states[0], known = start, 1
        while known <= count:
            matrix, offset = self._map(known)
            if known > 1 and not np.abs(matrix).max() < 1e100:
                break
            earlier = states[: min(known, count + 1 - known)]
            states[known : known + len(earlier)] = earlier + (earlier @ matrix + offset)
            known += len(earlier)
        return states[1:known]

    def _map(self, epochs: int) -> tuple[Floats, Floats]:
        if epochs not in self._maps:
            matrix, offset = self._map(epochs // 2)
            self._maps[epochs] = 2 * matrix + matrix @ matrix, 2 * offset + offset @ matrix
        return self._maps[epochs]
