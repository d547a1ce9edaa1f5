"""Choosing λ or the degree by validation."""

from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.problem.problem import Problem, Validation
from linreg_gui.core.settings.declarations import CV, Settings
from linreg_gui.core.validation.cross_validation import cross_validate
from linreg_gui.core.validation.folds import validated_loss
from linreg_gui.core.validation.penalty_path import best_penalty, penalty_path, simplest_best

MOST_DEGREE = 10
MOST_TERMS = 300  # that the degrees which are tried may add
DELTA_ROUNDS = 3


def what_folds_see(settings: Settings) -> object:
    """Each fold is fitted exactly, so the way there does not matter."""
    fit = (settings.loss, settings.huber_delta, settings.standardize, settings.fit_intercept)
    return fit, settings.l2, settings.l1, settings.degree, settings.folds, settings.seed


def degree_values(dataset: Dataset, settings: Settings) -> list[int]:
    """From 1, while the terms stay few enough to fit and there are more of them."""
    first = at_degree(dataset, settings, 1).formula.width
    try:
        added = at_degree(dataset, settings, 2).formula.width - first
    except InputError:
        return [1]
    rows = len(dataset.training_index)
    room = min(MOST_TERMS, max(rows - first - 3, added))
    return list(range(1, min(MOST_DEGREE, 1 + room // added) + 1)) if added else [1]


def at_degree(dataset: Dataset, settings: Settings, degree: int) -> Dataset:
    rules = replace(settings, degree=degree).rules(dataset.origins)
    return dataset.with_terms(dataset.chosen, rules)


_KNOWN: WeakKeyDictionary[Dataset, dict[object, tuple[Validation, Any]]] = WeakKeyDictionary()


def tuned(
    dataset: Dataset, settings: Settings, progress: Progress
) -> tuple[Dataset, Settings, Validation | None]:
    """With a number in the place of each "cv", and with the δ that the folds were judged by."""
    if not settings.validates:
        return dataset, settings, None
    key = what_folds_see(settings)
    found, delta = _KNOWN.get(dataset, {}).get(key) or _with_own_delta(dataset, settings, progress)
    chosen: dict[str, Any] = found.chosen
    if "degree" in chosen:
        dataset = at_degree(dataset, settings, chosen["degree"])
    _KNOWN.setdefault(dataset, {})[key] = found, delta
    return dataset, replace(settings, huber_delta=delta, **chosen), found


def _with_own_delta(
    dataset: Dataset, settings: Settings, progress: Progress
) -> tuple[Validation, Any]:
    """All degrees are judged by one δ. An automatic one is that of the degree that wins."""
    first = at_degree(dataset, settings, 1) if settings.degree == CV else dataset
    settled = _with_delta(first, settings)
    for _ in range(DELTA_ROUNDS):
        in_force = settled
        found = _validate(dataset, settled, progress)
        if degree := int(found.chosen.get("degree", 0)):
            settled = _with_delta(at_degree(dataset, settings, degree), settings)
        if settled == in_force:
            break
    return found, in_force.huber_delta


def _with_delta(dataset: Dataset, settings: Settings) -> Settings:
    unpenalised = Problem(dataset, replace(settings, l2=0.0, l1=0.0), "gd")
    return replace(settings, huber_delta=unpenalised.settings.huber_delta)


def _validate(dataset: Dataset, settings: Settings, progress: Progress) -> Validation:
    degrees = degree_values(dataset, settings) if settings.degree == CV else [0]
    found = []
    for index, degree in enumerate(degrees):
        data = at_degree(dataset, settings, degree) if degree else dataset
        best = _at_best_penalty(data, settings, part_of(progress, index, len(degrees)))
        found.append(replace(best, chosen=best.chosen | ({"degree": degree} if degree else {})))
    return found[simplest_best([each.error for each in found], dataset, settings)]


def _at_best_penalty(dataset: Dataset, settings: Settings, progress: Progress) -> Validation:
    Problem(dataset, replace(settings, l2=0.0, l1=0.0), "gd")  # refuses what cannot be fitted
    if keyword := next((key for key in ("l2", "l1") if key in settings.to_choose), None):
        values, scores = penalty_path(dataset, settings, keyword, progress)
        best = best_penalty(scores.loss, dataset, settings)
        chosen: dict[str, float] = {keyword: values[best]}
    else:
        scores = cross_validate(dataset, settings, [settings.build(Penalty)], progress)
        best = 0
        chosen = {}
    spread = float(scores.standard_error[best]) if scores.folds > 1 else None
    loss = validated_loss(settings)
    mean_loss = None if loss == "mse" else float(scores.loss[best])
    return Validation(scores.folds, float(scores.mse[best]), spread, chosen, loss, mean_loss)
