import csv
import io
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.reference import plane, write_csv

RENTS = """\
id,city,area,moved in,rent
007,Bonn,50,2020-01-01,600
008,Köln,61,2020-03-01,905
009,Bonn,75,2021-01-05,870
010,Ulm,42,2021-06-20,470
011,Köln,90,2022-02-11,1260
012,Ulm,66,2022-09-30,745
013,Bonn,83,2023-04-17,1010
014,Köln,38,2023-12-24,720
"""


@pytest.fixture
def plane_csv(tmp_path):
    return write_csv(tmp_path / "plane.csv", *plane())


@pytest.fixture
def rents(tmp_path):
    (tmp_path / "rents.csv").write_text(RENTS, "utf-8")
    return tmp_path / "rents.csv"


def weights(model):
    return [*model["coefficients"].values(), model["intercept"]]


def test_reference_runs(fit, plane_csv, tmp_path):
    raw = ("--no-standardize", "--learning-rate", 0.01)
    model = fit(plane_csv, *raw, "--epochs", 500)
    assert_allclose(weights(model), [2.99642754, -1.98040664, 4.84588257], 0, 5e-9)
    line = write_csv(tmp_path / "line.csv", np.arange(1, 6), 2 * np.arange(1, 6))
    model = fit(line, *raw, "--epochs", 1000, "--loss", "half-mse")
    assert_allclose(weights(model), [1.97375488, 0.09475322], 0, 5e-9)
    assert (model["status"], model["epochs"], model["rows_used"]) == ("not_converged", 1000, 5)


def test_course_reference_run(fit, outside_data):
    flags = [
        "--no-standardize",
        "--learning-rate",
        "0.01",
        "--epochs",
        "1500",
        "--loss",
        "half-mse",
    ]
    model = fit(outside_data / "course" / "ex1data1.txt", *flags)
    assert_allclose(weights(model), [1.16636235, -3.63029144], 0, 5e-9)


def test_published_files_converge_to_statsmodels(fit, outside_data):
    for name, expected in json.loads((outside_data / "expected.json").read_text("utf-8")).items():
        model = fit(
            outside_data / name, "--target", expected["target"], "--features", *expected["features"]
        )
        assert (model["status"], model["rows_used"]) == ("converged", expected["rows_used"]), name
        assert list(model["coefficients"]) == list(expected["coefficients"]), name
        errors = expected["standard_errors"]
        errors = np.array([errors[term] for term in (*expected["coefficients"], "(intercept)")])
        assert (np.abs(np.subtract(weights(model), weights(expected))) < 1e-3 * errors).all(), name
        assert_allclose(list(model["least_squares"]["standard_errors"].values()), errors[:-1], 1e-7)
        assert model["metrics"]["r_squared"] == pytest.approx(expected["r_squared"]), name


def test_the_exact_solver_meets_nist(fit, outside_data):
    folder = outside_data / "nist"
    for name, certified in json.loads((folder / "certified.json").read_text()).items():
        flags = ["--target", "y", "--solver", "exact", "--degree", certified["degree"]]
        model = fit(
            folder / certified["csv"], *flags, *["--no-intercept"] * (not certified["intercept"])
        )
        found = [model["intercept"]] * certified["intercept"] + list(model["coefficients"].values())
        assert_allclose(found, certified["coefficients"], 1e-9, err_msg=name)
        assert model["metrics"]["r_squared"] == pytest.approx(certified["r_squared"], abs=1e-7)


def test_defaults_terms_and_letter_case(cli, fit, rents):
    _, out, err = cli("fit", rents)
    assert "rent: converged" in out and "“id”" in err and "“moved in”" in err
    model = fit(
        rents,
        "--target",
        "RENT",
        "--features",
        "City",
        "AREA",
        "moved in",
        "--degree",
        2,
        "--solver",
        "exact",
    )
    terms = ["city=Köln", "city=Ulm", "area", "area^2", "moved in", "moved in^2"]
    assert (model["target"], list(model["coefficients"])) == ("rent", terms)


def test_divergence_exits_1_says_why_and_spares_the_old_model(cli, fit, plane_csv, tmp_path):
    out = tmp_path / "model.json"
    out.write_text("old")
    status, _, err = cli("fit", plane_csv, "--no-standardize", "--learning-rate", 0.15, "-o", out)
    assert status == 1 and "0.15 is above this data's limit of 0.113" in err
    assert out.read_text() == "old"
    assert fit(plane_csv, "--learning-rate", 1e308, status=1)["status"] == "diverged"


def test_not_converging_exits_1_only_without_epochs(fit, plane_csv, monkeypatch):
    monkeypatch.setattr("linreg_gui.core.problem.limits.EPOCH_LIMIT", 20)
    assert (
        fit(plane_csv, "--optimizer", "gd", status=1)["status"]
        == fit(plane_csv, "--epochs", 20)["status"]
        == "not_converged"
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--target", "price"], "no column “price”"),
        (["--target", "city"], "must hold numbers"),
        (["--target", "rent", "--features", "rent"], "both target and feature"),
        (["--categories", "aera"], "no column “aera”"),
        (["--learning-rate", "-1"], "--learning-rate must be above 0"),
        (["--test-fraction", "2"], "--test-fraction must be"),
        (["--learning-rate", "0,1"], "neither a number"),
        (["--epochs", "999999999"], "--epochs can be at most"),
        (["--test-fraction", "0.9"], "two rows"),
        (["-o", "model.xyz"], "no known ending"),
        (["-o", "no/such/folder/model.json"], "Cannot write"),
    ],
)
def test_bad_input_exits_2(cli, rents, flags, cause):
    status, _, err = cli("fit", rents, *flags)
    assert status == 2 and cause in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [("x,y\n1,2\n", "two rows"), ("y\n1\n2\n4\n", "No column besides"), ("", "empty")],
)
def test_a_file_with_nothing_to_fit(cli, tmp_path, content, cause):
    (tmp_path / "a.csv").write_text(content)
    status, _, err = cli("fit", tmp_path / "a.csv")
    assert status == 2 and cause in err


