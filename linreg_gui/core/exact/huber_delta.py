"""Huber's automatic δ: 1.345 robust standard deviations of the residuals of the fit that it gives.

The fit and δ depend on each other, so they are improved in turn until δ stands still. Neither the
target's unit nor a penalty has any say in it.
"""

from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.data.design import Matrix
from linreg_gui.core.data.rows import Batch, Rows
from linreg_gui.core.descent.losses import Huber
from linreg_gui.core.exact.geometry import Geometry

DEVIATIONS = 1.345  # with normal noise, this keeps 95% of the precision of least squares
MEDIAN_SIZE = 0.6744897501960817  # of a standard normal error
SMALLEST = 1e-9  # of y's usual size; where most rows are fitted exactly, δ would shrink to nothing
SETTLED = 1e-11  # δ's last change, as a share of it
MOST_ROUNDS = 300
PERFECT = 1e-13  # of y's size; smaller errors are only rounding
NEWTON_SHARE = 1e-3  # of the bounding curvature, which Newton's step gives the rows outside δ

_KNOWN: WeakKeyDictionary[object, float] = WeakKeyDictionary()


def automatic_delta(rows: Rows[Matrix], geometry: Geometry) -> float:
    """For these training rows, of which `geometry` is the summary."""
    if (key := geometry.exact) not in _KNOWN:
        _KNOWN[key] = min(_settled(rows, geometry), 1e100)
    return _KNOWN[key]


def _settled(rows: Rows[Matrix], geometry: Geometry) -> float:
    exact = geometry.exact
    train = geometry.train
    is_perfect = exact.squared_error <= train.n * (PERFECT * train.rms[-1]) ** 2
    if is_perfect or not 0 < exact.rank < train.n:  # every δ gives the same fit
        return DEVIATIONS * float(train.spreads[-1] or train.rms[-1] or 1.0)
    least = SMALLEST * rows.usual_size(rows.y)
    white = _with_uncorrelated_columns(rows, geometry)
    weights = white.weighted(white.y) @ white.X  # least squares
    delta = 0.0
    for _ in range(MOST_ROUNDS):
        checkpoint()
        error = white.X @ weights - white.y
        before = delta
        delta = max(DEVIATIONS * _robust_deviation(white, error), least)
        rounding = 1e-15 * train.rms[-1] if delta > least else 0.0
        if abs(delta - before) <= SETTLED * delta + rounding:
            break
        weights = weights - _step(white, error, Huber(delta))
    return delta


def _with_uncorrelated_columns(rows: Rows[Matrix], geometry: Geometry) -> Batch:
    """The columns have length 1, and span the same fits as the terms."""
    exact = geometry.exact
    root = exact.root[: exact.rank]
    parts = [exact.scaling.apply(block.X) @ root.T for _, block in rows.blocks(root.shape[1])]
    return rows.with_columns(np.vstack(parts))


def _robust_deviation(rows: Batch, error: Floats) -> float:
    """From the median size. Many weights could zero half the errors, so then from a larger one."""
    last = rows.n - 1
    weights = rows.X.shape[1]
    place = max(last / 2, weights + (last - weights) / 4)
    return rows.quantile(np.abs(error), place / last) / MEDIAN_SIZE


def _step(rows: Batch, error: Floats, loss: Huber) -> Floats:
    """Newton's step if that lowers the loss, or else the cautious one that always does."""
    outside = np.flatnonzero(np.abs(error) > loss.huber_delta)
    far = rows.part(outside)
    bounding = loss.bounding_curvature(error[outside])
    slopes = rows.weighted(loss.derivative(error))
    gradient = slopes @ rows.X
    of_all_rows = (1 + 1e-12) * np.eye(len(gradient))  # the Hessian, if none were outside
    for share in (NEWTON_SHARE, 1.0):
        lacking = (far.X.T * far.weighted(1 - share * bounding)) @ far.X
        step = np.linalg.solve(of_all_rows - lacking, gradient)
        moved = rows.X @ step
        # By the slopes at both ends: the loss of a wild row would drown any change in rounding.
        slopes_after = rows.weighted(loss.derivative(error - moved))
        if (slopes + slopes_after) @ moved >= 0.5 * (slopes @ moved):
            break
    return np.asarray(step, float)
