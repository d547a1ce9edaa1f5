"""Columns whose cells have types already, as in a workbook, an array or a data frame."""

import math
from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.sources.sheet import Declared, Sheet

_MICROSECONDS_A_DAY = 86_400e6


class Cells(NamedTuple):
    """One column."""

    numbers: Floats  # NaN unless the cell is a number
    words: pl.Series | None = None  # null where the cell is empty, or is written as its number
    declared: Declared | None = None

    @property
    def are_null(self) -> Bools:
        """Which cells hold neither text nor a finite number."""
        is_wordless = True if self.words is None else self.words.is_null().to_numpy()
        return ~np.isfinite(self.numbers) & is_wordless


def sheet_of(columns: Sequence[Cells], options: ReadOptions, names: Sequence[str] = ()) -> Sheet:
    numbers = np.array([column.numbers for column in columns], float)
    parts = []
    texts = []
    for index, column in enumerate(columns):
        parts.append(pl.Series(f"number {index}", numbers[index], nan_to_null=True))
        text = pl.col(parts[-1].name).cast(pl.String).str.strip_suffix(".0")
        if column.words is not None:
            parts.append(column.words.alias(f"words {index}"))
            text = pl.coalesce(parts[-1].name, text)
        texts.append(text.alias(str(index)))
    numbers[np.isinf(numbers)] = np.nan
    declared = {index: column.declared for index, column in enumerate(columns) if column.declared}
    cells = pl.LazyFrame(parts).select(texts)
    return Sheet(cells, numbers, options, names=tuple(names), declared=declared)


def from_objects(cells: Sequence[Any]) -> Cells:
    """Python's values, each of its own type. None is an empty cell."""
    numbers = np.array([cell if type(cell) in (float, int) else math.nan for cell in cells], float)
    others = np.flatnonzero(np.isnan(numbers))
    words = pl.Series([_text(cells[row]) or None for row in others.tolist()], dtype=pl.String)
    return Cells(numbers, words.clear(len(cells)).scatter(others, words))


def from_series(series: pl.Series) -> Cells:
    dtype = series.dtype
    if dtype.is_numeric():
        return Cells(_floats(series))
    if dtype in (pl.Date, pl.Datetime):  # in UTC, as a file's times with an offset are
        days = _floats(series.dt.epoch("us")) / _MICROSECONDS_A_DAY
        return Cells(days, series.cast(pl.String), "date")
    if dtype in (pl.Time, pl.Duration):
        return Cells(_floats(series.cast(pl.Duration("us")).cast(pl.Int64)) / 1e6, None, "time")
    if dtype == pl.Boolean:
        return _from_words(series.cast(pl.String).str.to_titlecase())
    if dtype in (pl.Categorical, pl.Enum):
        return _from_words(series.cast(pl.String))._replace(declared="category")
    return _from_words(series) if dtype == pl.String else from_objects(series.to_list())


def from_array(array: NDArray[Any]) -> Cells:
    """Of one dimension."""
    kind = array.dtype.kind
    if kind in "fiu":
        return Cells(array)
    if kind in "mM":
        unit = "datetime64[us]" if kind == "M" else "timedelta64[us]"
        return from_series(pl.Series(array.astype(unit)))
    if kind == "S":
        array = np.strings.decode(array, errors="replace")
    cells = array.tolist()
    if kind == "b" or set(map(type, cells)) <= {str, type(None)}:
        return from_series(pl.Series(cells, dtype=pl.Boolean if kind == "b" else pl.String))
    return from_objects([cell.item() if isinstance(cell, np.number) else cell for cell in cells])


def _from_words(words: pl.Series) -> Cells:
    """Beside a 1.234,5, only the reader can tell what 1.234 is."""
    if words.str.contains(",", literal=True).any():
        return Cells(np.full(len(words), np.nan), words)
    return Cells(_floats(words), words)


def _floats(series: pl.Series) -> Floats:
    return series.cast(pl.Float64, strict=False).to_numpy()


def _text(cell: object) -> str:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds()), 3), 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
        return f"-{clock}" if cell < timedelta() else clock
    return str(cell).removesuffix(" 00:00:00")
