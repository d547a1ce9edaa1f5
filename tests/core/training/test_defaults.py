"""The default run ends at the optimum, and what it saves predicts as well."""

from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import huber

from linreg_gui import DivergedError, LinearRegression
from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.analysis.prediction import predict_table
from linreg_gui.core.training.moment import Moment
from linreg_gui.files.saved.model_file import model_json, read_model
from tests.reference import awkward, fault, plane, run_of, uneven


def exact_fit(columns, y):
    """Least squares in rational numbers: the weights, and the predictions."""
    rows = np.array([[Fraction(value) for value in row] for row in columns], object)
    system = np.column_stack([rows.T @ rows, rows.T @ np.array([*map(Fraction, y)], object)])
    for i in range(len(system)):
        system[i] /= system[i, i]
        for other in set(range(len(system))) - {i}:
            system[other] -= system[other, i] * system[i]
    return system[:, -1].astype(float), (rows @ system[:, -1]).astype(float)


def saved_predictions(run, folder):
    (folder / "m.json").write_bytes(model_json(model_at(Moment.last(run))))
    return predict_table(read_model(folder / "m.json"), run.spec.table).values


@pytest.mark.parametrize("seed", range(120))
def test_any_conditioning_offset_and_scale(seed, tmp_path):
    X, y = awkward(seed)
    run = run_of(X, y).train()
    assert run.outcome == "converged"
    _, best = exact_fit(np.c_[X, y**0], y)
    allowed = 2e-4 * y.std() + 1e-14 * abs(y).max()
    assert_allclose(saved_predictions(run, tmp_path), best, 0, allowed)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("intercept", [True, False])
def test_powers_far_from_zero(seed, intercept, tmp_path):
    random = np.random.RandomState(seed)
    degree, offset = random.randint(2, 7), random.choice([-1, 1]) * 10 ** random.uniform(2, 9)
    u = random.rand(30)
    x, y = offset + u * 10 ** random.uniform(-2, 1), np.sin(5 * u) + 0.01 * random.randn(30)
    run = run_of(x, y, degree=degree, fit_intercept=intercept).train()
    powers = [[Fraction(v) ** k for k in [*range(1, degree + 1), *[0] * intercept]] for v in x]
    weights, best = exact_fit(powers, y)
    assert run.outcome == "converged"
    assert_allclose(saved_predictions(run, tmp_path), best, 0, 1e-4)
    model = LinearRegression(degree=degree, fit_intercept=intercept, solver="exact").fit(x, y)
    assert_allclose([*model.coef_, model.intercept_][: len(weights)], weights, 1e-7)
    assert_allclose(model.predict(x), best, 0, 1e-8)
    assert model.terms_[:2] == ("x1", "x1^2")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    "settings",
    [
        lambda y: {"l2": 1e-7},
        lambda y: {"l1": 1e-5 * y.std()},
        lambda y: {"standardize": False},
        lambda y: {"decay": 0.5},
        lambda y: {"batch_size": 8},
        lambda y: {"loss": "huber", "huber_delta": 0.01 * y.std()},
    ],
    ids=["ridge", "lasso", "raw", "decay", "batches", "huber"],
)
def test_the_automatic_optimiser_arrives_under_other_settings(seed, settings):
    X, y = awkward(seed, least_condition=1e6)
    assert run_of(X, y, **settings(y)).train().outcome == "converged"


def test_a_first_level_with_one_row_in_100_000():
    random = np.random.RandomState(0)
    level = np.append([0], random.randint(1, 4, 99_999))
    X, y = np.eye(4)[level, 1:], 3.0 * level + random.randn(100_000)
    model = LinearRegression().fit(X, y)
    assert (model.status_, model.optimizer_) == ("converged", "newton")
    assert_allclose(model.coef_, [y[level == k].mean() - y[0] for k in (1, 2, 3)], 1e-5)


@pytest.mark.parametrize(
    ("settings", "method"),
    [({}, "newton"), ({"epochs": 5}, "gd"), ({"learning_rate": 5}, "gd"), ({"l2": 0.1}, "gd")],
)
def test_auto_is_plain_descent_unless_that_would_not_arrive(settings, method):
    assert run_of(*fault("start_and_end_times"), **settings).problem.method == method
    assert run_of(*plane(), **settings).problem.method == "gd"


@pytest.mark.parametrize("l2", [0, 0.3])
@pytest.mark.parametrize("standardize", [True, False])
def test_newton_copes_with_collinear_terms_and_ridge(l2, standardize):
    X, y = uneven()
    X = np.c_[X, X[:, 0] - 2 * X[:, 1], y**0]
    run = run_of(X, y, optimizer="newton", l2=l2, standardize=standardize).train()
    plain = run_of(X, y, optimizer="gd", l2=l2, standardize=standardize).train()
    assert run.outcome == "converged" and 10 < run.last_epoch < 100
    assert_allclose(Moment.last(run).weights, Moment.last(plain).weights, 1e-5, 1e-7)


