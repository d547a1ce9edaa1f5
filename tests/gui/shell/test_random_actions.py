"""Random use of the real window. For a long run: LINREG_ACTIONS=20000 ./run test -k random_use"""

import os
import random
from dataclasses import replace

import numpy as np
from numpy.testing import assert_allclose
from PySide6.QtCore import QCoreApplication, QEvent, Qt, QThread
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QMessageBox, QSlider

from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.validation.studies import VARIED
from linreg_gui.files.samples import SAMPLES
from linreg_gui.files.saved.lessons import bundled_lessons
from linreg_gui.files.saved.staging import OVERLAYS, PINS, Pane
from linreg_gui.gui.kit import jobs
from linreg_gui.gui.shell.main_window import MainWindow
from linreg_gui.gui.state import queue
from linreg_gui.gui.tabs.panes import PanesPage
from linreg_gui.gui.views.base import PointsView
from linreg_gui.gui.views.catalogue import VIEWS
from linreg_gui.gui.views.diagnostics import ResidualsView
from linreg_gui.gui.views.fit import FitView
from linreg_gui.gui.views.weights import WeightsView
from tests.reference import uneven, write_csv

ACTIONS = int(os.environ.get("LINREG_ACTIONS", 500))
SEED = int(os.environ.get("LINREG_SEED", 0))
LANES = 9  # changes, run, files, exports, recovery, and one for each derived result
SETTINGS = {
    "learning_rate": ["auto", "auto", 1e-9, 0.003, 0.1, 5.0, 1e300],
    "epochs": [None, None, 0, 7, 300, 100_000],
    "loss": ["mse", "half-mse", "huber", "mae"],
    "huber_delta": [1.0, 1e-3, 1e6],
    "standardize": [True, False],
    "fit_intercept": [True, True, False],
    "optimizer": ["auto", "auto", *OPTIMIZERS],
    "momentum": [0.0, 0.9, 0.999],
    "batch_size": [None, None, 1, 16],
    "decay": [0.0, 0.0, 0.5],
    "l2": [0.0, 0.0, 0.5, 1e9, "cv"],
    "l1": [0.0, 0.0, 0.0, 0.5, 1e9, "cv"],
    "degree": [1, 1, 2, 9, "cv"],
    "test_fraction": [0.0, 0.3, 0.9],
    "seed": [0, 1],
    "decay_every": ["epoch", "update"],
    "initial": [None, (1.0, 2.0), (1.0, -1.0, 5.0)],
    "patience": [None, None, 1, 20],
    "gaps": ["drop", "fill"],
    "folds": [None, None, 3, "loo", "holdout"],
    "solver": ["descent", "exact"],
}
COMMANDS = """play play play step_forward step_forward step_back step_forward_ten step_back_ten
    to_start to_end reset faster faster slower next_stage previous_stage advance retreat keep
    enlarge escape orbit_left zoom_in tab_train tab_train tab_train tab_steps tab_results
    tab_predict tab_table undo undo undo redo update_forward update_back exclude_rows
    delete_rows tab_explore panes_4 hide_answers""".split()  # noqa: SIM905
RARE_COMMANDS = (
    "compare_rates",
    "compare_optimizers",
    "compare_scaling",
    "compare_batches",
    "compare_updates",
    "compare_losses",
    "panes_1",
    "panes_2",
    "no_test_file",
    *(f"pin_{key}" for key in list(PINS)[::3]),
    "blank",
    "blank",
    *(f"show_{key}" for key in OVERLAYS),
    "clear_runs",
    "theme_dark",
    "theme_light",
    "present",
)


