"""What each of the five stages shows: words, shapes, numbers and code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import numpy_code as code
from linreg_gui.core.explain.tables import Cell, Grid
from linreg_gui.core.explain.walkthrough import Walkthrough
from linreg_gui.core.project.project import Data

STAGE_NAMES = (say("Data"), say("Prediction"), say("Loss"), say("Gradient"), say("Update"))
TERMS_SHOWN = 3
WEIGHTS_SHOWN = 30
DIGITS = 6


@dataclass(frozen=True)
class Stage:
    sentence: str
    shapes: str
    grids: list[Grid]
    worked: list[str]  # arithmetic, written out
    code: list[str]


class Stages:
    def __init__(self, walk: Walkthrough, data: Data) -> None:
        self._walk, self._data = walk, data
        self._settings, self._dataset = walk.problem.settings, walk.problem.dataset
        self._batched = walk.batch_rows is not None
        self._width = len(self._dataset.terms)
        self._terms = list(self._dataset.terms[:TERMS_SHOWN])
        self._X = walk.shown.X[:, : len(self._terms)]

    def __getitem__(self, index: int) -> Stage:
        builders: Sequence[Callable[[], Stage]] = (
            self._take,
            self._predict,
            self._measure,
            self._differentiate,
            self._update,
        )
        with np.errstate(all="ignore"):  # a diverged run is shown as it is
            return builders[index]()

    def _take(self) -> Stage:
        walk, scaling = self._walk, self._walk.problem.scaling
        sentence = tr("Take the rows: the features X, and the target y that they should predict.")
        if self._batched:
            sentence = tr("Take the next batch of the shuffled rows: features X and target y.")
        count = len(self._terms)
        raw = self._dataset.X[walk.rows, :count]
        grids = [self._rows([*self._terms, "y"], [raw, walk.shown.y])]
        lines = code.batch_lines(self._batched)
        worked = []
        if self._settings.standardize:
            lines = [code.scaling_lines(self._settings)[-1], *lines]
            scaled = [tr("{name}, scaled", name=name) for name in self._terms[:2]]
            headers = [*self._terms[:2], *scaled, "y"]
            grids = [self._rows(headers, [raw[:, :2], self._X[:, :2], walk.shown.y])]
            worked = [
                f"{name}:  μ = {_n(scaling.centre[j])},  σ = {_n(scaling.scale[j])}"
                for j, name in enumerate(self._terms[:2])
            ]
        return Stage(sentence, f"X {self._matrix}    y ({walk.n},)", grids, worked, lines)

    def _predict(self) -> Stage:
        walk, count = self._walk, len(self._terms)
        products = [f"{_p(x)} · {_p(w)}" for x, w in zip(self._X[0], walk.weights, strict=False)]
        products += ["…"] * (self._width > count) + [_p(walk.weights[-1])]
        weights = ", ".join([*map(_n, walk.weights[:count]), *["…"] * (self._width > count)])
        return Stage(
            tr("Multiply each feature by its weight, add them up, and add the bias."),
            f"X {self._matrix}  @  W ({self._width},)  →  ŷ ({walk.n},){self._remarks}",
            [self._rows([*self._terms, "ŷ"], [self._X, walk.prediction])],
            [
                f"W = [{weights}],  b = {_n(walk.weights[-1])}",
                f"ŷ₁ = {' + '.join(products)} = {_n(walk.prediction[0])}",
            ],
            code.prediction_lines(self._batched),
        )

    def _measure(self) -> Stage:
        walk = self._walk
        columns = [walk.prediction, walk.shown.y, walk.error, walk.error**2]
        sums: list[Cell] = [None, None, None, walk.squared_sum]
        divisor = f"{walk.n}" if self._settings.loss == "mse" else f"(2 · {walk.n})"
        loss = walk.step.loss + walk.penalty
        extra = f" + {_n(walk.penalty)}" if self._settings.penalised else ""
        return Stage(
            tr("Square each error, so that none cancels another, and average the squares."),
            f"e ({walk.n},)  →  L ()",
            [self._rows(["ŷ", "y", "e", "e²"], columns, sums)],
            [f"L = {_n(walk.squared_sum)} / {divisor}{extra} = {_n(loss)}"],
            code.loss_lines(self._settings, self._batched),
        )

    def _differentiate(self) -> Stage:
        walk, settings, count = self._walk, self._settings, len(self._terms)
        factor = f"{2 if settings.loss == 'mse' else 1}/{walk.n}"
        sums, gradient = walk.product_sums, walk.step.gradient
        worked = [
            f"∂L/∂w[{name}] = {factor} · {_p(sums[j])}"
            + (f" + 2 · {_n(settings.l2)} · {_p(walk.weights[j])}" if settings.l2 else "")
            + f" = {_n(gradient[j])}"
            for j, name in enumerate(self._terms)
        ]
        if settings.fit_intercept:
            worked.append(f"∂L/∂b = {factor} · {_p(sums[-1])} = {_n(gradient[-1])}")
        totals = [float(sums[-1]) if settings.fit_intercept else None, *sums[:count].tolist()]
        headers = ["e", *(f"e · {name}" for name in self._terms)]
        return Stage(
            tr("The gradient says how the loss changes with each weight. It points uphill."),
            f"Xᵀ ({self._width}, {walk.n})  @  e ({walk.n},)  →  ∂L/∂W ({self._width},)"
            + self._remarks,
            [self._rows(headers, [walk.error, walk.error[:, None] * self._X], totals)],
            worked,
            code.gradient_lines(settings, self._batched),
        )

    def _update(self) -> Stage:
        walk, settings, step = self._walk, self._settings, self._walk.step
        rule = walk.problem.optimizer
        columns = {tr("before"): walk.weights, tr("gradient g"): step.gradient}
        for letter, before, after in zip(rule.memory, walk.memory, step.memory, strict=True):
            columns |= {tr("{name} before", name=letter): before, letter: after}
        if settings.l1:
            _, gain, _ = rule.move(
                step.gradient, walk.memory, walk.rate, settings.momentum, walk.count
            )
            columns["τ"] = np.append((gain * np.full(self._width + 1, settings.l1))[:-1], np.nan)
        columns |= {tr("change"): step.weights - walk.weights, tr("after"): step.weights}
        values = np.column_stack(list(columns.values())).tolist()
        rows: list[list[Cell]] = [
            [name, *values[j]] for j, name in enumerate(self._dataset.terms[:WEIGHTS_SHOWN])
        ]
        rows += [["⋮", *[None] * len(columns)]] * (self._width > WEIGHTS_SHOWN)
        rows += [["b", *values[-1]]] * settings.fit_intercept
        constants = [f"η = {_n(walk.rate)}"] + [f"β = {_n(settings.momentum)}"] * rule.uses_beta
        constants += ["ε = 1e−8"] * rule.adaptive + [f"t = {walk.count}"] * (
            settings.optimizer == "adam"
        )
        worked = [",  ".join(constants)]
        if settings.optimizer == "gd" and not settings.l1:
            before, slope, after = walk.weights[0], step.gradient[0], step.weights[0]
            worked.append(f"{_n(before)} − {_n(walk.rate)} · {_p(slope)} = {_n(after)}")
        return Stage(
            tr("Move each weight a little against its gradient. Then it all begins again."),
            f"W ({self._width},)    b ()",
            [Grid([tr("weight"), *columns], rows)],
            worked,
            code.update_lines(settings),
        )

    @property
    def _remarks(self) -> str:
        """Why the table's columns are not those of the file."""
        remarks = [tr("X is standardised")] * self._settings.standardize
        if self._width > TERMS_SHOWN:
            remarks.append(
                tr("the first {count} of {total} terms", count=TERMS_SHOWN, total=self._width)
            )
        return "\n" + " · ".join(remarks) if remarks else ""

    @property
    def _matrix(self) -> str:
        return f"({self._walk.n}, {self._width})"

    def _rows(
        self, headers: Sequence[Text], columns: list[Floats], sums: Sequence[Cell] = ()
    ) -> Grid:
        walk = self._walk
        rows: list[list[Cell]] = [
            [str(self._data.row_number(self._dataset, row)), *cells]
            for row, cells in zip(
                walk.rows.tolist(), np.column_stack(columns).tolist(), strict=True
            )
        ]
        if walk.n > len(rows):
            rows.append(["⋮", *[None] * len(headers)])
        if sums:
            rows.append([tr("Σ of all {count}", count=walk.n), *sums])
        return Grid([tr("row"), *headers], rows)


def _n(value: float) -> str:
    return number(value, DIGITS)


def _p(value: float) -> str:
    """In parentheses if negative, as an operand."""
    return f"({_n(value)})" if value < 0 else _n(value)
