"""Choosing λ or the degree by validation."""

from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.training.folds import cross_validate
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.settings import CV, Settings

PATH_VALUES = 100
ROBUST_PATH_VALUES = 25  # each is a search over the rows
MOST_DEGREE = 10
MOST_TERMS = 300  # that the degrees which are tried may add


@dataclass(frozen=True)
class Validation:
    folds: int
    mse: float  # over all the held-out rows
    standard_error: float | None
    chosen: dict[str, int | float] = field(default_factory=dict, hash=False)


def what_folds_see(settings: Settings) -> object:
    """Each fold is fitted exactly, so the way there does not matter."""
    fit = (settings.loss, settings.huber_delta, settings.standardize, settings.fit_intercept)
    return fit, settings.l2, settings.l1, settings.degree, settings.folds, settings.seed


def penalty_values(dataset: Dataset, settings: Settings, keyword: str) -> list[float]:
    """Rising from next to no penalty to one that leaves next to no weight."""
    problem = Problem(dataset, replace(settings, l2=0.0, l1=0.0), "gd")
    objective, spread = problem.objective, np.array([problem.train.spreads[-1] or 1.0])
    count = PATH_VALUES if objective.quadratic else ROBUST_PATH_VALUES
    if keyword == "l1":
        y = dataset.y[dataset.trained]
        level = (y.mean() if objective.quadratic else np.median(y)) * settings.fit_intercept
        pull = objective.smooth_gradient(np.append(np.zeros(problem.size - 1), level))[:-1]
        top = 1.2 * (np.abs(pull).max(initial=0) or 1.0)
        low = top * 1e-4
    else:
        sizes = (problem.train.spreads[:-1] / problem.scaling.scale) ** 2
        sizes = sizes[sizes > 0] if sizes.any() else np.ones(1)
        bend = float(problem.loss.bounding_curvature(spread)[0]) / 2
        low, top = 1e-7 * bend * sizes.min(), 10**2.9 * bend * sizes.max()
    return [min(float(f"{value:.3g}"), 1e100) for value in np.geomspace(low, top, count)]


def degree_values(dataset: Dataset, settings: Settings) -> list[int]:
    """From 1, while the terms stay few enough to fit and there are more of them."""
    first = at_degree(dataset, settings, 1).formula.width
    try:
        added = at_degree(dataset, settings, 2).formula.width - first
    except InputError:
        return [1]
    rows = len(dataset.y[dataset.trained])
    room = min(MOST_TERMS, max(rows - first - 3, added))
    return list(range(1, min(MOST_DEGREE, 1 + room // added) + 1)) if added else [1]


def at_degree(dataset: Dataset, settings: Settings, degree: int) -> Dataset:
    rules = replace(settings, degree=degree).rules(dataset.origins)
    return dataset.with_terms(dataset.chosen, rules)


_KNOWN: WeakKeyDictionary[Dataset, dict[object, Validation]] = WeakKeyDictionary()


def tuned(
    dataset: Dataset, settings: Settings, progress: Progress
) -> tuple[Dataset, Settings, Validation | None]:
    """With a number in the place of each "cv"."""
    if not settings.validates:
        return dataset, settings, None
    key = what_folds_see(settings)
    found = _KNOWN.get(dataset, {}).get(key) or _validate(dataset, settings, progress)
    chosen: dict[str, Any] = found.chosen
    if "degree" in chosen:
        dataset = at_degree(dataset, settings, chosen["degree"])
    _KNOWN.setdefault(dataset, {})[key] = found
    return dataset, replace(settings, **chosen), found


def _validate(dataset: Dataset, settings: Settings, progress: Progress) -> Validation:
    degrees = degree_values(dataset, settings) if settings.degree == CV else [0]
    keyword = next((key for key in ("l2", "l1") if key in settings.to_choose), None)
    fixed: dict[str, Any] = {"l2": settings.l2, "l1": settings.l1}
    found = []
    for index, degree in enumerate(degrees):
        data = at_degree(dataset, settings, degree) if degree else dataset
        Problem(data, replace(settings, l2=0.0, l1=0.0), "gd")  # refuses what cannot be fitted
        values = penalty_values(data, settings, keyword) if keyword else [0.0]
        tried: list[dict[str, Any]] = [{keyword: value} if keyword else {} for value in values]
        penalties = [Penalty(**fixed | each) for each in tried]
        scores = cross_validate(data, settings, penalties, part_of(progress, index, len(degrees)))
        best = int(np.argmin(scores.mse))
        chosen = tried[best] | ({"degree": degree} if degree else {})
        spread = float(scores.standard_error[best]) if scores.folds > 1 else None
        found.append(Validation(scores.folds, float(scores.mse[best]), spread, chosen))
    return found[simplest_best([each.mse for each in found], dataset)]


def simplest_best(errors: list[float], dataset: Dataset) -> int:
    """The first of those that only rounding tells from the lowest."""
    rounding = 1e-24 * float(np.mean(dataset.y**2))
    return next((i for i, error in enumerate(errors) if error <= min(errors) + rounding), 0)
