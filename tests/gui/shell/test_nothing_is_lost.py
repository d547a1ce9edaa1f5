"""Two things done within a moment, while every job is slow."""

import json

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMessageBox

from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.project import following
from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.state import closing, queue
from tests.gui import hurrying
from tests.gui.hand import columns, dragging, draw, spot_of
from tests.gui.hurrying import act_on_row, set_control, trigger, type_in_cells
from tests.reference import uneven, write_csv

Button = QMessageBox.StandardButton
X, Y = uneven()
FOREVER = 60  # seconds


@pytest.fixture(autouse=True)
def trained(app, tmp_path):
    app.open(write_csv(tmp_path / "data.csv", X, Y))
    app.click("model")
    app.trigger("to_end")


def edit(app, number=2, text="77"):
    type_in_cells(app, [(number, 3, text)])


def set_out_on_a_long_run(app):
    app.parts.choices.change(optimizer="adam", batch_size=1, epochs=10**6)
    trigger(app, "to_end")
    assert app.parts.controller.active


def steps(app):
    return [str(step.edit.name) for step in app.session.history.past[1:]]


@pytest.mark.parametrize("order", [1, -1])
def test_an_edit_and_a_setting_both_hold(app, slow_jobs, order):
    with slow_jobs():
        for move in [edit, lambda app: app["loss"].choose("huber")][::order]:
            move(app)
        app.settle()
    assert (columns(app)[3, 0], app.run.settings.loss) == (77, "huber")
    assert steps(app) == ["Type in a cell", "Change Loss"][::order]


def test_what_was_set_stays_on_show_while_earlier_changes_land(app, slow_jobs):
    delays = iter([0.01, FOREVER])
    with slow_jobs(lambda: next(delays, 0)):
        edit(app)
        app["loss"].choose("huber")
        set_control(app, "l2", "0.5")
        edit(app, 3, "88")
        app.until(lambda: columns(app)[3, 0] == 77)
        model = app["table"].model()
        assert (app["loss"].value, app["l2"].text()) == ("huber", "0.5")
        assert model.index(1, 3).data() == "88" and app["loss"].isEnabled()
        app.until(app["busy"].isVisible)
        app.click("cancel")
    assert (app["loss"].value, app.run.settings.l2, columns(app)[3, 1]) == ("mse", 0.5, 88)


def test_an_exclusion_and_an_unticked_feature_both_hold(app, slow_jobs):
    app["loss"].choose("mae")
    with slow_jobs():
        act_on_row(app, "exclude_rows", 5)
        set_control(app, "x2", False)
        set_control(app, "x3", False)
        app.settle()
    assert (len(app.run.dataset.y), app.run.dataset.names) == (39, ("x1",))


def test_an_edit_and_a_test_file_both_hold(app, slow_jobs, tmp_path):
    with slow_jobs():
        edit(app)
        trigger(app, "test_file", write_csv(tmp_path / "test.csv", *uneven(9, 2)))
        edit(app, 3, "88")
        app.settle()
    assert columns(app)[3, :2].tolist() == [77, 88] and app.run.problem.test.n == 9


def test_files_have_the_rows_and_the_weights_of_the_last_change(
    app, slow_jobs, tmp_path, monkeypatch
):
    monkeypatch.setattr(following, "FIRST_TRAINING", 0)
    app["optimizer"].choose("adam")
    app.trigger("to_end")
    with slow_jobs():
        act_on_row(app, "exclude_rows", 2)
        trigger(app, "export_data", tmp_path / "a.data.csv")
        trigger(app, "export_json", tmp_path / "a.json")
        trigger(app, "save", tmp_path / "a.linreg")
        trigger(app, "reset")
        app.settle()
    assert_allclose(pd.read_csv(tmp_path / "a.data.csv").y, Y[1:])
    assert read_project(tmp_path / "a.linreg").data.table.edits.excluded == {2}
    model = json.loads((tmp_path / "a.json").read_text())
    exact = np.linalg.lstsq(np.c_[X, Y**0][1:], Y[1:])[0]
    assert_allclose([*model["coefficients"].values(), model["intercept"]], exact, 1e-4)


