"""A few rows of a run's data, with numbers round enough to descend on by hand."""

from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.generate import feature_names
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.explain.walkthrough import ROWS_SHOWN
from linreg_gui.core.forecast.stability import curvatures
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.project.tryouts import rounded_down
from linreg_gui.core.settings.declarations import AUTO, Settings
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.spec import RunSpec

MOST_TERMS = 2
EPOCHS = 2


def exercise(like: Run) -> tuple[Run, list[str]]:
    """The seed picks the rows and the start. The run is plain descent, trained for two epochs.

    Its columns have short names. Also returns the terms that they stand for.
    """
    problem = like.problem
    dataset = like.dataset
    settings = like.problem.settings
    random = np.random.RandomState(settings.seed)
    rows = dataset.training_index[np.sort(random.permutation(problem.train.n)[:ROWS_SHOWN])]
    terms = np.sort(
        np.argsort(-np.abs(problem.least_squares.weights[:-1]), kind="stable")[:MOST_TERMS]
    )
    X = problem.scaling.apply(dataset.rows.part(rows).X)
    names = feature_names(len(terms))
    columns = [Column(name, _rounded(X[:, j])) for name, j in zip(names, terms, strict=True)]
    target = Column("y", _rounded(dataset.rows.y[rows]))
    table = Table(dataset.table.name, (*columns, target), dataset.row_numbers(rows))
    delta = settings.huber_delta
    if like.settings.huber_delta == AUTO and delta != AUTO:
        delta = float(f"{delta:.2g}")  # for working by hand
    plain = Settings(
        optimizer="gd",
        epochs=EPOCHS,
        standardize=False,
        loss=settings.loss,
        huber_delta=delta,
        fit_intercept=settings.fit_intercept,
    )
    spec = RunSpec(table, target.name, tuple(column.name for column in columns), plain)
    squared = Problem(
        spec.dataset(),
        replace(plain, loss=settings.loss if problem.objective.quadratic else "mse"),
        "gd",
    )
    safe = 1 / curvatures(squared)[0]
    rate = settings.learning_rate
    rate = rate if rate != "auto" and rate <= 1.5 * safe else rounded_down(safe / 2, 1)
    start = np.zeros(squared.free_weights)
    if settings.seed:  # near the size of a weight that would matter
        sizes = np.hypot.reduce(target.values) / np.hypot.reduce(
            [*(c.values for c in columns), 1 + 0 * rows], axis=1
        ).clip(1e-50)
        units = 10.0 ** np.floor(np.log10(sizes.clip(1e-50) / 2))[: len(start)]
        start = random.randint(-4, 5, len(start)) * units
    settings = replace(plain, learning_rate=rate, initial=tuple(start))
    meanings = [*(dataset.labels[j] for j in terms), dataset.target]
    return Run.start(replace(spec, settings=settings)).train(), meanings


def _rounded(values: Floats) -> Floats:
    """Two digits where they vary."""
    spread = np.ptp(values) or np.abs(values).max() or 1.0
    return values.round(1 - int(np.floor(np.log10(spread)))) + 0.0
