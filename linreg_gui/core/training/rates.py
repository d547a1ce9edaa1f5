"""What the data say about the learning rate: safe, fastest, unstable, and how long it takes."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.training.problem import HOVER, Problem

WATCHABLE = 0.05  # 1/λmax would fit one standardised feature in a single epoch
FOREVER = 10**18


def condition_number(problem: Problem) -> float:
    curvatures = problem.curvature[0]
    return min(float(curvatures[0]) / float(curvatures[-1]), 1e300)


def has_flat_direction(problem: Problem) -> bool:
    """Collinear terms leave one. Descent never moves along it, so it does not slow a run."""
    return len(problem.curvature[0]) < problem.free_weights


def stability_limit(problem: Problem) -> float | None:
    """The rate above which the run diverges; None where no such sharp limit holds."""
    stable_below = problem.optimizer.stable_below
    if stable_below is None or problem.batches > 1 or problem.settings.l1:
        return None
    return stable_below(problem.settings.momentum) / float(problem.curvature[0][0])


def fastest_rate(problem: Problem) -> float | None:
    """Known for plain full-batch descent: the steepest and flattest direction shrink alike."""
    if problem.settings.optimizer != "gd" or stability_limit(problem) is None:
        return None
    curvatures = problem.curvature[0]
    return 2 / float(curvatures[0] + curvatures[-1])


def learning_rate(problem: Problem) -> float:
    chosen = problem.settings.learning_rate
    return float(automatic_rate(problem)) if chosen == "auto" else chosen


def automatic_rate(problem: Problem) -> float:
    curvatures = problem.curvature[0]
    steepest = float(curvatures[0])
    if problem.optimizer.adaptive:
        return _adaptive_rate(problem)
    rate = min(1 / steepest, max(WATCHABLE, 0.1 / steepest))
    if WATCHABLE * curvatures[-1] < 1e-4:
        rate = 1 / steepest  # a long way to go: speed matters more than watching
    if problem.batches == 1:
        return rate
    # Small enough that the batches' noise stays within the margin, and that no batch overshoots.
    quiet = max(2 * rate / problem.batches, HOVER * problem.batch_size / float(curvatures.sum()))
    longest = 2 * problem.factor * problem.dataset.longest_row(problem.geometry)
    damping = 1 - problem.settings.momentum if problem.optimizer.uses_beta else 1.0
    return damping * min(rate, quiet, 1 / (steepest + longest / problem.batch_size))


def _adaptive_rate(problem: Problem) -> float:
    """These rules move each weight by about the rate, so it must suit the weights' size."""
    distance = float(np.abs(problem.optimum).max()) or 1.0
    if problem.optimizer.uses_beta and problem.batches == 1:
        return distance / 50
    # They never stand still. Steps of this size keep the jitter within the margin.
    quiet = np.sqrt(2 * problem.hover_margin / (problem.size * problem.curvature[0][0]))
    return min(distance / 50 / problem.batches, float(quiet) / problem.batches**0.25)


def predicted_epochs(problem: Problem, start: Floats) -> int | None:
    """Epochs from `start` to convergence: exact for plain descent, an estimate with momentum.

    None if the run will not converge, or if there is no formula for it.
    """
    limit, rate = stability_limit(problem), learning_rate(problem)
    if limit is None or rate >= limit or problem.settings.decay or not np.isfinite(start).all():
        return None
    curvatures, directions = problem.curvature
    gap = directions @ (start - problem.optimum)
    log_shrink = _log_shrink(problem, rate * curvatures)
    flips = (rate * curvatures > 1) & (problem.settings.optimizer == "gd")

    def arrived(epochs: int) -> bool:
        left = gap * np.exp(epochs * log_shrink) * np.where(flips, (-1) ** (epochs % 2), 1)
        return bool(problem.converged(problem.optimum + left @ directions))

    low, high = -1, 1
    while not arrived(high):
        if high >= FOREVER:
            return FOREVER
        low, high = high, high * 32
    while high - low > 1 + high // 10_000:
        middle = (low + high) // 2
        low, high = (low, middle) if arrived(middle) else (middle, high)
    return high


def _log_shrink(problem: Problem, pace: Floats) -> Floats:
    """The log of the factor by which an epoch shrinks each direction; pace is rate × curvature."""
    beta = problem.settings.momentum if problem.optimizer.uses_beta else 0.0
    # The gap follows gap″ = trace · gap′ − product · gap; the larger root decides.
    ahead = beta * pace if problem.settings.optimizer == "nesterov" else 0 * pace
    trace, product = 1 + beta - pace - ahead, beta - ahead
    spread = np.sqrt((trace**2 - 4 * product).astype(complex))
    root = np.maximum(np.abs(trace + spread), np.abs(trace - spread)) / 2
    return np.where(pace < 1e-10, -pace / (1 - beta), np.log(np.maximum(root, 1e-300)))
