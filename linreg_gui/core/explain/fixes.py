"""Changes of the settings that mend a run. Only those that are known to work are offered."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.forecast.epochs import estimated_epochs
from linreg_gui.core.forecast.optimizer import problem_for
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.forecast.stability import condition_number, stability_limit
from linreg_gui.core.problem.limits import last_epoch
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.run import Run

STRETCHED = 1000  # a condition number that is felt
ROUND = 100  # one that the adaptive rules are known to manage


@dataclass(frozen=True)
class Fix:
    label: Message
    changes: Mapping[str, Any]  # to the settings


SAFE_RATE = Fix(say("Use a safe rate"), {"learning_rate": "auto"})
GO_ON = Fix(say("Run to convergence"), {})
STANDARDIZE = Fix(say("Standardise"), {"standardize": True})
STANDARDIZE_AFRESH = Fix(STANDARDIZE.label, {"standardize": True, "learning_rate": "auto"})
MOMENTUM = Fix(
    say("Add momentum"), {"optimizer": "momentum", "momentum": 0.99, "learning_rate": "auto"}
)
NEWTON = Fix(say("Use Newton's method"), {"optimizer": "newton", "learning_rate": "auto"})
DEFAULTS = Fix(
    say("Train with the defaults"),
    {"optimizer": "auto", "learning_rate": "auto", "batch_size": None, "decay": 0.0},
)
EXACT = Fix(say("Jump to the exact solution"), {"solver": "exact"})


def working(run: Run, *wanted: Fix, to_the_end: bool = True) -> tuple[Fix, ...]:
    """Of each label, the first that works; if none does, the defaults.

    `to_the_end` asks for convergence, and so gives up a fixed number of epochs.
    """
    found: dict[Message, Fix] = {}
    for fix in (*wanted, DEFAULTS):
        changes = {**fix.changes, "epochs": None} if to_the_end else fix.changes
        changes = {key: v for key, v in changes.items() if getattr(run.settings, key) != v}
        needless = fix.label in found or (fix is DEFAULTS and found)
        if changes and not needless and _works(run, changes):
            found[fix.label] = Fix(fix.label, changes)
    return tuple(found.values())


def scaling_would_help(problem: Problem) -> bool:
    if problem.settings.standardize or problem.uses_hessian:
        return False
    scaled = Problem(problem.dataset, replace(problem.settings, standardize=True), problem.method)
    return condition_number(problem) > max(STRETCHED, 10 * condition_number(scaled))


def _works(run: Run, changes: Mapping[str, Any]) -> bool:
    settings = replace(run.problem.settings, **changes)
    start = run.spec.first_weights(run.dataset)
    problem = problem_for(run.dataset, settings, start)
    rate = settings.learning_rate
    start = problem.scaling.from_original(start)
    if problem.must_arrive:
        return True
    if rate == "auto" and settings.epochs is not None:
        return True  # all that is asked is that it does not diverge
    hops = problem.batches > 1 or not (problem.loss.smooth or problem.uses_hessian)
    if hops and (rate != "auto" or problem.optimizer.adaptive):
        return False  # the noise may never let it come near enough
    if problem.optimizer.adaptive:
        easy = problem.objective.quadratic and not (settings.decay or settings.l1)
        return bool(easy) and rate == "auto" and condition_number(problem) < ROUND
    safe = automatic_rate(problem)
    rate = safe if rate == "auto" else rate
    if rate >= (stability_limit(problem) or 1.5 * safe):
        return False
    open_ended = Problem(run.dataset, replace(settings, epochs=None), problem.method)
    return estimated_epochs(problem, rate, start) <= last_epoch(open_ended) / 5
