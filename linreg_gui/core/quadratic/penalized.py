"""The exact optimum under a ridge or lasso penalty."""

import numpy as np

from linreg_gui.core.base.arrays import Floats


def penalized_slopes(X: Floats, y: Floats, l2: float, l1: float) -> Floats:
    """Minimise ‖Xw − y‖² + l2 ‖w‖² + l1 ‖w‖₁."""
    terms = X.shape[1]
    # Ridge is least squares with one more row for each weight, pulling it to zero.
    X = np.vstack([X, np.sqrt(l2) * np.eye(terms)])
    y = np.append(y, np.zeros(terms))
    lengths = np.hypot.reduce(X, axis=0)
    lengths[lengths == 0] = 1.0
    if not l1:
        return np.linalg.lstsq(X / lengths, y, rcond=None)[0] / lengths
    return _lasso(X / lengths, y, l1 / (2 * lengths)) / lengths


def _lasso(X: Floats, y: Floats, thresholds: Floats) -> Floats:
    """An active-set method: with the signs known, the lasso is a linear system."""
    terms = X.shape[1]
    # The trace of ridge decides between duplicate columns, and changes nothing else.
    gram = X.T @ X + 1e-13 * np.eye(terms)
    pull = X.T @ y
    slack = 1e-12 * np.linalg.norm(y)
    weights, signs = np.zeros(terms), np.zeros(terms)
    for _ in range(20 * terms):
        active = np.flatnonzero(signs)
        goal = np.zeros(terms)
        goal[active] = np.linalg.solve(
            gram[np.ix_(active, active)], (pull - thresholds * signs)[active]
        )
        crossing = np.flatnonzero(goal * signs < 0)
        if len(crossing):  # go only as far as the first weight that reaches zero
            shares = weights[crossing] / (weights[crossing] - goal[crossing])
            weights = weights + shares.min() * (goal - weights)
            dropped = crossing[shares.argmin()]
            weights[dropped] = signs[dropped] = 0.0
            continue
        weights = goal
        remaining = pull - gram @ weights
        excess = np.where(signs == 0, np.abs(remaining) - thresholds, 0.0)
        if excess.max() <= slack:
            break
        # Taking the strongest few at once saves most of the solves on wide data.
        joining = np.argsort(-excess)[: 1 + len(active) // 8 * (terms > 100)]
        joining = joining[excess[joining] > slack]
        signs[joining] = np.sign(remaining[joining])
    return weights
