"""Gradient descent on ŷ = XW + b: the five steps.

X carries a last column of ones, so b is simply the last weight and ŷ = X @ weights.
"""

from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.optimizers import OPTIMIZERS, Memory
from linreg_gui.core.training.settings import LOSS_FACTORS, Settings


class Batch(NamedTuple):
    X: Floats
    y: Floats
    n: int  # the rows it stands for; a summary stands for many more than it has


class Step(NamedTuple):
    prediction: Floats
    error: Floats
    loss: float
    gradient: Floats
    weights: Floats  # after the update
    memory: Memory


def five_steps(
    batch: Batch, weights: Floats, memory: Memory, rate: float, count: int, settings: Settings
) -> Step:
    """One update; `count` says which, from 1."""
    # 1. Take the data.
    X, y, n = batch

    # 2. Predict.
    prediction = X.dot(weights)

    # 3. Measure the loss: (1/n) Σe² for "mse", (1/2n) Σe² for "half-mse".
    error = prediction - y
    factor = LOSS_FACTORS[settings.loss] / n
    loss = factor * error.dot(error)

    # 4. Take the gradient. The derivative of e² is 2e, and that of e by a weight is its column.
    gradient = 2 * factor * error.dot(X)
    if settings.l2:
        gradient[:-1] += 2 * settings.l2 * weights[:-1]  # b is never penalised

    # 5. Update. For plain descent, change = rate * gradient.
    move = OPTIMIZERS[settings.optimizer].move
    change, gain, memory = move(gradient, memory, rate, settings.momentum, count)
    weights = weights - change
    if settings.l1:
        weights[:-1] = shrink(weights, gain * settings.l1)[:-1]

    return Step(prediction, error, loss, gradient, weights, memory)


def shrink(weights: Floats, amount: Floats | float) -> Floats:
    """The lasso's proximal step. |w| has no derivative at 0, so move towards 0 and stop there."""
    return weights - np.clip(weights, -amount, amount)


def penalty(weights: Floats, settings: Settings) -> Floats:
    """What ridge and lasso add to the loss, for one set of weights or one set a row."""
    slopes = weights[..., :-1]
    return settings.l2 * (slopes**2).sum(axis=-1) + settings.l1 * np.abs(slopes).sum(axis=-1)
