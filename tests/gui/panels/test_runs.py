import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from linreg_gui.core.project.edits import MOST_LEFT_BEHIND
from tests.gui.driver import LEFT
from tests.reference import FAULTS


def table(app):
    runs = app["runs"]
    return [
        [runs.topLevelItem(i).text(c) for c in range(3)] for i in range(runs.topLevelItemCount())
    ]


def test_diverge_read_why_fix_and_compare(app):
    app.click("sample_houses")
    app.click("standardize")
    app.type("learning_rate", "0.01")
    app.press("End")
    assert "Diverged" in app.banner and "not standardised" in app.banner
    app.fix("Standardise")
    app.press("End")
    assert app.run.outcome == "converged" and not app.banner
    assert [row[0] for row in table(app)] == ["η 0.01", "η 0.01, raw"]
    assert table(app)[1][1] == "1 ✕"
    assert [kept.run.outcome for kept in app["loss_view"].frame.rivals] == ["diverged"]


@pytest.mark.parametrize(("fix", "kept"), [("Run to convergence", 0), ("exact solution", 1)])
def test_the_fixes_for_stopping_short(app, fix, kept):
    app.press("End")
    app.fix(fix)
    assert app.run.outcome == "converged" and len(app.session.project.kept) == kept
    app.press("Ctrl+R")
    assert not app.weights.any()


def test_the_slider_marks_the_limit_only_where_it_holds(app):
    slider = app["rate_slider"]
    assert slider.limit == pytest.approx(0.11338, abs=1e-5)
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.width() - 30, 10))
    assert (
        app.run.plan.rate > slider.limit
        and "will diverge" in app.window.sidebar.training.outlook.text()
    )
    app.click("more")
    app.choose("optimizer", "Adam")
    assert slider.limit is slider.fastest is None


def test_keep_name_hide_resume_and_delete(app):
    app.press("Shift+Right")
    app.click("keep_button")
    app.press("Shift+Right")
    runs = app["runs"]
    runs.setFocus()
    runs.setCurrentItem(runs.topLevelItem(1))
    app.press("F2")
    editor = runs.findChild(QLineEdit)
    QTest.keyClicks(editor, "my <run>")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    app.settle()
    assert table(app)[1][:2] == ["my <run>: η 0.01, raw", "10"]
    runs.topLevelItem(1).setCheckState(0, Qt.CheckState.Unchecked)
    assert app["landscape_view"].frame.rivals == []
    app.press("Return")
    assert [row[1] for row in table(app)] == ["10", "20", "10"]
    app.click("delete_run")
    assert [kept.name for kept in app.session.project.kept] == ["my <run>"]


@pytest.mark.parametrize(("key", "count"), [("rates", 4), ("optimizers", 6), ("scaling", 2)])
def test_each_comparison_takes_one_click(app, key, count):
    app.click(f"compare_{key}_button")
    assert app.parts.controller.playing
    app.press("End")
    assert len(table(app)) == count and app.run.outcome == "converged"
    assert (
        len({kept.colour for kept in app.session.project.kept} | {app.session.project.colour})
        == count
    )


def test_runs_left_behind_give_way_but_kept_ones_never(app):
    app.press("Right", "Ctrl+K")
    for index in range(MOST_LEFT_BEHIND + 3):
        app.parts.choices.change(learning_rate=0.011 + index / 1000)
        app.press("Right", "Right", "Left")
    kept = app.session.project.kept
    assert len(kept) == MOST_LEFT_BEHIND + 1 and kept[0].pinned


def test_the_automatic_optimiser_says_why_and_shows_plain_descent_struggling(app):
    app.open(FAULTS / "start_and_end_times.csv")
    app.press("End")
    assert "Using Newton's method" in app.banner
    assert "R² 0.932" in app["headline"].accessibleDescription()
    app.fix("Watch plain descent")
    app.until(lambda: "narrow valley" in app.banner and app.cursor > 2)
    assert app.run.problem.method == "gd" and app.session.project.kept[0].run.outcome == "converged"
    app.fix("Newton")
    app.press("End")
    assert app.run.outcome == "converged"


def test_the_slider_keeps_the_optimiser_that_its_marks_belong_to(app):
    app.open(FAULTS / "start_and_end_times.csv")
    slider = app["rate_slider"]
    assert (slider.fastest, slider.limit) == (1, 2)
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.width() // 2 + 15, 10))
    app.press("End")
    assert (app.run.settings.optimizer, app.run.outcome) == ("newton", "converged")


def test_a_diverging_run_says_so_and_goes_on_to_its_last_epoch(app):
    app.type("learning_rate", "0.15")
    app.type("epoch", 30)
    assert "is diverging" in app.banner
    app.press("End")
    assert app.cursor == 500 and "Diverged at epoch 500" in app.banner


def test_a_control_appears_only_where_it_applies_and_errors_use_its_label(app):
    app.click("more")
    assert not (app["huber_delta"].isVisible() or app["momentum"].isVisible())
    app.choose("loss", "Huber")
    app.choose("optimizer", "Adam")
    assert app["momentum"].isVisible()
    app.type("huber_delta", 0)
    assert app.banner == "Huber δ must be above 0."
    app.type("huber_delta", 1)
    assert "Huber 9.394, MSE 139.3" in app["headline"].accessibleDescription()
