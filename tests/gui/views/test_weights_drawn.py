import numpy as np
from numpy.testing import assert_allclose
from PySide6.QtGui import QColor

from linreg_gui.gui.drawing.ink import DASHED, SOLID
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import EPOCHS, descend, optimum, standardized
from tests.gui.showing import hover, show_finished, show_two_runs
from tests.gui.strokes import Picture, apart, in_order
from tests.reference import uneven

X, Y = uneven()
EVERY, PATH, BEST = np.arange(EPOCHS + 1), descend(X, Y), optimum(X, Y)
NAMES = ("x1", "x2", "x3", "b")


def assert_weights(picture, path, best):
    curves, dots = picture.all("line", width=2.2), picture.data(np.vstack(picture.all("dot")))
    for series in path.T:
        assert min(apart(curve, picture.pixels(EVERY, series)) for curve in curves) < 1
    assert_allclose(in_order(dots), in_order(np.c_[[3] * 4, path[3]]))
    levels = picture.data(np.array(picture.all("line", style=DASHED)))
    assert_allclose(np.sort(levels[..., 1], axis=0).T, [np.sort(best)] * 2)
    assert (levels[:, 0, 0] <= 0).all() and (levels[:, 1, 0] > EPOCHS - 1e-6).all()


def test_each_curve_heads_for_its_dashed_optimum(app):
    show_finished(app, X, Y)
    picture = Picture(app["weights_view"])
    assert_weights(picture, PATH, BEST)
    assert picture.shows(picture.pixels(EVERY[:, None], PATH))
    assert_allclose(picture.read("line", LIGHT.tint(LIGHT.text, 0.5))[:, 0], 3)
    assert picture.notes == ["optimum"] and not picture.all("dots")


def test_standardised_weights(app):
    y = Y - 5  # with a bias small enough to be drawn whole
    show_finished(app, X, y, standardize=True)
    picture = Picture(app["weights_view"])
    assert_weights(picture, descend(standardized(X), y), optimum(standardized(X), y))
    assert picture.labels == ["epoch", "standardised weight"]


def test_a_large_bias_is_divided_as_its_name_says(app):
    show_finished(app, X, Y + 200)
    picture, divisors = Picture(app["weights_view"]), [1, 1, 1, 100]
    assert_weights(picture, descend(X, Y + 200) / divisors, optimum(X, Y + 200) / divisors)
    assert "b ÷ 100" in picture.texts


def test_a_line_leads_from_the_end_of_each_curve_to_its_name(app):
    show_finished(app, X, Y)
    picture = Picture(app["weights_view"])
    ties = np.array([line for line in picture.all("line", style=SOLID, width=1) if line[0, 1]])
    for name, last in zip(NAMES, PATH[-1], strict=True):
        _, end = min(ties, key=lambda tie: np.linalg.norm(tie[0] - picture.pixels(EPOCHS, last)))
        assert_allclose(picture.one("text", text=name), [end], atol=2.1)


def test_generated_data_shows_its_true_weights(app):
    picture = Picture(app["weights_view"])  # the window opens on y = 3x₁ − 2x₂ + 5
    rings = picture.data(np.vstack(picture.all("dots", hollow=True)))
    assert_allclose(sorted(rings[:, 1]), [-2, 3, 5])
    assert "true value" in picture.notes


def test_a_hue_means_a_run_and_never_a_weight(app):
    show_two_runs(app, X, Y, 0.05)
    curves = [s for s in Picture(app["weights_view"]).strokes if s.given.get("width") == 2.2]
    hues = [QColor(curve.given["colour"]).hue() for curve in curves]
    assert len(hues) == 4 and np.allclose(hues, QColor(LIGHT.colour(1)).hue(), atol=6)


def test_each_of_many_weights_can_be_named(app):
    random = np.random.default_rng(0)
    wide = random.normal(size=(300, 70))
    show_finished(app, wide, wide @ random.normal(size=70))
    named, group = [], app["weights_group"]
    for index in range(group.count()):
        group.setCurrentIndex(index)
        labels = [s for s in Picture(app["weights_view"]).strokes if s.kind == "text"]
        assert (np.diff(sorted(label.pixels[0, 1] for label in labels)) > 13).all()
        named += [label.given["text"] for label in labels]
    assert sorted(named) == sorted([*app.run.dataset.terms, "b"])


def test_hovering_picks_out_the_nearest_curve(app):
    show_finished(app, X, Y)
    view = app["weights_view"]
    hover(app, view, view.plot.to_pixels(11, PATH[11, 1]))
    picture = Picture(view)
    assert apart(picture.one("line", width=3.5), picture.pixels(EVERY, PATH[:, 1])) < 1
    text = f"x2\n{PATH[11, 1]:.7g} at epoch 11\noptimum {BEST[1]:.7g}"
    assert text.replace("-", "−") in picture.texts
