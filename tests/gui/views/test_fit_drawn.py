import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from linreg_gui.core.base.resources import RESOURCES
from linreg_gui.gui.drawing.ink import DASHED
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import batches, descend, design, optimum, predict, split
from tests.gui.showing import show, show_stage
from tests.gui.strokes import Picture, gaps, in_order
from tests.reference import uneven

X, Y = uneven()
x, PAIR = X[:, 0], X[:, :2]
MODEL, ROWS = LIGHT.colour(0), LIGHT.tint(LIGHT.text, 0.85)


def assert_on_the_model(line, weights):
    assert_allclose(line[:, 1], predict(line[:, 0], weights))
    assert line[0, 0] < x.min() and x.max() < line[-1, 0]


def corners(picture):
    across, along, _ = picture.scene.axes
    return np.array([[a, b] for a in (across.low, across.high) for b in (along.low, along.high)])


def assert_plane(picture, outline, weights):
    """Read as points of the true plane, the outline's corners lie on the edges of the box."""
    basis = np.array([[0, 0], [1, 0], [0, 1]])
    origin, *ends = picture.pixels(*basis.T, predict(basis, weights))
    places = (outline - origin) @ np.linalg.inv(ends - origin)
    reach = np.abs(picture.scene.boxed(*places.T, predict(places, weights)))
    assert_allclose(np.sort(reach)[:, 1:], 1)
    assert len(np.unique(outline.round(), axis=0)) >= 4


def test_the_line_passes_through_the_predictions_and_sticks_end_on_points(app):
    show(app, x, Y)
    for epoch in (3, 20):
        app.type("epoch", epoch)
        picture, weights = Picture(app["fit_view"]), descend(x, Y)[epoch]
        assert_on_the_model(picture.read("line", MODEL, width=3), weights)
        assert_allclose(picture.read("dots", ROWS), np.c_[x, Y])
        assert_allclose(
            picture.read("segments", MODEL), [np.c_[x, Y], np.c_[x, predict(x, weights)]]
        )
        assert picture.shows(picture.one("dots", ROWS)) and picture.labels == ["x1", "y"]


def test_a_polynomial_is_a_curve(app):
    show(app, x, Y, at=0, degree=3, solver="exact", standardize=True)
    picture, best = Picture(app["fit_view"]), np.polyfit(x, Y, 3)
    curve = picture.one("line", MODEL, width=3)
    across, up = picture.data(curve).T
    assert_allclose(up, np.polyval(best, across))
    assert gaps(picture.pixels(x, np.polyval(best, x)), curve).max() < 0.1


def test_test_rows_are_hollow_and_have_no_sticks(app):
    show(app, x, Y, test_fraction=0.25)
    picture, (train, test) = Picture(app["fit_view"]), split(40, 0.25)
    assert_allclose(picture.read("dots", LIGHT.muted, hollow=True), np.c_[x, Y][test])
    assert_allclose(picture.read("dots", ROWS), np.c_[x, Y][train])
    assert_allclose(picture.read("segments", MODEL)[0], np.c_[x, Y][train])
    assert_on_the_model(picture.read("line", MODEL, width=3), descend(x[train], Y[train])[3])
    assert picture.notes == ["test"]


def test_features_that_are_not_shown_are_held_at_their_means(app):
    show(app, X, Y)
    app.choose("fit_second", "(none)")
    picture, weights = Picture(app["fit_view"]), descend(X, Y)[3]
    others = (X - X.mean(axis=0))[:, 1:] @ weights[1:3]
    points, feet = np.c_[x, Y - others], np.c_[x, predict(X, weights) - others]
    assert_allclose(picture.read("dots", ROWS), points)
    assert_allclose(picture.read("segments", MODEL), [points, feet])
    assert gaps(picture.pixels(*feet.T), picture.one("line", MODEL, width=3)).max() < 1e-6
    assert picture.notes == ["points adjusted for the other features"]


def test_the_plane_passes_through_the_predictions(app):
    show(app, PAIR, Y, at=9)
    picture, weights = Picture(app["fit_view"]), descend(PAIR, Y)[9]
    assert_plane(picture, picture.one("fill", MODEL), weights)
    assert_allclose(picture.one("segments", MODEL, width=1.8)[0], picture.one("fill", MODEL))
    middle = corners(picture).mean(axis=0, keepdims=True)
    middle = picture.pixels(*middle.T, predict(middle, weights))
    assert gaps(middle, picture.all("segments", MODEL, width=1)[1]).max() < 1e-6

    heights = np.maximum(predict(PAIR, weights), picture.scene.axes[2].low)  # cut at the floor
    points, feet = picture.pixels(*PAIR.T, Y), picture.pixels(*PAIR.T, heights)
    sticks = np.hstack(np.concatenate(picture.all("segments", MODEL, width=1)[::2], axis=1))
    assert_allclose(in_order(sticks), in_order(np.c_[points, feet]), atol=0.1)
    # Seen from above, the rows under the plane are painted first.
    under, (behind, before) = predict(PAIR, weights) > Y, picture.all("dots", ROWS)
    assert_allclose(behind, points[under])
    assert_allclose(before, points[~under])
    assert {"x1", "x2", "y"} <= set(picture.texts)


