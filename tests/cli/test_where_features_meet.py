"""Robust losses, validation, products and penalties in combination, with their statistics."""

import html
import json
import re
import runpy

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from sklearn.linear_model import QuantileRegressor
from sklearn.model_selection import KFold, cross_val_predict

from linreg_gui import LinearRegression
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.resources import RESOURCES
from tests.laws.reading_back import by_latex, by_report
from tests.reference import FAULTS, fault, uneven, write_csv

X, Y = uneven(200)
WILD = Y + np.where(np.arange(200) % 10 == 0, 40, 0)


def weights(model):
    return [*model["coefficients"].values(), model["intercept"]]


@pytest.mark.parametrize("loss", ["mae", "huber"])
@pytest.mark.parametrize("chosen", ["--l2", "--l1", "--degree"])
def test_outliers_do_not_choose_for_a_robust_loss(fit, loss, chosen):
    model = fit(FAULTS / "wild_rows.csv", "--loss", loss, chosen, "cv")
    assert model["cross_validation"]["loss"] == loss
    assert model["coefficients"]["x"] == pytest.approx(2, abs=0.1)


def test_a_study_goes_by_the_trained_loss_and_names_it(cli):
    x, y = fault("wild_rows")
    folds = KFold(5, shuffle=True, random_state=0)
    error = cross_val_predict(QuantileRegressor(alpha=0), x, y, cv=folds) - y
    arguments = ("study", FAULTS / "wild_rows.csv", "--loss", "mae", "--vary", "l2")
    found = json.loads(cli(*arguments, "--json")[1])
    assert found["values"][0] == 0 and "validation MAE" in cli(*arguments)[1]
    assert found["validation_mae"][0] == pytest.approx(np.abs(error).mean(), 1e-3)
    assert found["validation_mse"][0] == pytest.approx(np.mean(error**2), 1e-3)
    at_best = found["validation_mae"][found["values"].index(found["best"])]
    assert at_best == pytest.approx(min(found["validation_mae"]), 1e-7)


@pytest.mark.parametrize("name", ["outliers_metres", "outliers_millimetres"])
def test_hubers_automatic_fit_and_errors_are_statsmodels(fit, cli, name):
    x, y = fault(name)
    theirs = sm.RLM(y, np.c_[x, y**0]).fit(conv="coefs", tol=1e-13, maxiter=1000)
    model = fit(FAULTS / f"{name}.csv", "--loss", "huber")
    assert_allclose(weights(model), theirs.params, 1e-5)
    assert model["settings"]["huber_delta"] == pytest.approx(1.345 * theirs.scale)
    assert model["inference"]["standard_errors"]["x"] == pytest.approx(theirs.bse[0])
    assert (
        f"δ {1.345 * theirs.scale:.6g}" in cli("fit", FAULTS / f"{name}.csv", "--loss", "huber")[1]
    )


@pytest.mark.parametrize("size", [1e3, 1e12])
def test_the_automatic_delta_ignores_how_wild_a_row_is(size):
    def delta(outlier):
        return LinearRegression(loss="huber").fit(X, np.append(outlier, Y[1:])).huber_delta_

    assert delta(size) == pytest.approx(delta(100), 1e-3)


@pytest.mark.parametrize("terms", [["t*g", "t^2*g"], ["g", "t:g", "t^2:g"]])
@pytest.mark.parametrize("flags", [[], ["--no-intercept"], ["--loss", "huber"]])
def test_products_of_clock_times_keep_their_digits(fit, terms, flags):
    path = FAULTS / "clock_times_by_group.csv"
    table = pd.read_csv(path).eval("t = t - 1700000000")
    best = smf.ols("y ~ g * (t + I(t**2))", table).fit().ssr / len(table)
    found = fit(path, "--features", *terms, *flags)["metrics"]["mse"]
    assert found == pytest.approx(best, 0.05 if "huber" in flags else 1e-6)


def test_the_lasso_by_cv_keeps_a_small_real_term(fit):
    path = FAULTS / "small_real_term.csv"
    model, plain = fit(path, "--l1", "cv"), fit(path, "--folds", 5)
    assert model["coefficients"]["b"] == pytest.approx(0.1, 0.05)
    assert model["cross_validation"]["mse"] <= plain["cross_validation"]["mse"]


def test_the_path_grows_until_the_best_lies_inside_it():
    noise = np.random.RandomState(5).randn(len(Y))
    found = LinearRegression().study(X, noise, "l2")
    assert 1e3 < found.best < found.values[-1]


