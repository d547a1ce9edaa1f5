"""The command line says what it guessed, and looks for what the user has named."""

import io
import json
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pytest import approx

FAULTS = Path(__file__).parents[1] / "files" / "reading" / "faults"
RANDOM = np.random.default_rng(0)


def test_a_guessed_target_gets_one_line(cli):
    lines = cli("fit", FAULTS / "lab_uncertainties.csv")[2].splitlines()
    (guess,) = [line for line in lines if "--target" in line]
    assert "“U (V)” is a guess" in guess
    assert "Not used as a feature: “u_U (V)” (uncertainty of U (V))." in lines
    assert "guess" not in cli("fit", FAULTS / "lab_uncertainties.csv", "--target", "U (V)")[2]


def test_a_question_names_the_flags_that_settle_it(cli, fit, tmp_path):
    status, _, said = cli("fit", FAULTS / "comma_both_ways.csv")
    assert status == 2 and "--decimal ','" in said
    frame = pd.DataFrame(RANDOM.uniform(3, 9, (20, 3)), columns=[*"abc"])
    frame.iloc[0] = 500.5, 700, 900
    frame.to_csv(path := tmp_path / "far.csv", index=False)
    status, _, said = cli("fit", path)
    assert status == 2
    assert all(flag in said for flag in ("--skip-rows '2'", "--header-row '2'", "--range 'A1:C21'"))
    assert fit(path, "--skip-rows", 2)["rows_used"] == 19
    assert fit(path, "--range", "A1:C21", "-o", tmp_path / "m.json")["rows_used"] == 20
    assert len(cli("predict", tmp_path / "m.json", path)[1].splitlines()) == 21


@pytest.mark.parametrize("flags", [["--target", "log(y)"], ["--features", "x^2", "z"]])
def test_named_columns_are_found_on_a_later_sheet(cli, flags, tmp_path):
    path, model = FAULTS / "target_in_later_sheet.xlsx", tmp_path / "m.json"
    status, out, said = cli("fit", path, *flags, "--json", "-o", model)
    assert (status, json.loads(out)["rows_used"]) == (0, 24) and "sheet “readings”" in said
    assert len(pd.read_csv(io.StringIO(cli("predict", model, path)[1]))) == 24


def test_named_columns_are_found_in_another_table(cli, fit, tmp_path):
    first = "a,b\n" + "".join(f"{i},{i * i}\n" for i in range(20))
    (path := tmp_path / "two.csv").write_text(f"{first}\n\nx,y\n1,3\n2,5\n4,9\n")
    assert fit(path, "--target", "y")["coefficients"] == approx({"x": 2})
    status, _, said = cli("fit", path, "--target", "q")
    assert status == 2 and "The columns are: a, b" in said


def test_regression_output_with_residuals_is_not_the_data(cli, fit, tmp_path):
    book = openpyxl.load_workbook(FAULTS / "regression_output_first_sheet.xlsx")
    output = book["Sheet2"]
    output["A1"], output["A23"] = "AUSGABE: ZUSAMMENFASSUNG", "AUSGABE: RESIDUENPLOT"
    for row, cells in enumerate(
        [
            ("Beobachtung", "Schätzung", "Residuen"),
            *((i, 3.5 * i % 7, 0.1 * i % 0.7) for i in range(1, 25)),
        ],
        25,
    ):
        for place, cell in enumerate(cells, 1):
            output.cell(row, place, cell)
    book.save(path := tmp_path / "book.xlsx")
    assert list(fit(path)["coefficients"]) == ["x", "z"]
    status, _, said = cli("fit", path, "--sheet", "Sheet2")
    assert status == 2 and "results of a regression" in said


def test_rows_that_dominate_are_named(cli, tmp_path):
    people = RANDOM.uniform(1, 60, 25)
    frame = pd.DataFrame({"land": [f"Land {i}" for i in range(25)], "people": people})
    frame["gdp"] = people * RANDOM.uniform(25, 45, 25)
    frame.to_csv(path := tmp_path / "lands.csv", index=False)
    assert "dominate" not in cli("fit", path)[2]
    frame.iloc[7] = ["Euro area", *frame.iloc[:15, 1:].sum()]
    frame.to_csv(path, index=False)
    assert "dominate the fit: “Euro area” (row 9)." in cli("fit", path)[2]


def test_predict_writes_a_cell_with_an_uncertainty_once(cli, tmp_path):
    cli("fit", FAULTS / "plus_minus.csv", "-o", model := tmp_path / "m.json")
    written = pd.read_csv(io.StringIO(cli("predict", model, FAULTS / "plus_minus.csv")[1]))
    assert list(written) == ["I", "U", "prediction"] and written.U[0] == "0.48 ± 0.01"


def test_a_model_knows_which_of_its_columns_can_be_negative(cli, tmp_path):
    train, new, model = (tmp_path / name for name in ("train.csv", "new.csv", "m.json"))
    train.write_text("temp,y\n" + "".join(f"{t},{2 * t + t % 3}\n" for t in range(-12, 12)))
    new.write_text("temp\n-9\n-9\n5\n6\n7\n8\n9\n")
    cli("fit", train, "-o", model)
    assert pd.read_csv(io.StringIO(cli("predict", model, new)[1])).prediction.notna().all()


@pytest.mark.parametrize("rows", [1, 2, 20])
def test_arrays_are_predicted_and_tested_on(cli, fit, tmp_path, rows):
    X, new = RANDOM.normal(size=(30, 6)), RANDOM.normal(size=(rows, 6))
    weights, model = np.arange(6.0), tmp_path / "m.json"
    np.savez(tmp_path / "train.npz", X_train=X, y_train=X @ weights)
    np.savez(tmp_path / "test.npz", X_test=X[:9], y_test=X[:9] @ weights + 2)
    np.savez(tmp_path / "new.npz", X=new)
    fitted = fit(tmp_path / "train.npz", "--test-file", tmp_path / "test.npz", "-o", model)
    assert fitted["test_metrics"]["mse"] == approx(4, 1e-4)
    predicted = pd.read_csv(io.StringIO(cli("predict", model, tmp_path / "new.npz")[1]))
    assert predicted.prediction.tolist() == approx(new @ weights, abs=1e-4)
