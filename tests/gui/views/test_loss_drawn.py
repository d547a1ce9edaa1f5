import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.gui.drawing.ink import DASHED, DOTTED
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.answers import EPOCHS, RATE, descend, mse, optimum, split
from tests.gui.showing import finish, hover, show, show_finished, show_two_runs
from tests.gui.strokes import Picture, apart
from tests.reference import uneven

X, Y = uneven()
EVERY = np.arange(EPOCHS + 1)
LOSSES, FLOOR = mse(X, Y, descend(X, Y)), mse(X, Y, optimum(X, Y))
FIRST, SECOND, CURSOR = LIGHT.colour(0), LIGHT.colour(1), LIGHT.tint(LIGHT.text, 0.5)


def assert_curve(picture, colour, losses, epochs=EVERY):
    line = picture.all("line", colour)[0]
    assert apart(line, picture.pixels(epochs, losses)) < 1 and picture.shows(line)


@pytest.mark.parametrize("scale", ["log", "linear", "above the floor"])
def test_the_curve_the_floor_and_the_cursor(app, scale):
    show_finished(app, X, Y, at=7)
    app.choose("loss_scale", scale)
    picture, heights = Picture(app["loss_view"]), LOSSES - FLOOR * (scale == "above the floor")
    assert_curve(picture, FIRST, heights)
    assert_allclose(picture.read("dot", FIRST), [[7, heights[7]]])
    assert_allclose(picture.read("line", CURSOR)[:, 0], 7)
    assert np.ptp(picture.one("line", CURSOR)[:, 1]) == picture.plot.extent[1]
    if scale == "above the floor":
        assert not picture.all("line", style=DASHED) and picture.labels[1] == "MSE − floor"
    else:
        (left, low), (right, high) = picture.read("line", style=DASHED)
        assert_allclose([low, high], FLOOR)
        assert left <= 0 and right >= EPOCHS and picture.notes == [f"least squares: {FLOOR:.4g}"]


def test_log_epochs_put_the_start_left_of_the_first(app):
    show_finished(app, X, Y, loss="half-mse", learning_rate=2 * RATE)
    app.click("loss_log_epochs")
    picture = Picture(app["loss_view"])
    assert_curve(picture, FIRST, LOSSES / 2, np.maximum(EVERY, 0.5))
    assert_allclose(picture.read("dot"), [[3, LOSSES[3] / 2]])
    assert picture.labels == ["epoch", "½ MSE"]


def test_the_floor_of_a_ridge_includes_its_penalty(app):
    show_finished(app, X, Y, l2=0.5)
    best = optimum(X, Y, l2=0.5)
    floor = Picture(app["loss_view"]).read("line", style=DASHED)
    assert_allclose(floor[:, 1], mse(X, Y, best) + 0.5 * best[:-1] @ best[:-1])


def test_the_test_curve_is_named(app):
    show_finished(app, X, Y, test_fraction=0.25)
    picture, (train, test) = Picture(app["loss_view"]), split(40, 0.25)
    path = descend(X[train], Y[train])
    losses = mse(X[test], Y[test], path)
    assert_curve(picture, FIRST, mse(X[train], Y[train], path))
    assert_curve(picture, LIGHT.tint(FIRST, 0.55), losses)
    assert picture.notes[0] == "test"


def test_a_kept_run_has_its_own_curve_number_and_legend(app):
    show_two_runs(app, X, Y, 0.005)
    picture, slower = Picture(app["loss_view"]), mse(X, Y, descend(X, Y, 0.005))
    for index, (losses, rate) in enumerate([(LOSSES, RATE), (slower, 0.005)]):
        assert_curve(picture, LIGHT.colour(index), losses)
        end = picture.pixels(EPOCHS, losses[-1])
        assert np.linalg.norm(picture.one("badge", run_colour=index) - end) < 35
        assert str(rate) in picture.notes[index]
    assert np.linalg.norm(np.subtract(*picture.all("badge"))) > 16
    assert_allclose(picture.read("dot", SECOND), [[3, slower[3]]])


@pytest.mark.parametrize("name", ["loss_view", "weights_view"])
def test_a_change_of_settings_is_marked(app, name):
    show_finished(app, X, Y, at=12)
    assert not Picture(app[name]).all("segments", style=DOTTED)
    app.type("learning_rate", 0.05)
    finish(app, 20)
    picture = Picture(app[name])
    (top,), (bottom,) = picture.one("segments", style=DOTTED)
    assert_allclose([top[0], bottom[0]], picture.pixels(12, 1)[0], atol=3)
    assert bottom[1] - top[1] == picture.plot.extent[1]
    if name == "loss_view":
        assert_curve(picture, SECOND, mse(X, Y, descend(X, Y, [RATE] * 12 + [0.05] * 18)))


def test_hovering_reads_out_the_loss(app):
    show_finished(app, X, Y)
    view = app["loss_view"]
    hover(app, view, Picture(view).pixels(11, LOSSES[11]))
    picture = Picture(view)
    assert f"epoch 11\n{LOSSES[11]:.9g}" in picture.texts
    assert_allclose(picture.read("line", LIGHT.border)[:, 0], 11)


def test_runs_under_different_losses_say_that_they_do_not_compare(app):
    show_finished(app, X, Y)
    app.type("epoch", 0)
    app.choose("loss", "Huber")
    assert Picture(app["loss_view"]).labels[1] == "each run's own loss"


def test_the_best_epoch_is_marked_on_the_validation_curve(app):
    show(app, X, Y, at=0, test_fraction=0.25, patience=5, learning_rate=0.05, epochs=None)
    app.trigger("to_end")
    picture, losses = Picture(app["loss_view"]), app.run.loss_history()[:, 1]
    best = int(losses.argmin())
    assert_allclose(picture.read("dots", hollow=True), [[best, losses[best]]])
    assert picture.notes[:2] == ["validation", f"best epoch: {best}"] and app.cursor == best
    assert "validation MSE" in app["headline"].accessibleDescription()


def test_an_exact_solution_has_bars(app):
    show(app, X, Y, at=0, solver="exact", test_fraction=0.25)
    picture, (train, test) = Picture(app["loss_view"]), split(40, 0.25)
    best = optimum(X[train], Y[train])
    ends = [picture.data(bar)[:, 0].max() for bar in picture.all("fill")]
    assert_allclose(ends, [Y[train].var(), *(mse(X[r], Y[r], best) for r in (train, test))])
    assert {"the mean alone", "training", "test"} <= set(picture.texts)


def test_a_cliff_gets_log_epochs_until_the_user_chooses(app):
    app.click("sample_penguins")
    assert app["loss_log_epochs"].isChecked()
    show(app, X, Y, learning_rate=1e-4, epochs=200)
    assert not app["loss_log_epochs"].isChecked()
    app.click("loss_log_epochs")
    show(app, X, Y, learning_rate=2e-4, epochs=200)
    assert app["loss_log_epochs"].isChecked()


def test_a_drag_over_the_bars_takes_no_loss_for_an_epoch(app):
    show(app, X, 1e6 * Y, at=0, solver="exact")
    view, sought = app["loss_view"], []
    view.seek_requested.connect(sought.append)
    app.drag(view, view.plot.extent * 0.5, view.plot.extent * 0.9)
    assert view.bars and not sought
