import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from statsmodels.api import OLS

from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import optimum
from tests.gui.hand import click, columns, dragging, pixel, sliding, spot_of
from tests.gui.showing import hover, show_finished
from tests.gui.strokes import Picture
from tests.reference import uneven, write_csv

X, Y = uneven()
TEXT = "day,kind,x,y\n" + "".join(
    f"2024-01-{i + 1:02},{'bc'[i % 2]},{i * i % 7},{i % 5}.5\n" for i in range(12)
)


def type_in(app, row, column, text):
    table = app["table"]
    table.setFocus()
    table.setCurrentIndex(table.model().index(row, column))
    table.edit(table.currentIndex())
    editor = QApplication.focusWidget()
    editor.clear()
    QTest.keyClicks(editor, text)
    QTest.keyClick(editor, Qt.Key.Key_Return)
    QTest.qWait(10)
    app.settle()


def cell(app, row, column, role=Qt.ItemDataRole.DisplayRole):
    return app["table"].model().index(row, column).data(role)


@pytest.fixture
def file(app, tmp_path):
    (tmp_path / "d.csv").write_text(TEXT)
    app.open(tmp_path / "d.csv")
    app.press("End", "Ctrl+5")
    return tmp_path / "d.csv"


def test_edits_are_marked_saved_counted_and_exported_and_the_file_is_untouched(app, file, tmp_path):
    for place in [(0, 3, "-7.25"), (1, 1, "=a"), (2, 0, "2023-12-25"), (3, 2, "")]:
        type_in(app, *place)
    assert app["table"].currentIndex().row() == 3 and app.session.at_end
    app.click("add_row")
    for column, text in enumerate(["2024-02-01", "c", "4", "9"]):
        type_in(app, 12, column, text)
    for row, button in ((5, "exclude_rows_button"), (6, "delete_rows_button")):
        app["table"].selectRow(row)
        app.click(button)
    wanted = pd.read_csv(file)
    wanted.loc[0, "y"], wanted.loc[1, "kind"], wanted.loc[2, "day"] = -7.25, "'=a", "2023-12-25"
    wanted.loc[3, "x"], wanted.loc[12] = np.nan, ["2024-02-01", "c", 4, 9]
    wanted = wanted.drop([5, 6]).reset_index(drop=True)
    used = wanted.dropna()
    best = optimum(np.c_[used.kind == "b", used.kind == "c", used.x], used.y.to_numpy())
    assert_allclose(app.weights, best, 1e-5)

    app.trigger("save", tmp_path / "p.linreg")
    app.open(tmp_path / "p.linreg")
    assert_allclose(app.weights, best, 1e-5)
    assert "Edited" in cell(app, 0, 3, Qt.ItemDataRole.ToolTipRole)
    assert "Edited" not in cell(app, 0, 2, Qt.ItemDataRole.ToolTipRole)
    app.trigger("export_data", tmp_path / "out.data.csv")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "out.data.csv"), wanted, check_dtype=False)
    app.trigger("export_report", tmp_path / "r.html")
    counts = "cells changed: 4, rows added: 1, rows deleted: 1, rows excluded: 1"
    assert counts in (tmp_path / "r.html").read_text("utf-8") and file.read_text() == TEXT


@pytest.mark.parametrize(("column", "text"), [(3, "many"), (3, "1e200"), (0, "31.01.24")])
def test_what_a_cell_cannot_hold_is_refused(app, file, column, text):
    project = app.session.project
    type_in(app, 0, column, text)
    assert app.session.project == project and app.window.banner.isVisible()


def test_typing_a_minus_starts_an_edit_and_zooms_nothing(app, file):
    table = app["table"]
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 3))
    app.press("-", "3", "Return")
    app.until(lambda: cell(app, 0, 3) == "-3")


def test_deleting_too_many_rows_is_refused(app, file):
    app["table"].selectAll()
    app.click("delete_rows_button")
    assert len(app.run.dataset.y) == 12 and "rows" in app.banner


def test_the_most_influential_row_is_excluded_from_its_plot_and_both_runs_stay(app, tmp_path):
    app.open(write_csv(tmp_path / "d.csv", X, Y))
    app.press("End", "Ctrl+3")
    row = OLS(Y, np.c_[X, Y**0]).fit().get_influence().cooks_distance[0].argmax()
    assert f"row {row + 2} (observation {row + 1})" in Picture(app["residuals_view"]).texts
    click(app, spot_of(app, row + 2, "residuals_view"), view="residuals_view")
    app.press("Ctrl+L")
    assert_allclose(app.weights, optimum(np.delete(X, row, 0), np.delete(Y, row)), 1e-5)
    (kept,) = app.session.project.kept
    assert_allclose(kept.run.weights(kept.run.last_epoch), optimum(X, Y), 1e-5)
    app.press("Ctrl+L")
    assert_allclose(app.weights, optimum(X, Y), 1e-5)


