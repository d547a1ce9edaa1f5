"""Gradient descent on ŷ = XW + b: the five steps.

X carries a last column of ones, so b is simply the last weight and ŷ = X @ weights.
"""

from typing import NamedTuple

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.losses import Loss
from linreg_gui.core.descent.optimizers import Memory, Optimizer
from linreg_gui.core.descent.penalties import Penalty


class Batch(NamedTuple):
    X: Floats
    y: Floats
    n: int  # the number of rows that the loss is averaged over


def five_steps(
    batch: tuple[Floats, Floats, int],
    weights: Floats,
    memory: Memory,
    rate: float,
    count: int,
    loss: Loss,
    penalty: Penalty,
    optimizer: Optimizer,
) -> tuple[Floats, float, Floats, Floats, Memory]:
    """One update; `count` says which, from 1. Returns the result of each step."""
    # 1. Take the data.
    X, y, n = batch

    # 2. Predict.
    prediction = X.dot(weights)

    # 3. Measure the loss. For the mean squared error, that is (1/n) Σe².
    error = prediction - y
    mean_loss = loss.total(error) / n

    # 4. Take the gradient. The derivative of e² is 2e, and that of e by a weight is its column.
    gradient = loss.derivative(error).dot(X) / n
    if penalty.l2:
        gradient += penalty.ridge_gradient(weights)

    # 5. Update. For plain descent, change = rate * gradient.
    change, step_size, memory = optimizer.move(gradient, memory, rate, count)
    weights = weights - change
    if penalty.l1:
        weights = optimizer.shrink(weights, step_size * penalty.l1)

    return prediction, mean_loss, gradient, weights, memory
