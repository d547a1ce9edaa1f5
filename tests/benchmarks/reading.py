"""Reading a clean CSV file: against pandas.read_csv, and as the file grows."""

import tempfile
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from linreg_gui.files.reading import read_file

COLUMNS = 11
SIZES = (250_000, 500_000, 1_000_000)
BLOCK = 50_000
REPEATS = 21


def write_table(path, rows):
    values = np.random.default_rng(0).normal(50, 20, (BLOCK, COLUMNS))
    block = "".join(",".join(f"{value:.6f}" for value in row) + "\n" for row in values.tolist())
    header = ",".join(f"x{index}" for index in range(COLUMNS)) + "\n"
    path.write_text(header + block * (rows // BLOCK))


def seconds(read, path):
    start = time.perf_counter()
    read(path)
    return time.perf_counter() - start


def peak_megabytes(path):
    tracemalloc.start()
    read_file(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def longest_silence(path):
    """The longest wait for a progress report, which is how long cancelling can take."""
    moments = []
    read_file(path, progress=lambda done: moments.append(time.perf_counter()))
    return max(later - earlier for earlier, later in pairwise(moments))


def main():
    print(f"Medians of {REPEATS}, {COLUMNS} columns")
    print("     rows  file MB  reader s  pandas s  ratio  of bests  traced peak MB  silence ms")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clean.csv"
        for rows in SIZES:
            write_table(path, rows)
            runs = [(seconds(read_file, path), seconds(pd.read_csv, path)) for _ in range(REPEATS)]
            (ours, theirs), bests = np.median(runs, axis=0), np.min(runs, axis=0)
            print(
                f"{rows:9,} {path.stat().st_size / 1e6:8.0f} {ours:9.2f} {theirs:9.2f}"
                f" {ours / theirs:6.2f} {bests[0] / bests[1]:9.2f} {peak_megabytes(path):15.0f}"
                f" {1000 * longest_silence(path):11.0f}"
            )


if __name__ == "__main__":
    main()
