"""The automatic optimiser: plain descent where that arrives in good time, or else Newton."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.forecast.epochs import estimated_epochs
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.problem.limits import last_epoch
from linreg_gui.core.problem.problem import Problem, Validation
from linreg_gui.core.settings.declarations import Settings

GOOD_TIME = 100_000  # epochs
GOOD_WORK = 1e10  # multiplications in all; one on the rows counts tenfold


def problem_for(
    dataset: Dataset,
    settings: Settings,
    start: Floats | None = None,
    validation: Validation | None = None,
) -> Problem:
    """The problem with the optimiser that was asked for, or else with a suitable one.

    `start` is in original units.
    """
    if settings.optimizer != "auto":
        return Problem(dataset, settings, settings.optimizer, validation)
    plain = Problem(dataset, settings, "gd", validation)
    if settings.learning_rate != "auto" or settings.epochs is not None or plain.patience:
        return plain
    if settings.solver == "exact" or plain_epochs(plain, start) <= _good_time(plain):
        return plain
    return Problem(dataset, settings, "newton", validation)


def plain_epochs(problem: Problem, start: Floats | None) -> float:
    """About how long plain descent takes at its automatic rate."""
    plain = problem if problem.method == "gd" else Problem(problem.dataset, problem.settings, "gd")
    trained = np.zeros(plain.size) if start is None else plain.scaling.from_original(start)
    return estimated_epochs(plain, automatic_rate(plain), trained)


def _good_time(problem: Problem) -> float:
    on_summary = problem.objective.quadratic and problem.batches == 1
    work = problem.size * (problem.size if on_summary else 10 * problem.train.n)
    return min(GOOD_TIME, GOOD_WORK / work, last_epoch(problem) / 5)
