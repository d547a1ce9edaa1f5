"""Standardising, and carrying weights between standardised and original units."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.steps import Batch
from linreg_gui.core.quadratic.summary import Summary


@dataclass(frozen=True, eq=False)
class Scaling:
    """Training sees (x − centre) / scale. The target is never scaled."""

    centre: Floats
    scale: Floats
    intercept: bool  # without one, the column of ones is zeros, so b never moves

    @classmethod
    def learn(cls, summary: Summary, standardize: bool, intercept: bool) -> "Scaling":
        zeros = np.zeros(len(summary.means) - 1)
        if not standardize:
            return cls(zeros, zeros + 1, intercept)
        # Centring would smuggle in an intercept, so a model without one is only scaled.
        centre = summary.means[:-1] if intercept else zeros
        scale = (summary.spreads if intercept else summary.sizes)[:-1]
        return cls(centre, np.where(scale > 0, scale, 1.0), intercept)

    def batch(self, X: Floats, y: Floats) -> Batch:
        design = np.empty((len(y), len(self.scale) + 1))
        design[:, :-1] = (X - self.centre) / self.scale
        design[:, -1] = self.intercept
        return Batch(design, y, len(y))

    def equivalent_batch(self, summary: Summary) -> Batch:
        """The d + 2 rows that stand for all n: those of R, and one for the means."""
        means = self.batch(summary.means[None, :-1], summary.means[-1:])
        spread = np.zeros_like(summary.factor)
        spread[:, :-1] = summary.factor[:, :-1] / self.scale
        root = np.sqrt(summary.n)
        return Batch(
            np.vstack([spread, root * means.X]),
            np.append(summary.factor[:, -1], root * means.y),
            summary.n,
        )

    def to_original(self, weights: Floats) -> Floats:
        """Takes one set of weights, or one set a row, as do the methods below."""
        original = weights.copy()
        with np.errstate(all="ignore"):  # diverged weights may be infinite
            original[..., :-1] /= self.scale
            original[..., -1] -= original[..., :-1] @ self.centre
        return original

    def from_original(self, original: Floats) -> Floats:
        weights = original.copy()
        with np.errstate(all="ignore"):
            weights[..., -1] += original[..., :-1] @ self.centre
            weights[..., :-1] *= self.scale
        return weights

    def convert(self, weights: Floats, source: "Scaling") -> Floats:
        """The same model in this scaling's units."""
        return weights if source is self else self.from_original(source.to_original(weights))
