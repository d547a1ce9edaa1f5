"""On opening a file, the window asks which column to predict, and gets out of the way."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from linreg_gui.gui.panels.column_list import BARS, HISTOGRAM

RANDOM = np.random.default_rng(0)
HOUSES = pd.DataFrame(
    {
        "n": range(1, 31),
        "price": RANDOM.lognormal(5, 0.5, 30).round(),
        "<b>town</b>": ["Bonn", "Ulm", "Ulm"] * 10,
        "area": RANDOM.uniform(30, 120, 30).round(1),
        "rooms": [1, 2, 2, 2, 4, None] * 5,
    }
)


@pytest.fixture
def opened(app, tmp_path):
    HOUSES.to_csv(tmp_path / "houses.csv", index=False)
    app.open(tmp_path / "houses.csv")
    return app


def click(app, row):
    view = app["target_list"]
    middle = view.visualRect(view.model().index(row, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_the_list_shows_each_column_and_the_guess(opened):
    view = opened["target_list"]
    model = view.model()
    assert [[model.index(row, cell).data() for cell in range(3)] for row in range(5)] == [
        ["n", "row number", "0"],
        ["price", "numbers", "0"],
        ["<b>town</b>", "categories: 2", "0"],
        ["area", "numbers", "0"],
        ["rooms", "numbers", "5"],
    ]
    assert view.isVisible() and [index.row() for index in view.selectionModel().selectedRows()] == [
        4
    ]
    assert model.index(4, HISTOGRAM).data(BARS) == pytest.approx([1 / 3, 1, 0, 1 / 3])
    counts = np.histogram(HOUSES.price, 14)[0]
    assert model.index(1, HISTOGRAM).data(BARS) == pytest.approx(counts / counts.max())
    picture = view.viewport().grab(view.visualRect(model.index(1, HISTOGRAM))).toImage()
    ink = QColor(opened.parts.presenter.theme.muted)
    inked = [
        x for x in range(picture.width()) if picture.pixelColor(x, picture.height() - 4) == ink
    ]
    assert len(inked) > picture.width() / 3


def test_one_click_gives_the_model_of_the_command_line(opened):
    before = [view.geometry() for view in opened.page.views]
    click(opened, 2)  # a category cannot be predicted
    assert opened["target_picker"].isVisible()
    click(opened, 1)
    opened.press("End")  # without waiting
    assert not opened["target_picker"].isVisible()
    assert [view.geometry() for view in opened.page.views] == before
    rows = HOUSES.dropna()
    X = np.column_stack([rows["<b>town</b>"] == "Ulm", rows.area, rows.rooms, np.ones(25)])
    np.testing.assert_allclose(opened.weights, np.linalg.lstsq(X, rows.price)[0], 1e-4)


@pytest.mark.parametrize("focused", [False, True])
def test_space_plays_the_guess(opened, focused):
    if focused:
        opened["target_list"].setFocus()
    QTest.keyClick(opened.window.focusWidget(), Qt.Key.Key_Space)
    opened.until(lambda: opened.cursor > 0)
    assert opened.run.spec.target == "rooms" and not opened["target_picker"].isVisible()


def test_by_keyboard(opened):
    opened["target_list"].setFocus()
    opened.press("Up", "Return")
    assert opened.run.spec.target == "area" and not opened["target_picker"].isVisible()
    opened.trigger("undo")
    assert opened.run.spec.target == "rooms"


def test_it_stays_on_the_train_tab_until_columns_are_chosen(opened):
    picker = opened["target_picker"]
    opened.press("Ctrl+6")
    assert not picker.isVisible()
    opened.press("Ctrl+1")
    assert (
        picker.isVisible()
        and opened.window.childAt(picker.mapTo(opened.window, picker.rect().center()))
        is opened["target_list"].viewport()
    )
    opened.tick("area", False)
    assert not picker.isVisible()


def test_samples_and_projects_ask_nothing(opened, tmp_path):
    opened.trigger("save", tmp_path / "houses.linreg")
    opened.open(tmp_path / "houses.linreg")
    assert not opened["target_picker"].isVisible()
    opened.open(tmp_path / "houses.csv")
    assert opened["target_picker"].isVisible()
    opened.parts.loader.open_sample("penguins")
    opened.settle()
    assert not opened["target_picker"].isVisible()


def test_the_buttons_of_a_question_about_a_code(app, tmp_path):
    HOUSES.assign(area=[-9, *HOUSES.area[1:].round()]).to_csv(tmp_path / "a.csv", index=False)
    app.open(tmp_path / "a.csv")
    assert "-9 in “area”" in app.banner
    app.fix("It is a gap")
    assert len(app.run.dataset.y) == 24
    app.press("Ctrl+1")
    assert app["target_picker"].isVisible()


def test_undo_back_to_a_file_with_a_logged_target_asks_nothing(app, tmp_path):
    (tmp_path / "a.csv").write_text("a,b,y\n1,5,2\n4,3,3\n2,9,7\n8,1,4\n")
    app.open(tmp_path / "a.csv")
    app.click("log_target")
    app.parts.loader.open_sample("line")
    app.settle()
    app.trigger("undo")
    assert app.run.spec.target == "log(y)" and not app["target_picker"].isVisible()
