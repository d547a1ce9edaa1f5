import ast
import csv
import json
import runpy
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.descent.state import Cursor
from linreg_gui.files.exports import FORMATS, Subject, export, format_of
from tests.reference import at_end, project_of, uneven

X, Y = uneven()
HOSTILE = ["=1+1", '<b>R&D</b> "x"', 'it\'s\n"""\\ {x} 面积']
MODEL_FORMATS = [key for key, kind in FORMATS.items() if kind.is_model]


@pytest.fixture
def write(tmp_path):
    def written(key, project):
        path = tmp_path / f"out{FORMATS[key].suffix}"
        export(path, FORMATS[key], Subject(project))
        return path

    return written


def by_json(path):
    model = json.loads(path.read_bytes())
    weights = model["coefficients"]
    return X @ list(weights.values()) + model["intercept"], list(weights), model["status"]


def by_pandas(path):
    table = pd.read_csv(path)
    *weights, bias = table["coefficient"]
    return X @ weights + bias, [t.removeprefix("'") for t in table["term"][:-1]], table["status"][0]


def by_numpy(path):
    with np.load(path, allow_pickle=False) as saved:
        return X @ saved["coefficients"] + saved["intercept"], list(saved["terms"]), saved["status"]


def by_onnxruntime(path):
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    facts = session.get_modelmeta().custom_metadata_map
    return session.run(None, {"X": X})[0][:, 0], json.loads(facts["terms"]), facts["status"]


CONSUMERS = {"json": by_json, "csv": by_pandas, "npz": by_numpy, "onnx": by_onnxruntime}


@pytest.mark.parametrize("key", MODEL_FORMATS)
def test_each_model_format_predicts_in_its_real_consumer(key, write):
    project = at_end(project_of(X, Y, HOSTILE))
    for cursor, status in ((project.cursor.epoch, "converged"), (3, "not_converged")):
        found = CONSUMERS[key](write(key, replace(project, cursor=Cursor(cursor))))
        assert_allclose(found[0], np.c_[X, Y**0] @ project.run.weights(cursor), 1e-13)
        assert found[1:] == (HOSTILE, status)


@pytest.mark.parametrize("key", FORMATS)
def test_diverged_weights_are_never_a_model(key, write, tmp_path):
    project = at_end(project_of(X, Y, learning_rate=1e308))
    if FORMATS[key].is_model:
        with pytest.raises(InputError, match="diverged"):
            write(key, project)
        assert list(tmp_path.iterdir()) == []
    elif key not in ("data", "pdf", "worksheet"):
        text = write(key, project).read_text("utf-8")
        assert ("inf" if key == "history" else "diverged") in text


@pytest.mark.parametrize("key", FORMATS)
def test_the_ending_picks_the_format(key):
    assert format_of(Path(f"A.b{FORMATS[key].suffix.upper()}")) is FORMATS[key]


@pytest.mark.parametrize("key", ["csv", "history"])
def test_no_cell_is_a_formula(key, write):
    with write(key, at_end(project_of(X, Y, HOSTILE))).open(
        encoding="utf-8-sig", newline=""
    ) as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1" in cells and HOSTILE[2] in cells
    assert not any(cell.startswith(("=", "+", "@")) for cell in cells)


def test_the_history_has_every_epoch(write):
    project = at_end(project_of(X, Y, test_fraction=0.2, epochs=4500))
    table = pd.read_csv(write("history", project))
    assert list(table) == ["epoch", "loss", "test_loss", "x1", "x2", "x3", "(intercept)"]
    assert_array_equal(table["epoch"], np.arange(4501))
    assert_allclose(
        table.iloc[:, 1:], np.c_[project.run.loss_history(), project.run.weight_history()], 1e-14
    )


def test_the_report_shows_names_as_text(write):
    class Page(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)

        def handle_data(self, data):
            texts.append(data)

    tags, texts = set(), []
    Page().feed(write("report", at_end(project_of(X, Y, HOSTILE))).read_text("utf-8"))
    assert "b" not in tags and set(HOSTILE) <= set(texts)


@pytest.fixture
def check_script(write, capsys):
    def check(project):
        runpy.run_path(write("script", project), run_name="__main__")
        printed = [line.rsplit(" ", 1) for line in capsys.readouterr().out.splitlines()]
        assert [ast.literal_eval(name) for name, _ in printed] == [
            *project.run.dataset.terms,
            "(intercept)",
        ]
        assert_allclose([float(value) for _, value in printed], project.moment.weights, 1e-8, 1e-11)

    return check


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"standardize": False, "loss": "half-mse", "l2": 0.2},
        {"fit_intercept": False, "l1": 0.3, "decay": 0.1},
        {"batch_size": 7, "seed": 5, "test_fraction": 0.2, "degree": 2},
        {"loss": "huber", "huber_delta": 0.7, "l1": 0.1, "batch_size": 15},
    ],
)
def test_the_script_retrains_to_the_same_weights(check_script, optimizer, settings):
    check_script(at_end(project_of(X, Y, HOSTILE, optimizer=optimizer, epochs=30, **settings)))


@pytest.mark.parametrize(
    "settings",
    [{}, {"l2": 0.3}, {"l1": 0.5, "l2": 0.1}, {"fit_intercept": False}, {"loss": "huber"}],
)
def test_the_script_of_an_exact_solution(check_script, settings):
    check_script(at_end(project_of(X, Y, solver="exact", **settings)))


def test_the_script_follows_a_chosen_start_and_changes_in_mid_run(check_script):
    project = project_of(X, Y, epochs=40, optimizer="adam")
    run = project.run.restarted(start=(1.0, 2, 3, 4))
    changes = [
        {"learning_rate": 0.02},
        {"l2": 0.1},
        {"standardize": False},
        {"optimizer": "gd"},
        {"fit_intercept": False},
    ]
    for index, change in enumerate(changes, 1):
        run = run.train(6 * index).changed(replace(run.settings, **change), 6 * index)
    for cursor in (0, 9, 18, 30, 40):
        check_script(replace(at_end(project, run), cursor=Cursor(cursor)))
