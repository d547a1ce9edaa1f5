import csv
import json
import sys
import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from linreg_gui.core.training.run import Run
from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.drawing.ink import Ink
from tests.gui.driver import LEFT
from tests.reference import plane, row_by_row, uneven, write_csv


def test_open_play_pause_step_and_export(app, tmp_path, monkeypatch):
    threads, advance = set(), Run.next_chunk
    monkeypatch.setattr(
        Run, "next_chunk", lambda *a: threads.add(threading.get_ident()) or advance(*a)
    )
    X, y = uneven()
    app.open(write_csv(tmp_path / "data.csv", X, y, ["a", "b c", "d"]))
    app.type("learning_rate", "0.002")
    app.choose("speed", "100 /s")
    app.click("play_button")
    app.until(lambda: app.cursor >= 15)
    app.click("play_button")
    paused = app.cursor
    QTest.qWait(60)
    assert app.cursor == paused == app["epoch"].value()
    for button in ("step_forward", "step_forward", "step_back"):
        app.click(f"{button}_button")
    app.trigger("export_json", tmp_path / "model.json")
    app.trigger("export_csv", tmp_path / "weights")

    expected, losses = row_by_row(X, y, 0.002, paused + 1, standardize=True)
    model = json.loads((tmp_path / "model.json").read_bytes())
    assert (model["epochs"], model["status"]) == (paused + 1, "not_converged")
    assert list(model["coefficients"]) == ["a", "b c", "d"]
    assert_allclose([*model["coefficients"].values(), model["intercept"]], expected, 1e-11)
    assert model["metrics"]["mse"] == pytest.approx(losses[-1])
    rows = csv.DictReader((tmp_path / "weights.csv").read_text().splitlines())
    assert_allclose([float(row["coefficient"]) for row in rows], expected, 1e-11)
    assert "had not converged" in app.banner
    assert threads and threading.get_ident() not in threads


def test_reference_runs(app):
    app.press("End")
    assert_allclose(app.weights, [2.99642754, -1.98040664, 4.84588257], 0, 5e-9)
    spoken = app["headline"].accessibleDescription()
    assert "ŷ = 2.996·x₁ − 1.980·x₂ + 4.846; MSE 2.173, R² 0.980" in spoken
    app.click("sample_line")
    app.press("End")
    assert_allclose(app.weights, [1.97375488, 0.09475322], 0, 5e-9)


def test_course_reference_run(app, outside_data):
    app.open(outside_data / "course" / "ex1data1.txt")
    app.click("standardize")
    app.click("more")
    app.choose("loss", "½ MSE  (1/2n) Σe²")
    app.type("learning_rate", "0.01")
    app.type("epochs", 1500)
    app.press("End")
    assert_allclose(app.weights, [1.16636235, -3.63029144], 0, 5e-9)


def test_keys_timeline_and_epoch_box(app):
    for keys, cursor in (
        ("Right", 1),
        ("Shift+Right", 11),
        ("Left", 10),
        ("PgDown", 11),
        ("End", 500),
        ("Shift+Left", 490),
        ("Home", 0),
        ("Left", 0),
    ):
        app.press(keys)
        assert app.cursor == cursor, keys
    app.press("Ctrl+R")
    assert app.run.last_epoch == 0
    app.type("epoch", 123)
    assert app.cursor == app["timeline"].value() == 123
    timeline = app["timeline"]
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.width() // 2, 5))
    app.settle()
    assert app.cursor == pytest.approx(250, abs=3)


def test_quick_steps_are_all_counted(app):
    for _ in range(7):
        app.window.named_actions["step_forward"].trigger()
    app.settle()
    assert app.cursor == 7


def test_the_last_speed_runs_to_the_end_and_play_then_replays(app):
    app["speed"].setCurrentIndex(app["speed"].count() - 1)
    app.press("Space")
    app.until(lambda: not app.parts.controller.playing)
    assert app.cursor == 500
    app.choose("speed", "1 /s")
    app.press("Space")
    assert app.cursor < 5 and app.run.last_epoch == 500


def test_space_in_a_number_field_enters_it_and_plays(app):
    app["learning_rate"].setFocus()
    app["learning_rate"].selectAll()
    QTest.keyClicks(app["learning_rate"], "0.02")
    app.press("Space")
    assert app.run.plan.rate == 0.02 and app.parts.controller.playing


def test_a_control_reached_by_tab_keeps_its_keys(app):
    app["standardize"].setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Space")
    assert app.run.settings.standardize and not app.parts.controller.playing
    app["rate_slider"].setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Right")
    assert app.run.plan.rate > 0.01 and app.cursor == 0


