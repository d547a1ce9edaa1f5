import numpy as np
import pytest

from linreg_gui.core.data.generate import Recipe
from linreg_gui.files.saved.lessons import bundled_lessons
from tests.reference import FAULTS

CHANGES = {
    "Change Learning rate": lambda desk: desk.choices.change(learning_rate=0.02),
    "Change Degree": lambda desk: desk.choices.change(degree=2),
    "Change the features": lambda desk: desk.choices.choose("y", ["x₁"]),
    "Change the target": lambda desk: desk.choices.choose("x₁", ["y"]),
    "Reset": lambda desk: desk.commands.reset(),
    "Move the start": lambda desk: desk.commands.start_from(np.ones(3), False),
    "Delete run": lambda desk: desk.commands.delete(0),
    "Delete all kept runs": lambda desk: desk.commands.clear(),
    "Rename run": lambda desk: desk.commands.rename(0, "mine"),
    "Hide run": lambda desk: desk.commands.set_visible(0, False),
    "Continue this run": lambda desk: desk.commands.resume(0),
    "Open Penguins": lambda desk: desk.loader.open_sample("penguins"),
    "Generate data": lambda desk: desk.loader.generate(Recipe(rows=9)),
    "Read marker.csv": lambda desk: desk.documents.open(FAULTS / "marker.csv"),
    "Lesson “The slope and the step”": lambda desk: desk.lessons.open(bundled_lessons()[1]),
}


@pytest.mark.parametrize(("name", "change"), CHANGES.items(), ids=CHANGES)
def test_each_change_is_named_undone_and_redone(desk, name, change):
    desk.train(5)
    desk.commands.keep()
    desk.train(9)
    before = desk.session.document
    change(desk)
    desk.settle()
    after = desk.session.document
    assert after != before and str(desk.session.history.past[-1].edit.name) == name
    desk.rewinding.undo()
    assert desk.session.document == before and desk.lessons.lesson is None
    desk.rewinding.redo()
    assert desk.session.document == after and bool(desk.lessons.lesson) == ("Lesson" in name)


def test_undoing_a_name_keeps_the_training_since(desk):
    desk.commands.keep("mine")
    desk.train(30)
    desk.rewinding.undo()
    assert (desk.session.epoch, desk.session.project.kept) == (30, ())


def test_a_change_in_mid_run_is_refused_if_the_run_could_not_begin_again(desk):
    refusals = []
    desk.queue.failed.connect(refusals.append)
    desk.choices.change(initial=(1.0, 2.0, 3.0))
    desk.train(4)
    desk.choices.change(fit_intercept=False)
    desk.settle()
    assert desk.session.settings.fit_intercept and "That is 2, not 3" in str(refusals[0])


def test_what_changes_nothing_is_no_step(desk):
    desk.commands.reset()
    desk.commands.clear()
    desk.choices.change(learning_rate=-1)
    desk.train(4)
    assert desk.session.history.past == []


def test_a_new_change_ends_redo(desk):
    desk.choices.change(l2=1)
    desk.rewinding.undo()
    desk.choices.change(l1=1)
    desk.rewinding.redo()
    assert (desk.session.settings.l2, desk.session.settings.l1) == (0, 1)


def test_undo_takes_back_the_change_that_is_under_way_and_no_other(desk, slow_jobs):
    desk.choices.change(l2=1)
    with slow_jobs():
        desk.loader.open_sample("penguins")
        desk.rewinding.undo()
        desk.settle()
    assert (desk.session.source.name, desk.session.settings.l2) == ("plane", 1)
    desk.rewinding.redo()
    assert desk.session.source.name == "penguins"


def test_old_steps_give_way_to_memory_but_kept_runs_are_still_asked_about(desk, monkeypatch):
    monkeypatch.setattr("linreg_gui.gui.state.undo.MOST_BYTES", 2_000_000)
    desk.commands.keep()
    for seed in range(9):
        desk.loader.generate(Recipe(rows=8000, seed=seed))
    assert len(desk.session.history.past) == 4
    assert [str(document.title) for document in desk.session.left] == ["Plane"]


def test_undoing_does_not_unsave(desk):
    desk.choices.change(l2=1)
    desk.save()
    desk.rewinding.undo()
    assert desk.session.document.unsaved and desk.session.document.title == "work.linreg"
    desk.rewinding.redo()
    assert not desk.session.document.unsaved


def test_saving_over_another_windows_changes_asks_first(new_desk, tmp_path):
    one, other, path = new_desk(), new_desk(), tmp_path / "work.linreg"
    assert one.save() and one.save()
    other.documents.open(path)
    other.settle()
    other.choices.change(l2=1)
    assert other.save() and one.questions == other.questions == []
    theirs = path.read_bytes()
    assert not one.save() and path.read_bytes() == theirs
    one.agrees = True
    assert one.save() and path.read_bytes() != theirs and len(one.questions) == 2