class User:
    """Never waits for anything, so most actions land while something else is under way."""

    def __init__(self, app, folder):
        self.app, self.folder, self.random = app, folder, random.Random(SEED)
        self.pick, self.first = self.random.choice, app.session.project
        X, y = uneven()
        self.files = [
            write_csv(folder / "twins.csv", np.c_[X, X[:, 0], y**0], y),
            write_csv(folder / "two.csv", X[:2], y[:2]),
            write_csv(folder / "extreme.csv", X * [1e-12, 1e15, 1], 1e15 * y),
            write_csv(folder / "flat.csv", X, y**0),
            folder / "missing.csv",
        ]
        self.weights = {
            self.command: 30,
            self.change_setting: 14,
            self.seek: 5,
            self.work_a_view: 8,
            self.choose_columns: 3,
            self.swap_data: 4,
            self.edit_runs: 3,
            self.press_a_fix: 3,
            self.rare_command: 3,
            self.touch_a_point: 10,
            self.slide: 5,
            self.add_a_term: 3,
            self.rearrange: 4,
            self.hand_out: 0.5,
            self.save_or_open: 2,
            self.close_in_mid_run: 0.3,
        }

    def act(self):
        self.app.answer = self.pick(
            [QMessageBox.StandardButton.Discard] * 4 + [QMessageBox.StandardButton.Cancel]
        )
        (action,) = self.random.choices(list(self.weights), list(self.weights.values()))
        action(self.app.window)
        self.app.paths.clear()

    def command(self, window):
        window.named_actions[self.pick(COMMANDS)].trigger()

    def rare_command(self, window):
        window.named_actions[self.pick(RARE_COMMANDS)].trigger()

    def change_setting(self, window):
        name = self.pick(list(SETTINGS))
        window.parts.choices.change(**{name: self.pick(SETTINGS[name])})

    def seek(self, window):
        self.app[self.pick(["timeline", "epoch"])].setValue(int(10 ** self.random.uniform(-1, 4)))

    def work_a_view(self, window):
        if not (views := window.parts.tabs.visible_views()):
            return
        view = self.pick(views)
        options = [
            w for kind in (QComboBox, QCheckBox) for w in view.findChildren(kind) if w.isVisible()
        ]
        option = self.pick([*options, None, None])
        if isinstance(option, QComboBox) and option.count():
            option.setCurrentIndex(self.random.randrange(option.count()))
        elif isinstance(option, QCheckBox):
            option.click()
        else:
            start, end = (
                view.plot.extent * [self.random.random(), self.random.random()] for _ in "ab"
            )
            self.app.drag(view, start, end, wait=False)

    def touch_a_point(self, window):
        if views := [v for v in window.parts.tabs.visible_views() if isinstance(v, PointsView)]:
            view = self.pick(views)
            anywhere = view.plot.extent * [self.random.random(), self.random.random()]
            spots = view.spots()[0]
            seen = spots[((spots > 0) & (spots < view.plot.extent)).all(axis=1)]
            start = self.pick([*seen[:3], anywhere])
            self.app.drag(view, start, self.pick([start, anywhere]), wait=False)

    def slide(self, window):
        names = ["rate", "l2", "l1", "degree", "momentum", "huber_delta"]
        slider = self.app[self.pick([*(f"{name}_slider" for name in names), "noise"])]
        slider.setValue(self.random.randint(slider.minimum(), slider.maximum()))

    def choose_columns(self, window):
        features, target = self.app["features"], self.app["target"]
        if self.random.random() < 0.2 or not features.count():
            target.setCurrentIndex(self.random.randrange(target.count()))
        else:
            item = features.item(self.random.randrange(features.count()))
            item.setCheckState(self.pick([Qt.CheckState.Checked, Qt.CheckState.Unchecked]))

    def add_a_term(self, window):
        if self.app.session.project.missing:  # the columns are not on show
            return
        dataset, names = self.app.run.dataset, [c.name for c in self.app.run.spec.table.columns]
        one, other = self.pick(names), self.pick(names)
        term = self.pick(
            [f"{one}^2", f"log({one})", f"sqrt({one})", f"{one}*{other}", f"{one}:{other}"]
        )
        target = self.pick([dataset.target] * 4 + [f"log({dataset.outcome.name})"])
        window.parts.choices.choose(target, [*dataset.names, term])

    def rearrange(self, window):
        window.parts.vary(self.pick(list(VARIED)))
        if isinstance(page := self.app.page, PanesPage):
            count = len(page.views)
            page.arrange(
                [Pane(self.pick(list(VIEWS)), self.pick([None, None, 1, 2])) for _ in range(count)]
            )
        if sliders := [s for s in window.pins.findChildren(QSlider) if s.isVisible()]:
            slider = self.pick(sliders)
            slider.setValue(self.random.randint(slider.minimum(), slider.maximum()))

    def hand_out(self, window):
        if self.random.random() < 0.5:
            key = self.pick(["pdf", "latex", "worksheet", "replay", "study"])
            self.app.paths.append(self.folder / "handout")
            window.named_actions[f"export_{key}"].trigger()
            return
        window.named_actions["add_step"].trigger()
        if dialog := window.findChild(QDialog, "step_dialog"):
            self.app["step_text"].setPlainText("Look.")
            self.app["step_ok"].click()
            dialog.setParent(None)
            window.builder.preview(len(window.parts.draft.steps) - 1)

    def swap_data(self, window):
        recipe = Recipe(
            rows=self.pick([2, 30, 3000]),
            weights=(1.0,) * self.pick([1, 2, 25]),
            noise=self.pick([0, 2]),
            correlation=self.pick([0, 0.9, 1]),
            scale_ratio=self.pick([1, 1e4]),
        )
        self.pick(
            [
                lambda: window.parts.loader.open_sample(self.pick(list(SAMPLES))),
                lambda: window.parts.loader.generate(recipe),
                lambda: window.parts.documents.open(self.pick(self.files)),
                lambda: window.parts.documents.open(self.pick(bundled_lessons())),
            ]
        )()

    def edit_runs(self, window):
        runs = self.app["runs"]
        if runs.topLevelItemCount() > 1:
            item = runs.topLevelItem(self.random.randrange(1, runs.topLevelItemCount()))
            runs.setCurrentItem(item)
            hide = lambda: item.setCheckState(0, Qt.CheckState.Unchecked)  # noqa: E731
            self.pick([hide, *(action.trigger for action in runs.actions()[1:])])()

    def press_a_fix(self, window):
        if window.banner.buttons:
            self.pick(window.banner.buttons).click()

    def save_or_open(self, window):
        action, name = self.pick(
            [
                ("save_as", "a.linreg"),
                ("open", "a.linreg"),
                ("export_json", "a.json"),
                ("open", "a.json"),
                ("test_file", "two.csv"),
            ]
        )
        self.app.paths.append(self.folder / name)
        window.named_actions[action].trigger()

    def close_in_mid_run(self, window):
        window.parts.controller.run_to_end()
        if window.close():
            assert not any(thread.isRunning() for thread in window.findChildren(QThread))
            window.deleteLater()
            self.app.take(MainWindow())
            self.first = self.app.session.project


