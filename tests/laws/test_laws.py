"""Laws that hold in every combination of settings and terms.

LINREG_COMBINATIONS sets how many are drawn.
"""

import io
import os
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import lsq_linear
from scipy.stats import binomtest

from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.analysis.prediction import predict_table
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.problem import limits
from linreg_gui.files.exports import FORMATS, Subject, export
from linreg_gui.files.saved.model_file import read_model
from linreg_gui.files.saved.project_file import read_project, write_project
from tests.laws.combinations import LEVELS, NO_EFFECT, all_columns, can_move, draw
from tests.laws.reading_back import READERS, design

COMBINATIONS = int(os.environ.get("LINREG_COMBINATIONS", "40"))
NO_PENALTY = {"l1": 0.0, "l2": 0.0}


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(limits, "EPOCH_LIMIT", 2000)
    monkeypatch.setattr(limits, "MINI_BATCH_EPOCH_LIMIT", 40)


class Fitted:
    def __init__(self, case):
        self.case, self.project = case, case.trained()
        self.dataset, self.model = self.project.run.dataset, model_at(self.project.moment)
        self.settings = self.model.settings
        self.rows = np.arange(len(case.table))[self.dataset.in_table(self.dataset.trained)]
        self.values = {name: self._filled(name) for name in case.columns}
        y = self.values["y"]
        self.y = np.log(y) if case.target == "log(y)" else y
        self.X = design(self.model.fitted.coefficients, self.values)
        self.fitted = self.X @ self.model.fitted.weights[:-1] + self.model.fitted.intercept

    def _filled(self, name):
        values = self.case.columns[name][self.rows]
        return values if name in LEVELS else np.nan_to_num(values, nan=np.nanmedian(values))

    def loss(self, error):
        size, delta = np.abs(error), self.settings.huber_delta
        if self.settings.loss == "huber":
            return np.mean(np.where(size <= delta, size**2 / 2, delta * (size - delta / 2)))
        return np.mean({"mse": size**2, "half-mse": size**2 / 2, "mae": size}[self.settings.loss])

    @property
    def scales(self):
        if not self.settings.standardize:
            return np.ones(self.X.shape[1])
        centred = self.X - self.X.mean(axis=0) * self.settings.fit_intercept
        return np.where(centred.any(axis=0), np.sqrt(np.mean(centred**2, axis=0)), 1)

    @property
    def objective(self):
        w = self.model.fitted.weights[:-1] * self.scales
        penalty = self.settings.l2 * w @ w + self.settings.l1 * np.abs(w).sum()
        return self.loss(self.fitted - self.y) + penalty


def exactly(case):
    return Fitted(case.under(solver="exact", initial=None))


def no_slope_is_left(exact):
    """Zero is among the objective's slopes. At a kink, any between its two sides may be taken."""
    settings, error, n = exact.settings, exact.fitted - exact.y, len(exact.y)
    Z = (exact.X - exact.X.mean(axis=0) * settings.fit_intercept) / exact.scales
    Z = np.c_[Z, np.full(n, float(settings.fit_intercept))]
    w, is_slope = np.append(exact.model.fitted.weights[:-1] * exact.scales, 0), np.ones(Z.shape[1])
    is_slope[-1] = 0
    sizes, spread = np.sqrt(np.mean(Z**2, axis=0)), exact.y.std()
    slopes = {"mse": 2 * error, "half-mse": error, "mae": np.sign(error)}.get(settings.loss)
    if slopes is None:
        slopes = np.clip(error, -settings.huber_delta, settings.huber_delta)
    usual = np.abs(slopes).mean() + 1e-5 * spread * (settings.loss != "mae")
    on_the_line = (np.abs(error) < 1e-6 * spread) & (settings.loss == "mae")
    at_zero = np.abs(w) * sizes < 1e-7 * spread
    gradient = (slopes * ~on_the_line) @ Z / n + 2 * settings.l2 * w
    gradient += settings.l1 * np.sign(w) * ~at_zero
    free = np.c_[Z[on_the_line].T / n, np.diag(settings.l1 * at_zero * is_slope)]
    units = usual * sizes + settings.l1 * is_slope + 1e-300
    left = lsq_linear(free / units[:, None], -gradient / units, (-1, 1), "bvls").fun
    assert np.abs(left).max() < 1e-4


