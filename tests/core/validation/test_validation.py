"""Folds, studies, early stopping and MAE, against scikit-learn and linear programming."""

import numpy as np
import pandas as pd
import pytest
import scipy.stats
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from linreg_gui import LinearRegression
from linreg_gui.core.explain.tables import study_table
from linreg_gui.core.validation.studies import study
from tests.reference import run_of, uneven

X, Y = uneven()


def validated(model, X, folds):
    predictions = cross_val_predict(model, X, Y, cv=KFold(folds, shuffle=True, random_state=0))
    return np.mean((predictions - Y) ** 2)


@pytest.mark.parametrize("folds", [2, 5, 40])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("vary", ["l2", "l1"])
def test_each_fold_learns_its_own_scaling(folds, standardize, vary):
    amounts, rows = [0.01, 0.7], 40 - 40 // folds
    found = LinearRegression(folds=folds, standardize=standardize).study(X, Y, vary, amounts)
    peers = [Ridge(a * rows) if vary == "l2" else Lasso(a / 2, tol=1e-13) for a in amounts]
    scaler = StandardScaler(with_std=standardize)
    assert_allclose(
        found.validation_mse, [validated(make_pipeline(scaler, p), X, folds) for p in peers], 1e-7
    )


@pytest.mark.parametrize("folds", [4, 40])
def test_each_fold_learns_its_own_medians(folds):
    frame = pd.DataFrame(
        {"a": np.where(np.arange(40) % 7, X[:, 0], np.nan), "c": [*"xyz", None] * 10}
    )
    levels = make_pipeline(
        SimpleImputer(strategy="constant", fill_value="~"),
        OneHotEncoder(drop="first", sparse_output=False),
    )
    prepare = make_column_transformer((SimpleImputer(strategy="median"), ["a"]), (levels, ["c"]))
    ours = LinearRegression(gaps="fill", folds=folds).fit(frame, Y)
    assert ours.cv_mse_ == pytest.approx(
        validated(make_pipeline(prepare, Ridge(1e-12)), frame, folds)
    )


@pytest.mark.parametrize("keyword", ["l2", "l1", "degree"])
def test_cv_chooses_from_the_training_rows_alone(keyword):
    def chosen(*test):
        model = LinearRegression(solver="exact", **{keyword: "cv"}).fit(X[:30], Y[:30], *test)
        return getattr(model, f"{keyword}_"), model.cv_mse_

    found = LinearRegression().study(X[:30], Y[:30], keyword)
    assert chosen(X[30:], -100 * Y[30:]) == pytest.approx(chosen())
    assert chosen() == pytest.approx((found.best, found.validation_mse.min()))


def test_the_learning_curve_ends_at_the_folds_own_error():
    found = LinearRegression().study(X, Y, "rows")
    assert found.values[-1] == 32 and found.train_mse[0] < found.train_mse[-1]
    assert found.validation_mse[-1] == pytest.approx(validated(Ridge(1e-12), X, 5))


@pytest.mark.parametrize("patience", [1, 7])
def test_early_stopping_keeps_the_best_epoch(patience):
    settings, halves = {"learning_rate": 0.01, "standardize": False}, (X[:8], Y[:8], X[8:], Y[8:])
    losses = LinearRegression(epochs=3000, **settings).fit(*halves).test_loss_history_
    best = 0
    for epoch, loss in enumerate(losses):
        best = epoch if loss < losses[best] else best
        if epoch - best == patience:
            break
    model = LinearRegression(patience=patience, **settings).fit(*halves)
    assert (model.status_, model.best_epoch_, model.n_epochs_) == ("stopped_early", best, epoch)
    assert_allclose(model.coef_, LinearRegression(epochs=best, **settings).fit(*halves).coef_)


@pytest.mark.parametrize("seed", range(12))
def test_mae_reaches_its_optimum_by_default(seed):
    random = np.random.default_rng(seed)
    n, width = int(random.choice([9, 60, 400])), int(random.integers(1, 6))
    X = random.normal(size=(n, width)) * 10.0 ** random.integers(-2, 4, width) + random.normal(
        size=(n, 1)
    )
    y = X @ random.normal(size=width) + random.standard_cauchy(n)
    rows = np.c_[X, y**0, np.eye(n), -np.eye(n)]
    costs = np.r_[np.zeros(width + 1), np.ones(2 * n) / n]
    best = linprog(
        costs, A_eq=rows, b_eq=y, bounds=[(None, None)] * (width + 1) + [(0, None)] * 2 * n
    ).fun
    model = LinearRegression(loss="mae").fit(X, y)
    assert best * (1 - 1e-7) <= np.abs(model.predict(X) - y).mean() <= best * 1.001


@pytest.mark.parametrize("count", [5, 40])
def test_the_standard_error_is_that_of_the_folds_mean(count):
    folds = KFold(count, shuffle=True, random_state=0)
    errors = -cross_val_score(Ridge(0), X, Y, cv=folds, scoring="neg_mean_squared_error")
    found = run_of(X, Y, folds="loo" if count == len(Y) else count).problem.validation
    assert found.standard_error == pytest.approx(scipy.stats.sem(errors))


def test_the_learning_curve_has_the_mean_errors_of_the_folds():
    order, counts = np.random.RandomState(0).permutation(len(Y)), [8, 20, 32]
    expected = np.zeros((2, len(counts)))
    for fold in range(5):
        test, others = np.split(np.roll(order, -8 * fold), [8])
        for place, count in enumerate(counts):
            train = others[:count]
            errors = (Ridge(0).fit(X[train], Y[train]).predict(X) - Y) ** 2
            expected[:, place] += errors[train].mean() / 5, errors[test].mean() / 5
    found = LinearRegression(folds=5).study(X, Y, "rows", counts)
    assert_allclose([found.train_mse, found.validation_mse], expected)


@pytest.mark.parametrize("vary", ["l2", "l1", "degree", "rows"])
@pytest.mark.parametrize("settings", [{"folds": 3}, {"folds": 3, "loss": "huber"}], ids=str)
def test_a_studys_progress_only_goes_forward(vary, settings):
    shares = []
    study(run_of(X, Y, **settings).problem, vary, None, shares.append)
    assert shares == sorted(shares) and 0 <= shares[0] < 0.3 and 0.6 < shares[-1] <= 1


def test_a_path_grows_at_its_own_spacing_until_the_best_lies_within_it():
    noise = np.random.RandomState(3).randn(len(Y))  # so the more ridge, the better
    found = LinearRegression(folds=5).study(X, noise, "l2")
    none, *amounts = found.values
    assert none == 0 and len(amounts) > 100
    assert_allclose(np.diff(np.log(amounts)), np.log(amounts[99] / amounts[0]) / 99, atol=0.012)


def test_leaving_one_out_copes_with_a_row_that_alone_decides_a_weight():
    wide = np.c_[X, np.arange(len(Y)) == 7]
    amounts = [0.0, 0.01, 0.7]
    found = LinearRegression(folds="loo").study(wide, Y, "l2", amounts)
    peers = [make_pipeline(StandardScaler(), Ridge(39 * a, solver="svd")) for a in amounts]
    assert_allclose(found.validation_mse, [validated(peer, wide, 40) for peer in peers], 1e-7)


def test_a_robust_study_of_one_value_lists_the_squared_errors_too():
    for loss, more in (("mse", []), ("mae", ["train_mse", "validation_mse"])):
        table = study_table(study(run_of(X, Y, folds=3, loss=loss).problem, "degree", [1]))
        assert table.headers[4:] == more and len(table.rows) == 1
