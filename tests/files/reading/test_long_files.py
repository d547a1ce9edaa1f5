"""What stands below the rows that the reader studies first is read like the rest."""

import numpy as np
import pytest

from linreg_gui.core.base.errors import Cancelled, InputError
from linreg_gui.files.reading import read_text

ROWS = "".join(f"{i},{i}.5,a\n" for i in range(300))
START = "x,y,kind\n" + ROWS


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("7,NA,NA", [7, None, None]),
        ("7,#DIV/0!, b ", [7, None, "b"]),
        ("NA,NA,NA", [None, None, None]),
        ('7, "1,234.5",007', [7, 1234.5, "007"]),
        ("7,0.12345678901234567,True", [7, 0.12345678901234567, "True"]),
        ("99999999999999999999999,1,a", [1e23, 1, "a"]),
        ("7,1,a,,,", [7, 1, "a"]),
        ('7,1,"a', [7, 1, '"a']),
        ("7", [7, None, None]),
        ('7,1,5" disk', [7, 1, '5" disk']),
        ('7,1,"' + "line\n" * 500 + 'end"', [7, 1, "line\n" * 500 + "end"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_late_surprise(read, contents, row, cells):
    reading = read(f"{START}{row}\n{ROWS}")
    assert [column[300] for column in contents(reading).values()] == cells
    assert contents(reading)["y"][301:] == [i + 0.5 for i in range(300)]
    assert not any(column.bad_cells for column in reading.table.columns)


@pytest.mark.parametrize("word", ["tall", "inf", "True"])
def test_a_late_stray_word(read, word):
    y = read(f"{START}7,{word},a\n{ROWS}").table.column("y")
    assert (y.bad_cells, y.values[299], y.values[301]) == ({300: word}, 299.5, 0.5)


def test_late_remarks_and_totals(read):
    text = f"{START}x,y,kind\n\n# later\n{ROWS}Total,90000,\n\nSource: a, b, c, d, e\n"
    table = read(text).table
    assert (len(table), table.totals) == (601, (600,))
    assert table.row_numbers[[299, 300, 600]].tolist() == [301, 305, 605]


@pytest.mark.parametrize(("late", "value"), [("1,5", 1.5), ("1.5", 1.5), ("1.234", None)])
def test_a_decimal_mark_that_shows_late(read, late, value):
    y = read("x;y\n" + "1;2\n" * 400 + f"1;{late}\n").table.column("y")
    assert y.values[-1] == value if value else y.question.option == "decimal"


@pytest.mark.parametrize("rows_before", [149, 150, 151, 300])
@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("7,1,200,a", "Row {} has more"),
        ("7," * 200, "Row {} has more"),
    ],
    ids=["surplus", "huge surplus"],
)
def test_a_broken_row_is_named(read, rows_before, row, message):
    with pytest.raises(InputError, match=message.format(rows_before + 2)):
        read("x,y,kind\n" + "1,2,a\n" * rows_before + f"{row}\n{ROWS}")


def test_codes_survive(read):
    text = "zip,y\n" + "00123,1.50\n" * 400
    assert read(text, categories=("ZIP",)).table.column("zip").levels == ("00123",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_characters_and_line_ends_throughout(read, encoding, end):
    text = "城市,月租\n" + "".join(f"天津{i % 3},{i}\n" for i in range(3000))
    table = read(text.replace("\n", end).encode(encoding), encoding=encoding).table
    assert table.columns[0].levels == ("天津0", "天津1", "天津2")
    assert table.columns[1].values.tolist() == list(range(3000))
    assert table.row_numbers[-1] == 3001


def test_progress_rises_to_one():
    reports = []
    read_text(START + ROWS, "long", progress=reports.append)
    assert len(reports) > 5
    assert (reports[0], reports[-1]) == (pytest.approx(0, abs=0.03), 1)
    assert np.diff(reports).min() > -1e-12


@pytest.mark.parametrize("moment", [0, 0.5, 0.9])
def test_cancelling(moment):
    def cancel(done):
        if done >= moment:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_text(START + ROWS, "long", progress=cancel)


@pytest.mark.parametrize("separator", [";", "\t"])
@pytest.mark.parametrize(
    ("usual", "late", "values"),
    [
        ("1.5", "2,5", [1.5, 2.5]),
        ("1,5", "2.5", [1.5, 2.5]),
        ("1,5", "2.345", None),
        ("1.5", "2,345", None),
    ],
)
def test_mixed_marks_mean_the_same_in_short_and_long_files(read, separator, usual, late, values):
    for rows in (3, 9000):
        text = "x;y\n" + f"1;{usual}\n" * rows + f"1;{late}\n"
        y = read(text.replace(";", separator)).table.column("y")
        if values:
            assert (y.values[-2:].tolist(), y.question) == (values, None)
        else:
            assert y.question.option == "decimal"


def test_many_different_words(read, contents):
    names = [f"Person {number * 7919 % 30011:x}" for number in range(30_000)]
    rows = (f'{name},"${i:,}.50",1/{i % 28 + 1}/2024\n' for i, name in enumerate(names))
    reading = read("name,price,day\n" + "".join(rows) + "NA,tall,soon\nx,$1,1/1/2024\n")
    name, price, day = reading.table.columns
    assert contents(reading)["name"] == [*names, None, "x"]
    assert name.levels == (*names, "x")
    assert price.values[:-2].tolist() == [i + 0.5 for i in range(30_000)]
    assert (price.bad_cells, day.bad_cells) == ({30_000: "tall"}, {30_000: "soon"})
