import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.rows import Rows
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.exact.summary import summarize
from linreg_gui.core.training.moment import Moment
from tests.reference import at, plane, project_of, run_of, uneven


def test_a_change_takes_effect_from_its_epoch_and_leaves_the_old_run_alone():
    X, y = plane()
    old = run_of(X, y, learning_rate=0.01, epochs=30, standardize=False).train()
    before = old.weight_history().copy()
    new = old.changed(replace(old.settings, learning_rate=0.05), 10).train()
    design = np.c_[X, y**0]
    expected = before[10] - 0.05 * 2 * design.T @ (design @ before[10] - y) / 200
    assert_array_equal(new.weight_history(0, 11), before[:11])
    assert_allclose(new.weights(11), expected)
    assert len(new.loss_history()) == 31
    assert_array_equal(old.weight_history(), before)


def test_standardising_in_mid_run_keeps_the_model():
    run = run_of(*uneven(), standardize=False).train(20)
    changed = run.changed(replace(run.settings, standardize=True), 20)
    assert_allclose(changed.weights(20), run.weights(20))
    assert changed.loss(20) == pytest.approx(run.loss(20))
    assert changed.train().outcome == "converged"


def test_a_chunk_for_another_run_or_moment_is_dropped():
    run = run_of(*plane())
    chunk = run.next_chunk(Cursor(5))
    assert run.restarted().extended(chunk).last_epoch == 0
    assert run.extended(chunk).extended(chunk).last_epoch == 5


def test_training_leaves_a_run_as_it_was_and_branches_do_not_overwrite_each_other():
    short = run_of(*plane(), epochs=50).train(10)
    one = short.train(20)
    before = one.weight_history().copy()
    faster = replace(short.phases[0], plan=replace(short.plan, schedule=Schedule(0.3)))
    replace(short, phases=(faster,)).train(30)
    assert (short.last_epoch, len(short.loss_history())) == (10, 11)
    assert_array_equal(one.weight_history(), before)


def test_a_run_keeps_the_table_that_it_was_trained_on():
    X, y = plane()
    old = run_of(X, y).train()
    new = old.restarted(table=project_of(X, 25 * y).data.table).train()
    assert model_at(Moment.last(old)).metrics.mse == pytest.approx(2.1728, abs=1e-4)
    assert model_at(Moment.last(new)).metrics.mse == pytest.approx(2.1728 * 625, rel=1e-4)
    assert new.spec != old.spec == old.restarted().spec


def test_runs_on_one_table_share_its_arrays():
    X = np.random.RandomState(0).randn(100_000, 20)
    first = run_of(X, X.sum(axis=1) + X[:, 0] ** 2)
    tracemalloc.start()
    runs = [first.restarted(features=first.spec.features[i:]).train(3) for i in range(10)]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < X.nbytes / 2
    assert_allclose(runs[4].dataset.X[np.array([5, 3])], X[[5, 3], 4:])
    assert_allclose(runs[4].dataset.X @ np.arange(16.0), X[:, 4:] @ np.arange(16.0), atol=1e-12)


def test_the_cursor_stands_between_batches():
    X, y = uneven()
    run = run_of(X, y, learning_rate=0.01, standardize=False, batch_size=7).train(3)
    design, theta = np.c_[X, y**0], run.weights(2)
    order = np.random.RandomState([0, 2]).permutation(40)
    for batch in range(6):
        assert_allclose(at(run, 2, batch).weights, theta)
        assert at(run, 2, batch).loss == pytest.approx(np.mean((design @ theta - y) ** 2))
        rows = order[7 * batch :][:7]
        theta = theta - 0.02 * (design[rows] @ theta - y[rows]) @ design[rows] / len(rows)
    assert_allclose(run.weights(3), theta)


def test_history_stays_within_its_budget(monkeypatch):
    monkeypatch.setattr("linreg_gui.core.problem.limits.HISTORY_BYTES", 4000)
    run = run_of(*plane(), learning_rate=1e-5).train()
    assert (run.outcome, run.phases[0].records.nbytes) == ("not_converged", 4000)
    with pytest.raises(InputError, match="at most 99 "):
        run_of(*plane(), epochs=100)


def test_the_split_is_seeded_and_scaling_sees_only_training_rows():
    X, y = uneven()
    run = run_of(X, y, test_fraction=0.25, seed=4).train()
    train, test = run.dataset.train_rows, run.dataset.test_rows
    assert sorted([*train, *test]) == list(range(40)) and len(test) == 10
    assert_array_equal(test, run_of(X, y, test_fraction=0.25, seed=4).dataset.test_rows)
    assert list(test) != list(run_of(X, y, test_fraction=0.25, seed=5).dataset.test_rows)
    assert_allclose(run.problem.scaling.centre, X[train].mean(axis=0))
    assert_allclose(run.problem.scaling.scale, X[train].std(axis=0))
    design = np.c_[X, y**0]
    errors = (design @ np.linalg.lstsq(design[train], y[train])[0] - y) ** 2
    assert_allclose(run.loss_history()[-1], [errors[train].mean(), errors[test].mean()], 1e-5)


def test_too_many_terms_are_refused_before_they_are_built():
    X = np.random.RandomState(0).randn(5, 60)
    with pytest.raises(InputError, match="1,200 terms"):
        run_of(X, X[:, 0], degree=20)


@settings(max_examples=40)
@given(
    rows=st.sampled_from([2, 3, 50, 9000, 30_000]),
    terms=st.integers(0, 6),
    offset=st.sampled_from([0, 1e3, 1e9]),
    noise=st.sampled_from([0, 1e-6, 1]),
    seed=st.integers(0, 100),
)
def test_the_summary_gives_the_loss_of_all_the_rows(rows, terms, offset, noise, seed):
    random = np.random.RandomState(seed)
    X = np.sort(random.randn(rows, terms), axis=0) * random.choice([-1, 1e3], terms) + offset
    truth = random.randn(terms)
    y = (X - offset) @ truth + noise * random.randn(rows)
    summary = summarize(Rows.of(X, y))
    centred = np.c_[X - offset, y] - np.c_[X - offset, y].mean(axis=0)
    assert_allclose(summary.means, [*(X - offset).mean(axis=0) + offset, y.mean()], 1e-9, 1e-9)
    for weights in (np.append(random.randn(terms), -1), np.append(truth, -1)):
        size = np.linalg.norm(centred) * 1e-13
        expected = pytest.approx(np.linalg.norm(centred @ weights), rel=1e-9, abs=size)
        assert np.linalg.norm(summary.factor @ weights) == expected


def test_a_change_within_a_later_phase_cuts_that_phase_short():
    run = run_of(*plane(), epochs=40).train()
    second = run.changed(replace(run.settings, learning_rate=0.1), 10).train()
    third = second.changed(replace(run.settings, learning_rate=0.2), 15)
    spans = [(phase.first_epoch, phase.last_epoch) for phase in third.phases]
    assert spans == [(0, 10), (10, 15), (15, 15)]


def test_a_place_between_epochs_counts_the_batches_done():
    assert at(run_of(*plane(), batch_size=50, epochs=3).train(), 2, 1).place == 2.25


@pytest.mark.parametrize("initial", [(1, "2", 3), (1, 1e101, 3), ()])
def test_every_initial_weight_must_be_a_usable_number(initial):
    with pytest.raises(InputError, match="initial must be numbers"):
        run_of(*plane(), initial=initial)