@pytest.mark.parametrize("folds", [5, "loo"])
def test_raw_ridge_on_columns_of_wildly_different_sizes(folds):
    random = np.random.RandomState(0)
    area, grade = random.lognormal(9, 0.6, 60), random.randint(1, 10, 60)
    raw = np.c_[grade, area, area**2, area**4]
    y, errors = 30 * grade + area / 500 + random.randn(60), []
    for train, test in KFold(60 if folds == "loo" else 5, shuffle=True, random_state=0).split(raw):
        rows = np.c_[raw[train], y[train] ** 0]
        rows = np.vstack([rows, np.sqrt(0.01 * len(train)) * np.eye(5)[:4]])
        sizes = np.linalg.norm(rows, axis=0)
        best = np.linalg.lstsq(rows / sizes, np.append(y[train], np.zeros(4)))[0] / sizes
        errors += list(raw[test] @ best[:-1] + best[-1] - y[test])
    model = LinearRegression(standardize=False, l2=0.01, folds=folds).fit(raw, y)
    assert model.cv_mse_ == pytest.approx(np.mean(np.square(errors)), 1e-6)


@pytest.mark.parametrize("solver", ["descent", "exact"])
def test_a_tiny_column_does_not_stop_the_lasso_under_mae(fit, solver):
    flags = ["--no-standardize", "--loss", "mae", "--l1", 0.01, "--solver", solver]
    model = fit(FAULTS / "tiny_column.csv", "--features", "a", "b", *flags)
    assert_allclose(weights(model)[:2], [0, 3], 1e-6)


def test_without_an_intercept_every_level_has_a_term(fit, cli):
    path = FAULTS / "no_intercept_category.csv"
    theirs, model = smf.ols("y ~ 0 + g + x", pd.read_csv(path)).fit(), fit(path, "--no-intercept")
    assert_allclose(weights(model)[:-1], theirs.params, 1e-5)
    assert model["metrics"]["uncentred"] and "uncentred R²" in cli("fit", path, "--no-intercept")[1]


def test_a_default_run_under_mae_ends_at_the_optimum_and_says_how(cli, tmp_path):
    path = write_csv(tmp_path / "data.csv", X, WILD)
    _, out, err = cli("fit", path, "--loss", "mae", "--json")
    theirs = QuantileRegressor(alpha=0).fit(X, WILD)
    assert_allclose(weights(json.loads(out)), [*theirs.coef_, theirs.intercept_], 1e-7)
    assert "exact solver's" in err and "hovers" not in err


@pytest.mark.parametrize("loss", ["mae", "huber"])
def test_robust_intervals_cover_as_often_as_they_claim(loss):
    random, x = np.random.RandomState(0), np.linspace(0, 10, 150)
    mean_covered, new_covered = [], []
    for _ in range(300):
        y, fresh = 2 * x + random.standard_t(2, (2, len(x)))
        model = LinearRegression(loss=loss, solver="exact").fit(x, y)
        (lower,), (upper,) = model.predict_interval([9.0], "confidence")
        mean_covered.append(lower < 18 < upper)
        lower, upper = model.predict_interval(x)
        new_covered.append(np.mean((lower < fresh) & (fresh < upper)))
    assert np.mean(mean_covered) == pytest.approx(0.95, abs=0.03)
    assert np.mean(new_covered) == pytest.approx(0.95, abs=0.015)


def test_least_squares_stands_apart_from_a_robust_fit(cli):
    out = cli("fit", FAULTS / "wild_rows.csv", "--loss", "mae", "--against")[1]
    own, apart = (row.split() for row in out.splitlines() if row.startswith("x "))
    assert float(own[1]) == pytest.approx(1.99, abs=0.01) and float(own[3]) > 20
    assert float(apart[3]) == pytest.approx(-0.38, abs=0.01)
    assert "Least squares, against the mean" in out


@pytest.mark.parametrize(
    "settings", [{"l2": 0.1}, {"l1": "cv"}, {"patience": 3, "test_fraction": 0.3}, {"epochs": 2}]
)
def test_no_test_or_interval_beside_weights_that_it_does_not_hold_for(settings):
    model = LinearRegression(**settings).fit(X, Y)
    assert model.inference() is None
    with pytest.raises(InputError, match="no intervals"):
        model.predict_interval(X)


def test_tests_come_from_the_complete_rows(fit, cli):
    arguments = (FAULTS / "filled_gaps.csv", "--features", "a", "b", "--gaps", "fill")
    theirs = smf.ols("y ~ a + b", pd.read_csv(arguments[0])).fit()
    tests = fit(*arguments)["inference"]
    assert tests["p"]["b"] == pytest.approx(theirs.pvalues["b"])
    assert tests["complete_rows"]["coefficients"]["b"] == pytest.approx(theirs.params["b"])
    out = cli("fit", *arguments, "--against", "a")[1]
    assert f"{theirs.nobs:.0f} complete rows" in out and f"p = {theirs.pvalues['b']:.3g}" in out


def test_the_powers_that_validation_chose_get_no_p():
    columns = np.c_[X[:, 0], X[:, 1] > 0]
    tests = LinearRegression(degree="cv").fit(columns, Y + X[:, 0] ** 2).inference()
    tested = [term for term, p in tests.p.items() if p is not None]
    assert len(tests.p) > 2 and len(tested) == 1 and tests.f_p is None


