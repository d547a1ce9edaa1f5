"""A model of many features, seen along one or two of them.

The other features' effect is taken out of the points and replaced by its average, so the gap
from a point to the surface is still that row's true residual.
"""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.data.features import expand_all, term_slices
from linreg_gui.core.training.problem import Problem

NO_ROWS = np.empty(0, np.int64)


class PartialFit:
    """Weights are in original units."""

    def __init__(self, problem: Problem, shown: Sequence[int], rows: Ints = NO_ROWS) -> None:
        """`rows` are the table's, whether they are fitted or not."""
        dataset, table = problem.dataset, problem.dataset.table
        values = [feature.read(table.column(feature.name), rows) for feature in dataset.features]
        self.numbers = table.row_numbers[rows]
        self.features = [dataset.features[i] for i in shown]
        slices = term_slices(dataset.features)
        self._places = [slices[i] for i in shown]
        self._X = expand_all(dataset.features, values, len(rows))
        self._y = table.column(dataset.target).values[rows]
        self._y[np.isnan(values).any(axis=0)] = np.nan  # a row with a gap has no place
        self._other_means = problem.train.means[:-1].copy()
        for place in self._places:
            self._other_means[place] = 0.0
        self.adjusted = len(shown) < sum(feature.width > 0 for feature in dataset.features)
        self.positions = [values[i] for i in shown]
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
