"""Several tables in one file, and pointing at one."""

import json

import pytest

from linreg_gui.cli import main
from linreg_gui.core.base.errors import InputError
from linreg_gui.files.reading import read_text

WEEKS = "week,y\n" + "".join(f"{202401 + i},{i % 5}\n" for i in range(12))
YEARS = "week,y\n2020,50\n2021,70\n2022,60\n"
TWO = f"Weekly\n{WEEKS}\nYearly\n{YEARS}"


@pytest.mark.parametrize(
    "second",
    [
        f"\nYearly\n{YEARS}",
        f"Yearly\n{YEARS}",
        f"\n{YEARS}",
        f"\n# yearly\n{YEARS}",
        "\nyear,sum\n1,2\n3,4\n",
        "\nland,2019,2020\nA,5,6\n",
        "a,b,c\n1,2,3\n4,5,6\n",
    ],
)
def test_a_second_table_is_left_out_and_named(read, contents, second):
    reading = read(WEEKS + second)
    assert contents(reading)["y"] == [i % 5 for i in range(12)]
    assert str(reading.table.notes[0]).startswith("Read A1:B13. Other tables stand in: A1")


def test_the_same_table_goes_on_under_a_repeated_header(read):
    later = "week,y\n" + "".join(f"{202501 + i},{i % 4}\n" for i in range(5))
    assert len(read(f"{WEEKS}\n{later}").table) == 17


def test_each_block_can_be_read_by_its_range(read, contents):
    outline = read(TWO).outline
    assert [str(area) for area in outline.blocks] == ["A2:B14", "A17:B20"]
    assert (str(outline.chosen), outline.header) == ("A2:B14", (1,))
    years = {"week": [2020, 2021, 2022], "y": [50, 70, 60]}
    for pointed in (
        {"range": "A17:B20"},
        {"range": "a16:b"},
        {"range": "17:99"},
        {"header_row": 17},
    ):
        assert contents(read(TWO, **pointed)) == years


def test_a_range_takes_just_its_cells(read, contents):
    assert contents(read(TWO, range="B18:B19")) == {"col1": [50, 70]}
    assert contents(read(TWO, range="B18:B19", header_row=17)) == {"y": [50, 70]}
    assert contents(read(TWO, range="A19:B20", header_row=17))["y"] == [70, 60]
    assert len(read(TWO, range="A2:B20").table) == 15


def test_several_header_rows(read, contents):
    text = ",Size,Money\ncity,area,price\nBonn,1,2\n"
    assert list(contents(read(text, header_row=1, header_rows=2))) == [
        "city",
        "Size area",
        "Money price",
    ]


def test_a_refusal_shows_the_cells_and_names_a_range_that_works(read, contents):
    text, seen = "x,y\n1,900\n2,1,200\n3,800\n", []
    with pytest.raises(InputError, match=r"Row 3 has more.* the range A1:B4"):
        read_text(text, "slipped", outlined=seen.append)
    assert seen[-1].sheet.rows([2]) == [["2", "1", "200"]]
    for cells in ("A1:B4", "A:C"):
        reading = read(text, range=cells)
        assert contents(reading) == {"x": [1, 3], "y": [900, 800]}
        assert str(reading.table.notes[0]).endswith("too few: 3")


def test_the_flags(tmp_path, capsys):
    path = tmp_path / "two.csv"
    path.write_text(TWO + "Total,180\n")
    flags = ["--range", "A17:B21", "--header-row", "17-17", "--numbers", "week", "--real", "NA"]
    assert main(["fit", str(path), "--json", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["least_squares"]["coefficients"] == {
        "week": pytest.approx(5)
    }