def test_collinear_terms_leave_the_others_their_errors_and_usual_rows_their_intervals():
    theirs, doubled = sm.OLS(Y, np.c_[X, Y**0]).fit(), np.c_[X, 2 * X[:, 0]]
    with pytest.warns(UserWarning, match="Collinear"):
        model = LinearRegression().fit(doubled, Y)
    tests = model.inference()
    first, *others, last = tests.standard_errors.values()
    assert first is last is None
    assert_allclose([*others, tests.intercept_standard_error], theirs.bse[1:])
    ends = np.transpose(model.predict_interval([[1, 2, 3, 2], [1, 2, 3, 5]]))
    assert_allclose(ends[0], theirs.get_prediction([[1, 2, 3, 1]]).conf_int(obs=True)[0])
    assert np.isnan(ends[1]).all()


def test_test_rows_have_no_adjusted_r_squared_and_no_p_is_zero(fit, cli):
    path = FAULTS / "small_real_term.csv"
    model = fit(path, "--test-fraction", 0.2)
    assert (
        model["metrics"]["adjusted_r_squared"] and not model["test_metrics"]["adjusted_r_squared"]
    )
    assert model["least_squares"]["p"]["a"] == model["least_squares"]["f_p"] == 1e-300
    assert cli("fit", path)[1].count("< 1e-300") == 2


@pytest.mark.parametrize(("name", "read"), [("a.html", by_report), ("a.tex", by_latex)])
def test_longleys_equation_predicts_as_it_is_printed(fit, tmp_path, name, read):
    table = pd.read_csv(RESOURCES / "samples" / "longley.csv")
    y = table.pop("TOTEMP").to_numpy()
    values = dict(zip("abcdef", table.to_numpy(float).T, strict=True))
    path = write_csv(tmp_path / "data.csv", table.to_numpy(), y, list(values))
    model = fit(path, "--features", *values, "-o", tmp_path / name)
    error = read(tmp_path / name, values) - y
    assert np.sqrt(np.mean(error**2)) == pytest.approx(model["metrics"]["rmse"], 1e-3)


def test_the_script_of_raw_collinear_columns_and_powers(fit, tmp_path, capsys):
    area = np.random.RandomState(0).lognormal(9, 0.6, len(Y))
    path = write_csv(tmp_path / "data.csv", np.c_[X, X[:, 0] + X[:, 1], area], Y)
    terms = ["x1", "x2", "x3", "x4", "x5", "x5^2", "x5^3"]
    model = fit(path, "--no-standardize", "--features", *terms, "-o", tmp_path / "a.py")
    runpy.run_path(str(tmp_path / "a.py"), run_name="__main__")
    printed = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert_allclose(printed, weights(model), 1e-6)


def test_right_to_left_names_leave_the_equation_in_its_order(qapp, fit, tmp_path):
    from PySide6.QtGui import QTextLayout

    fit(FAULTS / "right_to_left.csv", "-o", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    equation = html.unescape(re.search(r'class="equation".*?>(.*?)</p>', page)[1])
    layout = QTextLayout(equation)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [
        line.cursorToX(at.start() + 1)[0] for at in re.finditer(r"[^\W\d]{2,}|\d+\.", equation)
    ]
    assert len(places) == 5 and places == sorted(places)


def test_counts_under_mae_are_fitted_but_get_no_tests():
    groups = np.repeat(np.eye(3)[:, 1:], 40, axis=0)
    for seed in range(300):
        counts = np.random.RandomState(seed).poisson(0.6, 120)
        model = LinearRegression(loss="mae", solver="exact").fit(groups, counts)
        medians = np.repeat(np.median(counts.reshape(3, 40), axis=1), 40)
        assert model.loss_history_[-1] == pytest.approx(np.abs(counts - medians).mean())
        assert model.inference() is None


def test_huber_on_a_target_of_mostly_zeros_claims_no_precision():
    last = np.arange(90) >= 60
    y = last * np.random.RandomState(0).normal(0, 10, 90)
    assert LinearRegression(loss="huber").fit(last, y).inference() is None


def test_filled_gaps_leave_only_the_interval_for_a_new_point():
    model = LinearRegression(gaps="fill").fit(np.where(X > 4, np.nan, X), Y)
    assert np.less(*model.predict_interval(X)).all()
    with pytest.raises(InputError, match="filled gaps"):
        model.predict_interval(X, "confidence")


def test_a_category_that_is_mostly_empty_leaves_the_rows_complete():
    table = pd.DataFrame({"x": X[:, 0], "pool": ["small", "large"] * 5 + [None] * 190})
    tests = LinearRegression(gaps="fill").fit(table, Y).inference()
    assert tests.complete_rows is None and tests.degrees_of_freedom == 196


def test_a_study_of_degrees_agrees_with_cv_under_huber():
    x = X[:, 0]
    y = WILD + 5 * x**3
    chosen = LinearRegression(loss="huber", degree="cv", solver="exact").fit(x, y)
    found = LinearRegression(loss="huber").study(x, y, "degree")
    assert found.best == chosen.degree_
    assert found.validation_loss.min() == pytest.approx(chosen.cv_loss_)
