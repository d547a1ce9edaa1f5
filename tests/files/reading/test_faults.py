"""Small files, one for each kind of fault, against statsmodels' weights in expected.json."""

import json
from pathlib import Path

import pytest

from linreg_gui.cli import main

FOLDER = Path(__file__).with_name("faults")
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_fits_with_no_help(name, capsys, monkeypatch):
    expected = EXPECTED[name]
    monkeypatch.setenv("LC_ALL", expected.get("locale", "C"))
    assert main(["fit", str(FOLDER / name), "--json", *expected["args"]]) == 0
    model = json.loads(capsys.readouterr().out)
    weights = model["least_squares"]["coefficients"]
    assert model["rows_used"] == expected["rows_used"]
    if "no_terms_named" in expected:
        assert list(weights) == ["x"]
    elif expected.get("any_names"):
        assert list(weights.values()) == pytest.approx(list(expected["coefficients"].values()))
    else:
        assert weights == pytest.approx(expected["coefficients"])
        assert model["least_squares"]["intercept"] == pytest.approx(expected["intercept"])
