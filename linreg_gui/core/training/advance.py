"""The training loop. It changes nothing it is given, so it can run on any thread."""

from collections.abc import Iterable
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.descent.loop import five_steps
from linreg_gui.core.descent.optimizers import Memory, Optimizer
from linreg_gui.core.problem.limits import LOSS, TEST_LOSS, WEIGHTS, record_width, updates_in_full
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.blocks import FEWEST, STRETCH_CELLS, Stretch, goes_in_blocks
from linreg_gui.core.training.patience import Best, best_after, best_epochs
from linreg_gui.core.training.plan import Plan, Status

UPDATES_BETWEEN_CHECKS = 256
FEWEST_JUMPED = 16  # epochs
PLACE, BATCH_LOSS, RECORD = range(3)  # the columns of an update's record
Trail = list[tuple[Any, Any, Floats]]  # of one update or many: number, batch loss, weights


class Cursor(NamedTuple):
    """The moment after `epoch` whole epochs and `batch` more updates."""

    epoch: int
    batch: int = 0


class State(NamedTuple):
    cursor: Cursor
    weights: Floats
    memory: Memory
    # Between batches, what was settled as the epoch began:
    order: Ints | None = None
    optimizer: Optimizer | None = None
    best: Best | None = None  # so far, if the run may stop early


class Chunk(NamedTuple):
    """What one call of `advance` added."""

    start: State
    end: State
    records: Floats
    updates: Floats  # see `update_records`
    outcome: Status | None  # None while there is more to do
    solved: bool = False  # the last record is the exact solver's


