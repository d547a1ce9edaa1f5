"""Lesson files: reading them, leading through them, and building them."""

from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox
from pytest import approx

from linreg_gui.core.base.errors import InputError
from linreg_gui.files.saved.lessons import bundled_lessons, read_lesson
from linreg_gui.files.saved.staging import VIEW_KEYS, Pane
from linreg_gui.gui.state.lesson_draft import ROOM_FOR_TITLE
from linreg_gui.gui.views.catalogue import VIEWS
from tests.gui.hand import columns
from tests.manual import blocks
from tests.reference import uneven, write_csv

RELEASED = Path(__file__).parents[2] / "files" / "saved" / "lessons-1"


@pytest.mark.parametrize("path", sorted(RELEASED.iterdir()), ids=lambda path: path.stem)
def test_lessons_in_the_first_format_still_play(app, path):
    app.open(path)
    for step in read_lesson(path).steps:
        if step.question:
            app.press("PgDown", "End")
        assert app["lesson"].point.text() == step.answer
        app.press("PgDown")
    assert not app["lesson"].isVisible()


def test_a_lesson_can_name_every_view():
    assert list(VIEW_KEYS) == list(VIEWS)


def test_the_steps_have_one_pair_of_buttons(app):
    app.open(bundled_lessons()[0])
    assert not app["next_stage_button"].isVisible()
    app.click("lesson_close")
    assert app["next_stage_button"].isVisible()


def test_going_back_brings_the_same_runs_and_a_lesson_that_has_ended(app):
    def runs():
        return [(str(kept.name), kept.colour) for kept in app.session.project.kept]

    app.open(bundled_lessons()[11])
    first = runs()
    app.press("PgDown", "End", "PgDown", "PgUp")
    assert runs() == first and app.parts.lessons.index == 0
    app.press("PgDown", "End", "PgDown", "PgDown", "PgDown")
    assert not app["lesson"].isVisible()
    app.press("PgUp")
    assert app["lesson"].isVisible() and app.parts.lessons.index == 1


def test_redo_brings_a_lesson_back_as_it_was_staged(app):
    def stage():
        views = [view.key for view in app.parts.tabs.visible_views()]
        return app.parts.lessons.index, views, app.session.display.overlays

    app.open(bundled_lessons()[1])
    before = stage()
    app.window.named_actions["undo"].trigger()
    assert not app["lesson"].isVisible() and stage() != before
    app.window.named_actions["redo"].trigger()
    assert app["lesson"].isVisible() and stage() == before


def test_redo_brings_no_lesson_back_at_another_ones_step(app):
    player, short, long = app.parts.lessons, *(read_lesson(bundled_lessons()[i]) for i in (11, 3))
    player.play(short, 0)
    app.settle()
    app.parts.rewinding.undo()
    app.parts.rewinding.redo()
    player.play(long, len(short.steps))
    app.settle()
    player.close()
    for move in (app.parts.rewinding.undo, app.parts.rewinding.undo, app.parts.rewinding.redo):
        move()
    assert player.lesson is None


def test_a_pinned_field_keeps_an_exact_solution(app):
    app.parts.lessons.play(read_lesson(bundled_lessons()[14]), 2)
    app.settle()
    app.type("pinned_degree", 2)
    assert app.run.settings.solver == "exact" and app.parts.lessons.state == "done"


def add_step(app, text, question=""):
    app.trigger("add_step")
    assert not app["step_ok"].isEnabled()
    app["step_text"].setPlainText(text)
    app["step_question"].setPlainText(question)
    app.click("step_ok")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_lesson_is_built_without_writing_toml(app, tmp_path):
    rows = [f"Ann {i},{'ab'[i % 2]},{'' if i == 4 else i * i % 7},{i}" for i in range(20)]
    (tmp_path / "class.csv").write_text("\n".join(["name,group,hours,mark", *rows]))
    app.open(tmp_path / "class.csv")
    app.type("test_fraction", 30)
    app.parts.rows.delete([3])
    app.trigger("compare_losses")
    app.type("epoch", 7)
    app.page.arrange([Pane("tangent"), Pane("landscape", 2, {"bowl": True})])
    weights, test_loss = app.weights, app.run.loss_history()[7, 1]
    add_step(app, 'First "one" \\ 图')
    app.parts.loader.open_sample("line")
    app.trigger("to_end")
    add_step(app, "Second", "Why?")

    app.trigger("edit_lesson")
    app.click("draft_down")
    app.click("draft_preview")
    assert app["lesson"].text.text().startswith("First")
    app.paths.append(tmp_path / "mine")
    app.click("draft_save")
    (tmp_path / "class.csv").unlink()
    assert "Ann" not in (tmp_path / "mine.toml").read_text("utf-8")

    app.open(tmp_path / "mine.toml")
    assert (app["lesson"].point.text(), app.cursor, app.run.plan.rate) == ("Why?", 0, 0.01)
    for _ in range(3):
        app.click("lesson_next")
    assert app["lesson"].text.text() == 'First "one" \\ 图' and app.cursor == 7
    assert (app.weights, app.run.loss_history()[7, 1]) == (approx(weights), approx(test_loss))
    assert [view.key for view in app.page.views] == ["tangent", "landscape"]
    assert (
        app["landscape_bowl"].isChecked() and app["landscape_view"].frame.run.settings.loss == "mae"
    )


