"""What can be told about a run before it is trained: its limit, and how long it will take."""

from math import expm1, inf

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Bools, Floats
from linreg_gui.core.descent.optimizers import Optimizer, Plain
from linreg_gui.core.training.problem import Problem

FOREVER = 10**18


def curvatures(problem: Problem) -> Floats:
    """As the optimiser meets them, largest first. Without a quadratic, they are upper bounds."""
    values = problem.objective.bound.axes[0]
    return np.ones_like(values) if problem.uses_hessian else values


def condition_number(problem: Problem) -> float:
    """Of the columns, and so of a squared loss on them."""
    values = problem.objective.bound.axes[0]
    return min(float(values[0]) / float(values[-1]), 1e300)


def has_flat_direction(problem: Problem) -> bool:
    """Collinear terms leave one. Descent never moves along it, so it does not slow a run."""
    return len(curvatures(problem)) < problem.free_weights


def stability_limit(problem: Problem) -> float | None:
    """The rate above which the run diverges; None where no such sharp limit holds."""
    stable_below = problem.optimizer.stable_below
    exact = problem.objective.quadratic and problem.batches == 1 and not problem.penalty.l1
    return stable_below / float(curvatures(problem)[0]) if stable_below and exact else None


def fastest_rate(problem: Problem) -> float | None:
    """Known for rules without memory: the steepest and the flattest direction shrink alike."""
    if problem.optimizer.memory or stability_limit(problem) is None:
        return None
    return 2 / float(curvatures(problem)[0] + curvatures(problem)[-1])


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
    if problem.objective.quadratic and not problem.penalty.l1:
        updates = float(_updates_on_quadratic(problem, rate, start))
    else:
        updates = _updates_elsewhere(problem, rate, start)
    epochs, decay = updates / problem.batches, problem.settings.decay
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
    return not problem.arrival.converged(problem.optimum + left @ directions)


@np.errstate(all="ignore")
def _updates_on_quadratic(problem: Problem, rate: float, start: Floats) -> int:
    directions, optimum = problem.objective.bound.axes[1], problem.optimum
    gap = directions @ (start - optimum)
    log_factors, flips = _log_factors(problem, rate, curvatures(problem))

    def arrived(updates: int) -> bool:
        left = gap * np.exp(updates * log_factors) * np.where(flips, (-1) ** (updates % 2), 1)
        return bool(problem.arrival.converged(optimum + left @ directions))

    low, high = -1, 1
    while not arrived(high):
        if high >= FOREVER:
            return FOREVER
        low, high = high, high * 32
    while high - low > 1 + high // 10_000:
        middle = (low + high) // 2
        low, high = (low, middle) if arrived(middle) else (middle, high)
    return high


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


def _log_factors(problem: Problem, rate: float, values: Floats) -> tuple[Floats, Bools]:
    """For each curvature: the log of the factor by which an update shrinks the gap; its sign flips.

    An update is linear in the gap and the memory, so the rule itself gives its matrix.
    """
    rule: Optimizer = Plain() if problem.uses_hessian else problem.optimizer
    states, zero, one = 1 + len(rule.memory), np.zeros_like(values), np.ones_like(values)
    matrices = np.empty((len(values), states, states))
    for index in range(states):
        gap, *memory = (one if other == index else zero for other in range(states))
        change, step_size, after = rule.move(values * gap, tuple(memory), rate, 1)
        matrices[:, :, index] = np.column_stack([gap - change, *after])
    factors = np.abs(np.linalg.eigvals(matrices)).max(axis=1)
    pace = step_size * values  # where that is tiny, 1 − pace has lost its digits
    logs = np.where(pace < 1e-10, -pace, np.log(np.maximum(factors, 1e-300)))
    return logs, (matrices[:, 0, 0] < 0) & (states == 1)