def test_edits_that_pile_up_are_trained_once_and_undone_one_by_one(app, slow_jobs, monkeypatch):
    trained, train = [], following.retrained
    monkeypatch.setattr(following, "retrained", lambda *given: trained.append(1) or train(*given))
    with slow_jobs():
        type_in_cells(app, [(number, 3, str(number)) for number in range(2, 8)])
        app.settle()
    assert len(trained) <= 2 and steps(app) == ["Type in a cell"] * 6
    for left in reversed(range(6)):
        app.trigger("undo")
        y = np.r_[np.arange(2, 2 + left), Y[left:]]
        assert_allclose(app.weights, np.linalg.lstsq(np.c_[X, y**0], y)[0], 1e-4)


def test_a_refused_edit_among_others_takes_none_of_them_along(app, slow_jobs):
    app.click("log_target")
    with slow_jobs():
        type_in_cells(app, [(2, 3, "5"), (3, 3, "6"), (4, 3, "-1"), (4, 3, "7"), (5, 3, "8")])
        app.settle()
    assert columns(app)[3, :4].tolist() == [5, 6, 7, 8] and len(steps(app)) == 5
    assert "needs values above zero" in app.banner


def test_undo_takes_back_an_edit_that_is_under_way_and_nothing_else(app, slow_jobs):
    app.type("l2", 0.5)
    with slow_jobs():
        edit(app)
        trigger(app, "undo")
        app.settle()
    assert (columns(app)[3, 0], app.run.settings.l2) == (Y[0], 0.5)
    app.trigger("redo")
    assert columns(app)[3, 0] == 77


@pytest.mark.parametrize("then", ["drag", "undo"])
@pytest.mark.parametrize("action", ["export_pdf", "export_report", "export_study"])
def test_an_export_outlasts_what_is_done_next(app, slow_jobs, tmp_path, action, then):
    path = tmp_path / {"export_pdf": "a.pdf", "export_report": "a.html"}.get(action, "a.csv")
    app.trigger("tab_explore" if action == "export_study" else "tab_train")
    with slow_jobs():
        trigger(app, action, path)
        trigger(app, "tab_train")
        if then == "drag":
            hurrying.drag_a_point(app, 5, [10, 20])
        else:
            trigger(app, "undo")
        app.settle()
    assert path.stat().st_size > 1000 and f"Saved “{path.name}”" in app.banner


def test_an_edit_is_not_given_to_other_data_that_were_opened_first(app, slow_jobs, tmp_path):
    with slow_jobs():
        trigger(app, "open", write_csv(tmp_path / "other.csv", *uneven(30, 2)))
        hurrying.drag_a_point(app, 5, [10, 20])
        app.settle()
    table = app.session.project.data.table
    assert len(table) == 30 and not table.edits and "“Move a point” was not applied" in app.banner


def test_a_picture_shows_the_study_of_the_edited_data(app, slow_jobs, tmp_path):
    app.trigger("tab_explore")
    views, pictures = app.page.views[:1], [tmp_path / name for name in ("soon.svg", "late.svg")]
    app.paths += pictures
    with slow_jobs(lambda: 0.1):
        app.parts.rows.set_cells("", 2, {"y": 77.0})
        app.parts.exporter.save_picture(views)
        app.settle()
    app.click("banner_close")
    app.parts.exporter.save_picture(views)
    app.settle()
    assert pictures[0].read_text("utf-8") == pictures[1].read_text("utf-8")


@pytest.mark.parametrize("action", ["export_json", "export_pdf", "save"])
def test_a_write_that_is_cancelled_says_so_and_leaves_the_old_file(
    app, slow_jobs, tmp_path, action
):
    path = tmp_path / f"old.{action.removeprefix('export_').replace('save', 'linreg')}"
    path.write_text("old")
    with slow_jobs(lambda: FOREVER):
        trigger(app, action, path)
        app.press("Esc")
    assert path.read_text() == "old" and f"“{path.name}” was not written" in app.banner


