"""What an accelerator is: a quicker way to the states that the plain loop would reach."""

from typing import NamedTuple

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.records import Sampled

LARGEST = 1e100  # rates beyond this, or below its reciprocal, would overflow in a shortcut


class Segment(NamedTuple):
    """Some updates in a row."""

    end: State
    epochs: Floats  # the flattened state after each epoch that they finished
    updates: list[Sampled]  # those that the history keeps


class Accelerator:
    epochs_at_once = 0  # if it takes whole epochs, how many are worth taking together

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    @staticmethod
    def applies(plan: Plan) -> bool:
        raise NotImplementedError

    def advance(self, state: State, until: Cursor) -> Segment | None:
        """Go some or all of the way. None leaves the rest of this epoch to the plain loop."""
        raise NotImplementedError
