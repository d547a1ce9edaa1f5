"""Each kind of awkward file in further forms, all around one known table."""

import io
import random
from itertools import count

import numpy as np
import openpyxl
import pytest

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.roles import default_features, default_target

RNG = random.Random(1)
ROWS = [[round(RNG.uniform(1, top), 2) for top in (20, 5, 50)] for _ in range(24)]
NAMES = ["x", "z", "y"]
TABLE = dict(zip(NAMES, map(list, zip(*ROWS, strict=True)), strict=True))
OTHERS = [[x, z, round(51 - y, 2)] for x, z, y in ROWS]
SUM, MEAN = np.sum(ROWS, axis=0).round(2), np.mean(ROWS, axis=0).round(2)


def text(*rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def beside(cells, name="first"):
    """The table with one more column, which repeats `cells`."""
    return text([name, *NAMES], *([cells[i % len(cells)], *r] for i, r in enumerate(ROWS)))


@pytest.mark.parametrize(
    "content",
    [
        text(NAMES, *ROWS, [], [], NAMES, *OTHERS),
        text(["# run 1"], NAMES, *ROWS, [], ["# run 2"], NAMES, *OTHERS),
        text([2022, "", ""], NAMES, *ROWS, ["", "", ""], [2023, "", ""], NAMES, *OTHERS),
        text(NAMES, ["Control"], *ROWS, [], NAMES, ["Treated"], *OTHERS),
        text(NAMES, [*ROWS[0], "(2 readings)"], *ROWS[1:], separator=" "),
        text(NAMES, *ROWS[:9], ["# paused"], NAMES, *ROWS[9:]),
        text(["#x", "z", "y"], ["#m", "s", "kg"], *ROWS, separator=" "),
        "| x | z | y |\n|--|--|--|\n" + text(*(["", *r, ""] for r in ROWS), separator="|"),
        text(NAMES, [f"{ROWS[0][0]} ?", ROWS[0][1], f"{ROWS[0][2]} approx"], *ROWS[1:]),
    ],
    ids=count(),
)
def test_layouts(read, contents, content):
    assert contents(read(content)) == TABLE


def test_a_series_that_starts_anew_is_another_table(read, contents):
    first, second = ([[t, row[2]] for t, row in enumerate(rows)] for rows in (ROWS, OTHERS))
    assert contents(read(text("ty", *first, [], "ty", *second)))["y"] == TABLE["y"]


def test_names_that_all_have_the_same_number_of_words(read, contents):
    rows = ([f"Old Town {chr(65 + i)}", *row] for i, row in enumerate(ROWS))
    found = contents(read(text(["Station", *NAMES], *rows, separator="  ")))
    assert (found.pop("Station")[0], found) == ("Old Town A", TABLE)


@pytest.mark.parametrize("label", ["a", '"two\nlines"'])
def test_a_few_gaps_in_a_long_file(read, label):
    rows = [[1, 2, i + 0.5] for i in range(900)]
    rows[300][1], rows[500][2], rows[600][2], rows[700][2] = label, "", "NA", "tall"
    y = read(text(NAMES, *rows)).table.column("y")
    assert np.flatnonzero(np.isnan(y.values)).tolist() == [500, 600, 700]
    assert y.bad_cells == {700: "tall"}


def test_the_first_of_two_short_tables_is_read(read, contents):
    content = text(["Trial A"], NAMES, *ROWS[:6], [], ["Trial B"], NAMES, *OTHERS[:8])
    assert contents(read(content))["y"] == TABLE["y"][:6]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("2WD|4WD", ["2WD", "4WD"]),
        ("3G|4G|5G", ["3G", "4G", "5G"]),
        ("NA|EUW|KR|BR", ["NA", "EUW", "KR", "BR"]),
        ("NA|NSW|SA|VIC|QLD", [None, "NSW", "SA"]),
        ("2h 50m|19h|45m|5h 25m", [10200, 68400, 2700, 19500]),
        ("1d 2h 5m|2 days 3 hours|1 hour 6 mins", [93900, 183600, 3960]),
        ("1.02:00:00|03:00:00|2 days 00:00:01", [93600, 10800, 172801]),
        ("1h06|12h30", [3960, 45000]),
        ("9:30 Uhr|14:00 Uhr", [34200, 50400]),
        ("5:30 min|6:00 min", [330, 360]),
        ("1时6分|2小时30分钟", [3960, 9000]),
        ("-999|-9999|1|2|3|4", [None, None, 1]),
        ("-32768|1|2|3|4|5", [None, 1]),
        ("-1e30|1|2|3|4|5", [None, 1]),
        ("5||||7||||12|||||||||||||||", [5, None, None, None, 7]),
        ("5||||||||10||||||||20|||||||", [5] * 8 + [10] * 8 + [20] * 8),
    ],
)
def test_columns(read, contents, cells, values):
    assert contents(read(beside(cells.split("|"))))["first"][: len(values)] == values


@pytest.mark.parametrize(
    ("label", "statistic"),
    [
        ("Summe {}", np.sum),
        ("{} Ergebnis", np.sum),
        ("{} 汇总", np.sum),
        ("Subtotal {}", np.sum),
        ("Mittelwert {}", np.mean),
        ("Avg {}", np.mean),
    ],
)
def test_the_totals_of_groups(read, label, statistic):
    lines = []
    for group, rows in zip("ABC", np.split(np.array(ROWS), 3), strict=True):
        lines += [[group, *row] for row in rows]
        lines.append([label.format(group), *statistic(rows, axis=0).round(2)])
    assert read(text(["group", *NAMES], *lines)).table.totals == (8, 17, 26)


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        ([*ROWS, MEAN], (24,)),
        ([*ROWS, SUM, MEAN], (24, 25)),
        ([*ROWS[:12], SUM, *ROWS[12:]], (12,)),
        ([*ROWS, [MEAN[0], MEAN[1], 7.25]], ()),
        ([[x, z, x + z] for x in (-1, 1) for z in (-1, 1)] * 2 + [[0, 0, 0]], ()),
    ],
)
def test_totals_without_a_label(read, rows, totals):
    assert read(text(NAMES, *rows)).table.totals == totals


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Student", range(1, 25)),
        ("SNo", range(1, 25)),
        ("Invoice", range(536_365, 536_389)),
        ("Contact", [RNG.randrange(7 * 10**9, 10**10) for _ in ROWS]),
        ("Postnummer", [8000, 2100, 5000]),
    ],
)
def test_counters_and_keys_are_no_features(read, name, cells):
    table = read(beside(cells, name)).table
    assert default_features(table, default_target(table)) == ("x", "z")


def workbook(rows, last_format="General"):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell in book.active["C"]:
        cell.number_format = last_format
    book.save(file)
    return file.getvalue()


def test_a_formula_without_a_value_is_found_far_down(read):
    with pytest.raises(InputError, match="formula in C4802"):
        read(workbook([NAMES, *ROWS * 200, [1, 2, "=A2*2"]]))


def test_percentages_are_found_far_down(read):
    content = workbook([["a", "b", "c"], *ROWS * 200, [], NAMES, *ROWS], "0%")
    assert read(content, range="A4803:C").table.column("y").unit == "fraction"
