"""What the window shows of a robust fit belongs to that fit."""

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import Qt

from linreg_gui.files.saved.capturing import captured
from linreg_gui.files.saved.lessons import LessonData, LessonStep, step_project
from linreg_gui.gui.views.overlays import bands
from tests.reference import FAULTS, fault

X, Y = fault("outliers_metres")
THEIRS = sm.RLM(Y, np.c_[X, Y**0]).fit(conv="coefs", tol=1e-13, maxiter=1000)


@pytest.fixture(autouse=True)
def huber(app):
    app.open(FAULTS / "outliers_metres.csv")
    app.click("model")
    app.choose("loss", "Huber")
    app.trigger("to_end")


def test_delta_is_shown_and_follows_the_data_until_it_is_set(app):
    assert float(app["huber_delta"].text()) == pytest.approx(1.345 * THEIRS.scale, 1e-3)
    assert app["huber_delta_auto"].isChecked()
    app.type("huber_delta", 0.01)
    assert app.run.settings.huber_delta == 0.01 and not app["huber_delta_auto"].isChecked()
    app.click("huber_delta_auto")
    assert app.run.problem.loss.huber_delta == pytest.approx(1.345 * THEIRS.scale)


def test_results_and_bands_are_those_of_hubers_optimum(app):
    app.session.set_overlay("confidence", True)
    app.settle()
    (band,) = bands(app["fit_view"].frame, [0])
    lower, upper = (edge([X[:, 0]]) for edge in band.edges)
    assert (lower < THEIRS.fittedvalues).all() and (upper > THEIRS.fittedvalues).all()
    app.trigger("tab_results")
    grid = app["coefficients"].model()
    headers = [grid.headerData(i, Qt.Orientation.Horizontal) for i in range(grid.columnCount())]
    error = float(grid.index(0, headers.index("standard error")).data())
    assert error == pytest.approx(THEIRS.bse[0], 1e-4)
    assert headers.index("optimum") < headers.index("p") < headers.index("least squares")


def test_a_lesson_keeps_the_delta_that_it_was_made_with(app):
    assert captured(app.session.project, None, "").settings["huber_delta"] == "auto"
    data = LessonData()
    older = step_project(
        LessonStep("", data=data, settings={"loss": "huber"}), data, app.session.project.data
    )
    assert older.run.settings.huber_delta == 1
