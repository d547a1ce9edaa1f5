"""Every lesson is played in the window, and each claim in its text is checked."""

from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from linreg_gui.core.analysis import statistics
from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.training.forecast import fastest_rate, stability_limit
from linreg_gui.files.saved.lessons import bundled_lessons, read_lesson
from tests.manual import blocks
from tests.reference import at, uneven, write_csv


def snapshot(app):
    run, model = app.run, model_at(at(app.run, app.cursor))
    return SimpleNamespace(
        run=run,
        epochs=app.cursor,
        status=model.status,
        w=model.fitted.weights,
        mse=model.metrics.mse,
        test=model.test_metrics and model.test_metrics.mse,
        r2=model.metrics.r_squared,
        errors=np.array(list((model.least_squares.standard_errors or {}).values())),
        losses=run.loss_history()[:, 0],
        path=run.weight_history(units=run.problem.scaling),
        parts=app.session.display.fan and app.session.display.fan.parts,
        walk=getattr(app.page, "walkthrough", None),
        rivals={kept.name: kept.run for kept in app.session.project.kept if kept.visible},
    )


def falling(step):
    return (np.diff(step.losses) < 0).all()


def five_steps(data, prediction, loss, gradient, update, long):
    assert data.walk.shown.y.tolist() == [2, 4, 6, 8, 10] and not data.w.any()
    assert not prediction.walk.prediction.any()
    assert loss.walk.loss == approx(220 / 10)
    assert gradient.walk.gradient == approx([-22, -6])
    assert update.w == approx([0.22, 0.06]) and round(update.losses[1]) == 17
    assert long.w == approx([1.974, 0.095], abs=5e-4) and long.losses[50] < 0.01 * long.losses[0]


def line_to_plane(line, plane, five):
    assert (line.r2, plane.r2) == approx((0.67, 0.98), abs=0.005)
    assert plane.w[:2] == approx([3, -2], abs=0.05)
    assert five.w[:5] == approx([3, -2, 1.5, -1, 0.5], abs=0.1)


def learning_rate(timid, good, near, above, sweep):
    assert falling(timid) and timid.mse > 10 * timid.run.problem.objective.floor
    assert falling(good) and good.status == "converged" and good.epochs < 150
    assert falling(near) and (np.diff(np.sign(np.diff(near.path[:20, 1]))) != 0).all()
    assert above.status == "diverged" and (np.diff(above.losses[2:]) > 0).all()
    problem = sweep.run.problem
    assert (fastest_rate(problem), stability_limit(problem)) == approx((0.102, 0.113), abs=5e-4)
    assert len(sweep.rivals) == 3


def scaling(tutorial, small, standardized):
    assert tutorial.run.dataset.X.mean(axis=0) == approx([100, 3], rel=0.15)
    assert (tutorial.status, tutorial.epochs) == ("diverged", 1)
    assert small.status == "not_converged" and small.run.plan.epochs_needed > 10**6
    assert (round(small.w[1]), round(standardized.w[1])) == (1, 10)
    assert small.mse == approx(standardized.mse, rel=0.03)
    assert standardized.status == "converged" and standardized.epochs < 1000


def house_prices(raw, results, without):
    terms, sizes = np.array(raw.run.dataset.terms), np.abs(raw.w[:-1])
    assert (terms[sizes.argmax()], terms[sizes.argmin()]) == ("bedrooms", "metro_distance_m")
    assert raw.w[3] == approx(-0.06, abs=0.005) and len(raw.run.dataset.y) == 300
    effects = np.abs(results.path[-1, :-1])
    assert terms[np.argsort(-effects)[:2]].tolist() == ["area_m2", "metro_distance_m"]
    assert effects[3] > 3 * effects[1] and results.status == "converged"
    assert raw.mse == approx(500, rel=0.1) and without.mse > 3 * raw.mse


