"""The same table, saved in many ways."""

import plistlib
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.files.reading import read_text
from linreg_gui.files.reading.sources import decoding

CLEAN = "city,area,price\nKöln,50.5,1200\nNew York,61,2500.25\nBonn,-0.75,900\n"
TABLE = {
    "city": ["Köln", "New York", "Bonn"],
    "area": [50.5, 61, -0.75],
    "price": [1200, 2500.25, 900],
}
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": 'city  area price\n Köln  50.5\t1200 \n"New York" 61 2500.25\nBonn -.75   900.\n',
    "decimal commas": GERMAN,
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "quoted decimal commas": 'city,area,price\nKöln,"50,5",1200\nNew York,61,"2500,25"\n'
    'Bonn,"-0,75",900',
    "quoted thousands": CLEAN.replace("1200", '"1,200"').replace("2500.25", '"2,500.25"'),
    "sep line": "sep=;\n" + GERMAN,
    "unusual sep line": "sep=~\r\n" + CLEAN.replace(",", "~"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "doubled cr": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "dos end of file": CLEAN + "\x1a",
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without bom": CLEAN.encode("utf-16-le"),
    "cp1252": GERMAN.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "spaces around cells": CLEAN.replace(",", " , "),
    "space before quotes": CLEAN.replace(",61", ', "61"'),
    "title": "Rents\n\n" + CLEAN,
    "title with commas": "Rents in Köln, Bonn, New York\n" + CLEAN,
    "padded title": "Rents 2024;;\n;;\n" + GERMAN,
    "export details": "Report,Rents\nExported,2024-01-31\nRows,3\n\n" + CLEAN,
    "comments": "# made up, in 2024\n# by us\n" + CLEAN.replace("Bonn", "# checked\nBonn"),
    "many comments": "# a, b, c\n" * 400 + CLEAN,
    "commented header": "# " + CLEAN,
    "group names": ",Size,Money\n" + CLEAN,
    "units": CLEAN.replace("price\n", "price\n,m²,EUR\n"),
    "units in brackets": CLEAN.replace("price\n", "price\n[-],[sq. yd],[guilders]\n"),
    "blank rows": "\n\n" + CLEAN.replace("Bonn", "\n  \n,,\nBonn") + "\n,,\n",
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "trailing separator in the data alone": CLEAN.replace("0\n", "0,\n").replace("5\n", "5,\n"),
    "footer": CLEAN + "Source: our survey\n",
    "numbered footnotes": CLEAN + "\n1,Without the suburbs,\n2,Estimated,\n",
    "footer with commas": CLEAN + "\nSource: Smith, Jones, Lee, Kim, 2020\nPreliminary\n",
    "second table": CLEAN + "\nLast year\ntown,size,rent\nUlm,1,2\n",
    "files joined": CLEAN.replace("New York", "\ncity,area,price\nNew York"),
    "repeated header": CLEAN.replace("Bonn", "city,area,price\nBonn"),
    "padded by a spreadsheet": GERMAN.replace("\n", ",,\n"),
    "padded below a title": ("Rents\n" + GERMAN).replace("\n", ",,\n"),
    "each line quoted": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "short descriptions": CLEAN.replace("price\n", "price\nHome town,Floor area,Rent paid\n"),
    "padded with semicolons": CLEAN.replace("\n", ";;\n"),
    "descriptions": CLEAN.replace(
        "price\n", "price\nWhere do you live?,How large is it?,What do you pay?\n"
    ),
    "descriptions and import details": CLEAN.replace(
        "price\n",
        "price\nWhere do you live?,How large is it?,What do you pay?\n"
        + ",".join(f'"{{""ImportId"":""QID{i}""}}"' for i in range(3))
        + "\n",
    ),
    "descriptions above": "Where do you live?,How large is it?,What do you pay?\n" + CLEAN,
    "section labels": CLEAN.replace("Köln", "West\nKöln").replace("Bonn", "\nSouth\nBonn"),
    "details without a blank row": "Operator,Anna\nRun,3\n" + CLEAN,
    "a page break": "Rents\n" + CLEAN.replace("Bonn", "\n\fRents, page 2\ncity,area,price\nBonn"),
    "a box above": "rate,0.2\nyear,2024\n\n" + CLEAN,
    "a box below": CLEAN + "\nslope,2.5\nbias,7\n",
    "a box beside": "city,area,price,,what,n\nKöln,50.5,1200,,rows,3\n"
    "New York,61,2500.25,,,\nBonn,-0.75,900,,,\n",
    "lined up": "city       area     price\nKöln       50.5      1200\n"
    "New York   61     2500.25\nBonn      -0.75       900\n",
    "single spaces": "city area price\nKöln 50.5 1200\nNew York 61 2500.25\nBonn -0.75 900\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "markdown": "| city | area | price |\n|---|--:|--:|\n| Köln | 50.5 | 1200 |\n"
    "| New York | 61 | 2500.25 |\n| Bonn | -0.75 | 900 |\n",
}


