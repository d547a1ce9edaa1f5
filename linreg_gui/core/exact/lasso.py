"""The exact lasso, by an active-set method: with the signs known, it is a linear system."""

from collections.abc import Callable
from functools import partial

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats, Ints
from linreg_gui.core.base.progress import checkpoint

Solver = Callable[[Ints, Floats], Floats]  # from the active weights and the pull on them

CANCELLING = 1e4  # Σw² over Σy², for columns of length 1


def lasso(X: Floats, y: Floats, thresholds: Floats, guess: Floats | None = None) -> Floats:
    """Minimise ½ ‖Xw − y‖² + Σ threshold · |w|. X's columns have length 1, or 0."""
    if guess is None:  # the Gram matrix finds the signs quickly, but keeps only half the digits
        guess = _search(X, y, thresholds, np.zeros(X.shape[1]), _by_gram(X, y))
    return _search(X, y, thresholds, guess, partial(_by_qr, X, y))


def lasso_path(X: Floats, y: Floats, amounts: Floats) -> Floats:
    """A row of weights for each amount. Each search begins where the one before it ended."""
    lengths = np.hypot.reduce(X, axis=0)
    lengths[lengths == 0] = 1.0
    X, weights, path = X / lengths, np.zeros(X.shape[1]), np.empty((len(amounts), X.shape[1]))
    solve = _by_gram(X, y)
    for index in np.argsort(-amounts):
        weights = _search(X, y, amounts[index] / lengths, weights, solve)
        # Weights that cancel each other come from terms that the Gram matrix cannot tell apart.
        if weights @ weights > CANCELLING * (y @ y):
            weights = lasso(X, y, amounts[index] / lengths, weights)
        path[index] = weights
    return path / lengths


def _by_gram(X: Floats, y: Floats) -> Solver:
    gram = X.T @ X + 1e-13 * np.eye(X.shape[1])
    products = y @ X

    def solve(active: Ints, pull: Floats) -> Floats:
        block = gram.take(active, 0).take(active, 1)
        return np.asarray(np.linalg.solve(block, products[active] - pull), float)

    return solve


def _by_qr(X: Floats, y: Floats, active: Ints, pull: Floats) -> Floats:
    # The trace of ridge decides between duplicate columns, and changes nothing else.
    ridge = 1e-14 * np.eye(len(active), len(active) + 1)
    rows = np.vstack([np.column_stack([X[:, active], y]), ridge])
    factor = np.asarray(np.linalg.qr(rows, mode="r"))
    R = factor[: len(active), :-1]
    projected = factor[: len(active), -1]
    return np.linalg.solve(R, projected - np.linalg.solve(R.T, pull))


def _search(
    X: Floats,
    y: Floats,
    thresholds: Floats,
    weights: Floats,
    solve: Solver,
) -> Floats:
    terms = len(weights)
    signs = np.sign(weights)
    for _ in range(20 * terms):
        checkpoint()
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
