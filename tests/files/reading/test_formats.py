"""Arrays, Parquet and ARFF as their own libraries write them, and the formats that are named."""

import bz2
import gzip
import io
import pickle
from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest
from scipy.io import arff, savemat

from linreg_gui.core.base.errors import InputError
from linreg_gui.files.reading import limits

DATA = np.random.default_rng(0).normal(size=(12, 3))
A, B, C = DATA.T.tolist()


def saved(write, *given, **named):
    write(stream := io.BytesIO(), *given, **named)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("content", "names"),
    [
        (saved(np.save, DATA), "col1 col2 col3"),
        (saved(np.save, np.asfortranarray(DATA).astype(">f8")), "col1 col2 col3"),
        (saved(np.save, [A, B, C]), "col1 col2 col3"),
        (saved(np.save, np.rec.fromarrays([A, B, C], names="a,b,c")), "a b c"),
        (saved(np.save, np.array([["a", "b", "c"], *DATA.tolist()])), "a b c"),
        (saved(np.savez, y=C, X=DATA[:, :2]), "X1 X2 y"),
        (saved(np.savez_compressed, DATA[:, :2], C), "col1 col2 col3"),
        (saved(np.savez, X=DATA[:, :2].T, y=DATA[:, 2:], rate=0.1), "X1 X2 y"),
        (saved(savemat, {"t": A, "u": B, "v": C, "note": "made up"}), "t u v"),
        (saved(savemat, {"run": {"t": A, "u": B, "v": C}}, do_compression=True), "t u v"),
        (saved(savemat, {"d": DATA}, format="4"), "col1 col2 col3"),
        (saved(pd.DataFrame(DATA, columns=[*"abc"]).to_parquet), "a b c"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_arrays_keep_every_digit(read, contents, content, names):
    reading = read(content)
    assert contents(reading) == dict(zip(names.split(), (A, B, C), strict=True))


def test_training_and_test_sets_are_sheets(read, contents):
    sets = {
        "Xtest": [1] * 12,
        "ytest": [2] * 12,
        "X": A,
        "y": B,
        "Xval": [3] * 20,
        "yval": [4] * 20,
    }
    reading = read(saved(savemat, sets))
    assert contents(reading) == {"X": A, "y": B}
    assert reading.sheets == ("Xtest, ytest", "X, y", "Xval, yval")
    assert contents(read(saved(savemat, sets), sheet="xval, yval"))["yval"] == [4] * 20


def test_parquet_has_the_types_of_its_csv_file(read, contents):
    frame = pd.DataFrame(
        {
            "day": [date(2024, 1, 31), None, date(2024, 2, 1)],
            "at": pd.to_datetime(["2024-01-31 01:00"] * 3).tz_localize("Europe/Berlin"),
            "took": [timedelta(hours=25), timedelta(seconds=90), None],
            "sold": [True, False, True],
            "price": ["$1,200", "$35.50", "?"],
            "count": pd.array([1, None, 3], "Int64"),
        }
    )
    wanted = {
        "day": ["2024-01-31", None, "2024-02-01"],
        "at": ["2024-01-31"] * 3,
        "took": [90_000, 90, None],
        "sold": ["True", "False", "True"],
        "price": [1200, 35.5, None],
        "count": [1, None, 3],
    }
    assert contents(read(saved(frame.to_parquet))) == wanted
    assert contents(read(frame.to_csv(index=False))) == wanted


ARFF = """% Made up
@RELATION 'small houses'
@attribute 'floor area' REAL
@attribute rooms {1,2,3}
@ATTRIBUTE town {'New York',Bonn}
@attribute price numeric

@DATA
% the first
50.5,1,'New York',100
70,2,Bonn,?

90,3,Bonn,300
"""


def test_arff_is_what_scipy_reads(read, contents):
    theirs, about = arff.loadarff(io.StringIO(ARFF))
    reading = read(ARFF)
    assert list(contents(reading)) == about.names()
    assert contents(reading)["town"] == [level.decode() for level in theirs["town"]]
    assert contents(reading)["rooms"] == ["1", "2", "3"]
    np.testing.assert_array_equal(reading.table.column("price").values, theirs["price"])
    assert reading.table.row_numbers.tolist() == [10, 11, 13]


def test_arff_with_strings(read, contents):
    text = "@relation r\n@attribute name string\n@attribute y real\n@data\n"
    text += "'Köln, 5% off', 1 % checked\r\n\"O'Neil\",2\n'it\\'s',3\n"
    assert contents(read(text)) == {"name": ["Köln, 5% off", "O'Neil", "it's"], "y": [1, 2, 3]}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"$FL2@(#) IBM SPSS STATISTICS\0\2", "SPSS.*CSV"),
        (saved(pd.DataFrame({"x": A}).to_stata), "Stata.*export delimited"),
        (saved(pd.DataFrame({"x": A}).to_stata, version=118), "Stata.*export delimited"),
        (gzip.compress(b"X\n\0\0\0\3\0\4"), "an R file.*write.csv"),
        (gzip.compress(b"RDX3\nX\n\0\0\0\3"), "^This is an R file"),
        (bz2.compress(b"RDX2\nX\n"), "R file.*write.csv"),
        (gzip.compress(b"x,y\n1,2\n"), "compressed"),
        ('<?xml version="1.0"?><data/>', "XML.*CSV"),
        ("<rows>\n<row><x>1</x></row>\n</rows>", "XML.*CSV"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM", "-v7,"),
        (ARFF.replace("50.5,1,'New York',100", "{0 50.5}"), "sparse"),
        (ARFF.replace("@DATA", ""), "@data"),
        (ARFF + "1,2,Bonn,4,5\n", "Row 14 has more"),
        (saved(np.save, DATA)[:-20], "NumPy file is damaged"),
        (saved(savemat, {"d": DATA})[:-20], "MATLAB file is damaged"),
        (saved(pd.DataFrame({"x": A}).to_parquet)[:-20], "Parquet file is damaged"),
        (saved(np.save, np.zeros((3, 4, 5))), "no table"),
        (saved(np.save, DATA * 1j), "no table"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_cannot_be_read_is_named(read, content, words):
    with pytest.raises(InputError, match=words):
        read(content)


@pytest.mark.parametrize("write", [np.save, np.savez])
def test_nothing_is_unpickled(read, monkeypatch, write):
    content = saved(write, np.array([{"x": 1}], object))
    monkeypatch.setattr(pickle, "load", pytest.fail)
    with pytest.raises(InputError, match="pickled"):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        saved(np.save, DATA),
        saved(np.savez_compressed, DATA),
        saved(savemat, {"d": DATA}),
        saved(pd.DataFrame(DATA, columns=[*"abc"]).to_parquet),
    ],
    ids=["npy", "npz", "mat", "parquet"],
)
def test_the_limit_on_cells_holds(read, monkeypatch, content):
    monkeypatch.setattr(limits, "MOST_CELLS", DATA.size - 1)
    with pytest.raises(InputError, match="too large"):
        read(content)


@pytest.mark.parametrize("name", ["x^2", "xڀ", "PAR1", "BZh", "RDX"])
@pytest.mark.parametrize("separator", [",", " "])
def test_a_header_that_starts_like_another_format(read, contents, name, separator):
    text = f"{name},y\n1,2\n4,3\n".replace(",", separator)
    assert contents(read(text)) == {name: [1, 4], "y": [2, 3]}


@pytest.mark.parametrize("frequency", ["Q", "M", "W", "D", "h"])
def test_what_pandas_notes_in_parquet(read, contents, frequency):
    periods = pd.period_range("2024-01-01", periods=12, freq=frequency)
    frame = pd.DataFrame({"when": periods, "code": pd.Categorical([1, 2] * 6), "depth": A, "y": B})
    frame["year"] = pd.period_range("2015", periods=12, freq="Y")
    frame = frame.iloc[[4, 0, 3]]
    found = contents(read(saved(frame.to_parquet)))
    assert list(found) == list(frame) and found["code"] == ["1", "1", "2"]
    assert found["year"] == [2019, 2015, 2018]
    assert list(map(pd.Timestamp, found["when"])) == frame.when.dt.start_time.tolist()
    assert next(iter(contents(read(saved(frame.set_index("depth").to_parquet))))) == "depth"
