"""Reading CSV files of several kinds, each beside pandas.read_csv."""

import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from linreg_gui.files.reading import read_file

ROWS = 250_000
REPEATS = 11


def numbers(rng, rows):
    return pd.DataFrame(rng.normal(50, 20, (rows, 11)).round(6)).add_prefix("x")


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
    yield "11 columns of numbers", clean, {}
    yield "the same, 1,000,000 rows", numbers(rng, 4 * ROWS), {}
    yield "the same, with 1% gaps", clean.mask(rng.random(clean.shape) < 0.01), {}
    yield "the same, with decimal commas", clean.round(2), {"sep": ";", "decimal": ","}
    yield "dates, money, 5,000 names", dates_money_and_names(rng, ROWS, 5000), {}
    yield "dates, money, all names differ", dates_money_and_names(rng, ROWS, 10**9), {}


def seconds(read):
    start = time.perf_counter()
    read()
    return time.perf_counter() - start


def longest_silence(path):
    """The longest wait for a progress report, which is how long cancelling can take."""
    moments = []
    read_file(path, progress=lambda done: moments.append(time.perf_counter()))
    return max(later - earlier for earlier, later in pairwise(moments))


def main():
    print(f"Medians of {REPEATS}, {ROWS:,} rows")
    print(f"{'':32} file MB  reader s  pandas s  ratio  silence ms")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for name, table, dialect in files(np.random.default_rng(0)):
            table.to_csv(path, index=False, **dialect)
            readers = partial(read_file, path), partial(pd.read_csv, path, **dialect)
            ours, theirs = np.median([list(map(seconds, readers)) for _ in range(REPEATS)], axis=0)
            print(
                f"{name:32} {path.stat().st_size / 1e6:7.0f} {ours:9.3f} {theirs:9.3f}"
                f" {ours / theirs:6.2f} {1000 * longest_silence(path):11.0f}"
            )


if __name__ == "__main__":
    main()
