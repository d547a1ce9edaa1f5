"""Units, uncertainties and decimal marks within one column."""

import pytest

VALUES = [494, 512, 1047, 61, 976]


def table_of(read, cells, separator=";", **options):
    lines = [f"x{separator}y", *(f"{i * i}{separator}{cell}" for i, cell in enumerate(cells))]
    return read("\n".join(lines), **options).table


@pytest.mark.parametrize(
    "form",
    [
        "{} €/Monat",
        "{}元/月",
        "¥{}/月",
        "${}/month",
        "{} zł/m2",
        "{} N*m",
        "{} l/100km",
        "{} m/s^2",
        "{} mol L-1",
        "Rp {}",
        "{} miles per gallon",
        "£{} per week",
        "{} Einwohner je km²",
    ],
)
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("numbers", [(), ("y",)])
def test_any_one_unit_throughout_a_column(read, form, separator, numbers):
    y = table_of(read, map(form.format, VALUES), separator, numbers=numbers).column("y")
    assert y.values.tolist() == VALUES
    assert y.unit.replace(" ", "") == form.format("").replace(" ", "")


@pytest.mark.parametrize("form", ["${}", "{} €", "{}元", "USD {}"])
@pytest.mark.parametrize("signed", [1, 2, 4])
def test_a_currency_sign_on_some_cells(read, form, signed):
    cells = [*map(form.format, VALUES[:signed]), *VALUES[signed:]]
    assert table_of(read, cells).column("y").values.tolist() == VALUES


def test_words_that_differ_are_no_unit(read):
    cells = ["12 Main Street", "3 Long Acre Road", "7 Main Street", "1 The Green Mile", "9 Elm Way"]
    assert table_of(read, cells).column("y").kind == "category"


@pytest.mark.parametrize(
    ("cell", "value", "error", "unit"),
    [
        ("0.48 ± 0.01", 0.48, 0.01, ""),
        ("-0,48±0,01", -0.48, 0.01, ""),
        ("0.48 +/- 0.01 V", 0.48, 0.01, "V"),
        ("(0.48 +- 0.01) V", 0.48, 0.01, "V"),
        ("0.48 V ± 0.01 V", 0.48, 0.01, "V"),
        ("(4.8 ± 0.1)e-3", 0.0048, 0.0001, ""),
        ("1.2e3 ± 5e1", 1200, 50, ""),
        ("0.48(1)", 0.48, 0.01, ""),
        ("0,4821(12)", 0.4821, 0.0012, ""),
        ("6.674(15)e-11", 6.674e-11, 1.5e-13, ""),
        ("12.3(1.2)", 12.3, 1.2, ""),
        ("120(5) mA", 120, 5, "mA"),
    ],
)
def test_a_value_and_its_uncertainty_are_two_columns(read, cell, value, error, unit):
    _, y, u = table_of(read, [cell] * 4).columns
    assert (y.name, u.name, y.unit, u.unit) == ("y", "u_y", unit, unit)
    assert (y.values[0], u.values[0]) == pytest.approx((value, error), rel=1e-14, abs=0)


def test_uncertainties_between_spaces_and_on_some_cells(read, contents):
    found = contents(read("I U\n1 0.48 ± 0.01\n2 0.93 ± 0.02\n4 1.87\n"))
    assert found == {"I": [1, 2, 4], "U": [0.48, 0.93, 1.87], "u_U": [0.01, 0.02, None]}


@pytest.mark.parametrize(
    ("cells", "decimal", "values"),
    [
        (["11,464", "11,46", "9,3", "26,508.00"], ",", [11.464, 11.46, 9.3, None]),
        (["11,464", "11,46", "9.3", "26,508.00"], ".", [11464, None, 9.3, 26508]),
        (["11,464", "11,46", "1.5", "2.5"], ".", [11464, None, 1.5, 2.5]),
    ],
)
def test_a_comma_means_one_thing_in_a_column(read, cells, decimal, values):
    assert table_of(read, cells).column("y").question.option == "decimal"
    y = table_of(read, cells, decimal=decimal).column("y")
    assert [None if value != value else value for value in y.values.tolist()] == values
    assert y.bad_cells == {values.index(None): cells[values.index(None)]}


def test_a_stray_mark_that_can_mean_one_thing_is_reported(read):
    table = table_of(read, ["1.5", "3,7", "2.5", "4,2", "6.5"])
    assert table.column("y").values.tolist() == [1.5, 3.7, 2.5, 4.2, 6.5]
    assert "“3,7” in row 3" in str(table.notes[0])


def test_one_cell_with_thousands_among_small_fractions_is_a_question(read):
    small, large = ["10.25", "11,464", "12.75", "13.5"], ["810.25", "1,464", "912.75", "713.5"]
    assert table_of(read, small).column("y").question.option == "decimal"
    assert table_of(read, large).column("y").question is None
