"""The training loop. It changes nothing it is given, so it can run on any thread."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from time import perf_counter
from typing import Literal, NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.descent.optimizers import Memory
from linreg_gui.core.descent.steps import five_steps
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.rates import stability_limit

Status = Literal["converged", "not_converged", "diverged"]

# A record is one epoch's row of history: loss, test loss, the weights, the optimiser's memory.
LOSS, TEST_LOSS, WEIGHTS = 0, 1, 2
UPDATES_BETWEEN_CHECKS = 256


@dataclass(frozen=True, eq=False)
class Plan:
    """Training under one set of settings."""

    problem: Problem
    rate: float
    first_epoch: int
    last_epoch: int
    memory_epoch: int  # when the optimiser's memory was last blank
    start_loss: float

    def rate_at(self, epoch: int) -> float:
        """The rate of the update from `epoch` to the next."""
        return self.rate / (1 + self.problem.settings.decay * epoch)

    def updates_before(self, epoch: int) -> int:
        return (epoch - self.memory_epoch) * self.problem.batches

    def unstable_at(self, epoch: int) -> bool | None:
        limit = stability_limit(self.problem)
        return None if limit is None else self.rate_at(epoch) > limit


class Position(NamedTuple):
    """Where training stands. A long epoch of mini-batches can be left part of the way through."""

    epoch: int
    weights: Floats
    memory: Memory
    batches_done: int = 0
    order: Ints | None = None


class Stretch(NamedTuple):
    """What one call of `advance` added."""

    plan: Plan
    start: Position
    end: Position
    records: Floats
    outcome: Status | None  # None while there is more to do


def advance(plan: Plan, start: Position, until: int, seconds: float = inf) -> Stretch:
    """Train up to epoch `until`, or until the run ends or the time is up."""
    deadline = perf_counter() + seconds
    until = min(until, plan.last_epoch)
    between_checks = max(1, UPDATES_BETWEEN_CHECKS // plan.problem.batches)
    position, outcome = start, None
    parts = [np.empty((0, record_width(plan.problem)))]
    with np.errstate(all="ignore"):  # overflow is how a wild rate ends; _judge sees it
        while position.epoch < until and outcome is None:
            before = position
            stop = min(until, position.epoch + between_checks)
            *finished, position = _epochs(plan, before, stop, deadline)
            if finished:
                records = make_records(plan.problem, finished)
                count, outcome = _judge(plan, before, records)
                parts.append(records[:count])
                position = finished[count - 1] if outcome else position
            if perf_counter() > deadline:
                break
    return Stretch(plan, start, position, np.concatenate(parts), outcome)


def _epochs(plan: Plan, start: Position, stop: int, deadline: float) -> Iterator[Position]:
    """The position after each finished epoch; then, once more, wherever it stopped."""
    problem, settings = plan.problem, plan.problem.settings
    epoch, weights, memory, done, order = start
    whole = (problem.geometry.batch,)
    count = plan.updates_before(epoch) + done
    late = False
    while epoch < stop and not late:
        rate = plan.rate_at(epoch)
        if problem.batches > 1 and order is None:
            order = problem.shuffled_rows(epoch)
        for batch in (
            whole if order is None else problem.mini_batches(order[done * problem.batch_size :])
        ):
            count, done = count + 1, done + 1
            _, _, _, _, weights, memory = five_steps(batch, weights, memory, rate, count, settings)
            if late := perf_counter() > deadline:
                break
        if done == problem.batches:
            epoch, done, order = epoch + 1, 0, None
            yield Position(epoch, weights, memory)
    yield Position(epoch, weights, memory, done, order)


def record_width(problem: Problem) -> int:
    return WEIGHTS + problem.size * (1 + len(problem.optimizer.memory))


def make_records(problem: Problem, positions: list[Position]) -> Floats:
    weights = np.array([position.weights for position in positions])
    columns = [problem.loss(weights), problem.test_loss(weights), weights]
    if problem.optimizer.memory:
        memories = np.array([position.memory for position in positions])
        columns.append(memories.reshape(len(positions), -1))
    return np.column_stack(columns)


def _judge(plan: Plan, before: Position, records: Floats) -> tuple[int, Status | None]:
    """How many of the records count, and the outcome if the run ends with them."""
    problem = plan.problem
    losses, weights = records[:, LOSS], records[:, WEIGHTS : WEIGHTS + problem.size]
    unstable = plan.unstable_at(before.epoch)
    diverged = ~(losses <= _ceiling(plan, unstable))
    ended = diverged | problem.may_stop(weights) if problem.settings.epochs is None else diverged
    if ended.any():
        first = int(ended.argmax())
        return first + 1, "diverged" if diverged[first] else "converged"
    if before.epoch + len(records) < plan.last_epoch:
        return len(records), None
    if problem.converged(weights[-1]):
        return len(records), "converged"
    previous = losses[-2] if len(losses) > 1 else problem.loss(before.weights)
    growing = losses[-1] > min(previous, plan.start_loss)
    return len(records), "diverged" if unstable and growing else "not_converged"


def _ceiling(plan: Plan, unstable: bool | None) -> float:
    """The loss beyond which the run has diverged."""
    if unstable:
        return min(1e3 * plan.start_loss, 1e300)
    if unstable is False:
        return 1e300  # momentum may overshoot a long way, but below the limit it comes back
    # With no limit known, leave room for noise, and for an adaptive rule's first wild steps.
    room = 1e12 if plan.problem.optimizer.adaptive else 1e6
    at_zero = float(plan.problem.loss(np.zeros(plan.problem.size)))
    return min(room * (max(plan.start_loss, at_zero) or 1.0), 1e300)
