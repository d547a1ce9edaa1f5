import os
import threading

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from linreg_gui.core.data.generate import Recipe
from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.state import loader
from tests.gui.driver import LEFT
from tests.reference import plane, write_csv

FLATS = """\
No,zone,area,street,rent
1,1,50,Ash Way,600
2,2,big,Elm Road,905
3,1,75,Oak Lane,870
4,3,,Fir Row,470
5,2,90,Yew Hill,1260
6,3,66,Bay Walk,745
7,1,0,Ivy Close,1010
8,2,38,Box End,720
9,3,58,Gum Park,650
10,2,70,Pine End,940
"""


@pytest.fixture
def opened(app, tmp_path):
    def open_text(text, name="data.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        app.open(tmp_path / name)

    return open_text


def values(app, name):
    return app.session.project.data.table.column(name).values.tolist()


@pytest.mark.parametrize("key", [key for key in SAMPLES if key not in ("plane", "line")])
def test_each_sample_opens_with_one_click_and_converges(app, key):
    app.click(f"sample_{key}")
    app.press("End")
    dataset = app.run.dataset
    centred = dataset.X - dataset.X.mean(axis=0)
    assert app.run.outcome == "converged"
    assert_allclose(
        app.weights[:-1], np.linalg.lstsq(centred, dataset.y - dataset.y.mean())[0], 1e-5
    )
    about = str(app.session.project.data.about)
    assert "Synthetic" in about or "CC0" in about or "public domain" in about


def test_generated_data_follow_the_controls(app):
    app["source"].setCurrentIndex(2)
    app.type("feature_count", 50)
    app.type("true_1", "7.5")
    app.type("true_50", "-4")
    app["noise"].setValue(0)
    app["correlation"].setValue(30)
    recipe = app.session.project.data.recipe
    assert recipe == Recipe(weights=recipe.weights, bias=-4, noise=0, correlation=0.3)
    app.press("End")
    assert_allclose(app.weights, [3, 7.5, *recipe.weights[2:], -4], atol=1e-4)


def test_choosing_columns(app, opened):
    opened(FLATS)
    texts = [app["features"].item(i).text() for i in range(4)]
    assert app.run.dataset.terms == ("zone", "area")
    assert "row number" in texts[0] and "(" in texts[3]
    assert "Row 3, column “area”: “big”" in app["data_notes"].text()
    assert "2 of 10" in app["data_notes"].text()
    app.tick("area", False)
    assert len(app.run.dataset.y) == 10 and not app["data_notes"].isVisible()
    app.choose("target", "zone")
    assert (app.run.dataset.target, app.run.dataset.terms) == ("zone", ("rent",))
    app.tick("rent", False)
    app.press("End")
    assert_allclose(app.weights, [2], 1e-5)


def test_undo_takes_an_override_back_with_the_runs(app, opened):
    opened(FLATS)
    app.press("End", "Ctrl+K", "Ctrl+5")
    app.type("missing", "0")
    assert not app.questions and len(app.run.dataset.y) == 7
    app.trigger("undo")
    assert app["missing"].text() == "" and len(app.run.dataset.y) == 8 and app.session.project.kept


def test_the_table_tab_marks_rows_and_overrides_the_reader(app, opened):
    opened(FLATS)
    app.press("Ctrl+5")
    model = app["table"].model()
    assert model.index(1, 2).data() == "⚠ big"
    assert [model.headerData(i, Qt.Orientation.Vertical) for i in range(4)] == [
        "2",
        "3 ✕",
        "4",
        "5 ✕",
    ]
    assert model.headerData(4, Qt.Orientation.Horizontal) == "rent\ntarget · number"
    app.type("missing", "0")
    assert len(app.run.dataset.y) == 7
    app["table"].horizontalHeader().sectionClicked.emit(1)
    menu = app.page.findChild(QMenu)
    menu.actions()[1].trigger()
    menu.close()
    app.settle()
    assert app.run.dataset.terms == ("zone=2", "zone=3", "area")

    app.choose("separator", ";")  # leaves one column of text: a preview, and nothing is lost
    assert app["table"].model().columnCount() == 1 and app.banner
    assert app.run.dataset.terms == ("zone=2", "zone=3", "area")
    app.choose("separator", ",")
    assert app.run.dataset.terms == ("zone=2", "zone=3", "area") and not app.banner


def test_an_ambiguous_number_is_asked_about(app, opened):
    opened("x\ty\n1\t1,100\n2\t2,100\n4\t4,100\n")
    assert "1,100" in app.banner and app.session.source.name == "plane"
    answers = {}
    for index in (0, 1):
        opened("x\ty\n1\t1,100\n2\t2,100\n4\t4,100\n")
        app.click(app.window.banner.buttons[index])
        answers[app.session.source.options.decimal] = values(app, "y")[0]
    assert answers == {",": 1.1, ".": 1100}


def test_an_ambiguous_date_is_asked_about_only_when_it_is_used(app, opened):
    opened("day,x,y\n01/02/2020,5,1\n03/02/2020,2,2\n05/04/2020,9,4\n02/06/2020,1,4\n")
    assert not app.banner
    app.tick("day")
    assert app.run.dataset.terms == ("x",) and "01/02/2020" in app.banner
    app.click(app.window.banner.buttons[0])
    assert app.run.dataset.X[:, 0].tolist() == [0, 2, 64, 122]


def test_choosing_a_sheet(app, tmp_path):
    book = openpyxl.Workbook()
    for sheet, slope in ((book.active, 2), (book.create_sheet("R&D"), 5)):
        for row in [("x", "y"), *((x, slope * x) for x in (1, 3, 4))]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    app.open(tmp_path / "book.xlsx")
    app.press("Ctrl+5")
    app.choose("sheet", "R&D")
    assert values(app, "y") == [5, 15, 20]


def test_paste_and_drop(app, tmp_path):
    QApplication.clipboard().setText("a\tb\n1,5\t3\n2,5\t5\n4\t9\n")
    app.press("Ctrl+V")
    assert values(app, "a") == [1.5, 2.5, 4]
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(write_csv(tmp_path / "a b.csv", *plane()))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPoint(600, 300),
            Qt.DropAction.CopyAction,
            content,
            LEFT,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(app.window, event)
    app.settle()
    assert app.run.dataset.terms == ("x1", "x2")
    assert app.parts.preferences.recent == [tmp_path / "a b.csv"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", b""),
        ("a.csv", b"x,y\n"),
        ("a.csv", b"x,y\n1,2\n"),
        ("a.csv", bytes(range(256))),
        ("a.csv", None),
        ("a.linreg", b"PK"),
        ("a.json", b"[]"),
        ("a.toml", b"title = 1"),
    ],
)
def test_a_bad_file_changes_nothing_and_asks_nothing(app, tmp_path, name, content):
    app.press("Shift+Right", "Ctrl+K")
    before = app.session.project
    if content is not None:
        (tmp_path / name).write_bytes(content)
    app.open(tmp_path / name)
    assert app.banner and app.session.project is before and not app.questions


