"""The automatic rate for a loss with a kink.

Its gradient does not shrink towards the optimum, so at a constant rate the steps hop around it.
The rate holds while there is a way to go, and then halves again and again. If it halves too soon,
the run stalls, and no formula says when that is. So a small problem is tried out first.
"""

from dataclasses import replace
from itertools import islice
from math import ceil, inf, log2
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.descent.loop import descend
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.convergence import WELL_WITHIN
from linreg_gui.core.problem.problem import Problem

STEPS_ON_THE_WAY = 25  # along the steepest direction, so that there is something to watch
TRIED_EPOCHS = 1500  # in all
TRIED_CELLS = 3e7  # likewise, as epochs × rows × weights
EPOCHS_BETWEEN_CHECKS = 50
HALVINGS_TO_SETTLE = 10
SLOWER = 4  # how much more time each halving gets after a try that stalled
MOST_UPDATES = 1e9
LOWEST_SHARE = 1e-12  # of the first rate


class Tried(NamedTuple):
    schedule: Schedule
    epochs: float  # that it takes; infinite unless it was seen to arrive


_KNOWN: WeakKeyDictionary[Problem, dict[bytes, Tried]] = WeakKeyDictionary()


def tried_schedule(problem: Problem, start: Floats) -> Tried:
    known = _KNOWN.setdefault(problem, {})
    if (key := start.tobytes()) not in known:
        known[key] = _tried(problem, start)
    return known[key]


def _tried(problem: Problem, start: Floats) -> Tried:
    """Halve ever more slowly, until a try arrives or the tries have cost too much."""
    schedule = kinked_schedule(problem, start)
    halving = schedule.halving or 0
    curvature = problem.objective.bound.axes[0][0]
    halvings = HALVINGS_TO_SETTLE + log2(max(schedule.rate * curvature, 1))
    if problem.batches > 1:
        halving *= SLOWER
        return Tried(replace(schedule, halving=halving), schedule.hold + halving * halvings)
    epochs_left = min(TRIED_EPOCHS, TRIED_CELLS / (problem.train.n * problem.size))
    while epochs_left > schedule.hold:
        epochs = min(epochs_left, schedule.hold + halving * (halvings + HALVINGS_TO_SETTLE))
        needed = _epochs_to_arrive(problem, schedule, start, int(epochs))
        if needed < inf:
            return Tried(schedule, needed)
        epochs_left -= epochs
        halving *= SLOWER
        schedule = replace(schedule, halving=halving)
    return Tried(replace(schedule, halving=SLOWER * halving), inf)


def kinked_schedule(problem: Problem, start: Floats) -> Schedule:
    """A first guess, from the parabolas that the loss resembles far away and near the optimum."""
    objective = problem.objective
    with np.errstate(all="ignore"):
        away = float(np.nan_to_num(objective.geometry.prediction_change(start - problem.optimum)))
    usual_error = min(max(away, 1 / objective.bound.steepness), 1e100)
    far = objective.parabola(1 / usual_error).axes[0]
    near = objective.bound.axes[0]
    rate = 1 / (STEPS_ON_THE_WAY * float(far[0]))
    if problem.batches > 1:
        rate = min(rate, problem.batch_size / float(far.sum()) / 4)
    crossing = min(1 / rate / float(far[-1]), MOST_UPDATES)  # along the flattest direction
    settling = min(max(crossing / 2, 4 * float(near[0]) / float(near[-1])), MOST_UPDATES)
    rate *= 1 - getattr(problem.optimizer, "momentum", 0.0)
    return Schedule(
        rate,
        halving=max(settling / problem.batches, 1),
        hold=ceil(2 * crossing / problem.batches),
        lowest=LOWEST_SHARE * rate,
    )


@np.errstate(all="ignore")
def _epochs_to_arrive(problem: Problem, schedule: Schedule, start: Floats, most: int) -> float:
    updates = descend(problem.descent(schedule), State(Cursor(0), start, problem.blank_memory()))
    path = [start]
    for _, state in islice(updates, max(most - 1, 0)):
        checkpoint()
        path.append(state.weights)
        if len(path) == EPOCHS_BETWEEN_CHECKS or state.cursor.epoch == most - 1:
            if problem.convergence.near_floor(np.array(path), share=WELL_WITHIN).any():
                return state.cursor.epoch
            path = []
    return inf
