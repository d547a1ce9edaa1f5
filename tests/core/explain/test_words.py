"""The words about a run, a model or its data say what is so."""

from dataclasses import replace

import numpy as np
import pytest

from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.data.editing import add_rows, delete_rows, exclude_rows, set_cells
from linreg_gui.core.explain import describe, notes, remarks
from linreg_gui.core.explain.advice import advise, choice_of_optimizer, epochs_text
from linreg_gui.core.project.project import Data, new_project
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run
from linreg_gui.files.reading import read_text
from tests.reference import at, run_of, uneven

X, Y = uneven()
BEST = np.linalg.lstsq(np.c_[X, Y**0], Y)[0]
FLOOR = np.mean((np.c_[X, Y**0] @ BEST - Y) ** 2)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, ""),
        ({"optimizer": "momentum"}, "Momentum"),
        ({"optimizer": "momentum", "momentum": 0.5}, "Momentum, β 0.5"),
        ({"momentum": 0.5}, ""),
        ({"standardize": False, "fit_intercept": False}, "raw, no intercept"),
        ({"loss": "huber", "huber_delta": 2}, "Huber 2"),
        ({"batch_size": 20}, "batch 20"),
        ({"batch_size": 40}, ""),
        ({"batch_size": 20, "decay": 0.1}, "batch 20, decay 0.1"),
        (
            {"batch_size": 20, "decay": 0.1, "decay_every": "update"},
            "batch 20, decay 0.1, by update",
        ),
        ({"l2": 0.1, "l1": 0.2, "degree": 2}, "ridge 0.1, lasso 0.2, degree 2"),
        ({"gaps": "fill", "test_fraction": 0.25}, "gaps filled, test 25%"),
        ({"patience": 3, "test_fraction": 0.25}, "patience 3, validation 25%"),
    ],
    ids=str,
)
def test_a_run_is_named_by_what_differs_from_the_defaults(settings, words):
    run = run_of(X, Y, learning_rate=0.01, **settings)
    assert str(describe.settings_text(run)) == ", ".join(filter(None, ["η 0.01", words]))


def test_a_changed_rate_and_other_data_are_named():
    run = run_of(X, Y, learning_rate=0.01).train(9)
    changed = run.changed(replace(run.settings, learning_rate=0.2), 5)
    assert [str(describe.settings_text(changed, e)) for e in (2, None)] == [
        "η 0.01",
        "η 0.01 → 0.2",
    ]
    table = run.spec.table
    others = {
        "η 0.01": run,
        "η 0.01 → x1": run.restarted(target="x1", features=("x2",)),
        "η 0.01 · x2": run.restarted(features=("x2",)),
        "η 0.01 · b": run.restarted(features=()),
        "39 rows · η 0.01": run.restarted(table=delete_rows(table, [1])),
        "other data · η 0.01": run.restarted(table=set_cells(table, 1, {"y": 0.0})),
    }
    assert [str(describe.run_details(other, run)) for other in others.values()] == list(others)
    assert str(describe.run_details(run, run, "mine")) == "mine, η 0.01"
    exact = run_of(X, Y, solver="exact")
    assert str(describe.run_details(exact, exact, "mine")) == "mine"


@pytest.mark.parametrize(
    ("bias_off_by", "words"),
    [
        (BEST[-1] * 5e-4, "right to 3 digits"),
        (BEST[-1] * 5e-3, "right to 2 digits"),
        (FLOOR**0.5 / 2, "loss 25% too high"),
        (FLOOR**0.5 * 1.2, "2.4× the best loss"),
        (FLOOR**0.5 * 2000, "not there yet"),
    ],
)
def test_how_near_the_optimum(bias_off_by, words):
    run = Run.recorded(run_of(X, Y).spec, BEST + np.array([[0, 0, 0, bias_off_by]]))
    assert str(describe.nearness(at(run, 0))) == words


def test_outcomes():
    run = run_of(X, Y, epochs=3, batch_size=20).train()
    said = [str(describe.outcome_text(at(run, *cursor))) for cursor in ((0,), (0, 1), (2,), (3,))]
    assert [words.partition(",")[0] for words in said] == ["untrained", *["paused"] * 2, "stopped"]


def test_the_equation():
    weights = np.array([-1.5, 2, -3, 4])
    parts = describe.signed_terms("abc", weights, intercept=True, digits=2)
    assert describe.sum_text(parts) == "−1.5·a + 2.0·b − 3.0·c + 4.0"
    parts = describe.signed_terms("abc", -weights / 10, intercept=False, digits=2)
    assert describe.sum_text(parts) == "0.15·a − 0.20·b + 0.30·c"
    problem = run_of(X, Y).problem
    labels = [str(describe.weight_label(problem, index)) for index in (2, 3)]
    assert labels == ["weight of x3", "bias b"]


@pytest.mark.parametrize("offset", [0, 30, 1e3])
def test_the_equation_has_the_fewest_digits_that_predict_as_the_weights_do(offset):
    moment = at(run_of(X + offset, Y, solver="exact"), 0)
    design, weights = np.c_[X + offset, Y**0], moment.weights

    def moves(digits):
        written = np.array([float(f"{w:.{digits}g}") for w in weights])
        return np.sqrt(np.mean((design @ (written - weights)) ** 2))

    digits = describe.digits_needed(weights, moment.problem)
    assert moves(digits) < FLOOR**0.5 / 100 and (
        digits == 4 or moves(digits - 1) > FLOOR**0.5 / 100
    )


