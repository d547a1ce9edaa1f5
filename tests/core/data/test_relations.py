"""Columns that belong to another one are neither the target nor a feature by default."""

import numpy as np
import pytest

from linreg_gui.core.data.roles import default_features, default_target, unticked_reasons
from linreg_gui.core.data.table import Column, Table

RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(1, 9, 30).round(2)
Y = (100 + 40 * X + RANDOM.normal(0, 30, 30)).round()
SMALL = RANDOM.uniform(0.1, 0.3, 30).round(2)
TIME = np.arange(30) / 10


def table(columns):
    return Table.of("data", [Column(*pair) for pair in columns.items()])


def reasons(data, target):
    return {name: str(why) for name, why in unticked_reasons(data, target).items()}


@pytest.mark.parametrize(
    "name",
    [
        "u_U (V)",
        "u(U)",
        "dU",
        "ΔU / mV",
        "σ_U",
        "sigma U",
        "U_err",
        "Uerr",
        "U error [V]",
        "U_sd",
        "Fehler",
        "±",
        "uncertainty",
    ],
)
def test_an_uncertainty(name):
    data = table({"I (mA)": X, "U (V)": Y, name: SMALL})
    assert default_target(data) == "U (V)"
    assert reasons(data, "U (V)") == {name: "uncertainty of U (V)"}


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("dT", Y),
        ("dT", SMALL - 0.2),
        ("sigma", Y),
        ("Ts", SMALL),
        ("dT", X[::-1] + 1),
        ("sq", SMALL),
        ("error", Y),
    ],
)
def test_a_difference_or_a_stress_is_none(name, values):
    assert default_target(table({"q": X[::-1], "T": X, name: values})) == name


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("lwage", np.log(Y).round(6)),
        ("L", np.log10(Y).round(4)),
        ("wage^2", Y**2),
        ("1/wage", (1 / Y).astype(np.float32).astype(float)),
        ("copy", Y),
        ("wage_k", (Y / 1000).round(3)),
        ("wage in euros", (0.92 * Y).round(2)),
        ("log_wage", np.log(Y / 40).round(3)),
    ],
)
def test_a_feature_that_restates_the_target(name, values):
    data = table({"wage": Y, "educ": X, name: values})
    assert reasons(data, "wage") == {name: "restates wage"}
    assert reasons(data, name) == {"wage": f"restates {name}"}


@pytest.mark.parametrize(
    ("x", "y"),
    [
        (X, 2 * X + 1),
        (X, X**2),
        (TIME + 1, (TIME + 1) ** 2),
        (X, X + SMALL / 2),
        (X, np.log(X) + SMALL),
    ],
)
def test_a_law_is_no_restatement(x, y):
    assert default_features(table({"load": x, "z": SMALL[::-1], "length": y}), "length") == (
        "load",
        "z",
    )


def test_the_only_feature_stays_even_if_it_restates():
    assert default_features(table({"x": X, "y": np.log(X)}), "y") == ("x",)


@pytest.mark.parametrize(
    "names",
    [
        "Time (s) Run #1|Position (m) Run #1|Time (s) Run #2|Position (m) Run #2",
        "Run 1: Time|Run 1: Force|Latest: Time|Latest: Force",
        "Wavelength|Abs|Wavelength_2|Abs_2",
        "t1|v1|t2|v2",
    ],
)
def test_runs_side_by_side(names):
    names = names.split("|")
    data = table(dict(zip(names, (TIME, X, TIME + 0.01, Y), strict=True)))
    assert default_features(data, default_target(data)) == (names[2],)
    assert reasons(data, names[1]) == dict.fromkeys(names[2:], "another run")


@pytest.mark.parametrize(
    ("names", "first"), [("math 2019|read 2019|math 2020|read 2020", X[::-1]), ("t|h|t^2|y", TIME)]
)
def test_columns_that_only_look_like_runs(names, first):
    names = names.split("|")
    data = table(dict(zip(names, (first, X, first**2 + 1, Y), strict=True)))
    assert default_features(data, names[3]) == tuple(names[:3])
