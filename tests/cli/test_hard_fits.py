"""Tables on which a fit, its status or its output can go wrong."""

import errno
import os
import subprocess
import sys

import numpy as np
import onnxruntime
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

from tests.reference import FAULTS, fault, plane, write_csv

TIMES = FAULTS / "start_and_end_times.csv"


@pytest.mark.parametrize(
    ("name", "flags", "r_squared"),
    [
        ("start_and_end_times", [], 0.93175957),
        ("year_squared", ["--degree", 2], 0.99989147),
        ("unix_time_cubic", ["--degree", 3], 0.99981520),
        ("unix_time_cubic", ["--degree", 3, "--solver", "exact"], 0.99981520),
    ],
)
def test_the_default_fit_is_right(fit, name, flags, r_squared):
    model = fit(FAULTS / f"{name}.csv", *flags)
    assert model["metrics"]["r_squared"] == pytest.approx(r_squared, abs=1e-8)


def test_one_sentence_says_which_optimiser_and_why(cli, fit):
    path, (X, y) = FAULTS / "default_run_not_converged.csv", fault("default_run_not_converged")
    assert "Using Newton's method, because plain descent would need" in cli("fit", path)[2]
    model = fit(path)
    assert (model["optimizer"], model["settings"]["optimizer"]) == ("newton", "auto")
    found = [*model["coefficients"].values(), model["intercept"]]
    assert_allclose(found, np.linalg.lstsq(np.c_[X, y**0], y)[0], 2e-6)


def test_the_flags_that_are_offered_work_as_typed(cli, fit):
    flags = ["--optimizer", "gd", "--epochs", 50, "--batch-size", 500]
    offers = cli("fit", TIMES, *flags)[2].split("Try: ")[1].strip().split(", or ")
    assert len(offers) == 2
    for offer in offers:
        assert fit(TIMES, *flags, *offer.split())["metrics"]["r_squared"] > 0.9317


def test_every_export_of_shifted_powers_predicts_as_well_as_the_run(cli, fit, tmp_path):
    path, (X, y) = FAULTS / "unix_time_cubic.csv", fault("unix_time_cubic")
    names = ["m.json", "m.csv", "m.npz", "m.onnx", "m.history.csv", "m.py"]
    model = fit(path, "--degree", 3, *(part for name in names for part in ("-o", tmp_path / name)))
    curve = np.polynomial.Polynomial.fit(X[:, 0], y, 3)
    assert list(model["coefficients"]) == ["time", "time^2", "time^3"]
    assert_allclose(list(model["coefficients"].values()), curve.convert().coef[1:], 1e-5)

    shift = model["features"][0]["shifts"][0]
    terms = np.c_[(X - shift) ** [1, 2, 3], y**0]
    saved, session = np.load(tmp_path / "m.npz"), onnxruntime.InferenceSession(tmp_path / "m.onnx")
    printed = subprocess.check_output([sys.executable, tmp_path / "m.py"], text=True).splitlines()
    scripted = [float(line.split()[-1]) for line in printed]
    assert_allclose(scripted[:4], [*model["coefficients"].values(), model["intercept"]], 1e-9)
    cli("predict", tmp_path / "m.json", path, "-o", tmp_path / "out.csv")
    for predictions in (
        pd.read_csv(tmp_path / "out.csv")["prediction"],
        terms @ [*model["shifted"]["coefficients"].values(), model["shifted"]["intercept"]],
        terms @ pd.read_csv(tmp_path / "m.csv")["shifted_coefficient"],
        terms @ pd.read_csv(tmp_path / "m.history.csv").iloc[-1, -4:],
        terms @ scripted[4:],
        (X - saved["shifts"]) ** [1, 2, 3] @ saved["shifted_coefficients"]
        + saved["shifted_intercept"],
        session.run(None, {"X": X ** [1, 2, 3]})[0][:, 0],
    ):
        assert_allclose(predictions, curve(X[:, 0]), 0, 1e-4)