def test_reading_is_off_the_gui_thread_with_progress_and_cancel(app, tmp_path, monkeypatch):
    read_file, stopped = loader.read_file, threading.Event()

    def endless(path, options, progress, outlined):
        try:
            while not stopped.wait(0.005):
                progress(0.4)
        finally:
            stopped.set()
        return read_file(path)

    monkeypatch.setattr(loader, "read_file", endless)
    monkeypatch.setattr("linreg_gui.gui.kit.jobs.QUICK", 0)
    app.parts.documents.open(write_csv(tmp_path / "a.csv", *plane()))
    app.until(app["busy"].isVisible)
    assert app["progress"].value() == 40
    app.click("cancel")
    assert stopped.wait(10)
    app.settle()
    assert app.session.source.name == "plane" and not app["busy"].isVisible() and not app.banner


def test_names_stay_text(app, opened):
    name = "a&b.csv" if os.name == "nt" else "<u>a&b.csv"
    opened('"<b>R&D</b>",=1+1,<i>y\n1,2,3\n2,1,5\n3,5,4\n4,4,9\n', name)
    for tab in "23456":
        app.press(f"Ctrl+{tab}")
    assert "<b>R&D</b>" in app["stage_text"].toPlainText()
    assert "&lt;b&gt;R&amp;D" in app["features"].item(0).toolTip()
    app.press("Ctrl+1")
    app["landscape_view"].choose({"axis_0": 0})
    assert "&lt;b&gt;" in app["landscape_view"].plot.getAxis("bottom").labelText
    showing = [label for label in app.window.findChildren(QLabel) if "<" in label.text()]
    assert showing and {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}
    (recent,) = [menu for menu in app.window.findChildren(QMenu) if menu.title() == "Open recent"]
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith(name.replace("&", "&&"))
