import io
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path

import openpyxl
import pytest
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.units import FRACTION
from linreg_gui.files.reading import limits, read_file

ROWS = [
    ["day", "city", "code", "price"],
    [date(2024, 1, 31), "Köln", 1, 1.234],
    [datetime(2024, 2, 1, 12), " Bonn ", 2.0, 0.1 + 0.7],
]
TABLE = {
    "day": ["2024-01-31", "2024-02-01T12:00"],
    "city": ["Köln", "Bonn"],
    "code": [1, 2],
    "price": [1.234, 0.1 + 0.7],
}


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_xlsx(read, contents):
    reading = read(workbook(Data=ROWS), name="rents.xlsx")
    assert contents(reading) == TABLE
    assert (reading.sheets, reading.used.sheet, reading.table.notes) == (("Data",), "Data", ())
    assert reading.table.column("price").question is None


@pytest.mark.parametrize("name", ["rents.xls", "rents.ods"])
def test_other_formats(contents, name):
    assert contents(read_file(Path(__file__).with_name(name))) == TABLE


def test_the_content_counts_and_not_the_name(read, contents):
    assert contents(read(workbook(Data=ROWS), name="rents.csv")) == TABLE
    assert contents(read("x\ty\n1\t2\n", name="export.xls")) == {"x": [1], "y": [2]}


def test_a_table_away_from_the_corner(read, contents):
    rows = [[], [None, "Rents"], [], *([None, *row] for row in ROWS), [], [None, "Source: us"]]
    reading = read(workbook(Data=rows))
    assert contents(reading) == TABLE
    assert (reading.table.row_numbers.tolist(), reading.used.header_row) == ([5, 6], 4)


def test_sheet_choice(read, contents):
    long = [["x", "y"], *([i, 2 * i] for i in range(10))]
    book = workbook(hidden=["Old"], Old=long, Notes=[["Version", 2]], Empty=[], Data=ROWS)
    reading = read(book)
    assert (contents(reading), reading.sheets) == (TABLE, ("Old", "Notes", "Empty", "Data"))
    assert "“Data”" in str(reading.table.notes[0])
    assert len(read(book, sheet="old").table) == 10
    with pytest.raises(InputError, match=r"no sheet “New”.*Old, Notes"):
        read(book, sheet="New")
    with pytest.raises(InputError, match="empty"):
        read(book, sheet="Empty")


def test_text_errors_and_truth_among_numbers(read, contents):
    cells = [1.5, "2,5", "#DIV/0!", "tall", True, 3]
    reading = read(workbook(Data=[["x", "y"], *([cell, 1] for cell in cells)]))
    assert contents(reading)["x"] == [1.5, 2.5, None, None, None, 3]
    assert reading.table.column("x").bad_cells == {3: "tall", 4: "TRUE"}


def test_codes_have_the_levels_of_a_csv_file(read):
    code = read(workbook(Data=ROWS), categories=("code",)).table.column("code")
    assert code.levels == ("1", "2")


def test_years_as_names(read, contents):
    rows = [["land", 2019, 2020], ["A", 5, 6], ["B", 7, 8]]
    assert list(contents(read(workbook(Data=rows)))) == ["land", "2019", "2020"]


def test_notes_beside_the_table(read, contents):
    rows = [["x", "y", None, "slope", 2], [1, 2, None, "bias", 0], [2, 4], [3, 6], [5, 10], [6, 12]]
    table = contents(read(workbook(Data=rows)))
    assert (table["x"], table["y"]) == ([1, 2, 3, 5, 6], [2, 4, 6, 10, 12])


def test_a_cell_in_the_far_corner(read):
    with pytest.raises(InputError, match="stray cell"):
        read(workbook(Data=[*ROWS, *[[]] * 20_000, {"XFD": 1}]))


def test_unpacked_size(read, monkeypatch):
    book = workbook(Data=[["x" * 1000]] * 50 + [[1]] * 1000)
    monkeypatch.setattr(limits, "MOST_BYTES", len(book) + 1)
    with pytest.raises(InputError, match="too large"):
        read(book)


def test_a_workbook_that_was_cut_short(read):
    with pytest.raises(InputError, match="damaged"):
        read(workbook(Data=ROWS)[:2000])


