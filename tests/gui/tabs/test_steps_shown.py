"""Step by step, read off the screen. Each formula and sum is worked out, not matched as text.

A new loss or optimiser is a line in LOSSES or RULES. A new letter in a formula goes in `updates`.
"""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import huber

from tests.gui.answers import RATE, batches, predict, split
from tests.gui.arithmetic import evaluate, plain
from tests.gui.sheet import Sheet
from tests.gui.showing import show, show_stage
from tests.reference import uneven

RAW, Y = uneven()
EPOCH, BETA, DELTA, TINY = 2, 0.8, 5.0, 1e-8

# What one row's error costs. Its derivatives are taken numerically.
LOSSES = {
    "mse": lambda e: e**2,
    "half-mse": lambda e: e**2 / 2,
    "mae": np.abs,
    "huber": lambda e: huber(DELTA, e),
}
# What each letter that a rule remembers becomes; then the step, and the lasso's τ / λ₁, per η.
# fmt: off
RULES = {
    "gd": ({}, lambda u: (u.g, 1)),
    "momentum": ({"v": lambda v, g: BETA * v + g}, lambda u: (u.v, 1 / (1 - BETA))),
    "nesterov": ({"v": lambda v, g: BETA * v + g}, lambda u: (u.g + BETA * u.v, 1 / (1 - BETA))),
    "rmsprop": ({"s": lambda s, g: 0.9 * s + 0.1 * g * g}, lambda u: scaled(u.g, u.s)),
    "adam": ({"m": lambda m, g: g + BETA * (m - g), "s": lambda s, g: 0.999 * s + 0.001 * g * g},
             lambda u: scaled(u.m / (1 - BETA**u.t), u.s / (1 - 0.999**u.t))),
    "newton": ({}, lambda u: (np.linalg.solve(u.H, u.g), 1)),
}
# fmt: on
CASES = [
    *({"optimizer": key, "l1": l1} for key in RULES for l1 in (0, 0.3) if key != "newton"),
    {"optimizer": "newton", "l2": 0.2},
    *({"loss": key, "l2": 0.2, "standardize": True} for key in LOSSES),
    {"fit_intercept": False, "standardize": True},
    {"optimizer": "adam", "batch_size": 12, "decay": 0.2, "test_fraction": 0.25},
]
USUAL = {"optimizer": "gd", "loss": "mse", "standardize": False, "fit_intercept": True}
USUAL |= {"huber_delta": DELTA}
USUAL |= {"momentum": BETA, "l1": 0, "l2": 0, "decay": 0, "test_fraction": 0, "batch_size": None}


def scaled(step, square):
    return step / (np.sqrt(square) + TINY), 1 / (np.sqrt(square) + TINY)


def slopes(function, at, step):
    nudges = step * np.eye(len(at))
    return np.array([function(at + h) - function(at - h) for h in nudges]) / (2 * step)


def updates(case, epochs=EPOCH + 1):
    """Every update of the run, with its numbers under the letters that the formulas use."""
    train, _ = split(len(Y), case.test_fraction)
    centre = RAW[train].mean(axis=0) * case.fit_intercept
    spread = np.sqrt(np.mean((RAW[train] - centre) ** 2, axis=0))
    features = (RAW - centre) / spread if case.standardize else RAW
    remember, move = RULES[case.optimizer]
    w, memory, t = np.zeros(4), dict.fromkeys(remember, np.zeros(4)), 0
    for epoch in range(epochs):
        rate = RATE / (1 + case.decay * epoch)
        for rows in batches(train, case.batch_size, epoch) if case.batch_size else [train]:
            X, y, t = features[rows], Y[rows], t + 1

            def smooth(w, X=X, y=y):
                return LOSSES[case.loss](predict(X, w) - y).mean() + case.l2 * w[:3] @ w[:3]

            g = slopes(smooth, w, 1e-5) * [1, 1, 1, case.fit_intercept]
            H = slopes(lambda w: slopes(smooth, w, 1e-3), w, 1e-3)
            kept = {letter: rule(memory[letter], g) for letter, rule in remember.items()}
            step, gain = move(SimpleNamespace(g=g, H=H, t=t, **kept))
            moved, cut = w - rate * step, rate * gain * case.l1 * np.array([1, 1, 1, 0])
            after = moved - np.clip(moved, -cut, cut)
            letters = {"x": RAW[rows], "μ": centre, "σ": spread, "X": X, "y": y, "n": len(y)}
            letters |= {"W": w[:3], "b": w[3], "ŷ": predict(X, w), "e": predict(X, w) - y}
            letters |= {"L": smooth(w) + case.l1 * np.abs(w[:3]).sum(), "w": w[:3]}
            letters |= {"λ_1": case.l1, "λ_2": case.l2, "∂L/∂W": g[:3], "∂L/∂b": g[3], "g": g}
            letters |= {"η": rate, "β": BETA, "ε": TINY, "t": t, "τ": cut, "H": H, **memory}
            letters |= {"δ": DELTA, "I": np.diag([1, 1, 1, 0])}
            yield SimpleNamespace(letters=letters, rows=rows, before=w, kept=kept, after=after)
            w, memory = after, kept


