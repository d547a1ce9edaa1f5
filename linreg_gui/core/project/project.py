"""Everything that the user works on, as one value that can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from linreg_gui.core.base.messages import Text
from linreg_gui.core.data.dataset import starting_features
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.data.roles import default_target
from linreg_gui.core.data.table import Table
from linreg_gui.core.training.loop import Cursor
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import Settings
from linreg_gui.core.training.spec import RunSpec

Selection = tuple[str | None, Sequence[str] | None]  # target and features; None for the default
START = Cursor(0)


@dataclass(frozen=True, eq=False)
class Data:
    table: Table
    about: Text = ""  # what it is, and its credit
    recipe: Recipe | None = None  # if generated, so that the true weights are known
    file_name: str = ""  # of the file that it was read from, with links followed


@dataclass(frozen=True)
class KeptRun:
    run: Run
    name: Text
    colour: int
    visible: bool = True
    pinned: bool = False  # kept or named by the user, not left behind by a branch or sweep


@dataclass(frozen=True)
class Project:
    data: Data
    run: Run
    cursor: Cursor = START
    colour: int = 0
    name: Text = ""  # of the current run
    kept: tuple[KeptRun, ...] = ()

    @cached_property
    def moment(self) -> Moment:
        return Moment(self.run, self.cursor)

    @property
    def current(self) -> KeptRun:
        return KeptRun(self.run, self.name, self.colour)


def new_project(data: Data, settings: Settings, selection: Selection = (None, None)) -> Project:
    target, features = selection
    target = data.table.column(target).name if target else default_target(data.table)
    features = starting_features(data.table, target) if features is None else features
    return Project(data, Run.start(RunSpec(data.table, target, tuple(features), settings)))
