"""Runs and models in words."""

from collections.abc import Sequence

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import listing, number, tr
from linreg_gui.core.training.loop import Status
from linreg_gui.core.training.run import Run

INTERCEPT = "(intercept)"


def status_text(status: Status) -> str:
    return {
        "converged": tr("converged"),
        "not_converged": tr("not converged"),
        "diverged": tr("diverged"),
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


def settings_text(run: Run, epoch: int | None = None) -> str:
    """The rate, and whatever else differs from the defaults."""
    last = run.legs[-1] if epoch is None else run.leg_at(epoch)
    problem, settings = last.plan.problem, last.plan.problem.settings
    rates = dict.fromkeys(number(leg.plan.rate, 3) for leg in (run.legs[0], last))
    parts = [tr("exact") if settings.solver == "exact" else "η " + " → ".join(rates)]
    options = (
        (settings.optimizer != "gd", tr(problem.optimizer.label)),
        (not settings.standardize, tr("raw")),
        (settings.loss != "mse", "½ MSE"),
        (not settings.fit_intercept, tr("no intercept")),
        (problem.batches > 1, tr("batch {size}", size=settings.batch_size)),
        (settings.decay, tr("decay {value}", value=number(settings.decay))),
        (settings.l2, tr("ridge {value}", value=number(settings.l2))),
        (settings.l1, tr("lasso {value}", value=number(settings.l1))),
        (settings.degree > 1, tr("degree {value}", value=settings.degree)),
        (settings.test_fraction, tr("test {value}", value=f"{settings.test_fraction:.0%}")),
    )
    return ", ".join(parts + [text for applies, text in options if applies])


def run_details(run: Run, beside: Run, name: str = "") -> str:
    """Its settings, and its columns if they are not those of the run it stands `beside`.

    With a `name`, the rate is enough of the settings.
    """
    text = f"{name}, η {number(run.plan.rate, 3)}" if name else settings_text(run)
    names = [feature.name for feature in run.dataset.features]
    if run.dataset.target != beside.dataset.target:
        return f"{text} → {run.dataset.target}"
    if names != [feature.name for feature in beside.dataset.features]:
        return f"{text} · {listing(names, most=4) or 'b'}"
    return text