@pytest.mark.parametrize("kind", SAVED)
def test_reads_like_the_clean_file(read, contents, kind):
    reading = read(SAVED[kind])
    assert contents(reading) == TABLE
    assert not any(column.bad_cells or column.question for column in reading.table.columns)
    assert reading.table.totals == ()


@pytest.mark.parametrize("kind", SAVED)
def test_the_options_used_give_the_same_table_again(read, contents, kind):
    used = read(SAVED[kind]).used
    assert contents(read(SAVED[kind], **vars(used))) == TABLE


def test_a_clean_file_has_no_notes(read):
    reading = read(CLEAN, name="rents.csv")
    assert (reading.table.name, reading.table.notes) == ("rents.csv", ())
    used = reading.used
    assert (used.separator, used.decimal, used.encoding, used.header_row) == (",", ".", "utf-8", 1)


def test_what_was_skipped_is_noted_and_rows_keep_their_numbers(read):
    table = read("Rents\nx,y\nm,kg\n1,2\n\n3,4\nSource: us\n").table
    assert table.row_numbers.tolist() == [4, 6]
    assert [column.unit for column in table.columns] == ["m", "kg"]
    assert list(map(str, table.notes)) == [
        "The text above the table, up to row 1, was skipped.",
        "Read as units or descriptions, not as data: row 3",
        "Rows skipped as remarks or repeated headers: 7",
    ]


def test_pasted_text(contents):
    reading = read_text(GERMAN.replace(";", "\t").replace("\n", "\r\n"), "Clipboard")
    assert (reading.table.name, contents(reading)) == ("Clipboard", TABLE)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", ["面积", "月租"]),
        ("cp1251", ["Площадь", "Цена квартиры"]),
        ("cp1250", ["Powierzchnia użytkowa", "Wartość"]),
        ("cp932", ["部屋の面積", "家賃の合計"]),
        ("cp949", ["면적", "월세 가격"]),
    ],
)
def test_code_pages(read, contents, encoding, names):
    assert list(contents(read(f"{','.join(names)}\n1,2\n3,4\n".encode(encoding)))) == names


@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [
        (
            "en_GB.UTF-8",
            "cp1252",
            "Größe|m²|£|£ price|año|Höhe|Temp °C|Preis €|µg|durée|Ångström|côté",
        ),
        ("pl_PL", "cp1250", "Wartość|Długość|m°|cena zł"),
        ("cs_CZ.UTF-8", "cp1250", "výška|počet|věk"),
        ("ru_RU.UTF-8", "cp1251", "Цена|вес|№"),
        ("tr_TR.UTF-8", "cp1254", "ağırlık|yaş"),
        ("el_GR.UTF-8", "cp1253", "ύψος|τιμή"),
        ("zh_CN.UTF-8", "gbk", "面积|温度|年"),
        ("zh_TW.UTF-8", "cp950", "價格|面積"),
        ("ja_JP.UTF-8", "cp932", "気温|価格|年"),
        ("ko_KR.UTF-8", "cp949", "면적|몸무게"),
        ("ja_JP.UTF-8", "utf-8", "é|£|m²|年|Größe"),
        ("C", "utf-8", "é|£|m²|年|Größe"),
    ],
)
def test_the_locale_settles_a_short_header(read, contents, monkeypatch, language, encoding, names):
    monkeypatch.setenv("LC_ALL", language)
    for name in names.split("|"):
        assert list(contents(read(f"{name},y\n1,2\n3,4\n".encode(encoding)))) == [name, "y"]