def test_a_canvas_with_too_few_points_becomes_a_step(app):
    app.trigger("blank")
    app.parts.choices.change(test_fraction=0.3)
    app.parts.rows.add({})
    app.parts.rows.add({"x": [2.0], "y": [3.0]})
    app.settle()
    add_step(app, "Draw more.")
    app.window.builder.preview(0)
    app.settle()
    assert columns(app).tolist() == [[2.0], [3.0]] and app.session.settings.test_fraction == 0.3
    assert app["lesson"].text.text() == "Draw more."


def test_closing_asks_about_a_lesson_that_is_not_saved(app):
    add_step(app, "Only")
    app.answer = QMessageBox.StandardButton.Cancel
    assert not app.window.close() and "My lesson" in app.questions[0]


def test_a_teachers_own_lesson_with_its_own_file(app, tmp_path):
    write_csv(tmp_path / "ours.csv", *uneven())
    (tmp_path / "ours.toml").write_text(
        'title = "<b>Ours"\n[[steps]]\ndata = { file = "ours.csv", features = ["x2"] }\n'
        'text = "100% {braces}"\nview = "loss"\n[[steps]]\ntext = "Two"\nepoch = 3\n',
        "utf-8-sig",
    )
    app.open(tmp_path / "ours.toml")
    assert app["lesson"].text.text() == "100% {braces}" and app.run.dataset.terms == ("x2",)
    assert not app["fit_view"].isVisible()
    app.click("lesson_next")
    assert app.cursor == 3 and app["fit_view"].isVisible()
    app.click("lesson_back")
    assert app.cursor == 0
    app.parts.loader.open_sample("line")
    assert not app["lesson"].isVisible()


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("", "first step must name its data"),
        ('data = { sample = "plain" }', "“plain” is not one of plane"),
        ('data = { sample = "line", file = "a.csv" }', "exactly one"),
        (
            'data = { sample = "line" }\nsettings = { rate = 1 }',
            "“rate” is not one of learning_rate",
        ),
        ('data = { sample = "line" }\nsettings = { epochs = -1 }', "epochs must be"),
        ("data = { generate = { rows = 1000000000 } }", "out of range"),
        ('data = { sample = "line" }\nqestion = "?"', "qestion"),
        ("data = {", "line 4"),
        ('data = { sample = "line" }\npanes = ["fit", "los"]', "“los” is not one of fit"),
        ('data = { sample = "line" }\npanes = ["fit", "fit", "fit"]', "two or four"),
        ('data = { sample = "line" }\ntask = "Do."', "needs until"),
        ('data = { sample = "line" }\ntask = "Do."\nuntil = [{ of = "w" }]', "“w” is not one"),
        ('data.columns = [{ name = "a", values = [3], kind = "category", levels = ["x"] }]', "“a”"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(tmp_path, step, cause):
    (tmp_path / "a.toml").write_text(f'title = "A"\n[[steps]]\ntext = "B"\n{step}\n')
    with pytest.raises(InputError, match=cause):
        read_lesson(tmp_path / "a.toml")


def test_a_task_is_done_only_when_all_its_bounds_hold(app, tmp_path):
    (tmp_path / "a.toml").write_text(
        'title = "A"\n[[steps]]\ntext = "B"\ndata = { sample = "line" }\ntask = "Do."\n'
        'until = [{ of = "epoch", above = 1 }, { of = "learning_rate", below = 0.02 }]\n'
        "settings = { learning_rate = 0.05, epochs = 50 }"
    )
    app.open(tmp_path / "a.toml")
    app.press("Right", "Right")
    assert app.parts.lessons.state == "trying"
    app.type("learning_rate", 0.01)
    assert app.parts.lessons.state == "done"


def test_the_manuals_lesson(app, tmp_path):
    (example,) = blocks("docs/teaching.md", "toml")
    (tmp_path / "outliers.toml").write_text(example, "utf-8")
    app.open(tmp_path / "outliers.toml")
    heights = []
    for _ in range(2):
        app.click("lesson_next")
        app.trigger("to_end")
        heights.append(app.weights[-1])
        app.click("lesson_next")
    assert heights[0] == approx(5, abs=0.5) and heights[1] > heights[0] + 1


def test_going_back_takes_the_later_runs_away(app):
    app.open(RELEASED / "3-learning-rate.toml")
    for _ in range(3):
        app.press("PgDown", "End")
        assert app.banner == ""
        app.press("PgDown")
    app.press("PgUp")
    rates = [kept.run.plan.rate for kept in app.session.project.kept]
    assert rates == [0.0005, 0.05] and app.run.plan.rate == 0.11


def test_leaving_a_lesson_restores_the_speed_and_the_panes(app):
    app.parts.controller.set_speed(5)
    app.open(bundled_lessons()[1])
    assert app.parts.controller.speed == 1
    app.parts.lessons.close()
    assert app.parts.controller.speed == 5 and app.session.display.answers
    assert [view.key for view in app.page.views] == ["fit", "loss", "landscape", "weights"]


def test_an_empty_canvas_keeps_what_was_drawn_and_never_blocks_the_clicker(app, tmp_path):
    asking = '[[steps]]\ntext = "t"\nquestion = "q"\nanswer = "a"\n'
    (tmp_path / "l.toml").write_text(f'title = "T"\n{asking}data = {{ points = [] }}\n{asking}')
    app.open(tmp_path / "l.toml")
    app.press("PgDown")
    app.parts.rows.add({"x": [1, 2], "y": [3, 5]})
    app.press("PgDown", "PgDown", "End")
    assert app.parts.lessons.index == 1 and app.weights == approx([2, 1])


def test_deleting_a_step_can_be_undone(app):
    for text in ("One", "Two"):
        add_step(app, text)
    app.trigger("edit_lesson")
    for _ in range(2):
        app.click("draft_delete")
    for wanted in (["Two"], ["One", "Two"]):
        app.click("draft_undo")
        assert [step.text for step in app.parts.draft.steps] == wanted


@pytest.mark.parametrize(
    ("answer", "steps", "still_open"),
    [("Save", 1, False), ("Discard", 0, False), ("Cancel", 0, True)],
)
def test_esc_asks_before_typed_words_are_lost(app, answer, steps, still_open):
    app.trigger("add_step")
    dialog, app.answer = app["step_dialog"], QMessageBox.StandardButton[answer]
    QTest.keyClicks(app["step_text"], "Words")
    QTest.keyClick(app["step_text"], Qt.Key.Key_Escape)
    assert (len(app.parts.draft.steps), dialog.isVisible()) == (steps, still_open)


def test_a_step_that_would_pass_the_size_limit_is_refused_and_its_words_stay(
    app, tmp_path, monkeypatch
):
    monkeypatch.setattr("linreg_gui.files.saved.lessons.MAX_BYTES", ROOM_FOR_TITLE + 25_000)
    app.parts.rows.delete([1])  # so that a step holds the rows themselves
    add_step(app, "First")
    add_step(app, "The same data take no more room")
    add_step(app, "Long " * 3000)
    assert "would pass its limit" in app["step_complaint"].text()
    assert app["step_text"].toPlainText().startswith("Long")
    app["step_dialog"].reject()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.parts.rows.delete([2])
    app.trigger("add_step")
    assert "would pass its limit" in app.banner and len(app.parts.draft.steps) == 2


def test_a_step_of_an_empty_canvas_can_be_saved(app, tmp_path):
    app.trigger("blank")
    add_step(app, "Draw.")
    app.trigger("edit_lesson")
    app.paths.append(tmp_path / "a.toml")
    app.click("draft_save")
    assert read_lesson(tmp_path / "a.toml").steps[0].data.points == ()
