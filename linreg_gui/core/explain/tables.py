"""The results as tables, for the window, the report and the terminal alike."""

from dataclasses import dataclass

import numpy as np

from linreg_gui.core.analysis import inference, statistics
from linreg_gui.core.analysis.model import Fit
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.analysis.statistics import Metrics
from linreg_gui.core.analysis.studies import Study
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Text, joined, say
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
    """Term, weight, least squares, and its standard error, t and p; the intercept last."""
    exact = fit.least_squares
    tests = [part or {} for part in (exact.standard_errors, exact.t, exact.p)]
    last = (exact.intercept, exact.intercept_standard_error, exact.intercept_t, exact.intercept_p)
    rows: list[list[Cell]] = [
        [term, weight, exact.coefficients[term], *(part.get(term) for part in tests)]
        for term, weight in fit.coefficients.items()
    ]
    return [*rows, [INTERCEPT, fit.intercept, *last]]


def coefficient_table(moment: Moment, answers: bool = True, fan: Fan | None = None) -> ResultTable:
    problem, exact = moment.problem, moment.problem.least_squares
    columns: dict[Text, Floats] = {say("descent"): moment.weights}
    if problem.penalty or not problem.objective.quadratic:
        name = say("penalised optimum") if problem.penalty else say("optimum")
        columns[name] = problem.scaling.to_original(problem.optimum)
    columns[say("least squares")] = exact.original
    if fan and fan.problem.objective is problem.objective and len(fan.weights) > 1:
        name = say("spread of {count} samples", count=len(fan.weights))
        columns[name] = fan.weights.std(axis=0, ddof=1)
    if found := inference.inference(problem):
        columns |= {
            say("standard error"): found.standard_errors,
            "t": found.t,
            "p": found.p,
            say("95% from"): found.low,
            say("95% to"): found.high,
        }
    columns["VIF"] = np.append(inference.variance_inflation(problem), np.nan)
    columns |= {
        say("descent, standardised"): exact.scaling.convert(
            moment.trained_weights, problem.scaling
        ),
        say("least squares, standardised"): exact.weights,
    }
    columns = columns if answers else {say("descent"): moment.weights}
    names: list[Text] = [*problem.dataset.labels, say("(intercept)")]
    del names[problem.free_weights :]
    values = np.column_stack(list(columns.values())).tolist()
    return ResultTable(
        [say("term"), *columns], [[name, *values[i]] for i, name in enumerate(names)]
    )


def metric_table(moment: Moment) -> ResultTable:
    problem, dataset = moment.problem, moment.run.dataset
    residuals = {
        say("model"): (dataset.residuals(moment.weights), None),
        say("least squares"): (dataset.residuals(problem.least_squares.original), None),
        say("mean"): (dataset.y - problem.train.means[-1], 1),
    }
    found = [
        (name, dataset.target, statistics.train_and_test(problem, *given))
        for name, given in residuals.items()
    ]
    if logged := bool(dataset.outcome.function):
        original = statistics.train_and_test(problem, *residuals[say("model")], True)
        found.insert(1, (say("model"), dataset.outcome.name, original))
    held_out = say("validation rows") if problem.held_out_choose else say("test rows")
    rows: list[list[Cell]] = [
        [joined([name, part]), *([units] if logged else []), *_metric_cells(metrics)]
        for side, part in enumerate([say("training rows"), held_out])
        for name, units, both in found
        if (metrics := both[side])
    ]
    share: Text = "R²" if problem.settings.fit_intercept else say("R², uncentred")
    first = [say("predicted by"), *([say("units")] if logged else [])]
    return ResultTable([*first, "MSE", "RMSE", "MAE", share, say("adjusted R²")], rows)


def study_table(found: Study) -> ResultTable:
    """With the names of the exported file."""
    columns = [found.train_mse, found.validation.mse, found.validation.standard_error]
    headers = [found.vary, "train_mse", "validation_mse", "validation_standard_error"]
    if found.weights is not None:
        formula = found.dataset.formula
        columns += list(formula.to_plain(found.weights).T)
        own = [*headers, INTERCEPT]
        headers += [f"{term} (weight)" if term in own else term for term in formula.plain_names]
        headers.append(INTERCEPT)
    rows = zip(found.values, np.column_stack(columns).tolist(), strict=True)
    return ResultTable([*headers], [[value, *cells] for value, cells in rows])


def _metric_cells(m: Metrics) -> list[Cell]:
    return [m.mse, m.rmse, m.mae, _tidy(m.r_squared), _tidy(m.adjusted_r_squared)]


def _tidy(share: float | None) -> float | None:
    """The baseline's R² is 0, and rounding should not make it 2e−16."""
    return 0.0 if share is not None and abs(share) < 1e-12 else share
