"""The exact least-squares answer, and what the columns leave undecided."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.exact.summary import Summary

NEVER_FLAT = 1e-8  # of the longest direction; descent would move along anything longer


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """Solved on standardised columns: on raw ones, hard problems lose every digit."""

    scaling: Scaling
    weights: Floats  # standardised; the shortest, if several fit equally well
    flat: Floats  # one a row: changes of the weights that change no prediction
    root: Floats  # rootᵀ root is (XᵀX)⁻¹ for the standardised columns and the ones
    squared_error: float
    rank: int  # counting the intercept

    @property
    def original(self) -> Floats:
        return self.scaling.to_original(self.weights)


def least_squares(summary: Summary, intercept: bool) -> LeastSquares:
    scaling = summary.scaling(True, intercept)
    rows = summary.stand_in(scaling)
    X = rows.X
    y = rows.y
    n = rows.n
    columns = X[:, :-1]
    left, singular, right = np.linalg.svd(columns, full_matrices=False)

    # A direction is flat if rounding in the data could explain its length. A column that is far
    # from zero beside its spread carries more rounding.
    sizes = summary.rms[:-1] + np.abs(summary.shifts)
    offsets = np.where(columns.any(axis=0), sizes / scaling.scale / 2, 0.0)
    longest = singular.max(initial=0)
    stored = np.minimum(EPSILON * np.sqrt(n) * np.abs(right) @ offsets, NEVER_FLAT * longest)
    rounding = 100 * EPSILON * longest + stored
    solid = singular > rounding

    root = right[solid] / singular[solid, None]
    slopes = root.T @ (left[:, solid].T @ y)
    slopes += root.T @ (left[:, solid].T @ (y - columns @ slopes))  # refined once
    slopes[~columns.any(axis=0)] = 0.0
    weights = np.append(slopes, summary.means[-1] if intercept else 0.0)

    flat = np.where(np.abs(right[~solid]) > 1e-12, right[~solid], 0.0)
    full_root = np.zeros((len(root) + 1, len(weights)))
    full_root[:-1, :-1] = root
    full_root[-1, -1] = intercept / np.sqrt(n)
    return LeastSquares(
        scaling=scaling,
        weights=weights,
        flat=np.column_stack([flat, np.zeros(len(flat))]),
        root=full_root,
        squared_error=float(np.sum((X @ weights - y) ** 2)),
        rank=int(solid.sum()) + intercept,
    )
