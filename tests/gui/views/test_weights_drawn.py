import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.gui.drawing.ink import DASHED, SOLID
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import EPOCHS, descend, optimum, standardized
from tests.gui.showing import hover, show_finished
from tests.gui.strokes import Picture, apart
from tests.reference import uneven

X, Y = uneven()
EVERY, PATH, BEST = np.arange(EPOCHS + 1), descend(X, Y), optimum(X, Y)
COLOURS = {"x1": LIGHT.colour(0), "x2": LIGHT.colour(1), "x3": LIGHT.colour(2), "b": LIGHT.text}


def assert_weights(picture, path, best):
    for colour, series, target in zip(COLOURS.values(), path.T, best, strict=True):
        curve = picture.one("line", colour)
        assert apart(curve, picture.pixels(EVERY, series)) < 1
        assert_allclose(picture.read("dot", colour), [[3, series[3]]])
        level = picture.read("line", LIGHT.tint(colour, 0.6), style=DASHED)
        assert_allclose(level[:, 1], target)
        assert level[0, 0] <= 0 and level[1, 0] > EPOCHS - 1e-6


def test_each_curve_heads_for_its_dashed_optimum(app):
    show_finished(app, X, Y)
    picture = Picture(app["weights_view"])
    assert_weights(picture, PATH, BEST)
    assert picture.shows(picture.pixels(EVERY[:, None], PATH))
    assert_allclose(picture.read("line", LIGHT.tint(LIGHT.text, 0.5))[:, 0], 3)
    assert picture.notes == ["dashed: optimum"] and not picture.all("dots")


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
    for (name, colour), last in zip(COLOURS.items(), PATH[-1], strict=True):
        start, end = picture.one("line", LIGHT.tint(colour, 0.6), style=SOLID)
        assert_allclose(start, picture.pixels(EPOCHS, last), atol=4.1)
        assert_allclose(picture.one("text", colour, text=name), [end], atol=2.1)


def test_generated_data_shows_its_true_weights(app):
    picture = Picture(app["weights_view"])  # the window opens on y = 3x₁ − 2x₂ + 5
    for name, truth in {"x1": 3, "x2": -2, "b": 5}.items():
        assert picture.read("dots", COLOURS[name], hollow=True)[0, 1] == pytest.approx(truth)
    assert "○ true value" in picture.notes


def test_hovering_picks_out_the_nearest_curve(app):
    show_finished(app, X, Y)
    view = app["weights_view"]
    hover(app, view, view.plot.to_pixels(11, PATH[11, 1]))
    picture = Picture(view)
    assert apart(picture.one("line", width=3.5), picture.pixels(EVERY, PATH[:, 1])) < 1
    text = f"x2\n{PATH[11, 1]:.7g} at epoch 11\noptimum {BEST[1]:.7g}"
    assert text.replace("-", "−") in picture.texts
