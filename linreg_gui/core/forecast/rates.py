"""The automatic learning rate."""

from dataclasses import replace
from math import ceil, log2
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.optimizers import TINY
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.forecast.epochs import estimated_epochs
from linreg_gui.core.forecast.kinked import kinked_schedule, tried_schedule
from linreg_gui.core.forecast.stability import condition_number, curvatures
from linreg_gui.core.problem.convergence import NEAR
from linreg_gui.core.problem.limits import last_epoch
from linreg_gui.core.problem.problem import Problem

WATCHABLE = 0.05  # 1/λmax would fit one standardised feature in a single epoch
DAMPED = 0.25  # Newton's share of the way, where all of it would leave nothing to watch


def schedule_for(problem: Problem, start: Floats, first_epoch: int = 0) -> Schedule:
    settings = problem.settings
    if settings.learning_rate != "auto":
        schedule = Schedule(settings.learning_rate)
    elif problem.optimizer.adaptive:
        schedule = _adaptive(problem, start)
    elif not (problem.loss.smooth or problem.uses_hessian):
        schedule = tried_schedule(problem, start).schedule
    elif problem.batches > 1 and (problem.uses_hessian or settings.epochs is None):
        schedule = _settling(problem, start)
    else:
        schedule = Schedule(automatic_rate(problem))
    batches = problem.batches if settings.decay and settings.decay_every == "update" else 1
    hold = first_epoch + schedule.hold
    return replace(schedule, decay=settings.decay, hold=hold, batches=batches)


def automatic_rate(problem: Problem) -> float:
    """The rate that a run from zero begins with."""
    if problem.optimizer.adaptive:
        return _adaptive(problem, np.zeros(problem.size)).rate
    if not (problem.loss.smooth or problem.uses_hessian):
        return kinked_schedule(problem, np.zeros(problem.size)).rate
    values = curvatures(problem)
    steepest = float(values[0])
    rate = min(1 / steepest, max(WATCHABLE, 0.1 / steepest))
    if WATCHABLE * values[-1] < 1e-4:
        rate = 1 / steepest  # a long way to go: speed matters more than watching
    if problem.uses_hessian:
        # Where the rate decays, or the Hessian is only a bound, whole steps are needed.
        rate = DAMPED if problem.objective.quadratic and not problem.settings.decay else 1.0
    if problem.batches == 1:
        return rate
    safe = 1 / (steepest + _longest_row(problem) / problem.batch_size)  # no batch overshoots
    if problem.uses_hessian:
        return min(rate, safe)
    damping = 1 - getattr(problem.optimizer, "momentum", 0.0)
    return damping * min(rate, safe, max(2 * rate / problem.batches, _quiet_rate(problem)))


def _quiet_rate(problem: Problem) -> float:
    """At this rate, the batches' noise adds about as much to the loss as convergence allows."""
    return NEAR * problem.batch_size / float(curvatures(problem).sum())


def _settling(problem: Problem, start: Floats) -> Schedule:
    """Mini-batches: once there has been time to arrive, smaller steps calm the noise."""
    rate = automatic_rate(problem)
    needed = min(estimated_epochs(problem, rate, start), 1e9)
    if problem.uses_hessian:
        lowest = min(rate, _quiet_rate(problem)) / 8
        return Schedule(rate, halving=max(needed, 0.5), hold=ceil(needed), lowest=lowest)
    return Schedule(rate, halving=needed + 10, hold=ceil(2 * needed) + 20, lowest=rate / 100)


def _adaptive(problem: Problem, start: Floats) -> Schedule:
    """These rules move each weight by about the rate, whatever its gradient.

    So the rate begins large enough for the farthest weight, and ends small enough to settle.
    """
    batches, values = problem.batches, curvatures(problem)
    steepest = float(values[0])
    if batches > 1:
        steepest += _longest_row(problem) / problem.batch_size
    # Below a gradient of TINY they act like plain descent at the rate η / TINY.
    least = TINY / steepest / 2
    distance = float(np.abs(np.append(problem.optimum, problem.optimum - start)).max()) or 1.0
    rate = max(min(distance, 1e100) / 50 / batches**0.5, least)
    quiet = (NEAR * problem.objective.typical.loss / (problem.size * float(values[0]))) ** 0.5
    lowest = min(rate, max(quiet / 8 / batches**0.5, least))
    # Each halving must leave time to follow the valley, and all of them must fit into the run.
    # Adam remembers the size of old gradients for longer, and would stall if its rate fell faster.
    long_memory = hasattr(problem.optimizer, "momentum")
    updates = max(50 * batches**0.5, 2 * condition_number(problem), 1500 if long_memory else 0)
    halving = max(updates / batches, 0.25)
    room = last_epoch(problem) if problem.settings.epochs is None else 10**6
    halving = min(halving, max(0.7 * room / max(log2(rate / lowest), 1), 0.25))
    hold = 2000 if long_memory and batches == 1 else 0  # it usually settles by itself
    return Schedule(rate, halving=halving, hold=hold, lowest=lowest)


_LONGEST: WeakKeyDictionary[object, dict[bool, float]] = WeakKeyDictionary()


def _longest_row(problem: Problem) -> float:
    """The curvature of the steepest single row's loss, as the optimiser meets it."""
    known = _LONGEST.setdefault(problem.objective.geometry, {})
    if problem.uses_hessian not in known:
        exact, longest = problem.least_squares, 0.0
        for _, block in problem.dataset.training.blocks(problem.size):
            if problem.uses_hessian:
                X = exact.scaling.apply(block.X) @ exact.root.T * problem.train.n**0.5
            else:
                X = problem.scaling.apply(block.X)
            longest = max(longest, float(block.weighted(np.vecdot(X, X)).max()))
        known[problem.uses_hessian] = longest
    steepness = 1 if problem.uses_hessian else problem.objective.bound.steepness
    return known[problem.uses_hessian] * steepness