def test_onnx_builds_terms_whose_factors_have_shifts_of_their_own(fit, tmp_path):
    X, y = fault("unix_time_cubic")
    X[0], other = 0, np.cos(np.arange(len(y)))
    path = write_csv(tmp_path / "a.csv", np.c_[other, X], y)
    model = fit(path, "--degree", 4, "-o", tmp_path / "m.onnx")
    powers = np.c_[other[:, None] ** [1, 2, 3, 4], X ** [1, 2, 3, 4]]
    found = onnxruntime.InferenceSession(tmp_path / "m.onnx").run(None, {"X": powers})[0][:, 0]
    assert np.mean((found - y) ** 2) == pytest.approx(model["metrics"]["mse"])
    assert model["metrics"]["r_squared"] > 0.9998


def test_standard_errors_of_the_plain_powers(fit):
    path = FAULTS / "year_squared.csv"
    theirs = smf.ols("y ~ year + I(year**2)", pd.read_csv(path)).fit(method="qr")
    ours = fit(path, "--degree", 2)["least_squares"]
    assert_allclose(
        [ours["intercept_standard_error"], *ours["standard_errors"].values()], theirs.bse, 1e-5
    )


def test_a_level_only_in_the_test_rows_is_unseen(cli, fit, tmp_path):
    path, out = FAULTS / "level_only_in_test_rows.csv", tmp_path / "m.json"
    assert "the category: row 20 (“z” in g)." in cli("fit", path, "--test-fraction", 0.2)[2]
    model = fit(path, "--test-fraction", 0.2, "-o", out)
    table, order = pd.read_csv(path), np.random.RandomState(0).permutation(200)
    theirs, test = smf.ols("y ~ g + x", table.iloc[order[40:]]).fit(), table.iloc[order[:40]]
    errors, test = model["least_squares"]["standard_errors"], test[test["g"] != "z"]
    assert errors == pytest.approx({"x": theirs.bse["x"], "g=c": theirs.bse["g[T.c]"]})
    expected = np.mean((theirs.predict(test) - test["y"]) ** 2)
    assert model["test_metrics"]["mse"] == pytest.approx(expected, rel=1e-4)
    assert "unseen category “z”" in cli("predict", out, path)[1]


def test_a_failed_fit_leaves_the_old_model_and_writes_the_history(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("linreg_gui.core.problem.limits.EPOCH_LIMIT", 20)
    old, new, history = (tmp_path / name for name in ("old.json", "new.json", "a.history.csv"))
    old.write_text("old")
    status, _, err = cli("fit", TIMES, "--optimizer", "gd", "-o", old, "-o", new, "-o", history)
    assert (status, old.read_text(), len(pd.read_csv(history))) == (1, "old", 21)
    assert "left as it was" in err and "had not converged" in cli("predict", new, TIMES)[2]


def test_a_failed_fit_leaves_a_good_project_but_is_written_to_a_new_one(cli, tmp_path):
    data, good, new = tmp_path / "a.csv", tmp_path / "good.linreg", tmp_path / "new.linreg"
    assert cli("fit", write_csv(data, *plane()), "-o", good)[0] == 0
    before = good.read_bytes()
    status, _, err = cli("fit", data, "--learning-rate", 50, "-o", good, "-o", new)
    assert (status, good.read_bytes(), new.exists()) == (1, before, True)
    assert "good.linreg” is left as it was" in err


def test_ten_diverging_steps_are_ten(cli, tmp_path):
    path, history = write_csv(tmp_path / "a.csv", *plane()), tmp_path / "a.history.csv"
    assert cli("fit", path, "--learning-rate", 30, "--epochs", 10, "-o", history)[0] == 1
    assert pd.read_csv(history)["epoch"].tolist() == list(range(11))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")  # noqa: PTH110
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_on_standard_output_gets_one_line(tmp_path, unbuffered):
    path, out = write_csv(tmp_path / "a.csv", *plane()), tmp_path / "m.json"
    for arguments in (["fit", path, "--target", "y", "-o", out], ["predict", out, path]):
        with open("/dev/full", "w") as full:  # noqa: PTH123
            done = subprocess.run(
                [sys.executable, "-m", "linreg_gui", *arguments],
                stdout=full,
                stderr=subprocess.PIPE,
                text=True,
                env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            )
        line = f"linreg-gui: Cannot write to standard output: {os.strerror(errno.ENOSPC)}.\n"
        assert (done.returncode, done.stderr) == (2, line)