def the_terms_are_those_asked_for(exact):
    """Least squares on every level's column and on the plain powers fits no better and no worse."""
    case = replace(exact.case, columns=exact.values)
    far = exact.values["t"].min() > 1e9
    if exact.settings.degree > 1 or np.isnan(exact.values["g"]).any():
        return
    case = case.with_column("t", case.columns["t"] - 1.7e9) if far else case
    columns = [column for term in case.factors for column in all_columns(case, term)]
    X = np.array([*columns, np.full(len(exact.y), float(exact.settings.fit_intercept))]).T
    X /= np.linalg.norm(X, axis=0) + ~X.any(axis=0)
    theirs = X @ np.linalg.lstsq(X, exact.y, rcond=1e-11)[0]
    ours = exact.model.fitted.least_squares.weights
    assert_allclose(exact.X @ ours[:-1] + ours[-1], theirs, atol=1e-6 * exact.y.std())


def the_run_arrives(found, exact):
    settings, status = found.case.settings, found.model.status
    automatic = settings.optimizer == settings.learning_rate == "auto"
    by_default = automatic and not (settings.epochs or settings.patience or settings.batch_size)
    # Beside a perfect fit, any excess is a large share. Converged then means six digits.
    rounding = exact.loss(np.array((1e-8 if settings.loss == "mae" else 1e-5) * exact.y.std()))
    assert found.objective >= exact.objective * (1 - 1e-7) - rounding
    if by_default:
        assert status == "converged"
    if status == "converged":
        assert (
            found.objective <= exact.objective * (1 + (2e-6 if by_default else 1.1e-3)) + rounding
        )


def alike(exact, other, unit=1.0):
    """A loss with straight parts may have many optima, and then only the loss must agree."""
    if "mse" in exact.settings.loss:
        assert_allclose(other.fitted / unit, exact.fitted, atol=1e-5 * exact.y.std())
    else:
        losses = (exact.loss(other.fitted / unit - exact.y), exact.loss(exact.fitted - exact.y))
        assert_allclose(*losses, 1e-4, exact.loss(np.array(1e-7 * exact.y.std())))


def units_origins_and_order_do_not_matter(exact):
    case = exact.case
    settings, factors = case.settings, [factor for term in case.factors for factor in term]
    penalised = bool(settings.l1 or settings.l2)
    if not any(f.name == "b" and f.function for f in factors) and (
        settings.standardize or not penalised
    ):
        scaled = {name: 1000 * case.columns[name] for name in ("b", NO_EFFECT)}
        alike(exact, exactly(replace(case, columns=case.columns | scaled)))
    if not penalised and case.target == "y" and settings.huber_delta == "auto":
        alike(exact, exactly(case.with_column("y", case.columns["y"] / 1000)), 1 / 1000)
    alone = all(len(term) == 1 for term in case.factors for f in term if f.name == "t")
    straight = alone and settings.degree == 1 and all(f.power == 1 for f in factors)
    if can_move(case, "t") and (straight or not penalised):
        alike(exact, exactly(case.with_column("t", case.columns["t"] + 3e8)))
    turned = exactly(
        replace(case, columns=dict(reversed(case.columns.items())), terms=case.terms[::-1])
    )
    # Which category gets a term for every level goes by the order, and a penalty can tell.
    if not penalised or term_sets(turned) == term_sets(exact):
        alike(exact, turned)


def term_sets(found):
    return {frozenset(name.split(":")) for name in found.model.coefficients}


def validation_is_no_worse_than_no_penalty(exact):
    settings, chosen = exact.settings, exact.model.cross_validation
    for keyword in {"l1", "l2"} & set(exact.case.settings.to_choose):
        same = {"folds": settings.folds or 5, "huber_delta": settings.huber_delta}
        plain = exactly(exact.case.under(**same, degree=settings.degree, **{keyword: 0.0}))
        assert chosen.error <= plain.model.cross_validation.error * (1 + 1e-6)
        assert chosen.loss == settings.loss.removeprefix("half-")


