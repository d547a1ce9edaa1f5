"""How many epochs a run will take, told before it is trained.

Along each axis of a quadratic loss, an update shrinks the gap to the optimum by a fixed factor.
"""

from math import expm1, inf
from typing import Any, NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Bools, Floats, Ints
from linreg_gui.core.descent.optimizers import Optimizer, Plain
from linreg_gui.core.forecast.kinked import tried_schedule
from linreg_gui.core.forecast.stability import curvatures, has_flat_direction, stability_limit
from linreg_gui.core.problem.problem import Problem

FOREVER = 10**18
LONG_RUN = 1e6  # epochs; beyond this, it does not matter whether a run would also stall
LARGEST_EXPONENT = 100
SHRINKINGS = 20  # a gap has closed once it has shrunk by the factor e this many times
DETOUR = 5  # how much longer the way under a robust loss is taken to be than a straight one
NEWTON_STEPS = 25  # whole ones, on a quadratic loss with a lasso
ROBUST_NEWTON_STEPS = 100
TINY_PACE = 1e-10  # below this, 1 − pace has lost its digits

# The search for a count of updates.
MANY_TRIES = 64
FEW_TRIES = 4
SMALL_SEARCH = 2000  # multiplications for one try
FINE_ENOUGH = 10_000  # the count is found to one part in this many


def predicted_epochs(problem: Problem, rate: float, start: Floats) -> int | None:
    """Count the epochs from `start` to convergence: exactly without momentum, closely with it.

    Gives None if the run will not converge, or if there is no formula for it.
    """
    limit = stability_limit(problem)
    if limit is None or rate >= limit or problem.settings.decay or not np.isfinite(start).all():
        return None
    return _updates_on_quadratic(problem, rate, start)


def estimated_epochs(problem: Problem, rate: float, start: Floats) -> float:
    """Estimate them, rather too high, at a safe rate and for any rule that is not adaptive."""
    if not (problem.loss.smooth or problem.uses_hessian):
        if problem.settings.decay:
            return FOREVER
        return min(tried_schedule(problem, start).epochs, FOREVER)
    if problem.objective.quadratic and not problem.penalty.l1:
        updates = float(_updates_on_quadratic(problem, rate, start))
    else:
        updates = _updates_elsewhere(problem, rate, start)
    epochs = updates / problem.batches
    decay = problem.settings.decay
    if problem.settings.decay_every == "update":
        decay *= problem.batches
    if decay:  # the decayed rates of k epochs add up to log(1 + decay · k) / decay undecayed ones
        epochs = expm1(min(decay * epochs, LARGEST_EXPONENT)) / min(decay, 1)
    if epochs < LONG_RUN and _stalls(problem, rate / (1 + decay * epochs)):
        return FOREVER
    return min(epochs, FOREVER)


@np.errstate(all="ignore")
def _stalls(problem: Problem, rate: float) -> bool:
    """Whether the steps get too small to change the weights' last digit before they arrive."""
    if problem.uses_hessian:
        return False
    values, directions = problem.objective.bound.axes
    last_digits = EPSILON * (np.abs(directions) @ np.abs(problem.optimum))
    gap_left = last_digits / (rate * values)
    return not problem.convergence.converged(problem.optimum + gap_left @ directions)


def _updates_on_quadratic(problem: Problem, rate: float, start: Floats) -> int:
    return int(updates_at_rates(problem, np.array([rate]), start)[0])


