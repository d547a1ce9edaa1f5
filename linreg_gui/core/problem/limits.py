"""How long a run may go on."""

from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import grouped
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.options import SettingError

HISTORY_BYTES = 512 * 2**20
EPOCH_LIMIT = 1_000_000
NEWTON_EPOCH_LIMIT = 300  # if it was chosen automatically; then the exact solver finishes
MINI_BATCH_EPOCH_LIMIT = 20_000
MINI_BATCH_UPDATE_LIMIT = 2_000_000
FEWEST_MINI_BATCH_EPOCHS = 20
LOSSES_IN_A_RECORD = 2


def state_width(problem: Problem) -> int:
    """How many numbers the weights and the optimiser's memory have together."""
    return problem.size * (1 + len(problem.optimizer.memory))


def record_width(problem: Problem) -> int:
    """How many numbers a history keeps for each epoch."""
    return LOSSES_IN_A_RECORD + state_width(problem)


def last_epoch(problem: Problem, first_epoch: int = 0) -> int:
    """Where training that begins at `first_epoch` ends at the latest."""
    settings = problem.settings
    if settings.solver == "exact":
        return first_epoch
    room = HISTORY_BYTES // (8 * record_width(problem)) - 1
    if settings.epochs is None:
        limit = EPOCH_LIMIT
        if problem.must_arrive and problem.uses_hessian:
            limit = min(limit, NEWTON_EPOCH_LIMIT)
        if problem.batches > 1:
            affordable = max(FEWEST_MINI_BATCH_EPOCHS, MINI_BATCH_UPDATE_LIMIT // problem.batches)
            limit = min(MINI_BATCH_EPOCH_LIMIT, affordable)
        return max(first_epoch, min(first_epoch + limit, room))
    if settings.epochs > room:
        raise SettingError(
            "epochs",
            say(
                "{setting} can be at most {most} with these terms and this optimiser, because a "
                "run keeps at most {megabytes} MB of history.",
                megabytes=HISTORY_BYTES // 2**20,
                most=grouped(room),
            ),
        )
    return max(first_epoch, settings.epochs)