def test_a_box_selects_points_which_are_crosses_once_excluded(app):
    x = X[:, 0]
    show_finished(app, x, Y)
    edge = np.sort(x)[-3:-1].mean() - 1e-9
    list(dragging(app, np.array([pixel(app, edge, 0)[0], 0]), app["fit_view"].plot.extent))
    app.press("Ctrl+L")
    picture = Picture(app["fit_view"])
    crosses = picture.data(picture.all("segments", LIGHT.muted)[0].mean(axis=0))
    assert_allclose(crosses, np.c_[x, Y][x > edge])
    assert len(app.run.dataset.y) == 38 and columns(app).shape == (2, 40)


def test_a_marked_row_is_ringed_in_every_view_and_selected_in_the_table(app):
    show_finished(app, X[:, 0], Y)
    hover(app, app["fit_view"], spot_of(app, 8))
    ring = Picture(app["fit_view"]).read("dots", LIGHT.text, radius=7.5)
    assert_allclose(ring, [[X[7, 0], Y[7]]])
    click(app, spot_of(app, 8))
    assert app.session.display.selected == {8}
    app.press("Ctrl+3")
    assert Picture(app["predicted_view"]).read("dots", LIGHT.text, radius=7.5)[
        0, 0
    ] == pytest.approx(Y[7])
    app.press("Ctrl+5")
    assert [index.row() for index in app["table"].selectionModel().selectedRows()] == [7]


def test_a_totals_row_can_be_included(app, tmp_path):
    (tmp_path / "t.csv").write_text("name,x,y\na,1,2\nb,2,5\nc,4,6\nTotal,7,13\n")
    app.open(tmp_path / "t.csv")
    app.press("Ctrl+5")
    app["table"].selectRow(3)
    app.click("exclude_rows_button")
    assert app.run.dataset.y.tolist() == [2, 5, 6, 13]


def test_typing_goes_on_while_the_run_catches_up(app, file, slow_jobs):
    table = app["table"]
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 2))
    with slow_jobs():
        for key in ("2", "1", "Tab", "7", "Return", "Down", "8", "Return"):
            QTest.keySequence(app.window.focusWidget(), QKeySequence(key))
            QTest.qWait(5)
        app.settle()
    assert columns(app)[2:, :2].tolist() == [[21, 1], [7, 8]]
    app.press("Ctrl+1", "Left")
    assert app.cursor == app.run.last_epoch - 1


def test_editing_a_row_moves_no_other_between_training_and_test(app):
    show_finished(app, X[:, 0], Y, test_fraction=0.3)

    def tested():
        return set(app.run.dataset.row_numbers(app.run.dataset.test_rows).tolist())

    first, rows = tested(), app.parts.rows
    one, other = sorted(first)[:2]
    rows.select([one, min(set(range(1, 41)) - first)])
    rows.exclude_or_include()
    rows.delete([other])
    assert tested() == first - {one, other}
    rows.add({"x1": range(100), "y": range(100)})
    assert first - tested() == {one, other} and len(tested() - first) == pytest.approx(30, abs=2)


def test_dates_count_from_the_same_day_when_the_first_is_excluded(app, file):
    app.tick("day")
    app["table"].selectRow(0)
    app.click("exclude_rows_button")
    assert app.run.dataset.origins == (("day", "2024-01-01"),) and len(app.run.dataset.y) == 11


def test_a_slider_that_generates_afresh_says_that_the_edits_are_gone(app):
    app.press("End")
    app.parts.rows.delete([1])
    app["source"].setCurrentIndex(2)
    list(sliding(app, "noise", 0.2, 0.3, 0.4))
    assert "without your edits" in app.banner and len(app.run.dataset.y) == 200
    app.fix("Undo")
    assert len(app.run.dataset.y) == 199


def test_deleting_the_point_in_hand_ends_its_drag(app):
    show_finished(app, X[:, 0], Y)
    for _ in dragging(app, spot_of(app, 5), pixel(app, 2, 4), pixel(app, 2, 6)):
        app.press("Delete")
    assert len(app.run.dataset.y) == 39 and app.session.notice is None
