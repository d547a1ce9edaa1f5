"""Rows and cells that look like data and are not: labels at the ends, and codes for gaps."""

import numpy as np
import pytest

from linreg_gui.files.reading import ReadOptions

RANDOM = np.random.default_rng(0)
DATA = RANDOM.uniform(3, 9, (20, 3)).round(2) + 0.001
BODY = "".join(",".join(map(str, row)) + "\n" for row in DATA.tolist())


def numbers(table):
    return np.column_stack([column.values for column in table.columns])


def questions(table):
    return {column.name: column.question for column in table.columns if column.question}


@pytest.mark.parametrize(
    "labels", ["2021,2021,2021", "2019,2020,2019", "1,2,3", "120,120,120", "400,450,500"]
)
@pytest.mark.parametrize("text", ["a,b,c\n{0}\n{1}", "a,b,c\n{1}{0}\n", "a,b,c\n{0}\nm,kg,s\n{1}"])
def test_a_row_of_labels_is_no_data(read, labels, text):
    table = read(text.format(labels, BODY)).table
    np.testing.assert_array_equal(numbers(table), DATA)
    assert [column.name for column in table.columns] == ["a", "b", "c"]
    assert "skipped" in str(table.notes[0]) and not questions(table)
    assert table.column("b").unit == ("kg" if "kg" in text else "")


def test_the_user_keeps_such_a_row(read):
    assert len(read(f"a,b,c\n2021,2021,2021\n{BODY}", keep_totals=True).table) == 21


def test_years_tell_repeated_names_apart(read):
    table = read(f"pop,pop,gdp\n2019,2020,2019\n{BODY}").table
    assert [column.name for column in table.columns] == ["pop 2019", "pop 2020", "gdp 2019"]


def test_well_numbers_under_a_line_of_settings(read):
    wells = RANDOM.uniform(0.1, 2, (8, 12)).round(3)
    text = "Plate:\tPlate1\t1.3\tPlateFormat\tEndpoint\tAbsorbance\tRaw\tFALSE\tOff\tOn\tA\tB\tC\n"
    text += "\t" + "\t".join(map(str, range(1, 13))) + "\n"
    text += "".join(
        f"{x}\t" + "\t".join(map(str, row)) + "\n" for x, row in zip("ABCDEFGH", wells, strict=True)
    )
    table = read(text).table
    assert [column.name for column in table.columns[1:]] == list(map(str, range(1, 13)))
    np.testing.assert_array_equal(numbers(table)[:, 1:], wells)


@pytest.mark.parametrize(
    "rows",
    [
        [[0, 0, 0], *DATA.tolist()],
        [[x, x**2, x**3] for x in range(1, 12)],
        [[x, 2 * x, 3 * x] for x in range(1, 12)],
        [[100, 100, 100], *(100 + DATA.cumsum(axis=0)).tolist()],
        [[2.0**x, 3.0**x, 4.0**x] for x in range(12)],
        [[1990 + x, 1991 + x, 1992 + x] for x in range(12)],
        [*([x, 2 * x + x % 3] for x in range(12)), [40, 150]],  # a lecturer's outlier
        [*DATA.tolist(), [5, 5, 900]],
        [[x, 120 * x + 1] for x in (0.1, 0.2, 0.5, 1, 2, 5, 10, 100)],
    ],
)
def test_the_ends_of_real_data_are_data(read, rows):
    names = ",".join("abc"[: len(rows[0])])
    table = read("\n".join([names, *(",".join(map(str, row)) for row in rows)])).table
    np.testing.assert_array_equal(numbers(table), rows)
    assert not questions(table) and not table.notes


