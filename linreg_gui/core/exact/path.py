"""The optimum under each of many penalties, from one summary."""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.lasso import lasso_path
from linreg_gui.core.exact.least_squares import least_squares
from linreg_gui.core.exact.ridge import Ridge
from linreg_gui.core.exact.summary import Summary


def optima(
    summary: Summary, scaling: Scaling, steepness: float, penalties: Sequence[Penalty]
) -> Floats:
    """A row for each penalty, in the scaling's units."""
    rows = summary.stand_in(scaling)
    # The last row holds the means, which an intercept fits exactly, whatever the slopes.
    used = slice(-1 if scaling.intercept else None)
    factor = np.sqrt(steepness / rows.n)
    X, y = rows.X[used, :-1] * factor, rows.y[used] * factor
    l2, l1 = np.array([(penalty.l2, penalty.l1) for penalty in penalties]).T
    slopes = np.zeros((len(penalties), X.shape[1]))
    if (chosen := (l2 == 0) & (l1 == 0)).any():
        exact = least_squares(summary, scaling.intercept)
        slopes[chosen] = scaling.convert(exact.weights, exact.scaling)[:-1]
    if (chosen := (l2 > 0) & (l1 == 0)).any():
        solver = Ridge(X, y)
        slopes[chosen] = [solver.weights(2 * amount) for amount in l2[chosen]]
    for ridge in np.unique(l2[l1 > 0]) if X.shape[1] else ():
        chosen = (l2 == ridge) & (l1 > 0)
        extra = np.sqrt(2 * ridge) * np.eye(X.shape[1])
        A, b = (np.vstack([X, extra]), np.append(y, np.zeros(len(extra)))) if ridge else (X, y)
        slopes[chosen] = lasso_path(A, b, l1[chosen])
    centre = scaling.apply(summary.means[None, :-1])[0, :-1]
    return np.column_stack([slopes, (summary.means[-1] - slopes @ centre) * scaling.intercept])
