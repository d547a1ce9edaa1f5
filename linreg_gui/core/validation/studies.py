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
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import AUTO, CV, OPTIONS, Settings
from linreg_gui.core.validation import tuning
from linreg_gui.core.validation.cross_validation import cross_validate
from linreg_gui.core.validation.fits import Errors, fit_and_score
from linreg_gui.core.validation.folds import Scores, fold_count, scores_of, splits, validated_loss
from linreg_gui.core.validation.penalty_path import (
    TIE,
    penalties_along,
    penalty_path,
    simplest_best,
)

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
    settings: Settings
    vary: Vary
    values: list[Any]
    train: Errors
    validation: Scores
    weights: Floats | None = None  # along a path of λ: in original units, a row for each value
    spreads: Floats | float = 1.0  # of their terms

    @property
    def best(self) -> int:
        """The index of the lowest validation error."""
        tie = TIE if self.vary in ("l2", "l1") else 0
        return simplest_best(self.validation.loss.tolist(), self.dataset, self.settings, tie)

    @property
    def loss(self) -> str:
        """The key of the loss that the errors are measured by."""
        return validated_loss(self.settings)

    @property
    def loss_name(self) -> str:
        return LOSSES[self.loss].name


def what_a_study_sees(problem: Problem, vary: Vary) -> object:
    """Equal for problems whose studies are equal, as when only the varied setting differs."""
    dataset = problem.dataset
    settings = problem.settings
    if vary != "rows":
        settings = replace(settings, **{vary: getattr(Settings, vary)})
    columns = dataset.table, dataset.target, dataset.chosen, settings.split, settings.rules()
    return vary, columns, tuning.what_folds_see(settings)


def problem_to_study(dataset: Dataset, settings: Settings, vary: Vary) -> Problem:
    """What is varied need not be chosen first; any other "cv" is."""
    asked = settings
    if vary in settings.to_choose:
        settings = replace(settings, **{vary: getattr(Settings, vary)})
    if settings.to_choose:
        dataset, settings, _ = tuning.tuned(dataset, settings, unobserved)
    return with_fair_delta(Problem(dataset, settings, "gd"), asked, vary, unobserved)


def with_fair_delta(problem: Problem, asked: Settings, vary: Vary, progress: Progress) -> Problem:
    """Along the degrees, an automatic δ is that of the degree that wins, as it is for "cv"."""
    if vary != "degree" or asked.huber_delta != AUTO or problem.settings.huber_delta == AUTO:
        return problem
    choosing = replace(problem.settings, degree=CV, huber_delta=AUTO)
    delta = tuning.tuned(problem.dataset, choosing, progress)[1].huber_delta
    return Problem(problem.dataset, replace(problem.settings, huber_delta=delta), "gd")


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
    dataset = problem.dataset
    settings = problem.settings
    if values is not None:
        check = OPTIONS[vary].values.checked
        values = [check(vary, _whole_if_it_is(value)) for value in values]
    if vary == "degree":
        return _by_degree(problem, values or tuning.degree_values(dataset, settings), progress)
    validating = part_of(progress, 0, 1.2)
    if values is None:
        values, scores = penalty_path(dataset, settings, vary, validating)
    else:
        wanted = penalties_along(settings, vary, values)
        scores = cross_validate(dataset, settings, wanted, validating)
    penalties = penalties_along(settings, vary, values)
    known = (problem.train, None)
    fits = fit_and_score(dataset, settings, penalties, part_of(progress, 5, 6), known)
    spreads = problem.train.spreads[:-1]
    return Study(dataset, settings, vary, list(values), fits.train, scores, fits.weights, spreads)


def _by_degree(problem: Problem, degrees: Sequence[Any], progress: Progress) -> Study:
    settings = problem.settings
    penalty = [problem.penalty]
    train = []
    found = []
    for index, degree in enumerate(degrees):
        data = tuning.at_degree(problem.dataset, settings, degree)
        known = (Problem(data, settings, "gd").train, None)
        train.append(fit_and_score(data, settings, penalty, summaries=known).train)
        found.append(
            cross_validate(data, settings, penalty, part_of(progress, index, len(degrees)))
        )
    errors = Errors(*np.hstack(train))
    scores = Scores.joined(found)
    return Study(problem.dataset, settings, "degree", list(degrees), errors, scores)


def _by_rows(problem: Problem, wanted: Sequence[float] | None, progress: Progress) -> Study:
    """Each fold trains on ever more of its shuffled rows, and is scored on the same others."""
    dataset = problem.dataset
    settings = problem.settings
    most = len(next(splits(dataset, settings))[0])
    folds = fold_count(dataset, settings)
    least = max(2, min(problem.least_squares.rank + 2, most // 4) if not problem.penalty else 2)
    usual = np.unique(np.geomspace(least, most, ROW_COUNTS).round().astype(int)).tolist()
    counts = [_whole_if_it_is(count) for count in wanted or usual]
    if not all(isinstance(count, int) and 2 <= count <= most for count in counts):
        raise InputError(
            say("The numbers of rows must be whole, from 2 to the {most} of a fold.", most=most)
        )
    train = []
    held_out = []
    sizes = []
    penalties: list[Penalty] = [problem.penalty]
    for fold, (others, test) in enumerate(splits(dataset, settings)):
        fits = []
        for index, count in enumerate(counts):
            progress((fold + sum(counts[:index]) / sum(counts)) / folds)
            part = dataset.fold(np.sort(others[:count]), np.sort(test))
            fits.append(fit_and_score(part, settings, penalties))
        train.append(np.hstack([each.train for each in fits]))
        held_out.append(Errors(*np.hstack([each.test for each in fits])))
        sizes.append(dataset.rows.pick(test).total_weight)
    errors = Errors(*np.mean(train, axis=0))
    return Study(dataset, settings, "rows", counts, errors, scores_of(held_out, sizes))


def _whole_if_it_is(value: Any) -> Any:
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else float(value)
