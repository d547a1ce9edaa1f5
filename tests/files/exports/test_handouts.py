"""The handouts, read back with other programs where those are installed."""

import io
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.project.exercise import exercise
from linreg_gui.files.exports import FORMATS, Subject, export
from linreg_gui.files.samples import SAMPLES
from tests.gui.answers import descend
from tests.reference import at_end, project_of, uneven, write_csv

X, Y = uneven()
NAMES = [
    "50% a_b & #1 $x^2 {\\end{document}} ~",
    "[Größe] 面积 €µ°C 😀 λ₂ Ж",
    "</script><b>\\input x",
]


def run_tool(name, *arguments, cwd=None):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    command = [name, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=True
    ).stdout


def fit(tmp_path, *flags):
    path = write_csv(tmp_path / "a.csv", X, Y, NAMES)
    command = [sys.executable, "-m", "linreg_gui", "fit", path, *map(str, flags)]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)


def test_latex_compiles_whatever_the_columns_are_called(tmp_path):
    fit(tmp_path, "-o", "a.tex")
    text = (tmp_path / "a.tex").read_text("ascii")
    assert text.count(r"\end{document}") == 1 and r"\input" not in text
    run_tool("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex", cwd=tmp_path)
    assert "50% a" in run_tool("pdftotext", tmp_path / "a.pdf", "-")


def test_every_formula_compiles(tmp_path):
    cases = [{"loss": key, "l2": 0.1} for key in LOSSES] + [
        {"optimizer": key, "l1": 0.1} for key in OPTIMIZERS
    ]
    bodies = []
    for settings in [*cases, {"loss": "mae", "optimizer": "newton"}]:
        export(tmp_path / "a.tex", FORMATS["latex"], Subject(project_of(X, Y, **settings)))
        head, body = (tmp_path / "a.tex").read_text("ascii").split(r"\begin{document}")
        bodies.append(body.replace(r"\end{document}", ""))
        assert "None" not in body and "uchar" not in body
    (tmp_path / "a.tex").write_text(
        head + r"\begin{document}" + "".join(bodies) + r"\end{document}"
    )
    run_tool("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex", cwd=tmp_path)


def test_the_report_has_vector_figures_and_the_sheet_its_solutions_apart(tmp_path):
    fit(tmp_path, "-o", "a.pdf", "-o", "a.worksheet.pdf", "--seed", 4)
    assert b"/Subtype /Image" not in (tmp_path / "a.pdf").read_bytes()
    report = run_tool("pdftotext", tmp_path / "a.pdf", "-")
    assert "</script><b>" in report and "Landscape" in report
    sheet, solutions, _ = run_tool("pdftotext", tmp_path / "a.worksheet.pdf", "-").split("\f")
    loss = f"{exercise(project_of(X, Y, seed=4).run)[0].loss(0):.5g}"
    assert loss in solutions and loss not in sheet and "Solutions" in solutions


def test_the_worksheets_solutions_are_those_worked_by_hand():
    project, pages = project_of(X, Y, seed=4), []
    subject = Subject(project, printer=lambda sheets, _: pages.extend(sheets) or b"")
    FORMATS["worksheet"].write(io.BytesIO(), subject)
    run, _ = exercise(project.run)
    rows, y, weights = np.c_[run.dataset.X, np.ones(5)], run.dataset.y, run.weights(0)
    sheet, solutions = (tables_in(page) for page in pages)
    assert len(solutions) == 4
    for by_row, by_weight in zip(solutions[::2], solutions[1::2], strict=True):
        errors = rows @ weights - y
        worked = np.c_[errors, errors**2, errors[:, None] * rows[:, :2]]
        assert_allclose(by_row[:5], np.c_[rows[:, :2], y, rows @ weights, worked], 1e-4)
        assert_allclose(by_row[5, 4:], worked.sum(axis=0), 1e-4)
        gradient = 2 * errors @ rows / 5
        after = weights - run.plan.rate * gradient
        assert_allclose(by_weight, np.c_[weights, gradient, after], 1e-4)
        weights = after
    assert np.isnan(sheet[0][:, 3:]).all() and np.isnan(sheet[1]).all()
    rules, *epochs = pages[0].split("From epoch ")
    assert "Σ" in rules and [epoch[:6] for epoch in epochs] == ["0 to 1", "1 to 2"]


def tables_in(page):
    """The numbers of each table that has a head, without its first column. NaN is a blank."""
    return [
        np.array(
            [
                [float(cell.replace("−", "-") or "nan") for cell in cells[1:]]
                for row in re.findall("<tr>(.*?)</tr>", body)
                if (cells := re.findall("<td[^>]*>(.*?)</td>", row))
            ]
        )
        for body in re.findall("</thead>(.*?)</table>", page)
    ]


@pytest.mark.parametrize("key", SAMPLES)
def test_each_seed_gives_another_exercise_that_descends(key):
    like, seen = SAMPLES[key].project().run, set()
    for seed in range(4):
        run, _ = exercise(like.restarted(settings=replace(like.settings, seed=seed)))
        rows, y, w = np.c_[run.dataset.X, np.ones(5)], run.dataset.y, run.weights(0)
        factor = 1 if key == "line" else 2
        assert_allclose(run.weights(1), w - run.plan.rate * factor * (rows @ w - y) @ rows / 5)
        assert run.loss(2) <= run.loss(1) <= run.loss(0)
        seen.add((*y, *w))
    assert len(seen) == 4


def test_the_replay_holds_the_run_and_needs_nothing_else(tmp_path):
    project = at_end(project_of(X, Y, learning_rate=0.02, epochs=30, standardize=False))
    export(tmp_path / "a.replay.html", FORMATS["replay"], Subject(project))
    page = (tmp_path / "a.replay.html").read_text("utf-8")
    assert 'type="range"' in page and not re.search(r"src=|href=|import|fetch\(", page)
    run = json.loads(re.search(r'json">(.*?)</script>', page)[1])
    panel = run["panels"][-1]
    low, high = panel["axes"][1]["low"], panel["axes"][1]["high"]
    drawn = {name: low + np.array(ys) * (high - low) / 1000 for name, _, ys in panel["paths"]}
    assert_allclose([drawn[name] for name in ("x1", "x2", "x3", "b")], descend(X, Y).T, atol=0.01)


def test_the_replay_works_in_a_browser(tmp_path):
    fit(tmp_path, "--epochs", 40, "-o", "a.replay.html")
    page = tmp_path / "a.replay.html"
    moving = "<script>slider.value = 17; slider.dispatchEvent(new Event('input'))</script>"
    page.write_text(page.read_text("utf-8") + moving, "utf-8")
    flags = ("--headless", "--no-sandbox", f"--user-data-dir={tmp_path}", "--dump-dom")
    shown = run_tool("chromium", *flags, page.as_uri())
    assert re.search(r"<output>epoch 17 · MSE", shown) and "·&lt;/script&gt;&lt;b&gt;" in shown
