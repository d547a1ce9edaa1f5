"""The same model, fitted to many samples: fresh ones where the recipe is known, else bootstrap."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import ALL, Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.dataset import Dataset, from_formula
from linreg_gui.core.data.design import Design
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.data.splits import Split
from linreg_gui.core.problem.problem import Problem

SAMPLES = 50
NEW_ROWS = 2000  # on which the fits are compared with the truth


class ErrorParts(NamedTuple):
    """Of the squared error that is expected on a new row that is no outlier."""

    squared_bias: float
    variance: float
    noise: float


@dataclass(frozen=True, eq=False)
class Fan:
    problem: Problem
    weights: Floats  # each sample's optimum, in original units
    parts: ErrorParts | None  # None for bootstrap samples, where the truth is unknown


@np.errstate(all="ignore")
def resample(problem: Problem, recipe: Recipe | None, progress: Progress = unobserved) -> Fan:
    dataset = problem.dataset
    fits = []
    recipe = recipe if recipe and _made(recipe, dataset) else None
    for index in range(SAMPLES):
        progress(index / SAMPLES)
        sample = _fresh(problem, recipe, index) if recipe else _bootstrap(problem, index)
        with suppress(InputError):  # without an intercept, a sample may hold only zeros
            fitted = Problem(sample, problem.settings, problem.method)
            fits.append(fitted.scaling.to_original(fitted.optimum))
    weights = np.array(fits).reshape(-1, problem.size)
    return Fan(problem, weights, _error_parts(dataset, recipe, weights) if recipe else None)


def _made(recipe: Recipe, dataset: Dataset) -> bool:
    """Whether more rows from the recipe would be like this dataset's."""
    table = dataset.table
    partial = any(factor.function for term in dataset.chosen for factor in term)
    if dataset.target != "y" or table.edits or table.test_file or partial:
        return False
    return np.array_equal(generate(recipe).columns[-1].values, table.columns[-1].values)


def _another(recipe: Recipe, index: int, rows: int) -> Recipe:
    return replace(recipe, rows=rows, seed=(recipe.seed + 1_000_003 * (index + 1)) % 2**32)


def _fresh(problem: Problem, recipe: Recipe, index: int) -> Dataset:
    table = generate(_another(recipe, index, problem.train.n))
    dataset = problem.dataset
    return from_formula(table, dataset.outcome, dataset.chosen, dataset.formula, Split())


def _bootstrap(problem: Problem, index: int) -> Dataset:
    dataset = problem.dataset
    n = problem.train.n
    rows = np.sort(np.random.default_rng([problem.settings.seed, index]).integers(n, size=n))
    return replace(dataset, train_rows=dataset.training_index[rows], test_rows=None)


def _error_parts(dataset: Dataset, recipe: Recipe, weights: Floats) -> ErrorParts:
    table = generate(replace(_another(recipe, SAMPLES, NEW_ROWS), noise=0, outliers=0))
    truth = table.column("y").values
    noise = recipe.noise**2
    predictions = Design(table, dataset.formula, None)[ALL] @ weights[:, :-1].T + weights[:, -1]
    errors = predictions - truth[:, None]
    total = float(np.mean(errors**2))
    # With ddof=1, the chance that is left in the mean of the fits does not pass for bias.
    variance = min(float(errors.var(axis=1, ddof=1).mean()), total)
    return ErrorParts(total - variance, variance, noise)
