"""Terms, robust losses, validation and inference, against published answers and other programs."""

import io
import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from pytest import approx

from linreg_gui.core.analysis.model import model_at
from linreg_gui.core.base.resources import RESOURCES
from linreg_gui.files.saved.model_file import model_json
from linreg_gui.files.saved.project_file import read_project

PENGUINS = RESOURCES / "samples" / "penguins.csv"
MASS = ("--target", "body_mass_g")


@pytest.fixture(scope="module")
def penguins():
    return pd.read_csv(PENGUINS)


def test_advertising(fit, outside_data):
    path = outside_data / "course" / "Advertising.csv"
    model = fit(path, "--target", "Sales", "--features", "TV*Radio")
    wanted = {"TV": 0.019101074, "Radio": 0.028860340, "TV:Radio": 0.0010864947}
    assert (model["intercept"], model["coefficients"]) == (
        approx(6.7502202, 2e-6),
        approx(wanted, 2e-6),
    )
    exact = fit(path, "--target", "Sales", "--features", "TV", "Radio", "Newspaper")[
        "least_squares"
    ]
    assert (exact["residual_standard_error"], exact["f_statistic"]) == approx(
        (1.6855104, 570.27070), 1e-7
    )


def test_auto_left_out_one_by_one(cli, outside_data):
    flags = ("--target", "mpg", "--features", "horsepower", "--folds", "loo", "--vary", "degree")
    _, out, _ = cli(
        "study", outside_data / "course" / "Auto.csv", *flags, "--values", *range(1, 6), "--json"
    )
    found = json.loads(out)
    assert found["validation_mse"] == approx(
        [24.231514, 19.248213, 19.334984, 19.424430, 19.033214], 1e-7
    )
    assert (
        list(found) == ["vary", "values", "train_mse", "validation_mse", "best"]
        and found["best"] == 5
    )


def test_ames(fit, outside_data):
    flags = ("--target", "log(SalePrice)", "--gaps", "fill", "--l2", "cv", "--folds", 5)
    model = fit(outside_data / "course" / "AmesHousing.csv", *flags)
    assert model["rows_used"] == 2930 and model["cross_validation"]["mse"] ** 0.5 == approx(
        0.14, abs=0.01
    )


@pytest.mark.parametrize(
    ("terms", "formula"),
    [
        (
            ["year", "bill_depth_mm", "bill_depth_mm^2"],
            "year + bill_depth_mm + I(bill_depth_mm**2)",
        ),
        (["log(year)", "sqrt(bill_depth_mm)"], "np.log(year) + np.sqrt(bill_depth_mm)"),
        (["bill_depth_mm*species"], "bill_depth_mm*species"),
        (["sex*species"], "sex*species"),
        (["bill_depth_mm:bill_length_mm"], "bill_depth_mm:bill_length_mm"),
        (["species", "--baseline", "species=Gentoo"], "C(species, Treatment('Gentoo'))"),
    ],
)
def test_terms_are_those_of_statsmodels(fit, penguins, terms, formula):
    model, theirs = (
        fit(PENGUINS, *MASS, "--features", *terms),
        smf.ols(f"body_mass_g ~ {formula}", penguins).fit(),
    )
    assert sorted(model["coefficients"].values()) == approx(sorted(theirs.params[1:]), 1e-5)
    assert sorted(model["least_squares"]["t"].values()) == approx(sorted(theirs.tvalues[1:]), 1e-6)
    assert sorted(model["least_squares"]["p"].values()) == approx(sorted(theirs.pvalues[1:]), 1e-5)


@pytest.mark.parametrize(
    "term", ["year+1", "exp(year)", "year^0.5", "log(species)", "print(year)", "year:"]
)
def test_a_term_is_never_evaluated(cli, term):
    status, out, err = cli("fit", PENGUINS, *MASS, "--features", term)
    assert (status, out) == (2, "") and "Traceback" not in err


def test_a_columns_exact_name_wins(fit, tmp_path):
    (tmp_path / "a.csv").write_text("a,b,a*b,y\n1,2,5,10\n2,1,1,2\n3,5,4,8\n")
    assert fit(tmp_path / "a.csv", "--features", "a*b")["coefficients"] == {"a*b": approx(2)}


@pytest.mark.parametrize("kind", ["prediction", "confidence"])
def test_a_log_target_comes_back_in_its_units_with_intervals(cli, penguins, tmp_path, kind):
    flags = ("--target", "log(body_mass_g)", "--features", "species", "log(bill_depth_mm)")
    _, out, _ = cli("fit", PENGUINS, *flags, "-o", tmp_path / "m.json")
    assert "train, in log(body_mass_g)" in out and "train, in body_mass_g" in out
    _, out, _ = cli("predict", tmp_path / "m.json", PENGUINS, "--interval", kind, "--keep", "year")
    found, rows = pd.read_csv(io.StringIO(out)).dropna(), penguins.dropna(subset="bill_depth_mm")
    theirs = (
        smf.ols("np.log(body_mass_g) ~ species + np.log(bill_depth_mm)", rows)
        .fit()
        .get_prediction()
    )
    assert list(found) == ["year", "prediction", "lower", "upper"]
    assert_allclose(found.prediction, np.exp(theirs.predicted_mean), 1e-5)
    assert_allclose(found[["lower", "upper"]], np.exp(theirs.conf_int(obs=kind == "prediction")))


def test_two_nested_models(cli, penguins):
    rows = penguins.dropna(subset=["sex", "year", "body_mass_g"])
    large, small = (smf.ols(f"body_mass_g ~ {f}", rows).fit() for f in ("species + sex", "species"))
    _, out, _ = cli("fit", PENGUINS, *MASS, "--features", "species", "sex", "--against", "species")
    assert f"F(1, 329) = {large.compare_f_test(small)[0]:.6g}" in out