def test_the_lasso_in_a_narrow_valley_meets_its_optimality_conditions():
    X, y = fault("start_and_end_times")
    model = LinearRegression(l1=1e-5).fit(X, y)
    scaled = (X - X.mean(axis=0)) / X.std(axis=0)
    pull = 2 * scaled.T @ (y - y.mean() - scaled @ (model.coef_ * X.std(axis=0))) / len(y)
    assert (model.status_, model.optimizer_) == ("converged", "newton")
    assert (pull[1] - pull[0]) / 2 == pytest.approx(1e-5, rel=1e-4) and model.coef_[0] < 0


@pytest.mark.parametrize("optimizer", ["rmsprop", "adam"])
@pytest.mark.parametrize("batch_size", [None, 32])
@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e8), (1e-11, 0)])
def test_the_adaptive_rules_reach_a_far_intercept(optimizer, batch_size, scale, offset):
    X, y = fault("large_intercept")
    model = LinearRegression(optimizer=optimizer, batch_size=batch_size).fit(X, scale * y + offset)
    assert model.status_ == "converged"
    assert model.score(X, scale * y + offset) == pytest.approx(0.90869, abs=2e-4)


@pytest.mark.parametrize("optimizer", ["auto", "gd", "rmsprop"])
def test_a_noisy_run_is_converged_only_within_a_thousandth_of_the_best_loss(optimizer):
    X, y = fault("narrow_valley")
    run = run_of(X, y, batch_size=32, optimizer=optimizer).train(2000)
    design = np.c_[X, y**0]
    best = np.linalg.lstsq(design, y)[1][0] / len(y)
    near = np.mean((design @ Moment.last(run).weights - y) ** 2) <= 1.001 * best
    assert (Moment.last(run).status == "converged") == near == (optimizer == "auto")


@pytest.mark.parametrize("optimizer", ["auto", "momentum", "newton"])
def test_a_given_number_of_epochs_is_trained_while_diverging_until_overflow(optimizer):
    model = LinearRegression(learning_rate=30, epochs=10, optimizer=optimizer)
    with pytest.raises(DivergedError, match="epoch 10"):
        model.fit(*plane())
    assert len(model.loss_history_) == 11
    losses = run_of(*plane(), learning_rate=30, epochs=9000, optimizer=optimizer).train()
    assert np.isfinite(losses.loss_history()[:, 0]).tolist()[-2:] == [True, False]


@pytest.mark.parametrize("delta", [0.02, 1.0, 100.0])
@pytest.mark.parametrize("more", [{}, {"l2": 0.1}, {"l1": 0.01}, {"solver": "exact"}])
def test_huber_reaches_its_own_optimum(delta, more):
    X, y = uneven()
    y[:4] += 40
    scaled = (X - X.mean(axis=0)) / X.std(axis=0)

    def loss(w):
        charges = more.get("l2", 0) * w[:3] @ w[:3] + more.get("l1", 0) * abs(w[:3]).sum()
        return huber(delta, scaled @ w[:3] + w[3] - y).mean() + charges

    model = LinearRegression(loss="huber", huber_delta=delta, **more).fit(X, y)
    ours = np.append(model.coef_ * X.std(axis=0), model.predict(X.mean(axis=0)))
    theirs = minimize(loss, ours + 0.1, method="Nelder-Mead", tol=1e-12, options={"maxfev": 9000})
    assert model.status_ == "converged" and model.loss_history_[-1] == pytest.approx(loss(ours))
    assert loss(ours) <= theirs.fun * (1 + 1e-9)


@pytest.mark.parametrize("outlier", [1e4, 1e7, 1e12, 1e20])
@pytest.mark.parametrize(
    "settings", [{}, {"optimizer": "newton"}, {"batch_size": 8}, {"optimizer": "rmsprop"}]
)
def test_the_size_of_an_outlier_does_not_loosen_hubers_convergence(outlier, settings):
    x = np.arange(1.0, 41)
    y = np.where(x == 20, outlier, 2 * x + 5 + (x % 3 - 1) / 2)
    # At the optimum the outlier pulls with δ = 1, and every other error is squared.
    rows = np.c_[x, x**0]
    others = rows[x != 20]
    best = np.linalg.solve(others.T @ others, others.T @ y[x != 20] + rows[19])
    model = LinearRegression(loss="huber", huber_delta=1, **settings).fit(x, y)
    noisy = "batch_size" in settings or settings == {"optimizer": "rmsprop"}
    assert model.status_ == "converged"
    assert_allclose([*model.coef_, model.intercept_], best, 0.02 if noisy else 2e-6)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("strays", [[0], [-999, 0], [1.6e9, 1.6e9 + 600, 1.6e9 + 1200], [9e12]])
def test_powers_of_values_with_strays_among_them(strays, intercept, tmp_path):
    X, y = fault("unix_time_cubic")
    x, y = (
        np.append(strays, X[len(strays) :: 4, 0]),
        np.append(y[: len(strays)], y[len(strays) :: 4]),
    )
    run = run_of(x, y, degree=6, fit_intercept=intercept).train()
    _, best = exact_fit([[Fraction(v) ** k for k in range(1 - intercept, 7)] for v in x], y)
    assert run.outcome == "converged" and not len(run.problem.least_squares.flat)
    assert_allclose(saved_predictions(run, tmp_path), best, 0, 1e-3)
