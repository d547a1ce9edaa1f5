"""The results as tables, for the window, the report and the terminal alike."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.text import number, tr
from linreg_gui.core.training.run import Run

Cell = str | float | None


@dataclass(frozen=True)
class Grid:
    headers: list[str]
    rows: list[list[Cell]]


def cell_text(cell: Cell, digits: int = 5) -> str:
    if isinstance(cell, str):
        return cell
    return "" if cell is None or np.isnan(cell) else number(cell, digits).replace("inf", "∞")


def coefficient_grid(run: Run, epoch: int) -> Grid:
    problem = run.leg_at(epoch).plan.problem
    exact = problem.geometry.exact
    columns = {tr("descent"): run.weights(epoch)}
    if problem.settings.penalised:
        columns[tr("penalised optimum")] = problem.scaling.to_original(problem.optimum)
    columns |= {
        tr("least squares"): exact.original,
        tr("descent, standardised"): run.weights(epoch, exact.scaling),
        tr("least squares, standardised"): exact.weights,
    }
    if found := statistics.inference(problem):
        columns |= {
            tr("standard error"): found.standard_errors,
            "t": found.t,
            "p": found.p,
            tr("95% from"): found.low,
            tr("95% to"): found.high,
        }
    columns["VIF"] = np.append(statistics.variance_inflation(problem), np.nan)
    names = [*run.dataset.terms, *[tr("(intercept)")] * problem.settings.fit_intercept]
    values = np.column_stack(list(columns.values())).tolist()
    return Grid([tr("term"), *columns], [[name, *values[i]] for i, name in enumerate(names)])


def metric_grid(run: Run, epoch: int) -> Grid:
    problem, dataset = run.leg_at(epoch).plan.problem, run.dataset
    model = statistics.train_and_test(problem, dataset.residuals(run.weights(epoch)))
    exact = statistics.train_and_test(problem, dataset.residuals(problem.geometry.exact.original))
    mean = statistics.train_and_test(problem, dataset.y - dataset.train.means[-1], rank=1)
    named: list[tuple[str, Metrics | None]] = [
        (tr("model, training rows"), model[0]),
        (tr("least squares, training rows"), exact[0]),
        (tr("mean, training rows"), mean[0]),
        (tr("model, test rows"), model[1]),
        (tr("least squares, test rows"), exact[1]),
        (tr("mean, test rows"), mean[1]),
    ]
    share = "R²" if problem.settings.fit_intercept else tr("R², uncentred")
    return Grid(
        [tr("predicted by"), "MSE", "RMSE", "MAE", share, tr("adjusted R²")],
        [
            [name, m.mse, m.rmse, m.mae, _tidy(m.r_squared), _tidy(m.adjusted_r_squared)]
            for name, m in named
            if m
        ],
    )


def _tidy(share: float | None) -> float | None:
    """The baseline's R² is 0, and rounding should not make it 2e−16."""
    return 0.0 if share is not None and abs(share) < 1e-12 else share
