"""The exact lasso, by an active-set method: with the signs known, it is a linear system."""

from collections.abc import Callable

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats, Ints


def lasso(X: Floats, y: Floats, thresholds: Floats, guess: Floats | None = None) -> Floats:
    """Minimise ½ ‖Xw − y‖² + Σ threshold · |w|. X's columns have length 1, or 0."""

    def by_gram(active: Ints, pull: Floats) -> Floats:
        block = gram[np.ix_(active, active)] + 1e-13 * np.eye(len(active))
        return np.asarray(np.linalg.solve(block, y @ X[:, active] - pull), float)

    def by_qr(active: Ints, pull: Floats) -> Floats:
        # The trace of ridge decides between duplicate columns, and changes nothing else.
        ridge = 1e-14 * np.eye(len(active), len(active) + 1)
        rows = np.vstack([np.column_stack([X[:, active], y]), ridge])
        factor = np.asarray(np.linalg.qr(rows, mode="r"))
        R, projected = factor[: len(active), :-1], factor[: len(active), -1]
        return np.linalg.solve(R, projected - np.linalg.solve(R.T, pull))

    if guess is None:  # the Gram matrix finds the signs quickly, but keeps only half the digits
        gram = X.T @ X
        guess = _search(X, y, thresholds, np.zeros(X.shape[1]), by_gram)
    return _search(X, y, thresholds, guess, by_qr)


def _search(
    X: Floats,
    y: Floats,
    thresholds: Floats,
    weights: Floats,
    solve: Callable[[Ints, Floats], Floats],
) -> Floats:
    terms, signs = len(weights), np.sign(weights)
    for _ in range(20 * terms):
        active = np.flatnonzero(signs)
        goal = np.zeros(terms)
        goal[active] = solve(active, (thresholds * signs)[active])
        crossing = np.flatnonzero(goal * signs < 0)
        if len(crossing):  # go only as far as the first weight that reaches zero
            shares = weights[crossing] / (weights[crossing] - goal[crossing])
            weights = weights + shares.min() * (goal - weights)
            dropped = crossing[shares.argmin()]
            weights[dropped] = signs[dropped] = 0.0
            continue
        weights = goal
        remaining = (y - X @ weights) @ X
        excess = np.where(signs == 0, np.abs(remaining) - thresholds, 0.0)
        rounding = 16 * EPSILON * (np.linalg.norm(y) + np.abs(weights).sum())
        if excess.max() <= rounding:
            break
        # Taking the strongest few at once saves most of the solves on wide data.
        joining = np.argsort(-excess)[: 1 + len(active) // 8 if terms > 100 else 1]
        joining = joining[excess[joining] > rounding]
        signs[joining] = np.sign(remaining[joining])
    return weights
