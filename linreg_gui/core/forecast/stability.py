"""How the loss curves, and which learning rates that allows."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.problem.problem import Problem


def curvatures(problem: Problem) -> Floats:
    """The loss's curvatures as the optimiser meets them, largest first.

    For a loss that is not squared, they are upper bounds.
    """
    values = problem.objective.bound.axes[0]
    return np.ones_like(values) if problem.uses_hessian else values


def condition_number(problem: Problem) -> float:
    """The steepest curvature over the flattest, for a squared loss on these columns."""
    values = problem.objective.bound.axes[0]
    return min(float(values[0]) / float(values[-1]), 1e300)


def has_flat_direction(problem: Problem) -> bool:
    """Collinear terms leave one. Descent never moves along it, so it does not slow a run."""
    return len(curvatures(problem)) < problem.free_weights


def stability_limit(problem: Problem) -> float | None:
    """The rate above which the run diverges; None where no such sharp limit holds."""
    stable_below = problem.optimizer.stable_below
    is_linear = problem.objective.quadratic and problem.batches == 1 and not problem.penalty.l1
    return stable_below / float(curvatures(problem)[0]) if stable_below and is_linear else None


def fastest_rate(problem: Problem) -> float | None:
    """The rate at which the steepest and the flattest direction shrink alike.

    It is known only for rules without memory.
    """
    if problem.optimizer.memory or stability_limit(problem) is None:
        return None
    return 2 / float(curvatures(problem)[0] + curvatures(problem)[-1])
