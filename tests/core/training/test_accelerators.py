"""Every accelerator reaches the states that the plain loop reaches."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.training.accelerators.blocks import Blocks
from linreg_gui.core.training.accelerators.choice import ACCELERATORS, choose_accelerator
from linreg_gui.core.training.accelerators.jumps import Jumps
from linreg_gui.core.training.stepping import by_plain_loop, step_until
from tests.reference import awkward, plane, run_of, uneven

AWKWARD = [{}, {"standardize": False}, {"l2": 0.01}, {"fit_intercept": False}]
BY_BATCHES = [
    {},
    {"loss": "half-mse", "fit_intercept": False, "standardize": False},
    {"decay": 0.01, "decay_every": "update", "test_fraction": 0.2},
]
# For each accelerator: its data and settings, and how far it may stray, relative to the weights.
CASES = {
    Jumps: [
        (awkward(seed), {"optimizer": optimizer, "epochs": 3000, **AWKWARD[seed % 4]}, 1e-9)
        for seed in range(12)
        for optimizer in ("gd", "momentum", "nesterov")
    ],
    Blocks: [
        (uneven(1301), {"batch_size": size, "epochs": 8, "learning_rate": 0.004, **more}, 1e-11)
        for size in (1, 3, 20, 32, 70)
        for more in BY_BATCHES
    ],
}


def kept_updates(segment):
    return [np.concatenate(part) for part in zip(*segment.updates, strict=True)]


@pytest.mark.parametrize(
    ("kind", "data", "settings", "tolerance"),
    [(kind, *case) for kind in ACCELERATORS for case in CASES[kind]],
)
def test_it_equals_the_plain_loop(kind, data, settings, tolerance):
    run = run_of(*data, **settings)
    plan, end, size = run.plan, Cursor(settings["epochs"]), run.problem.size
    accelerator = choose_accelerator(plan)
    assert type(accelerator) is kind and accelerator.advance(run.state, end) is not None
    quick = step_until(plan, accelerator, run.state, end)
    plain = by_plain_loop(plan, run.state, end)

    assert quick.end.cursor == plain.end.cursor == end
    wanted = plain.epochs[:, :size]
    for found in (quick.epochs[:, :size], run.train().weight_history(1, units=run.problem.scaling)):
        assert (abs(found - wanted) <= tolerance * abs(wanted).max(axis=0)).all()
    assert_array_equal(quick.end.weights, quick.epochs[-1, :size])
    for found, expected in zip(kept_updates(quick), kept_updates(plain), strict=True):
        assert_allclose(found, expected, 1e-8, 1e-12)


@pytest.mark.parametrize(
    "settings",
    [
        {"loss": "huber"},
        {"loss": "mae", "batch_size": 1},
        {"optimizer": "adam"},
        {"optimizer": "newton"},
        {"optimizer": "momentum", "batch_size": 1},
        {"l1": 0.1},
        {"l2": 0.1, "batch_size": 1},
        {"decay": 0.1},
    ],
    ids=str,
)
def test_none_applies_where_the_updates_are_not_of_its_form(settings):
    assert choose_accelerator(run_of(*plane(), **settings).plan) is None


def test_jumping_follows_a_divergence_up_to_its_overflow():
    run = run_of(*plane(), learning_rate=0.2, standardize=False, epochs=3000)
    history = run.train().weight_history(1)
    assert 300 < len(history) < 3000
    assert_allclose(history, by_plain_loop(run.plan, run.state, Cursor(len(history))).epochs, 1e-9)
