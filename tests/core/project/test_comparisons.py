"""Races are fair, and exercises can be worked by hand."""

from dataclasses import replace

import numpy as np
import pytest

from linreg_gui.core.base.progress import unobserved
from linreg_gui.core.project import edits
from linreg_gui.core.project.comparisons import COMPARISONS, compare
from linreg_gui.core.project.exercise import exercise
from linreg_gui.core.project.nesting import nested_notes
from linreg_gui.core.project.project import KeptRun
from linreg_gui.core.project.tryouts import at_its_best, epochs_to_settle, rounded_down
from tests.reference import at_end, plane, project_of, run_of, uneven

X, Y = uneven()


def raced(key, run):
    return {str(name): each for name, each in compare(COMPARISONS[key], run, unobserved).items()}


def test_batch_sizes_race_at_one_rate_for_equal_epochs_or_equal_updates():
    like = run_of(*plane())
    by_epochs, by_updates = (raced(key, like) for key in ("batches", "updates"))
    assert list(by_epochs) == ["batch 1", "batch 14", "all rows"]
    assert [run.last_epoch for run in by_epochs.values()] == [60] * 3
    assert [run.last_epoch * run.problem.batches for run in by_updates.values()] == [600] * 3
    trace = 2 * 3  # of the Hessian, for two standardised features and b
    assert [run.plan.rate for run in by_epochs.values()] == pytest.approx([0.3 / trace] * 3)


def test_the_sweep_has_the_rates_of_the_hessian_and_gives_the_slow_one_an_end():
    design = np.c_[(X - X.mean(0)) / X.std(0), Y**0]
    low, *_, high = np.linalg.eigvalsh(2 * design.T @ design / len(Y))
    runs = raced("rates", run_of(X, Y, loss="huber", optimizer="adam"))
    rates = [0.05, 0.05 / 20, 2 / (low + high), 1.05 * 2 / high]
    assert [run.plan.rate for run in runs.values()] == pytest.approx(rates, rel=3e-3)
    assert runs["too small"].last_epoch == 3 * runs["good"].last_epoch


def test_each_loss_gets_to_its_own_optimum():
    runs = raced("losses", run_of(X, Y, batch_size=4))
    assert [(run.settings.loss, run.outcome) for run in runs.values()] == [
        (loss, "converged") for loss in ("mse", "mae", "huber")
    ]


def test_settling_is_when_the_loss_stays_within_a_thousandth():
    run = run_of(X, Y, optimizer="momentum").train()
    near = run.loss_history()[:, 0] <= 1.001 * run.problem.objective.floor
    settled = epochs_to_settle(run)
    assert near[settled:].all() and not near[settled - 1]
    assert epochs_to_settle(run_of(X, Y, epochs=3).train()) == np.inf


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "adam"])
def test_a_tuned_rule_is_nearly_as_quick_as_at_the_best_of_many_rates(optimizer):
    run = run_of(X, Y, optimizer=optimizer)
    tuned = epochs_to_settle(at_its_best(run, unobserved))
    others = (replace(run.settings, learning_rate=rate) for rate in np.geomspace(0.02, 2, 15))
    best = min(epochs_to_settle(run.restarted(settings=each).train(300)) for each in others)
    assert tuned <= 1.3 * best + 1


def test_rates_are_rounded_down():
    assert [rounded_down(0.19999), rounded_down(0.3), rounded_down(987, 1)] == [0.199, 0.3, 900]


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_an_exercise_has_few_digits_and_the_strongest_terms(seed):
    run, meanings = exercise(run_of(X, Y, seed=seed))
    assert meanings == ["x1", "x2", "y"] and run.last_epoch == 2
    rows = run.spec.table.row_numbers - 1
    exact = np.c_[((X - X.mean(0)) / X.std(0))[rows, :2], Y[rows]]
    given = np.c_[run.dataset.X, run.dataset.y]
    assert (abs(given - exact) <= np.ptp(exact, axis=0) / 20).all()
    assert np.allclose(given, given.round(2))
    design = np.c_[run.dataset.X, np.ones(5)]
    safe = 5 / 2 / np.linalg.norm(design, 2) ** 2
    assert safe / 4 < run.plan.rate <= safe / 2 and f"{run.plan.rate:.1g}" == str(run.plan.rate)
    start = run.weights(0)
    assert start.any() == bool(seed) and np.allclose(start, start.round(1)) and abs(start).max() < 9


def test_an_exercise_keeps_the_users_rate_if_it_is_safe():
    rates = [exercise(run_of(X, Y, learning_rate=rate))[0].plan.rate for rate in (0.03, 5)]
    assert rates[0] == 0.03 and rates[1] < 1


def test_keeping_a_run_again_renames_it_only_if_a_name_is_given():
    project = edits.keep(at_end(project_of(X, Y)), "first")
    names = [[k.name for k in edits.keep(project, name).kept] for name in ("", "second")]
    assert names == [["first"], ["second"]]


def test_a_start_by_hand_holds_until_the_terms_or_the_initial_weights_change():
    run = run_of(X, Y).restarted(start=(1.0, 2, 3, 4))
    changes = [{"l2": 0.1}, {"initial": (4, 3, 2, 1)}, {"degree": 2}]
    others = [run.restarted(settings=replace(run.settings, **each)) for each in changes]
    starts = [other.weights(0).round(9).tolist() for other in others]
    assert starts == [[1, 2, 3, 4], [4, 3, 2, 1], [0] * 7]


def test_only_the_latest_runs_that_were_left_behind_are_kept():
    project = edits.keep(at_end(project_of(X, Y, epochs=1)), "mine")
    for _ in range(23):
        project = at_end(edits.restart(project))
    assert [kept.name for kept in project.kept] == ["mine", *[""] * 20]
    assert len({kept.colour for kept in project.runs}) == 22


def test_a_nested_test_names_both_runs_by_their_numbers():
    larger = run_of(X, Y)
    smaller = larger.restarted(features=("x1",))
    (note,) = nested_notes(KeptRun(smaller, "", 4), [KeptRun(larger, "", 1)])
    assert str(note).startswith("Run 2 against run 5 by least squares, adding x2, x3: F(2, 36)")


def test_a_product_is_one_term_in_either_order():
    run = run_of(X, Y).restarted(features=("x1", "x2", "x1:x2", "x2:x1"))
    assert run.dataset.terms == ("x1", "x2", "x1:x2")
