import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtGui import QColor
from scipy.optimize import fsolve
from scipy.special import huber
from sklearn.linear_model import Lasso, Ridge

from linreg_gui.files.saved.staging import Pane
from linreg_gui.gui.drawing.ink import DASHED, SOLID
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import RATE, descend, gradient, mse, optimum, standardized
from tests.gui.showing import hover, show, show_finished, show_stage, show_two_runs
from tests.gui.strokes import Picture, apart, gaps, heading
from tests.reference import uneven

X, Y = uneven()
x = X[:, 0]
PATH, BEST = descend(x, Y), optimum(x, Y)
FIRST, SECOND, RING = LIGHT.colour(0), LIGHT.colour(1), LIGHT.text


def drawn(app, name="landscape_view"):
    """With the first two weights on the axes, in their order."""
    app[name].choose({"axis_0": 0, "axis_1": 1})
    return Picture(app[name])


def assert_level_sets(picture, loss):
    rings = [picture.data(ring) for ring in picture.all("line", RING, width=1)]
    levels = np.array([loss(ring) for ring in rings])
    assert len(rings) > 5 and (np.diff(levels[:, 0]) < 0).all()
    assert_allclose(levels / levels[:, :1], 1, rtol=3e-4)
    assert_allclose([ring[0] for ring in rings], [ring[-1] for ring in rings])
    bands = [stroke for stroke in picture.strokes if stroke.kind == "fill"][: len(rings)]
    assert_allclose([band.pixels for band in bands], picture.all("line", RING, width=1))
    assert (np.diff([QColor(band.given["colour"]).lightness() for band in bands]) > 0).all()
    labels = [s for s in picture.strokes if s.kind == "text" and s.given["size"] == 10]
    assert len(labels) >= 2
    for label in labels:
        assert float(label.given["text"]) == pytest.approx(
            loss(picture.data(label.pixels))[0], rel=0.01
        )


def assert_descent(picture, place, path, best, downhill):
    """`place` turns weights into pixels; the cursor is at the end of `path`."""
    pixels = place(path)
    assert apart(picture.one("line", FIRST, style=SOLID), pixels) < 1e-6 and picture.shows(pixels)
    assert_allclose(picture.one("dots", FIRST, radius=6.8), pixels[-1:])
    assert_allclose(picture.one("star"), place(best[None]))
    start, tip = picture.one("arrow")
    assert_allclose(start, pixels[-1])
    wanted = heading(*place(np.array([path[-1], path[-1] + 1e-6 * downhill])))
    assert_allclose(heading(start, tip), wanted, atol=0.01)


@pytest.mark.parametrize("standardize", [False, True])
def test_contours_path_star_and_arrow(app, standardize):
    show(app, x, Y, standardize=standardize)
    picture, seen = drawn(app), standardized(x) if standardize else x
    path = descend(seen, Y)[:4]
    assert_level_sets(picture, lambda ring: mse(seen, Y, ring))
    downhill = -gradient(seen, Y, path[-1])
    assert_descent(picture, lambda w: picture.pixels(*w.T), path, optimum(seen, Y), downhill)
    assert picture.notes == ["optimum", "− gradient", *["standardised weights"] * standardize]
    assert picture.labels == ["weight of x1", "bias b"]


def test_long_steps_get_a_dot_each_as_far_as_the_cursor(app):
    show_finished(app, x, Y)
    dots = drawn(app).read("dots", FIRST, radius=3.2)
    assert_allclose(dots, PATH[:3], atol=1e-9)


def test_contours_and_star_include_the_penalty(app):
    show(app, x, Y, l2=0.5, l1=0.8)
    app.click("landscape_penalty")
    picture = drawn(app)
    assert_level_sets(picture, lambda w: mse(x, Y, w) + 0.5 * w[:, 0] ** 2 + 0.8 * abs(w[:, 0]))
    slope = (np.cov(x, Y, ddof=0)[0, 1] - 0.8 / 2) / (x.var() + 0.5)
    assert_allclose(picture.read("star"), [[slope, Y.mean() - slope * x.mean()]], rtol=1e-6)


