"""The update that leads on from a moment, with every number along the way."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats, Ints
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.descent.batches import shuffled_order
from linreg_gui.core.descent.loop import five_steps
from linreg_gui.core.descent.optimizers import Memory, Optimizer
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.moment import Moment

ROWS_SHOWN = 5


@dataclass(frozen=True, eq=False)
class Walkthrough:
    problem: Problem
    optimizer: Optimizer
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
    loss: float  # over all n rows, without the penalty
    penalty: float
    slope_sums: Floats  # Σ ℓ′(e) · x for each weight, over all n rows
    gradient: Floats
    weights_after: Floats
    memory_after: Memory
    solved_instead: bool  # the run leaves this update to the exact solver


@np.errstate(all="ignore")  # a diverged run is shown as it is
def walk(moment: Moment) -> Walkthrough:
    """Make the next update once more, with the loop's own batch, rate and five steps."""
    problem = moment.problem
    descent = moment.phase.required_plan.descent()
    (epoch, done), weights, memory, optimizer = moment.state
    rate = descent.schedule(epoch, done)
    count = (epoch - descent.memory_epoch) * problem.batches + done + 1
    optimizer = optimizer or descent.optimizer_at(weights)
    batch = next(iter(descent.batches.of_epoch(epoch, skip=done)))
    batch_rows = _rows_of_batch(problem, epoch, done) if problem.batches > 1 else None
    prediction, loss, gradient, weights_after, memory_after = five_steps(
        batch, weights, memory, rate, count, problem.loss, problem.penalty, optimizer
    )
    # A sum that should be 0, as where Huber clips every error alike, is not shown as 2e−16.
    slopes = batch.weighted(problem.loss.derivative(prediction - batch.y))
    sums = slopes @ batch.X
    rounding = 64 * EPSILON * (np.abs(slopes) @ np.abs(batch.X))
    level = (np.abs(gradient) * batch.n < rounding) & np.isfinite(rounding)
    unmoved = level & (np.abs(weights_after - weights) * batch.n <= rate * rounding)
    rows = (problem.dataset.training_index if batch_rows is None else batch_rows)[
        :ROWS_SHOWN
    ].copy()
    shown = problem.dataset.rows.part(rows).scaled(problem.scaling)
    return Walkthrough(
        problem=problem,
        optimizer=optimizer,
        rate=rate,
        count=count,
        n=batch.n,
        batch_rows=batch_rows,
        rows=rows,
        shown=shown,
        weights=weights,
        memory=memory,
        prediction=shown.X @ weights,
        error=shown.X @ weights - shown.y,
        loss=loss,
        penalty=float(problem.penalty.value(weights)),
        slope_sums=np.where(level & (np.abs(sums) < rounding), 0.0, sums),
        gradient=np.where(level, 0.0, gradient),
        weights_after=np.where(unmoved, weights, weights_after),
        memory_after=memory_after,
        solved_instead=moment.run.is_solved_at(epoch + 1),
    )


def _rows_of_batch(problem: Problem, epoch: int, batch: int) -> Ints:
    """As indices into the dataset."""
    order = shuffled_order(problem.train.n, problem.settings.seed, epoch)
    return problem.dataset.training_index[order[batch * problem.batch_size :][: problem.batch_size]]
