"""A NumPy script, with its data, that trains again from scratch."""

from dataclasses import replace
from itertools import groupby
from typing import BinaryIO

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.explain import numpy_code as code
from linreg_gui.core.training.loop import Plan
from linreg_gui.core.training.run import Run
from linreg_gui.files.exports.subject import Subject

MAX_CELLS = 5_000_000

# The user's words enter only through repr(), so they cannot be anything but string literals.
TEMPLATE = '''\
"""Linear regression, y = XW + b, trained from scratch with NumPy alone.

Status at epoch {epoch}: {status}.
"""

import numpy as np

TARGET = {target}
TERMS = {terms}


def train(raw, y):
{body}
    return W, b


def main():
    data = np.loadtxt(DATA.split(), delimiter=",", ndmin=2)
    W, b = train(data[:, :-1], data[:, -1])
    for term, weight in zip([*TERMS, "(intercept)"], [*W, b]):
        print(repr(term), float(weight))


# The training rows: the terms, then the target.
DATA = """
{data}
"""

if __name__ == "__main__":
    main()
'''


def write_script(stream: BinaryIO, subject: Subject) -> None:
    run, epoch = subject.project.run, subject.project.cursor
    dataset = run.dataset
    if dataset.train.n * run.problem.size > MAX_CELLS:
        raise InputError(
            say("A script holds at most {most} numbers of data.", most=f"{MAX_CELLS:,}")
        )
    rows = slice(None) if dataset.train_rows is None else dataset.train_rows
    data = np.column_stack([dataset.X[rows], dataset.y[rows]]).tolist()
    script = TEMPLATE.format(
        epoch=epoch,
        status=run.status_at(epoch).replace("_", " "),
        target=repr(dataset.target),
        terms=repr(list(dataset.terms)),
        body="\n".join(line and f"    {line}" for line in _training(run, epoch)),
        data="\n".join(",".join(map(repr, row)) for row in data),
    )
    stream.write(script.encode())


def _training(run: Run, epoch: int) -> list[str]:
    plans = [leg.plan for leg in run.legs if leg.plan.first_epoch <= epoch]
    start = run.legs[0].plan.problem.scaling.to_original(run.legs[0].position(0).weights)
    lines = ["W, b = np.zeros(raw.shape[1]), 0.0"]
    if plans[0].problem.settings.solver == "exact":
        lines = _exact(plans[0])
    elif start.any():
        lines = [f"W, b = np.array({start[:-1].tolist()}), {float(start[-1])}"]

    def alike(plan: Plan) -> object:
        return replace(plan.problem.settings, learning_rate="auto", epochs=None), plan.memory_epoch

    phases = [list(group) for _, group in groupby(plans, alike)]
    ends = [phase[0].first_epoch for phase in phases[1:]] + [epoch]
    for phase, end in zip(phases, ends, strict=True):
        if phase[0].problem.settings.solver != "exact":
            lines += ["", *_descent(phase, end)]
    return lines


def _descent(plans: list[Plan], end: int) -> list[str]:
    """One loop for plans that differ in the rate alone."""
    plan = plans[0]
    problem, settings, optimizer = plan.problem, plan.problem.settings, plan.problem.optimizer
    batched = problem.batches > 1
    lines = [] if settings.fit_intercept else ["b = 0.0"]
    if settings.standardize:
        lines += [*code.scaling_lines(settings), "W, b = W * scale, b + W @ centre"]
    else:
        lines += ["X = raw"]
    if optimizer.memory and plan.memory_epoch == plan.first_epoch:
        lines += [" = ".join([*optimizer.memory, "t", "0"])]
    if optimizer.uses_beta:
        lines += [f"beta = {settings.momentum!r}"]

    rates = {each.first_epoch: each.rate for each in plans}
    decay = f" / (1 + {settings.decay!r} * epoch)" if settings.decay else ""
    each_epoch = []
    if len(set(rates.values())) > 1:
        lines += [f"rates = {rates}  # from each of these epochs on"]
        each_epoch += [f"rate = rates[max(k for k in rates if k <= epoch)]{decay}"]
    else:
        (each_epoch if decay else lines).append(f"rate = {plan.rate!r}{decay}")

    update = [
        *code.batch_lines(batched),
        *code.prediction_lines(batched),
        *code.loss_lines(settings, batched),
        *code.gradient_lines(settings, batched),
        *(["t += 1"] if optimizer.memory else []),
        *code.update_lines(settings),
    ]
    if batched:
        size = problem.batch_size
        each_epoch += [
            f"order = np.random.RandomState([{settings.seed}, epoch]).permutation(len(y))",
            f"for rows in np.split(order, range({size}, len(y), {size})):",
        ]
        update = _indented(update)
    lines += [f"for epoch in range({plan.first_epoch}, {end}):", *_indented(each_epoch + update)]
    return lines + _back_to_original(settings.standardize)


def _exact(plan: Plan) -> list[str]:
    settings = plan.problem.settings
    if not settings.penalised and plan.problem.geometry.flat.size == 0:
        settings = replace(settings, standardize=True)  # the same answer, with more digits
    weight = plan.problem.dataset.train.n / plan.problem.factor
    ones = "np.ones" if settings.fit_intercept else "np.zeros"
    lines = [*code.scaling_lines(settings), f"A = np.column_stack([X, {ones}(len(y))])"]
    if settings.l2:
        lines += [
            "# Ridge is least squares with one more row for each weight.",
            f"A = np.vstack([A, np.sqrt({settings.l2 * weight!r}) * np.eye(A.shape[1])[:-1]])",
            "y = np.append(y, np.zeros(X.shape[1]))",
        ]
    lines += ["w = np.linalg.lstsq(A, y, rcond=None)[0]"]
    if settings.l1:
        lines += [
            "for sweep in range(100_000):  # the lasso, one weight at a time",
            "    before = w.copy()",
            "    for j in np.flatnonzero(A.any(axis=0)):",
            "        pull = A[:, j] @ (y - A @ w + A[:, j] * w[j])",
            f"        threshold = {settings.l1 * weight / 2!r} if j < X.shape[1] else 0",
            "        w[j] = np.sign(pull) * max(abs(pull) - threshold, 0) / (A[:, j] @ A[:, j])",
            "    if np.allclose(w, before, rtol=1e-13, atol=0):",
            "        break",
        ]
    lines += ["y = y[: len(X)]"] * bool(settings.l2)
    return [*lines, "W, b = w[:-1], w[-1]", *_back_to_original(settings.standardize)]


def _back_to_original(standardized: bool) -> list[str]:
    return ["W, b = W / scale, b - (W / scale) @ centre  # in the data's own units"] * standardized


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
