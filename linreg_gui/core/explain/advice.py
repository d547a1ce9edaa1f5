"""Why a run diverges or crawls, in one sentence, and the changes that would mend it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import digits_to_differ, number
from linreg_gui.core.training.problem import HOVER, Problem
from linreg_gui.core.training.rates import (
    FOREVER,
    automatic_rate,
    condition_number,
    learning_rate,
    predicted_epochs,
    stability_limit,
)
from linreg_gui.core.training.run import Run

CRAWL = 100_000  # epochs
STRETCHED = 1000  # a condition number that is felt


@dataclass(frozen=True)
class Fix:
    label: Message
    changes: Mapping[str, Any]  # to the settings
    flags: str  # the same for the command line


@dataclass(frozen=True)
class Advice:
    sentence: Message
    fixes: tuple[Fix, ...]
    level: Literal["info", "warning", "error"] = "warning"


def advise(run: Run) -> Advice | None:
    if run.outcome == "diverged":
        return _divergence(run)
    if run.outcome == "converged" or run.last_epoch == 0:
        return None
    if run.outcome and run.plan.unstable_at(run.last_epoch):
        sentence = say(
            "This run will diverge: the rate {rate} is above this data's limit of {limit}.",
            **_rate_and_limit(run),
        )
        return Advice(sentence, (_safe_rate(),))
    needed = run.legs[-1].epochs_needed
    if run.outcome:
        needed = predicted_epochs(run.problem, run.position.weights)
    if needed is not None and needed > CRAWL:
        return _crawl(run, needed)
    if run.outcome is None:
        return None
    if needed is None:
        return _unsettled(run)
    if run.loss(run.last_epoch) - run.problem.floor <= HOVER * run.problem.floor:
        sentence = say(
            "Nearly there: the loss is within 0.1% of the best. Epochs until the weights agree "
            "to six digits: about {needed} more.",
            needed=epochs_text(needed),
        )
        return Advice(sentence, (_go_on(), _exact()), "info")
    sentence = say(
        "Stopped at epoch {epoch}, short of the optimum. Epochs still needed: about {needed}.",
        epoch=run.last_epoch,
        needed=epochs_text(needed),
    )
    return Advice(sentence, (_go_on(), _exact()))


def epochs_text(epochs: int) -> str:
    if epochs >= FOREVER:
        return "> " + number(FOREVER)
    return f"{epochs}" if epochs < 10_000 else number(float(f"{epochs:.2g}"), 2)


def _divergence(run: Run) -> Advice:
    details = {"epoch": run.last_epoch, **_rate_and_limit(run)}
    fixes = (_safe_rate(),)
    if _scaling_would_help(run.problem):
        sentence = say(
            "Diverged at epoch {epoch}: the features' raw scales make the loss so steep that "
            "the rate {rate} overshoots.",
            **details,
        )
        if details["limit"]:
            sentence = say(
                "Diverged at epoch {epoch}: the rate {rate} is above this data's limit of "
                "{limit}, which is so low because the features are not standardised.",
                **details,
            )
        return Advice(sentence, (_standardize(run.problem), *fixes), "error")
    if details["limit"]:
        sentence = say(
            "Diverged at epoch {epoch}: the rate {rate} is above this data's limit of {limit}.",
            **details,
        )
    else:
        sentence = say(
            "Diverged at epoch {epoch}: at the rate {rate}, each step overshoots.", **details
        )
    if not run.settings.standardize:
        return Advice(sentence, (*fixes, _standardize(run.problem)), "error")
    return Advice(sentence, fixes, "error")


def _crawl(run: Run, needed: int) -> Advice:
    problem = run.problem
    details = {
        "needed": epochs_text(needed),
        "rate": number(run.plan.rate),
        "condition": number(condition_number(problem), 2),
    }
    if _scaling_would_help(problem):
        sentence = say(
            "This needs about {needed} epochs, because the features' raw scales stretch the "
            "loss into a narrow valley (condition number {condition}).",
            **details,
        )
        return Advice(sentence, (_standardize(problem), _exact()))
    if run.plan.rate < automatic_rate(problem) / 5:
        sentence = say(
            "This needs about {needed} epochs, because the rate {rate} is far smaller than "
            "this data allows.",
            **details,
        )
        return Advice(sentence, (_safe_rate(), _exact()))
    if run.plan.rate > 0.999 * (stability_limit(problem) or 0):
        sentence = say(
            "This needs about {needed} epochs, because the rate {rate} is so close to the "
            "limit that each step jumps across the valley.",
            **details,
        )
        return Advice(sentence, (_safe_rate(), _exact()))
    sentence = say(
        "This needs about {needed} epochs, because nearly collinear terms stretch the loss "
        "into a narrow valley (condition number {condition}).",
        **details,
    )
    momentum = Fix(
        say("Add momentum"),
        {"optimizer": "momentum", "momentum": 0.99, "learning_rate": "auto"},
        "--optimizer momentum --momentum 0.99",
    )
    plain = run.settings.optimizer == "gd"
    return Advice(sentence, (momentum, _exact()) if plain else (_exact(),))


def _unsettled(run: Run) -> Advice:
    """The run has ended, and no formula says how much longer it would take."""
    details = {"epoch": run.last_epoch, "rate": number(run.plan.rate)}
    recent = run.loss_history(run.last_epoch - min(10, run.last_epoch))[:, 0]
    if run.problem.hovers and (recent[1:] > recent[:-1]).any():
        sentence = say(
            "Not converged at epoch {epoch}: at the rate {rate}, the steps jump around the "
            "optimum instead of settling.",
            **details,
        )
        decay = 10 * run.settings.decay or 0.1
        shrink = Fix(say("Let the rate decay"), {"decay": decay}, f"--decay {decay:g}")
        return Advice(sentence, (shrink, _exact()))
    sentence = say("Not converged at epoch {epoch}: the loss is still falling.", **details)
    fixes = [_standardize(run.problem)] if _scaling_would_help(run.problem) else []
    if run.settings.epochs is not None:
        fixes.append(_go_on())
    return Advice(sentence, (*fixes, _exact()))


def _rate_and_limit(run: Run) -> dict[str, str]:
    limit = stability_limit(run.problem)
    digits = digits_to_differ(limit or 0, run.plan.rate, 15)
    return {
        "rate": number(run.plan.rate, digits + 1),
        "limit": number(limit, digits) if limit else "",
    }


def _standardized(problem: Problem) -> Problem:
    return Problem(problem.dataset, replace(problem.settings, standardize=True))


def _scaling_would_help(problem: Problem) -> bool:
    if problem.settings.standardize or condition_number(problem) < STRETCHED:
        return False
    return condition_number(problem) > 10 * condition_number(_standardized(problem))


def _standardize(problem: Problem) -> Fix:
    """Keeps the user's rate only if it suits the standardised features."""
    scaled = _standardized(problem)
    suits = 0.1 <= learning_rate(scaled) / automatic_rate(scaled) <= 1
    if suits:
        return Fix(say("Standardise"), {"standardize": True}, "--standardize")
    changes = {"standardize": True, "learning_rate": "auto"}
    return Fix(say("Standardise"), changes, "--standardize --learning-rate auto")


def _safe_rate() -> Fix:
    return Fix(say("Use a safe rate"), {"learning_rate": "auto"}, "--learning-rate auto")


def _go_on() -> Fix:
    return Fix(say("Run to convergence"), {"epochs": None}, "--epochs auto")


def _exact() -> Fix:
    return Fix(say("Jump to the exact solution"), {"solver": "exact"}, "--solver exact")
