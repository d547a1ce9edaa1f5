import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import fsolve
from scipy.special import huber

from linreg_gui.gui.drawing.ink import DASHED
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import RATE, descend, gradient, mse, optimum, standardized
from tests.gui.showing import hover, show, show_finished, show_stage, show_two_runs
from tests.gui.strokes import Picture, apart, gaps, heading
from tests.reference import uneven

X, Y = uneven()
x = X[:, 0]
PATH, BEST = descend(x, Y), optimum(x, Y)
FIRST, SECOND, RING = LIGHT.colour(0), LIGHT.colour(1), LIGHT.tint(LIGHT.muted, 0.45)


def assert_level_sets(picture, loss):
    rings = [picture.data(ring) for ring in picture.all("line", RING)]
    levels = np.array([loss(ring) for ring in rings])
    assert len(rings) > 5 and (np.diff(levels[:, 0]) < 0).all()
    assert_allclose(levels / levels[:, :1], 1, rtol=1e-4)
    assert_allclose([ring[0] for ring in rings], [ring[-1] for ring in rings])
    assert_allclose(picture.all("fill"), picture.all("line", RING))


def assert_descent(picture, place, path, best, downhill):
    """`place` turns weights into pixels; the cursor is at the end of `path`."""
    pixels = place(path)
    assert apart(picture.one("line", FIRST), pixels) < 1e-6 and picture.shows(pixels)
    assert_allclose(picture.one("dots", FIRST, radius=6.5), pixels[-1:])
    assert_allclose(picture.one("star"), place(best[None]))
    start, tip = picture.one("arrow")
    assert_allclose(start, pixels[-1])
    wanted = heading(*place(np.array([path[-1], path[-1] + 1e-6 * downhill])))
    assert_allclose(heading(start, tip), wanted, atol=0.01)


@pytest.mark.parametrize("standardize", [False, True])
def test_contours_path_star_and_arrow(app, standardize):
    show(app, x, Y, standardize=standardize)
    picture, seen = Picture(app["landscape_view"]), standardized(x) if standardize else x
    path = descend(seen, Y)[:4]
    assert_level_sets(picture, lambda ring: mse(seen, Y, ring))
    downhill = -gradient(seen, Y, path[-1])
    assert_descent(picture, lambda w: picture.pixels(*w.T), path, optimum(seen, Y), downhill)
    assert picture.notes == ["★ optimum", *["standardised weights"] * standardize]
    assert picture.labels == ["x1" if standardize else "weight of x1", "bias b"]


def test_long_steps_get_a_dot_each_as_far_as_the_cursor(app):
    show_finished(app, x, Y)
    dots = Picture(app["landscape_view"]).read("dots", FIRST, radius=3)
    assert_allclose(dots, PATH[:3], atol=1e-9)


def test_contours_and_star_include_the_penalty(app):
    show(app, x, Y, l2=0.5, l1=0.8)
    picture = Picture(app["landscape_view"])
    assert_level_sets(picture, lambda w: mse(x, Y, w) + 0.5 * w[:, 0] ** 2 + 0.8 * abs(w[:, 0]))
    slope = (np.cov(x, Y, ddof=0)[0, 1] - 0.8 / 2) / (x.var() + 0.5)
    assert_allclose(picture.read("star"), [[slope, Y.mean() - slope * x.mean()]], rtol=1e-6)


@pytest.mark.parametrize("held", ["optimum", "cursor"])
def test_the_other_weights_are_held_where_the_note_says(app, held):
    show(app, X, Y)
    app.choose("landscape_held", f"others at {held}")
    picture, path, best = Picture(app["landscape_view"]), descend(X, Y)[:4], optimum(X, Y)
    others = (best if held == "optimum" else path[-1])[2:]
    assert_level_sets(picture, lambda w: mse(X, Y, np.c_[w, np.tile(others, (len(w), 1))]))
    downhill = -gradient(X, Y, path[-1])
    assert_descent(picture, lambda w: picture.pixels(*w.T[:2]), path, best, downhill)
    assert f"others at {held}" in picture.notes


def test_a_single_weight_rolls_down_a_parabola(app):
    show(app, x, Y, fit_intercept=False)
    picture, best = Picture(app["landscape_view"]), x @ Y / (x @ x)

    def loss(slopes):
        return ((np.outer(slopes, x) - Y) ** 2).mean(axis=1)

    slopes, heights = picture.read("line", LIGHT.muted).T
    assert_allclose(heights, loss(slopes))
    assert slopes[0] < 0 < best < slopes[-1]
    path = best * (1 - (1 - 2 * RATE * np.mean(x**2)) ** np.arange(4))
    assert_descent(picture, lambda w: picture.pixels(w, loss(w)), path, np.array(best), 1)


