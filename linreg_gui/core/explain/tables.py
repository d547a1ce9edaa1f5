"""The results as tables, for the window, the report and the terminal alike."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.text import number
from linreg_gui.core.training.run import Run

Cell = Text | float | None


@dataclass(frozen=True)
class Grid:
    headers: list[Text]
    rows: list[list[Cell]]


def cell_text(cell: Cell, digits: int = 5) -> str:
    if isinstance(cell, Text):
        return str(cell)
    return "" if cell is None or np.isnan(cell) else number(cell, digits).replace("inf", "∞")


def coefficient_grid(run: Run, epoch: int) -> Grid:
    problem = run.leg_at(epoch).plan.problem
    exact = problem.geometry.exact
    columns: dict[Text, Floats] = {say("descent"): run.weights(epoch)}
    if problem.settings.penalised:
        columns[say("penalised optimum")] = problem.scaling.to_original(problem.optimum)
    columns |= {
        say("least squares"): exact.original,
        say("descent, standardised"): run.weights(epoch, exact.scaling),
        say("least squares, standardised"): exact.weights,
    }
    if found := statistics.inference(problem):
        columns |= {
            say("standard error"): found.standard_errors,
            "t": found.t,
            "p": found.p,
            say("95% from"): found.low,
            say("95% to"): found.high,
        }
    columns["VIF"] = np.append(statistics.variance_inflation(problem), np.nan)
    names: list[Text] = [*run.dataset.terms, *[say("(intercept)")] * problem.settings.fit_intercept]
    values = np.column_stack(list(columns.values())).tolist()
    return Grid([say("term"), *columns], [[name, *values[i]] for i, name in enumerate(names)])


def metric_grid(run: Run, epoch: int) -> Grid:
    problem, dataset = run.leg_at(epoch).plan.problem, run.dataset
    model = statistics.train_and_test(problem, dataset.residuals(run.weights(epoch)))
    exact = statistics.train_and_test(problem, dataset.residuals(problem.geometry.exact.original))
    mean = statistics.train_and_test(problem, dataset.y - dataset.train.means[-1], rank=1)
    named: list[tuple[Message, Metrics | None]] = [
        (say("model, training rows"), model[0]),
        (say("least squares, training rows"), exact[0]),
        (say("mean, training rows"), mean[0]),
        (say("model, test rows"), model[1]),
        (say("least squares, test rows"), exact[1]),
        (say("mean, test rows"), mean[1]),
    ]
    share: Text = "R²" if problem.settings.fit_intercept else say("R², uncentred")
    return Grid(
        [say("predicted by"), "MSE", "RMSE", "MAE", share, say("adjusted R²")],
        [
            [name, m.mse, m.rmse, m.mae, _tidy(m.r_squared), _tidy(m.adjusted_r_squared)]
            for name, m in named
            if m
        ],
    )


def _tidy(share: float | None) -> float | None:
    """The baseline's R² is 0, and rounding should not make it 2e−16."""
    return 0.0 if share is not None and abs(share) < 1e-12 else share
