from statistics import NormalDist

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.gui.drawing.ink import DASHED
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import descend, design, mse, optimum, predict, split
from tests.gui.showing import hover, show
from tests.gui.strokes import Picture
from tests.reference import uneven

X, Y = uneven()
TRAIN, TEST = split(40, 0.25)
WEIGHTS = descend(X[TRAIN], Y[TRAIN])[9]
FITTED = predict(X, WEIGHTS)
LEFT = Y - FITTED
QUANTILES = [NormalDist().inv_cdf(np.sum(each >= LEFT) / 41) for each in LEFT]
# Each row's point, the dashed line's slope and intercept, and the axes' names.
VIEWS = {
    "predicted": (np.c_[Y, FITTED], (1, 0), ["y", "predicted"]),
    "residuals": (np.c_[FITTED, LEFT], (0, 0), ["predicted", "residual"]),
    "qq": (np.c_[QUANTILES, LEFT], (LEFT.std(), LEFT.mean()), ["normal quantile", "residual"]),
}


def cooks_distances(X, y):
    """By its definition: leave out each row and fit again."""
    best, (n, size) = optimum(X, y), design(X).shape
    without = np.array([optimum(np.delete(X, i, 0), np.delete(y, i)) for i in range(n)])
    return mse(X, predict(X, best), without) * (n - size) / (size * mse(X, y, best))


COOK = cooks_distances(X[TRAIN], Y[TRAIN])


@pytest.fixture
def results(app):
    show(app, X, Y, at=9, test_fraction=0.25)
    app.trigger("tab_results")
    return app


def test_bars_are_the_standardised_weights_with_the_largest_on_top(results):
    picture, sizes = Picture(results["importance_view"]), WEIGHTS[:-1] * X[TRAIN].std(axis=0)
    above = 0
    for index, bar in zip(
        np.argsort(-np.abs(sizes)), picture.all("fill", LIGHT.colour(0)), strict=True
    ):
        assert_allclose(picture.data(bar)[:, 0], sizes[index] * np.array([0, 1, 1, 0]), atol=1e-9)
        assert above < bar[:, 1].min() < bar[:, 1].max() and picture.shows(bar)
        above = bar[:, 1].max()
        for text in (f"x{index + 1}", f"{sizes[index]:.3g}".replace("-", "−")):
            assert picture.one("text", text=text)[0, 1] == pytest.approx(bar[:, 1].mean())


def test_rows_the_ideal_line_and_influential_rows(results):
    ringed = TRAIN[4 / len(TRAIN) < COOK]
    for key, (points, ideal, labels) in VIEWS.items():
        picture = Picture(results[f"{key}_view"])
        assert_allclose(picture.read("dots", LIGHT.colour(0), hollow=False), points[TRAIN])
        assert_allclose(picture.read("dots", LIGHT.muted, hollow=True), points[TEST])
        assert_allclose(picture.read("dots", LIGHT.text, hollow=True), points[ringed])
        across, up = picture.read("line", style=DASHED).T
        assert_allclose(up, np.polyval(ideal, across), atol=1e-9)
        assert across[0] < points[:, 0].min() and points[:, 0].max() < across[1]
        assert picture.labels == labels and picture.shows(picture.pixels(*points.T))


def test_hovering_names_the_row(results):
    view, row = results["residuals_view"], TRAIN[COOK.argmax()]
    hover(results, view, view.plot.to_pixels(FITTED[row], LEFT[row]))
    values = f"actual {Y[row]:.4g}, predicted {FITTED[row]:.4g}".replace("-", "−")
    assert Picture(view).texts[1:] == [f"row {row + 1}\n{values}\nCook's distance {COOK.max():.2g}"]


def test_a_sample_of_many_rows_says_so(app):
    show(app, *uneven(rows=2500))
    app.trigger("tab_results")
    picture = Picture(app["predicted_view"])
    assert picture.notes == [f"{len(picture.one('dots', hollow=False)):,} of 2,500 rows drawn"]
