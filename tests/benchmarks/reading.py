"""Whole commands on files of several kinds, each beside a process that only reads with pandas."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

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


if __name__ == "__main__":
    main()
