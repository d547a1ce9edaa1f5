"""All that decides a run."""

from dataclasses import dataclass, field, replace

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.dataset import Dataset, from_table
from linreg_gui.core.data.features import Origins
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.table import Table
from linreg_gui.core.settings.declarations import CV, Settings
from linreg_gui.core.settings.options import SettingError
from linreg_gui.core.validation.tuning import what_folds_see


@dataclass(frozen=True)
class RunSpec:
    """Equal specifications give equal runs. A table is never changed, only replaced."""

    table: Table
    target: str
    features: tuple[str, ...]  # terms, as they are written
    settings: Settings = field(default_factory=Settings)
    start: tuple[float, ...] | None = None  # chosen by hand, in place of the initial weights
    origins: Origins = ()

    def dataset(self) -> Dataset:
        rules = self.settings.rules(self.origins)
        return from_table(self.table, self.target, self.features, self.settings.split, rules)

    def first_weights(self, dataset: Dataset) -> Floats:
        """Of the dataset's terms, in original units, b last."""
        initial = self.settings.initial
        width = dataset.formula.width
        if self.start is not None or initial is None:
            return np.zeros(width + 1) if self.start is None else np.array(self.start)
        names = [*dataset.formula.plain_names, "b"][: width + self.settings.fit_intercept]
        initial = _with_baselines(initial, dataset.formula, len(names))
        if len(initial) != len(names) and initial[width:] != (0,):
            problem = say(
                "{setting} needs a number for each of {names}. That is {wanted}, not {count}.",
                names=listing(names, most=12),
                wanted=len(names),
                count=len(initial),
            )
            raise SettingError("initial", problem)
        return dataset.formula.from_plain(np.array([*initial, 0.0][: width + 1]))

    def shares_dataset(self, other: "RunSpec", dataset: Dataset) -> bool:
        """Whether `dataset`, which is the other's, has this one's rows and terms too."""

        # With shifts or categories, the terms depend on whether there is an intercept.
        coded = any(feature.levels for feature in dataset.features) or any(dataset.formula.shifts)

        def deciding(spec: RunSpec) -> object:
            settings = spec.settings
            rules = replace(settings.rules(), intercept=coded and settings.fit_intercept)
            by_folds = settings.degree == CV and what_folds_see(settings)
            return spec.table, spec.target, spec.features, settings.split, rules, by_folds

        return deciding(self) == deciding(other)


def _with_baselines(initial: tuple[float, ...], formula: Formula, wanted: int) -> tuple[float, ...]:
    """The weights of baseline levels may be left out, as in older lessons. They start at 0."""
    baselines = [
        place
        for block in formula.expansion.blocks
        for place, levels in block.columns()
        if 0 in levels.values()
    ]
    weights = list(initial)
    for place in baselines if len(initial) + len(baselines) == wanted else ():
        weights.insert(place, 0.0)
    return tuple(weights)
