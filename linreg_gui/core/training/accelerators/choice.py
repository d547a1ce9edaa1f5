"""The one place where an accelerator is chosen."""

from linreg_gui.core.training.accelerators.blocks import Blocks
from linreg_gui.core.training.accelerators.interface import Accelerator
from linreg_gui.core.training.accelerators.jumps import Jumps
from linreg_gui.core.training.plan import Plan

ACCELERATORS: tuple[type[Accelerator], ...] = (Jumps, Blocks)


def choose_accelerator(plan: Plan) -> Accelerator | None:
    """None where the plain loop must run."""
    return next((kind(plan) for kind in ACCELERATORS if kind.applies(plan)), None)
