"""The exact optimum of one fold under each of many penalties, with its errors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.descent.losses import LOSSES, Loss, Squared
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import geometry_of
from linreg_gui.core.exact.path import optima
from linreg_gui.core.exact.summary import Summary, summarize
from linreg_gui.core.problem.problem import objective_of
from linreg_gui.core.settings.declarations import Settings

Summaries = tuple[Summary, Summary | None]  # of the training rows, and of the test rows


class Errors(NamedTuple):
    """Means over some rows, one for each penalty."""

    loss: Floats  # what validation goes by: the loss that is trained, or the MSE for ½ MSE
    mse: Floats


class Fits(NamedTuple):
    """One for each penalty."""

    weights: Floats  # in original units
    train: Errors
    test: Errors  # NaN without test rows


def fit_and_score(
    dataset: Dataset,
    settings: Settings,
    penalties: Sequence[Penalty],
    progress: Progress = unobserved,
    summaries: Summaries | None = None,
) -> Fits:
    """`summaries` spare a pass over the rows, if they are known."""
    loss = settings.build(LOSSES[settings.loss])
    progress(0.0)
    if not isinstance(loss, Squared):
        return _robust_fits(dataset, settings, loss, penalties, progress)
    if summaries is None:
        held_out = dataset.test
        summaries = summarize(dataset.training), None if held_out is None else summarize(held_out)
    train, test = summaries
    scaling = train.scaling(settings.standardize, settings.fit_intercept)
    weights = optima(train, scaling, loss.steepest, penalties)
    train_mse, test_mse = (_mse(weights, summary, scaling) for summary in (train, test))
    original = scaling.to_original(weights)
    return Fits(original, Errors(train_mse, train_mse), Errors(test_mse, test_mse))


def _robust_fits(
    dataset: Dataset,
    settings: Settings,
    loss: Loss,
    penalties: Sequence[Penalty],
    progress: Progress,
) -> Fits:
    geometry = geometry_of(dataset, settings.standardize, settings.fit_intercept)
    unpenalised = objective_of(dataset, geometry, loss, Penalty())
    weights = np.zeros((len(penalties), dataset.formula.width + 1))
    for index, penalty in enumerate(penalties if geometry.exact.rank else ()):
        progress(index / len(penalties))
        weights[index] = objective_of(dataset, geometry, loss, penalty).optimum
    train, test = (
        Errors(unpenalised.mean_loss(weights, held_out), geometry.mse(weights, held_out))
        for held_out in (False, True)
    )
    return Fits(geometry.scaling.to_original(weights), train, test)


def _mse(weights: Floats, summary: Summary | None, scaling: Scaling) -> Floats:
    if summary is None:
        return np.full(len(weights), np.nan)
    rows = summary.stand_in(scaling)
    return np.asarray(rows.mean((weights @ rows.X.T - rows.y) ** 2))
