"""A model of many features, seen along one or two of them.

The other features' effect is taken out of the points and replaced by its average, so the gap
from a point to the surface is still that row's true residual.
"""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.data.features import term_slices
from linreg_gui.core.training.problem import Problem


class PartialFit:
    """Weights are in original units."""

    def __init__(self, problem: Problem, shown: Sequence[int], rows: Ints) -> None:
        dataset = problem.dataset
        self.rows = rows
        self.features = [dataset.features[i] for i in shown]
        slices = term_slices(dataset.features)
        self._places = [slices[i] for i in shown]
        self._X, self._y = dataset.X[rows], dataset.y[rows]
        self._other_means = problem.train.means[:-1].copy()
        for place in self._places:
            self._other_means[place] = 0.0
        self.adjusted = len(shown) < sum(feature.width > 0 for feature in dataset.features)
        self.positions = [dataset.values(feature, rows) for feature in self.features]
        self.flat = all(feature.width == 1 for feature in self.features)

    def surface(self, weights: Floats, positions: Sequence[Floats]) -> Floats:
        """ŷ at the given values of the shown features, with the others at their means."""
        with np.errstate(all="ignore"):
            height = np.asarray(weights[-1] + self._other_means @ weights[:-1])
            for feature, place, values in zip(self.features, self._places, positions, strict=True):
                if feature.kind == "category":  # straight lines join the levels
                    effects = np.append(0.0, weights[place])
                    inside = np.interp(values, np.arange(len(effects)), effects)
                    height = height + (values * effects[1] if len(effects) == 2 else inside)
                else:
                    height = height + feature.effect(values, weights[place])
            return height

    def heights(self, weights: Floats) -> tuple[Floats, Floats]:
        """For each row: its point, and its foot on the surface."""
        feet = self.surface(weights, self.positions) + np.zeros(len(self._y))
        if not self.adjusted:
            return self._y, feet
        with np.errstate(all="ignore"):
            return feet + self._y - (self._X @ weights[:-1] + weights[-1]), feet