def test_an_accent_far_into_the_file_decides_the_encoding(read):
    text = "city,y\n" + "Bonn,1\n" * 60_000 + "Düsseldorf,2\nKöln,3\n"
    assert read(text.encode("cp1252")).table.columns[0].levels == ("Bonn", "Düsseldorf", "Köln")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "2104,3,399900\n1600,3,329900\n",
            {"col1": [2104, 1600], "col2": [3, 3], "col3": [399900, 329900]},
        ),
        ("1,5;2,5\n3,5;4,5\n", {"col1": [1.5, 3.5], "col2": [2.5, 4.5]}),
        ("1,5 2,5\n3,5 4,5\n", {"col1": [1.5, 3.5], "col2": [2.5, 4.5]}),
        ("a,1\nb,2\n", {"col1": ["a", "b"], "col2": [1, 2]}),
        ("?,1\n2,3\n4,5\n", {"col1": [None, 2, 4], "col2": [1, 3, 5]}),
        ("1,,\n2,3,4\n5,6,7\n", {"col1": [1, 2, 5], "col2": [None, 3, 6], "col3": [None, 4, 7]}),
        ("x y\n1 2\n#3 4\n5 6\n", {"x": [1, 5], "y": [2, 6]}),
        ("My data\n1,2.5\n3,4.5\n", {"col1": [1, 3], "col2": [2.5, 4.5]}),
        ("# x y\n1 2\n3 4\n", {"x": [1, 3], "y": [2, 4]}),
        ("A run of 2 trials\nx y\n1 2\n3 4\nend of the run\n", {"x": [1, 3], "y": [2, 4]}),
        (",x\n0,5\n1,6\n", {"col1": [0, 1], "x": [5, 6]}),
        (",0,1\n0,5.5,1\n1,6.5,2\n", {"col1": [0, 1], "0": [5.5, 6.5], "1": [1, 2]}),
        ('"x" "y"\n"1" 5 6\n"2" 7 8\n', {"col1": [1, 2], "x": [5, 7], "y": [6, 8]}),
        ("land,2019,2020\nA,5,6\nB,7,8\n", {"land": ["A", "B"], "2019": [5, 7], "2020": [6, 8]}),
        ("2B,3B\n5,6\n7,8\n", {"2B": [5, 7], "3B": [6, 8]}),
        ("Sales, Bonn\nyear,count\n1,5\n2,20\n", {"year": [1, 2], "count": [5, 20]}),
        ("x,y\n1,2\n3,4\n\nMade by us on 2024-01-31\n", {"x": [1, 3], "y": [2, 4]}),
        ("x,y\n1,2\n3,4\n(2 rows)\n", {"x": [1, 3], "y": [2, 4]}),
        ("x\t\ty\n1\t\t2\n100000000\t4\n", {"x": [1, 1e8], "y": [2, 4]}),
        (",kind\n1,a\n2,b\n", {"col1": [1, 2], "kind": ["a", "b"]}),
        ("Falling\nt,s\n1,5\n2,20\n", {"t": [1, 2], "s": [5, 20]}),
        ("x,x,x_2\n1,2,3\n", {"x": [1], "x_3": [2], "x_2": [3]}),
        ('"long\nname",y\n1,2\n', {"long name": [1], "y": [2]}),
        ("#,y\n1,2\n", {"#": [1], "y": [2]}),
        ("x,y,z\n1,,\n2,3,4\n5\n", {"x": [1, 2, 5], "y": [None, 3, None], "z": [None, 4, None]}),
        ("a,b\nred,big\nblue,small\n", {"a": ["red", "blue"], "b": ["big", "small"]}),
        ("tags,y\na;b,1\nc;d,2\n", {"tags": ["a;b", "c;d"], "y": [1, 2]}),
        ("car\ty\nModel 3\t1\nModel 5\t2\n", {"car": ["Model 3", "Model 5"], "y": [1, 2]}),
        ("hue,y\n#ff0000,1\n#00ff00,2\n", {"hue": ["#ff0000", "#00ff00"], "y": [1, 2]}),
        ("x\n1.5\n2.5\n", {"x": [1.5, 2.5]}),
        ("floor area price\n1 2\n3 4\n", {"col1": [1, 3], "col2": [2, 4]}),
        ("floor area  price\n1 2\n3 4\n", {"floor area": [1, 3], "price": [2, 4]}),
        ("t (s) v (m/s)\n1 2\n3 4\n", {"t (s)": [1, 3], "v (m/s)": [2, 4]}),
        ("# t [s] U [mV]\n# ----\n1 2\n3 4\n", {"t [s]": [1, 3], "U [mV]": [2, 4]}),
        ("# made by\n# all of us\n# in May 2024\n1 2\n3 4\n", {"col1": [1, 3], "col2": [2, 4]}),
        ("HDR a b c\n" * 6 + "HDR end of it\n1 2\n3 4\n", {"col1": [1, 3], "col2": [2, 4]}),
        ("x y\n1 2 *\n3 4 # again\n5* 6\n7 8\n", {"x": [1, 3, 5, 7], "y": [2, 4, 6, 8]}),
        ("x y\n1 2\nx y\n3 4\n", {"x": [1, 3], "y": [2, 4]}),
        (
            "Wind   Air\nspeed  heat\n1      2\n3      4\n",
            {"Wind speed": [1, 3], "Air heat": [2, 4]},
        ),
        (
            " a   b   c\n 1       3\n 4   5   6\n 7       9\n",
            {"a": [1, 4, 7], "b": [None, 5, None], "c": [3, 6, 9]},
        ),
        ("    x   y\n1  5.5  6\n2  7.5  8\n", {"col1": [1, 2], "x": [5.5, 7.5], "y": [6, 8]}),
        ("x,y\nFiat,5,6\nOpel,7,8\n", {"col1": ["Fiat", "Opel"], "x": [5, 7], "y": [6, 8]}),
        ("# R\nx,y\n1,5.5,6\n2,7,8\n", {"col1": [1, 2], "x": [5.5, 7], "y": [6, 8]}),
        ("Run 1\nx y\n1 2\n2 4\n\nRun 2\nx y\n1 3\n2 5\n", {"x": [1, 2], "y": [2, 4]}),
        ("x;y\n7;5,5;6\n3;7;8\n", {"col1": [7, 3], "x": [5.5, 7], "y": [6, 8]}),
        (
            "x,y\n1,2\n3,4,again\n5,6\n",
            {"x": [1, 3, 5], "y": [2, 4, 6], "col3": [None, "again", None]},
        ),
        (
            ",Heat,,Rain,\nday,min,max,min,max\n1,2,3,4,5\n",
            {"day": [1], "Heat min": [2], "Heat max": [3], "Rain min": [4], "Rain max": [5]},
        ),
        (
            "plot,y\nnorth,1\n,2\nsouth,3\n,4\n",
            {"plot": ["north", "north", "south", "south"], "y": [1, 2, 3, 4]},
        ),
        ("year,y\n2023,1\n,2\n2024,3\n,4\n", {"year": [2023, 2023, 2024, 2024], "y": [1, 2, 3, 4]}),
        ("x,y\n2.5,1\n,2\n7,3\n,4\n", {"x": [2.5, None, 7, None], "y": [1, 2, 3, 4]}),
        ("x,,y\n1,,2\n3,,4\n", {"x": [1, 3], "y": [2, 4]}),
        ("x,y,,x,y\n1,2,,5,6\n3,4,,7,8\n", {"x": [1, 3], "y": [2, 4]}),
        (
            'x,y,z\n1,2,a\n3,4,"\n5,6,b\n7,8,"\n',
            {"x": [1, 3, 5, 7], "y": [2, 4, 6, 8], "z": ["a", '"', "b", '"']},
        ),
        ('x,y\n1,2\n"3,4\n5,6\n', {"x": [1, None, 5], "y": [2, 4, 6]}),
        ('"a","y"\n"the \\"best\\"",1\n"b",2\n', {"a": ['the "best"', "b"], "y": [1, 2]}),
        ("1.5\n", {"col1": [1.5]}),
        ("mass\n12 kg\n13 kg\n", {"mass": [12, 13]}),
        ("floor area\n12\n13\n", {"floor area": [12, 13]}),
        ("home town\nNew York\nBonn\n", {"home town": ["New York", "Bonn"]}),
    ],
)
def test_headers_and_separators(read, contents, text, expected):
    assert contents(read(text)) == expected


