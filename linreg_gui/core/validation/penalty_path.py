"""The values of λ that validation tries, and which of them is best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.validation.cross_validation import cross_validate
from linreg_gui.core.validation.folds import Scores, validated_loss

PATH_VALUES = 100
ROBUST_PATH_VALUES = 25  # each is a search over the rows
MOST_GROWTHS = 12  # of a path, each by a quarter of its first length
TIE = 1e-7  # validation losses that differ by a smaller share are equal
NO_MATTER = 1e-3  # a penalty that changes the loss by a smaller share is as good as none


def penalty_path(
    dataset: Dataset, settings: Settings, keyword: str, progress: Progress
) -> tuple[list[float], Scores]:
    """No penalty and then rising ones, as far each way as it takes to have the best among them."""
    usual = _usual_penalties(dataset, settings, keyword)
    factors = (usual[-1] / usual[0]) ** (np.arange(1, len(usual) // 4 + 1) / (len(usual) - 1))
    values = list[float]()
    parts = list[Scores]()
    more = [0.0, *usual]
    for growth in range(MOST_GROWTHS + 1):
        penalties = penalties_along(settings, keyword, more)
        within = part_of(progress, *((9, 10) if growth else (0, 1.2)))
        parts.append(cross_validate(dataset, settings, penalties, within))
        values += more
        order = np.argsort(values)
        (folds, *arrays) = Scores.joined(parts)
        scores = Scores(folds, *(np.asarray(array)[order] for array in arrays))
        rising = sorted(values)
        best = best_penalty(scores.loss, dataset, settings)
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
        rows = dataset.training
        middle = rows.mean(rows.y) if objective.quadratic else rows.quantile(rows.y, 0.5)
        level = middle if settings.fit_intercept else 0.0
        pull = objective.smooth_gradient(np.append(np.zeros(problem.size - 1), level))[:-1]
        top = 1.2 * (np.abs(pull).max(initial=0) or 1.0)
        low = top * 1e-4
    else:
        sizes = (problem.train.spreads[:-1] / problem.scaling.scale) ** 2
        sizes = sizes[sizes > 0] if sizes.any() else np.ones(1)
        bend = float(problem.loss.bounding_curvature(spread)[0]) / 2
        low = 1e-7 * bend * sizes.min()
        top = 10**2.9 * bend * sizes.max()
    return _rounded(np.geomspace(low, top, count))


def simplest_best(errors: list[float], dataset: Dataset, settings: Settings, tie: float = 0) -> int:
    """The first of those that only rounding, or the share `tie`, tells from the lowest."""
    loss = settings.build(LOSSES[validated_loss(settings)])
    rows = dataset.rows
    rounding = float(loss.value(1e-12 * np.sqrt(rows.mean(rows.y**2))))
    enough = min(errors) * (1 + tie) + rounding
    return next((i for i, error in enumerate(errors) if error <= enough), 0)
