"""The quick summary of many rows agrees with the long way."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.exact import summary
from tests.reference import run_of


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
