"""The views' tests trust the axes. These check them against what the reader sees."""

import numpy as np
from numpy.testing import assert_allclose
from PySide6.QtCore import QPointF

from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.showing import show
from tests.gui.strokes import Picture, gaps
from tests.reference import uneven

X, Y = uneven()


def test_pixels_agree_with_the_flat_axes(app):
    plot = app["landscape_view"].plot
    spot = plot.box.mapFromView(QPointF(1.5, -0.5)).toTuple()
    assert_allclose(plot.to_pixels(1.5, -0.5), spot, atol=1)
    assert_allclose(plot.from_pixels(plot.to_pixels(1.5, -0.5)), [1.5, -0.5])


def test_each_tick_of_the_box_stands_at_its_value_on_a_grid_line(app):
    show(app, X[:, :2] + [20, 50], Y + 100, at=0, solver="exact")  # no two axes share a number
    picture = Picture(app["fit_view"])
    ends = np.array([[axis.low, axis.high] for axis in picture.scene.axes])
    grid = np.concatenate(picture.all("segments", LIGHT.tint(LIGHT.muted, 0.17)), axis=1)
    ticks = [text for text in picture.texts if text[0].isdigit()]
    for index, (low, high) in enumerate(ends):
        own = [text for text in ticks if low <= float(text) <= high]
        corners = np.reshape(np.meshgrid(*ends), (3, -1)).T
        assert own
        for text in own:
            corners[:, index] = float(text)
            places = picture.pixels(*corners.T)
            away = np.linalg.norm(places - picture.one("text", text=text), axis=1)
            assert away.min() < 3.1 and gaps(places[away.argmin()], grid) < 1e-6


def test_the_box_is_upright_and_not_mirrored(app):
    picture = Picture(app["fit_view"])
    across, along, up = picture.pixels(*np.eye(3)) - picture.pixels(0, 0, 0)
    assert up[0] == 0 and up[1] < 0
    assert np.linalg.det([across, along]) < 0  # anticlockwise, where pixels count downwards
