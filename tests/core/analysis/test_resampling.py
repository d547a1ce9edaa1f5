import numpy as np
from pytest import approx
from statsmodels.api import OLS

from linreg_gui.core.analysis import resampling
from linreg_gui.core.analysis.resampling import resample
from linreg_gui.core.data.editing import exclude_rows
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.project.project import Data, new_project
from linreg_gui.core.settings.declarations import Settings
from tests.reference import plane, run_of


def problem_of(table, **settings):
    return new_project(Data(table), Settings(**settings), ("y", ["x"])).run.problem


def test_the_bootstrap_cloud_has_the_standard_errors(monkeypatch):
    monkeypatch.setattr(resampling, "SAMPLES", 400)
    X, y = plane()
    fan = resample(run_of(X, y).problem, None)
    assert fan.weights.std(axis=0) == approx(OLS(y, np.c_[X, y**0]).fit().HC0_se, rel=0.12)
    assert fan.parts is None


def test_bias_variance_and_noise_match_theory(monkeypatch):
    monkeypatch.setattr(resampling, "SAMPLES", 400)
    recipe = Recipe(rows=100, weights=(1.0,), curvature=0.5, noise=2)
    line, curve = (resample(problem_of(generate(recipe), degree=k), recipe).parts for k in (1, 2))
    # A line misses x²/2 by its variance over −5…5. The right model's variance is σ² p / n.
    assert line.squared_bias == approx((5**4 / 5 - (25 / 3) ** 2) / 4, rel=0.08)
    assert curve.variance == approx(4 * 3 / 100, rel=0.15) and curve.squared_bias < 0.003
    assert line.noise == curve.noise == 4


def test_edited_data_are_no_longer_the_recipes():
    recipe = Recipe(weights=(1.0,))
    assert resample(problem_of(exclude_rows(generate(recipe), [3])), recipe).parts is None


def test_a_fit_that_follows_outliers_is_the_biased_one():
    recipe = Recipe(weights=(1.0,), outliers=0.15)
    problems = (problem_of(generate(recipe), loss=loss) for loss in ("mse", "huber"))
    squared, huber = (resample(problem, recipe).parts.squared_bias for problem in problems)
    assert squared > 10 * huber


def test_the_bootstrap_never_draws_a_test_row():
    X, y = plane()
    honest = run_of(X, y, test_fraction=0.3).problem
    spoilt = run_of(X, y + 1000 * honest.dataset.held_out, test_fraction=0.3).problem
    assert resample(spoilt, None).weights == approx(resample(honest, None).weights)
