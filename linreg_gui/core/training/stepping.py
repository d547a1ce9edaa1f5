"""Getting from one cursor to another: by an accelerator where one applies, or by the plain loop."""

from math import inf
from time import perf_counter

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.loop import descend
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.limits import state_width
from linreg_gui.core.training.accelerators.interface import Accelerator, Segment
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.records import Sampled, recorded_updates


def step_until(
    plan: Plan, accelerator: Accelerator | None, state: State, until: Cursor, deadline: float = inf
) -> Segment:
    """Make at least one update. It stops short if the time is up, or an epoch has overflowed."""
    if accelerator is None:
        return by_plain_loop(plan, state, until, deadline)
    epochs = list[Floats]()
    updates = list[Sampled]()
    while True:
        segment = accelerator.advance(state, until)
        if segment is None:
            end_of_epoch = min(until, Cursor(state.cursor.epoch + 1))
            segment = by_plain_loop(plan, state, end_of_epoch, deadline)
        state = segment.end
        epochs.append(segment.epochs)
        updates += segment.updates
        if state.cursor >= until or perf_counter() > deadline:
            break
        if not np.isfinite(segment.epochs[-1:]).all():
            break
    return Segment(state, np.concatenate(epochs), updates)


@np.errstate(all="ignore")  # overflow is how a wild rate ends
def by_plain_loop(plan: Plan, state: State, until: Cursor, deadline: float = inf) -> Segment:
    """Follow `descend`, and note what the history keeps."""
    first, stop = plan.updates_until(state.cursor), plan.updates_until(until)
    wanted = recorded_updates(plan.problem, first, stop)
    next_wanted = next(wanted, None)
    kept: list[tuple[int, float, Floats]] = []
    finished: list[Floats] = []

    for number, (batch_loss, after) in enumerate(descend(plan.descent(), state), first):
        if number == next_wanted:
            kept.append((number, batch_loss, state.weights))
            next_wanted = next(wanted, None)
        state = after
        if state.cursor.batch == 0:
            finished += (state.weights, *state.memory)
        if number + 1 >= stop or perf_counter() > deadline:
            break

    epochs = np.array(finished).reshape(-1, state_width(plan.problem))
    updates = [Sampled(*map(np.array, zip(*kept, strict=True)))] if kept else []
    return Segment(state, epochs, updates)