def assert_near(shown, wanted, what=""):
    """The sheet rounds to six digits."""
    assert_allclose(shown, wanted, rtol=1e-5, atol=1e-8, err_msg=what)


def assert_table(sheet, first, columns):
    """`first` is the first column's cells. Those under ⋮ and blank ones hold no number."""
    (_, names), *others = sheet.table.items()
    assert names == first and [name for name, _ in others] == list(columns)
    for name, cells in others:
        assert_near([evaluate(cell, {}) for cell in cells if cell], columns[name], name)


def assert_formulas(sheet, letters, defined):
    """Each has the value of the letter that it defines."""
    sides = dict(plain(formula).split(" = ") for formula in sheet.formulas)
    assert list(sides) == defined
    for letter, formula in sides.items():
        assert_near(evaluate(formula, letters), letters[letter], formula)


def assert_sums(lines, wanted):
    """Both the arithmetic and its stated result."""
    for line, value in zip(lines, wanted, strict=True):
        *_, arithmetic, result = line.split(" = ")
        assert_near(evaluate(result, {}), value, line)
        assert_allclose(evaluate(arithmetic, {}), value, rtol=1e-4, atol=2e-5, err_msg=line)


def stated(line):
    return {name: evaluate(value, {}) for name, value in re.findall(r"(\w) = ([^ ,]+)", line)}


def first_rows(update, total=False):
    return [*map(str, update.rows[:5] + 1), "⋮", *[f"Σ of all {len(update.rows)}"] * total]


def check_data(sheet, update, case):
    letters = update.letters
    x, X, y = (letters[letter][:5] for letter in "xXy")
    columns = dict(zip(["x1", "x2", "x3"], x.T, strict=True))
    if case.standardize:
        columns = {"x1": x[:, 0], "x2": x[:, 1], "x1, scaled": X[:, 0], "x2, scaled": X[:, 1]}
        (formula,) = sheet.formulas
        assert_near(evaluate(formula.removeprefix("x ← "), letters), letters["X"])
        shown = [[stated(line)[letter] for line in sheet.worked] for letter in "μσ"]
        assert_near(shown, [letters["μ"][:2], letters["σ"][:2]])
    assert_table(sheet, first_rows(update), columns | {"y": y})
    assert (
        sheet.shapes.splitlines()[0].split() == f"X ({letters['n']}, 3) y ({letters['n']},)".split()
    )


def check_prediction(sheet, update, case):
    letters = update.letters
    assert_formulas(sheet, letters, ["ŷ"])
    columns = dict(zip(["x1", "x2", "x3"], letters["X"][:5].T, strict=True))
    assert_table(sheet, first_rows(update), columns | {"ŷ": letters["ŷ"][:5]})
    weights = re.fullmatch(r"W = \[(.*), (.*), (.*)\], +b = (.*)", sheet.worked[0]).groups()
    assert_near([evaluate(weight, {}) for weight in weights], update.before)
    assert_sums(sheet.worked[1:], letters["ŷ"][:1])


def with_own_loss(sheet, letters, name, wanted):
    """Takes the definition of ℓ or ℓ′ off the sheet, and checks it on every row's error."""
    e, covered = letters["e"], 0
    for formula in [line for line in sheet.formulas if line.startswith(f"{name}(e) = ")]:
        rule, _, condition = formula.split(" = ")[1].partition(",  ")
        rows = {"": e == e, "∣e∣ ≤ δ": abs(e) <= DELTA, "∣e∣ > δ": abs(e) > DELTA}[condition]
        assert_near(evaluate(rule.replace("½", "0.5"), letters)[rows], wanted[rows], formula)
        sheet.formulas.remove(formula)
        assert rows.any()
        covered += rows.sum()
    assert covered == len(e)
    sheet.formulas = [re.sub(rf"{name}\(e(_i)?\)", "c", line) for line in sheet.formulas]
    return letters | {"c": wanted}


