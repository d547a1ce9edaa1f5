"""One update of a run with every number along the way, for checking by hand."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.descent.optimizers import Memory
from linreg_gui.core.descent.steps import Batch, Step, five_steps, penalty
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.run import Run

ROWS_SHOWN = 5
BATCHES_WALKED = 1000  # of an epoch; each is reached by replaying those before it


@dataclass(frozen=True, eq=False)
class Walkthrough:
    problem: Problem
    rate: float
    count: int  # of the update, as Adam numbers it
    n: int
    batch_rows: Ints | None  # None for all the training rows
    rows: Ints  # the first few, as indices into the dataset
    shown: Batch  # those rows as training sees them
    weights: Floats
    memory: Memory
    prediction: Floats  # for the rows shown
    error: Floats
    squared_sum: float  # Σe², over all n rows
    product_sums: Floats  # Σe·x for each weight, over all n rows
    penalty: float
    step: Step  # what the training loop itself makes of this update


def walk(run: Run, epoch: int, batch_index: int = 0) -> Walkthrough:
    """The update that leads on from `epoch`; with mini-batches, the given one of the epoch."""
    leg = run.leg_at(epoch)
    plan, problem, dataset = leg.plan, leg.plan.problem, run.dataset
    _, weights, memory, *_ = leg.position(epoch)
    rate, count = plan.rate_at(epoch), plan.updates_before(epoch) + 1
    batch, batch_rows = problem.geometry.batch, None
    with np.errstate(all="ignore"):  # a diverged run is shown as it is
        if problem.batches > 1:
            order, size = problem.shuffled_rows(epoch), problem.batch_size
            batches = problem.mini_batches(order)
            for earlier in islice(batches, batch_index):
                *_, weights, memory = five_steps(
                    earlier, weights, memory, rate, count, problem.settings
                )
                count += 1
            batch, batch_rows = next(batches), order[batch_index * size :][:size]
        step = five_steps(batch, weights, memory, rate, count, problem.settings)

        every = dataset.train_rows if batch_rows is None else batch_rows
        rows = np.arange(min(ROWS_SHOWN, batch.n)) if every is None else every[:ROWS_SHOWN]
        shown = problem.scaling.batch(dataset.X[rows], dataset.y[rows])
        first = five_steps(shown, weights, memory, rate, count, problem.settings)
        return Walkthrough(
            problem=problem,
            rate=rate,
            count=count,
            n=batch.n,
            batch_rows=batch_rows,
            rows=rows,
            shown=shown,
            weights=weights,
            memory=memory,
            prediction=first.prediction,
            error=first.error,
            squared_sum=float(step.error @ step.error),
            product_sums=step.error @ batch.X,
            penalty=float(penalty(weights, problem.settings)),
            step=step,
        )
