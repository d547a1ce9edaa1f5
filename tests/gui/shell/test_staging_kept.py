"""The panes, their options, the cameras and the overlays come back, and so does a lesson."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from linreg_gui.files.saved.lessons import bundled_lessons
from linreg_gui.files.saved.staging import Pane
from linreg_gui.gui.shell.app import Application
from linreg_gui.gui.shell.main_window import MainWindow
from tests.gui.hurrying import trigger


def set_the_stage(app):
    app.click("sample_penguins")
    app.trigger("to_end")
    app.type("learning_rate", 0.05)
    app.trigger("tab_explore")
    app.click("vary_degree")
    app.page.arrange([Pane("loss"), Pane("landscape")])
    app.page.views[1].zoom(3)
    app.trigger("tab_train")
    app.page.arrange([Pane("fit"), Pane("landscape", 1)])
    app["fit_view"].choose({"first": "bill_depth_mm", "second": "bill_length_mm"})
    app["landscape_view"].choose({"bowl": True, "axis_0": 3, "held": "cursor"})
    app["fit_view"].orbit(np.array([40.0, 20.0]))
    app["landscape_view"].zoom(1.5)
    app.page.enlarge(app["landscape_view"])
    app.trigger("show_squares")
    return angles(app)


def angles(app):
    cameras = [app[name].camera for name in ("fit_view", "landscape_view")]
    return [(camera.azimuth, camera.elevation, camera.zoom) for camera in cameras]


def assert_stage_is_set(app, wanted_angles):
    assert app.page.enlarged is app["landscape_view"]
    app.press("Esc")
    assert [(pane.view, pane.run) for pane in app.page.panes] == [("fit", None), ("landscape", 1)]
    shown = [feature.name for feature in app["fit_view"].partial.features]
    assert shown == ["bill_depth_mm", "bill_length_mm"] and angles(app) == wanted_angles
    landscape = app["landscape_view"]
    assert (landscape.plot.axes, landscape.pair[0], landscape.held.value) == (None, 3, "cursor")
    assert app.window.named_actions["show_squares"].isChecked()
    app.trigger("tab_explore")
    assert [view.key for view in app.page.views] == ["loss", "landscape"]
    assert app.page.views[1].flat_zoom == 3 and app["vary_degree"].isChecked()


@pytest.mark.parametrize("saved_again_unseen", [False, True])
def test_the_stage_comes_back_with_a_project(app, tmp_path, saved_again_unseen):
    wanted = set_the_stage(app)
    app.trigger("save", tmp_path / "a.linreg")
    for _ in range(1 + saved_again_unseen):
        app.window.close_without_asking()
        app.take(MainWindow())
        app.open(tmp_path / "a.linreg")
        app.trigger("save")
    assert_stage_is_set(app, wanted)


@pytest.fixture
def change_language(app):
    app.window.close_without_asking()
    application = Application(QApplication.instance())
    app.take(application.window)

    def change():
        trigger(app, "language_de")
        app.until(lambda: application.window is not app.window)
        app.take(application.window)
        app.settle()

    return change


def test_the_stage_outlasts_a_change_of_language(app, change_language):
    wanted = set_the_stage(app)
    change_language()
    assert_stage_is_set(app, wanted)


def test_an_open_lesson_outlasts_a_change_of_language(app, change_language):
    app.page.arrange([Pane("weights"), Pane("costs")])
    app.open(bundled_lessons()[3])
    player = app.parts.lessons
    while (player.index, player.state) != (1, "asking"):
        app.click("lesson_next")
    panes = app.page.panes
    change_language()
    player = app.parts.lessons
    assert (player.index, player.state, app.page.panes) == (1, "asking", panes)
    assert app["lesson"].isVisible() and not app.session.display.answers
    app.click("lesson_back")
    app.click("lesson_close")
    assert [view.key for view in app.page.views] == ["weights", "costs"]


def test_a_change_of_language_waits_for_a_save_and_an_edit(
    app, change_language, slow_jobs, tmp_path
):
    app.trigger("save", tmp_path / "a.linreg")
    with slow_jobs(lambda: 0.1):
        app.parts.rows.delete([1])
        trigger(app, "save")
        app.parts.rows.delete([2])
        change_language()
    app.trigger("save")
    assert len(app.run.dataset.y) == 198 and not app.questions
    assert not app.session.document.unsaved
