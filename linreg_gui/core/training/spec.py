"""All that decides a run."""

from dataclasses import dataclass, field

from linreg_gui.core.data.dataset import Dataset, Origins, from_table
from linreg_gui.core.data.table import Table
from linreg_gui.core.training.settings import Settings


@dataclass(frozen=True)
class RunSpec:
    """Equal specifications give equal runs. A table is never changed, only replaced."""

    table: Table
    target: str
    features: tuple[str, ...]
    settings: Settings = field(default_factory=Settings)
    start: tuple[float, ...] | None = None  # in original units, b last; None is all zeros
    origins: Origins = ()  # so that editing the earliest date moves no other

    def dataset(self) -> Dataset:
        settings = self.settings
        return from_table(
            self.table,
            self.target,
            self.features,
            settings.split,
            settings.degree,
            settings.fit_intercept,
            self.origins,
        )

    def shares_dataset(self, other: "RunSpec", dataset: Dataset) -> bool:
        """Whether `dataset`, which is the other's, has this one's rows and terms too."""

        shifted = any(feature.shifts for feature in dataset.features)

        def deciding(spec: RunSpec) -> object:
            settings = spec.settings
            terms = spec.features, settings.degree, shifted and settings.fit_intercept
            return spec.table, spec.target, settings.split, terms

        return deciding(self) == deciding(other)
