from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.quadratic.summary import summarize
from linreg_gui.core.training.loop import advance
from tests.reference import plane, run_of, uneven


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


def test_a_stretch_for_another_plan_or_moment_is_dropped():
    run = run_of(*plane())
    stretch = advance(run.plan, run.position, 5)
    assert not run.restarted(run.settings).extend(stretch)
    assert run.extend(stretch)
    assert not run.extend(stretch)
    assert run.last_epoch == 5


def test_a_copy_and_its_original_grow_apart():
    run = run_of(*plane(), epochs=50).train(10)
    copy = run.copy()
    run.train()
    assert copy.last_epoch == 10
    assert_allclose(copy.train().weight_history(), run.weight_history(), 1e-14)


def test_history_stays_within_its_budget(monkeypatch):
    monkeypatch.setattr("linreg_gui.core.training.run.HISTORY_BYTES", 4000)
    run = run_of(*plane(), learning_rate=1e-5).train()
    assert (run.outcome, run.legs[0].records.nbytes) == ("not_converged", 4000)
    with pytest.raises(InputError, match="99 epochs"):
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
    summary = summarize(X, y)
    centred = np.c_[X - offset, y] - np.c_[X - offset, y].mean(axis=0)
    assert_allclose(summary.means, [*(X - offset).mean(axis=0) + offset, y.mean()], 1e-9, 1e-9)
    for weights in (np.append(random.randn(terms), -1), np.append(truth, -1)):
        size = np.linalg.norm(centred) * 1e-13
        expected = pytest.approx(np.linalg.norm(centred @ weights), rel=1e-9, abs=size)
        assert np.linalg.norm(summary.factor @ weights) == expected