def advance(plan: Plan, start: State, until: Cursor, seconds: float = inf) -> Chunk:
    """Train up to `until`, or until the run ends or the time is up."""
    deadline = perf_counter() + seconds
    problem, until = plan.problem, min(until, Cursor(plan.last_epoch))
    slow = problem.uses_hessian or not problem.objective.quadratic
    between_checks = max(1, (4 if slow else UPDATES_BETWEEN_CHECKS) // problem.batches)
    state, outcome, trail, best = start, None, Trail(), start.best
    parts, solved = [np.empty((0, record_width(problem)))], False
    while state.cursor < until and outcome is None:
        checkpoint()
        before = state
        left = until.epoch - state.cursor.epoch
        if left >= FEWEST_JUMPED and (jumps := plan.jumps()):
            # Few at first, since most runs are short and the rest would be thrown away.
            count = min(left, jumps.most, max(511, state.cursor.epoch - plan.first_epoch))
            finished = jumps.states(np.concatenate([state.weights, *state.memory]), count)
        else:
            # A long run is checked less often, since what it overshoots is then a small share.
            share = min(32, (state.cursor.epoch - plan.first_epoch) // 16) // problem.batches
            stop = min(until, Cursor(state.cursor.epoch + max(between_checks, share)))
            state, finished = update(plan, before, stop, deadline, trail)
        if len(finished):
            records = make_records(problem, finished)
            count, outcome = _judge(plan, before, records)
            if best:
                best, count, outcome = _with_patience(plan, before, best, records[:count], outcome)
            if outcome and (exact := _exact_record(plan, records[count - 1], outcome)) is not None:
                records[count - 1], outcome, solved = exact, "converged", True
            parts.append(records[:count])
            if outcome or state is before:
                state = state_of(problem, before.cursor.epoch + count, records[count - 1])
        if perf_counter() > deadline:
            break
    updates = update_records(plan, trail, state.cursor)
    return Chunk(start, state._replace(best=best), np.concatenate(parts), updates, outcome, solved)


@np.errstate(all="ignore")  # overflow is how a wild rate ends; _judge sees it
def update(
    plan: Plan, start: State, until: Cursor, deadline: float = inf, trail: Trail | None = None
) -> tuple[State, Floats]:
    """Where it stopped, and the weights and memory after each epoch that it finished.

    Single updates are added to `trail`.
    """
    problem, schedule = plan.problem, plan.schedule
    loss, penalty, batches = problem.loss, problem.penalty, problem.batches
    (epoch, done), weights, memory, order, optimizer, _ = start
    whole = (problem.objective.batch,) if batches == 1 else ()
    count, last = plan.updates_before(epoch) + done, plan.updates_before(until.epoch) + until.batch
    finished, stopping, by_update = list[Floats](), count >= last, schedule.batches > 1
    in_full, earlier = updates_in_full(problem), plan.updates_before(plan.first_epoch)
    in_blocks = goes_in_blocks(problem) and 1e-100 < plan.rate < 1e100 and schedule.decay < 1e50
    rest: Iterable[tuple[Floats, Floats, int]]
    random = np.random.RandomState(0) if batches > 1 and order is None else None
    while not stopping:
        rate, optimizer = schedule(epoch), optimizer or problem.optimizer_from(weights)
        if batches > 1 and order is None:
            order = problem.shuffled_rows(epoch, random)
        rest = whole if order is None else problem.mini_batches(order[done * problem.batch_size :])
        whole_left = min(problem.train.n // problem.batch_size - done, last - count)
        if order is not None and in_blocks and whole_left >= FEWEST:
            taken = min(
                whole_left, max(FEWEST, STRETCH_CELLS // (problem.batch_size * problem.size))
            )
            weights = _in_blocks(plan, Cursor(epoch, done), taken, order, weights, trail)
            count, done, rest = count + taken, done + taken, ()
            stopping = count == last or perf_counter() > deadline
        for batch in rest:
            if by_update:
                rate = schedule(epoch, done)
            count, done = count + 1, done + 1
            _, batch_loss, _, after, memory = five_steps(
                batch, weights, memory, rate, count, loss, penalty, optimizer
            )
            if in_full and trail is not None:
                number = count - earlier - 1
                if not number % (1 << (number // in_full).bit_length()):
                    trail.append((number, batch_loss, weights))
            weights = after
            if stopping := count == last or perf_counter() > deadline:
                break
        if done == batches:
            epoch, done, order, optimizer = epoch + 1, 0, None, None
            finished += (weights, *memory)
    states = np.array(finished).reshape(-1, record_width(problem) - WEIGHTS)
    return State(Cursor(epoch, done), weights, memory, order, optimizer), states


def _in_blocks(
    plan: Plan, at: Cursor, count: int, order: Ints, weights: Floats, trail: Trail | None
) -> Floats:
    problem, (epoch, done) = plan.problem, at
    rows = order[done * problem.batch_size : (done + count) * problem.batch_size]
    if (trained := problem.dataset.train_rows) is not None:
        rows = np.searchsorted(trained, rows)
    rates = np.broadcast_to(plan.schedule(epoch, np.arange(done, done + count)), count)
    stretch = Stretch(problem, rows, rates, weights)
    numbers = (epoch - plan.first_epoch) * problem.batches + np.arange(done, done + count)
    wanted = np.flatnonzero(
        numbers % 2 ** np.frexp(numbers // updates_in_full(problem))[1].astype(int) == 0
    )
    if trail is not None and len(wanted):
        trail.append((numbers[wanted], *stretch.before(wanted)))
    return stretch.weights


@np.errstate(all="ignore")
def make_records(problem: Problem, states: Floats) -> Floats:
    """From the weights and then the memory, a row an epoch."""
    weights, objective = states[:, : problem.size], problem.objective
    return np.column_stack([objective.value(weights), objective.mean_loss(weights, True), states])


def update_records(plan: Plan, trail: Trail, until: Cursor) -> Floats:
    """A row for each update, as it began: the place among the epochs, the batch's own loss, and
    then the losses and weights as in a record."""
    problem = plan.problem
    if not trail:
        return np.empty((0, RECORD + WEIGHTS + problem.size))
    *flat, rows = zip(*trail, strict=True)
    (numbers, losses), weights = map(np.hstack, flat), np.vstack(rows)
    with np.errstate(all="ignore"):
        losses = losses + problem.penalty.value(weights)
    places = plan.first_epoch + numbers / problem.batches
    records = np.column_stack([places, losses, make_records(problem, weights)])
    return records[places < until.epoch + until.batch / problem.batches]


def state_of(problem: Problem, epoch: int, record: Floats) -> State:
    weights, *memory = record[WEIGHTS:].reshape(-1, problem.size).copy()
    return State(Cursor(epoch), weights, tuple(memory))


def _judge(plan: Plan, before: State, records: Floats) -> tuple[int, Status | None]:
    """How many of the records count, and the outcome if the run ends with them."""
    problem, first_epoch = plan.problem, before.cursor.epoch
    losses, weights = records[:, LOSS], records[:, WEIGHTS : WEIGHTS + problem.size]
    if problem.settings.epochs is None:
        diverged = plan.has_diverged(first_epoch, losses)
        ended = diverged | plan.may_stop(weights, losses)
    else:  # the epochs asked for are all trained, unless the numbers overflow
        ended = diverged = ~np.isfinite(losses)
    if ended.any():
        first = int(ended.argmax())
        return first + 1, "diverged" if diverged[first] else "converged"
    if first_epoch + len(records) < plan.last_epoch:
        return len(records), None
    if problem.convergence.converged(weights[-1], losses[-1]):
        return len(records), "converged"
    previous = losses[-2] if len(losses) > 1 else problem.objective.value(before.weights)
    growing = plan.unstable_at(plan.last_epoch - 1) and losses[-1] > min(previous, plan.start_loss)
    failed = growing or plan.has_diverged(plan.last_epoch - 1, losses[-1])
    return len(records), "diverged" if failed else "not_converged"


def _exact_record(plan: Plan, last: Floats, outcome: Status) -> Floats | None:
    """What takes the place of the last record, if a run that must arrive has only come near."""
    problem = plan.problem
    state = state_of(problem, 0, last)
    if outcome == "diverged" or not problem.must_arrive:
        return None
    if problem.convergence.at_optimum(state.weights, last[LOSS]):
        return None
    weights = problem.optimum_near(state.weights)
    return np.asarray(make_records(problem, np.concatenate([weights, *state.memory])[None])[0])


def _with_patience(
    plan: Plan, before: State, best: Best, records: Floats, outcome: Status | None
) -> tuple[Best, int, Status | None]:
    """Ends the run sooner if the held-out rows have not improved for too long."""
    first, losses = before.cursor.epoch + 1, records[:, TEST_LOSS]
    waited = first + np.arange(len(losses)) - best_epochs(best, first, losses)
    tired = waited >= (plan.problem.patience or inf)
    count = int(tired.argmax()) + 1 if tired.any() else len(losses)
    best, last = best_after(best, first, losses[:count]), first + count - 1
    if tired.any():
        # Steps that overshoot also get no better, but that is no reason to keep the start.
        worse = not records[count - 1, LOSS] <= max(plan.start_loss, plan.problem.objective.at_zero)
        unstable = plan.unstable_at(last - 1)
        outcome = "diverged" if unstable or (worse and unstable is None) else "stopped_early"
    elif outcome not in (None, "diverged") and best.epoch < last:
        outcome = "stopped_early"
    return best, count, outcome
