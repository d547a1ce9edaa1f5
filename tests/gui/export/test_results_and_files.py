import csv
import io
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QMessageBox

from linreg_gui.files.exports import FORMATS
from linreg_gui.files.saved.project_file import read_project
from tests.reference import uneven, write_csv

Button = QMessageBox.StandardButton


def test_results_copy_and_name_the_influential_row(app, tmp_path):
    X, y = uneven()
    y[17] += 25
    app.open(write_csv(tmp_path / "a.csv", X * [1, 1000, 1], y, ["=a", "b", "c"]))
    app.press("End", "Ctrl+3")
    app.click("copy_coefficients")
    rows = list(csv.DictReader(io.StringIO(QApplication.clipboard().text()), delimiter="\t"))
    theirs = sm.OLS(y, np.c_[X * [1, 1000, 1], y**0]).fit()
    mark = QLocale.system().decimalPoint()
    assert [row["term"] for row in rows] == ["'=a", "b", "c", "(intercept)"]
    assert_allclose([float(row["p"].replace(mark, ".")) for row in rows], theirs.pvalues)
    standardized = theirs.params[:3] * (X * [1, 1000, 1]).std(axis=0)
    bars = app["importance_view"].bars
    assert [bar.value for bar in bars] == pytest.approx(sorted(standardized, key=abs)[::-1], 1e-5)
    view = app["residuals_view"]
    assert view.influential[0] == 17
    assert view.hover_text(view.plot.to_pixels(view.x_values[17], view.y_values[17])).startswith(
        "row 19 (observation 18)\n"
    )
    assert_allclose(
        np.sort(app["qq_view"].x_values), sm.ProbPlot(theirs.resid).theoretical_quantiles
    )


def test_predicting_typed_values(app):
    app.press("End", "Ctrl+4")
    app.type("value_0", -2)
    app.type("value_1", 3)
    assert app["prediction"].text() == "y = −7.088192"
    assert app["predict_fit_view"].frame.probe == (-2, 3)
    assert "Extrapolating" not in app.page.caution.text()
    app.type("value_1", 30)
    assert "range of x₂" in app.page.caution.text()


def test_predict_opens_on_a_usual_row_even_with_collinear_columns(app, tmp_path):
    rows = [f"{'a' if x < 3 else 'b'},{x},{2 * x},{x % 7}" for x in (*range(1, 20), 810)]
    (tmp_path / "lots.csv").write_text("\n".join(["zone,area,twice,price", *rows]))
    app.open(tmp_path / "lots.csv")
    app.parts.choices.choose("price", ["zone", "area", "twice"])
    app.press("End", "Ctrl+4")
    assert app["value_0"].currentText() == "b"
    assert (app["value_1"].text(), app["value_2"].text()) == ("50", "100")


def test_a_model_file_predicts_again(app, tmp_path):
    app.click("sample_penguins")
    app.press("End")
    expected = np.dot([0, 1, 45, 15, 210, 1, 1], app.weights)
    app.trigger("export_json", tmp_path / "m.json")
    app.click("sample_line")
    app.open(tmp_path / "m.json")
    app.choose("value_0", "Gentoo")
    app.choose("value_4", "male")
    for index, value in ((1, 45), (2, 15), (3, 210)):
        app.type(f"value_{index}", value)
    assert app.page.prediction.value == pytest.approx(expected)
    (tmp_path / "new.csv").write_text(
        "sex,species,bill_length_mm,bill_depth_mm,flipper_length_mm\nmale,Gentoo,45,15,210\nmale,Emperor,45,15,210\n"
    )
    app.paths += [tmp_path / "new.csv", tmp_path / "out.csv"]
    app.click("predict_file_button")
    first, second = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert float(first["prediction"]) == pytest.approx(expected)
    assert "Emperor" in second["prediction_note"] and "1 of 2" in app.banner
    app.click("use_current_run")
    assert app["prediction"].text().startswith("y =")


@pytest.mark.parametrize("key", FORMATS)
def test_each_export_is_in_the_menu(app, tmp_path, key):
    app.press("Shift+Right")
    app.trigger(f"export_{key}", tmp_path / "out")
    assert (tmp_path / f"out{FORMATS[key].suffix}").stat().st_size > 100


def test_exports_spare_the_data_file_and_refuse_diverged_weights(app, tmp_path):
    path = write_csv(tmp_path / "a.csv", *uneven())
    content = path.read_bytes()
    app.open(path)
    app.press("Right")
    app.trigger("export_csv", path)
    assert "input file" in app.banner
    app.answer = Button.No
    app.trigger("export_csv", tmp_path / "a")  # gets its ending only after the dialog
    assert path.read_bytes() == content and "Replace" in app.questions[0]
    app.type("learning_rate", 9)
    app.press("End", "Ctrl+E")
    assert "diverged" in app.banner


def test_pictures(app, tmp_path):
    app.press("End")
    exporter, views = app.parts.exporter, app.page.views
    app.paths += [tmp_path / "all.png", tmp_path / "loss.svg"]
    exporter.save_picture(views)
    app.settle()
    exporter.save_picture(views[1:2])
    app.settle()
    exporter.copy_picture(views[:1])
    with Image.open(tmp_path / "all.png") as image:
        assert image.width > 4 * views[0].plot.width()
    assert "least squares: 2.173" in "".join(
        ElementTree.parse(tmp_path / "loss.svg").getroot().itertext()
    )
    assert QApplication.clipboard().image().width() > 2 * views[0].plot.width()


