"""The epochs to converge, over a grid of learning rates and momenta."""

from dataclasses import dataclass, replace

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.forecast.epochs import updates_at_rates
from linreg_gui.core.forecast.stability import stability_limit
from linreg_gui.core.problem.problem import Problem

RATES = 96
MOMENTA = 50
DECADES = 2.7  # of rates


@dataclass(frozen=True, eq=False)
class RateMap:
    method: str
    rates: Floats  # the middles of the cells
    momenta: Floats
    epochs: Floats  # a row for each momentum; infinite where the run diverges
    limits: Floats  # the largest stable rate at each momentum


def mapped_method(problem: Problem) -> str:
    """Plain descent is the row β = 0."""
    return "nesterov" if problem.method == "nesterov" else "momentum"


def rate_map(problem: Problem, start: Floats, progress: Progress = unobserved) -> RateMap:
    """`start` is in the units of training."""
    method = mapped_method(problem)
    momenta = np.arange(MOMENTA) / MOMENTA
    settings = (replace(problem.settings, momentum=beta) for beta in momenta.tolist())
    problems = [Problem(problem.dataset, each, method) for each in settings]
    limits = np.array([stability_limit(each) or 0.0 for each in problems])
    if problem.settings.decay or not (limits.all() and np.isfinite(start).all()):
        raise InputError(
            say("This map holds for a squared loss on all the rows, without a lasso or a decay.")
        )
    rates = limits[0] * np.logspace(0.45 - DECADES, 0.45, RATES)
    epochs = np.full((MOMENTA, RATES), np.inf)
    for index, each in enumerate(problems):
        progress(index / MOMENTA)
        stable = rates < limits[index]
        epochs[index, stable] = updates_at_rates(each, rates[stable], start)
    return RateMap(method, rates, momenta, epochs, limits)
