"""Files and options that cannot be used get a message with the cause."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from linreg_gui.core.base.errors import InputError
from linreg_gui.files.reading import limits, read_file

CLEAN = "x,y\n1,2\n3,4\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n\n,,\n", "empty"),
        ("x,y\n", "no rows of data"),
        ("Title\nx,y\n\n", "no rows of data"),
        (bytes(range(256)), "binary"),
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "binary"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        ("<!DOCTYPE html>\n<html>1,2</html>", "HTML"),
        ('[\n {"x": 1, "y": 2}\n]', "JSON"),
        ("1" * 2_000_000, "longer than the limit"),
        ("1," * 6_000, "5,000 columns"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_bad_files(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"separator": ""}, "separator"),
        ({"separator": "::"}, "separator"),
        ({"separator": '"'}, "separator"),
        ({"decimal": "'"}, "decimal mark"),
        ({"date_order": "day"}, "date order"),
        ({"header_row": -1}, "counted from 1"),
        ({"header_row": 9}, "Row 9 is empty"),
        ({"header_row": 3}, "no rows of data"),
        ({"range": "B"}, "like A10:D40"),
        ({"range": "B3:A1"}, "like A10:D40"),
        ({"range": "F1:G9"}, "holds no data"),
        ({"range": "A50:B90"}, "holds no data"),
        ({"header_row": 2, "header_rows": 0}, "first to last"),
        ({"encoding": "klingon"}, "no encoding “klingon”"),
        ({"encoding": "base64"}, "no encoding “base64”"),
        ({"encoding": "utf-32"}, "not valid utf-32"),
    ],
)
def test_bad_options(read, options, cause):
    with pytest.raises(InputError, match=cause):
        read(CLEAN, **options)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(InputError, match="no file"):
        read_file(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="folder"):
        read_file(tmp_path)


def test_no_permission(read, monkeypatch):
    def refuse(path, mode):
        raise PermissionError

    # File modes would not stop a test that runs as root.
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(InputError, match="No permission"):
        read_file(Path(__file__))


def test_too_many_bytes(tmp_path):
    path = tmp_path / "sparse.csv"
    path.touch()
    os.truncate(path, limits.MOST_BYTES + 1)
    with pytest.raises(InputError, match="1001 MB"):
        read_file(path)


@pytest.mark.parametrize("rows", [600, 60_000])
def test_too_many_cells(read, monkeypatch, rows):
    monkeypatch.setattr(limits, "MOST_CELLS", 1000)
    with pytest.raises(InputError, match="1,000 cells"):
        read("1,2\n" * rows)


def test_importing_the_reader_loads_no_heavy_library():
    code = "import sys, linreg_gui.files.reading; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"polars", "chardet", "python_calamine", "xlrd"} & set(loaded.stdout.split())