def test_an_edit_is_cancelled_only_once_its_progress_shows_and_can_be_tried_again(app, slow_jobs):
    with slow_jobs(lambda: FOREVER):
        edit(app)
        trigger(app, "escape")
        assert app.parts.queue.busy
        app.until(app["busy"].isVisible)
        app.press("Esc")
    assert "“Type in a cell” was cancelled" in app.banner and columns(app)[3, 0] == Y[0]
    app.fix("Try again")
    assert columns(app)[3, 0] == 77


def test_esc_stops_a_race_but_not_the_edit_behind_it(app, slow_jobs):
    delays = iter([FOREVER])
    with slow_jobs(lambda: next(delays, 0)):
        trigger(app, "compare_losses")
        edit(app)
        app.press("Esc")
    assert steps(app) == ["Type in a cell"]


def test_a_run_that_takes_long_to_arrive_holds_up_a_change_only_so_long(app, monkeypatch):
    monkeypatch.setattr(queue, "MAX_WAIT", 0.2)
    set_out_on_a_long_run(app)
    app.choose("loss", app["loss"].itemText(1))
    assert (app.cursor, app.run.settings.loss) == (0, "half-mse")
    left = app.session.project.kept[-1].run
    assert left.settings.epochs == 10**6 > left.last_epoch > 0


@pytest.mark.parametrize(("key", "written"), [("Space", True), ("Esc", False)])
def test_a_write_waits_for_the_run_until_the_user_stops_one_of_them(app, tmp_path, key, written):
    set_out_on_a_long_run(app)
    trigger(app, "export_json", tmp_path / "a.json")
    app.until(lambda: app["busy"].isVisible() and app.cursor)
    app.press(key)
    assert (tmp_path / "a.json").exists() == written != ("was not written" in app.banner)


@pytest.mark.parametrize("answer", [Button.Save, Button.Discard, Button.Cancel])
def test_closing_asks_about_an_edit_that_is_under_way(app, slow_jobs, tmp_path, answer):
    app.answer = answer
    with slow_jobs(lambda: FOREVER if answer == Button.Discard else 0.05):
        edit(app)
        app.paths[:] = [tmp_path / "work.linreg"]
        assert app.window.close() == (answer != Button.Cancel)
    assert len(app.questions) == 1
    if answer == Button.Save:
        assert read_project(tmp_path / "work.linreg").data.table.column("y").values[0] == 77


def test_closing_and_saving_take_what_is_still_being_typed(app, tmp_path):
    table = hurrying.go_to_row(app, 2, 3)
    table.setFocus()
    QTest.keyClick(table, "7")
    app.trigger("save", tmp_path / "work.linreg")
    assert read_project(tmp_path / "work.linreg").data.table.column("y").values[0] == 7
    QTest.keyClick(app.window.focusWidget(), "8")
    app.answer = Button.Cancel
    assert not app.window.close() and columns(app)[3, 0] == 78


def test_closing_stops_a_race_without_a_question(app, slow_jobs):
    with slow_jobs(lambda: FOREVER):
        trigger(app, "compare_losses")
        assert app.window.close() and not app.questions


@pytest.mark.parametrize("answer", [Button.Yes, Button.No])
def test_closing_asks_before_it_cancels_a_long_write(app, slow_jobs, tmp_path, monkeypatch, answer):
    monkeypatch.setattr(closing, "QUIET_WAIT", 0)
    app.answer = answer
    with slow_jobs(lambda: FOREVER if answer == Button.Yes else 0.1):
        trigger(app, "export_json", tmp_path / "a.json")
        assert app.window.close() and "still being written" in app.questions[0]
    assert (tmp_path / "a.json").exists() == (answer == Button.No)


