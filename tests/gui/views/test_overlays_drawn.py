import numpy as np
from numpy.testing import assert_allclose

from linreg_gui.core.data.generate import Recipe
from linreg_gui.gui.drawing.ink import DASHED, DOTTED
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import descend, optimum, predict
from tests.gui.hand import sliding
from tests.gui.showing import show, show_two_runs
from tests.gui.strokes import Picture
from tests.reference import uneven

X, Y = uneven()
x = X[:, 0]


def curve(app, colour, **wanted):
    picture = Picture(app["fit_view"])
    return picture.data(picture.all("line", colour, **wanted)[0]).T


def test_least_squares_and_other_runs(app):
    show_two_runs(app, x, Y, 0.001)
    app.trigger("show_least_squares")
    app.trigger("show_runs")
    across, up = curve(app, LIGHT.text, style=DASHED)
    assert_allclose(up, predict(across, optimum(x, Y)))
    across, up = curve(app, LIGHT.colour(0))
    assert_allclose(up, predict(across, descend(x, Y)[-1]))
    assert Picture(app["fit_view"]).notes == ["η 0.02, raw", "η 0.001, raw", "least squares"]


def test_the_true_curve(app):
    app.parts.loader.generate(Recipe(weights=(2.0,), curvature=0.5))
    app.trigger("show_truth")
    across, up = curve(app, LIGHT.text, style=DOTTED)
    assert_allclose(up, 5 + 2 * across + 0.5 * across**2)


def test_each_residual_is_a_square(app):
    show(app, x, Y)
    app.trigger("show_squares")
    picture = Picture(app["fit_view"])
    sides = np.ptp(picture.all("fill"), axis=1)
    sticks = picture.pixels(x, Y) - picture.pixels(x, predict(x, descend(x, Y)[3]))
    assert_allclose(sides, np.abs(sticks[:, [1, 1]]))


def test_the_fan_and_the_cloud_are_the_same_fits(app):
    show(app, x, Y)
    app.click("fit_resample")
    app["landscape_view"].choose({"axis_0": 0})
    cloud = Picture(app["landscape_view"]).read("dots", LIGHT.colour(0), radius=2.4)
    picture = Picture(app["fit_view"])
    starts, ends = picture.data(picture.all("segments", LIGHT.colour(0))[0][:, ::2])
    assert len(cloud) == 50
    for places in (starts, ends):
        assert_allclose(places[:, 1], cloud[:, 0] * places[:, 0] + cloud[:, 1])
    app.click("fit_resample")
    assert len(Picture(app["fit_view"]).all("segments", LIGHT.colour(0))) == 1  # the residuals


def test_the_fan_goes_wild_with_the_degree_and_calms_under_ridge(app):
    app.parts.loader.generate(Recipe(rows=20, weights=(1.0,)))
    app.press("End", "R")

    def variance():
        fan = app.session.display.fan
        assert f"variance {fan.parts.variance:.3g}"[:11] in " ".join(Picture(app["fit_view"]).notes)
        return fan.parts.variance

    calm = variance()
    list(sliding(app, "degree_slider", 0.2, 0.43))
    wild = app.session.display.fan.parts.variance
    list(sliding(app, "l2_slider", 0.3, 0.55))
    assert app.run.settings.degree > 7 and wild > 100 * calm and variance() < wild / 20