def test_recording_a_gif_and_cancelling_one(app, tmp_path):
    app.type("epochs", 20)
    app.paths += [tmp_path / "cancelled.gif", tmp_path / "run.gif"]
    app.parts.exporter.record(app.page.views)
    app.until(lambda: "Recording" in str(app.parts.jobs.foremost.label))
    app.press("Esc")
    assert "“cancelled.gif” was not written" in app.banner
    app.parts.exporter.record(app.page.views[:1])
    app.until(lambda: "run.gif" in app.banner)
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == 21
    assert not (tmp_path / "cancelled.gif").exists()
    assert app["fit_view"].frame.epoch == app.run.last_epoch == 0


def test_a_project_opens_without_its_csv(app, tmp_path):
    path = write_csv(tmp_path / "a.csv", *uneven())
    app.open(path)
    app.type("learning_rate", "1e300")
    app.press("End", "Ctrl+K")
    app.fix("safe rate")
    app.type("epoch", 12)
    app.press("Left")
    weights = app.weights
    app.trigger("save", tmp_path / "work.linreg")
    path.unlink()
    app.parts.loader.open_sample("line")
    assert not app.questions
    app.open(tmp_path / "work.linreg")
    assert app.cursor == 11 and app.session.project.kept[0].run.outcome == "diverged"
    assert_array_equal(app.weights, weights)
    app.press("End", "Ctrl+S")
    assert app.run.outcome == "converged" and "work.linreg" in app.banner


def test_closing_asks_about_kept_runs_also_when_other_data_took_their_place(app, tmp_path):
    app.press("Right", "Ctrl+K")
    app.click("sample_line")
    assert not app.questions and app.run.dataset.terms == ("x",)
    app.answer = Button.Cancel
    assert not app.window.close() and "“Plane”" in app.questions[0]
    app.answer = Button.Save
    app.paths += [tmp_path / "no such folder" / "a.linreg", tmp_path / "a.linreg"]
    assert not app.window.close() and "Cannot write" in app.banner
    assert app.window.close() and read_project(tmp_path / "a.linreg").kept[0].pinned


def test_an_export_spares_the_data_file_of_a_project_that_was_saved_and_moved(app, tmp_path):
    (tmp_path / "old").mkdir()
    app.open(write_csv(tmp_path / "old" / "a.csv", *uneven()))
    app.press("End")
    app.trigger("save", tmp_path / "old" / "a.linreg")
    app.parts.loader.open_sample("line")
    folder = (tmp_path / "old").rename(tmp_path / "new")
    content = (folder / "a.csv").read_bytes()
    app.open(folder / "a.linreg")
    app.trigger("export_csv", folder / "a.csv")
    assert "input file" in app.banner and (folder / "a.csv").read_bytes() == content
    assert str(tmp_path).encode() not in ZipFile(folder / "a.linreg").read("manifest.json")


@pytest.mark.parametrize("action", ["export_json", "predict_file"])
def test_the_untrained_start_is_named_before_it_is_used(app, tmp_path, action):
    app.trigger(action)
    assert "untrained" in app.banner
    (tmp_path / "new.csv").write_text("x₁,x₂\n1,1\n", "utf-8")
    out = tmp_path / ("out.json" if action == "export_json" else "out.csv")
    app.paths += [out] if action == "export_json" else [tmp_path / "new.csv", out]
    app.fix("anyway")
    assert out.exists() and "untrained" in app.banner


@pytest.mark.parametrize("moving_on", ["End", "Ctrl+1"])
def test_predicting_a_file_uses_the_model_on_screen_and_names_it(app, tmp_path, moving_on):
    def predict():
        app.paths += [tmp_path / "new.csv", tmp_path / "out.csv"]
        app.trigger("predict_file")
        return float((tmp_path / "out.csv").read_text("utf-8-sig").split(",")[-1])

    (tmp_path / "new.csv").write_text("x₁,x₂\n1,1\n", "utf-8")
    app.press("Right")
    early = app.weights.sum()
    app.trigger("export_json", tmp_path / "early.json")
    app.press("Shift+Right")
    app.open(tmp_path / "early.json")
    assert predict() == pytest.approx(early) and "with “early.json”" in app.banner
    app.press(moving_on)
    assert predict() == pytest.approx(app.weights.sum())
    assert f"run 1 on “Plane”, epoch {app.cursor}" in app.banner


def test_a_control_character_in_a_name_leaves_the_svg_well_formed(app, tmp_path):
    app.open(write_csv(tmp_path / "a.csv", *uneven(), ["a\x01b", "c\x1b", "d\uffff"]))
    app.paths.append(tmp_path / "a.svg")
    app.parts.exporter.save_picture(app.page.views)
    app.settle()
    assert "a b" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())


def test_a_long_export_outlasts_other_work_and_quitting(app, tmp_path):
    app.parts.choices.change(epochs=120_000)
    app.trigger("to_end")
    paths = [tmp_path / f"{name}.history.csv" for name in ("first", "second")]
    app.paths += paths
    for _ in paths:
        app.window.named_actions["export_history"].trigger()
    app.parts.loader.open_sample("line")
    assert app.parts.jobs.writing
    app.window.close()
    assert [len(path.read_bytes().splitlines()) for path in paths] == [120_002, 120_002]


def test_changes_to_a_saved_project_are_not_discarded_unasked(app, tmp_path):
    app.press("Shift+Right")
    app.trigger("save_as", tmp_path / "homework.linreg")
    app.press("Home")
    assert "homework.linreg" in app.window.windowTitle() and not app.window.isWindowModified()
    app.type("learning_rate", 0.02)
    app.answer = Button.Cancel
    assert app.window.isWindowModified() and not app.window.close()
    app.trigger("save")
    assert app.window.close() and len(app.questions) == 1
