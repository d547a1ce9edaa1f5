"""Panes, pins, hidden answers, the pace, and the words for where a run stands."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtWidgets import QApplication, QLabel

from linreg_gui.core.project.tryouts import epochs_to_settle
from linreg_gui.files.saved.staging import Pane
from linreg_gui.gui.drawing.ink import DASHED
from linreg_gui.gui.kit.theme import LIGHT
from linreg_gui.gui.views.catalogue import VIEWS
from tests.gui.answers import RATE, descend, gradient, mse
from tests.gui.hand import sliding
from tests.gui.showing import show
from tests.gui.strokes import Picture
from tests.reference import uneven

X, Y = uneven()
x = X[:, 0]


def status(app):
    return app["headline"].accessibleDescription().rpartition(", ")[2]


@pytest.mark.parametrize("key", VIEWS)
def test_any_view_goes_in_any_pane(app, key):
    app.press("End")
    app.click("train_pane_2")
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == str(VIEWS[key].name)).trigger()
    menu.close()
    app.settle()
    view = app.parts.tabs.visible_views()[1]
    assert view.key == key and len(Picture(view).strokes) > 3


def test_one_two_or_four_panes_share_the_room(app):
    widths = {}
    for count in "124":
        app.press(count)
        views = app.parts.tabs.visible_views()
        widths[len(views)] = views[0].width() * views[0].height() * len(views)
    assert list(widths) == [1, 2, 4] and np.ptp(list(widths.values())) < 0.03 * widths[1]


def test_pinned_controls_stay_while_presenting_and_work(app):
    app.trigger("pin_learning_rate")
    app.trigger("pin_resample")
    app.press("End")
    assert not app["pins"].isVisible()
    usual = app["rate_slider"].height()
    app.trigger("present")
    assert not app["rate_slider"].isVisible() and app["pinned_rate_slider"].height() > usual
    list(sliding(app, "pinned_rate_slider", 0.3, 0.9))
    assert app.run.outcome == "diverged"
    app.click("pinned_resample")
    assert app.session.display.fan and app["pinned_resample"].isChecked()


def test_hidden_answers_are_nowhere(app):
    def given_away():
        pictures = [Picture(view) for view in app.parts.tabs.visible_views()]
        labels = " ".join(w.text() for w in app.window.findChildren(QLabel) if w.isVisible())
        marks = [
            p.all("star") or p.all("line", style=DASHED) or p.all("dots", hollow=True)
            for p in pictures
        ]
        words = [word in labels for word in ("will diverge", "3x₁ − 2x₂")]
        return [*map(bool, marks), *words, app["rate_slider"].limit is not None]

    app.trigger("show_least_squares")
    app.type("learning_rate", 0.2)
    assert all(given_away())
    app.press("H")
    assert not any(given_away())


@pytest.mark.parametrize("sample", ["plane", "line", "penguins", "longley", "houses", "engel"])
def test_any_run_takes_about_fifteen_seconds(app, sample):
    """Worked out from the pace, since a test must not depend on the clock."""
    app.click(f"sample_{sample}")
    app.trigger("to_end")
    epochs, paces = np.unique(np.geomspace(1, app.cursor + 1, 25).astype(int)) - 1, []
    for epoch in epochs.tolist():
        app.parts.controller.seek(epoch)
        paces.append(app.parts.controller.pace)
    assert np.trapezoid(1 / np.array(paces), epochs) == pytest.approx(15, abs=1.5)


def test_the_status_says_where_the_run_stands(app):
    assert status(app) == "epoch 0 ready"
    app.type("epoch", 9)
    assert status(app) == "epoch 9 paused"
    app.trigger("to_end")
    exact = app.run.problem.least_squares.original
    assert 1e-5 < np.abs(app.weights / exact - 1).max() < 1e-4
    assert status(app) == "stopped after 500 epochs right to 4 digits"
    app.fix("exact")
    assert status(app) == "exact solution solved"


def test_powers_are_set_as_mathematics_and_the_equation_can_be_read_whole(app):
    show(app, X[:, :2], Y, at=0, degree=12, solver="exact", standardize=True)
    app.press("E")
    lines = app["whole_equation_text"].toPlainText().splitlines()
    assert len(lines) == 25 and lines[11].endswith("x1¹²")
    assert any("×10⁻" in line for line in lines) and not any("^" in s or "e−" in s for s in lines)


def test_the_optimisers_race_at_rates_of_their_own(app):
    app.click("sample_penguins")
    app.trigger("compare_optimizers")
    runs = [app.run, *(kept.run for kept in app.session.project.kept)]
    assert "best of the rates" in app.banner and len({run.plan.rate for run in runs}) == 6
    for run in runs:
        usual = run.restarted(settings=replace(run.settings, learning_rate="auto", momentum=0.9))
        assert epochs_to_settle(run) <= epochs_to_settle(usual.train(3000))


def test_the_tangent_has_the_gradients_slope_and_the_step_follows(app):
    show(app, x, Y)
    app.page.arrange([Pane("tangent")])
    picture, (now, after) = Picture(app["tangent_view"]), descend(x, Y)[3:5]
    across, up = picture.read("line", LIGHT.muted).T
    assert_allclose(up, mse(x, Y, np.c_[across, np.full(len(across), now[1])]))
    (run, rise), slope = (
        np.diff(picture.read("line", style=DASHED), axis=0)[0],
        gradient(x, Y, now)[0],
    )
    assert rise / run == pytest.approx(slope)
    assert_allclose(picture.read("arrow")[:, 0], [now[0], now[0] - RATE * slope])
    assert_allclose(picture.read("dots", hollow=True)[0, 0], after[0])


@pytest.mark.parametrize(("rate", "beta"), [(0.01, 0.0), (0.05, 0.5), (0.003, 0.9)])
def test_the_map_sets_rate_and_momentum_and_foretells_the_run(app, rate, beta):
    show(app, x, Y, at=0, epochs=None)
    app.page.arrange([Pane("rate_map")])
    app.settle()
    view = app["rate_map_view"]
    app.drag(view, view.plot.extent / 2, Picture(view).pixels(rate, beta))
    assert (app.run.plan.rate, app.run.settings.momentum) == pytest.approx((rate, beta), 0.03)
    cell = np.abs(view.map.momenta - beta).argmin(), np.abs(view.map.rates - rate).argmin()
    assert (
        view.map.epochs[cell] == pytest.approx(app.cursor, 0.25) and app.run.outcome == "converged"
    )
