"""How many epochs a run will take, told before it is trained."""

from math import expm1, inf
from typing import Any

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Bools, Floats, Ints
from linreg_gui.core.descent.optimizers import Optimizer, Plain
from linreg_gui.core.forecast.kinked import tried_schedule
from linreg_gui.core.forecast.stability import curvatures, has_flat_direction, stability_limit
from linreg_gui.core.problem.problem import Problem

FOREVER = 10**18


def predicted_epochs(problem: Problem, rate: float, start: Floats) -> int | None:
    """Epochs from `start` to convergence: exact without momentum, and close with it.

    None if the run will not converge, or if there is no formula for it.
    """
    limit = stability_limit(problem)
    if limit is None or rate >= limit or problem.settings.decay or not np.isfinite(start).all():
        return None
    return _updates_on_quadratic(problem, rate, start)


def estimated_epochs(problem: Problem, rate: float, start: Floats) -> float:
    """Roughly, and rather too many, at a safe rate and for any rule that is not adaptive."""
    if not (problem.loss.smooth or problem.uses_hessian):
        if problem.settings.decay:
            return FOREVER
        return min(tried_schedule(problem, start).epochs, FOREVER)
    if problem.objective.quadratic and not problem.penalty.l1:
        updates = float(_updates_on_quadratic(problem, rate, start))
    else:
        updates = _updates_elsewhere(problem, rate, start)
    epochs, decay = updates / problem.batches, problem.settings.decay
    decay *= problem.batches if problem.settings.decay_every == "update" else 1
    # The decayed rates of k epochs add up to log(1 + decay · k) / decay undecayed ones.
    epochs = expm1(min(decay * epochs, 100)) / min(decay, 1) if decay else epochs
    stalls = epochs < 1e6 and _stalls(problem, rate / (1 + decay * epochs))
    return FOREVER if stalls else min(epochs, FOREVER)


@np.errstate(all="ignore")
def _stalls(problem: Problem, rate: float) -> bool:
    """Whether the steps get too small to change the weights' last digit before they arrive."""
    if problem.uses_hessian:
        return False
    values, directions = problem.objective.bound.axes
    left = EPSILON * (np.abs(directions) @ np.abs(problem.optimum)) / (rate * values)
    return not problem.convergence.converged(problem.optimum + left @ directions)


def _updates_on_quadratic(problem: Problem, rate: float, start: Floats) -> int:
    return int(updates_at_rates(problem, np.array([rate]), start)[0])


@np.errstate(all="ignore")
def updates_at_rates(problem: Problem, rates: Floats, start: Floats) -> Ints:
    """Until convergence, for each of these stable rates."""
    directions, optimum = problem.objective.bound.axes[1], problem.optimum
    gap = directions @ (start - optimum)
    log_factors, flips = _log_factors(problem, rates[:, None], curvatures(problem))
    # Many counts are tried at once: a wide range first, and then ever finer ones within it.
    tries = 64 if len(rates) * problem.size**2 < 2000 else 4
    low, high = np.full(len(rates), -1.0), np.full(len(rates), float(FOREVER))
    while (high - low > 1 + high // 10_000).any():
        shares = np.arange(1, tries)[:, None] / tries
        counts = np.ceil((low + 2) * ((high + 2) / (low + 2)) ** shares - 2)
        counts = np.vstack([low, np.clip(counts, low + 1, np.maximum(high - 1, low + 1)), high])
        each = counts[1:-1, :, None]
        left = gap * np.exp(each * log_factors) * np.where(flips & (each % 2 == 1), -1, 1)
        waiting = ~problem.convergence.converged(optimum + left @ directions)
        passed = np.logical_and.accumulate(waiting).sum(axis=0)[None]
        low, high = (np.take_along_axis(counts, passed + side, 0)[0] for side in (0, 1))
    return high.astype(np.int64)


@np.errstate(all="ignore")
def way_left(problem: Problem, start: Floats, times: Floats) -> Floats:
    """The gap to the optimum after each amount of rate × updates, if the steps were tiny."""
    values, directions = problem.objective.bound.axes
    gap = directions @ np.nan_to_num(start - problem.optimum)
    return (gap * np.exp(-np.outer(times, values))) @ directions


@np.errstate(all="ignore")
def _updates_elsewhere(problem: Problem, rate: float, start: Floats) -> float:
    """The way to the optimum's neighbourhood, plus the approach at the curvature found there."""
    objective, optimum, l1 = problem.objective, problem.optimum, problem.penalty.l1
    if problem.uses_hessian:
        return (25 if objective.quadratic else 100) / rate
    zeroed = np.append((optimum[:-1] == 0) & (l1 > 0), False)
    rows = objective.hessian_at_optimum.rows[:, ~zeroed]
    local = np.linalg.svd(rows, compute_uv=False) ** 2
    rank = len(curvatures(problem))
    if l1:  # the weights that stay at zero are out of play
        rank = np.linalg.matrix_rank(objective.bound.hessian.rows[:, ~zeroed])
    slowest = _log_factors(problem, rate, local[: max(rank, 1)])[0].max()
    updates = -20 / slowest if slowest < 0 else inf
    if rank == 0:
        updates = 0.0
    if not objective.quadratic:  # the slope is bounded, and so is the speed
        slope = objective.smooth_gradient(start)
        updates += 5 * np.linalg.norm(start - optimum) / (rate * np.linalg.norm(slope) or inf)
    if zeroed.any():  # a weight that a like term should have had is handed over at a fixed speed
        spare = (l1 - np.abs(objective.smooth_gradient(optimum)))[zeroed].min()
        distance = np.abs(np.append(optimum[:-1], start[:-1])).max()
        handover = distance / (rate * spare) if spare > 0 else inf
        slide = inf if has_flat_direction(problem) else 20 / (rate * curvatures(problem)[-1])
        updates += min(handover, slide)
    return float(updates)


def _log_factors(problem: Problem, rate: Any, values: Floats) -> tuple[Floats, Bools]:
    """For each curvature: the log of the factor by which an update shrinks the gap; its sign flips.

    An update is linear in the gap and the memory, so the rule itself gives its matrix.
    """
    rule: Optimizer = Plain() if problem.uses_hessian else problem.optimizer
    one = np.ones_like(rate * values)
    change, step_size, memory = rule.move(values * one, (0 * one,) * len(rule.memory), rate, 1)
    factors = np.abs(stays := 1 - change)
    if rule.memory:  # the larger eigenvalue of a matrix of two by two
        pushed, _, (kept,) = rule.move(0 * one, (one,), rate, 1)
        middle, determinant = (stays + kept) / 2, stays * kept + pushed * memory[0]
        apart = ((stays - kept) / 2) ** 2 - pushed * memory[0]
        factors = np.where(apart > 0, abs(middle) + abs(apart) ** 0.5, abs(determinant) ** 0.5)
    pace = step_size * values  # where that is tiny, 1 − pace has lost its digits
    logs = np.where(pace < 1e-10, -pace, np.log(np.maximum(factors, 1e-300)))
    return logs, (stays < 0) & (not rule.memory)
