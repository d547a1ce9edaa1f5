"""Everything that the user works on, as one value that can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass

from linreg_gui.core.base.messages import Text
from linreg_gui.core.data.dataset import Dataset, from_table, starting_features
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.data.roles import default_target
from linreg_gui.core.data.table import Table
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import Settings

Selection = tuple[str | None, Sequence[str] | None]  # target and features; None for the default


@dataclass(frozen=True, eq=False)
class Data:
    table: Table
    about: Text = ""  # what it is, and its credit
    recipe: Recipe | None = None  # if generated, so that the true weights are known

    def row_number(self, dataset: Dataset, row: int) -> int:
        """What the file calls a row of the dataset."""
        index = row if dataset.table_rows is None else dataset.table_rows[row]
        return int(self.table.row_numbers[index])


@dataclass(frozen=True, eq=False)
class KeptRun:
    run: Run
    name: Text
    colour: int
    visible: bool = True
    deliberate: bool = False  # kept or named by the user, not left behind by a branch or sweep


@dataclass(frozen=True, eq=False)
class Project:
    data: Data
    run: Run
    cursor: int
    colour: int = 0
    name: Text = ""  # of the current run
    kept: tuple[KeptRun, ...] = ()


def new_project(data: Data, settings: Settings, selection: Selection = (None, None)) -> Project:
    target, features = selection
    target = data.table.column(target).name if target else default_target(data.table)
    features = starting_features(data.table, target) if features is None else features
    return Project(data, Run.start(from_table(data.table, target, features, settings), settings), 0)
