import inspect

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from linreg_gui.core.descent import loop
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.explain.formulas import formulas
from linreg_gui.core.explain.stages import Stages
from linreg_gui.core.explain.walkthrough import walk
from linreg_gui.files.exports.script_solvers import LASSO
from tests.reference import at, project_of, uneven


def numbers(stage):
    (grid,) = stage.grids
    return [row[1:] for row in grid.rows if row[0] != "⋮"]


def test_the_line_sample_by_pencil(app):
    app.click("sample_line")
    app.press("N")
    expected = [
        ([[1, 2], [2, 4], [3, 6], [4, 8], [5, 10]], "X (5, 1)"),
        ([[x, 0] for x in range(1, 6)], "y_hat = X @ W + b"),
        (
            [*([0, 2 * x, -2 * x, 4 * x * x] for x in range(1, 6)), [None] * 3 + [220]],
            "220 / (2 · 5) = 22",
        ),
        ([*([-2 * x, -2 * x * x] for x in range(1, 6)), [-30, -110]], "1/5 · (−110) = −22"),
        ([[0, -22, 0.22, 0.22], [0, -6, 0.06, 0.06]], "0 − 0.01 · (−22) = 0.22"),
    ]
    for index, (table, text) in enumerate(expected):
        assert_allclose(np.array(numbers(app.page.content), float), np.array(table, float))
        assert text in app["stage_text"].toPlainText()
        assert app["steps_fit_view"].frame.stage == index and app.cursor == 0
        app.press("N")
    assert (app.cursor, app.page.stage) == (1, 0)
    app.press("P")
    assert (app.cursor, app.page.stage) == (0, 4)


def test_mini_batches_are_walked_one_by_one(app):
    app.click("sample_line")
    app.click("more")
    app.type("batch_size", 2)
    app.press("Ctrl+2")
    seen = []
    for _ in range(3):
        seen += [row[0] for row in numbers(app.page.content)]
        last = app.page.walkthrough.weights_after
        app.press(*["PgDown"] * 5)
    assert sorted(seen) == [1, 2, 3, 4, 5] and app.cursor == 1
    assert_array_equal(app.weights, last)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"standardize": False, "loss": "half-mse", "l2": 0.2},
        {"batch_size": 15, "l1": 0.3, "decay": 0.2, "test_fraction": 0.25},
    ],
)
def test_every_number_and_line_of_code_agrees_with_the_rows(optimizer, settings):
    raw, y = uneven()
    project = project_of(raw, y, optimizer=optimizer, **settings)
    run, chosen = project.run.train(5), project.run.settings
    train = run.dataset.train_rows if chosen.test_fraction else np.arange(40)
    X = (raw - raw[train].mean(0)) / raw[train].std(0) if chosen.standardize else raw
    rows = train[np.random.RandomState([0, 4]).permutation(30)[15:]] if chosen.batch_size else train
    walked = walk(at(run, 4, run.problem.batches - 1))
    stages = Stages(walked)

    W, b, half = walked.weights[:-1], walked.weights[-1], 0.5 if chosen.loss == "half-mse" else 1
    error = X[rows] @ W + b - y[rows]
    gradient = 2 * half / len(rows) * np.append(error @ X[rows], error.sum())
    gradient[:-1] += 2 * chosen.l2 * W
    loss = half * np.mean(error**2) + chosen.l2 * W @ W + chosen.l1 * np.abs(W).sum()
    after = run.weights(5, run.problem.scaling)
    assert_allclose(numbers(stages[1]), np.c_[X[rows], error + y[rows]][:5])
    assert numbers(stages[2])[-1][-1] == pytest.approx(error @ error)
    assert float(stages[2].worked[0].split("= ")[-1]) == pytest.approx(loss, rel=1e-5)
    assert_allclose(numbers(stages[3])[-1], [error.sum(), *error @ X[rows]])
    update = np.array(numbers(stages[4]), float)
    assert_allclose(update[:, 1], gradient)
    assert_array_equal(update[:, -1], after)

    names = {"np": np, "raw": raw, "X": X, "y": y, "rows": rows, "W": W, "b": b, "beta": 0.9}
    names |= {"centre": raw[train].mean(0), "scale": raw[train].std(0), "t": walked.count}
    names |= {
        "rate": walked.rate,
        **dict(zip(OPTIMIZERS[optimizer].memory, walked.memory, strict=True)),
    }
    lines = [line for index in range(5) for line in stages[index].code]
    if chosen.batch_size:  # the Hessian is that of all the training rows
        lines.insert(-len(stages[4].code), f"X = X[{train.tolist()}]")
    exec("\n".join([LASSO, *lines]), names)
    assert_allclose([*names["W"], names["b"], names["loss"]], [*after, loss])
    assert all(formulas(index, run.problem) for index in range(5))


def test_the_whole_loop_on_show_is_the_code_that_trains(app):
    app.trigger("tab_steps")
    app.click("whole_loop_button")
    assert inspect.getsource(loop.descend) in app["whole_loop_text"].toPlainText()
