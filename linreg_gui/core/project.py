"""Everything that the user works on, as one value that can be saved."""

from dataclasses import dataclass

from linreg_gui.core.generate import Recipe
from linreg_gui.core.run import Run
from linreg_gui.core.table import Table


@dataclass(frozen=True, eq=False)
class Data:
    table: Table
    about: str = ""  # what it is, and its credit
    recipe: Recipe | None = None  # if generated, so that the true weights are known


@dataclass(frozen=True, eq=False)
class KeptRun:
    run: Run
    name: str
    colour: int
    visible: bool = True
    deliberate: bool = False  # kept or named by the user, not left behind by a branch or sweep


@dataclass(frozen=True, eq=False)
class Project:
    data: Data
    run: Run
    cursor: int
    colour: int = 0
    kept: tuple[KeptRun, ...] = ()