def test_an_ambiguous_file_names_the_flag_that_settles_it(cli, fit, tmp_path):
    path = tmp_path / "a.tsv"
    path.write_text("x\ty\n1\t1,100\n2\t2,100\n4\t4,100\n")
    status, _, err = cli("fit", path)
    assert status == 2 and "--decimal" in err
    assert fit(path, "--decimal", ",")["coefficients"]["x"] == pytest.approx(1, 1e-5)
    assert fit(path, "--decimal", ".")["coefficients"]["x"] == pytest.approx(1000, 1e-5)


def test_a_stray_word_is_named_and_its_row_counted(cli, rents):
    rents.write_text(RENTS.replace(",61,", ",sixty,").replace(",42,", ",,"), "utf-8")
    assert (
        "“area” (unreadable cells)" in cli("fit", rents)[2]
    )  # it would cost a quarter of the rows
    _, out, err = cli("fit", rents, "--features", "area")
    assert "Row 3, column “area”: “sixty”" in err and "2 of 8" in err and "6 rows" in out


def test_the_input_is_never_overwritten(cli, rents, tmp_path):
    cli("fit", rents, "-o", tmp_path / "m.json")
    assert cli("fit", rents, "-o", rents)[0] == 2
    assert cli("predict", tmp_path / "m.json", rents, "-o", rents)[0] == 2
    assert rents.read_text("utf-8") == RENTS


class TestPredict:
    @pytest.fixture
    def model(self, fit, rents, tmp_path):
        return fit(rents, "--features", "city", "area", "moved in", "-o", tmp_path / "m.json")

    @pytest.fixture
    def predict(self, cli, model, tmp_path):
        def run(text, separator=","):
            (tmp_path / "new.csv").write_text(text, "utf-8")
            status, out, err = cli("predict", tmp_path / "m.json", tmp_path / "new.csv")
            return status, list(csv.DictReader(io.StringIO(out), delimiter=separator)), err

        return run

    def test_columns_match_by_name_and_every_row_keeps_its_place(self, predict, model):
        status, rows, err = predict(
            "Area,note,moved in,CITY,id\n"
            "70,=1+1,2020-01-11,Ulm,001\n"
            ",b,2020-01-11,Ulm,002\n"
            "70,c,2020-01-11,Kiel,003\n"
            "big,d,2020-01-11,Bonn,004\n"
            "50,e,2020-01-01,Bonn,005\n"
        )
        w, b = model["coefficients"], model["intercept"]
        assert status == 0 and "3 of 5" in err
        assert float(rows[0]["prediction"]) == pytest.approx(
            b + w["city=Ulm"] + 70 * w["area"] + 10 * w["moved in"]
        )
        assert float(rows[4]["prediction"]) == pytest.approx(b + 50 * w["area"])
        assert [(row["prediction"], row["prediction_note"]) for row in rows[1:4]] == [
            ("", "no value for Area"),
            ("", "unseen category “Kiel” in CITY"),
            ("", "unreadable “big” in Area"),
        ]
        assert (rows[0]["note"], rows[0]["id"]) == ("'=1+1", "001")

    def test_one_row_in_its_own_dialect(self, predict, model):
        _, (row,), _ = predict("city;area;moved in\nBonn;50,5;2020-01-01\n", ";")
        expected = model["intercept"] + 50.5 * model["coefficients"]["area"]
        assert row["area"] == "50,5"
        assert float(row["prediction"].replace(",", ".")) == pytest.approx(expected)

    def test_a_missing_column_is_named(self, predict):
        status, _, err = predict("city,moved in\nBonn,2020-01-01\n")
        assert status == 2 and "lacks: area" in err

    def test_an_earlier_prediction_column_is_kept(self, predict):
        _, (row,), _ = predict("city,area,moved in,prediction\nBonn,50,2020-01-01,7\n")
        assert row["prediction"] == "7" and float(row["prediction_2"]) > 100


def launch(*arguments, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    clean = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "linreg_gui", *map(str, arguments)]
    return subprocess.run(
        command, env=clean | environment, capture_output=True, text=True, timeout=60
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
class TestWithoutADisplay:
    @pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
    def test_the_window_explains_instead_of_aborting(self, environment):
        done = launch(**environment)
        assert done.returncode == 2 and "linreg-gui fit FILE" in done.stderr

    def test_a_missing_library_gets_its_install_line(self, cli, monkeypatch):
        monkeypatch.setattr("linreg_gui.gui.kit.preflight.ALWAYS", {"libnone.so.9": "libnone9"})
        status, _, err = cli()
        assert status == 2 and "sudo apt-get install -y libnone9" in err

    def test_pictures_and_the_report_are_still_drawn(self, plane_csv, tmp_path):
        outputs = [tmp_path / name for name in ("a.png", "a.svg", "a.gif", "a.html", "a.linreg")]
        done = launch("fit", plane_csv, "--view", "loss", *(x for o in outputs for x in ("-o", o)))
        assert done.returncode == 0 and "plugin" not in done.stderr, done.stderr
        assert [o.read_bytes()[:3] for o in outputs] == [
            b"\x89PN",
            b"<?x",
            b"GIF",
            b"<!d",
            b"PK\x03",
        ]
        assert outputs[3].read_text("utf-8").count("data:image/png") == 9
