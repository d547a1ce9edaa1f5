"""Why a run diverges or crawls, in one sentence, and the changes that would mend it."""

from dataclasses import dataclass
from typing import Literal

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import digits_to_differ, number
from linreg_gui.core.explain import fixes
from linreg_gui.core.explain.fixes import Fix, scaling_would_help, working
from linreg_gui.core.forecast.epochs import FOREVER, predicted_epochs
from linreg_gui.core.forecast.optimizer import GOOD_TIME, plain_epochs
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.forecast.stability import condition_number, stability_limit
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run

STANDARDIZE = (fixes.STANDARDIZE, fixes.STANDARDIZE_AFRESH)


@dataclass(frozen=True)
class Advice:
    sentence: Message
    fixes: tuple[Fix, ...]
    level: Literal["info", "warning", "error"] = "warning"


def advise(run: Run) -> Advice | None:
    if run.plan is None:  # all advice is about the rate and the rule
        return None
    if run.outcome == "not_converged" and run.settings.solver == "exact":  # from an old project
        sentence = say("These plain powers lose too many digits. A new run keeps them.")
        return Advice(sentence, (Fix(say("Fit again"), {"solver": "exact"}),))
    if run.outcome == "stopped_early":
        sentence = say(
            "The validation loss was lowest at epoch {best}, so those weights are kept. "
            "Training stopped at epoch {last}.",
            best=run.final_epoch,
            last=run.last_epoch,
        )
        return Advice(sentence, (), "info" if run.final_epoch else "warning")
    if run.outcome == "converged" and run.is_solved_at(run.last_epoch):
        sentence = say(
            "Descent only comes near this optimum, so the last step, to epoch {epoch}, is the "
            "exact solver's.",
            epoch=run.last_epoch,
        )
        return Advice(sentence, (), "info")
    if run.outcome == "converged" or (run.last_epoch == 0 and run.outcome != "diverged"):
        return None
    if Moment.last(run).diverged:
        return _divergence(run)
    if run.outcome and run.is_unstable_at(run.last_epoch):
        sentence = say(
            "This run will diverge: the rate {rate} is above this data's limit of {limit}.",
            **_rate_and_limit(run),
        )
        return Advice(sentence, working(run, fixes.SAFE_RATE, to_the_end=False))
    needed = run.required_plan.epochs_needed
    if run.outcome:
        needed = predicted_epochs(run.problem, run.required_plan.rate, run.state.weights)
    if needed is not None and needed > GOOD_TIME:
        sentence, *wanted = _crawl(run, needed)
        return Advice(sentence, (*working(run, *wanted), fixes.EXACT))
    if run.outcome is None:
        return None
    if needed is None:
        sentence, *wanted = _unsettled(run)
        return Advice(sentence, (*working(run, *wanted), fixes.EXACT))
    offers = (*working(run, fixes.GO_ON), fixes.EXACT)
    if run.problem.convergence.near_floor(run.state.weights):
        sentence = say(
            "Nearly there: the loss is within 0.1% of the best. Epochs until the weights agree "
            "to six digits: about {needed} more.",
            needed=epochs_text(needed),
        )
        return Advice(sentence, offers, "info")
    sentence = say(
        "Stopped at epoch {epoch}, short of the optimum. Epochs still needed: about {needed}.",
        epoch=run.last_epoch,
        needed=epochs_text(needed),
    )
    return Advice(sentence, offers)


def choice_of_optimizer(run: Run) -> Advice | None:
    """Why the automatic optimiser is not plain descent, with a way to watch that struggle."""
    problem = run.problem
    if problem.settings.optimizer != "auto" or problem.method == "gd":
        return None
    needed = plain_epochs(problem, run.weights(run.phases[-1].first_epoch))
    exact = problem.objective.quadratic and not problem.penalty.l1 and problem.batches == 1
    if problem.settings.decay:
        sentence = say("Using Newton's method, because the decay would stall plain descent.")
    elif exact and needed < FOREVER:
        sentence = say(
            "Using Newton's method, because plain descent would need about {needed} epochs in "
            "this narrow valley (condition number {condition}).",
            needed=epochs_text(round(needed)),
            condition=number(condition_number(problem), 2),
        )
    else:
        sentence = say("Using Newton's method, because plain descent would take too long here.")
    return Advice(sentence, (Fix(say("Watch plain descent"), {"optimizer": "gd"}),), "info")


