"""The shortcuts for many rows agree with the long way."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.exact import summary
from tests.reference import run_of, uneven


@pytest.mark.parametrize("size", [1, 3, 20, 32, 70])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"loss": "half-mse", "fit_intercept": False, "standardize": False},
        {"decay": 0.01, "decay_every": "update", "test_fraction": 0.2},
    ],
)
def test_blocks_of_updates_equal_the_five_steps(size, settings, monkeypatch):
    start = run_of(*uneven(1301), batch_size=size, epochs=8, learning_rate=0.004, **settings)
    assert loop.goes_in_blocks(start.problem)
    quick = start.train()
    monkeypatch.setattr(loop, "goes_in_blocks", lambda _: False)
    slow = start.train()
    assert_allclose(quick.weight_history(), slow.weight_history(), 1e-11)
    assert_allclose(quick.phases[0].updates, slow.phases[0].updates, 1e-8, 1e-12)


@pytest.mark.parametrize("noise", [0, 1e-9, 1e-3])
@pytest.mark.parametrize("whole", [False, True])
def test_a_close_fit_keeps_its_digits_on_the_quick_way(noise, whole, monkeypatch):
    random = np.random.default_rng(0)
    X = random.normal(100, 9, (20_000, 4)).round(0 if whole else 9)
    y = X @ [1, -2, 0.5, 3] + 7 + noise * random.normal(size=len(X))
    with monkeypatch.context() as patch:
        patch.delattr(summary, "_by_householder")
        quick = run_of(X, y).problem.least_squares
    monkeypatch.setattr(summary, "GRAM_FROM_ROWS", np.inf)
    slow = run_of(X, y).problem.least_squares
    assert_allclose(quick.original, slow.original, 1e-12)
    assert_allclose(quick.squared_error**0.5, slow.squared_error**0.5, 1e-5, 1e-10)
