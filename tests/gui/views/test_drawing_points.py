import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from linreg_gui.gui.tabs.area import TABS
from tests.gui.hand import RIGHT, click, columns, dragging, draw, pixel
from tests.gui.strokes import Picture

POINTS = [(1, 2), (3, 3), (5, 6), (8, 7)]


def test_clicks_add_points_and_the_run_fits_them(app):
    draw(app, POINTS)
    assert_allclose(columns(app).T, POINTS, atol=0.05)
    app.press("End")
    assert_allclose(app.weights, np.polyfit(*columns(app), 1), 1e-5)
    click(app, pixel(app, 9, 1))
    assert app.session.at_end and len(app.run.dataset.y) == 5
    assert_allclose(app.weights, np.polyfit(*columns(app), 1), 1e-5)


@pytest.mark.parametrize(
    ("points", "words"),
    [([], "Click to add"), ([(2, 2)], "second point"), ([(2, 2), (2, 7)], "another x")],
)
def test_too_few_points_say_what_is_missing(app, points, words, tmp_path):
    draw(app, points)
    app.press("Space", "End", "Right", ".", "Ctrl+K", "R")
    app.trigger("compare_rates")
    picture = Picture(app["fit_view"])
    assert [words in text for text in picture.texts] == [True]
    assert not picture.all("line") and len(app["fit_view"].spots()[0]) == len(points)
    assert not Picture(app["loss_view"]).strokes and not app.banner
    assert not app.session.project.runs
    for tab in TABS:
        app.trigger(f"tab_{tab}")
        assert app.page.isVisible() == (tab in ("train", "table"))
    app.trigger("save", tmp_path / "few.linreg")
    app.parts.loader.open_sample("line")
    app.open(tmp_path / "few.linreg")
    assert words in str(app.session.project.missing) and columns(app).shape == (2, len(points))
    app.trigger("export_json")
    assert words in app.banner


def test_what_is_chosen_on_an_empty_canvas_holds_once_there_are_points(app):
    draw(app, POINTS[:1])
    app.choose("loss", "MAE  (1/n) Σ|e|")
    app.type("epochs", 7)
    app.choose("folds", "5")
    for point in POINTS[1:]:
        click(app, pixel(app, *point))
    assert "more points" in str(app.session.project.missing)
    click(app, pixel(app, 9, 9))
    app.press("End")
    assert (app.run.settings.loss, app.cursor, app.run.problem.validation.folds) == ("mae", 7, 5)


def test_a_race_and_its_place_outlast_a_moment_without_a_run(app):
    draw(app, POINTS)
    app.trigger("compare_losses")
    app.press("End")
    app.parts.rows.delete([2, 3, 4])
    app.settle()
    app.press("]", "N", "Space")
    app.trigger("tab_train")
    click(app, pixel(app, 6, 1))
    project = app.session.project
    assert app.session.at_end and len(project.companions) == len(project.kept) == 2
    assert [kept.run.dataset.rows.n for kept in project.runs] == [2, 2, 2]


def test_a_right_click_or_delete_removes_a_point_and_undo_brings_it_back(app):
    draw(app, POINTS)
    drawn = columns(app)
    click(app, pixel(app, 3, 3), RIGHT)
    click(app, pixel(app, 8, 7))
    app.press("Delete")
    assert_allclose(columns(app), drawn[:, [0, 2]])
    app.press("Ctrl+Z", "Ctrl+Z")
    assert_allclose(columns(app), drawn)


def test_the_brush_sprays_along_the_stroke_as_one_step(app):
    app.trigger("blank")
    list(dragging(app, *(pixel(app, x, 0.5 * x + 2) for x in range(1, 10))))
    assert len(columns(app)[0]) > 30
    assert_allclose(np.polyfit(*columns(app), 1), [0.5, 2], atol=0.4)
    app.press("Ctrl+Z")
    assert columns(app).size == 0


def test_drawing_by_keyboard(app):
    app.trigger("blank")
    view = app["fit_view"]
    view.setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Return", *["Right"] * 4, "Up", "Up", "Return")
    (x0, x1), (y0, y1) = columns(app)
    assert x1 > x0 and y1 > y0
    app.press("Shift+Down", "Shift+Down")
    assert_allclose(columns(app), [[x0, x1], [y0, y0]], atol=0.03)
    app.press("Delete")
    assert_allclose(columns(app), [[x0], [y0]])


def test_two_quick_clicks_do_not_enlarge_the_canvas(app):
    draw(app, POINTS)
    view = app["fit_view"]
    QTest.mouseDClick(
        view.plot.viewport(), Qt.MouseButton.LeftButton, pos=app.spot(view, pixel(app, 8, 7))
    )
    assert app.page.enlarged is None


def test_drawn_points_are_unsaved_work(app):
    app.trigger("blank")
    assert not app.session.document.unsaved
    click(app, pixel(app, 1, 1))
    assert app.session.document.unsaved