def test_the_bowl_is_as_high_as_the_loss(app):
    show(app, x, Y)
    app.click("landscape_bowl")
    picture = Picture(app["landscape_view"])

    def place(weights):
        return picture.pixels(*weights.T, mse(x, Y, weights))

    assert_descent(picture, place, PATH[:4], BEST, -gradient(x, Y, PATH[3]))
    assert {"weight of x1", "bias b", "loss"} <= set(picture.texts)
    across, along, up = picture.scene.axes
    ends = np.array([[across.low, along.low], [across.high, along.high]])
    grid = np.reshape(np.meshgrid(*np.linspace(*ends, 31).T), (2, -1)).T
    grid = grid[mse(x, Y, grid) < up.high]
    assert gaps(place(grid), np.vstack(picture.all("fill", LIGHT.muted))).max() < 0.01
    edge = grid[np.isclose(grid[:, None], ends).any(axis=(1, 2))]
    assert gaps(place(edge), picture.one("segments", LIGHT.muted)).max() < 0.01

    # The loss grows with the square of the distance, so a ring's points can be worked out.
    rays = np.column_stack([np.cos(np.arange(20)), np.sin(np.arange(20))])
    rises = mse(x, Y, BEST + rays) - up.low
    ring = BEST + rays * np.sqrt((up.high - up.low) / 64 / rises)[:, None]
    assert gaps(place(ring), picture.one("segments", LIGHT.tint(LIGHT.muted, 0.7))).max() < 0.5


def test_a_step_that_leaves_the_bowl_is_drawn_as_far_as_the_wall(app):
    show(app, x, Y, learning_rate=0.5, at=1)
    app.click("landscape_bowl")
    picture, path = Picture(app["landscape_view"]), descend(x, Y, 0.5)[:2]
    step = picture.pixels(*path.T, mse(x, Y, path))
    (start,), (end,) = picture.one("segments", FIRST)
    assert_allclose(start, step[0])
    assert_allclose(heading(start, end), heading(*step))


def test_a_long_zigzag_is_still_drawn(app):
    rate = 0.999 / np.linalg.eigvalsh([[np.mean(x**2), x.mean()], [x.mean(), 1]]).max()
    y = 2 * x + 1  # so that the way leads straight across the valley
    show(app, x, y, learning_rate=rate, at=30)
    picture = Picture(app["landscape_view"])
    solid, faint = (picture.read("line", FIRST, width=width) for width in (1.2, 1))
    assert_allclose(np.vstack([solid, faint[1:]]), descend(x, y, rate), atol=1e-9)


def test_a_kept_run_has_its_whole_path_and_its_number_on_it(app):
    show_two_runs(app, x, Y, 0.05)
    picture = Picture(app["landscape_view"])
    kept = picture.pixels(*PATH.T)
    assert apart(picture.one("line", FIRST), kept) < 1.5
    assert gaps(picture.one("badge", run_colour=0), kept).max() < 1e-6
    assert_allclose(picture.read("line", SECOND), descend(x, Y, 0.05)[:4], atol=1e-9)


def test_hovering_reads_out_the_loss(app):
    show(app, x, Y)
    view = app["landscape_view"]
    hover(app, view, view.plot.to_pixels(0.5, 1.0))
    words, value = Picture(view).notes[-1].split(": ")
    assert words == "loss here"
    assert float(value) == pytest.approx(mse(x, Y, np.array([0.5, 1.0])), rel=0.05)


def test_the_gradient_stage_points_downhill_and_the_update_lands_on_the_next_weights(app):
    show(app, x, Y)
    show_stage(app, 3)
    assert not Picture(app["steps_landscape_view"]).all("arrow")

    show_stage(app, 4)
    picture, downhill = Picture(app["steps_landscape_view"]), -gradient(x, Y, PATH[3])
    assert_descent(picture, lambda w: picture.pixels(*w.T), PATH[:4], BEST, downhill)
    assert_allclose(picture.one("text", text="− gradient"), picture.one("arrow")[1:])

    show_stage(app, 5)
    picture = Picture(app["steps_landscape_view"])
    assert_allclose(picture.read("arrow", LIGHT.good), PATH[3:5])
    assert_allclose(picture.read("line", LIGHT.good, style=DASHED), PATH[3:5])
    assert_allclose(picture.read("dots", LIGHT.good, hollow=True), PATH[4:5])


def test_huber_has_its_own_contours_path_and_star(app):
    y = Y + 30 * (np.arange(40) == 3)
    show(app, x, y, loss="huber", huber_delta=2.0)
    picture, rows, path = Picture(app["landscape_view"]), np.c_[x, x**0], [np.zeros(2)]

    def loss(weights):
        return huber(2.0, weights @ rows.T - y).mean(axis=-1)

    def downhill(weights):
        return np.clip(y - rows @ weights, -2, 2) @ rows / 40

    for _ in range(3):
        path.append(path[-1] + RATE * downhill(path[-1]))
    best = fsolve(downhill, BEST, xtol=1e-12)
    assert np.abs(best - optimum(x, y)).max() > 0.3
    assert_level_sets(picture, loss)
    assert_descent(
        picture, lambda w: picture.pixels(*w.T), np.array(path), best, downhill(path[-1])
    )


def test_no_arrow_is_made_of_rounding_where_huber_clips_every_error(app):
    show(app, X, Y + 100, at=0, loss="huber", standardize=True)
    assert not Picture(app["landscape_view"]).all("arrow")
    show_stage(app, 5)
    assert "e−1" not in app["stage_text"].toPlainText()
    show_stage(app, 3)
    assert not Picture(app["steps_fit_view"]).all("fill", LIGHT.danger)