def test_a_model_says_whether_it_is_finished():
    early = run_of(X, Y, patience=2, test_fraction=0.3, degree=4).train()
    short = run_of(X, Y, epochs=3, batch_size=20).train()
    moments = {
        None: Moment.last(run_of(X, Y).train()),
        "diverged": Moment.last(run_of(X, Y, learning_rate=9).train()),
        "untrained": at(short, 0),
        "epoch 0, had not": at(short, 0, 1),
        "epoch 3, had not": at(short, 3),
    }
    for words, moment in moments.items():
        note = notes.unfinished_note(model_at(moment))
        assert words in str(note) if words else note is None
    assert early.outcome == "stopped_early" and early.final_epoch
    assert notes.unfinished_note(model_at(Moment.final(early))) is None


def said_of(text, **settings):
    table = read_text(text, "t").table
    names = [column.name for column in table.columns[:-1]]
    problem = new_project(Data(table), Settings(**settings), ("y", names)).run.problem
    return list(map(str, remarks.on_data(problem)))


def rows_with(*odd):
    plain = [f"{x},{'ab'[x % 2]},{x * x % 7}" for x in range(1, 61)]
    return "\n".join(["x,g,y", *plain, *odd])


def test_gaps_are_counted_or_their_fills_named():
    gaps = rows_with(",a,3", "4,,2", "5,b,")
    assert said_of(rows_with()) == []
    assert said_of(gaps) == ["Rows left out for gaps: 3 of 63."]
    assert said_of(gaps, gaps="fill") == [
        "Rows left out for gaps: 1 of 63.",
        "Gaps filled with the training median: x = 30.",
        "Gaps are the level (missing) in: g.",
    ]


def test_only_the_first_few_unreadable_cells_are_named():
    said = said_of(rows_with(*["3.1.4,a,3"] * 6))
    assert said[0] == "Row 62, column “x”: “3.1.4” cannot be read, so the row is left out."
    assert said[5:] == ["More cells that cannot be read: 1.", "Rows left out for gaps: 6 of 66."]
    assert len(said_of(rows_with(*["3.1.4,a,3"] * 5))) == 6


def test_edits_are_counted():
    table = run_of(X, Y).spec.table
    table = set_cells(delete_rows(table, [1, 2, 3]), 4, {"y": 0.0, "x1": 0.0})
    table = exclude_rows(add_rows(table, {"y": [1.0]}), [5, 6, 7, 8])
    (note,) = map(str, notes.edit_notes(table))
    assert note == "Edited (cells changed: 2, rows added: 1, rows deleted: 3, rows excluded: 4)."


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (X, 0 * Y + 3, "The target “y” is the same in every row."),
        (np.c_[X, Y**0], Y, "Constant, so of no use to the fit: x4."),
        (np.c_[X, X[:, 0] + X[:, 2]], Y, "to within rounding: x1, x3, x4."),
        (X[:3], Y[:3], "more weights than rows"),
    ],
)
def test_terms_that_decide_nothing_are_named(X, y, words):
    (note,) = notes.term_notes(run_of(X, y).problem)
    assert words in str(note)


def test_validation_is_reported_with_its_numbers():
    run = run_of(X, Y, folds=2)
    found = run.problem.validation
    numbers = f"MSE {found.mse:.6g} ± {found.standard_error:.2g}, RMSE {found.mse**0.5:.6g}"
    assert f"2 folds: {numbers}" in str(notes.validation_note(at(run, 0)))
    robust = run_of(X, Y, folds="holdout", test_fraction=0.3, loss="mae", degree="cv")
    note = str(notes.validation_note(at(robust, 0)))
    assert "held-out rows, by the loss that is trained: MAE" in note and "It chose: Degree" in note


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"learning_rate": 0.1, "epochs": 40}, "Nearly there"),
        ({"learning_rate": 0.1, "epochs": 3}, "Stopped at epoch 3, short"),
        ({"learning_rate": 1e-6, "epochs": 3}, "far smaller"),
        ({"learning_rate": 0.01, "epochs": 30, "loss": "huber"}, "still falling"),
        ({"learning_rate": 2.0, "epochs": 31, "loss": "mae"}, "jump around"),
        ({"learning_rate": 9.0}, "above this data's limit"),
        ({"learning_rate": 9.0, "batch_size": 5}, "each step overshoots"),
        ({"loss": "mae"}, "exact solver's"),
    ],
    ids=str,
)
def test_advice_names_what_happened(settings, words):
    assert words in str(advise(run_of(X, Y, **settings).train()).sentence)


def test_advice_counts_the_epochs_that_are_left():
    whole = run_of(X, Y, learning_rate=0.1).train()
    advice = advise(run_of(X, Y, learning_rate=0.1, epochs=3).train())
    assert f"about {whole.last_epoch - 3}." in str(advice.sentence)
    assert advise(whole) is None and advise(run_of(X, Y, learning_rate=9.0)) is None
    assert [epochs_text(n) for n in (9999, 12345)] == ["9999", "12000"]


def test_the_choice_of_newton_is_explained():
    narrow = np.c_[X[:, 0], X[:, 0] + 1e-3 * X[:, 2]]
    assert choice_of_optimizer(run_of(X, Y)) is None
    assert choice_of_optimizer(run_of(narrow, Y, optimizer="newton")) is None
    for settings, words in (
        ({}, "narrow valley"),
        ({"decay": 1}, "decay"),
        ({"loss": "huber"}, "too long"),
    ):
        assert words in str(choice_of_optimizer(run_of(narrow, Y, **settings)).sentence)
