"""How the errors and the weights depend on λ, on the degree, or on the number of rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress, part_of, unobserved
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.training import tuning
from linreg_gui.core.training.folds import (
    Scores,
    cross_validate,
    fit_and_score,
    fold_count,
    scores_of,
    splits,
)
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.settings import OPTIONS, Settings

Vary = Literal["l2", "l1", "degree", "rows"]
VARIED: dict[Vary, Message] = {
    "l2": say("Ridge λ"),
    "l1": say("Lasso λ"),
    "degree": say("Degree"),
    "rows": say("Rows"),
}
MOST_VALUES = 1000
ROW_COUNTS = 20


@dataclass(frozen=True, eq=False)
class Study:
    """Every fit is the exact optimum, on training rows alone. Errors are in the trained units."""

    dataset: Dataset
    vary: Vary
    values: list[Any]
    train_mse: Floats
    validation: Scores
    weights: Floats | None = None  # along a path of λ: in original units, a row for each value
    spreads: Floats | float = 1.0  # of their terms

    @property
    def best(self) -> int:
        """The index of the lowest validation error."""
        return tuning.simplest_best(self.validation.mse.tolist(), self.dataset)


def what_a_study_sees(problem: Problem, vary: Vary) -> object:
    """Equal for problems whose studies are equal, as when only the varied setting differs."""
    dataset, settings = problem.dataset, problem.settings
    if vary != "rows":
        settings = replace(settings, **{vary: getattr(Settings, vary)})
    columns = dataset.table, dataset.target, dataset.chosen, settings.split, settings.rules()
    return vary, columns, tuning.what_folds_see(settings)


def problem_to_study(dataset: Dataset, settings: Settings, vary: Vary) -> Problem:
    """What is varied need not be chosen first; any other "cv" is."""
    if vary in settings.to_choose:
        settings = replace(settings, **{vary: getattr(Settings, vary)})
    if settings.to_choose:
        dataset, settings, _ = tuning.tuned(dataset, settings, unobserved)
    return Problem(dataset, settings, "gd")


def study(
    problem: Problem,
    vary: Vary,
    values: Sequence[float] | None = None,
    progress: Progress = unobserved,
) -> Study:
    if values is not None and not 0 < len(values) <= MOST_VALUES:
        raise InputError(say("A study takes from 1 to {most} values.", most=MOST_VALUES))
    if vary == "rows":
        return _by_rows(problem, values, progress)
    dataset, settings = problem.dataset, problem.settings
    if values is not None:
        check = OPTIONS[vary].values.checked
        values = [check(vary, _whole_if_it_is(value)) for value in values]
    if vary == "degree":
        return _by_degree(problem, values or tuning.degree_values(dataset, settings), progress)
    values = values or tuning.penalty_values(dataset, settings, vary)
    penalties = [replace(problem.penalty, **{vary: value}) for value in values]
    scores = cross_validate(dataset, settings, penalties, part_of(progress, 0, 1.2))
    known = (problem.train, None)
    fits = fit_and_score(dataset, settings, penalties, part_of(progress, 5, 6), known)
    return Study(
        dataset,
        vary,
        list(values),
        fits.train_mse,
        scores,
        fits.weights,
        problem.train.spreads[:-1],
    )


def _by_degree(problem: Problem, degrees: Sequence[Any], progress: Progress) -> Study:
    settings, penalty, train, found = problem.settings, [problem.penalty], [], []
    for index, degree in enumerate(degrees):
        data = tuning.at_degree(problem.dataset, settings, degree)
        known = (Problem(data, settings, "gd").train, None)
        train.append(fit_and_score(data, settings, penalty, summaries=known).train_mse[0])
        found.append(
            cross_validate(data, settings, penalty, part_of(progress, index, len(degrees)))
        )
    mse, spread = (np.concatenate([each[part] for each in found]) for part in (1, 2))
    scores = Scores(found[0].folds, mse, spread)
    return Study(problem.dataset, "degree", list(degrees), np.array(train), scores)


def _by_rows(problem: Problem, wanted: Sequence[float] | None, progress: Progress) -> Study:
    """Each fold trains on ever more of its shuffled rows, and is scored on the same others."""
    dataset, settings = problem.dataset, problem.settings
    most, folds = len(next(splits(dataset, settings))[0]), fold_count(dataset, settings)
    least = max(2, min(problem.least_squares.rank + 2, most // 4) if not problem.penalty else 2)
    usual = np.unique(np.geomspace(least, most, ROW_COUNTS).round().astype(int)).tolist()
    counts = [_whole_if_it_is(count) for count in wanted or usual]
    if not all(isinstance(count, int) and 2 <= count <= most for count in counts):
        raise InputError(
            say("The numbers of rows must be whole, from 2 to the {most} of a fold.", most=most)
        )
    (train, sums), sizes = np.zeros((2, folds, len(counts))), []
    penalties: list[Penalty] = [problem.penalty]
    for fold, (others, test) in enumerate(splits(dataset, settings)):
        sizes.append(len(test))
        for index, count in enumerate(counts):
            progress((fold + sum(counts[:index]) / sum(counts)) / folds)
            part = dataset.fold(np.sort(others[:count]), np.sort(test))
            fits = fit_and_score(part, settings, penalties)
            train[fold, index], sums[fold, index] = fits.train_mse[0], fits.test_mse[0] * len(test)
    scores = scores_of(sums, np.array(sizes))
    return Study(dataset, "rows", counts, train.mean(axis=0), scores)


def _whole_if_it_is(value: Any) -> Any:
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else float(value)
