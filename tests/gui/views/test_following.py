"""The whole run follows a drag. Each frame is checked against a plain loop."""

from threading import Event

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.project import following
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import EPOCHS, descend, optimum, predict
from tests.gui.hand import columns, dragging, pixel, sliding, spot_of
from tests.gui.showing import show, show_finished
from tests.gui.strokes import Picture
from tests.reference import uneven

X, Y = uneven()
x = X[:, 0]
VIEWS = ("fit_view", "loss_view", "landscape_view", "weights_view")


def all_axes(app):
    return [(app[name].plot.axes, app[name].geometry()) for name in VIEWS]


@pytest.mark.parametrize("at", [7, EPOCHS])
def test_a_dragged_point_takes_the_whole_run_along(app, at):
    show_finished(app, x, Y, at)
    first, axes, steps = app.session.project, all_axes(app), len(app.session.history.past)
    places = [(2.0, 4.0), (1.5, 9.0), (3.0, 1.0)]
    stops = [pixel(app, *place) for place in places]
    for place, _ in zip(places, dragging(app, spot_of(app, 5), *stops), strict=True):
        across, up = columns(app)
        assert_allclose([across[4], up[4]], place, atol=0.15)
        assert app.cursor == at and all_axes(app) == axes
        assert_allclose(app.run.weight_history(), descend(across, up)[: at + 1], 1e-9)
        assert_allclose(Picture(app["landscape_view"]).read("star")[0], optimum(across, up))
    old = Picture(app["fit_view"]).data(
        Picture(app["fit_view"]).all("line", LIGHT.tint(LIGHT.muted, 0.7))[0]
    )
    assert_allclose(old[:, 1], predict(old[:, 0], descend(x, Y)[at]))
    assert len(app.session.history.past) == steps + 1
    (kept,) = app.session.project.kept
    assert kept.run is first.run and kept.run.dataset.y.tolist() == Y.tolist()
    list(dragging(app, spot_of(app, 9), stops[0]))
    assert len(app.session.project.kept) == 1
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.session.project == first


@pytest.mark.parametrize("features", [2, 3])
def test_in_three_dimensions_only_the_target_moves_and_the_background_orbits(app, features):
    show_finished(app, X[:, :features], Y, EPOCHS)
    view, before = app["fit_view"], columns(app)
    start, azimuth = spot_of(app, 3), view.camera.azimuth
    for _ in dragging(app, start, start + np.array([30, -12])):
        assert features == 3 or spot_of(app, 3) - start == pytest.approx([0, -12], abs=1.5)
    assert np.argwhere(columns(app) != before).tolist() == [[features, 2]]
    assert columns(app)[-1, 2] > Y[2] and view.camera.azimuth == azimuth
    app.drag(view, (5, 5), (45, 5))
    assert view.camera.azimuth > azimuth


def test_the_rate_slides_through_its_limit(app):
    app.press("End")
    axes, outcomes = all_axes(app), []
    for _ in sliding(app, "rate_slider", 0.5, 0.66, 0.75, 0.55):
        rate, dataset = app.run.plan.rate, app.run.dataset
        assert app.session.at_end and all_axes(app) == axes
        assert_allclose(app.run.weights(9), descend(dataset.X, dataset.y, rate)[9], 1e-9)
        outcomes.append(app.run.outcome == "diverged")
    assert outcomes == [False, False, True, False] and len(app.session.project.kept) == 1


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("l2", {}),
        ("l1", {}),
        ("degree", {"standardize": True}),
        ("momentum", {"optimizer": "momentum"}),
        ("huber_delta", {"loss": "huber"}),
    ],
)
def test_each_settings_slider_reruns_from_the_start(app, name, first):
    show_finished(app, x, Y, 12, **first)
    app.click("more")
    values = [getattr(app.run.settings, name) for _ in sliding(app, f"{name}_slider", 0.2, 0.4)]
    assert 0 < values[0] < values[1] == float(app[name].text())
    assert (app.cursor, len(app.run.phases)) == (12, 1)
    assert_allclose(app.weights, app.run.restarted().train().weights(12))