@pytest.mark.parametrize("kind", ["0%", "#,##0.0 %;[Red]-0.0 %", "rates.xls", "rates.ods"])
def test_cells_shown_as_percentages_are_fractions(read, kind):
    if kind.startswith("rates"):
        table = read_file(Path(__file__).with_name(kind)).table
    else:
        rows = [[None, rate, 100 * rate, 1] for rate in (0.1, 0.2, 0.2, 0.45)]
        saved = workbook(Cover=[["Rates"]], Data=[[], [None, "rate", "points", "y"], *rows])
        book = openpyxl.load_workbook(io.BytesIO(saved))
        for row in book["Data"]["B3:C6"]:
            row[0].number_format, row[1].number_format = kind, '0"%"'
        book.save(saved := io.BytesIO())
        table = read(saved.getvalue()).table
    assert [column.unit for column in table.columns] == [FRACTION, "", ""]
    assert table.column("rate").values.tolist() == [0.1, 0.2, 0.2, 0.45]


def test_times_and_durations_are_seconds(read, contents):
    cells = [time(9, 30), timedelta(hours=26, seconds=1.5), time(0, 0)]
    assert contents(read(workbook(Data=[["t", "y"], *([cell, 1] for cell in cells)])))["t"] == [
        34200,
        93601.5,
        0,
    ]


def test_merged_cells_hold_for_each_of_their_rows(read, contents):
    rows = [
        ["x", "plot", "Heat", None],
        [None, None, "min", "max"],
        [1, "a", 2, 3],
        [2, None, 4, 5],
        [3, "b", 6, 7],
    ]
    book = openpyxl.load_workbook(io.BytesIO(workbook(Data=rows)))
    for cells in ("A1:A2", "B1:B2", "C1:D1", "B3:B4"):
        book.active.merge_cells(cells)
    book.save(saved := io.BytesIO())
    table = contents(read(saved.getvalue()))
    assert table["plot"] == ["a", "a", "b"]
    assert [table["x"], *list(table.values())[2:]] == [[1, 2, 3], [2, 4, 6], [3, 5, 7]]


@pytest.mark.parametrize("stored", ["<v />", "<v>0</v>", "<v>7</v>"])
def test_formulas_without_a_stored_value(read, contents, stored):
    rows = [["x", "z", "y"], *([i, i % 2, f"=2*A{i + 1}"] for i in range(1, 5))]
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Data=rows))) as old,
        zipfile.ZipFile(saved := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name, old.read(name).decode().replace("<v></v>", "<v />").replace("<v />", stored)
            )
    if "7" in stored:
        assert contents(read(saved.getvalue()))["y"] == [7] * 4
    else:
        with pytest.raises(InputError, match=r"formula in C2.*save it again"):
            read(saved.getvalue())
    assert list(contents(read(saved.getvalue(), range="A:B"))) == ["x", "z"]


HOURS = [0.5, 24, 25.5, 36, 1439, 1441.5, 30_000]


@pytest.mark.parametrize("shown_as", ["[h]:mm", "h:mm", "hh:mm:ss"])
@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize("suffix", [".xls", ".xlsx"])
def test_long_times_in_either_date_system(read, shown_as, from_1904, suffix):
    saved = io.BytesIO()
    if suffix == ".xls":
        book = xlwt.Workbook()
        book.dates_1904 = from_1904
        sheet = book.add_sheet("Data")
        sheet.write(0, 0, "took")
        for row, hours in enumerate(HOURS, 1):
            sheet.write(row, 0, hours / 24, xlwt.easyxf(num_format_str=shown_as))
    else:
        book = openpyxl.Workbook()
        book.epoch = CALENDAR_MAC_1904 if from_1904 else book.epoch
        book.active.append(["took"])
        for row, hours in enumerate(HOURS, 2):
            book.active.cell(row, 1, hours / 24).number_format = shown_as
    book.save(saved)
    took = read(saved.getvalue()).table.column("took")
    assert took.unit == "s" and took.values.tolist() == [3600 * hours for hours in HOURS]


def test_a_sheet_of_descriptions_is_passed_over(read):
    notes = [
        *(["Country", f"Land {chr(65 + i % 26)}"] for i in range(90)),
        *(["Time", 2012 + i] for i in range(10)),
    ]
    data = [["x", "y"], *([i, i * i] for i in range(10))]
    assert read(workbook(Structure=notes, Data=data)).used.sheet == "Data"


def test_columns_of_flags_part_no_table(read, contents):
    rows = [["Updated", "08/12/2022"], *[[]] * 5, ["land", "a", None, "b"]]
    rows += [[f"Land {i}", i * i, None, i % 5] for i in range(12)]
    assert list(contents(read(workbook(Data=rows)))) == ["land", "a", "b"]
