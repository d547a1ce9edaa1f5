"""Whether the user waits for the window makes no difference to the result.

For a long run: LINREG_SCRIPTS=500 ./run test -k makes_no_difference
"""

import os
import re
from random import Random

import numpy as np
import pytest
from PySide6.QtTest import QTest

from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.shell.main_window import MainWindow
from tests.gui.hurrying import Moves
from tests.reference import uneven, write_csv

SCRIPTS = int(os.environ.get("LINREG_SCRIPTS", 12))
MOVES = 16
NUMBER = re.compile(r"(-?\d+\.?\d*(?:e[-+]?\d+)?)")


def parts_of(project):
    """Plain values and arrays, by name."""
    found = {"cursor": project.cursor}
    for index, kept in enumerate([project.current, *project.kept]):
        spec = kept.run.spec
        own = {
            "marks": (str(kept.name), kept.colour, kept.visible, kept.pinned),
            "choices": (spec.target, spec.features, spec.settings),
            "edits": (spec.table.edits, spec.table.test_file),
            "cells": np.array([column.values for column in spec.table.columns]),
            "end": (kept.run.last_epoch, kept.run.outcome),
            "weights": kept.run.weight_history(),
        }
        found |= {f"run {index}: {name}": value for name, value in own.items()}
    return found


def parts_of_file(path):
    if path.suffix == ".linreg":
        return parts_of(read_project(path))
    pieces = NUMBER.split(path.read_text("utf-8"))
    return {"words": pieces[::2], "numbers": np.array(pieces[1::2], float)}


def outcome(app):
    """The files, and the project after each step of redo and then of undo."""
    found = {path.name: parts_of_file(path) for path in app.folder.iterdir()}
    found["the project"] = parts_of(app.session.project)
    for name in ("redo", "undo"):
        action = app.window.named_actions[name]
        while action.isEnabled():
            step = f"{len(found)}. {action.text()}"
            app.trigger(name)
            found[step] = parts_of(app.session.project)
    return found


def assert_alike(found, wanted):
    assert found.keys() == wanted.keys()
    for what, parts in wanted.items():
        assert found[what].keys() == parts.keys(), what
        for name, value in parts.items():
            if isinstance(value, np.ndarray):  # training in other slices rounds differently
                np.testing.assert_allclose(found[what][name], value, 1e-7, 1e-9, True, what + name)
            else:
                assert found[what][name] == value, (what, name)


def begin(app, folder, data):
    app.window.close_without_asking()
    app.window.deleteLater()
    app.take(MainWindow())
    app.folder, app.paths[:] = folder, []
    folder.mkdir()
    app.open(data)
    app.click("model")
    app.click("more")
    app.type("epochs", 60)
    app.trigger("to_end")


@pytest.mark.parametrize("seed", range(SCRIPTS))
def test_waiting_makes_no_difference(app, tmp_path, slow_jobs, monkeypatch, seed):
    monkeypatch.setattr("linreg_gui.core.problem.limits.EPOCH_LIMIT", 3000)  # for runs that crawl
    tables = {"data": uneven(), "test": uneven(12, 2), "other": uneven(25, 3)}
    files = {name: write_csv(tmp_path / f"{name}.csv", *table) for name, table in tables.items()}
    random, script = Random(seed), []

    begin(app, tmp_path / "waiting", files["data"])
    moves = Moves(app, random, files)
    for _ in range(MOVES):
        script.append(moves.draw())
        script[-1](app)
        app.settle()
    print(*script, sep="\n")
    wanted = outcome(app)

    begin(app, tmp_path / "hurried", files["data"])
    with slow_jobs(lambda: random.choice([0, 0, 0.002, 0.01, 0.04])):
        for move in script:
            move(app)
            if random.random() < 0.5:
                QTest.qWait(0)  # whatever happens to be ready lands now
        app.settle()
    assert_alike(outcome(app), wanted)
