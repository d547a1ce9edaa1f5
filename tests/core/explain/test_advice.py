import random
from dataclasses import replace

import numpy as np
import pytest

from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.explain.advice import advise
from linreg_gui.core.forecast import stability
from linreg_gui.core.project.comparisons import COMPARISONS, compare
from tests.reference import awkward, fault, plane, run_of, uneven


def raw_plane(**settings):
    return run_of(*plane(), standardize=False, **settings)


def test_limit_fastest_and_condition_come_from_the_hessian():
    X, y = plane()
    design = np.c_[X, y**0]
    low, _, high = np.linalg.eigvalsh(2 * design.T @ design / 200)
    problem = raw_plane().problem
    assert stability.stability_limit(problem) == pytest.approx(0.11338, abs=5e-6)
    assert stability.fastest_rate(problem) == pytest.approx(2 / (low + high))
    assert stability.condition_number(problem) == pytest.approx(high / low)


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "nesterov"])
@pytest.mark.parametrize("more", [{}, {"l2": 3.0}, {"loss": "half-mse"}])
def test_the_limit_is_sharp(optimizer, more):
    limit = stability.stability_limit(raw_plane(optimizer=optimizer, **more).problem)
    for factor, outcome in ((0.99, "converged"), (1.01, "diverged")):
        run = raw_plane(optimizer=optimizer, learning_rate=factor * limit, **more).train()
        assert run.outcome == outcome
        assert np.isfinite(run.loss_history()[:, 0]).all()


def test_a_short_unstable_run_is_still_reported_as_diverged():
    assert raw_plane(learning_rate=1.01 * 0.11338, epochs=60).train().outcome == "diverged"


@pytest.mark.parametrize(
    "settings", [{"optimizer": "adam"}, {"optimizer": "rmsprop"}, {"batch_size": 8}, {"l1": 0.1}]
)
def test_no_limit_is_claimed_where_none_holds(settings):
    assert stability.stability_limit(raw_plane(**settings).problem) is None
    assert "limit" not in str(advise(raw_plane(learning_rate=1e9, **settings).train()).sentence)


@pytest.mark.parametrize("rate", [0.001, 0.01, 0.11])
def test_predicted_epochs_are_exact_for_plain_descent(rate):
    run = raw_plane(learning_rate=rate)
    assert run.expected_end == run.train().last_epoch


@pytest.mark.parametrize("optimizer", ["momentum", "nesterov"])
@pytest.mark.parametrize("rate", [0.0002, 0.02])
def test_predicted_epochs_are_close_with_momentum(optimizer, rate):
    run = raw_plane(learning_rate=rate, optimizer=optimizer)
    # A swinging run may pass through the tolerance before its swings have shrunk to it.
    assert 0.9 < run.expected_end / run.train().last_epoch < 1.5


def _troubles():
    X, y = uneven()
    scaled, alike = X * [1000, 1, 1], np.c_[X[:, 0], X[:, 0] + 0.003 * X[:, 1]]
    return {
        "above this data's limit": (X, y, {"learning_rate": 5}),
        "not standardised": (scaled, y, {"learning_rate": 0.01, "standardize": False}),
        "raw scales stretch": (scaled, y, {"standardize": False, "epochs": 10}),
        "far smaller": (X, y, {"learning_rate": 1e-7, "epochs": 10}),
        "nearly collinear": (alike, y, {"epochs": 10}),
        "short of the optimum": (X, y, {"epochs": 10}),
        "jump around": (X, y, {"learning_rate": 0.05, "batch_size": 2, "epochs": 30}),
        "each step overshoots": (X, y, {"learning_rate": 3, "batch_size": 2}),
    }


@pytest.mark.parametrize(("cause", "trouble"), _troubles().items(), ids=_troubles())
def test_the_cause_is_named_and_the_first_fix_works(cause, trouble):
    X, y, settings = trouble
    run = run_of(X, y, **settings).train()
    advice = advise(run)
    assert cause in str(advice.sentence)
    mended = replace(run.settings, **{"epochs": None, **advice.fixes[0].changes})
    fixed = run.restarted(settings=mended).train(50_000)
    assert (fixed.outcome, advise(fixed)) == ("converged", None)


@pytest.mark.parametrize("seed", range(60))
def test_every_offered_fix_removes_the_problem(seed, monkeypatch):
    monkeypatch.setattr("linreg_gui.core.problem.limits.EPOCH_LIMIT", 20_000)
    monkeypatch.setattr("linreg_gui.core.problem.limits.MINI_BATCH_EPOCH_LIMIT", 2000)
    pick = random.Random(seed).choice
    X, y = pick([awkward(seed), uneven(), fault("start_and_end_times"), plane()])
    settings = {
        "optimizer": pick(["auto", "gd", *OPTIMIZERS]),
        "learning_rate": pick(["auto", 1e-7, 0.01, 3.0]),
        "epochs": pick([None, 5, 40]),
        "standardize": pick([True, False]),
        **pick([{}, {}, {"batch_size": 20}, {"l1": 0.01}, {"decay": 0.5}, {"loss": "huber"}]),
    }
    run = run_of(X, y, **settings).train()
    advice = advise(run)
    assert (advice is None) == (run.outcome == "converged") and (not advice or advice.fixes)
    for fix in advice.fixes if advice else ():
        assert all(getattr(run.settings, key) != value for key, value in fix.changes.items())
        fixed = run.restarted(settings=replace(run.settings, **fix.changes)).train()
        only_stable = fixed.settings.epochs is not None and run.outcome == "diverged"
        assert fixed.outcome == "converged" or (only_stable and fixed.outcome != "diverged"), fix


def test_the_sweep_lives_up_to_its_names():
    runs = {
        str(name): run
        for name, run in compare(
            COMPARISONS["rates"], raw_plane(optimizer="adam"), lambda _: None
        ).items()
    }
    assert {name: run.outcome for name, run in runs.items()} == {
        "good": "converged",
        "too small": None,
        "fastest": "converged",
        "too large": "diverged",
    }
    assert runs["fastest"].last_epoch < runs["good"].last_epoch
