"""What the cells of one column mean."""

import numpy as np
import pytest


@pytest.fixture
def column(read):
    """Read cells as the column x of a file with semicolons."""

    def column(cells, **options):
        text = "x;y\n" + "".join(f"{cell};1\n" for cell in cells.split("|"))
        return read(text, **options)

    return column


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        ("0,435|1,234", [0.435, 1.234], ""),
        ("1.234,5|1.234|12", [1234.5, 1234, 12], ""),
        ("1,234.5|1,234", [1234.5, 1234], ""),
        ("1,234,567|1,234", [1234567, 1234], ""),
        ("1.234.567|1.234", [1234567, 1234], ""),
        ("1 234,5|1\xa0234|1\u202f000", [1234.5, 1234, 1000], ""),
        ("1'234.5|1’000", [1234.5, 1000], ""),
        ("12,34,567|1,000", [1234567, 1000], ""),
        ("-.31|+2.|1E3|1.5e-2|1.5D+02", [-0.31, 2, 1000, 0.015, 150], ""),
        ("1,234E+03|2", [1234, 2], ""),
        ("1.5|2.5|3,7", [1.5, 2.5, 3.7], ""),
        ("1.5*|2 *|-3#|4 (estimated)|5[a]|6 # checked", [1.5, 2, -3, 4, 5, 6], ""),
        ("5,- €|7,50 €", [5, 7.5], "€"),
        ("00:05:00|25:30:00|0:00:01.5|-1:00:00", [300, 91800, 1.5, -3600], "s"),
        ("9:30|17:45", [34200, 63900], "s"),
        ("9:30 AM|12:15 am|12:00 PM|5:45:10 pm", [34200, 900, 43200, 63910], "s"),
        ("59:30|1:02:10", [3570, 3730], "s"),
        ("1:02.5|0:58.25", [62.5, 58.25], "s"),
        ("0 days 00:05:00|1 day, 2:00:00", [300, 93600], "s"),
        ("1h 30m|2h 5m 10s|3m 20s", [5400, 7510, 200], "s"),
        ("−1.5|(2.5)|3.5-|１２．５", [-1.5, -2.5, -3.5, 12.5], ""),
        ("$110,000|$0|-$5|($7)|$(8)|$ -9|12", [110000, 0, -5, -7, -8, -9, 12], "$"),
        ("1.200,50 €|3 €", [1200.5, 3], "€"),
        ("EUR 5|EUR 6", [5, 6], "EUR"),
        ("12.5%|7 %|0", [12.5, 7, 0], "%"),
        ("14㎡|15.5㎡", [14, 15.5], "㎡"),
        ("14 m2|15 m2", [14, 15], "m2"),
        ("90 km/h|100 km/h", [90, 100], "km/h"),
        ("900 sq ft|1000 sq ft", [900, 1000], "sq ft"),
        ("1 year|2 years|3 years", [1, 2, 3], "years"),
        ("0.1234567890123456789|1e-320", [0.1234567890123456789, 1e-320], ""),
    ],
)
def test_numbers(column, cells, values, unit):
    x = column(cells).table.columns[0]
    assert (x.kind, x.values.tolist(), x.unit) == ("number", values, unit)
    assert (x.bad_cells, x.question) == ({}, None)


@pytest.mark.parametrize(
    "marker", ["", "NA", "n/a", "NaN", "?", "***", "#DIV/0!", "-", ".", "None"]
)
def test_gaps(column, contents, marker):
    reading = column(f"1|{marker}|3")
    assert contents(reading)["x"] == [1, None, 3]
    assert not reading.table.columns[0].bad_cells


def test_markers_of_the_users_own(column, contents):
    reading = column("1.5|-999|-999.0|Refused|2", missing=("-999", "refused"))
    assert contents(reading)["x"] == [1.5, None, None, None, 2]
    assert not reading.table.columns[0].bad_cells
    assert contents(column("a|Refused|b", missing=("refused",)))["x"] == ["a", None, "b"]


@pytest.mark.parametrize(
    "stray",
    [
        "tall",
        "about 3",
        "3x",
        "3k",
        "<5",
        "inf",
        "-Infinity",
        "1e999",
        "1.2.3",
        "10²",
        "1_0",
        "5%",
    ],
)
@pytest.mark.parametrize("row", [0, 1, 3])
def test_a_stray_word_is_a_bad_cell(column, stray, row):
    cells = ["1.5", "2.5", "4.5"]
    cells.insert(row, stray)
    x = column("|".join(cells)).table.columns[0]
    assert (x.kind, x.bad_cells) == ("number", {row: stray})
    assert np.delete(x.values, row).tolist() == [1.5, 2.5, 4.5]
    assert np.isnan(x.values[row])