def test_filled_gaps_give_every_row_a_number(cli, tmp_path):
    (tmp_path / "a.csv").write_text("x,c,y\n1,a,1\n2,a,2\n9,b,8\n,b,4\n4,,7\n5,,9\n3,a,2\n")
    cli("fit", tmp_path / "a.csv", "--gaps", "fill", "-o", tmp_path / "m.json")
    (tmp_path / "new.csv").write_text("Id,x,c\n1,,a\n2,3.5,a\n3,3.5,z\n4,3.5,\n")
    status, out, err = cli("predict", tmp_path / "m.json", tmp_path / "new.csv", "--keep", "Id")
    filled = pd.read_csv(tmp_path / "a.csv").fillna({"x": 3.5, "c": "gap"})
    wanted = smf.ols("y ~ x + c", filled).fit().predict({"x": [3.5] * 4, "c": [*"aaa", "gap"]})
    assert_allclose(pd.read_csv(io.StringIO(out)).prediction, wanted, 1e-5)
    assert status == 0 and "unseen category “z”" in err


def test_homework_with_a_start_a_decay_by_update_and_a_test_file(fit, tmp_path):
    x, y = np.arange(6.0), np.array([1, 3, 4, 7, 9, 12.0])
    pd.DataFrame({"x": x, "y": y}).to_csv(tmp_path / "a.csv", index=False)
    (tmp_path / "t.csv").write_text("y;x\n2,5;1\n20;9\n")
    flags = (
        "--learning-rate",
        0.02,
        "--epochs",
        3,
        "--no-standardize",
        "--batch-size",
        2,
        "--decay",
        0.1,
    )
    model = fit(
        tmp_path / "a.csv",
        *flags,
        "--decay-every",
        "update",
        "--initial",
        -1,
        2,
        "--test-file",
        tmp_path / "t.csv",
    )
    w, rows, done = np.array([-1, 2.0]), np.c_[x, x**0], 0
    for epoch in range(3):
        for batch in np.random.RandomState([0, epoch]).permutation(6).reshape(3, 2):
            w, done = (
                w - 0.02 / (1 + 0.1 * done) * (rows[batch] @ w - y[batch]) @ rows[batch],
                done + 1,
            )
    assert [model["coefficients"]["x"], model["intercept"]] == approx(w)
    assert model["test_metrics"]["mse"] == approx(
        np.mean((np.array([1, 9]) * w[0] + w[1] - [2.5, 20]) ** 2)
    )


def test_a_model_and_a_project_with_all_of_it_open_again(cli, fit, tmp_path):
    terms = ("--features", "species*log(bill_depth_mm)", "sex", "--baseline", "species=Gentoo")
    flags = (
        "--gaps",
        "fill",
        "--l2",
        "cv",
        "--test-fraction",
        0.2,
        "--patience",
        5,
        "-o",
        tmp_path / "p.linreg",
    )
    model = fit(PENGUINS, "--target", "log(body_mass_g)", *terms, *flags)
    assert model["test_metrics"] is None and model["validation_metrics"]["mse"] > 0
    assert json.loads(model_json(model_at(read_project(tmp_path / "p.linreg").moment))) == model


def test_a_validation_file_can_do_the_choosing(cli, fit, tmp_path):
    random = np.random.RandomState(1)
    (x, y), (u, v) = sets = [(x, x**2 + random.randn(len(x))) for x in map(random.randn, (12, 21))]
    for name, (across, up) in zip("ab", sets, strict=True):
        pd.DataFrame({"x": across, "y": up}).to_csv(tmp_path / f"{name}.csv", index=False)
    given = (tmp_path / "a.csv", "--test-file", tmp_path / "b.csv", "--folds", "holdout")
    errors = [np.mean((np.polyval(np.polyfit(x, y, k), u) - v) ** 2) for k in range(1, 9)]

    def study(*flags):
        return json.loads(cli("study", *given, *flags, "--json")[1])

    assert study("--vary", "degree", "--values", *range(1, 9))["validation_mse"] == approx(errors)
    curve = study("--vary", "rows")
    assert (curve["values"][-1], curve["validation_mse"][-1]) == (12, approx(errors[0]))
    model = fit(*given, "--degree", "cv", "--solver", "exact")
    assert model["settings"]["degree"] == np.argmin(errors) + 1 and model["test_metrics"] is None
    assert model["validation_metrics"]["mse"] == approx(min(errors))
    status, _, complaint = cli("fit", tmp_path / "a.csv", "--folds", "holdout")
    assert status == 2 and "held-out rows" in complaint


def test_a_submission_names_its_column(cli, tmp_path):
    cli("fit", PENGUINS, *MASS, "-o", tmp_path / "m.json")
    flags = ("--keep", "species", "--as", "body_mass_g")
    _, out, _ = cli("predict", tmp_path / "m.json", PENGUINS, *flags)
    assert out.splitlines()[0] == "species,body_mass_g"


def test_a_loss_other_than_the_mse_is_printed(cli, outside_data):
    path = outside_data / "course" / "ex1data1.txt"
    _, out, _ = cli("fit", path, "--loss", "half-mse", "--solver", "exact")
    assert "loss: ½ MSE 4.47697" in out and "learning rate" not in out


def test_a_test_file_without_the_target_is_sent_to_predict(cli, penguins, tmp_path):
    penguins.drop(columns="body_mass_g").to_csv(tmp_path / "test.csv", index=False)
    status, _, complaint = cli("fit", PENGUINS, *MASS, "--test-file", tmp_path / "test.csv")
    assert status == 2 and "Predict it instead" in complaint
