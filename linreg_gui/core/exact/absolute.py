"""The exact optimum of the mean absolute error, with its penalty."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import Geometry
from linreg_gui.core.exact.interior_point import least_absolute

NO_EFFECT = 1e-8  # of y's spread; the lasso has set such a weight to zero, up to rounding
NO_WORSE = 1 + 1e-10  # as a factor on the loss


def absolute_optimum(rows: Batch, geometry: Geometry, penalty: Penalty) -> Floats:
    rows = rows.for_absolute_loss()
    basis = _basis(geometry, penalty)
    if not len(basis):
        return np.zeros(rows.X.shape[1])
    A = rows.X @ basis.T
    y = rows.y
    slopes = basis[:, :-1]
    start = np.asarray(np.linalg.lstsq(A.T @ A, y @ A, rcond=1e-9)[0], float)
    if penalty.l1:  # each |w| is one more absolute error
        A = np.vstack([A, rows.n * penalty.l1 * slopes.T])
        y = np.append(y, np.zeros(slopes.shape[1]))
    ridge = 2 * rows.n * penalty.l2 * slopes @ slopes.T
    weights = least_absolute(A, y, ridge, start) @ basis
    if penalty.l1:
        return _with_exact_zeros(weights, rows, geometry, penalty)
    return weights if penalty else weights - geometry.flat_part(weights)


def _basis(geometry: Geometry, penalty: Penalty) -> Floats:
    """The directions to search along, one a row. Their columns are uncorrelated, to keep digits."""
    exact = geometry.exact
    basis = geometry.from_standardized(exact.root[: exact.rank]) * geometry.train.n**0.5
    if penalty:  # only a penalty decides the flat directions
        basis = np.vstack([basis, geometry.flat])
    return _without_hopeless_terms(basis, geometry, penalty.l1) if penalty.l1 else basis


def _without_hopeless_terms(basis: Floats, geometry: Geometry, l1: float) -> Floats:
    """A weight stays 0 if its term is too small ever to gain what the lasso charges for it.

    Left in, such a term would make the penalty dwarf the errors, and their digits be lost.
    """
    train = geometry.train
    sizes = (train.spreads if geometry.scaling.intercept else train.rms)[:-1]
    hopeless = np.append(sizes / geometry.scaling.scale < l1, False)
    if not hopeless.any():
        return basis
    standardized = geometry.to_standardized(basis)
    mixtures = np.linalg.qr(standardized[:, hopeless], mode="complete")[0][:, hopeless.sum() :]
    return geometry.from_standardized(np.where(hopeless, 0.0, mixtures.T @ standardized))


def _with_exact_zeros(weights: Floats, rows: Batch, geometry: Geometry, penalty: Penalty) -> Floats:
    """An interior point only approaches the lasso's zeros."""

    def value(weights: Floats) -> float:
        return float(rows.mean(np.abs(rows.X @ weights - rows.y)) + penalty.value(weights))

    effects = np.abs(geometry.to_standardized(weights)[:-1])
    is_zero = np.append(effects < NO_EFFECT * geometry.train.spreads[-1], False)
    zeroed = np.where(is_zero, 0, weights)
    return zeroed if value(zeroed) <= value(weights) * NO_WORSE else weights
