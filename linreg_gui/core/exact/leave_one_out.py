"""Each row's error under the fit to all the others, from the one fit to all of them."""

from collections.abc import Callable
from functools import partial

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.exact.geometry import Geometry

LEAST_SHARE = 1e-6  # of its own fit that a row must leave to the others; below, digits are lost
MOST_ROUNDS = 40


def left_out_errors(
    geometry: Geometry, standardized: bool, ridge: float
) -> Callable[[Floats, Floats], Floats]:
    """A function of training rows' X and y, under MSE + ridge · Σw². NaN asks for a refit."""
    if not ridge:
        return partial(_without_penalty, geometry)
    n = geometry.train.n
    scaling = geometry.scaling
    centre = geometry.train.means * scaling.intercept
    amount = ridge * (n - (not standardized))
    inverse = geometry.ridge.inverse(amount)
    weights = geometry.ridge.weights(amount)
    lever = n / (n - 1) if scaling.intercept else 1.0  # leaving a row out also moves the means

    @np.errstate(all="ignore")
    def errors(X: Floats, y: Floats) -> Floats:
        Z = (X - centre[:-1]) / scaling.scale
        solved = Z @ inverse
        fitted = Z @ weights
        if standardized:
            relief = ridge * lever * Z**2
            solved = _with_own_scales(solved, relief, inverse)
            fitted += (solved * relief) @ weights
        share = 1 - lever * np.vecdot(solved, Z)
        found = lever * (fitted - (y - centre[-1])) / share
        return np.where(share > LEAST_SHARE, found, np.nan)

    return errors


@np.errstate(all="ignore")
def _without_penalty(geometry: Geometry, X: Floats, y: Floats) -> Floats:
    exact = geometry.exact
    X = exact.scaling.apply(X)
    reach = X @ exact.root.T
    share = 1 - np.vecdot(reach, reach)
    return np.where(share > LEAST_SHARE, (X @ exact.weights - y) / share, np.nan)


def _with_own_scales(solved: Floats, relief: Floats, inverse: Floats) -> Floats:
    """Without its row, each column's spread is a little smaller, and so is its penalty.

    That takes `relief` off the matrix's diagonal, and a geometric series gives the new inverse.
    """
    rows = np.arange(len(solved))
    change = solved
    enough = 1e-18 * np.vecdot(solved, solved)
    for _ in range(MOST_ROUNDS):
        change = (relief[rows] * change) @ inverse
        solved[rows] += change
        moving = np.vecdot(change, change) > enough[rows]
        rows = rows[moving]
        change = change[moving]
        if not len(rows):
            break
    solved[rows] = np.nan
    return solved
