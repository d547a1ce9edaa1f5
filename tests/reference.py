"""Small data for the tests, and answers worked out without the code under test."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project.project import Data, new_project
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.moment import Moment

FAULTS = Path(__file__).parent / "faults"


def plane():
    random = np.random.RandomState(0)
    X = random.uniform(-5, 5, (200, 2))
    return X, X @ [3, -2] + 5 + 1.5 * random.randn(200)


def uneven(rows=40, seed=1):
    """Three features of different scales and offsets."""
    random = np.random.RandomState(seed)
    X = random.randn(rows, 3) * [1, 3, 0.5] + [2, -1, 0.5]
    return X, X @ [1.5, -0.7, 0.05] + 4 + random.randn(rows)


def awkward(seed, least_condition=1.0):
    """Condition numbers up to 1e14, offsets up to 1e9, and scales from 1e-6 to 1e6."""
    random = np.random.RandomState(seed)
    rows, width = random.choice([12, 60]), random.randint(2, 6)
    condition = 10 ** random.uniform(np.log10(least_condition), 14)
    axes = np.linalg.qr(random.randn(rows, width))[0] * rows**0.5
    turn = np.linalg.qr(random.randn(width, width))[0]
    scales = 10 ** random.uniform(-6, 6, width + 1)
    offsets = random.choice([-1, 0, 1], width + 1) * 10 ** random.uniform(0, 9, width + 1)
    X = axes * np.geomspace(1, condition**-0.5, width) @ turn
    y = axes @ random.randn(width) + random.choice([0, 1e-3, 1]) * random.randn(rows)
    both = np.c_[X, y] * scales + offsets
    return both[:, :-1], both[:, -1]


def fault(name):
    both = np.loadtxt(FAULTS / f"{name}.csv", delimiter=",", skiprows=1)
    return both[:, :-1], both[:, -1]


def project_of(X, y, names=None, **settings):
    X = np.asarray(X, float).reshape(len(y), -1)
    names = names or [f"x{i + 1}" for i in range(X.shape[1])]
    columns = [Column(name, values) for name, values in zip(names, X.T, strict=True)]
    table = Table.of("data", [*columns, Column("y", np.asarray(y, float))])
    return new_project(Data(table), Settings(**settings), ("y", names))


def run_of(X, y, **settings):
    return project_of(X, y, **settings).run


def at(run, epoch, batch=0):
    return Moment(run, Cursor(epoch, batch))


def write_csv(path, X, y, names=None):
    X = np.reshape(X, (len(y), -1))
    header = ",".join([*(names or [f"x{i + 1}" for i in range(X.shape[1])]), "y"])
    np.savetxt(
        path, np.column_stack([X, y]), "%.17g", ",", header=header, comments="", encoding="utf-8"
    )
    return path


def row_by_row(X, y, rate, epochs, half=False, standardize=False, intercept=True):
    """Gradient descent in plain Python. Returns the weights in original units, and the losses."""
    n, d = X.shape
    centre = X.mean(axis=0) if standardize and intercept else np.zeros(d)
    scale = np.sqrt(((X - centre) ** 2).mean(axis=0)) if standardize else np.ones(d)
    rows = ((X - centre) / scale).tolist()
    w, b, losses = [0.0] * d, 0.0, []
    factor = (0.5 if half else 1.0) / n
    for epoch in range(epochs + 1):
        loss, dw, db = 0.0, [0.0] * d, 0.0
        for row, target in zip(rows, y.tolist(), strict=True):
            error = sum(wj * xj for wj, xj in zip(w, row, strict=True)) + b - target
            loss += factor * error * error
            dw = [g + 2 * factor * error * xj for g, xj in zip(dw, row, strict=True)]
            db += 2 * factor * error
        losses.append(loss)
        if epoch < epochs:
            w = [wj - rate * g for wj, g in zip(w, dw, strict=True)]
            b -= rate * db * intercept
    slopes = np.array(w) / scale
    return np.append(slopes, b - slopes @ centre), np.array(losses)


def at_end(project, run=None):
    run = (run or project.run).train()
    return replace(project, attempt=run, cursor=Cursor(run.last_epoch))
