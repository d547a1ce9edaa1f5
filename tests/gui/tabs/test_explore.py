"""Terms, studies and comparisons, as they are reached in the window."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.linear_model import Lasso

from linreg_gui.core.base.messages import say
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.explain.tables import coefficient_table
from linreg_gui.files.saved.staging import Pane
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import design, optimum, standardized
from tests.gui.hand import columns, dragging, draw, pixel, spot_of
from tests.gui.showing import show
from tests.gui.strokes import Picture
from tests.reference import uneven, write_csv

X, Y = uneven()


def test_the_path_is_the_lassos_and_a_click_takes_a_value(app, tmp_path):
    show(app, X, Y, at=0, standardize=True, epochs=None, learning_rate="auto")
    app.trigger("tab_explore")
    app.click("vary_l1")
    view = app["path_view"]
    picture = Picture(view)
    curves = picture.data(np.array(picture.all("line", width=2.2)))
    assert_allclose(
        sorted(curves[:, 0, 1]), sorted(np.linalg.lstsq(standardized(X), Y)[0])
    )  # λ = 0
    for amount, weights in zip(curves[0, 1::20, 0], curves[:, 1::20, 1].T, strict=True):
        peer = Lasso(amount / 2, tol=1e-12).fit(standardized(X), Y).coef_
        assert_allclose(sorted(weights), sorted(peer), atol=1e-6)
    app.drag(view, view.plot.extent / 2, picture.pixels(curves[0, 80, 0], 0))
    assert app.run.settings.l1 == pytest.approx(curves[0, 80, 0]) and app.run.outcome == "converged"
    app.paths += [tmp_path / "s.csv", tmp_path / "s.png"]
    app.click("study_table")
    app.click("study_picture")
    errors = Picture(app["validation_view"]).read("line", LIGHT.colour(0), width=2.8)[:, 1]
    assert_allclose(pd.read_csv(tmp_path / "s.csv").validation_mse, errors)
    assert (tmp_path / "s.png").stat().st_size > 10_000


def test_a_study_is_only_worked_out_on_show_and_can_be_cancelled(app):
    app.parts.loader.generate(Recipe(rows=20_000, weights=(1.0,) * 5))
    app.settle()
    app.choose("loss", "MAE  (1/n) Σ|e|")
    assert app.session.display.study is None
    app.parts.tabs.turn_to("explore")
    app.until(lambda: app["busy"].isVisible())
    app["cancel"].click()
    app.settle()
    assert app["validation_view"].why_empty() == "Cancelled."


def test_a_term_is_typed_with_completion_or_picked_from_a_menu(app):
    app.click("sample_penguins")
    app.click("add_term")
    QTest.keyClicks(app["term"], "flip")
    assert "log(flipper_length_mm)" in app["term"].completer().model().stringList()
    app["term"].completer().popup().hide()
    app.type("term", "flipper_length_mm*sex")
    assert app.run.dataset.terms[-1] == "flipper_length_mm:sex=male"
    app["features"].scrollToTop()
    app["features"].customContextMenuRequested.emit(QPoint(40, 5))
    menu = QApplication.activePopupWidget()
    next(a for a in menu.findChildren(QAction) if a.text() == "Gentoo").trigger()
    menu.close()
    app.settle()
    assert app.run.dataset.terms[:2] == ("species=Adelie", "species=Chinstrap")


def test_the_log_of_zero_names_its_rows_and_offers_a_way_on(app, tmp_path):
    app.open(write_csv(tmp_path / "a.csv", np.array([[1.0], [0], [3], [4]]), np.arange(4.0)))
    app.click("add_term")
    app.type("term", "log(x1)")
    assert "row 3 (0)" in app.banner
    app.fix("Exclude")
    assert app.run.dataset.terms == ("x1", "log(x1)") and len(app.run.dataset.y) == 3


def test_a_log_target_is_dragged_and_predicted_in_its_own_units(app):
    x, y = X[:, 0], np.exp(Y / 10)
    show(app, x, y, epochs=None, learning_rate="auto")
    app.click("log_target")
    app.trigger("to_end")
    assert "log units" in app["headline"].accessibleDescription()
    list(dragging(app, spot_of(app, 5), pixel(app, x[4], 0.5)))
    assert columns(app)[1, 4] == pytest.approx(np.exp(0.5), 0.02)
    app.trigger("tab_predict")
    app.type("value_0", 2)
    best = optimum(columns(app)[0], np.log(columns(app)[1]))
    assert app.page.prediction.value == pytest.approx(np.exp(best @ [2, 1]), 1e-5)


def test_the_three_losses_race_and_all_follow_an_outlier(app):
    draw(app, [(i, 1 + i / 2 + i % 2 / 10) for i in range(1, 9)])
    app.click("compare_losses_button")
    app.trigger("to_end")
    list(dragging(app, spot_of(app, 8), pixel(app, 8, 9.5)))
    runs = {str(k.name): k.run for k in (app.session.project.current, *app.session.project.kept)}
    slopes = {name: run.weights(run.last_epoch)[0] for name, run in runs.items()}
    assert slopes["MSE"] > 0.8 and abs(slopes["MAE"] - 0.5) < 0.06 and slopes["Huber"] < 0.6
    assert all(run.spec.table is app.run.spec.table for run in runs.values())


def test_results_compare_two_nested_runs(app):
    show(app, X, Y)
    app.tick("x3", False)
    app.trigger("tab_results")
    large, small = (sm.OLS(Y, design(X[:, :count])).fit() for count in (3, 2))
    assert f"adding x3: F(1, 36) = {large.compare_f_test(small)[0]:.6g}" in app["tests"].text()
    assert f"residual standard error {small.scale**0.5:.6g}" in app["tests"].text()


def test_a_test_file_is_chosen_saved_and_dropped(app, tmp_path):
    app.open(write_csv(tmp_path / "train.csv", X[:30], Y[:30]))
    app.trigger("test_file", write_csv(tmp_path / "test.csv", X[30:], Y[30:]))
    app.trigger("to_end")
    app.trigger("save", tmp_path / "p.linreg")
    app.open(tmp_path / "p.linreg")
    wanted = np.mean((design(X[30:]) @ optimum(X[:30], Y[:30]) - Y[30:]) ** 2)
    assert app.run.loss_history()[-1, 1] == pytest.approx(wanted, 1e-4)
    app.click("drop_test_file")
    assert app.run.problem.test is None and len(app.run.spec.table) == 30


def test_a_file_is_predicted_with_an_interval_and_few_columns(app, tmp_path):
    app.open(write_csv(tmp_path / "a.csv", X, Y))
    app.press("End", "Ctrl+4")
    app.choose("predict_interval", "confidence interval")
    app["predict_keep"].setText("x2")
    app.paths += [tmp_path / "a.csv", tmp_path / "out.csv"]
    app.click("predict_file_button")
    found = pd.read_csv(tmp_path / "out.csv")
    assert list(found) == ["x2", "prediction", "lower", "upper"]
    assert_allclose(
        found[["lower", "upper"]], sm.OLS(Y, design(X)).fit().get_prediction().conf_int()
    )


def test_the_correlations_are_numpys(app):
    show(app, X, Y, at=0)
    app.page.arrange([Pane("correlations")])
    wanted = np.corrcoef(np.c_[X, Y].T)
    texts = Picture(app.page.views[0]).texts
    assert [float(text.replace("−", "-")) for text in texts[: wanted.size]] == pytest.approx(
        wanted.ravel(), abs=0.005
    )


def test_results_give_the_spread_of_the_resampled_weights(app):
    app.click("sample_penguins")
    app.trigger("tab_results")
    app.trigger("show_fan")
    table = coefficient_table(app.session.project.moment, fan=app.session.display.fan)
    found = pd.DataFrame(table.rows, columns=list(map(str, table.headers)))
    assert_allclose(found["spread of 50 samples"], found["standard error"], rtol=0.35)
    assert app["coefficients"].model().columnCount() == len(table.headers)


def test_an_error_that_is_off_the_scale_is_pointed_at(app):
    show(app, X[:12, :1], Y[:12], at=0, standardize=True, degree=8, solver="exact")
    app.trigger("tab_explore")
    app.click("vary_rows")
    picture = Picture(app["validation_view"])
    assert picture.all("arrow") and "off the scale" in picture.notes


def test_the_noise_can_be_typed(app):
    app.parts.loader.generate(Recipe())
    app.settle()
    app.type("noise_value", 0.01)
    assert app.session.project.data.recipe.noise == 0.01
    app.type("noise_value", 1e308)
    assert app.banner and app.session.project.data.recipe.noise == 0.01
    app.click("more_data")
    app.type("correlation_value", 7)
    assert "out of range" in app.banner and app.session.project.data.recipe.correlation == 0


def test_a_race_begun_while_an_edit_is_under_way_uses_the_edited_rows(app, slow_jobs):
    app.trigger("compare_losses")
    app.press("End")
    with slow_jobs():
        app.parts.rows.delete([3])
        app.parts.commands.compare("rates")
        app.settle()
    assert str(app.session.project.name) == "good"
    assert not app.session.project.missing and len(app.run.dataset.y) == 199


def test_a_study_on_show_follows_an_edit(app):
    show(app, X, Y, at=0)
    app.trigger("tab_explore")
    app.click("vary_l2")
    app.parts.rows.set_cells(say("Move a point"), 3, {"y": 40.0})
    app.settle()
    edited = np.where(np.arange(len(Y)) == 2, 40.0, Y)
    study = app.session.display.study
    assert study.values[0] == 0
    assert_allclose(study.weights[0], np.linalg.lstsq(design(X), edited)[0])
