import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import ElasticNet, Lasso, Ridge
from sklearn.preprocessing import StandardScaler

from linreg_gui import LinearRegression
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.descent.state import Cursor
from tests.reference import plane, run_of, uneven

RATE, BETA, EPOCHS = 0.01, 0.8, 25
X, Y = uneven()
A = np.c_[X, np.ones(len(Y))]


def gradient(theta, rows=slice(None)):
    return 2 * A[rows].T @ (A[rows] @ theta - Y[rows]) / len(Y[rows])


def cauchy(theta):
    while True:
        theta = theta - RATE * gradient(theta)
        yield theta


def polyak(theta):
    """The heavy ball, with no velocity: a share of the last step is added."""
    before = theta
    while True:
        before, theta = theta, theta - RATE * gradient(theta) + BETA * (theta - before)
        yield theta


def sutskever(theta):
    """The gradient is taken at the look-ahead point, which is what the app reports."""
    velocity = 0
    while True:
        velocity = BETA * velocity - RATE * gradient(theta + BETA * velocity)
        theta = theta + velocity
        yield theta + BETA * velocity


def hinton(theta):
    mean_square = 0
    while True:
        mean_square = 0.9 * mean_square + 0.1 * gradient(theta) ** 2
        theta = theta - RATE * gradient(theta) / (np.sqrt(mean_square) + 1e-8)
        yield theta


def kingma_and_ba(theta):
    m = v = t = 0
    while True:
        t, g = t + 1, gradient(theta)
        m, v = BETA * m + (1 - BETA) * g, 0.999 * v + 0.001 * g**2
        m_hat, v_hat = m / (1 - BETA**t), v / (1 - 0.999**t)
        theta = theta - RATE * m_hat / (np.sqrt(v_hat) + 1e-8)
        yield theta


def newton(theta):
    while True:
        theta = theta - RATE * np.linalg.solve(2 * A.T @ A / len(Y), gradient(theta))
        yield theta


PUBLISHED = {
    "gd": cauchy,
    "momentum": polyak,
    "nesterov": sutskever,
    "rmsprop": hinton,
    "adam": kingma_and_ba,
    "newton": newton,
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_each_rule_is_the_published_one(name):
    settings = {"learning_rate": RATE, "momentum": BETA, "epochs": EPOCHS, "standardize": False}
    steps = PUBLISHED[name](np.zeros(4))
    history = run_of(X, Y, optimizer=name, **settings).train().weight_history(1)
    assert_allclose(history, [next(steps) for _ in range(EPOCHS)], 1e-9)


def test_mini_batches_visit_every_row_in_a_seeded_order_with_decay():
    run = run_of(
        X, Y, learning_rate=RATE, epochs=4, standardize=False, batch_size=7, decay=0.5, seed=3
    )
    theta = np.zeros(4)
    for epoch in range(4):
        order = np.random.RandomState([3, epoch]).permutation(len(Y))
        for start in range(0, len(Y), 7):
            theta = theta - RATE / (1 + 0.5 * epoch) * gradient(theta, order[start : start + 7])
    run = run.train()
    assert_allclose(run.weights(4), theta, 1e-12)
    assert run.loss(4) == pytest.approx(np.mean((A @ theta - Y) ** 2))


@pytest.mark.parametrize("name", OPTIMIZERS)
@pytest.mark.parametrize("batch_size", [None, 7])
def test_training_in_pieces_or_again_from_the_past_gives_the_same_bits(name, batch_size):
    settings = {"optimizer": name, "batch_size": batch_size, "epochs": 12, "l1": 0.1, "decay": 0.1}
    whole, pieces = run_of(X, Y, **settings).train(), run_of(X, Y, **settings)
    while pieces.outcome is None:  # with no time at all, each call makes a single update
        pieces = pieces.extended(pieces.next_chunk(Cursor(12), seconds=0))
    assert_array_equal(pieces.phases[0].records[:, 2:], whole.phases[0].records[:, 2:])
    again = whole.changed(whole.settings, 5).train()
    assert_array_equal(again.state.weights, whole.state.weights)


@pytest.mark.parametrize("name", OPTIMIZERS)
@pytest.mark.parametrize("batch_size", [None, 16])
def test_every_optimiser_converges_by_default_on_large_targets(name, batch_size):
    X, y = plane()
    model = LinearRegression(optimizer=name, batch_size=batch_size).fit(X, 1e5 * y)
    assert model.status_ == "converged"
    assert np.mean((model.predict(X) / 1e5 - y) ** 2) < 2.17276 * 1.0011


@pytest.mark.parametrize("solver", ["descent", "exact"])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"l2": 0.3}, Ridge(0.3 * len(Y))),
        ({"l2": 0.3, "loss": "half-mse"}, Ridge(0.6 * len(Y))),
        ({"l1": 0.6}, Lasso(0.3, tol=1e-13)),
        ({"l1": 0.3, "l2": 0.05, "loss": "half-mse"}, ElasticNet(0.4, l1_ratio=0.75, tol=1e-13)),
    ],
)
def test_penalties_match_scikit_learn(ours, theirs, intercept, standardize, solver):
    model = LinearRegression(
        standardize=standardize, fit_intercept=intercept, solver=solver, **ours
    )
    scale = (X.std(axis=0) if intercept else np.sqrt((X**2).mean(axis=0))) if standardize else 1
    theirs.set_params(fit_intercept=intercept).fit(X / scale, Y)
    assert_allclose(model.fit(X, Y).coef_, theirs.coef_ / scale, 1e-5)  # so zeros are exact
    assert model.intercept_ == pytest.approx(theirs.intercept_, rel=1e-5)


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_the_lasso_reaches_exactly_zero_under_every_rule(name):
    model = LinearRegression(optimizer=name, l1=0.6).fit(X, Y)
    expected = Lasso(0.3).fit(StandardScaler().fit_transform(X), Y).coef_ / X.std(axis=0)
    assert expected[2] == model.coef_[2] == 0
    assert_allclose(model.coef_, expected, 0.05)


@pytest.mark.parametrize(("rows", "terms"), [(10, 30), (300, 150), (50, 8)])
def test_the_exact_lasso_meets_its_optimality_conditions(rows, terms):
    random = np.random.RandomState(rows)
    X = random.randn(rows, terms) + 2 * random.randn(rows, 1)
    X[:, -1] = X[:, 0]
    y = X[:, ::2].sum(axis=1) + random.randn(rows)
    run = run_of(X, y, l1=0.05, solver="exact", standardize=False)
    weights = run.weights(0)
    pull = 2 * X.T @ (y - X @ weights[:-1] - weights[-1]) / rows
    active = weights[:-1] != 0
    assert_allclose(pull[active], 0.05 * np.sign(weights[:-1][active]), 1e-6)
    assert (np.abs(pull) <= 0.05 * (1 + 1e-6)).all()


@pytest.mark.parametrize("loss", LOSSES)
def test_the_gradient_matches_finite_differences(loss):
    objective = run_of(X, Y, l1=0.2, l2=0.3, loss=loss).problem.objective
    at, nudges = np.array([0.5, -1, 2, 3]), 1e-6 * np.eye(4)
    slopes = (objective.value(at + nudges) - objective.value(at - nudges)) / 2e-6
    assert_allclose(objective.gradient(at), slopes, 1e-7)
