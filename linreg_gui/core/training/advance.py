"""Training a plan some way further: make some epochs, see whether the run ends there, and repeat.

It changes nothing that it is given, so it can run on any thread.
"""

from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.descent.state import Cursor, State
from linreg_gui.core.problem.limits import record_width
from linreg_gui.core.training.accelerators.choice import choose_accelerator
from linreg_gui.core.training.accelerators.interface import Accelerator
from linreg_gui.core.training.ending import Status, Verdict, judge
from linreg_gui.core.training.patience import Best
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.records import (
    PLACE,
    WEIGHTS,
    Sampled,
    make_records,
    state_of,
    update_records,
)
from linreg_gui.core.training.stepping import step_until

# Judging many epochs together is quicker, but those beyond the run's end were trained in vain.
QUICK_UPDATES_BETWEEN_CHECKS = 256
SLOW_UPDATES_BETWEEN_CHECKS = 4  # where each visits all the rows, or solves for the Hessian
MOST_SLOW_UPDATES = 32
OVERSHOOT = 1 / 16  # the share of its epochs that a long run may train in vain
FIRST_JUMP = 511  # epochs; most runs are shorter


class Chunk(NamedTuple):
    """What one call of `advance` added."""

    start: State
    end: State
    records: Floats
    updates: Floats
    outcome: Status | None  # None while there is more to do
    best: Best | None
    solved: bool  # the last record is the exact solver's


def advance(
    plan: Plan, start: State, best: Best | None, until: Cursor, seconds: float = inf
) -> Chunk:
    """Train up to `until`, or until the run ends or the time is up."""
    deadline = perf_counter() + seconds
    problem = plan.problem
    until = min(until, Cursor(plan.last_epoch))
    accelerator = choose_accelerator(plan)
    state = start
    verdict = Verdict(np.empty((0, record_width(problem))), None, best)
    records = [verdict.records]
    sampled = list[Sampled]()

    while state.cursor < until and verdict.outcome is None:
        checkpoint()
        before = state
        next_check = Cursor(state.cursor.epoch + _epochs_to_next_check(plan, accelerator, state))
        state, epochs, updates = step_until(
            plan, accelerator, state, min(next_check, until), deadline
        )
        sampled += updates
        if len(epochs):
            verdict = judge(plan, before, verdict.best, make_records(problem, epochs))
            records.append(verdict.records)
        if verdict.outcome:
            last_epoch = before.cursor.epoch + len(verdict.records)
            state = state_of(problem, last_epoch, verdict.records[-1, WEIGHTS:])
        if perf_counter() > deadline:
            break

    single = update_records(problem, plan.first_epoch, sampled)
    single = single[single[:, PLACE] < state.cursor.epoch + state.cursor.batch / problem.batches]
    ending = (verdict.outcome, verdict.best, verdict.solved)
    return Chunk(start, state, np.concatenate(records), single, *ending)


def _epochs_to_next_check(plan: Plan, accelerator: Accelerator | None, state: State) -> int:
    problem = plan.problem
    trained = state.cursor.epoch - plan.first_epoch
    if accelerator and accelerator.epochs_at_once:
        return min(accelerator.epochs_at_once, max(FIRST_JUMP, trained))
    updates = QUICK_UPDATES_BETWEEN_CHECKS
    if problem.uses_hessian or not problem.objective.quadratic:
        updates = max(SLOW_UPDATES_BETWEEN_CHECKS, min(int(OVERSHOOT * trained), MOST_SLOW_UPDATES))
    return max(1, updates // problem.batches)