@pytest.mark.parametrize("held", ["optimum", "cursor"])
def test_the_other_weights_are_held_where_the_note_says(app, held):
    show(app, X, Y)
    app.choose("landscape_held", f"others at {held}")
    picture, path, best = drawn(app), descend(X, Y)[:4], optimum(X, Y)
    others = (best if held == "optimum" else path[-1])[2:]
    assert_level_sets(picture, lambda w: mse(X, Y, np.c_[w, np.tile(others, (len(w), 1))]))
    downhill = -gradient(X, Y, path[-1])
    assert_descent(picture, lambda w: picture.pixels(*w.T[:2]), path, best, downhill)
    app["landscape_view"].show_controls(False)
    app["landscape_view"].start_afresh()
    assert f"others at {held}" in drawn(app).notes


def test_a_single_weight_rolls_down_a_parabola(app):
    show(app, x, Y, fit_intercept=False)
    picture, best = drawn(app), x @ Y / (x @ x)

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
    picture = drawn(app)

    def place(weights):
        return picture.pixels(*weights.T, mse(x, Y, weights))

    assert_descent(picture, place, PATH[:4], BEST, -gradient(x, Y, PATH[3]))
    assert {"weight of x1", "bias b", "loss"} <= set(picture.texts)
    up = picture.scene.axes[2]
    # The loss grows with the square of the distance, so a ring's points can be worked out.
    rays = np.column_stack([np.cos(np.arange(20)), np.sin(np.arange(20))])
    rises = mse(x, Y, BEST + rays) - up.low
    ring = BEST + rays * np.sqrt((up.high - up.low) / 36 / rises)[:, None]
    assert gaps(place(ring), picture.one("segments", LIGHT.text)).max() < 0.5
    facets = [s for s in picture.strokes if s.kind == "fill" and len(s.pixels) == 4]
    assert gaps(place(ring), np.vstack([facet.pixels for facet in facets])).max() < 0.5
    assert len({facet.given["colour"] for facet in facets}) > 100  # by height and by light


def test_a_step_that_leaves_the_bowl_is_drawn_as_far_as_the_wall(app):
    show(app, x, Y, learning_rate=0.5, at=1)
    app.click("landscape_bowl")
    picture, path = drawn(app), descend(x, Y, 0.5)[:2]
    step = picture.pixels(*path.T, mse(x, Y, path))
    (start,), (end,) = picture.one("segments", FIRST)
    assert_allclose(start, step[0])
    assert_allclose(heading(start, end), heading(*step))


def test_a_long_zigzag_is_still_drawn(app):
    rate = 0.999 / np.linalg.eigvalsh([[np.mean(x**2), x.mean()], [x.mean(), 1]]).max()
    y = 2 * x + 1  # so that the way leads straight across the valley
    show(app, x, y, learning_rate=rate, at=30)
    picture = drawn(app)
    solid, faint = (picture.read("line", FIRST, width=width) for width in (1.5, 1))
    assert_allclose(np.vstack([solid, faint[1:]]), descend(x, y, rate), atol=1e-9)


def test_a_kept_run_has_its_whole_path_and_its_number_on_it(app):
    show_two_runs(app, x, Y, 0.05)
    picture = drawn(app)
    kept = picture.pixels(*PATH.T)
    assert apart(picture.one("line", FIRST, width=1.8), kept) < 1.5
    badge = picture.one("badge", run_colour=0)
    assert 8 < gaps(badge, kept)[0] < 18 and np.linalg.norm(badge - picture.one("star")) > 16
    assert_allclose(picture.read("line", SECOND, width=2.6), descend(x, Y, 0.05)[:4], atol=1e-9)


def test_hovering_reads_out_the_loss(app):
    show(app, x, Y)
    view = app["landscape_view"]
    drawn(app)
    hover(app, view, view.plot.to_pixels(0.5, 1.0))
    words, value = Picture(view).texts[-1].split(": ")
    assert words == "loss here"
    assert float(value) == pytest.approx(mse(x, Y, np.array([0.5, 1.0])), rel=0.05)


def test_the_gradient_stage_points_downhill_and_the_update_lands_on_the_next_weights(app):
    show(app, x, Y)
    show_stage(app, 3)
    assert not drawn(app, "steps_landscape_view").all("arrow")

    show_stage(app, 4)
    picture, downhill = drawn(app, "steps_landscape_view"), -gradient(x, Y, PATH[3])
    assert_descent(picture, lambda w: picture.pixels(*w.T), PATH[:4], BEST, downhill)
    assert_allclose(picture.one("text", text="− gradient"), picture.one("arrow")[1:], atol=8.1)

    show_stage(app, 5)
    picture = drawn(app, "steps_landscape_view")
    assert_allclose(picture.read("arrow"), PATH[3:5])
    assert_allclose(picture.read("dots", FIRST, hollow=True), PATH[4:5])


