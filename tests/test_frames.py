"""A table gives the same model as a file and as each kind of data frame."""

import json
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import sklearn
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import linear_model
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import linreg_gui
from linreg_gui import InputError, LinearRegression
from linreg_gui.cli import main

ROWS = 40


def moments(steps):
    return pd.Series(pd.Timestamp("2024-03-01") + pd.to_timedelta(steps * 7, "h"))


# Each makes a column of whole numbers from 0 to 999.
COLUMNS = {
    "float": lambda n: n / 8,
    "whole": lambda n: n,
    "nullable": lambda n: pd.array(n, "Int64"),
    "decimal": lambda n: [Decimal(int(each)) / 4 for each in n],
    "truth": lambda n: n % 2 == 0,
    "word": lambda n: np.array(["north", "south", "west"])[n % 3],
    "spelling": lambda n: np.array(["Male", "female ", "Male", "male", "female", "Male"])[n % 6],
    "level": lambda n: pd.Categorical(np.array(["low", "high"])[n % 2]),
    "money": lambda n: [f"${each * 13.25:,.2f}" for each in n],
    "unit": lambda n: [f"{each} km/h" for each in n],
    "uncertain": lambda n: [f"{each / 100:.2f} ± 0.05" for each in n],
    "moment": moments,
    "zoned": lambda n: moments(n).dt.tz_localize("UTC").dt.tz_convert("America/New_York"),
    "day": lambda n: moments(n).dt.date,
    "written": lambda n: moments(n).dt.strftime("%d %b %Y"),
    "month": lambda n: moments(n).dt.to_period("M"),
    "duration": lambda n: pd.to_timedelta(n * 200, "s"),
    "clock": lambda n: moments(n / 300).dt.floor("s").dt.time,
    "date": lambda n: moments(n).dt.strftime("%Y%m%d").astype(int),
}


def arrow(frame):
    periods = {name: str for name in frame if frame[name].dtype.name.startswith("period")}
    return pa.Table.from_pandas(frame.astype(periods)).replace_schema_metadata()


KINDS = {
    "pandas": lambda frame, path: frame,
    "pandas on arrow": lambda frame, path: arrow(frame).to_pandas(types_mapper=pd.ArrowDtype),
    "polars": lambda frame, path: pl.from_arrow(arrow(frame)),
    "pyarrow": lambda frame, path: arrow(frame),
    "read by pandas": lambda frame, path: pd.read_csv(path)[list(frame)],
    "read as text": lambda frame, path: pd.read_csv(path, dtype=str)[list(frame)],
    "read by polars": lambda frame, path: pl.read_csv(path)[list(frame)],
}


def command(*arguments):
    assert main(list(map(str, arguments))) == 0