@pytest.mark.parametrize("name", ["noise", "rows_slider", "correlation"])
def test_the_generators_sliders_keep_the_settings_and_the_end(app, name):
    app.press("End")
    app["source"].setCurrentIndex(2)
    app.click("more_data")
    first = app.run.dataset
    for _ in sliding(app, name, 0.2, 0.4):
        dataset = app.run.dataset
        assert dataset.y.std() != first.y.std() and app.cursor == 500
        assert_allclose(app.run.weights(9), descend(dataset.X, dataset.y, 0.01)[9], 1e-9)


def test_the_start_is_dragged_with_its_path(app):
    show_finished(app, x, Y, EPOCHS)
    plot = app["landscape_view"].plot
    for _ in dragging(
        app, plot.to_pixels(0.0, 0.0), plot.to_pixels(1.0, 2.0), view="landscape_view"
    ):
        assert_allclose(app.run.weights(0), [1, 2], atol=0.1)
        assert app.cursor == EPOCHS


def test_during_play_a_slider_holds_from_that_epoch_on(app):
    show(app, x, Y, 10)
    app.parts.controller.set_speed(1)
    app.press("Space")
    list(sliding(app, "rate_slider", 0.3))
    assert app.run.plan.first_epoch >= 10 and app.parts.controller.playing
    assert_allclose(app.run.weights(10), descend(x, Y)[10])


def test_a_slow_run_looks_stale_and_only_the_newest_place_is_trained(app, monkeypatch, slow_jobs):
    show_finished(app, x, Y, EPOCHS)
    trained, train, let_go = [], following.retrained, Event()
    monkeypatch.setattr(following, "retrained", lambda *given: trained.append(1) or train(*given))
    stops = [pixel(app, 2, height) for height in range(3, 9)]
    with slow_jobs(lambda: 0 * let_go.wait(30)):
        moves = dragging(app, spot_of(app, 5), *stops, settle=False)
        for stop, _ in zip(stops, moves, strict=False):
            picture = Picture(app["fit_view"])
            assert_allclose(picture.one("dots", LIGHT.text, radius=5.5)[0], stop, atol=1.5)
            app.until(lambda: all("updating…" in Picture(app[name]).texts for name in VIEWS))
        let_go.set()
        list(moves)
    assert len(trained) <= 2 and "updating…" not in Picture(app["loss_view"]).texts
    assert columns(app)[1, 4] == pytest.approx(8, abs=0.15)
    assert_allclose(app.weights, descend(*columns(app))[-1], 1e-9)


def test_a_run_too_long_for_one_go_still_arrives(app, monkeypatch):
    show_finished(app, x, Y, EPOCHS, batch_size=1, learning_rate=0.001)
    monkeypatch.setattr(following, "FIRST_TRAINING", 0)
    list(dragging(app, spot_of(app, 5), pixel(app, 2, 4), pixel(app, 2, 6)))
    assert app.session.at_end and app.cursor == EPOCHS


@pytest.mark.parametrize("features", [["x₁"], ["x₂", "x₁^2"]], ids=["fewer", "as many"])
def test_a_start_that_is_overtaken_by_other_terms_is_not_given_to_them(app, slow_jobs, features):
    with slow_jobs():
        app.parts.follower.move_start(np.array([1.0, 2.0, 3.0]))
        app.parts.choices.choose("y", features)
        app.parts.follower.move_start(np.array([1.0, 2.0, 3.0]))
        app.settle()
    assert "The start was not moved" in app.banner
    assert list(app.run.dataset.names) == features and not app.run.weights(0).any()


def test_a_point_stops_at_the_largest_number_that_a_cell_holds(app):
    show(app, x, 9e99 * Y / np.abs(Y).max())
    start = spot_of(app, 5)
    list(dragging(app, start, start - [0, 5000]))
    assert columns(app)[1, 5 - app.run.spec.table.row_numbers[0]] == 1e100


def test_a_run_that_followed_and_was_then_played_is_kept(app):
    app.parts.loader.open_sample("line")
    app.press("Right", "Right")
    for rate in (0.011, 0.012):
        app.parts.follower.slide(learning_rate=rate)
        app.settle()
    assert len(app.session.project.kept) == 1
    app.click("play_button")
    app.until(lambda: app.cursor > 3)
    app.click("play_button")
    app.parts.follower.slide(learning_rate=0.013)
    app.settle()
    assert [kept.run.plan.rate for kept in app.session.project.kept][1:] == [0.012]
