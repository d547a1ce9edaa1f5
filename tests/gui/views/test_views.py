from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from linreg_gui.core.base.ticks import linear_ticks, log_ticks
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project.project import KeptRun, Project
from linreg_gui.core.validation.studies import study
from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.drawing.curves import Envelope, by_column, outlines, path_epochs
from linreg_gui.gui.export.figures import Figure, offscreen_views
from linreg_gui.gui.views.catalogue import STUDY_VIEWS, VIEWS
from tests.gui.driver import LEFT
from tests.reference import plane, project_of, uneven

X, Y = uneven()
PROJECTS = {
    "categories": lambda: SAMPLES["penguins"].project(),
    "one feature, polynomial": lambda: project_of(X[:, 0], Y, degree=4, test_fraction=0.3, l1=0.1),
    "surface": lambda: project_of(X, Y, degree=2, batch_size=5, epochs=40),
    "huber": lambda: project_of(X, Y, loss="huber", l1=0.1, test_fraction=0.2),
    "huber, one weight": lambda: project_of(X[:, 0], Y, loss="huber", fit_intercept=False),
    "huber, rate 1e308": lambda: project_of(X, Y, loss="huber", learning_rate=1e308),
    "years": lambda: project_of(2000 + X[:, :2], Y, degree=3, optimizer="newton"),
    "no features": lambda: project_of(X[:, :0], Y),
    "a single weight": lambda: project_of(X[:, 0], Y, fit_intercept=False),
    "two rows": lambda: project_of(X[:2], Y[:2]),
    "zero target": lambda: project_of(X, 0 * Y, epochs=3),
    "constant and duplicate": lambda: project_of(
        np.c_[X[:, 0], X[:, 0], Y**0], Y, standardize=False
    ),
    "only constants": lambda: project_of(np.c_[Y**0, 0 * Y], Y),
    "tiny": lambda: project_of(X * 1e-12, Y * 1e-12, standardize=False, epochs=9),
    "huge": lambda: project_of(1e15 + 100 * X, 1e15 + 100 * Y),
    "wide": lambda: project_of(np.random.RandomState(0).randn(40, 90), Y, epochs=20),
    "rate 1e300": lambda: project_of(X, Y, learning_rate=1e300),
    "rate 1e300 on a huge feature": lambda: project_of(
        X * 1e9, Y * 1e-4, learning_rate=1e300, standardize=False
    ),
    "rate 1e308": lambda: project_of(X, Y, learning_rate=1e308, batch_size=3),
}


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


@pytest.mark.parametrize("make", PROJECTS.values(), ids=PROJECTS)
def test_every_view_draws_hard_cases(make):
    project = make()
    run = project.run.train(300)
    project = Project(project.data, run, Cursor(run.last_epoch), 1, kept=(KeptRun(run, "old", 0),))
    with offscreen_views(project, list(VIEWS)) as views:
        _, loss, landscape, weights = views[:4]
        for view in views:
            assert len(np.unique(pixels(Figure([view]).image(1)))) > 20, view.key
        landscape.bowl.click()
        landscape.held.setCurrentIndex(1)
        weights.standardized.click()
        weights.log_epochs.click()
        for scale in (1, 2):
            loss.scale.setCurrentIndex(scale)
            assert not Figure(views[:4]).image(1).isNull()


@pytest.mark.parametrize("key", VIEWS)
def test_every_view_follows_the_cursor_and_exports_as_vectors(key):
    project = SAMPLES["plane"].project()
    pictures = []
    for cursor in (2, 40):
        with offscreen_views(
            Project(project.data, project.run.train(40), Cursor(cursor)),
            [key],
            study(project.run.problem, "l2"),
        ) as views:
            pictures.append(pixels(Figure(views).image(1)))
            svg = Figure(views).svg()
    tags = [element.tag.split("}")[1] for element in ElementTree.fromstring(svg).iter()]
    timeless = key in (*STUDY_VIEWS, "rate_map", "leverage", "correlations")
    assert ((pictures[0] != pictures[1]).sum() > 100) != timeless
    assert "image" not in tags and tags.count("text") > 4


def test_the_loss_view_reads_out_and_seeks(app):
    app.press("End")
    view = app["loss_view"]
    for log in (False, True):
        view.log_epochs.setChecked(log)
        view.refresh()
        pixel = np.array([view.epoch_pixels(100.0), 40])
        assert view.hover_text(pixel) == "epoch 100\n2.57925977"
    QTest.mouseClick(view.plot.viewport(), LEFT, pos=app.spot(view, pixel))
    app.until(lambda: app.cursor != 500)
    assert app.cursor == pytest.approx(100, abs=1)
    app.choose("loss_scale", "above the floor")
    assert 10 ** view.heights(app.run, app.run.loss(100)) == pytest.approx(
        2.5793 - 2.1728, abs=1e-4
    )


def test_the_weights_view_aims_at_the_optimum_being_trained(app):
    view, (X, y) = app["weights_view"], plane()
    design = np.c_[X, y**0]
    assert_allclose(view.targets, np.linalg.lstsq(design, y)[0][view.drawn])
    app.click("more")
    app.type("l2", 2)
    ridge = np.linalg.solve(design.T @ design / 200 + np.diag([2, 2, 0]), design.T @ y / 200)
    assert_allclose(view.targets, ridge[view.drawn])
    app.click("weights_standardized")
    assert_allclose(view.targets[1:], ridge[:2] * X.std(axis=0))


