"""Standardising, and carrying weights between standardised and original units."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """Training sees (x − centre) / scale. The target is never scaled."""

    centre: Floats
    scale: Floats
    intercept: bool  # without one, the column of ones is zeros, so b never moves

    def apply(self, X: Floats, into: Floats | None = None) -> Floats:
        """X as training sees it, with a last column for b."""
        design = np.empty((len(X), len(self.scale) + 1)) if into is None else into
        design[:, :-1], design[:, -1] = X, self.intercept
        if self._moves:
            design -= np.append(self.centre, 0.0)
            design /= np.append(self.scale, 1.0)
        return design

    @cached_property
    def _moves(self) -> bool:
        return bool(self.centre.any() or (self.scale != 1).any())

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