@pytest.mark.parametrize(("text", "row"), [("a,b,c\n{0}\n{1}", 2), ("a,b,c\n{1}{0}\n", 22)])
@pytest.mark.parametrize("far", ["250.5,980,77.7", "0.01,0.02,0.05"])
def test_a_row_unlike_all_others_is_a_question(read, text, row, far):
    text = text.format(far, BODY)
    question = questions(read(text).table)["c"]
    assert f"Row {row} " in str(question.text)
    for answer in question.choices:
        table = read(text, **vars(ReadOptions().answered(answer))).table
        assert not questions(table)
        assert len(table) == (21 if answer.option == "range" else 20)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("land,2019,2020\nA,1,2\nB,2,4\nC,3,7\nland,2019,2020\n", "land 2019 2020"),
        ('"a" "b"\n"1" 1 2\n"2" 2 4\n"3" 3 7\n"a" "b"\n', "col1 a b"),
        ("a,b\nr1,1,2\nr2,2,4\nr3,3,7\na,b\n", "col1 a b"),
        ("x,y\n1,2\n2,4\n3,7\nx,y,remark\n", "x y"),
        ("## T ## p\n1 2\n2 4\n3 7\n## T ## p\n", "T p"),
        ("% T % p\n1,2\n2,4\n3,7\n", "T p"),
        ("#T #p\n1\t2\n2\t4\n3\t7\n", "T p"),
        ("# a\t\tb   c\n0\t\t1.5   2\n0\t\t2.5   4\n0\t\t3.5   7\n", "a b c"),
    ],
)
def test_headers_that_repeat_or_are_parted_oddly(read, contents, text, names):
    table = contents(read(text))
    assert list(table) == names.split() and table[names.split()[-1]] == [2, 4, 7]


def column(read, values, **options):
    text = "v,w\n" + "".join(f"{value},{index % 7}\n" for index, value in enumerate(values))
    return read(text, **options).table


AGES = [23, 35, 41, 19, 67, 52, 38, 29, 44, 71]
INCOMES = [0, 0, 1200, 5300, 800, 9100, 2750, 4100]


@pytest.mark.parametrize(
    "values",
    [
        [-9, *AGES, -9],
        [1, 2, -9, 2, 1, -9, 1, 2, -8, 1, -1],
        [0.5, 1.25, -9, 7.5, 12.75, -9, 30.5],
        [-9, -9, *INCOMES],
    ],
)
def test_a_repeated_nine_below_zero_is_a_gap(read, values):
    table = column(read, values)
    np.testing.assert_array_equal(np.isnan(table.column("v").values), np.less(values, 0))
    assert "v=-9" in table.read_with.missing and not questions(table)


@pytest.mark.parametrize(
    "values",
    [
        [-9, -9, 0, 5, 12, 18, 25],
        [-9, *AGES],
        [-1, *AGES],
        [-1, -1, -1, *INCOMES],
        [1, 2, 3, 4, 5, -1, 2, 3],
    ],
)
def test_a_lone_code_is_a_question(read, values):
    gap, real = questions(column(read, values))["v"].choices
    for answer, gaps in ((gap, np.less(values, 0).sum()), (real, 0)):
        table = column(read, values, **vars(ReadOptions().answered(answer)))
        assert np.isnan(table.column("v").values).sum() == gaps and not questions(table)


@pytest.mark.parametrize(
    "values",
    [
        [-1, 0, 1] * 4,
        [-1, 1] * 6,
        [-2, -1, 1, 2] * 3,
        [-9, 0, 9, 18] * 3,
        list(range(-9, 9)),
        [-9, -9, -3.5, 0, 4, 11, 20, 25],
        [-1, 0, 0.3, 0.7, 1] * 3,
        [-4, 0, 1, 2, 3, 1, 0],
        [-1, 1, 2, 3, 4, 5],
        [-1, *range(2, 26)],
    ],
)
def test_negative_numbers_in_step_with_the_rest_are_real(read, values):
    table = column(read, values)
    assert table.column("v").values.tolist() == values and not questions(table)


def test_a_code_holds_only_in_its_own_column(read, contents):
    text = "age,temp\n" + "".join(
        f"{a},{t}\n" for a, t in zip([-9, -9, *AGES], range(-9, 3), strict=True)
    )
    options = read(text).table.read_with
    again = contents(read(text, **vars(options)))
    assert again["age"][:2] == [None, None] and again["temp"][0] == -9


@pytest.mark.parametrize("labels", [[1, 2], [1, 2, 3, 4], [0, 1, 2], list(range(12))])
def test_numbered_columns_above_whole_numbers(read, labels):
    rows = RANDOM.integers(20, 99, (8, len(labels))) + 50 * (len(labels) == 2)
    lines = ["abcdefghijkl"[: len(labels)], labels, *rows]
    table = read("\n".join(",".join(map(str, line)) for line in lines)).table
    np.testing.assert_array_equal(numbers(table), rows)
