"""The replay's panels, read back from its thousandths into the data's units."""

import io
import json
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.files.exports import FORMATS, Subject
from tests.gui.answers import descend
from tests.reference import project_of, uneven

X, Y = uneven()
PLAIN = {"learning_rate": 0.02, "epochs": 30, "standardize": False}


def replay(X, y, **settings):
    stream = io.BytesIO()
    FORMATS["replay"].write(stream, Subject(project_of(X, y, **settings)))
    run = json.loads(re.search(r'json">(.*?)</script>', stream.getvalue().decode())[1])
    return run, {panel["title"]: panel for panel in run["panels"]}


def read(panel, drawn):
    return [
        axis["low"] + np.array(values) * (axis["high"] - axis["low"]) / 1000
        for axis, values in zip(panel["axes"], drawn, strict=True)
    ]


def test_the_line_moves_through_points_that_hold_still():
    x = X[:, 1]
    run, panels = replay(x, Y, **PLAIN)
    weights, fit = descend(X[:, [1]], Y), panels["Fit"]
    across, (up,) = read(fit, fit["points"])
    assert_allclose([across, up], [x, Y], atol=0.02)
    ends, heights = read(fit, fit["model"])
    assert_allclose(ends, [x.min(), x.max()], atol=0.02)
    assert_allclose(heights, weights @ [ends, ends**0], atol=0.03)
    assert run["equations"][-1] == "ŷ = −{:.4f}·x1 + {:.3f}".format(*abs(weights[-1]))
    assert [axis["label"] for axis in fit["axes"]] == ["x1", "y"] and not fit["note"]
    for share, label in fit["axes"][0]["ticks"]:
        assert read(fit, [1000 * share, 0])[0] == pytest.approx(float(label.replace("−", "-")))


def test_adjusted_points_keep_their_true_residuals():
    _, panels = replay(X, Y, **PLAIN)
    fit = panels["Fit"]
    across, up = read(fit, fit["points"])
    ends, heights = read(fit, fit["model"])
    residuals = Y - np.c_[X, Y**0] @ descend(X, Y)[-1]
    assert_allclose(up[-1] - np.interp(across, ends, heights[-1]), residuals, atol=0.04)
    assert fit["axes"][1]["label"] == "y, adjusted"


def test_the_loss_is_drawn_on_a_log_scale():
    run, panels = replay(X, Y, **PLAIN)
    losses = np.mean((descend(X, Y) @ np.c_[X, Y**0].T - Y) ** 2, axis=1)
    epochs, heights = read(panels["Loss"], panels["Loss"]["paths"][0][1:])
    assert_allclose(epochs, np.arange(31), atol=0.03)
    assert_allclose(10**heights, losses, rtol=0.01)
    assert_allclose(run["times"], np.arange(31) / 30, atol=1e-5)
    assert run["losses"][0] == f"MSE {losses[0]:.5g}"


def test_the_landscape_has_the_path_the_optimum_and_level_rings():
    x = X[:, 1]
    _, panels = replay(x, Y, **PLAIN)
    ground = panels["Landscape"]
    assert [axis["label"] for axis in ground["axes"]] == ["bias b", "weight of x1"]
    assert ground["note"] == "★ optimum"
    assert_allclose(read(ground, ground["star"]), np.polyfit(x, Y, 1)[::-1], atol=0.02)
    path = ground["paths"][0][1:]
    assert_allclose(read(ground, path), descend(X[:, [1]], Y).T[::-1], atol=0.02)
    assert np.min(path) >= 0 and np.max(path) <= 1000
    b, w = read(ground, ground["rings"])
    losses = np.mean((w[..., None] * x + b[..., None] - Y) ** 2, axis=-1)
    assert_allclose(losses, np.broadcast_to(losses[:, :1], losses.shape), rtol=0.02)
    assert len(losses) == 10 and losses.max() > np.mean(Y**2)  # the start lies within them


def test_a_long_run_is_thinned_and_a_wide_one_shows_its_largest_weights():
    wide = np.random.RandomState(0).randn(60, 14)
    run, panels = replay(wide, wide @ np.arange(1, 15), epochs=5000)
    assert run["epochs"][:3] == [0, 1, 2] and run["epochs"][-1] == 5000
    assert len(run["epochs"]) <= 401 and run["equations"][-1].endswith("·x12 + …")
    weights = panels["Weights"]
    assert weights["note"] == "the 8 largest of 15"
    largest = np.argsort(-np.arange(1, 15) * wide.std(axis=0))[:7]
    assert {f"x{index + 1}" for index in largest} <= {name for name, *_ in weights["paths"]}
    assert panels["Landscape"]["note"].endswith("standardised weights · others at optimum")


def test_a_single_weight_has_no_landscape_and_a_divergence_keeps_its_scale():
    _, panels = replay(X[:, 0], Y, fit_intercept=False, learning_rate=9.0, standardize=False)
    assert list(panels) == ["Fit", "Loss", "Weights"]
    axis = panels["Weights"]["axes"][1]
    assert axis["high"] - axis["low"] < 5
