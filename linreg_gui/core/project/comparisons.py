"""Sets of runs that are worth seeing side by side. The first of each is the one to follow."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, Context
from functools import partial

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.training.forecast import fastest_rate, stability_limit
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.rates import automatic_rate
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import Settings

Entrants = dict[Message, Settings]
MOST_EPOCHS = 50_000


def _rates(dataset: Dataset, settings: Settings) -> Entrants:
    # Only plain full-batch descent on a squared loss has a fastest rate and a sharp limit.
    plain = replace(settings, optimizer="gd", batch_size=None, l1=0.0, decay=0.0)
    if not Problem(dataset, plain, "gd").objective.quadratic:
        plain = replace(plain, loss="mse")
    problem = Problem(dataset, plain, "gd")
    good = automatic_rate(problem)
    rates = {
        say("good"): good,
        say("too small"): good / 20,
        say("fastest"): fastest_rate(problem) or good,
        say("too large"): 1.05 * (stability_limit(problem) or good),
    }
    return {name: replace(plain, learning_rate=_tidy(rate)) for name, rate in rates.items()}


def _tidy(rate: float) -> float:
    """Three digits, rounded down: the fastest rate may be a hair below the limit."""
    return float(Context(prec=3, rounding=ROUND_DOWN).create_decimal(f"{rate:.12g}"))


def _optimizers(dataset: Dataset, settings: Settings) -> Entrants:
    return {rule.label: replace(settings, optimizer=key) for key, rule in OPTIMIZERS.items()}


def _scalings(dataset: Dataset, settings: Settings) -> Entrants:
    if (
        settings.optimizer == "auto"
    ):  # it would answer raw scales with Newton, and hide their effect
        settings = replace(settings, optimizer="gd")
    return {
        say("standardised"): replace(settings, standardize=True),
        say("raw"): replace(settings, standardize=False),
    }


def _batch_sizes(dataset: Dataset, settings: Settings, by_updates: bool = False) -> Entrants:
    """At one rate, and for as many epochs or as many updates, so that only the batches differ."""
    plain = replace(settings, optimizer="gd", batch_size=1, decay=0.0)
    problem = Problem(dataset, plain, "gd")
    # A row's curvature is on average the Hessian's trace. This rate is safe for it, but lively.
    rate = 0.3 / float((problem.objective.bound.hessian.rows**2).sum())
    plain, n = replace(plain, learning_rate=_tidy(rate)), problem.train.n
    entrants, epochs = {}, max(1, min(60, (600 if by_updates else 20_000) // n))
    for size in (1, max(2, round(n**0.5)), None):
        more = n / -(-n // (size or n)) if by_updates else 1
        name = say("batch {size}", size=size) if size else say("all rows")
        entrants[name] = replace(plain, batch_size=size, epochs=min(round(epochs * more), 5000))
    return entrants


@dataclass(frozen=True)
class Comparison:
    label: Message
    short_label: Message | None  # for a button
    entrants: Callable[[Dataset, Settings], Entrants]
    by_updates: bool = False


COMPARISONS = {
    "rates": Comparison(say("Sweep the learning rate"), say("Rates"), _rates),
    "optimizers": Comparison(say("Race the optimisers"), say("Optimisers"), _optimizers),
    "scaling": Comparison(say("Raw against standardised"), say("Scaling"), _scalings),
    "batches": Comparison(say("Race the batch sizes by epochs"), say("Batches"), _batch_sizes),
    "updates": Comparison(
        say("Race the batch sizes by updates"), None, partial(_batch_sizes, by_updates=True), True
    ),
}


def compare(comparison: Comparison, like: Run, progress: Progress) -> dict[Message, Run]:
    """Train each entrant until it converges, or has had three times as long as the first."""
    base = replace(like.settings, learning_rate="auto", epochs=None, solver="descent")
    entrants = comparison.entrants(like.dataset, base)
    runs, until = dict[Message, Run](), MOST_EPOCHS
    for name, settings in entrants.items():
        run = runs[name] = like.restarted(settings=settings).train(
            settings.epochs or until, progress
        )
        if len(runs) == 1:
            until = min(MOST_EPOCHS, max(100, 3 * run.last_epoch))
    return runs
