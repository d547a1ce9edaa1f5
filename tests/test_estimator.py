import subprocess
import sys
import tracemalloc
import warnings

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.metrics import r2_score

from linreg_gui import ConvergenceWarning, DivergedError, InputError, LinearRegression
from tests.reference import plane, row_by_row, uneven


def test_plane_reference_run():
    model = LinearRegression(learning_rate=0.01, epochs=500, standardize=False).fit(*plane())
    assert len(model.loss_history_) == 501
    assert_allclose(
        model.loss_history_[:401:100], [139.2593, 2.5793, 2.18, 2.1729, 2.1728], 0, 5e-5
    )
    assert_allclose(
        [*model.coef_, model.intercept_], [2.99642754, -1.98040664, 4.84588257], 0, 5e-9
    )
    assert_allclose(model.predict([[1, 1], [-2, 3]]), [5.86190346, -7.08819245], 0, 5e-9)


def test_line_reference_run():
    model = LinearRegression(learning_rate=0.01, epochs=1000, loss="half-mse", standardize=False)
    model.fit([1, 2, 3, 4, 5], [[2], [4], [6], [8], [10]])
    assert_allclose([*model.coef_, model.intercept_], [1.97375488, 0.09475322], 0, 5e-9)
    assert_allclose(model.predict([6]), [11.93728249], 0, 5e-9)
    assert model.status_ == "not_converged"


def test_course_reference_run(outside_data):
    x, y = np.loadtxt(outside_data / "course" / "ex1data1.txt", delimiter=",").T
    model = LinearRegression(learning_rate=0.01, epochs=1500, loss="half-mse", standardize=False)
    model.fit(x, y)
    assert_allclose([*model.coef_, model.intercept_], [1.16636235, -3.63029144], 0, 5e-9)


@pytest.mark.parametrize("loss", ["mse", "half-mse"])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("intercept", [True, False])
def test_epochs_on_the_summary_equal_a_plain_loop(loss, standardize, intercept):
    X, y = uneven()
    model = LinearRegression(
        learning_rate=0.02, epochs=60, loss=loss, standardize=standardize, fit_intercept=intercept
    ).fit(X, y)
    weights, losses = row_by_row(X, y, 0.02, 60, loss == "half-mse", standardize, intercept)
    assert_allclose([*model.coef_, model.intercept_], weights, 1e-11, 1e-13)
    assert_allclose(model.loss_history_, losses, 1e-11)


def test_defaults_reach_six_digits_in_original_units():
    X, y = uneven()
    X = X * [1e4, 1, 1e-3] + [0, 2000, 0]
    model, exact = LinearRegression().fit(X, y), np.linalg.lstsq(np.c_[X, y**0], y)[0]
    assert model.status_ == "converged"
    assert_allclose([*model.coef_, model.intercept_], exact, 2e-6)
    assert model.score(X, y) == pytest.approx(r2_score(y, np.c_[X, y**0] @ exact))


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[1], [2], [3]], [1, 2], "X has 3 rows, but y has 2"),
        ([[1, 1], [2, np.nan], [3, 0]], [1, 2, 3], "“x2” is NaN at row index 1"),
        ([1, 2, 3], [1, 2, None], "“y” is NaN at row index 2"),
        ([1, np.inf, 3], [1, 2, 3], "“x1” holds values that are infinite"),
        ([1e200, 2e200, 3e200], [1, 2, 3], "too extreme"),
        ([1, 2, 3], [1e-200, 2e-200, 4e-200], "“y” holds .* too extreme"),
        (["a", "b"], [1, 2], "real numbers"),
        ([[1, 2], [3]], [1, 2], "rectangular"),
        ([1j, 2], [1, 2], "Complex"),
        (np.ma.masked_equal([1, 2, -9], -9), [1, 2, 3], "masked"),
        (np.ones((2, 2, 2)), [1, 2], r"shape is \(2, 2, 2\)"),
        ([1, 2], [[1, 2], [3, 4]], "one column"),
        ([], [], "empty"),
        ([1], [1], "two rows"),
    ],
)
def test_bad_input_names_its_cause(X, y, cause):
    with pytest.raises(InputError, match=cause):
        LinearRegression().fit(X, y)


