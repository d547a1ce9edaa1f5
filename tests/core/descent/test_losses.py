"""What every loss must hold to."""

from dataclasses import astuple

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.settings.declarations import Settings
from tests.reference import run_of, uneven

ERRORS = np.array([-9.0, -1.3, -0.2, 0.4, 0.6, 2.5])


@pytest.fixture(params=LOSSES)
def loss(request):
    return Settings(huber_delta=0.5).build(LOSSES[request.param])


def test_the_derivatives_are_those_of_the_value(loss):
    def slope(function):
        return (function(ERRORS + 1e-6) - function(ERRORS - 1e-6)) / 2e-6

    assert_allclose(loss.derivative(ERRORS), slope(loss.value), 1e-6)
    assert_allclose(loss.bounding_curvature(ERRORS) * ERRORS, loss.derivative(ERRORS))
    assert_allclose(loss.second_derivative(ERRORS), slope(loss.derivative), 1e-6, 1e-8)
    assert 0 <= slope(loss.derivative).min() <= slope(loss.derivative).max() <= loss.steepest + 1e-6


def test_the_numpy_lines_compute_the_same(loss):
    def run(code):
        return eval(code.format(*astuple(loss)), {"np": np, "error": ERRORS})

    assert_allclose(run(loss.summand_code) / loss.divisor, loss.value(ERRORS))
    assert_allclose(run(loss.slope_code) * loss.multiplier, loss.derivative(ERRORS))


@pytest.mark.parametrize("key", LOSSES)
def test_the_objective_is_the_mean_over_the_rows_and_the_default_run_arrives(key):
    X, y = uneven()
    run = run_of(X, y, loss=key, test_fraction=0.25).train()
    errors = np.c_[X, y**0] @ run.weights(run.last_epoch) - y
    costs, dataset = run.problem.loss.value(errors), run.dataset
    expected = [costs[dataset.train_rows].mean(), costs[dataset.test_rows].mean()]
    assert run.outcome == "converged"
    assert_allclose(run.loss_history()[-1], expected)
