"""The results as tables, for the window, the report and the terminal alike."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.model import Fit
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.text import number
from linreg_gui.core.explain.describe import INTERCEPT
from linreg_gui.core.training.moment import Moment

Cell = Text | float | None


@dataclass(frozen=True)
class ResultTable:
    headers: list[Text]
    rows: list[list[Cell]]


def cell_text(cell: Cell, digits: int = 5) -> str:
    if isinstance(cell, Text):
        return str(cell)
    return "" if cell is None or np.isnan(cell) else number(cell, digits).replace("inf", "∞")


def weight_rows(fit: Fit) -> list[list[Cell]]:
    """Term, weight, least squares and its standard error; the intercept last."""
    exact, errors = fit.least_squares, fit.least_squares.standard_errors or {}
    rows: list[list[Cell]] = [
        [term, weight, exact.coefficients[term], errors.get(term)]
        for term, weight in fit.coefficients.items()
    ]
    return [*rows, [INTERCEPT, fit.intercept, exact.intercept, exact.intercept_standard_error]]


def coefficient_table(moment: Moment) -> ResultTable:
    problem, exact = moment.problem, moment.problem.least_squares
    columns: dict[Text, Floats] = {say("descent"): moment.weights}
    if problem.penalty or not problem.objective.quadratic:
        name = say("penalised optimum") if problem.penalty else say("optimum")
        columns[name] = problem.scaling.to_original(problem.optimum)
    columns |= {
        say("least squares"): exact.original,
        say("descent, standardised"): exact.scaling.convert(
            moment.trained_weights, problem.scaling
        ),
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
    names: list[Text] = [*problem.dataset.terms, say("(intercept)")]
    del names[problem.free_weights :]
    values = np.column_stack(list(columns.values())).tolist()
    return ResultTable(
        [say("term"), *columns], [[name, *values[i]] for i, name in enumerate(names)]
    )


def metric_table(moment: Moment) -> ResultTable:
    problem, dataset = moment.problem, moment.run.dataset
    model = statistics.train_and_test(problem, dataset.residuals(moment.weights))
    exact = statistics.train_and_test(problem, dataset.residuals(problem.least_squares.original))
    mean = statistics.train_and_test(problem, dataset.y - problem.train.means[-1], rank=1)
    named: list[tuple[Message, Metrics | None]] = [
        (say("model, training rows"), model[0]),
        (say("least squares, training rows"), exact[0]),
        (say("mean, training rows"), mean[0]),
        (say("model, test rows"), model[1]),
        (say("least squares, test rows"), exact[1]),
        (say("mean, test rows"), mean[1]),
    ]
    share: Text = "R²" if problem.settings.fit_intercept else say("R², uncentred")
    return ResultTable(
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
