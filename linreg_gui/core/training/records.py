"""What a history keeps of each epoch, and of single updates, as rows of numbers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.problem import Problem

# The columns of an epoch's record: two losses, then the weights, then the optimiser's memory.
LOSS = 0
TEST_LOSS = 1
WEIGHTS = 2
# Those of an update's: its place among the epochs, its batch's loss, then a record without memory.
PLACE = 0
BATCH_LOSS = 1
RECORD = 2

# How many of a plan's first updates are all recorded.
MOST_IN_FULL = 4096
FEWEST_IN_FULL = 4
CELLS_IN_FULL = 2**14
WORK_IN_FULL = 2**26  # the multiplications that finding their losses may take


class Sampled(NamedTuple):
    """Some single updates, each as it began."""

    numbers: Floats  # counted from 0 at the plan's first epoch
    batch_losses: Floats
    weights: Floats


def flattened(state: State) -> Floats:
    """The weights and then the memory, in one row."""
    return np.concatenate([state.weights, *state.memory])


def state_of(problem: Problem, epoch: int, flat: Floats) -> State:
    """Undo `flattened`."""
    weights, *memory = flat.reshape(-1, problem.size).copy()
    return State(Cursor(epoch), weights, tuple(memory))


def weights_in(records: Floats, problem: Problem) -> Floats:
    return records[..., WEIGHTS : WEIGHTS + problem.size]


@np.errstate(all="ignore")
def make_records(problem: Problem, states: Floats) -> Floats:
    """Put the two losses before each flattened state."""
    weights = states[:, : problem.size]
    objective = problem.objective
    return np.column_stack([objective.value(weights), objective.mean_loss(weights, True), states])


def no_updates(problem: Problem) -> Floats:
    return np.empty((0, RECORD + WEIGHTS + problem.size))


@np.errstate(all="ignore")
def update_records(problem: Problem, first_epoch: int, parts: list[Sampled]) -> Floats:
    if not parts:
        return no_updates(problem)
    numbers, losses, weights = map(np.concatenate, zip(*parts, strict=True))
    places = first_epoch + numbers / problem.batches
    losses = losses + problem.penalty.value(weights)
    return np.column_stack([places, losses, make_records(problem, weights)])


def recorded_updates(problem: Problem, first: int, stop: int) -> Iterator[int]:
    """The numbers of the updates from `first` up to `stop` that a history keeps.

    It keeps all of the first ones. Then, each time that the count doubles, it keeps half as many.
    """
    if problem.batches == 1:  # the epochs' records say it all
        return
    work = problem.size * (problem.size if problem.objective.quadratic else problem.train.n)
    affordable = min(MOST_IN_FULL, CELLS_IN_FULL // problem.size, WORK_IN_FULL // work)
    start = 0
    end = max(FEWEST_IN_FULL, affordable)
    stride = 1
    while start < stop:
        earliest = max(start, first)
        yield from range(earliest + -earliest % stride, min(end, stop), stride)
        start = end
        end = 2 * end
        stride = 2 * stride