def test_a_row_of_words_among_the_data_does_not_become_the_header(read):
    table = read("x,y\n1,2\nlost,lost\n" + "3,4\n" * 20).table
    assert (len(table), table.column("y").bad_cells) == (22, {1: "lost"})


@pytest.mark.parametrize(
    ("text", "option", "results"),
    [
        (
            "pupil,1,2,3\n" + "A,5,6,9\n" * 3,
            "header_row",
            {"1": {"pupil": ["A"] * 3, "1": [5] * 3, "2": [6] * 3, "3": [9] * 3}},
        ),
        ("oops,1.5\n2,3\n4,5\n", "header_row", {"0": {"col1": [None, 2, 4], "col2": [1.5, 3, 5]}}),
        ("x\n1,5\n2,5\n", "separator", {";": {"x": [1.5, 2.5]}}),
        (
            "nm,400,410\n1,5,6\n2,7,8\n",
            "header_row",
            {
                "1": {"nm": [1, 2], "400": [5, 7], "410": [6, 8]},
                "0": {"col1": [None, 1, 2], "col2": [400, 5, 7], "col3": [410, 6, 8]},
            },
        ),
    ],
)
def test_an_ambiguous_file_asks(read, contents, text, option, results):
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    question = raised.value.question
    assert question.option == option
    for answer, expected in results.items():
        assert answer in dict(question.answers)
        value = int(answer) if option == "header_row" else answer
        assert contents(read(text, **{option: value})) == expected


