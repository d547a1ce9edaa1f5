"""How much each training row weighs in the least-squares fit."""

from typing import NamedTuple

import numpy as np

from linreg_gui.core.analysis.estimates import least_squares_estimate
from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.problem.problem import Problem


class Influence(NamedTuple):
    """A number for each row; 0 for test rows."""

    leverage: Floats
    studentised: Floats  # the residual, in standard errors of the fit without that row
    cook: Floats  # how far leaving the row out would move the fit


def influence(problem: Problem) -> Influence:
    dataset = problem.dataset
    exact = problem.least_squares
    leverage, residuals = np.zeros((2, dataset.rows.n))
    places = dataset.training_index
    for index, block in dataset.training.blocks(problem.size):
        X = exact.scaling.apply(block.X)
        reach = X @ exact.root.T
        leverage[places[index]] = block.weighted(np.vecdot(reach, reach))
        residuals[places[index]] = block.root_weighted(block.y - X @ exact.weights)
    estimate = least_squares_estimate(problem)
    if not estimate.has_noise:
        return Influence(leverage, 0 * leverage, 0 * leverage)
    degrees = estimate.degrees
    free = np.maximum(1 - leverage, 1e-9)
    scaled = residuals / np.sqrt(exact.squared_error / degrees * free)
    studentised = scaled * np.sqrt((degrees - 1) / np.maximum(degrees - scaled**2, 1e-9))
    return Influence(leverage, studentised, scaled**2 * leverage / free / exact.rank)


def influential_rows(distances: Floats, n: int, most: int) -> Ints:
    """The largest of Cook's distances above the customary 4/n."""
    rows = np.flatnonzero(distances > 4 / n)
    return rows[np.argsort(-distances[rows])[:most]]