@pytest.mark.parametrize(
    ("cells", "bad"),
    [("5 kg|300 g|6 kg|7 kg|8 kg", "300 g"), ("50%|0.5|60%", "0.5"), ("$5|€6|$7", "€6")],
)
def test_another_unit_is_a_bad_cell(column, cells, bad):
    assert column(cells).table.columns[0].bad_cells == {1: bad}


def test_an_unknown_marker_in_most_rows_leaves_the_column_numeric(column):
    x = column("|".join(f"{i}.5|secret|secret" for i in range(15))).table.columns[0]
    assert (x.kind, len(x.bad_cells)) == ("number", 30)


@pytest.mark.parametrize(
    ("cells", "point", "comma"), [("12|1,234", 1234, 1.234), ("12|1.234", 1.234, 1234)]
)
def test_three_digits_after_a_mark_ask(column, cells, point, comma):
    question = column(cells).table.columns[0].question
    assert question.option == "decimal"
    assert f"“{cells[3:]}” in row 3 of “x”" in str(question.text)
    for (answer, _), value in zip(question.answers, (point, comma), strict=True):
        x = column(cells, decimal=answer).table.columns[0]
        assert (x.values.tolist(), x.question) == ([12, value], None)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("x,y\n1.234,1\n", 1.234),
        ("x y\n1.234 1\n", 1.234),
        ("x\n1.234\n", 1.234),
        ("x;y\n1.234;0,5\n", 1234),
        ("x;y\n1,234;0,5\n", 1.234),
        ('x,y\n"1,234",0.5\n', 1234),
    ],
)
def test_the_rest_of_the_file_settles_the_mark(read, text, value):
    x = read(text).table.columns[0]
    assert (x.values[0], x.question) == (value, None)


def test_columns_that_disagree_settle_nothing(read, contents):
    reading = read("a;b;c\n0.5;0,5;1,234\n")
    assert [column.question is None for column in reading.table.columns] == [True, True, False]
    assert read('x,y\n1.234,"0,5"\n2.345,"1,5"\n').table.column("x").question
    answered = read("a;b;c\n0.5;0,5;1,234\n", decimal=",")
    assert contents(answered) == {"a": [0.5], "b": [0.5], "c": [1.234]}


@pytest.mark.parametrize(
    "cells",
    [
        "2024-01-31|2024-02-01",
        "2024/1/31|2024/2/1",
        "31/01/2024|01/02/2024",
        "1/31/2024|2/1/2024",
        "31.01.24|01.02.24",
        "31 Jan 2024|1 Feb 2024",
        "31-Jan-24|01-Feb-24",
        "31JAN2024|01FEB2024",
        "January 31st, 2024|Thu, Feb 1, 2024",
        "2024年1月31日|2024年2月1日",
        "2024-01-31T01:00:00+01:00|2024-02-01 00:00:00",
    ],
)
def test_dates(column, contents, cells):
    reading = column(cells)
    assert contents(reading)["x"] == ["2024-01-31", "2024-02-01"]
    assert reading.table.columns[0].question is None


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("1970-01-02 12:00", "1970-01-02T12:00"),
        ("1/31/2024 1:30 PM", "2024-01-31T13:30"),
        ("1/31/2024 12:30:00 AM", "2024-01-31T00:30"),
        ("01.02.2024", "2024-02-01"),
        ("2024-03", "2024-03-01"),
        ("Mar 2024", "2024-03-01"),
        ("2024Q2", "2024-04-01"),
        ("2024-01-31T12:00:00-05:30", "2024-01-31T17:30"),
    ],
)
def test_times_months_and_quarters(column, contents, cell, moment):
    assert contents(column(cell))["x"] == [moment]


def test_day_against_month_asks(column, read, contents):
    cells = "01/01/2024|01/02/2024"
    question = column(cells).table.columns[0].question
    assert (question.option, list(dict(question.answers))) == ("date_order", ["dmy", "mdy"])
    assert "“01/02/2024” in row 3 of “x”" in str(question.text)
    assert contents(column(cells, date_order="dmy"))["x"][1] == "2024-02-01"
    assert contents(column(cells, date_order="mdy"))["x"][1] == "2024-01-02"
    assert contents(read("a,b\n01/02/2024,01/31/2024\n"))["a"] == ["2024-01-02"]


def test_dotted_dates_with_the_month_first(column, contents):
    assert contents(column("01.31.2024|02.01.2024"))["x"] == ["2024-01-31", "2024-02-01"]
    assert contents(column("02.01.2024", date_order="mdy"))["x"] == ["2024-02-01"]


def test_a_spreadsheets_day_numbers(read, contents):
    table = contents(read("Sale date,price,paid to date\n45322,45322,45322\n"))
    assert contents(read("date,y\n20240131,1\n"))["date"] == ["2024-01-31"]
    assert table == {"Sale date": ["2024-01-31"], "price": [45322], "paid to date": [45322]}


def test_a_short_year_in_front_asks(column, contents):
    cells = "24-01-05|24-01-30"
    assert "ymd" in dict(column(cells).table.columns[0].question.answers)
    assert contents(column(cells, date_order="ymd"))["x"] == ["2024-01-05", "2024-01-30"]