def test_closing_stays_open_to_show_that_a_write_failed(app, slow_jobs, tmp_path):
    with slow_jobs():
        trigger(app, "export_json", tmp_path / "no such folder" / "a.json")
        assert not app.window.close() and "Cannot write" in app.banner


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize("name", ["data.csv", "test.csv"])
@pytest.mark.parametrize("action", ["export_csv", "export_data", "predict_file"])
def test_no_output_replaces_an_input(app, tmp_path, action, name, reopened):
    app.trigger("test_file", write_csv(tmp_path / "test.csv", *uneven(9, 2)))
    app.trigger("to_end")
    if reopened:
        app.trigger("save", tmp_path / "work.linreg")
        app.open(tmp_path / "work.linreg")
    before = (tmp_path / name).read_bytes()
    if action == "predict_file":
        app.paths.append(write_csv(tmp_path / "new.csv", X, Y))
    app.trigger(action, tmp_path / name)
    assert (tmp_path / name).read_bytes() == before and "is an input file" in app.banner


def test_no_project_is_saved_through_a_link_to_the_test_file(app, tmp_path):
    app.trigger("test_file", write_csv(tmp_path / "test.csv", *uneven(9, 2)))
    (tmp_path / "link.linreg").hardlink_to(tmp_path / "test.csv")
    app.trigger("save", tmp_path / "link.linreg")
    assert "is an input file" in app.banner


def test_no_test_share_ends_validation_on_the_held_out_rows(app):
    app.type("test_fraction", 30)
    app["folds"].choose("holdout")
    app.type("test_fraction", 0)
    assert (app.run.settings.folds, app.run.problem.test, app.banner) == (None, None, "")


def test_a_click_on_a_landscape_without_axes_does_nothing(app):
    plot = app["landscape_view"].plot
    app.trigger("blank")
    before = app.session.project
    plot.clicked.emit(np.array([20.0, 20.0]))  # a click is announced a moment after it was made
    plot.dragged.emit(np.zeros(2), np.array([20.0, 20.0]))
    assert app.session.project is before and not app.banner


def cancel_the_first_job(app, slow_jobs, *moves):
    delays = iter([FOREVER])
    with slow_jobs(lambda: next(delays, 0)):
        for move in moves:
            move()
        app.until(app["busy"].isVisible)
        app.press("Esc")


def test_esc_cancels_one_typed_cell_and_a_save_does_not_hide_that(app, slow_jobs, tmp_path):
    cells = [(2, 3, "77"), (3, 3, "88"), (4, 3, "99")]
    moves = (lambda: type_in_cells(app, cells), lambda: trigger(app, "save", tmp_path / "a.linreg"))
    cancel_the_first_job(app, slow_jobs, *moves)
    assert list(columns(app)[3, :3]) == [Y[0], 88, 99]
    assert "was cancelled" in app.banner and "Saved" in app.banner
    app.fix("Try again")
    assert list(columns(app)[3, :3]) == [77, 88, 99]


@pytest.mark.parametrize("change", [edit, lambda app: app["loss"].choose("huber")])
def test_an_undo_behind_a_cancelled_change_leaves_the_step_before(app, slow_jobs, change):
    edit(app, 3, "88")
    app.settle()
    cancel_the_first_job(app, slow_jobs, lambda: change(app), lambda: trigger(app, "undo"))
    assert list(columns(app)[3, :2]) == [Y[0], 88] and steps(app) == ["Type in a cell"]


def test_an_early_esc_leaves_a_setting_alone(app, slow_jobs):
    with slow_jobs(lambda: 0.05):
        app["loss"].choose("huber")
        app.press("Esc")
    assert app.run.settings.loss == "huber"


def test_closing_asks_again_about_an_edit_made_during_its_save(app, slow_jobs, tmp_path):
    def edit_once_the_save_has_begun():
        if app.parts.jobs.writing:
            timer.stop()
            edit(app, 3, "88")

    edit(app)
    app.settle()
    app.answer, app.paths[:] = Button.Save, [tmp_path / "a.linreg"]
    timer = QTimer(app.window, interval=1, timeout=edit_once_the_save_has_begun)
    with slow_jobs(lambda: 0.1):
        timer.start()
        assert app.window.close() and len(app.questions) == 2
    saved = read_project(tmp_path / "a.linreg").data.table
    assert list(saved.column("y").values[:2]) == [77, 88]