def test_orbit_zoom_and_enlarge(app):
    view = app["fit_view"]
    before, small = pixels(view.grab().toImage()), view.width()
    app.drag(view, (100, 100), (160, 110))
    orbited = pixels(view.grab().toImage())
    app.press("+")
    assert (before != orbited).mean() > 0.05 and view.camera.zoom > 1
    QTest.mouseDClick(view.plot.viewport(), LEFT)
    app.settle()
    assert view.width() > 1.9 * small and not app["loss_view"].isVisible()
    app.press("Esc")
    assert view.width() == small and app["loss_view"].isVisible()


def test_picking_two_features_keeps_the_sticks_true(app):
    app.click("sample_houses")
    app.press("Shift+Right")
    app.choose("fit_first", "floor")
    view, dataset = app["fit_view"], app.run.dataset
    assert [feature.name for feature in view.partial.features] == ["floor", "metro_distance_m"]
    assert_allclose(
        view.points - view.feet, dataset.y - dataset.X @ app.weights[:-1] - app.weights[-1]
    )


def test_fitting_by_hand_and_starting_from_a_click(app):
    view = app["landscape_view"]
    view.choose({"axis_0": 0, "axis_1": 1})
    app.drag(view, view.plot.to_pixels(0.0, 0.0), view.plot.to_pixels(4.0, -1.0))
    assert_allclose(app.weights, [4, -1, 4.846], atol=0.05)
    app.type("landscape_value_0", "2.5")
    X, y = plane()
    assert app.weights[0] == 2.5
    assert_allclose(app["fit_view"].feet, np.c_[X, y**0] @ app.weights)
    QTest.mouseClick(view.plot.viewport(), LEFT, pos=app.spot(view, view.plot.to_pixels(5.0, -2.0)))
    app.until(lambda: app.cursor > 0)
    assert_allclose(app.run.weights(0)[:2], [5, -2], atol=0.05)


def test_a_spike_in_a_million_epochs_is_still_drawn():
    series = np.column_stack([np.linspace(200, 100, 10**6), np.full(10**6, 50.0)])
    series[777_777] = [3, 290]
    envelope = Envelope()
    for last in (10, 777_776, 777_777, 10**6 - 1):
        envelope.update(lambda start, stop: series[start:stop], last)
    (_, falling), (x, level) = outlines(
        *by_column(envelope.epochs / 2000, envelope.lows, envelope.highs)
    )
    assert falling.min() == 3 and level.max() == 290 and len(falling) < 100
    assert x[level.argmax()] == pytest.approx(777_777 / 2000, abs=2)


def test_a_smooth_curve_is_drawn_to_within_a_pixel():
    x = np.arange(600.0)
    y = 300 * np.exp(-x / 90) * np.cos(x / 15)
    ((kept_x, kept_y),) = outlines(x, y[:, None], y[:, None])
    assert np.abs(np.interp(x, kept_x, kept_y) - y).max() < 1 and len(kept_x) < 300


def test_a_thinned_path_keeps_its_zigzag():
    epochs = path_epochs(10**6)
    assert (epochs[0], epochs[-1]) == (0, 10**6) and (np.diff(epochs) >= 0).all()
    assert (np.diff(epochs[:-1]) % 2 == 1).all()


@pytest.mark.parametrize(
    ("low", "high"), [(-5.2, 5.2), (2012.6, 2013.6), (1e15, 1e15 + 900), (0, 3e-12)]
)
def test_ticks_are_several_and_tell_apart(low, high):
    for ticks in (linear_ticks(low, high, 2), linear_ticks(low, high, 8), log_ticks(-1.2, 0.3, 3)):
        assert len({text for _, text in ticks}) == len(ticks) >= 2


def test_the_landscape_keeps_a_detour_in_view(app):
    app.click("sample_penguins")
    app.type("epochs", 400)
    app.choose("landscape_axis_1", "bill_depth_mm")
    app.choose("landscape_axis_0", "species=Chinstrap")
    app.press("End")
    view = app["landscape_view"]
    path = app.run.weight_history(units=app.run.problem.scaling)[:, list(view.pair)]
    for axis, values in zip(view.plot.axes, path.T, strict=True):
        assert axis.low < values.min() and values.max() < axis.high


def test_an_svg_clips_the_landscape_and_names_a_fallback_font(qapp):
    with offscreen_views(SAMPLES["plane"].project(), ["landscape"]) as views:
        picture = ElementTree.fromstring(Figure(views).svg())
    clipped = picture.findall(".//*[@clip-path]")
    assert any(group.find(".//{*}path") is not None for group in clipped)
    assert all(t.get("font-family").endswith("sans-serif") for t in picture.findall(".//{*}text"))


def test_a_perfect_fit_has_a_floor_of_zero():
    with offscreen_views(SAMPLES["line"].project(), ["loss"]) as (view,):
        assert view.floor_text() == "least squares: 0"


def test_identical_features_have_an_infinite_condition_number(app):
    def outlook():
        labels = app.window.findChildren(QLabel)
        return next(label.text() for label in labels if "condition number" in label.text())

    assert "∞" not in outlook()
    app.parts.loader.generate(Recipe(correlation=1))
    app.settle()
    assert "∞" in outlook()