@pytest.mark.parametrize(
    "setting",
    [
        {"learning_rate": 0},
        {"learning_rate": float("nan")},
        {"learning_rate": "fast"},
        {"epochs": 2.5},
        {"epochs": -1},
        {"loss": "hinge"},
        {"batch_size": 0},
        {"l1": -1},
        {"degree": 99},
        {"test_fraction": 1},
    ],
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        LinearRegression(**setting).fit(*plane())


def test_predict_checks_its_input():
    with pytest.raises(InputError, match="fit first"):
        LinearRegression().predict([1])
    model = LinearRegression().fit(*plane())
    assert model.predict([1, 1]) == model.predict([[1, 1]])
    with pytest.raises(InputError, match=r"3 features, but .* 2 features"):
        model.predict([[1, 2, 3]])
    with pytest.raises(InputError, match=r"NaN .* row index 1"):
        model.predict([[1, 2], [np.nan, 0]])


def test_data_frames_match_by_name():
    X, y = plane()
    frame = pd.DataFrame(X, columns=["a", "b"])
    model = LinearRegression().fit(frame, pd.Series(y))
    assert_allclose(model.predict(frame[["b", "a"]]), model.predict(X))
    assert_allclose(model.predict(frame.iloc[0][::-1]), model.predict(X[0]))
    with pytest.raises(InputError, match="lacks"):
        model.predict(frame[["a"]])


def test_divergence_raises_and_leaves_no_weights():
    model = LinearRegression(standardize=False).fit(*plane())
    model.learning_rate = 0.15
    with pytest.raises(DivergedError, match=r"0\.15 is above this data's limit of 0\.113"):
        model.fit(*plane())
    assert not hasattr(model, "coef_")
    assert len(model.loss_history_) < 15 and np.isfinite(model.loss_history_).all()


def test_reaching_the_limit_warns(monkeypatch):
    monkeypatch.setattr("linreg_gui.core.problem.limits.EPOCH_LIMIT", 50)
    with pytest.warns(ConvergenceWarning, match="epoch 50"):
        assert LinearRegression(optimizer="gd").fit(*plane()).status_ == "not_converged"


def test_scikit_learn_can_clone_it():
    assert clone(LinearRegression(l2=0.5, epochs=3)).fit(*plane()).n_epochs_ == 3


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.int32])
def test_fitting_does_not_copy_x(dtype):
    random = np.random.RandomState(0)
    X = (10 * random.randn(100_000, 20)).astype(dtype)
    y = X @ random.randn(20) + random.randn(len(X))
    tracemalloc.start()
    model = LinearRegression().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 2
    assert_allclose(model.least_squares_coef_, np.linalg.lstsq(np.c_[X, y**0], y)[0][:-1], 1e-9)


def _hard_cases():
    X, y = uneven()
    seconds = 1.7e9 + 60.0 * np.arange(40)
    wide = np.random.RandomState(2).randn(6, 15)
    return {
        "two rows": (X[:2, :1], y[:2], None),
        "more features than rows": (wide, y[:6], "more weights than rows"),
        "constant target": (X, np.full(40, 0.1), "same in every row"),
        "zero target": (X, np.zeros(40), "same in every row"),
        "constant column": (np.c_[X, np.full(40, 0.1)], y, "Constant.*: x4"),
        "constant but for rounding": (np.c_[X, np.tile([0.3, 0.1 + 0.2], 20)], y, "Constant.*: x4"),
        "duplicate columns": (np.c_[X, X[:, 0]], y, "Collinear.*: x1, x4"),
        "a sum of others": (np.c_[X, X[:, 0] + 2 * X[:, 2] + 1e6], y, "Collinear.*: x1, x3, x4"),
        "tiny": (X * 1e-12, y * 1e-12, None),
        "huge": (X * 1e15, y * 1e15, None),
        "tiny x, huge y": (X * 1e-12, y * 1e15, None),
        "x far from zero": (1e15 + 1e5 * X, y, None),
        "y far from zero": (X, y + 1e9, None),
        "timestamps": (np.c_[seconds, X], y + seconds % 3600 / 100, None),
        "no noise": (X, X @ [1, 0, -3] + 2, None),
    }


@pytest.mark.parametrize(("X", "y", "note"), _hard_cases().values(), ids=_hard_cases())
def test_hard_data_get_the_right_predictions(X, y, note):
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        model = LinearRegression().fit(X, y)
    assert model.status_ == "converged"
    assert len(said) == bool(note)
    if note:
        with pytest.warns(UserWarning, match=note):
            warnings.warn(said[0].message, stacklevel=1)
    scaled = (X - X[0]) / np.maximum(np.ptp(X, axis=0), 1e-6 * abs(X[0]) * bool(note) + 1e-300)
    design = np.c_[scaled, y**0]
    best = design @ np.linalg.lstsq(design, y - y[0], rcond=1e-8)[0] + y[0]
    assert_allclose(model.predict(X), best, 0, 1e-4 * (y.std() if np.ptp(y) else 0.1))


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "nesterov", "rmsprop", "adam", "newton"])
@pytest.mark.parametrize("batch_size", [None, 7])
def test_an_absurd_rate_is_a_plain_divergence(optimizer, batch_size):
    with pytest.raises(DivergedError, match="Diverged at epoch 1"):
        LinearRegression(learning_rate=1e300, optimizer=optimizer, batch_size=batch_size).fit(
            *plane()
        )


def test_importing_loads_no_heavy_library():
    code = "import sys, linreg_gui.cli; print({'PySide6', 'pandas', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