@np.errstate(all="ignore")
def updates_at_rates(problem: Problem, rates: Floats, start: Floats) -> Ints:
    """Count the updates until convergence, for each of these stable rates."""
    _, directions = problem.objective.bound.axes
    gap = directions @ (start - problem.optimum)
    factors = _factors(problem, rates[:, None], curvatures(problem))

    def has_converged(counts: Floats) -> Bools:
        is_flipped = factors.flip & (counts % 2 == 1)
        gap_left = gap * np.exp(counts * factors.logs) * np.where(is_flipped, -1, 1)
        return problem.convergence.converged(problem.optimum + gap_left @ directions)

    # Many counts are tried at once: a wide range first, and then ever finer ones within it.
    tries = MANY_TRIES if len(rates) * problem.size**2 < SMALL_SEARCH else FEW_TRIES
    too_few = np.full(len(rates), -1.0)
    enough = np.full(len(rates), float(FOREVER))
    while (enough - too_few > 1 + enough // FINE_ENOUGH).any():
        tried = _counts_between(too_few, enough, tries)
        failures = np.logical_and.accumulate(~has_converged(tried[:, :, None])).sum(axis=0)
        counts = np.vstack([too_few, tried, enough])
        each_rate = np.arange(len(rates))
        too_few = counts[failures, each_rate]
        enough = counts[failures + 1, each_rate]
    return enough.astype(np.int64)


def _counts_between(low: Floats, high: Floats, parts: int) -> Floats:
    """Divide each range evenly on a log scale. Adding 2 keeps a `low` of −1 on that scale."""
    shares = np.arange(1, parts)[:, None] / parts
    counts = np.ceil((low + 2) * ((high + 2) / (low + 2)) ** shares - 2)
    return np.clip(counts, low + 1, np.maximum(high - 1, low + 1))


@np.errstate(all="ignore")
def way_left(problem: Problem, start: Floats, times: Floats) -> Floats:
    """Give the gap to the optimum after each amount of rate × updates, if the steps were tiny."""
    values, directions = problem.objective.bound.axes
    gap = directions @ np.nan_to_num(start - problem.optimum)
    return (gap * np.exp(-np.outer(times, values))) @ directions


@np.errstate(all="ignore")
def _updates_elsewhere(problem: Problem, rate: float, start: Floats) -> float:
    """Estimate the updates under a robust loss or a lasso, as a sum of three stages."""
    objective = problem.objective
    if problem.uses_hessian:
        return (NEWTON_STEPS if objective.quadratic else ROBUST_NEWTON_STEPS) / rate
    zeroed = np.append((problem.optimum[:-1] == 0) & (problem.penalty.l1 > 0), False)
    updates = _updates_to_settle(problem, rate, zeroed)
    if not objective.quadratic:  # the slope is bounded, and so is the speed
        speed = rate * np.linalg.norm(objective.smooth_gradient(start))
        updates += float(DETOUR * np.linalg.norm(start - problem.optimum) / (speed or inf))
    if zeroed.any():
        updates += _updates_to_reach_zero(problem, rate, start, zeroed)
    return updates


def _updates_to_settle(problem: Problem, rate: float, zeroed: Bools) -> float:
    """Count the last approach, at the curvature near the optimum. Zeroed weights take no part."""
    objective = problem.objective
    rank = len(curvatures(problem))
    if problem.penalty.l1:
        rank = np.linalg.matrix_rank(objective.bound.hessian.rows[:, ~zeroed])
    if rank == 0:
        return 0.0
    local = np.linalg.svd(objective.hessian_at_optimum.rows[:, ~zeroed], compute_uv=False) ** 2
    slowest = float(_factors(problem, rate, local[:rank]).logs.max())
    return -SHRINKINGS / slowest if slowest < 0 else inf


def _updates_to_reach_zero(problem: Problem, rate: float, start: Floats, zeroed: Bools) -> float:
    """A weight that a like term should have had is handed over at a fixed speed."""
    pulls = np.abs(problem.objective.smooth_gradient(problem.optimum))
    spare_pull = (problem.penalty.l1 - pulls)[zeroed].min()
    distance = np.abs(np.append(problem.optimum[:-1], start[:-1])).max()
    handover = distance / (rate * spare_pull) if spare_pull > 0 else inf
    if has_flat_direction(problem):
        return float(handover)
    return float(min(handover, SHRINKINGS / (rate * curvatures(problem)[-1])))


class _Factors(NamedTuple):
    """By which one update shrinks the gap, for each curvature."""

    logs: Floats
    flip: Bools  # the gap changes its sign


def _factors(problem: Problem, rate: Any, values: Floats) -> _Factors:
    """An update is linear in the gap and the memory, so the rule itself gives its matrix."""
    rule: Optimizer = Plain() if problem.uses_hessian else problem.optimizer
    one = np.ones_like(rate * values)
    zero = 0 * one
    # What a gap of 1 becomes, with a blank memory.
    change, step_size, memory = rule.move(values * one, (zero,) * len(rule.memory), rate, 1)
    gap_kept = 1 - change
    factors = np.abs(gap_kept)
    if rule.memory:
        # What a memory of 1 becomes, with no gap.
        push, _, (memory_kept,) = rule.move(zero, (one,), rate, 1)
        factors = _largest_eigenvalue(gap_kept, -push, memory[0], memory_kept)
    pace = step_size * values
    logs = np.where(pace < TINY_PACE, -pace, np.log(np.maximum(factors, 1e-300)))
    return _Factors(logs, (gap_kept < 0) & (not rule.memory))


def _largest_eigenvalue(a: Floats, b: Floats, c: Floats, d: Floats) -> Floats:
    """Give its size, for the matrices [[a, b], [c, d]]."""
    discriminant = ((a - d) / 2) ** 2 + b * c
    if_real = abs((a + d) / 2) + abs(discriminant) ** 0.5
    if_complex = abs(a * d - b * c) ** 0.5
    return np.where(discriminant > 0, if_real, if_complex)
