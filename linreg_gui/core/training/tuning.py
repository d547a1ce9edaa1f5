"""Choosing λ or the degree by validation."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.training.folds import Scores, cross_validate, validated_loss
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.settings import CV, Settings

PATH_VALUES = 100
ROBUST_PATH_VALUES = 25  # each is a search over the rows
MOST_DEGREE = 10
MOST_TERMS = 300  # that the degrees which are tried may add
MOST_GROWTHS = 12  # of a path, each by a quarter of its first length
TIE = 1e-7  # validation losses that differ by a smaller share are equal
NO_MATTER = 1e-3  # a penalty that changes the loss by a smaller share is as good as none
DELTA_ROUNDS = 3


@dataclass(frozen=True)
class Validation:
    folds: int
    mse: float  # over all the held-out rows
    standard_error: float | None  # of the loss that was validated by
    chosen: dict[str, int | float] = field(default_factory=dict, hash=False)
    loss: str = "mse"  # that was validated by
    mean_loss: float | None = None  # its value, unless it is the MSE

    @property
    def error(self) -> float:
        return self.mse if self.mean_loss is None else self.mean_loss


def what_folds_see(settings: Settings) -> object:
    """Each fold is fitted exactly, so the way there does not matter."""
    fit = (settings.loss, settings.huber_delta, settings.standardize, settings.fit_intercept)
    return fit, settings.l2, settings.l1, settings.degree, settings.folds, settings.seed


def penalty_path(
    dataset: Dataset, settings: Settings, keyword: str, progress: Progress
) -> tuple[list[float], Scores]:
    """No penalty and then rising ones, as far each way as it takes to have the best among them."""
    usual = _usual_penalties(dataset, settings, keyword)
    factors = (usual[-1] / usual[0]) ** (np.arange(1, len(usual) // 4 + 1) / (len(usual) - 1))
    values, parts = list[float](), list[Scores]()
    more = [0.0, *usual]
    for growth in range(MOST_GROWTHS + 1):
        penalties = penalties_along(settings, keyword, more)
        within = part_of(progress, *((9, 10) if growth else (0, 1.2)))
        parts.append(cross_validate(dataset, settings, penalties, within))
        values += more
        order, (folds, *arrays) = np.argsort(values), Scores.joined(parts)
        scores = Scores(folds, *(np.asarray(array)[order] for array in arrays))
        rising, best = sorted(values), best_penalty(scores.loss, dataset, settings)
        if best == len(values) - 1:
            wanted = rising[-1] * factors
        elif _may_gain_below(scores.loss, best):
            wanted = rising[1] / factors
        else:
            break
        if not (more := sorted(set(_rounded(wanted)) - set(values))):
            break
    return rising, scores


def penalties_along(settings: Settings, keyword: str, values: Sequence[float]) -> list[Penalty]:
    fixed: dict[str, Any] = {"l2": settings.l2, "l1": settings.l1}
    return [Penalty(**fixed | {keyword: value}) for value in values]


def best_penalty(losses: Floats, dataset: Dataset, settings: Settings) -> int:
    return simplest_best(losses.tolist(), dataset, settings, TIE)


def _may_gain_below(losses: Floats, best: int) -> bool:
    """Whether the best penalty may lie between none and the smallest that was tried."""
    none, smallest, second = losses[:3]
    still_changes = abs(smallest - second) > TIE * smallest
    return still_changes and (best == 1 or (best == 0 and smallest > (1 + NO_MATTER) * none > 0))


def _rounded(values: Floats) -> list[float]:
    return [min(float(f"{value:.3g}"), 1e100) for value in values]


def _usual_penalties(dataset: Dataset, settings: Settings, keyword: str) -> list[float]:
    """Rising from next to no penalty to one that leaves next to no weight."""
    problem = Problem(dataset, replace(settings, l2=0.0, l1=0.0), "gd")
    objective = problem.objective
    spread = np.array([objective.typical.spread or 1.0])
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
    return _rounded(np.geomspace(low, top, count))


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
        in_force, found = settled, _validate(dataset, settled, progress)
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
        best, chosen = 0, {}
    spread = float(scores.standard_error[best]) if scores.folds > 1 else None
    loss = validated_loss(settings)
    mean_loss = None if loss == "mse" else float(scores.loss[best])
    return Validation(scores.folds, float(scores.mse[best]), spread, chosen, loss, mean_loss)


def simplest_best(errors: list[float], dataset: Dataset, settings: Settings, tie: float = 0) -> int:
    """The first of those that only rounding, or the share `tie`, tells from the lowest."""
    loss = settings.build(LOSSES[validated_loss(settings)])
    rounding = float(loss.value(1e-12 * np.sqrt(np.mean(dataset.y**2))))
    enough = min(errors) * (1 + tie) + rounding
    return next((i for i, error in enumerate(errors) if error <= enough), 0)
