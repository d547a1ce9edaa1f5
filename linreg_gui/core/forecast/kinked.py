"""The automatic rate for a loss with a kink.

Its gradient does not shrink towards the optimum, so at a constant rate the steps hop around it.
The rate holds while there is a way to go, and then halves again and again. If it halves too soon,
the run stalls, and no formula says when that is. So a small problem is tried out first.
"""

from dataclasses import replace
from math import ceil, inf, log2
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.descent.loop import five_steps
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.problem.convergence import WELL_WITHIN
from linreg_gui.core.problem.problem import Problem

STEPS_ON_THE_WAY = 25  # along the steepest direction, so that there is something to watch
TRIED_EPOCHS, TRIED_CELLS = 1500, 3e7  # in all

_KNOWN: WeakKeyDictionary[Problem, dict[bytes, tuple[Schedule, float]]] = WeakKeyDictionary()


def kinked_plan(problem: Problem, start: Floats) -> tuple[Schedule, float]:
    """The schedule, and the epochs that it takes: infinite unless it was seen to arrive."""
    known = _KNOWN.setdefault(problem, {})
    if (key := start.tobytes()) not in known:
        known[key] = _tried(problem, start)
    return known[key]


def _tried(problem: Problem, start: Floats) -> tuple[Schedule, float]:
    schedule, curvature = kinked_schedule(problem, start), problem.objective.bound.axes[0][0]
    halving, halvings = schedule.halving or 0, 10 + log2(max(schedule.rate * curvature, 1))
    if problem.batches > 1:
        return replace(schedule, halving=4 * halving), schedule.hold + 4 * halving * halvings
    left = min(TRIED_EPOCHS, TRIED_CELLS / (problem.train.n * problem.size))
    while left > schedule.hold:
        epochs = min(left, schedule.hold + halving * (halvings + 10))
        if (needed := _epochs_to_arrive(problem, schedule, start, int(epochs))) < inf:
            return schedule, needed
        left, halving = left - epochs, 4 * halving
        schedule = replace(schedule, halving=halving)
    return replace(schedule, halving=4 * halving), inf


def kinked_schedule(problem: Problem, start: Floats) -> Schedule:
    objective = problem.objective
    with np.errstate(all="ignore"):
        away = float(np.nan_to_num(objective.geometry.prediction_change(start - problem.optimum)))
    far = objective.parabola(1 / min(max(away, 1 / objective.bound.steepness), 1e100)).axes[0]
    near = objective.bound.axes[0]
    rate = 1 / (STEPS_ON_THE_WAY * float(far[0]))
    if problem.batches > 1:
        rate = min(rate, problem.batch_size / float(far.sum()) / 4)
    crossing = min(1 / rate / float(far[-1]), 1e9)  # updates along the flattest direction
    settling = min(max(crossing / 2, 4 * float(near[0]) / float(near[-1])), 1e9)
    damping = 1 - getattr(problem.optimizer, "momentum", 0.0)
    return Schedule(
        rate * damping,
        halving=max(settling / problem.batches, 1),
        hold=ceil(2 * crossing / problem.batches),
        lowest=1e-12 * rate * damping,
    )


@np.errstate(all="ignore")
def _epochs_to_arrive(problem: Problem, schedule: Schedule, weights: Floats, most: int) -> float:
    memory, path = tuple(0 * weights for _ in problem.optimizer.memory), []
    batch, rules = problem.objective.batch, (problem.loss, problem.penalty, problem.optimizer)
    for epoch in range(most):
        checkpoint()
        path.append(weights)
        *_, weights, memory = five_steps(batch, weights, memory, schedule(epoch), epoch + 1, *rules)
        if len(path) == 50 or epoch + 1 == most:
            if problem.convergence.near_floor(np.array(path), share=WELL_WITHIN).any():
                return epoch
            path = []
    return inf