def epochs_text(epochs: int) -> str:
    if epochs >= FOREVER:
        return "> " + number(FOREVER)
    return f"{epochs}" if epochs < 10_000 else number(float(f"{epochs:.2g}"), 2)


def _divergence(run: Run) -> Advice:
    details = {"epoch": run.last_epoch, **_rate_and_limit(run)}
    unscaled = scaling_would_help(run.problem)
    if run.outcome is None:
        sentence = say(
            "This run is diverging: at the rate {rate}, each step overshoots.", **details
        )
    elif unscaled and details["limit"]:
        sentence = say(
            "Diverged at epoch {epoch}: the rate {rate} is above this data's limit of "
            "{limit}, which is so low because the features are not standardised.",
            **details,
        )
    elif unscaled:
        sentence = say(
            "Diverged at epoch {epoch}: the features' raw scales make the loss so steep that "
            "the rate {rate} overshoots.",
            **details,
        )
    elif details["limit"]:
        sentence = say(
            "Diverged at epoch {epoch}: the rate {rate} is above this data's limit of {limit}.",
            **details,
        )
    else:
        sentence = say(
            "Diverged at epoch {epoch}: at the rate {rate}, each step overshoots.", **details
        )
    scale = () if run.settings.standardize else STANDARDIZE
    wanted = (*scale, fixes.SAFE_RATE) if unscaled else (fixes.SAFE_RATE, *scale)
    return Advice(sentence, working(run, *wanted, to_the_end=False), "error")


def _crawl(run: Run, needed: int) -> tuple[Message, *tuple[Fix, ...]]:
    problem = run.problem
    details = {
        "needed": epochs_text(needed),
        "rate": number(run.required_plan.rate),
        "condition": number(condition_number(problem), 2),
    }
    if scaling_would_help(problem):
        sentence = say(
            "This needs about {needed} epochs, because the features' raw scales stretch the "
            "loss into a narrow valley (condition number {condition}).",
            **details,
        )
        return sentence, *STANDARDIZE
    if run.required_plan.rate < automatic_rate(problem) / 5:
        sentence = say(
            "This needs about {needed} epochs, because the rate {rate} is far smaller than "
            "this data allows.",
            **details,
        )
        return sentence, fixes.SAFE_RATE
    if run.required_plan.rate > 0.999 * (stability_limit(problem) or 0):
        sentence = say(
            "This needs about {needed} epochs, because the rate {rate} is so close to the "
            "limit that each step jumps across the valley.",
            **details,
        )
        return sentence, fixes.SAFE_RATE
    sentence = say(
        "This needs about {needed} epochs, because nearly collinear terms stretch the loss "
        "into a narrow valley (condition number {condition}).",
        **details,
    )
    return sentence, fixes.MOMENTUM, fixes.NEWTON


def _unsettled(run: Run) -> tuple[Message, *tuple[Fix, ...]]:
    """The run has ended, and no formula says how much longer it would take."""
    details = {"epoch": run.last_epoch, "rate": number(run.required_plan.schedule(run.last_epoch))}
    recent = run.loss_history(run.last_epoch - min(10, run.last_epoch))[:, 0]
    if (recent[1:] > recent[:-1]).any():
        sentence = say(
            "Not converged at epoch {epoch}: at the rate {rate}, the steps jump around the "
            "optimum instead of settling.",
            **details,
        )
        return sentence, fixes.SAFE_RATE
    sentence = say("Not converged at epoch {epoch}: the loss is still falling.", **details)
    if scaling_would_help(run.problem):
        return sentence, *STANDARDIZE, fixes.GO_ON
    return sentence, fixes.GO_ON


def _rate_and_limit(run: Run) -> dict[str, str]:
    limit = stability_limit(run.problem)
    digits = digits_to_differ(limit or 0, run.required_plan.rate, 15)
    return {
        "rate": number(run.required_plan.rate, digits + 1),
        "limit": number(limit, digits) if limit else "",
    }