def test_a_write_that_closing_cancels_is_not_written_by_its_save(app, tmp_path, monkeypatch):
    monkeypatch.setattr(closing, "QUIET_WAIT", 0)
    answers = iter([Button.Yes, Button.Save])
    monkeypatch.setattr(QMessageBox, "exec", lambda _: next(answers))
    edit(app)
    set_out_on_a_long_run(app)
    trigger(app, "export_json", tmp_path / "a.json")
    app.paths[:] = [tmp_path / "a.linreg"]
    assert app.window.close()
    assert (tmp_path / "a.linreg").exists() and not (tmp_path / "a.json").exists()


@pytest.mark.parametrize(
    "later",
    [
        lambda app: set_control(app, "learning_rate", "-1"),
        lambda app: hurrying.race(app, "optimizers"),
        lambda app: trigger(app, "export_json", app.folder / "b.json"),
    ],
)
def test_a_failed_save_outlasts_the_next_message(app, slow_jobs, tmp_path, later):
    app.folder = tmp_path
    with slow_jobs():
        trigger(app, "save", tmp_path / "no such folder" / "a.linreg")
        later(app)
        app.settle()
    assert "Cannot write" in app.banner


def test_a_named_file_of_untrained_weights_is_written_after_the_run(app, slow_jobs, tmp_path):
    with slow_jobs():
        trigger(app, "reset")
        app["loss"].choose("huber")
        trigger(app, "export_json", tmp_path / "a.json")
        trigger(app, "save", tmp_path / "a.linreg")
        app.settle()
    assert "“a.json” is not written yet" in app.banner
    app.fix("Run to the end")
    assert json.loads((tmp_path / "a.json").read_text("utf-8"))["status"] == "converged"


def test_a_copied_picture_shows_the_changes_before_it(app, slow_jobs):
    with slow_jobs():
        set_control(app, "x2", False)
        app.parts.exporter.copy_picture(app.page.views)
        app.settle()
    hurried = QGuiApplication.clipboard().image()
    app.parts.exporter.copy_picture(app.page.views)
    assert hurried == QGuiApplication.clipboard().image()


def test_stages_are_turned_from_where_the_last_turn_led(app, slow_jobs):
    app.trigger("tab_steps")
    app.trigger("to_start")
    with slow_jobs():
        app["loss"].choose("mae")
        for name in ["next_stage"] * 11 + ["previous_stage"] * 3:
            trigger(app, name)
        app.settle()
    assert (app.cursor, app.page.stage) == divmod(11 - 3, 5)


def test_the_generator_does_not_bring_back_an_undone_value(app, slow_jobs):
    app.parts.loader.generate(Recipe())
    app.trigger("to_end")
    app["noise"].setValue(120)
    app.settle()
    with slow_jobs():
        app["loss"].choose("huber")
        for name in ("undo", "undo"):
            trigger(app, name)
        app["outliers"].setValue(10)
        app.settle()
    assert app.session.project.data.recipe == Recipe(outliers=0.1)


def test_a_dialog_ends_a_drag(app):
    draw(app, [(0.2, 0.2), (0.5, 0.6), (0.8, 0.7)])
    start = spot_of(app, 2)
    next(dragging(app, start, start + 30))
    dialog = QDialog(app.window, modal=True)
    dialog.show()
    assert not app.parts.queue.dragging and app.window.is_in_the_middle_of_something
    dialog.close()
    assert not app.window.is_in_the_middle_of_something


def test_other_data_end_a_drag(app):
    draw(app, [(0.2, 0.2), (0.5, 0.6), (0.8, 0.7)])
    start = spot_of(app, 2)
    drag = dragging(app, start, start + 30, start + 60)
    next(drag)
    for _ in range(5):
        app.trigger("undo")
    list(drag)
    assert np.array_equal(columns(app)[3], Y) and not app.banner


def test_what_was_set_stays_on_show_while_it_waits_for_the_run(app, slow_jobs):
    with slow_jobs(lambda: 0.1):  # long enough for the views to turn pale
        app.parts.choices.change(optimizer="adam", batch_size=1, epochs=10**6)
        trigger(app, "to_end")
        set_control(app, "degree", 3)
        app.until(lambda: app.parts.controller.active)
        assert app["degree"].value() == 3
        app.press("Space")
