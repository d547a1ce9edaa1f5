"""A run that was recorded elsewhere is drawn, scrubbed and saved. No rate is claimed for it."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.project import edits
from linreg_gui.core.training.run import Run
from linreg_gui.files.exports import FORMATS, Subject, export
from linreg_gui.files.saved.project_file import read_project, write_project
from linreg_gui.files.saved.staging import Pane
from linreg_gui.gui.kit.theme import LIGHT
from linreg_gui.gui.tabs.area import TABS
from linreg_gui.gui.views.catalogue import VIEWS
from tests.gui.strokes import Picture, apart
from tests.reference import at_end, plane, project_of

X, Y = plane()
# No rule of descent would take these steps.
WEIGHTS = np.linspace([0, 0, 0], [3, -2, 5], 31) + np.sin(np.arange(93)).reshape(31, 3) / 4
LOSSES = np.mean((WEIGHTS @ np.c_[X, Y**0].T - Y) ** 2, axis=1)


@pytest.fixture
def project():
    own = project_of(X, Y)
    return edits.begin(own, Run.recorded(own.spec, WEIGHTS))


@pytest.fixture
def shown(app, project, tmp_path):
    with (tmp_path / "a.linreg").open("wb") as stream:
        write_project(stream, project)
    app.open(tmp_path / "a.linreg")
    return app


def test_it_is_drawn_and_scrubbed(shown):
    for epoch in (30, 7):
        shown.type("epoch", epoch)
        assert_allclose(shown.weights, WEIGHTS[epoch], atol=1e-12)
    picture = Picture(shown["loss_view"])
    curve = picture.all("line", LIGHT.colour(0))[0]
    assert apart(curve, picture.pixels(np.arange(31), LOSSES)) < 1
    shown.press("Right", "End", "Right")
    assert shown.cursor == shown.run.last_epoch == 30


def test_no_tab_or_view_claims_a_rate_or_a_forecast(shown):
    training = shown.window.sidebar.training
    assert not (training.outlook.text() or shown["learning_rate"].text() or shown.banner)
    assert not training.slider.isEnabled()
    assert "η" not in shown.window.sidebar.runs.table.topLevelItem(0).text(0)
    for key in VIEWS:
        shown.page.arrange([Pane(key)])
        shown.settle()
        texts = " ".join(Picture(shown.page.views[0]).texts)
        assert shown.page.views[0].empty == (key == "tangent") and "η =" not in texts
    for tab in TABS:
        shown.trigger(f"tab_{tab}")
        assert shown.page.isVisible() == (tab != "steps")
    shown.trigger("tab_steps")
    assert "recorded elsewhere" in shown["blank_page"].text()


def test_a_setting_starts_a_run_beside_it_and_both_are_saved(shown, tmp_path):
    shown.type("learning_rate", 0.1)
    shown.press("End")
    shown.trigger("save")
    saved = read_project(tmp_path / "a.linreg")
    assert (saved.run.plan.rate, saved.run.outcome) == (0.1, "converged")
    (kept,) = saved.kept
    assert kept.run.plan is None
    assert_allclose(kept.run.weight_history(), WEIGHTS, atol=1e-12)
    assert_allclose(kept.run.loss_history()[:, 0], LOSSES)


def test_its_exports_hold_its_weights_and_no_rule(project, tmp_path):
    subject = Subject(at_end(project))
    for key in ("json", "history", "latex", "replay"):
        export(tmp_path / key, FORMATS[key], subject)
    model = json.loads((tmp_path / "json").read_text())
    assert_allclose([*model["coefficients"].values(), model["intercept"]], WEIGHTS[-1])
    assert model["learning_rate"] is model["optimizer"] is None
    assert "From epoch" not in (tmp_path / "latex").read_text()
    with pytest.raises(InputError, match="recorded elsewhere"):
        export(tmp_path / "a.py", FORMATS["script"], subject)


def test_weights_of_another_shape_are_refused(project):
    with pytest.raises(InputError, match="3 weights"):
        Run.recorded(project.spec, WEIGHTS[:, :2])
