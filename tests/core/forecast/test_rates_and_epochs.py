"""The automatic rates follow the manual, and the forecasts agree with what training then does."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from linreg_gui.core.analysis.rate_map import rate_map
from linreg_gui.core.forecast.epochs import FOREVER, estimated_epochs, way_left
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.problem.limits import last_epoch
from tests.reference import plane, run_of, uneven

X, Y = uneven()


def eigenvalues(X):
    design = np.c_[X, np.ones(len(X))]
    return np.linalg.eigvalsh(2 * design.T @ design / len(X))


def standardized(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def centred(*spreads):
    return standardized(plane()[0]) * spreads


@pytest.mark.parametrize(
    ("X", "rule"),
    [
        (centred(1, 1), lambda top: 0.05),
        (centred(10, 10), lambda top: 1 / top),
        (centred(1, 0.01), lambda top: 1 / top),  # the way is long
    ],
)
def test_the_rate_of_plain_descent(X, rule):
    run = run_of(X, plane()[1], standardize=False, optimizer="gd")
    assert run.plan.rate == approx(rule(eigenvalues(X)[-1]))


def test_the_rate_is_at_least_a_tenth_of_the_safe_one():
    run = run_of(centred(0.3, 0.3), plane()[1], standardize=False, fit_intercept=False)
    top = 2 * np.linalg.norm(centred(0.3, 0.3), 2) ** 2 / 200
    assert run.plan.rate == approx(0.1 / top)


@pytest.mark.parametrize(
    ("settings", "rate"),
    [({}, 0.25), ({"loss": "huber"}, 1), ({"loss": "mae"}, 1), ({"decay": 0.1}, 1)],
)
def test_newtons_rate(settings, rate):
    assert run_of(X, Y, optimizer="newton", **settings).plan.rate == rate


@pytest.mark.parametrize("optimizer", ["adam", "rmsprop"])
@pytest.mark.parametrize(("batch_size", "batches"), [(None, 1), (10, 4)])
def test_adaptive_rates_start_at_a_fiftieth_of_the_farthest_weight(optimizer, batch_size, batches):
    best = np.linalg.lstsq(np.c_[standardized(X), Y**0], Y)[0]
    schedule = run_of(X, Y, optimizer=optimizer, batch_size=batch_size).plan.schedule
    assert schedule(0) == approx(np.abs(best).max() / 50 / batches**0.5)
    later = schedule.hold + 3 * schedule.halving
    assert schedule(later) == approx(schedule(0) / 8, rel=0.1)
    # At the lowest rate, a step in every weight adds far less than 0.1% to the loss.
    floor = np.mean((np.c_[standardized(X), Y**0] @ best - Y) ** 2)
    added = schedule(10**7) ** 2 * 4 * eigenvalues(standardized(X))[-1]
    assert added == approx(1e-3 * floor / 64 / batches)


@pytest.mark.parametrize("size", [1, 4, 16])
@pytest.mark.parametrize("optimizer", ["gd", "momentum"])
def test_no_batch_overshoots_at_the_automatic_rate(size, optimizer):
    wide = np.vstack([X, [30, 0, 0]])  # one row is far steeper than the others
    run = run_of(wide, np.append(Y, 50), batch_size=size, optimizer=optimizer, standardize=False)
    steepest = eigenvalues(wide)[-1] + 2 * (30**2 + 1) / size
    damping = 0.1 if optimizer == "momentum" else 1
    assert 0.05 * damping / steepest < run.plan.rate <= 1.000001 * damping / steepest


def test_the_rate_of_mini_batches_shrinks_only_in_a_run_without_a_given_length():
    fixed, open_ended = (run_of(X, Y, batch_size=4, epochs=n).plan for n in (50, None))
    assert fixed.schedule(10**6) == fixed.rate == open_ended.rate
    assert open_ended.schedule(open_ended.schedule.hold) == open_ended.rate
    assert open_ended.schedule(10**6) == approx(open_ended.rate / 100)
    assert run_of(X, Y, optimizer="gd").plan.schedule(10**6) == 0.05


@pytest.mark.parametrize(
    ("settings", "most_too_high"),
    [
        ({}, 1.0),
        ({"l2": 0.3}, 1.0),
        ({"decay": 0.002}, 1.3),
        ({"l1": 0.01}, 2),
        ({"l1": 0.5}, 4),
        ({"l1": 50}, 6),
        ({"loss": "huber"}, 4),
        ({"loss": "huber", "huber_delta": 0.2}, 6),
        ({"loss": "huber", "l1": 0.1}, 6),
        ({"optimizer": "momentum"}, 1.5),
        ({"optimizer": "momentum", "l1": 0.01}, 2),
    ],
    ids=str,
)
def test_the_estimate_is_near_the_epochs_taken_and_rather_too_high(settings, most_too_high):
    run = run_of(X, Y, **{"optimizer": "gd", **settings})
    estimate = estimated_epochs(run.problem, run.plan.rate, run.plan.start)
    taken = run.train()
    assert taken.outcome == "converged"
    assert 0.9 * taken.last_epoch <= estimate <= most_too_high * taken.last_epoch


def test_the_estimate_counts_epochs_and_not_updates():
    full, batched = (run_of(X, Y, batch_size=size).problem for size in (None, 10))
    start = np.zeros(4)
    assert estimated_epochs(batched, 0.01, start) < estimated_epochs(full, 0.01, start) / 4


def test_a_decay_that_stalls_takes_for_ever():
    for settings in ({"decay": 1.0}, {"decay": 0.1, "loss": "mae"}):
        problem = run_of(X, Y, optimizer="gd", **settings).problem
        assert estimated_epochs(problem, automatic_rate(problem), np.zeros(4)) == FOREVER


def test_the_way_left_is_that_of_tiny_steps():
    run = run_of(X, Y, learning_rate=1e-4, epochs=5000).train()
    (left,) = way_left(run.problem, run.plan.start, np.array([0.5]))
    assert left == approx(run.state.weights - run.problem.optimum, rel=1e-3)


def test_the_rate_map_gives_the_epochs_of_the_runs_themselves():
    found = rate_map(run_of(X, Y).problem, np.zeros(4))
    assert found.limits == approx(2 * (1 + found.momenta) / eigenvalues(standardized(X))[-1])
    assert found.rates[0] < found.limits[0] / 100 and found.rates[-1] > found.limits[-1]
    for row, column in ((0, 30), (0, 75), (25, 40), (0, 90)):
        rate, momentum = float(found.rates[column]), float(found.momenta[row])
        rule = {"optimizer": "momentum", "momentum": momentum} if row else {}
        run = run_of(X, Y, learning_rate=rate, **rule).train()
        taken = run.last_epoch if run.outcome == "converged" else np.inf
        assert found.epochs[row, column] == approx(taken, rel=0.15 if row else 0)


@pytest.mark.parametrize(
    ("rows", "settings", "limit"),
    [
        (40, {"optimizer": "gd"}, 1_000_000),
        (40, {"optimizer": "gd", "batch_size": 4}, 20_000),
        (1000, {"optimizer": "gd", "batch_size": 2}, 4000),
        (40, {"epochs": 7}, 7),
        (40, {"solver": "exact"}, 0),
    ],
)
def test_the_longest_run(rows, settings, limit):
    assert last_epoch(run_of(*uneven(rows), **settings).problem) == limit


def test_each_epoch_is_judged_stable_or_not_by_its_own_rate():
    wild = run_of(X, Y, learning_rate=1.5, epochs=9).train()
    calmed = wild.changed(replace(wild.settings, learning_rate=0.1), 4)
    assert [calmed.is_unstable_at(epoch) for epoch in (3, 4)] == [True, False]
    decaying = run_of(X, Y, learning_rate=1.5, decay=0.5)
    assert decaying.is_unstable_at(0) and decaying.train(300).outcome != "diverged"


def test_a_short_run_above_the_limit_has_diverged_if_its_last_step_went_up():
    limit = 2 / eigenvalues(standardized(X))[-1]
    for epochs in range(1, 25):
        run = run_of(X, Y, learning_rate=1.05 * limit, epochs=epochs, initial=(0, 0, 0, 0)).train()
        losses = run.loss_history()[:, 0]
        assert (run.outcome == "diverged") == (losses[-1] > min(losses[-2], losses[0]))


def test_the_rate_for_a_kink_is_tried_out_and_then_arrives_in_the_epochs_foreseen():
    run = run_of(*plane(), loss="mae")
    foreseen = estimated_epochs(run.problem, run.plan.rate, run.plan.start)
    assert run.problem.method == "gd" and 0 <= foreseen - run.train().last_epoch < 50


def test_momentum_takes_smaller_steps_at_a_kink_since_they_add_up():
    plain, pushed = (run_of(X, Y, loss="mae", optimizer=key).plan for key in ("gd", "momentum"))
    assert pushed.rate == approx(plain.rate * (1 - 0.9))