def test_a_change_at_an_earlier_epoch_branches(app):
    app.type("epoch", 40)
    old = app.run.weight_history().copy()
    app.type("epoch", 10)
    app.type("learning_rate", "0.05")
    app.press("Right")
    X, y = plane()
    design = np.c_[X, y**0]
    assert_allclose(app.weights, old[10] - 0.05 * 2 / 200 * design.T @ (design @ old[10] - y))
    (kept,) = app.session.project.kept
    assert_array_equal(kept.run.weight_history(), old)


def test_a_change_while_playing_goes_on_playing(app):
    app.press("Space")
    app.until(lambda: app.cursor > 2)
    app.type("learning_rate", "0.03")
    changed_at = app.run.plan.first_epoch
    app.until(lambda: app.cursor > changed_at + 2)
    assert changed_at > 2 and app.session.project.kept == ()


def test_new_data_in_mid_run_shows_nothing_stale(app):
    app.type("epochs", 1_000_000)
    app.choose("speed", "unlimited")
    app.press("Space")
    app.until(lambda: app.cursor > 1000)
    app.click("sample_line")
    QTest.qWait(60)
    assert (app.cursor, app.run.last_epoch, app.run.dataset.terms) == (0, 0, ("x",))
    assert len(app["fit_view"].points) == 5


def test_a_long_epoch_shows_progress_and_can_be_paused(app):
    app["source"].setCurrentIndex(2)
    app.type("rows", 300_000)
    app.click("more")
    app.type("batch_size", 1)
    app.window.named_actions["step_forward"].trigger()
    app.until(lambda: app.run.state.cursor.batch)
    app.press("Space")
    assert not app.parts.controller.active and app.cursor == 0
    assert "next epoch" in app["headline"].accessibleDescription()


@pytest.mark.parametrize(
    ("name", "text"),
    [("learning_rate", "-1"), ("epochs", "2.5"), ("learning_rate", "1,000"), ("epochs", "x")],
)
def test_a_refused_value_leaves_the_setting_and_the_field_as_they_were(app, name, text):
    settings, shown = app.run.settings, app[name].text()
    app.type(name, text)
    assert (app.run.settings, app[name].text()) == (settings, shown)


def test_nothing_repaints_while_paused_and_hidden_views_rest(app):
    class Counter(QObject):
        paints = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    app.press("Right", "Ctrl+5", "End")
    assert app["loss_view"].frame.epoch == 1
    app.press("Ctrl+1")
    assert app["loss_view"].frame.epoch == 500
    QTest.qWait(100)
    counter = Counter()
    for view in app.page.views:
        view.plot.viewport().installEventFilter(counter)
    QTest.qWait(400)
    assert counter.paints == 0


def test_a_failure_on_the_worker_is_shown_and_logged_and_saving_still_works(
    app, monkeypatch, tmp_path
):
    monkeypatch.setattr(Run, "next_chunk", lambda *_: 1 / 0)
    app.press("Right")
    assert "ZeroDivisionError" in app.banner
    assert "Traceback" in (tmp_path / "data" / "errors.log").read_text()
    app.paths.append(tmp_path / "rescued.linreg")
    app.fix("Save")
    assert (tmp_path / "rescued.linreg").exists() and app.failures.pop()


def test_a_failure_on_the_gui_thread_is_shown_and_logged_and_saving_still_works(
    app, tmp_path, monkeypatch
):
    def broken(*_):
        raise ZeroDivisionError("while painting")

    monkeypatch.setattr(sys, "excepthook", app.parts.reporter.report_uncaught)
    app.trigger("step_forward_ten")
    monkeypatch.setattr(Ink, "footnote", broken)
    app.trigger("step_forward")
    app.until(lambda: "ZeroDivisionError: while painting" in app.banner)
    assert "in broken" in (tmp_path / "data" / "errors.log").read_text()
    app.paths.append(tmp_path / "rescued.linreg")
    app.fix("Save project")
    assert read_project(tmp_path / "rescued.linreg").cursor.epoch == 11
    assert len(app.failures) == 1
    app.failures.clear()
    app.window.hide()


def test_a_focused_tab_strip_keeps_only_the_arrows(app):
    strip = next(bar for bar in app.window.findChildren(QTabBar) if bar.isVisible())
    strip.setFocus()
    app.press("PgDown", "Right")
    assert (app.cursor, strip.currentIndex()) == (1, 1)