def correlated(apart, alike, results, identical):
    walked = np.hypot(*np.diff(apart.path[:, :2], axis=0).T).sum()
    assert apart.epochs < 200 and walked < 1.01 * np.hypot(*apart.path[-1, :2])
    assert alike.status == "converged" and alike.epochs > 10_000
    assert statistics.variance_inflation(results.run.problem) == approx([50, 50], rel=0.15)
    assert results.errors / apart.errors == approx([7, 7], rel=0.1)
    assert identical.w[0] == approx(identical.w[1]) and identical.w[:2].sum() == approx(1, abs=0.1)


def momentum_and_batches(plain, momentum, batches, decayed):
    assert plain.epochs > 2000 and momentum.epochs < 300 and not falling(momentum)
    floor = batches.run.problem.objective.floor
    assert batches.run.problem.batches == 20 and batches.losses[:10].min() < 1.2 * floor
    assert not falling(batches) and decayed.losses[-30:].std() < batches.losses[-30:].std() / 20


def overfitting(line, parabola, wild, ridge, lasso):
    assert parabola.mse < line.mse / 2 and parabola.test < line.test / 2
    assert wild.mse < parabola.mse and wild.test > 10 * parabola.test
    assert ridge.mse > wild.mse and ridge.test < wild.test / 10
    assert (lasso.w[:-1] == 0).sum() >= 5 and lasso.status == "converged"


def outliers_and_chance(clean, typo, line, wild, ridge):
    assert clean.mse > 0 and clean.status == typo.status == "converged"
    assert typo.w[0] < clean.w[0] / 2 and [*typo.rivals.values()] == [clean.run]
    assert line.parts.squared_bias > 3 * line.parts.variance
    assert wild.parts.variance > 10 * max(wild.parts.squared_bias, line.parts.variance)
    assert ridge.parts.variance < wild.parts.variance / 10


CLAIMS = (
    five_steps,
    line_to_plane,
    learning_rate,
    scaling,
    house_prices,
    correlated,
    momentum_and_batches,
    overfitting,
    outliers_and_chance,
)


@pytest.mark.parametrize(
    ("path", "claims"),
    list(zip(bundled_lessons(), CLAIMS, strict=True)),
    ids=[c.__name__ for c in CLAIMS],
)
def test_what_a_lesson_claims_does_happen(app, path, claims):
    app.open(path)
    bar, seen = app["lesson"], []
    for step in read_lesson(path).steps:
        assert (bar.text.text(), bar.point.text()) == (step.text, step.question)
        assert app.parts.tabs.key == step.tab
        if step.question:
            app.press("PgDown", "End")
            assert bar.point.text() == step.answer
        seen.append(snapshot(app))
        assert not app.session.document.unsaved
        app.press("PgDown")
    assert not bar.isVisible()
    claims(*seen)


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
    ],
)
def test_a_mistake_in_a_lesson_is_named(tmp_path, step, cause):
    (tmp_path / "a.toml").write_text(f'title = "A"\n[[steps]]\ntext = "B"\n{step}\n')
    with pytest.raises(InputError, match=cause):
        read_lesson(tmp_path / "a.toml")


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
    app.open(bundled_lessons()[2])
    for _ in range(3):
        app.press("PgDown", "End")
        assert app.banner == ""
        app.press("PgDown")
    app.press("PgUp")
    rates = [kept.run.plan.rate for kept in app.session.project.kept]
    assert rates == [0.0005, 0.05] and app.run.plan.rate == 0.11


def test_leaving_a_lesson_restores_the_speed(app):
    app.parts.controller.set_speed(5)
    app.open(bundled_lessons()[4])
    assert app.parts.controller.speed == 100
    app.parts.lessons.close()
    assert app.parts.controller.speed == 5


def test_an_empty_canvas_keeps_what_was_drawn_and_never_blocks_the_clicker(app, tmp_path):
    asking = '[[steps]]\ntext = "t"\nquestion = "q"\nanswer = "a"\n'
    (tmp_path / "l.toml").write_text(f'title = "T"\n{asking}data = {{ points = [] }}\n{asking}')
    app.open(tmp_path / "l.toml")
    app.press("PgDown")
    app.parts.rows.add({"x": [1, 2], "y": [3, 5]})
    app.press("PgDown", "PgDown", "End")
    assert app.parts.lessons.index == 1 and app.weights == approx([2, 1])
