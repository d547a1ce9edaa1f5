"""Whole commands on files of several kinds, each beside a process that only reads with pandas."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
from scipy.io import savemat
from sklearn import linear_model

from linreg_gui import LinearRegression
from tests.benchmarks.timing import peak_mb, process, race

ROWS = 250_000


def numbers(rng, rows, columns=11):
    return pd.DataFrame(rng.normal(50, 20, (rows, columns)).round(6)).add_prefix("x")


def dates_money_and_names(rng, rows, different):
    days = pd.Timestamp("2000-01-01") + pd.to_timedelta(rng.integers(0, 9000, rows), "D")
    return (
        numbers(rng, rows)
        .iloc[:, :3]
        .assign(
            day=days.strftime("%m/%d/%Y"),
            name=[f"Person {number:x} Smith" for number in rng.integers(0, different, rows)],
            city=rng.choice(["Bonn", "New York", "Köln"], rows),
            price=[f"${price:,.2f}" for price in rng.uniform(0, 1e5, rows)],
        )
    )


def files(rng):
    """What each holds, the table, and how pandas writes and reads it."""
    clean = numbers(rng, ROWS)
    yield "200 × 3", numbers(rng, 200, 3), {}
    yield "250,000 × 11", clean, {}
    yield "1,000,000 × 21", numbers(rng, 4 * ROWS, 21), {}
    yield "250,000 × 11, 1% gaps", clean.mask(rng.random(clean.shape) < 0.01), {}
    yield "250,000 × 11, decimal commas", clean.round(2), {"sep": ";", "decimal": ","}
    yield "250,000 with dates, money and names", dates_money_and_names(rng, ROWS, 10**9), {}


def main():
    with tempfile.TemporaryDirectory() as folder:
        path, model, out = (Path(folder) / name for name in ("table.csv", "m.json", "out.csv"))
        fit, predict = ("fit", path, "-o", model), ("predict", model, path, "-o", out)
        ours = partial(process, "-m", "linreg_gui")
        for name, table, dialect in files(np.random.default_rng(0)):
            table.to_csv(path, index=False, **dialect)
            peer = f"import pandas; pandas.read_csv({str(path)!r}, **{dialect})"
            race(f"fit, {name}", partial(ours, *fit), {"read_csv": partial(process, "-c", peer)})
            memory = f"{peak_mb(*predict):.0f} MB; fit {peak_mb(*fit):.0f} MB"
            race("  predict", partial(ours, *predict), {"fit": partial(ours, *fit)}, 3, memory)
        book = Path(folder) / "book.xlsx"
        numbers(np.random.default_rng(0), 30_000).to_excel(book, index=False)
        peer = f"import pandas; pandas.read_excel({str(book)!r}, engine='calamine')"
        race(
            "fit, a workbook of 30,000 × 11",
            partial(ours, "fit", book),
            {"read_excel": partial(process, "-c", peer)},
        )
        other_formats(Path(folder))
    data_frames()


def other_formats(folder):
    """Each beside a process that only loads it with the format's usual library."""
    table = numbers(np.random.default_rng(0), ROWS)
    arrays = {"X": table.to_numpy()[:, :-1], "y": table.to_numpy()[:, -1]}
    pl.DataFrame({name: table[name].to_numpy() for name in table}).write_parquet(
        folder / "a.parquet"
    )
    np.savez(folder / "a.npz", **arrays)
    savemat(folder / "a.mat", arrays)
    head = "".join(f"@attribute {name} numeric\n" for name in table)
    rows = table.to_csv(index=False, header=False)
    (folder / "a.arff").write_text(f"@relation a\n{head}@data\n{rows}")
    peers = {
        "a.parquet": "import polars; polars.read_parquet({!r})",
        "a.npz": "import numpy; dict(numpy.load({!r}))",
        "a.mat": "import scipy.io; scipy.io.loadmat({!r})",
        "a.arff": "import scipy.io.arff; scipy.io.arff.loadarff({!r})",
    }
    for name, peer in peers.items():
        path = str(folder / name)
        ours = partial(process, "-m", "linreg_gui", "fit", path)
        race(f"fit, {name}", ours, {"loading": partial(process, "-c", peer.format(path))}, 3)


def data_frames():
    """The API on a frame with categories, beside scikit-learn on its dummies."""
    rng = np.random.default_rng(0)
    for rows in (200, ROWS):
        frame = numbers(rng, rows, 6).assign(city=rng.choice(["Bonn", "Köln", "Ulm"], rows))
        y = frame.pop("x0")

        def peer(frame=frame, y=y):
            linear_model.LinearRegression().fit(pd.get_dummies(frame, drop_first=True), y)

        ours = partial(LinearRegression().fit, frame, y)
        race(f"a frame of {rows:,} × 6", ours, {"LinearRegression": peer})


if __name__ == "__main__":
    main()