def test_a_curved_surface_passes_through_the_predictions(app):
    show(app, PAIR, Y, at=0, degree=2, solver="exact", standardize=True)
    picture, best = Picture(app["fit_view"]), optimum(np.c_[PAIR, PAIR**2], Y)
    low, *_, high = corners(picture)
    grid = np.reshape(np.meshgrid(*np.linspace(low, high, 8)[1:-1].T), (2, -1)).T
    knots = picture.pixels(*grid.T, predict(np.c_[grid, grid**2], best))
    assert gaps(knots, picture.all("segments", MODEL, width=1)[1]).max() < 1e-3
    assert gaps(knots, np.vstack(picture.all("fill", MODEL))).max() < 1e-3


@pytest.mark.parametrize("typed", [[6.5], [1.0, -9.0]], ids=["line", "plane"])
def test_a_ring_marks_the_prediction_for_typed_values(app, typed):
    features = X[:, : len(typed)]
    show(app, features, Y)
    app.trigger("tab_predict")
    for index, value in enumerate(typed):
        app.type(f"value_{index}", value)
    picture = Picture(app["predict_fit_view"])
    wanted = picture.pixels(*typed, predict([typed], descend(features, Y)[3]))
    assert_allclose(picture.one("dots", radius=11), wanted)
    assert picture.shows(wanted)


def test_each_stage_draws_its_own_part(app):
    show(app, x, Y)
    now, after = descend(x, Y)[3:5]
    points, feet = np.c_[x, Y], np.c_[x, predict(x, now)]
    for stage in range(1, 6):
        show_stage(app, stage)
        picture = Picture(app["steps_fit_view"])
        assert_allclose(picture.read("dots", ROWS), points)
        assert len(picture.all("line")) == [0, 1, 1, 1, 2][stage - 1]
        assert len(picture.all("segments", MODEL)) == (stage > 2)
        assert len(picture.all("fill")) == 40 * (stage == 3)
        if stage > 1:
            assert_on_the_model(picture.read("line", MODEL, width=3), now)
        if stage == 2:
            assert_allclose(picture.read("dots", MODEL), feet)
        if stage > 2:
            assert_allclose(picture.read("segments", MODEL), [points, feet])
        if stage == 3:
            squares = np.array(picture.all("fill", MODEL))
            assert_allclose(picture.data(squares[:, [0, 3]]), np.stack([points, feet], axis=1))
            assert_allclose(*np.ptp(squares, axis=1).T)
    assert_on_the_model(picture.read("line", MODEL, style=DASHED), after)


def test_the_update_stage_draws_the_next_plane(app):
    show(app, PAIR, Y, at=9)
    show_stage(app, 5)
    picture = Picture(app["steps_fit_view"])
    for outline, epoch in zip(picture.all("fill", MODEL), (9, 10), strict=True):
        assert_plane(picture, outline, descend(PAIR, Y)[epoch])


def test_rows_outside_the_batch_are_faint_and_have_no_sticks(app):
    show(app, x, Y, batch_size=15)
    show_stage(app, 3, batch=2)
    picture, inside = Picture(app["steps_fit_view"]), np.zeros(40, bool)
    inside[batches(np.arange(40), 15, 3)[1]] = True
    assert_allclose(picture.read("segments", MODEL)[0], np.c_[x, Y][inside])
    assert_allclose(picture.read("dots", ROWS), np.c_[x, Y][inside])
    assert_allclose(picture.read("dots", LIGHT.muted), np.c_[x, Y][~inside])


def test_each_level_has_its_own_line_shape_and_name(app):
    frame = pd.read_csv(RESOURCES / "samples" / "penguins.csv").dropna(subset="bill_depth_mm")
    app.click("sample_penguins")
    app.parts.choices.choose("body_mass_g", ["bill_depth_mm*species"])
    app.trigger("to_end")
    picture = Picture(app["fit_view"])
    for index, (name, own) in enumerate(frame.groupby("species")):
        shade, points = LIGHT.shade(0, index), own[["bill_depth_mm", "body_mass_g"]].to_numpy()
        across, up = picture.read("line", shade, width=3).T
        assert_allclose(up, np.polyval(np.polyfit(*points.T, 1), across), rtol=1e-5)
        assert_allclose(across[[0, -1]], [points[:, 0].min(), points[:, 0].max()])
        assert_allclose(picture.read("dots", shade, shape=index), points)
        assert name in picture.texts


def test_a_log_term_bends_the_line_and_is_drawn_only_where_it_has_a_value(app):
    positive = x - x.min() + 0.01
    show(app, positive, Y, at=0, solver="exact")
    app.parts.choices.choose("y", ["log(x1)"])
    app.parts.choices.change(solver="exact")
    across, up = Picture(app["fit_view"]).read("line", MODEL).T
    assert_allclose(up, predict(np.log(across), optimum(np.log(positive), Y)))


@pytest.mark.parametrize("kind", ["confidence", "prediction"])
def test_bands_are_those_of_statsmodels(app, kind):
    show(app, x, Y)
    app.trigger(f"show_{kind}")
    band = Picture(app["fit_view"]).read("fill")
    found = sm.OLS(Y, design(x)).fit().get_prediction(design(band[:60, 0]))
    assert_allclose(np.c_[band[:60, 1], band[:59:-1, 1]], found.conf_int(obs=kind == "prediction"))
