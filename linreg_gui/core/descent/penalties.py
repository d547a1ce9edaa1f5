"""Ridge and lasso. The last weight, b, is never penalised."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats


@dataclass(frozen=True)
class Penalty:
    l2: float = 0.0
    l1: float = 0.0

    def __bool__(self) -> bool:
        return self.l2 > 0 or self.l1 > 0

    def value(self, weights: Floats) -> Floats:
        """For one set of weights, or one set a row."""
        slopes = weights[..., :-1]
        return self.l2 * (slopes**2).sum(axis=-1) + self.l1 * np.abs(slopes).sum(axis=-1)

    def ridge_gradient(self, weights: Floats) -> Floats:
        gradient = 2 * self.l2 * weights
        gradient[-1] = 0.0
        return gradient


def soft_threshold(weights: Floats, amount: Floats | float) -> Floats:
    """The lasso's proximal step. |w| has no derivative at 0, so move towards 0 and stop there."""
    shrunk = weights - np.minimum(np.maximum(weights, -amount), amount)  # quicker than np.clip
    shrunk[-1] = weights[-1]
    return shrunk
