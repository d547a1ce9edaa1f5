"""Sets of runs that are worth seeing side by side. The first of each is the one to follow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.forecast.stability import fastest_rate, stability_limit
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.project.tryouts import at_its_best, epochs_to_settle, rounded_down
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.run import Run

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
    return {name: replace(plain, learning_rate=rounded_down(rate)) for name, rate in rates.items()}


def _optimizers(dataset: Dataset, settings: Settings) -> Entrants:
    return {rule.label: replace(settings, optimizer=key) for key, rule in OPTIMIZERS.items()}


def _how_it_was_tuned(runs: Mapping[Message, Run]) -> Message:
    counts = [(name, epochs_to_settle(run)) for name, run in runs.items()]
    return say(
        "Each optimiser has the best of the rates that were tried for it. Epochs until the loss "
        "stays within 0.1% of the best: {counts}.",
        counts=joined(joined([name, "–" if n == inf else str(n)], " ") for name, n in counts),
    )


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
    plain = replace(plain, learning_rate=rounded_down(rate))
    n = problem.train.n
    entrants = {}
    epochs = max(1, min(60, (600 if by_updates else 20_000) // n))
    for size in (1, max(2, round(n**0.5)), None):
        more = n / -(-n // (size or n)) if by_updates else 1
        name = say("batch {size}", size=size) if size else say("all rows")
        entrants[name] = replace(plain, batch_size=size, epochs=min(round(epochs * more), 5000))
    return entrants


def _losses(dataset: Dataset, settings: Settings) -> Entrants:
    """Each gets to its own optimum."""
    plain = replace(settings, optimizer="auto", batch_size=None, decay=0.0, patience=None)
    return {joined([LOSSES[key].name]): replace(plain, loss=key) for key in ("mse", "mae", "huber")}


@dataclass(frozen=True)
class Comparison:
    label: Message
    short_label: Message | None  # for a button
    entrants: Callable[[Dataset, Settings], Entrants]
    by_updates: bool = False
    of_lines: bool = False  # what differs is where they end; so they all follow the points
    tuned: Callable[[Mapping[Message, Run]], Message] | None = None  # says that rates were tuned


COMPARISONS = {
    "rates": Comparison(say("Sweep the learning rate"), say("Rates"), _rates),
    "optimizers": Comparison(
        say("Race the optimisers"), say("Optimisers"), _optimizers, tuned=_how_it_was_tuned
    ),
    "scaling": Comparison(say("Raw against standardised"), say("Scaling"), _scalings),
    "batches": Comparison(say("Race the batch sizes by epochs"), say("Batches"), _batch_sizes),
    "losses": Comparison(say("Race the losses"), say("Losses"), _losses, of_lines=True),
    "updates": Comparison(
        say("Race the batch sizes by updates"), None, partial(_batch_sizes, by_updates=True), True
    ),
}


def compare(comparison: Comparison, like: Run, progress: Progress) -> dict[Message, Run]:
    """Train each entrant until it converges, or has had three times as long as the first."""
    base = replace(like.problem.settings, learning_rate="auto", epochs=None, solver="descent")
    base = base if base.folds == "holdout" else replace(base, folds=None)
    entrants = comparison.entrants(like.dataset, base)
    runs = dict[Message, Run]()
    until = MOST_EPOCHS
    for index, (name, settings) in enumerate(entrants.items()):
        run = like.restarted(settings=settings)
        within = part_of(progress, index, len(entrants))
        run = at_its_best(run, within) if comparison.tuned else run
        run = runs[name] = run.train(settings.epochs or until, within)
        if len(runs) == 1 and not comparison.of_lines:
            until = min(MOST_EPOCHS, max(100, 3 * run.last_epoch))
    return runs
