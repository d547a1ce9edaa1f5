"""Runs and models in words."""

from collections.abc import Sequence
from dataclasses import astuple

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, Text, joined, say
from linreg_gui.core.base.text import listing, number
from linreg_gui.core.data.features import Feature, plain_names, term_names
from linreg_gui.core.training.plan import Status
from linreg_gui.core.training.run import Run

INTERCEPT = "(intercept)"
SHIFTED_INTERCEPT = "(shifted intercept)"


def status_text(status: Status) -> Message:
    return {
        "converged": say("converged"),
        "not_converged": say("not converged"),
        "diverged": say("diverged"),
    }[status]


def signed_terms(terms: Sequence[str], weights: Floats, intercept: bool) -> list[tuple[str, str]]:
    """The right-hand side as (signed number, term) pairs; the intercept's term is empty."""
    pairs = list(zip(weights.tolist(), [*terms, ""], strict=True))
    parts = []
    for index, (weight, term) in enumerate(pairs if intercept else pairs[:-1]):
        sign = ("− " if weight < 0 else "+ ") if index else ("−" if weight < 0 else "")
        parts.append((sign + number(abs(weight), keep_zeros=True), term))
    return parts


def equation(terms: Sequence[str], weights: Floats, intercept: bool) -> str:
    parts = signed_terms(terms, weights, intercept)
    return "ŷ = " + " ".join(f"{weight}·{term}" if term else weight for weight, term in parts)


def shifted_terms(features: Sequence[Feature]) -> tuple[list[str], list[int]]:
    """The names and places of the weights that differ from those of the plain powers."""
    names = [*term_names(features, "-"), SHIFTED_INTERCEPT]
    plain = set(plain_names(features))
    names = [f"{name} (shifted)" if name in plain else name for name in names]
    shifted = [feature.shifted for feature in features for _ in range(feature.width)]
    places = [i for i, differs in enumerate([*shifted, any(shifted)]) if differs]
    return [names[i] for i in places], places


def settings_text(run: Run, epoch: int | None = None) -> Message:
    """The rate, and whatever else differs from the defaults."""
    last = run.phases[-1] if epoch is None else run.phase_at(epoch)
    problem, settings = last.plan.problem, last.plan.problem.settings
    rates = dict.fromkeys(number(phase.plan.rate, 3) for phase in (run.phases[0], last))
    parts: list[Text] = [say("exact") if settings.solver == "exact" else "η " + " → ".join(rates)]
    loss = [problem.loss.name, *(number(value) for value in astuple(problem.loss))]
    options: tuple[tuple[object, Text], ...] = (
        (problem.method != "gd", problem.optimizer.label),
        (not settings.standardize, say("raw")),
        (settings.loss != "mse", " ".join(loss)),
        (not settings.fit_intercept, say("no intercept")),
        (problem.batches > 1, say("batch {size}", size=settings.batch_size)),
        (settings.decay, say("decay {value}", value=number(settings.decay))),
        (settings.l2, say("ridge {value}", value=number(settings.l2))),
        (settings.l1, say("lasso {value}", value=number(settings.l1))),
        (settings.degree > 1, say("degree {value}", value=settings.degree)),
        (settings.test_fraction, say("test {value}", value=f"{settings.test_fraction:.0%}")),
    )
    return joined(parts + [text for applies, text in options if applies])


def run_details(run: Run, beside: Run, name: Text = "") -> Message:
    """Its settings, and its columns if they are not those of the run it stands `beside`.

    With a `name`, the rate is enough of the settings.
    """
    text = joined([name, f"η {number(run.plan.rate, 3)}"]) if name else settings_text(run)
    names = run.dataset.names
    if run.dataset.target != beside.dataset.target:
        return joined([text, run.dataset.target], " → ")
    if names != beside.dataset.names:
        return joined([text, listing(names, most=4) or "b"], " · ")
    if run.spec.table is not beside.spec.table:
        rows = f"{len(run.dataset.y):,}"
        same = len(run.dataset.y) == len(beside.dataset.y)
        return joined([say("other data") if same else say("{rows} rows", rows=rows), text], " · ")
    return text
