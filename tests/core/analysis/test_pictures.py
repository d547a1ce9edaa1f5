"""The numbers behind the landscape, the fit view and the generator."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import huber

from linreg_gui.core.analysis.landscape import slice_of
from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.files.samples import SAMPLES
from tests.reference import plane, run_of, uneven


@pytest.mark.parametrize("penalty", [{}, {"l2": 0.5}, {"l1": 0.8}])
@pytest.mark.parametrize("kind", ["mse", "huber"])
@pytest.mark.parametrize("pair", [(0, 2), (1, 3)])
def test_contours_are_level_sets_of_the_loss_over_the_rows(penalty, pair, kind):
    X, y = uneven()
    ground = slice_of(
        run_of(X, y, standardize=False, loss=kind, huber_delta=1, **penalty).problem,
        pair,
        np.array([1, -1, 0.3, 2]),
    )

    def loss(point):
        *w, b = ground.weights(point)
        charges = (
            penalty.get("l2", 0) * np.sum(np.square(w)) + penalty.get("l1", 0) * np.abs(w).sum()
        )
        error = X @ w + b - y
        return np.mean(error**2 if kind == "mse" else huber(1.0, error)) + charges

    lowest = ground.lowest
    assert all(loss(lowest + step) > loss(lowest) for step in 1e-4 * np.r_[np.eye(2), -np.eye(2)])
    for rise, ring in zip(
        [1, 9], ground.contours(np.array([1.0, 9.0]), np.full(2, 5.0)), strict=True
    ):
        assert_allclose([loss(point) for point in ring], loss(lowest) + rise, 3e-4)


@pytest.mark.parametrize("shown", [[], [1], [0, 3], [2, 4]])
def test_sticks_are_the_true_residuals_whichever_features_are_shown(shown):
    problem = SAMPLES["penguins"].project().run.problem
    dataset = problem.dataset
    weights = np.random.RandomState(0).randn(len(dataset.terms) + 1)
    points, feet = PartialFit(problem, shown, dataset.table_rows).heights(weights)
    assert_allclose(points - feet, dataset.y - dataset.X @ weights[:-1] - weights[-1])
    assert points.mean() == pytest.approx(dataset.y.mean())


def columns(**recipe):
    return np.column_stack([column.values for column in generate(Recipe(**recipe)).columns])


def test_the_default_recipe_is_the_reference_plane():
    assert_array_equal(columns(), np.column_stack(plane()))


def test_each_control_of_the_generator_does_what_it_says():
    many = {"rows": 20_000, "weights": (1.0, 2.0, 3.0)}
    correlations = np.corrcoef(columns(correlation=0.7, **many)[:, :3].T)
    assert_allclose(correlations[np.triu_indices(3, 1)], 0.7, atol=0.02)
    spreads = columns(scale_ratio=100.0, **many)[:, :3].std(axis=0)
    assert_allclose(spreads / spreads[0], [1, 10, 100], 0.03)
    plain = columns()
    assert (columns(outliers=0.1)[:, 2] != plain[:, 2]).sum() == 20
    assert_allclose(columns(curvature=0.5)[:, 2] - plain[:, 2], 0.5 * plain[:, 0] ** 2, atol=1e-12)
    assert_allclose(columns(noise=0.0)[:, 2], plain[:, :2] @ [3, -2] + 5)
