"""Which weights, features and epochs of a run show the most, for pictures and for playback."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.terms import Factor
from linreg_gui.core.forecast.epochs import way_left
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.run import Run

SHORT = 30  # epochs
NEARLY_GONE = 0.01  # the share of the loss that is left


@np.errstate(all="ignore")
def telling_pair(problem: Problem, start: Floats) -> tuple[int, int]:
    """The two weights that hold most of the distance that is left, from start to end.

    The one with the longer way comes first, since a screen is wider than it is high.
    """
    values = problem.objective.bound.axes[0]
    start = start if (start != problem.optimum).any() else 0 * start  # as for an exact solution
    squares = way_left(problem, start, np.geomspace(0.1 / values[0], 2 / values[-1], 16)) ** 2
    shares = np.nan_to_num(squares / squares.sum(axis=1, keepdims=True)).mean(axis=0)
    if problem.penalty and problem.size > 2:
        shares[-1] = -1  # the penalty has no hold on b
    pair = np.argsort(-shares[: problem.free_weights], kind="stable")[:2].tolist()
    pair.sort(key=lambda index: -abs(start - problem.optimum)[index])
    return pair[0], pair[-1]


@np.errstate(all="ignore")
def is_front_loaded(run: Run) -> bool:
    """Whether nearly all of the loss goes in the first fifth of the epochs."""
    plan = run.phases[0].plan
    problem = run.phases[0].problem
    if plan is None:  # its losses are all known
        excess = run.loss_history()[:, 0] - run.loss(run.last_epoch)
        return bool(
            run.last_epoch > SHORT and excess[run.last_epoch // 5] < NEARLY_GONE * excess[0]
        )
    if plan.unstable_at(0) or plan.last_epoch <= SHORT:
        return False
    if plan.epochs_needed is None or problem.optimizer.memory or problem.uses_hessian:
        return min(plan.epochs_needed or plan.last_epoch, plan.last_epoch) > 5 * SHORT
    end = plan.last_epoch if problem.settings.epochs else min(plan.epochs_needed, plan.last_epoch)
    values, directions = problem.objective.bound.axes
    parts = values * (directions @ (plan.start - problem.optimum)) ** 2
    left = parts @ np.abs(1 - plan.rate * values) ** (2 * end / 5)
    return bool(end > SHORT and left < NEARLY_GONE * parts.sum())


def telling_features(problem: Problem, count: int = 2) -> list[int]:
    """To draw the fit along: those of the last product or bend, then the largest numbers."""
    formula = problem.formula
    weights = np.abs(problem.least_squares.weights)
    derived = [term for term in problem.dataset.chosen if term != (Factor(term[0].name),)]
    bent = {factor.name for term in sorted(derived, key=len)[-1:] for factor in term}
    sizes = dict.fromkeys(formula.index, 0.0)
    for term, place in zip(formula.terms, formula.slices, strict=True):
        for factor in term:
            sizes[factor.name] = max(sizes[factor.name], weights[place].max(initial=0))
    usable = [feature for feature in formula.features if feature.varies]
    usable.sort(key=lambda f: (f.name not in bent, f.kind == "category", -sizes[f.name]))
    return sorted(formula.index[feature.name] for feature in usable[:count])
