"""A row of weight 2 counts as that row twice, in everything that is worked out from rows."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold

import linreg_gui
from linreg_gui.core.analysis.influence import influence
from linreg_gui.core.analysis.landscape import slice_of
from linreg_gui.core.analysis.statistics import train_and_test
from linreg_gui.core.data.rows import Rows
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.training.run import Run
from tests.reference import run_of, uneven

X, Y = uneven()
Y[5] += 12  # so that the robust losses differ from squared error
COUNTS = np.random.RandomState(2).randint(1, 5, len(Y))
LOSSES = [{}, {"l2": 0.3}, {"l1": 0.2}, {"loss": "huber", "huber_delta": 0.8}, {"loss": "mae"}]


def weighted(**settings):
    spec = run_of(X, Y, **settings).spec
    return Run.start(spec, replace(spec.dataset(), weights=COUNTS.astype(float)))


def repeated(**settings):
    return run_of(X.repeat(COUNTS, axis=0), Y.repeat(COUNTS), **settings)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize("more", LOSSES, ids=str)
def test_every_epoch_is_the_same(optimizer, more):
    settings = {"optimizer": optimizer, "epochs": 20, "learning_rate": 0.05, **more}
    settings["initial"] = (1, -1, 1, 4)  # from 0, a robust loss has no slope but rounding's
    one, other = weighted(**settings).train(), repeated(**settings).train()
    assert_allclose(one.weight_history(), other.weight_history(), 1e-7, 1e-9)
    assert_allclose(one.loss_history()[:, 0], other.loss_history()[:, 0], 1e-7)


@pytest.mark.parametrize("more", LOSSES, ids=str)
def test_the_optimum_and_the_landscape_are_the_same(more):
    one, other = weighted(**more).problem, repeated(**more).problem
    assert_allclose(one.optimum, other.optimum, 1e-6, 1e-8)
    assert not np.allclose(one.optimum, run_of(X, Y, **more).problem.optimum, 1e-3)
    held, points = one.optimum + 0.3, np.random.RandomState(0).randn(5, 2)
    slices = [slice_of(problem, (0, 1), held) for problem in (one, other)]
    assert_allclose(*(each.loss(points) for each in slices), 1e-9)
    assert_allclose(*(each.lowest for each in slices), 1e-6)


def test_the_automatic_delta_is_nearly_the_same():
    """Only the middle of an even number of rows may be taken differently."""
    one, other = (run(loss="huber").problem.settings.huber_delta for run in (weighted, repeated))
    assert one == pytest.approx(other, rel=0.05)


@pytest.mark.parametrize("size", [1, 7])  # in blocks, and by the plain loop
def test_a_batch_weighs_its_rows(size):
    settings = {"batch_size": size, "standardize": False, "epochs": 3}
    run = weighted(optimizer="gd", learning_rate=0.002, **settings).train()
    design, shares, weights = np.c_[X, Y**0], COUNTS / COUNTS.mean(), np.zeros(4)
    orders = [np.random.RandomState([0, epoch]).permutation(len(Y)) for epoch in range(3)]
    for rows in [order[i : i + size] for order in orders for i in range(0, len(Y), size)]:
        errors = design[rows] @ weights - Y[rows]
        weights = weights - 0.002 * 2 * (shares[rows] * errors) @ design[rows] / len(errors)
    assert_allclose(run.weights(3), weights, 1e-10)


@pytest.mark.parametrize("folds", [4, "loo"])
def test_folds_train_and_score_by_weight(folds):
    errors = np.empty(len(Y))
    count = len(Y) if folds == "loo" else folds
    for train, test in KFold(count, shuffle=True, random_state=0).split(X):
        peer = LinearRegression().fit(X[train], Y[train], COUNTS[train])
        errors[test] = peer.predict(X[test]) - Y[test]
    found = weighted(folds=folds).problem.validation.mse
    assert found == pytest.approx(np.average(errors**2, weights=COUNTS))


def test_metrics_and_leverage_are_those_of_weighted_least_squares():
    problem, peer = weighted().problem, sm.WLS(Y, np.c_[X, Y**0], COUNTS).fit()
    metrics, _ = train_and_test(problem, peer.resid)
    assert metrics.r_squared == pytest.approx(peer.rsquared)
    assert metrics.adjusted_r_squared == pytest.approx(peer.rsquared_adj)
    assert metrics.mae == pytest.approx(np.abs(peer.resid).repeat(COUNTS).mean())
    whitened = sm.OLS(peer.model.wendog, peer.model.wexog).fit().get_influence()
    found = influence(problem)
    assert_allclose(found.leverage, whitened.hat_matrix_diag)
    assert_allclose(found.studentised, whitened.resid_studentized_external)
    assert_allclose(found.cook, whitened.cooks_distance[0])


def test_picked_rows_know_how_much_they_count_beside_others():
    rows = Rows.of(X, Y, COUNTS.astype(float))
    first = rows.pick(np.arange(10))
    assert first.total_weight == pytest.approx(COUNTS[:10].sum())
    assert first.mean(Y[:10]) == pytest.approx(Y[:10].repeat(COUNTS[:10]).mean())
    assert rows.spread(Y) == pytest.approx(Y.repeat(COUNTS).std())


def test_nothing_outside_the_data_folder_reaches_around_the_rows():
    source = Path(linreg_gui.__file__).parent
    around = re.compile(r"\bdataset\.(X|y|weights)\b|\b(rows|batch|block)\.weights\b")
    outside = [path for path in source.rglob("*.py") if source / "core" / "data" != path.parent]
    assert len(outside) > 100
    assert [path.name for path in outside if around.search(path.read_text("utf-8"))] == []