@settings(max_examples=25)
@given(
    names=st.lists(st.sampled_from(list(COLUMNS)), min_size=1, max_size=4, unique=True),
    seed=st.integers(0, 99),
    gaps=st.booleans(),
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_table_gives_one_model_as_a_file_and_as_any_frame(tmp_path_factory, names, seed, gaps):
    random, folder = np.random.default_rng(seed), tmp_path_factory.mktemp("frames")
    X = pd.DataFrame({name: COLUMNS[name](random.integers(0, 1000, ROWS)) for name in names})
    if gaps:
        X = X.mask(random.random(X.shape) < 0.1)
    y, path, saved = random.normal(size=ROWS), folder / "table.csv", folder / "model.json"
    X.assign(y=y).to_csv(path, index=False)
    flags = ["--target", "y", "--features", *names, "--gaps", "fill", "--solver", "exact"]
    command("fit", path, *flags, "-o", saved)
    weights = json.loads(saved.read_text("utf-8"))["coefficients"]
    command("predict", saved, path, "-o", folder / "predicted.csv")
    predicted = pd.read_csv(folder / "predicted.csv").prediction

    for kind, make in KINDS.items():
        frame = make(X, path)
        model = LinearRegression(gaps="fill", solver="exact").fit(frame, y)
        assert dict(zip(model.terms_, model.coef_, strict=True)) == pytest.approx(weights), kind
        for each in (model, linreg_gui.load(saved)):
            assert_allclose(each.predict(frame), predicted, 1e-6, 1e-8, err_msg=kind)
    for row in (X.iloc[3], X.iloc[3].to_dict(), pl.from_arrow(arrow(X))[3]):
        assert_allclose(linreg_gui.load(saved).predict(row), predicted[3:4], 1e-6, 1e-8)


RANDOM = np.random.default_rng(0)
X = pd.DataFrame({"x": RANDOM.uniform(1, 9, ROWS), "age": RANDOM.integers(18, 80, ROWS)})
Y = 2 * X.x + 0.1 * X.age + RANDOM.normal(size=ROWS)


def reference(X, y):
    return linear_model.LinearRegression().fit(X, y).coef_


def test_times_are_counted_in_days_and_seconds():
    steps = RANDOM.integers(0, 1000, ROWS)
    for name, unit in (("zoned", 7 / 24), ("duration", 200)):
        model = LinearRegression().fit(pd.DataFrame({name: COLUMNS[name](steps)}), Y)
        assert_allclose(model.coef_, reference(steps[:, None] * unit, Y), 1e-5)


def test_codes_and_totals_are_left_out_with_a_warning():
    coded = X.assign(age=X.age.mask(X.index < 3, -999))
    with pytest.warns(UserWarning, match="-999 in “age”|left out"):
        model = LinearRegression().fit(coded, Y)
    assert_allclose(model.coef_, reference(X[3:], Y[3:]), 1e-5)
    with pytest.raises(InputError, match="row index 0: no value for age"):
        model.predict(coded[:1])
    assert_allclose(LinearRegression(real=[-999]).fit(coded, Y).coef_, reference(coded, Y), 1e-5)
    with pytest.warns(UserWarning, match="totals"):
        model = LinearRegression().fit(pd.concat([X, X.sum().to_frame().T]), [*Y, Y.sum()])
    assert_allclose(model.coef_, reference(X, Y), 1e-5)


@pytest.mark.parametrize(
    ("column", "words"),
    [
        (X.age.mask(X.index == 4, -9), r"real=\['age=-9'\]"),
        (X.age.mask(X.index == 4).astype("Int64"), "NaN at row index 4"),
        (["01/02/2024", "03/04/2024"] * 20, "several orders.*Convert"),
        (X.age * 1j, "omplex"),
    ],
)
def test_what_a_frame_leaves_open_is_an_error(column, words):
    with pytest.raises(InputError, match=words):
        LinearRegression().fit(X.assign(age=column), Y)


def test_the_target_is_read_too():
    prices = Y.map("{:.4f} €".format)
    model = LinearRegression().fit(X, prices)
    assert_allclose(model.coef_, reference(X, Y), 1e-4)
    assert model.score(X, prices) == pytest.approx(model.score(X, Y), 1e-4)


def test_dummies_keep_their_weights_in_every_fold():
    dummies = pd.get_dummies(X.assign(g=["rare", *["a", "b", "c"] * 13]), drop_first=True)
    with pytest.warns(UserWarning, match="Constant"):
        model = LinearRegression().fit(dummies[1:], Y[1:])
    theirs = linear_model.LinearRegression().fit(dummies[1:], Y[1:])
    assert_allclose(model.coef_, theirs.coef_, 1e-5, 1e-8)
    for rows in (dummies, dummies.astype(float), dummies.to_numpy(float)):
        assert_allclose(model.predict(rows), theirs.predict(dummies), 1e-5)
    assert_allclose(model.predict(dummies.iloc[0]), theirs.predict(dummies[:1]), 1e-5)


def test_units_in_a_frame_are_converted():
    model = LinearRegression().fit(X.assign(x=X.x.map("{} km".format)), Y)
    with pytest.warns(UserWarning, match="converted from m to km"):
        assert_allclose(model.predict({"x": "2000 m", "age": 30}), model.predict([2, 30]))


@pytest.mark.filterwarnings("ignore:Collinear")
def test_sparse_input_from_an_encoder():
    levels = (X // [3, 30]).astype(str)
    ours, theirs = (
        make_pipeline(OneHotEncoder(), model).fit(levels, Y)
        for model in (LinearRegression(), linear_model.LinearRegression())
    )
    assert_allclose(ours.predict(levels), theirs.predict(levels), 1e-4)


def test_searches_with_metadata_routing():
    pipeline = make_pipeline(StandardScaler(), LinearRegression())
    plain = cross_val_score(pipeline, X, Y)
    with sklearn.config_context(enable_metadata_routing=True):
        assert_allclose(cross_val_score(pipeline, X, Y, error_score="raise"), plain)
        assert_allclose(cross_val_score(LinearRegression(), X, Y), plain, 1e-5)
        search = GridSearchCV(pipeline, {"linearregression__l2": [100.0, 0.0]}).fit(X, Y)
    assert search.best_index_ == 1


def test_a_frame_of_plain_numbers_loads_no_reader():
    program = (
        "import sys, pandas, linreg_gui as l; X = pandas.DataFrame({'x': [1, 2, 4]}); "
        "l.LinearRegression().fit(X, [2, 4, 9]).score(X, [2, 4, 9]); print('polars' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_one_row_is_read_as_the_training_data_were():
    commas = ["1,5", "2,25", "3,125", "4,5"] * 10
    frame = X.assign(c=commas, day=[f"{day % 28 + 1:02}/01/2024" for day in range(ROWS)])
    model = LinearRegression().fit(frame, Y)
    assert_allclose(model.predict(frame.iloc[[2]]), model.predict(frame)[2:3])
    with pytest.raises(InputError, match="no value for age"):
        model.predict(frame.iloc[[2]].assign(age=-999))


def test_an_arrow_table_keeps_what_pandas_knew():
    frame = X.assign(
        g=pd.Categorical([1, 2] * 20), t=pd.period_range("1990", periods=ROWS, freq="Y")
    )
    frame = frame.sample(frac=1, random_state=0)
    ours = LinearRegression().fit(pa.table(frame), Y)
    assert ours.terms_ == ("x", "age", "g=2", "t")
    assert_allclose(ours.predict(frame), LinearRegression().fit(frame, Y).predict(frame))
    coded = pa.table({"g": pa.array([1, 2] * 20).dictionary_encode()})
    assert LinearRegression().fit(coded, Y).terms_ == ("g=2",)