def test_stray_cells_among_dates(column):
    x = column("2024-01-31|soon|2024-02-30|2024-03-01|2024-03-02|7").table.columns[0]
    assert (x.kind, x.bad_cells) == ("date", {1: "soon", 2: "2024-02-30", 5: "7"})


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        (" b |a|NA|?|b", ("a", "b")),
        ("None|Na|Mild", ("Mild", "Na", "None")),
        ("*|***|**", ("*", "**", "***")),
        ("+|-", ("+", "-")),
        ("5a|5b|6a|6b", ("5a", "5b", "6a", "6b")),
        ("0-17|18-64|65+", ("0-17", "18-64", "65+")),
        ("TRUE|FALSE", ("FALSE", "TRUE")),
        ("1Fam|1Fam|1Fam|Duplex", ("1Fam", "Duplex")),
        ("1Story|2Story|2Story", ("1Story", "2Story")),
        ("1st|2nd|3rd|3rd|3rd", ("1st", "2nd", "3rd")),
        ("1|2|3|2|4+", ("1", "2", "3", "4+")),
        ("2|4|5more|4|2", ("2", "4", "5more")),
        ("1|2|Studio|2|Studio", ("1", "2", "Studio")),
        ("< 1 year|2 years|3 years|10+ years", ("10+ years", "2 years", "3 years", "< 1 year")),
        ("2 BHK|3 BHK|2 BHK|4 Bedroom|4 Bedroom", ("2 BHK", "3 BHK", "4 Bedroom")),
        ("2009-10|2010-11|2011-12", ("2009-10", "2010-11", "2011-12")),
        ("0639457922|0796103364", ("0639457922", "0796103364")),
        ("EU|NA|AS|", ("AS", "EU", "NA")),
        ("EMEA|NA|APAC", ("APAC", "EMEA", "NA")),
        ("NY|NA|CA", ("CA", "NY")),
        ("AA|Aa|aa|NA", ("AA", "Aa", "aa")),
        ("AaBb|AABB|aabb", ("AABB", "AaBb", "aabb")),
        ("A|a|B|b", ("A", "B", "a", "b")),
        ("mW|MW", ("MW", "mW")),
        ("M|m|F|M|f|F", ("F", "M")),
        ("No|no|No|Yes", ("No", "Yes")),
    ],
)
def test_levels(column, cells, levels):
    x = column(cells).table.columns[0]
    assert (x.kind, x.levels) == ("category", levels)


@pytest.mark.parametrize("other", ["male", "MALE", "Male.", "Ｍａｌｅ"])
def test_spellings_of_one_level_become_the_commonest(column, contents, other):
    reading = column(f"{other}|Male|Female|Male")
    assert contents(reading)["x"] == ["Male", "Male", "Female", "Male"]
    assert f"“Male” and “{other}” in “x” count as one" in str(reading.table.notes[0])


def test_minutes_and_seconds_by_the_name(read, contents):
    table = contents(read("pace (min/km),start\n5:30,5:30\n"))
    assert table == {"pace (min/km)": [330], "start": [19800]}


@pytest.mark.parametrize(
    ("code", "others", "is_gap"),
    [
        ("-999", "1.5|2|-3|8", True),
        ("-9999.0", "10|50000|900|120000", True),
        ("-99.99", "315|320|390|410", True),
        ("-200|-200|-200", "-1.9|13|20|44|7|8", True),
        ("9999", "1|5|7|30", True),
        ("-999", "-800|-300|200|950", False),
        ("999", "199|249|399|450", False),
        ("999", "5|20|12|35", False),
        ("-200", "1|5|7|30|8|9", False),
    ],
)
def test_a_code_far_from_all_other_values_is_a_gap(column, contents, code, others, is_gap):
    reading, value = column(f"{code}|{others}"), float(code.split("|")[0])
    assert contents(reading)["x"][0] == (None if is_gap else value)
    assert tuple(map(float, reading.table.read_with.missing)) == ((value,) if is_gap else ())
    assert contents(column(f"{code}|{others}", real=(str(value),)))["x"][0] == value


def test_the_user_sets_types_and_real_values(column, contents):
    assert contents(column("1|2|4+|4+", numbers=("x",)))["x"] == [1, 2, None, None]
    assert contents(column("45322|45323", dates=("X",)))["x"] == ["2024-01-31", "2024-02-01"]
    assert contents(column("TA|NA|Gd", real=("NA",)))["x"] == ["TA", "NA", "Gd"]


def test_codes_as_categories(column, contents):
    reading = column("1|1,0|2,50|NA|007|x|10", categories=("X", "absent"))
    assert contents(reading)["x"] == ["1", "1", "2.5", None, "007", "x", "10"]
    assert reading.table.columns[0].levels == ("007", "1", "10", "2.5", "x")
