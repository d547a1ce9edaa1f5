"""Everything that the user works on, as one value that can be saved."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.data.dataset import starting_features
from linreg_gui.core.data.drawing import STAND_IN, what_is_missing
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
    drawn: bool = False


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
    # If the run has followed a change, without being played: what was on show before that.
    before: Moment | None = field(default=None, compare=False)

    @cached_property
    def missing(self) -> Message | None:
        """Why the points that are drawn so far cannot be fitted."""
        if self.run.spec.table is self.data.table:
            return None
        return what_is_missing(self.data.table) or say("With test rows, this needs more points.")

    @cached_property
    def moment(self) -> Moment:
        return Moment(self.run, self.cursor)

    @property
    def played(self) -> bool:
        solved = self.run.settings.solver == "exact"
        return solved or self.run.last_epoch > 0 or self.before is not None

    @property
    def current(self) -> KeptRun:
        return KeptRun(self.run, self.name, self.colour)


def new_project(data: Data, settings: Settings, selection: Selection = (None, None)) -> Project:
    target, features = ("y", ["x"]) if data.drawn else selection
    target = data.table.column(target).name if target else default_target(data.table)
    names = tuple(starting_features(data.table, target) if features is None else features)
    return Project(data, run_on(data, lambda on: Run.start(RunSpec(on, target, names, settings))))


def run_on(data: Data, start: Callable[[Table], Run]) -> Run:
    """Too few drawn points are no error, since more will come."""
    if not data.drawn:
        return start(data.table)
    with suppress(InputError):
        if not what_is_missing(data.table):
            return start(data.table)
    return start(STAND_IN)