def check_agreement(app):
    project, cursor, page = app.session.project, app.cursor, app.page
    assert 0 <= cursor <= project.last_epoch
    if not app.parts.queue.busy:  # until its turn comes, an epoch that was asked for stays on show
        assert app["epoch"].value() == app["timeline"].value() == cursor
    assert app["runs"].topLevelItemCount() == len(app.session.project.kept) + 1
    assert len(app.window.findChildren(QThread)) <= LANES
    if project.missing:
        assert project.data.drawn
        return
    run = app.run
    assert run.last_epoch == len(run.loss_history()) - 1
    if page.slow and app.parts.controller.active:
        return  # it is allowed to lag while the run moves
    dataset, weights = run.dataset, app.weights
    with np.errstate(all="ignore"):
        residuals = dataset.y - dataset.X @ weights[:-1] - weights[-1]
        rounding = (
            1e-9
            * (
                np.abs(dataset.X[:]) @ np.abs(weights[:-1]) + np.abs(dataset.y) + abs(weights[-1])
            ).max()
        )
    for view in app.parts.tabs.visible_views():
        if view.frame.borrowed:
            continue
        assert (view.frame.run, view.frame.epoch) == (run, cursor)
        if not rounding < 1e100 or app.session.project.cursor.batch:
            continue
        if isinstance(view, FitView):
            assert_allclose(view.points - view.feet, residuals[view.rows], atol=rounding)
        elif isinstance(view, ResidualsView) and (found := view.frame.checkup):
            if found.moment == view.frame.moment:  # of many rows, it is allowed to lag
                assert_allclose(view.y_values, residuals[view.rows], atol=rounding)
        elif isinstance(view, WeightsView) and not view.standardized.isChecked():
            assert_allclose(view.values_at(cursor), weights[view.drawn])


def check_undoing_everything(app, first):
    """Playing is no edit, so the first run may have been trained since."""
    app.parts.controller.pause()
    app.parts.queue.finish()
    app.parts.controller.pause()
    actions, last, steps = app.window.named_actions, app.session.project, 0
    while actions["undo"].isEnabled():
        actions["undo"].trigger()
        app.parts.queue.finish()
        steps += 1
    found = app.session.project
    assert found.run.plan is first.run.plan and found.run.spec == first.run.spec
    assert replace(found, attempt=first.run, cursor=first.cursor) == first
    check_agreement(app)
    for _ in range(steps):
        actions["redo"].trigger()
        app.parts.queue.finish()
    assert app.session.project == last


def test_random_use_breaks_nothing(app, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr("linreg_gui.gui.state.undo.MOST_BYTES", 2**40)
    monkeypatch.setattr(jobs, "QUICK", 0.01)  # so that many changes land later
    monkeypatch.setattr(queue, "MAX_WAIT", 0.1)
    user = User(app, tmp_path)
    for count in range(ACTIONS):
        with qtbot.captureExceptions() as escaped:
            user.act()
            QTest.qWait(user.pick([0, 0, 5, 20]))
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for error in [*(value for _, value, _ in escaped), *app.failures]:
            raise AssertionError(f"after {count} actions") from error
        check_agreement(app)
        if count % 100 == 99:
            check_undoing_everything(app, user.first)