def test_overrides(read, contents):
    assert contents(read("a:b\n1:2\n", separator=":")) == {"a": [1], "b": [2]}
    assert contents(read("a\tb\n1\t2\n", separator="tab")) == {"a": [1], "b": [2]}
    assert contents(read("0,0\n5,6\n1,2\n", header_row=2)) == {"5": [1], "6": [2]}
    assert list(contents(read("é,b\n1,2\n".encode("mac-roman"), encoding="mac-roman"))) == [
        "é",
        "b",
    ]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("x,y\n1,900\n2,1,200\n3,800\n", 3),
        ("x,y\n1,1,100\n2,1,200\n3,1,300\n", 2),
        ("x,y\n1,5,2,5\n3,5,4,5\n", 2),
        ("x,y,\n1,900,\n2,1,200,\n3,800,\n4,700,\n5,600,\n6,500,\n", 3),
        ("1,900\n2,1,200\n3,800\n4,700\n5,600\n6,500\n", 2),
        ("x y z\n1 2 3\n4 6\n7 8 9\n", 3),
    ],
)
def test_cells_that_have_slipped_are_refused(read, text, row):
    with pytest.raises(InputError, match=f"Row {row} has more or fewer cells"):
        read(text)


def test_quoted_numbers_show_their_decimal_mark_too():
    assert read_text('"x","y"\n"1.5","2"\n"2.25","3"\n', "t").table.read_with.decimal == "."


def test_a_word_that_is_repeated_does_not_drown_the_header(read, contents, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    text = "城市,月租\n" + "".join(f"天津{i % 3},{i}\n" for i in range(40))
    assert list(contents(read(text.encode("gbk")))) == ["城市", "月租"]


@pytest.mark.parametrize(
    ("language", "encoding", "name"),
    [("cs_CZ", "cp1250", "věk"), ("zh-Hans_CN", "gbk", "年"), ("zh-Hant_HK", "cp950", "價格")],
)
def test_macos_tells_its_language(read, contents, monkeypatch, tmp_path, language, encoding, name):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    settings = plistlib.dumps({"AppleLocale": language}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(settings)
    monkeypatch.setattr(decoding, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for variable, value in {"LC_ALL": "", "LANG": "", "LC_CTYPE": "UTF-8"}.items():
        monkeypatch.setenv(variable, value)
    assert list(contents(read(f"{name},y\n1,2\n3,4\n".encode(encoding)))) == [name, "y"]
