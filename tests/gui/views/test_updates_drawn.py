"""With mini-batches, every update is on show."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import batches
from tests.gui.showing import show
from tests.gui.strokes import Picture, gaps, heading
from tests.reference import run_of, uneven

X, Y = uneven()
x, ROWS, RATE = X[:, 0], np.c_[X[:, 0], Y**0], 0.03


def gradient(weights, rows):
    return 2 * (ROWS[rows] @ weights - Y[rows]) @ ROWS[rows] / len(Y[rows])


def plain_loop(epochs):
    """The weights before each update, and its rows."""
    weights, path = np.zeros(2), []
    for epoch in range(epochs):
        for rows in batches(np.arange(40), 4, epoch):
            path.append((weights, rows))
            weights = weights - RATE * gradient(weights, rows)
    return path


@pytest.mark.parametrize("reopened", [False, True])
def test_the_views_pass_through_every_update(app, reopened, tmp_path):
    show(app, x, Y, 2, batch_size=4, learning_rate=RATE)
    if reopened:
        app.trigger("save", tmp_path / "p.linreg")
        app.open(tmp_path / "p.linreg")
    path, places = plain_loop(2), np.arange(20) / 10
    weights = np.array([w for w, _ in path])
    errors = weights @ ROWS.T - Y
    own = np.array([np.mean(e[rows] ** 2) for e, (_, rows) in zip(errors, path, strict=True)])
    for view, colour, points in (
        ("landscape_view", LIGHT.colour(0), weights.T),
        ("weights_view", LIGHT.shade(0, 1), (places, weights[:, 0])),
        ("loss_view", LIGHT.colour(0), (places, (errors**2).mean(axis=1))),
        ("loss_view", LIGHT.tint(LIGHT.colour(0), 0.3), (places, own)),
    ):
        picture = Picture(app[view])
        assert gaps(picture.pixels(*points), picture.one("line", colour)).max() < 2.5


def test_stepping_by_one_update_lights_its_rows_and_shows_both_gradients(app):
    show(app, x, Y, 0, batch_size=4, learning_rate=RATE)
    app.press(*"." * 12, ",", ",", ",")
    weights, rows = plain_loop(1)[9]
    assert_allclose(app.session.project.moment.weights, weights)
    assert_allclose(
        Picture(app["fit_view"]).read("dots", LIGHT.colour(0)), np.c_[x, Y][np.sort(rows)]
    )
    app.press("Ctrl+R", *"...")
    curves = Picture(app["weights_view"])
    assert curves.one("line", LIGHT.colour(0))[-1] == pytest.approx(
        curves.one("dot", LIGHT.colour(0))[0]
    )
    app.press(*"." * 6)
    picture = Picture(app["landscape_view"])
    arrows = [picture.read("arrow", colour) for colour in (LIGHT.colour(0), LIGHT.text)]
    downhill = [-gradient(weights, rows), -gradient(weights, slice(None))]
    for arrow, wanted in zip(arrows, downhill, strict=True):
        assert_allclose(heading(*arrow), heading(0, wanted), atol=1e-6)
    lengths = np.linalg.norm(np.diff(arrows, axis=1), axis=-1).ravel()
    assert lengths[0] / lengths[1] == pytest.approx(
        np.divide(*np.linalg.norm(downhill, axis=1)), 0.02
    )


@pytest.mark.parametrize("by", ["batches", "updates"])
def test_the_race_of_batch_sizes_is_level_in_what_it_counts(app, by):
    app.trigger(f"compare_{by}")
    app.parts.controller.pause()
    app.type("epoch", 1)
    frame, runs = app["loss_view"].frame, [kept.run for kept in app.session.project.kept]
    assert [run.problem.batches for run in (app.run, *runs)] == [200, 15, 1]
    assert len({run.plan.rate for run in (app.run, *runs)}) == 1
    shown = [frame.revealed_place(run) for run in runs]
    assert shown == pytest.approx([1, 1] if by == "batches" else [200 / 15, 200], abs=1e-4)
    assert Picture(app["loss_view"]).labels[0] == ("epoch" if by == "batches" else "update")


def test_the_record_of_updates_stays_small():
    run = run_of(x, Y, batch_size=1, epochs=3000, learning_rate=0.001).train()
    places = run.updates.places
    assert_allclose(places[:4096], np.arange(4096) / 40)
    assert len(places) < 15_000 and places[-1] > 2999