def test_huber_has_its_own_contours_path_and_star(app):
    y = Y + 30 * (np.arange(40) == 3)
    show(app, x, y, loss="huber", huber_delta=2.0)
    picture, rows, path = drawn(app), np.c_[x, x**0], [np.zeros(2)]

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
    assert all(np.ptp(arrow, axis=0).max() < 2 for arrow in drawn(app).all("arrow"))
    show_stage(app, 5)
    assert "10⁻¹" not in app["stage_text"].toPlainText()
    show_stage(app, 3)
    assert not Picture(app["steps_fit_view"]).all("fill", LIGHT.text)


def test_the_arrow_shrinks_with_the_gradient(app):
    show_finished(app, x, Y, at=0)
    lengths = []
    for epoch in (0, 2, 8):
        app.type("epoch", epoch)
        lengths.append(np.linalg.norm(np.diff(drawn(app).one("arrow"), axis=0)))
    sizes = np.linalg.norm([gradient(x, Y, PATH[epoch]) for epoch in (0, 2, 8)], axis=1)
    assert_allclose(np.array(lengths) / lengths[0], sizes / sizes[0], rtol=0.02)


def test_the_path_fills_the_frame(app):
    show_finished(app, x, Y, at=30)
    picture = Picture(app["landscape_view"])
    seen = np.vstack([picture.one("line", FIRST), picture.one("star")])
    assert (np.ptp(seen, axis=0) / picture.plot.extent).max() > 0.6 and picture.shows(seen)


def test_a_point_on_the_star_shows_what_is_left_in_the_other_weights(app):
    """Centred columns let the slopes arrive long before b does."""
    wide = 3 * standardized(X[:, :2])
    show(app, wide, Y, at=30, telling_plane=True, learning_rate=0.01)
    assert 2 in app["landscape_view"].pair  # by default, b is on an axis
    picture, gap = drawn(app), descend(wide, Y, 0.01)[-1] - optimum(wide, Y)
    assert np.linalg.norm(picture.one("star") - picture.one("dots", FIRST, radius=6.8)) < 3
    ring = picture.read("line", FIRST, style=DASHED) - descend(wide, Y, 0.01)[-1, :2]
    assert_allclose(np.hypot(*ring.T), abs(gap[2]))
    assert f"{abs(gap[2]):.2g} to go in the other weights" in picture.notes
    assert "other weights still on their way" in picture.texts


@pytest.mark.parametrize(
    ("kind", "amount", "power"), [("l2", 1.0, 2), ("l1", 1.0, 1), ("l1", 6.5, 1)]
)
def test_the_penaltys_shape_touches_the_losss_contour_at_the_optimum(app, kind, amount, power):
    seen = standardized(X[:, :2])
    show(app, X[:, :2], Y, at=0, solver="exact", standardize=True, **{kind: amount})
    peer = Ridge(amount * 40) if kind == "l2" else Lasso(amount / 2, tol=1e-12)
    picture, best = drawn(app), peer.fit(seen, Y).coef_
    shape, contour = picture.read("line", LIGHT.text, width=2), picture.read("line", style=DASHED)

    def loss(weights):
        return mse(seen, Y, np.c_[weights, np.full(len(weights), Y.mean())])

    assert_allclose(picture.read("star"), [best], atol=1e-6)
    assert_allclose((abs(shape) ** power).sum(axis=1), (abs(best) ** power).sum(), rtol=1e-6)
    assert_allclose(loss(contour), loss(best[None])[0], rtol=1e-6)
    assert loss(shape).min() >= loss(best[None])[0] - 1e-6 and (0 in best) == (amount > 5)


def test_a_run_in_other_units_is_left_out_and_has_a_pane_of_its_own(app):
    show(app, x, Y, at=0)
    app.trigger("compare_scaling")
    app.trigger("to_end")
    picture = drawn(app)
    assert "runs in other units are not drawn" in picture.notes and not picture.all("line", SECOND)
    app.page.arrange([Pane("landscape"), Pane("landscape", 2)])
    own = drawn(app, "train2_landscape_view")
    assert_allclose(own.read("star"), [BEST])
    assert own.all("line", SECOND) and own.notes[0].startswith("raw")