def check_loss(sheet, update, case):
    letters, e = update.letters, update.letters["e"]
    name, costs = ("e²", e**2) if "mse" in case.loss else ("ℓ(e)", LOSSES[case.loss](e))
    name = "∣e∣" if case.loss == "mae" else name
    if name == "ℓ(e)":
        letters = with_own_loss(sheet, letters, "ℓ", costs)
    assert_formulas(sheet, letters, ["e", "L"])
    columns = {letter: letters[letter][:5] for letter in "ŷye"}
    assert_table(sheet, first_rows(update, True), columns | {name: [*costs[:5], costs.sum()]})
    assert_sums(sheet.worked, [letters["L"]])


def check_gradient(sheet, update, case):
    letters, e, name, cost = update.letters, update.letters["e"], "e", LOSSES[case.loss]
    if case.loss == "mae":
        name, e = "sign(e)", np.sign(e)
    elif "mse" not in case.loss:
        name, e = "ℓ′(e)", (cost(e + 1e-6) - cost(e - 1e-6)) / 2e-6
        letters = with_own_loss(sheet, letters, "ℓ′", e)
    assert_formulas(sheet, letters, ["∂L/∂W", *["∂L/∂b"] * case.fit_intercept])
    columns = {name: [*e[:5], *[e.sum()] * case.fit_intercept]}
    for index, x in enumerate(letters["X"].T, 1):
        columns[f"{name} · x{index}"] = [*(e * x)[:5], e @ x]
    assert_table(sheet, first_rows(update, True), columns)
    assert_sums(sheet.worked, letters["g"][: 3 + case.fit_intercept])


def check_update(sheet, update, case):
    letters, size = update.letters | {"w": update.before}, 3 + case.fit_intercept
    columns = {"before": update.before, "gradient g": letters["g"]}
    for letter, value in update.kept.items():
        columns |= {f"{letter} before": letters[letter], letter: value}
    columns |= {"τ": letters["τ"][:3]} if case.l1 else {}
    if case.optimizer == "newton":
        columns["H⁻¹g"] = np.linalg.solve(letters["H"], letters["g"])
        written = sheet.formulas.pop(0).removeprefix("H = ").replace("Σ x_i x_i^T", "S")
        rows = np.c_[letters["X"], np.ones(letters["n"])]
        assert_allclose(evaluate(written, letters | {"S": rows.T @ rows}), letters["H"], 1e-6)
    columns |= {"change": update.after - update.before, "after": update.after}
    assert_table(sheet, ["x1", "x2", "x3", "b"][:size], {k: v[:size] for k, v in columns.items()})

    constants = stated(sheet.worked[0])
    assert set(constants) == set("ηβεt") & set("".join(sheet.formulas))
    assert_allclose(list(constants.values()), [letters[letter] for letter in constants], 1e-5)
    if not case.batch_size:
        before, after = sheet.worked.pop().removeprefix("L:").split("→")
        following = next(u for u in updates(case, EPOCH + 2) if (u.before == update.after).all())
        assert_allclose(
            [float(before), float(after)], [u.letters["L"] for u in (update, following)], 1e-5
        )
    assert_sums(sheet.worked[1:], update.after[: not (update.kept or case.l1)])

    for formula in sheet.formulas:
        letter, rule = formula.split(" ← ")
        if "ε" in rule:  # at its real size, its sign is lost in rounding; more must mean less step
            steps = [abs(evaluate(rule, letters | {"ε": size, "w": 0})) for size in (0, 1e-3)]
            assert (steps[1] < steps[0]).all(), rule
        letters[letter] = evaluate(rule, letters)
        if letter in "Wb":
            letters["w"] = np.append(letters["W"], letters["b"])
    for letter, value in (update.kept | {"w": update.after}).items():
        assert_allclose(letters[letter], value, 1e-7, err_msg=str(sheet.formulas))


CHECKS = (check_data, check_prediction, check_loss, check_gradient, check_update)


@pytest.mark.parametrize("changes", CASES, ids=lambda c: ",".join(f"{k}={c[k]}" for k in c))
def test_what_each_stage_shows_is_true(app, changes):
    case = SimpleNamespace(**USUAL | changes)
    app.trigger("tab_steps")
    show(app, RAW, Y, at=EPOCH, **vars(case))
    batch = 3 if case.batch_size else 1  # the epoch's last
    *_, update = updates(case)
    for stage, check in enumerate(CHECKS, 1):
        show_stage(app, stage, batch if stage == 1 else 1)
        check(Sheet(app["stage_text"]), update, case)


def test_every_loss_and_optimiser_has_a_case(app):
    assert (app["loss"].count(), app["optimizer"].count()) == (len(LOSSES), len(RULES) + 1)  # auto
