"""Huber's automatic δ: 1.345 robust standard deviations of the residuals of the fit that it gives.

The fit and δ depend on each other, so they are improved in turn until δ stands still. Neither the
target's unit nor a penalty has any say in it.
"""

from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats, row_blocks
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.descent.losses import Huber
from linreg_gui.core.problem.objective import Objective

DEVIATIONS = 1.345  # with normal noise, this keeps 95% of the precision of least squares
MEDIAN_SIZE = 0.6744897501960817  # of a standard normal error
SMALLEST = 1e-9  # of y's usual size; where most rows are fitted exactly, δ would shrink to nothing
SETTLED = 1e-11  # δ's last change, as a share of it
MOST_ROUNDS = 300

_KNOWN: WeakKeyDictionary[object, float] = WeakKeyDictionary()


def automatic_delta(squared: Objective) -> float:
    """For the rows and terms of this objective."""
    if (key := squared.geometry.exact) not in _KNOWN:
        _KNOWN[key] = min(_settled(squared), 1e100)
    return _KNOWN[key]


def usual_size(y: Floats) -> float:
    """How far y usually lies from its middle. Wild rows count only if the others are all equal."""
    return float(np.median(np.abs(y - np.median(y))) or y.std() or np.abs(y).max())


def _settled(squared: Objective) -> float:
    dataset, exact, train = squared.dataset, squared.geometry.exact, squared.geometry.train
    y = dataset.y[dataset.trained]
    size = float(train.spreads[-1] or train.rms[-1] or 1.0)
    is_perfect = exact.squared_error <= train.n * (1e-13 * train.rms[-1]) ** 2
    if is_perfect or not 0 < exact.rank < train.n:  # every δ gives the same fit
        return DEVIATIONS * size
    least = SMALLEST * usual_size(y)
    columns = _uncorrelated_columns(squared)
    weights, delta = y @ columns, 0.0
    for _ in range(MOST_ROUNDS):
        checkpoint()
        error = columns @ weights - y
        before, delta = delta, max(DEVIATIONS * _robust_deviation(error, len(weights)), least)
        if abs(delta - before) <= SETTLED * delta + 1e-15 * train.rms[-1] * (delta > least):
            break
        weights = weights - _step(columns, error, Huber(delta))
    return delta


def _uncorrelated_columns(squared: Objective) -> Floats:
    """They have length 1, and span the same fits as the terms."""
    dataset, exact = squared.dataset, squared.geometry.exact
    root = exact.root[: exact.rank]
    blocks = row_blocks(len(dataset.y), root.shape[1], dataset.train_rows)
    return np.vstack([exact.scaling.apply(dataset.X[rows]) @ root.T for rows in blocks])


def _robust_deviation(error: Floats, weights: int) -> float:
    """From the median size. Many weights could zero half the errors, so then from a larger one."""
    last = len(error) - 1
    place = max(last / 2, weights + (last - weights) / 4)
    return float(np.quantile(np.abs(error), place / last)) / MEDIAN_SIZE


def _step(columns: Floats, error: Floats, loss: Huber) -> Floats:
    """Newton's if that lowers the loss, or else the cautious one that always does."""
    outside = np.abs(error) > loss.huber_delta
    far, slopes = columns[outside], loss.derivative(error)
    gradient, whole = slopes @ columns, (1 + 1e-12) * np.eye(columns.shape[1])
    bounding = loss.bounding_curvature(error[outside])
    for share in (1e-3, 1.0):  # of the bounding curvature that the rows outside get
        step = np.linalg.solve(whole - (far.T * (1 - share * bounding)) @ far, gradient)
        moved = columns @ step
        # By the slopes at both ends: the loss of a wild row would drown any change in rounding.
        if (slopes + loss.derivative(error - moved)) @ moved >= 0.5 * (slopes @ moved):
            break
    return np.asarray(step, float)
