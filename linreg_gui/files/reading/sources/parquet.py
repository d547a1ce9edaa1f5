"""Parquet, with what pandas notes in it: its index, its categories and its periods."""

import json
import re
from typing import Any

import numpy as np
import polars as pl

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.sources.arrays import damage_explained, untold
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.sources.typed import Cells, from_array, from_series, sheet_of

_UNNAMED_INDEX = re.compile(r"__index_level_\d+__")
# A period is stored as a count of these from 1970. pandas' first week began on 22 December 1969.
_PERIODS = {"Q": ("3M", 0), "M": ("M", 0), "W": ("7D", -10), "D": ("D", 0), "h": ("h", 0)}
_PERIODS |= {"min": ("m", 0), "s": ("s", 0)}


def read_parquet(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    with damage_explained("Parquet"):
        scan = pl.scan_parquet(data)
        rows = scan.select(pl.len()).collect().item()
        limits.check_shape(rows, len(scan.collect_schema()), limits.MOST_CELLS)
        frame = scan.collect()
        noted = json.loads(pl.read_parquet_metadata(data).get("pandas", "{}"))
        about = {column["field_name"]: column for column in noted.get("columns", ())}
        # An index is stored last, but it is no target. Without a name it only numbers the rows.
        index = [name for name in frame.columns if name in noted.get("index_columns", ())]
        names = [name for name in index if not _UNNAMED_INDEX.fullmatch(name)]
        names += [name for name in frame.columns if name not in index]
        columns = [_cells(frame[name], about.get(name, {})) for name in names]
    if not (rows and names):
        raise InputError(say("There are no data: the file or sheet is empty."))
    return sheet_of(columns, untold(options, None), names)


def _cells(column: pl.Series, about: dict[str, Any]) -> Cells:
    if period := re.match(r"period\[([A-Za-z]+)", about.get("numpy_type", "")):
        return _periods(from_series(column.to_physical()).numbers, period[1])
    cells = from_series(column)
    is_category = about.get("pandas_type") == "categorical"
    return cells._replace(declared="category") if is_category else cells


def _periods(counts: Any, frequency: str) -> Cells:
    """Each by its first day. A year is a number, as it is in a text file."""
    if frequency not in _PERIODS:
        return Cells(counts + 1970 if frequency in ("Y", "A") else counts)
    unit, days_earlier = _PERIODS[frequency]
    starts = np.nan_to_num(counts).astype(int).astype(f"datetime64[{unit}]").astype("datetime64[s]")
    starts += np.timedelta64(days_earlier, "D")
    return from_array(np.where(np.isnan(counts), np.datetime64("NaT", "s"), starts))
