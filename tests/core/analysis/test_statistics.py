import numpy as np
import pytest
import scipy.stats
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import special
from sklearn import metrics
from statsmodels.stats.outliers_influence import variance_inflation_factor

from linreg_gui.core.analysis.distributions import f_tail, t_quantile
from linreg_gui.core.analysis.evidence import why_no_inference
from linreg_gui.core.analysis.inference import nested_test
from linreg_gui.core.analysis.influence import influence
from linreg_gui.core.analysis.intervals import uncertainty
from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.analysis.prediction import predict_one
from linreg_gui.core.explain.tables import coefficient_table, metric_table
from tests.reference import at, run_of, uneven

X, Y = uneven()
X[:, 2] += X[:, 0]


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("test_fraction", [0, 0.3])
def test_against_statsmodels(intercept, standardize, test_fraction):
    run = run_of(
        X,
        Y,
        solver="exact",
        fit_intercept=intercept,
        standardize=standardize,
        test_fraction=test_fraction,
    )
    rows = run.dataset.train_rows if test_fraction else slice(None)
    design = (np.c_[X, Y**0] if intercept else X)[rows]
    theirs, grid = sm.OLS(Y[rows], design).fit(), coefficient_table(at(run, 0))
    ours = dict(zip(map(str, grid.headers), zip(*grid.rows, strict=True), strict=True))
    assert_allclose(ours["least squares"], theirs.params)
    assert_allclose(ours["standard error"], theirs.bse)
    assert_allclose(ours["t"], theirs.tvalues)
    assert_allclose(ours["p"], theirs.pvalues)
    assert_allclose(np.c_[ours["95% from"], ours["95% to"]], theirs.conf_int())
    if intercept:
        assert_allclose(ours["VIF"][:3], [variance_inflation_factor(design, i) for i in range(3)])
        assert_allclose(ours["descent, standardised"][:3], theirs.params[:3] * X[rows].std(axis=0))
    found, wanted = influence(run.problem), theirs.get_influence()
    assert_allclose(found.cook[rows], wanted.cooks_distance[0])
    assert_allclose(found.leverage[rows], wanted.hat_matrix_diag)
    assert_allclose(found.studentised[rows], wanted.resid_studentized_external)

    model = model_at(at(run, 0))
    assert model.metrics.r_squared == pytest.approx(theirs.rsquared)
    assert model.metrics.adjusted_r_squared == pytest.approx(theirs.rsquared_adj)
    found = predict_one(model, [1.0, 50.0, 3.0])
    expected = theirs.get_prediction([[1, 50, 3, 1][: design.shape[1]]])
    assert (
        found.value
        == pytest.approx(expected.predicted_mean[0])
        == pytest.approx(found.shares.sum())
    )
    assert_allclose(found.intervals["prediction"][1:], expected.conf_int(obs=True)[0])
    assert_allclose(found.intervals["confidence"][1:], expected.conf_int()[0])
    exact = model.least_squares
    assert exact.residual_standard_error == pytest.approx(theirs.scale**0.5)
    assert_allclose([exact.f_statistic, exact.f_p], [theirs.fvalue, theirs.f_pvalue])
    assert found.outside == ("x2",)


def test_metrics_for_train_and_test_beside_the_mean():
    run = run_of(X, Y, test_fraction=0.3, epochs=7).train()
    train, test = run.dataset.train_rows, run.dataset.test_rows
    fitted, mean = np.c_[X, Y**0] @ run.weights(7), np.full(len(Y), Y[train].mean())
    exact = np.c_[X, Y**0] @ np.linalg.lstsq(np.c_[X, Y**0][train], Y[train])[0]
    scores = (
        metrics.mean_squared_error,
        metrics.root_mean_squared_error,
        metrics.mean_absolute_error,
        metrics.r2_score,
    )
    expected = [
        [score(Y[rows], guess[rows]) for score in scores]
        for rows in (train, test)
        for guess in (fitted, exact, mean)
    ]
    assert_allclose([row[1:5] for row in metric_table(at(run, 7)).rows], expected, atol=1e-12)


@pytest.mark.parametrize(
    ("X", "y", "settings", "why"),
    [
        (X, Y, {"l2": 0.1}, "penalty"),
        (X[:4], Y[:4], {}, "more rows"),
    ],
)
def test_no_inference_where_it_does_not_hold(X, y, settings, why):
    run = run_of(X, y, solver="exact", **settings)
    model = model_at(at(run, 0))
    assert why in str(why_no_inference(run.problem))
    assert "p" not in coefficient_table(at(run, 0)).headers
    assert model.least_squares.standard_errors is None
    assert predict_one(model, X[0]).intervals == {}


@pytest.mark.parametrize("left", [1, 2, 7, 196, 10**4, 10**7])
def test_the_tails_are_scipys(left):
    assert t_quantile(left) == pytest.approx(special.stdtrit(left, 0.975), 1e-8)
    for added in (1, 2, 5, 999):
        values = [0, 1e-320, *np.geomspace(1e-8, 1e8, 97), 1e308, np.inf, np.nan]
        found = [f_tail(float(f), added, left) for f in values]
        tolerance = 1e-10 + 1e-12 * left  # older SciPy loses that much with many rows
        assert_allclose(found, special.fdtrc(added, left, values), tolerance, 1e-150)


def test_a_nested_test_fits_the_smaller_model_again_on_the_larger_ones_rows():
    X, y = uneven()
    X[:9, 2] = np.nan  # which only the larger model loses
    larger = run_of(X, y)
    smaller = larger.restarted(features=("x1",))
    assert (smaller.problem.train.n, larger.problem.train.n) == (40, 31)
    design = np.c_[y**0, X][9:]
    expected = sm.OLS(y[9:], design).fit().compare_f_test(sm.OLS(y[9:], design[:, :2]).fit())
    found = nested_test(smaller.problem, larger.problem)
    assert (found.f, found.p, found.added) == pytest.approx(expected)


@pytest.mark.parametrize("loss", ["huber", "mae"])
def test_a_robust_fits_noise_is_its_residuals_tails_widened_as_least_squares_would_be(loss):
    X, y = uneven()
    moment = at(run_of(X, y, loss=loss, solver="exact"), 0)
    residuals = y - np.c_[X, y**0] @ moment.weights
    widening = (40 / 36) ** 0.5 * scipy.stats.t.ppf(0.975, 36) / scipy.stats.norm.ppf(0.975)
    tails = scipy.stats.mstats.mquantiles(residuals, [0.025, 0.975], alphap=0, betap=0)
    assert uncertainty(moment).noise == pytest.approx(tuple(widening * tails))
