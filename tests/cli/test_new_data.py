"""A model reads new data as it read its own."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

from tests.reference import FAULTS


@pytest.fixture
def predict(cli, fit, tmp_path):
    def run(training, new, *flags):
        paths = []
        for name, given in (("train.csv", training), ("new.csv", new)):
            paths.append(given if isinstance(given, Path) else tmp_path / name)
            if isinstance(given, str):
                paths[-1].write_text(given, "utf-8")
        fit(paths[0], *flags, "-o", tmp_path / "m.json")
        status, out, err = cli("predict", tmp_path / "m.json", paths[1])
        rows = list(csv.DictReader(io.StringIO(out), delimiter=";" if ";" in out else ","))
        values = [row["prediction"] and float(row["prediction"].replace(",", ".")) for row in rows]
        return values if status == 0 else None, [row.get("prediction_note") for row in rows], err

    return run


def about(*values):
    return pytest.approx(list(values), abs=1e-3)


def test_its_gap_marker(predict):
    path = FAULTS / "marker.csv"
    values, notes, _ = predict(path, path, "--missing", "-999")
    assert (values[-1], notes[-1]) == ("", "no value for x") and values[-2] > 38


def test_a_marker_goes_back_as_the_number_it_was(cli, fit, tmp_path):
    fit(FAULTS / "marker.csv", "--missing", "-999", "-o", tmp_path / "m.json")
    assert "\n-999,5,," in cli("predict", tmp_path / "m.json", FAULTS / "marker.csv")[1]


def test_percent_in_text_and_in_a_workbook(predict, tmp_path):
    assert predict(FAULTS / "percent.csv", FAULTS / "percent.xlsx")[0] == about(2.017, 3.030)
    book = openpyxl.Workbook()
    for row in [("rate", "y"), (0.1, 1), (0.2, 2), (0.4, 4)]:
        book.active.append(row)
    for cell in book.active["A"]:
        cell.number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    assert predict(tmp_path / "a.xlsx", "rate\n30%\n")[0] == about(3)


@pytest.mark.parametrize(
    ("unit", "new", "values", "said"),
    [
        (" km", "2500 m", about(5), "converted from m to km"),
        (" km", "2.5", about(5), "taken as km"),
        ("", "2.5 km", about(5), "without a unit"),
        ("%", "2.5", about(5), "taken as %"),
        ("%", "0.025", None, "percentages in one file and fractions in the other"),
        ("", "250%", None, "percentages in one file and fractions in the other"),
        (" €", "$2.50", None, "is in $ here, but the model learned it in €"),
    ],
)
def test_units_are_converted_where_certain_and_otherwise_named(predict, unit, new, values, said):
    found, _, err = predict(f"x,y\n1{unit},2\n2{unit},4\n4{unit},8\n", f"x,id\n{new},a\n")
    assert found == values and said in err


def test_names_that_differ_only_in_case(predict):
    training = "t,T,y\n1,5,7\n2,1,5\n4,2,10\n3,3,9\n"
    assert predict(training, "T,t\n2,3\n")[0] == about(8)
    assert "lacks: T" in predict(training, "t,id\n2,a\n")[2]
    assert "lacks: t" in predict("t,T\n1,2\n2,4\n4,8\n", "T,id\n2,a\n")[2]


def test_extrapolation_is_noted_row_by_row(predict):
    values, notes, err = predict("a,b,y\n1,5,7\n2,1,5\n4,2,10\n3,3,9\n", "a,b\n4,1\n9,2\n0,6\n")
    assert values == about(9, 20, 6) and "2 of 3" in err
    assert [note.partition("range of ")[2] for note in notes] == ["", "a.", "a, b."]


def test_its_date_order_settles_only_what_the_new_file_leaves_open(predict):
    training = "day,y\n01/01/2024,0\n20/01/2024,19\n01/03/2024,60\n"
    values, _, err = predict(training, "day,id\n01/02/2024,a\n")
    assert values == about(31) and "as the training data were" in err
    assert predict(training, "day,id\n01/02/2024,a\n01/13/2024,b\n")[0] == about(1, 12)


def test_its_decimal_mark_settles_only_what_the_new_file_leaves_open(predict):
    training = "x;y\n1,000;2\n2,000;4\n4,000;8\n"
    assert predict(training, "x;id\n1,500;a\n", "--decimal", ",")[0] == about(3)
    assert predict(training, "x,id\n1.500,a\n2.5,b\n", "--decimal", ",")[0] == about(3, 5)


def test_its_sheet(predict, tmp_path):
    book = openpyxl.Workbook()
    for sheet, first in ((book.active, 100), (book.create_sheet("mine"), 0)):
        for row in [("x", "y"), *((x, 2 * x) for x in range(first, first + 6))]:
            sheet.append(row)
    book.save(path := tmp_path / "a.xlsx")
    assert predict(path, path, "--sheet", "mine")[0] == about(0, 2, 4, 6, 8, 10)
