"""Which tests and intervals hold for a fit, and the estimates that they rest on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.analysis.estimates import Estimate, least_squares_estimate, own_estimate
from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import Settings

PENALISED = say("No standard errors or intervals: they do not hold under a penalty.")
STOPS_EARLY = say("No standard errors or intervals: they do not hold for an early stop.")
TOO_FEW_ROWS = say("No standard errors or intervals: they need more rows than weights.")
TIED = say(
    "No standard errors or intervals: under this loss, too many targets or errors are equal."
)
MOSTLY = 0.5  # of the rows; a category with more gaps than that means something by them


@dataclass(frozen=True, eq=False)
class Basis:
    """What is known of one optimum."""

    estimate: Estimate  # from all the training rows; it gives the intervals of predictions
    tested: Estimate | None  # from the complete ones; it gives the tests

    @property
    def leaves_rows_out(self) -> bool:
        return self.tested is not self.estimate


@dataclass(frozen=True, eq=False)
class Evidence:
    """It holds none of the rows."""

    formula: Formula
    settings: Settings
    least_squares: Basis
    own: Basis | None  # of the optimum that is trained for
    why_none: Message | None
    penalised: bool
    chosen: list[int]  # the weights whose terms validation chose, so that no test is fair to them


_KNOWN: WeakKeyDictionary[Problem, Evidence] = WeakKeyDictionary()


def evidence_of(problem: Problem) -> Evidence:
    if problem not in _KNOWN:
        _KNOWN[problem] = _gathered(problem)
    return _KNOWN[problem]


def is_at_hand(problem: Problem) -> bool:
    """Whether `evidence_of` needs no pass over the rows."""
    from_summary = problem.objective.quadratic is not None and problem.settings.gaps != "fill"
    return from_summary or problem in _KNOWN


def why_no_inference(problem: Problem) -> Message | None:
    if problem.penalty:
        return PENALISED
    if {"l1", "l2"} & _chosen_settings(problem):
        return say("No standard errors or intervals: validation chose among penalties.")
    if problem.patience:
        return STOPS_EARLY
    return TOO_FEW_ROWS if problem.train.n <= problem.least_squares.rank else None


def complete_rows(dataset: Dataset) -> Ints | None:
    """The training rows in which no gap was filled. None if that is all of them."""
    filled = (feature for feature in dataset.features if feature.fill is not None)
    columns = [dataset.table.column(feature.name) for feature in filled]
    gaps = []
    for column in (each for each in columns if each.has_gaps):
        missing = np.isnan(column.values[dataset.in_table(dataset.trained)])
        if column.kind != "category" or missing.mean() <= MOSTLY:  # else, as in "no pool"
            gaps.append(missing)
    return dataset.training_index[~np.any(gaps, axis=0)] if np.any(gaps) else None


def on_rows(problem: Problem, rows: Ints | None) -> Problem | None:
    """The same problem on some of its training rows. None if they are too few for a test."""
    if rows is None:
        return problem
    if len(rows) < 2:
        return None
    try:
        part = replace(problem.dataset, train_rows=rows, test_rows=None)
        found = Problem(part, problem.settings, "gd")
    except InputError:  # every term is constant on them
        return None
    return found if len(rows) > found.least_squares.rank else None


def _gathered(problem: Problem) -> Evidence:
    why_none = why_no_inference(problem)
    # A filled value is wrong in a way that depends on the other features, which would pass for
    # an effect of theirs.
    complete = on_rows(problem, complete_rows(problem.dataset))

    def basis(estimate_of: Callable[[Problem], Estimate | None]) -> Basis | None:
        if (estimate := estimate_of(problem)) is None:
            return None
        if complete is problem:
            return Basis(estimate, estimate)
        return Basis(estimate, estimate_of(complete) if complete else None)

    own = least_squares = basis(least_squares_estimate)
    assert least_squares
    if why_none:
        own = None
    elif not problem.objective.quadratic:
        own = basis(own_estimate)
        why_none = None if own else TIED
    chosen = _raisable_places(problem.dataset) if "degree" in _chosen_settings(problem) else []
    about = (why_none, bool(problem.penalty), chosen)
    return Evidence(problem.formula, problem.settings, least_squares, own, *about)


def _chosen_settings(problem: Problem) -> set[str]:
    return set(problem.validation.chosen) if problem.validation else set()


def _raisable_places(dataset: Dataset) -> list[int]:
    """Of the powers of those features that the degree applies to."""
    places = []
    for feature in dataset.features:
        if feature.kind != "category" and feature.degree:
            values = dataset.values(feature, dataset.trained)
            if not np.isin(values, dataset.ranges[feature.name]).all():  # else it has two values
                places += dataset.formula.power_places(feature)
    return places