def predictions_lie_in_their_intervals(found):
    model, asked = found.model, found.case.settings
    if asked.l1 or asked.l2 or found.project.run.problem.patience or model.status != "converged":
        assert model.uncertainty is None and model.inference is None
    elif model.uncertainty is None:
        problem = found.project.run.problem
        assert found.project.moment.only_near or problem.train.n <= problem.least_squares.rank
    else:
        for kind in model.uncertainty.kinds:
            predicted = predict_table(model, found.case.table, kind)
            lower, upper = predicted.bounds[:, found.rows]
            values = predicted.values[found.rows]
            rounding = 1e-9 * np.abs(values).max()
            assert ((lower - rounding <= values) & (values <= upper + rounding)).all()
        assert 0 not in (model.inference.p or {}).values()


def exports_predict_as_the_app(found, folder):
    model, rows, logged = found.model, found.rows, found.case.target != "y"
    error, spread = np.sqrt(np.mean((found.fitted - found.y) ** 2)), found.y.std()
    if error > 30 * np.abs(found.y).max():
        return  # on its way to diverging
    in_the_app = predict_table(model, found.case.table).values[rows]
    assert_allclose(
        in_the_app, np.exp(found.fitted) if logged else found.fitted, 1e-7, 1e-7 * spread
    )
    for key, read in READERS.items():
        path = folder / f"model{FORMATS[key].suffix}"
        export(path, FORMATS[key], Subject(found.project))
        predicted = read(path, found.values)
        predicted = np.log(predicted) if logged and key == "onnx" else predicted
        off = np.sqrt(np.mean((predicted - found.fitted) ** 2))
        if key in ("report", "latex"):
            assert off <= 0.01 * error + 1e-5 * spread, key
        elif key == "script" and is_another_optimum(found, predicted):
            continue
        elif key != "script" or is_repeatable(found):
            assert off <= 1e-5 * (spread + error), key
    again = predict_table(read_model(folder / "model.json"), found.case.table).values[rows]
    assert np.array_equal(again, in_the_app)
    write_project(stream := io.BytesIO(), found.project)
    (folder / "saved.linreg").write_bytes(stream.getvalue())
    reopened = read_project(folder / "saved.linreg")
    assert np.array_equal(reopened.moment.weights, found.project.moment.weights)
    assert reopened.run.settings == found.project.run.settings


def is_another_optimum(found, predicted):
    """A loss with straight parts may be level at its bottom, and two solvers end apart on it."""
    run = found.project.run
    solved = found.settings.solver == "exact" or run.is_solved_at(run.final_epoch)
    losses = [found.loss(each - found.y) for each in (predicted, found.fitted)]
    return solved and "mse" not in found.settings.loss and np.isclose(*losses, 1e-8, 0)


def is_repeatable(found):
    """Steps that hop about a kink, or that an adaptive rule blows up, magnify any rounding."""
    run = found.project.run
    hops = not run.problem.loss.smooth or run.problem.optimizer.adaptive
    return not hops or run.is_solved_at(run.final_epoch) or run.final_epoch == 0


@pytest.mark.parametrize("seed", range(COMBINATIONS))
def test_a_combination_obeys_the_laws(seed, tmp_path):
    case = draw(seed)
    found, exact = Fitted(case), exactly(case)
    no_slope_is_left(exact)
    the_terms_are_those_asked_for(exact)
    units_origins_and_order_do_not_matter(exact)
    validation_is_no_worse_than_no_penalty(exact)
    if found.model.status != "diverged":
        the_run_arrives(found, exact)
        predictions_lie_in_their_intervals(found)
        exports_predict_as_the_app(found, tmp_path)


@pytest.mark.parametrize("loss", ["mse", "huber", "mae"])
def test_about_five_in_a_hundred_terms_without_an_effect_look_significant(loss):
    found = []
    for seed in range(max(COMBINATIONS, 300)):
        case = draw(seed).under(loss=loss, patience=None, folds=None, solver="exact", **NO_PENALTY)
        with suppress(InputError):
            tests = model_at(case.under(initial=None).trained().moment, scored=False).inference
            found += [tests.p[NO_EFFECT]] if tests and tests.p and tests.p[NO_EFFECT] else []
    significant = binomtest(int(np.sum(np.less(found, 0.05))), len(found))
    low, high = significant.proportion_ci(0.99)
    print(f"{loss}: {significant.statistic:.3f} of {len(found)}")
    assert len(found) > 200 and low < 0.06 and high > 0.04
