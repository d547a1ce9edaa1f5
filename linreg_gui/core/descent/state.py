"""Where descent stands between two updates."""

from typing import NamedTuple

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.optimizers import Memory, Optimizer


class Cursor(NamedTuple):
    """The moment after `epoch` whole epochs and `batch` more updates."""

    epoch: int
    batch: int = 0


class State(NamedTuple):
    cursor: Cursor
    weights: Floats
    memory: Memory  # the optimiser's, such as momentum's velocity
    optimizer: Optimizer | None = None  # within an epoch, the one that it began with
