"""Everything that the user works on, as one value that can be saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.dataset import UndefinedError, starting_features
from linreg_gui.core.data.drawing import STAND_IN, what_is_missing
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.data.roles import default_target
from linreg_gui.core.data.table import Table
from linreg_gui.core.data.terms import parse_target
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.advance import Cursor
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.spec import RunSpec

Selection = tuple[str | None, Sequence[str] | None]  # target and features; None for the default
START = Cursor(0)
END = 2**62  # stands for a run's last epoch, wherever that turns out to be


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
    follows: bool = False  # it is trained again whenever the current run's data are edited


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
    # The epoch that the run is to be trained to, and that the cursor keeps while the run follows.
    aim: int | None = field(default=None, compare=False)

    @cached_property
    def missing(self) -> Message | None:
        """Why the points that are drawn so far cannot be fitted."""
        if self.run.spec.table is self.data.table:
            return None
        return what_is_missing(self.data.table) or say(
            "With rows held out, this needs more points."
        )

    @cached_property
    def moment(self) -> Moment:
        return Moment(self.run, self.cursor)

    @property
    def played(self) -> bool:
        solved = self.run.settings.solver == "exact"
        return solved or self.run.last_epoch > 0 or self.before is not None

    @property
    def companions(self) -> list[KeptRun]:
        table = self.run.spec.table
        return [k for k in self.kept if k.follows and k.visible and k.run.spec.table is table]

    @property
    def current(self) -> KeptRun:
        return KeptRun(self.run, self.name, self.colour)


def new_project(
    data: Data,
    settings: Settings,
    selection: Selection = (None, None),
    progress: Progress = unobserved,
) -> Project:
    target, features = ("y", ["x"]) if data.drawn else selection
    table, target = data.table, target or default_target(data.table)
    if features is None:
        column = parse_target(table, target).name
        features = starting_features(table, column, settings.gaps == "fill")
    spec = RunSpec(table, target, tuple(features), settings)
    return Project(
        data, run_on(data, lambda on: Run.start(replace(spec, table=on), None, progress))
    )


def run_on(data: Data, start: Callable[[Table], Run]) -> Run:
    """Too few drawn points are no error, since more will come."""
    if not data.drawn:
        return start(data.table)
    try:
        if not what_is_missing(data.table):
            return start(data.table)
    except UndefinedError:
        raise
    except InputError:
        pass
    return start(STAND_IN)
