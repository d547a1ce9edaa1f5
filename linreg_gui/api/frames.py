"""The data frames of pandas, polars and pyarrow, as columns for the reader.

Plain numbers need no reader, so polars is loaded only for other columns.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.errors import InputError

if TYPE_CHECKING:
    from linreg_gui.files.reading.sources.typed import Cells


@dataclass(frozen=True)
class Frame:
    names: list[str]
    source: Any  # a frame of pandas or polars, or a list of columns
    has_names: bool = True  # a lone series goes by its place, like an array

    def __len__(self) -> int:
        return len(self.source[0] if isinstance(self.source, list) else self.source)

    def column(self, place: int) -> Any:
        if isinstance(self.source, list):
            return self.source[place]
        is_pandas = hasattr(self.source, "iloc")
        return self.source.iloc[:, place] if is_pandas else self.source.to_series(place)

    def matrix(self) -> NDArray[Any] | None:
        """All of it, if it holds only numbers. It is not copied where the frame can avoid that."""
        if isinstance(self.source, list):
            are_numbers = all(_is_numeric(column.dtype) for column in self.source)
            return np.column_stack(self.source) if are_numbers else None
        return np.asarray(self.source) if all(map(_is_numeric, self.source.dtypes)) else None


def as_frame(X: Any, row_names: Collection[str] = (), one_row: bool = False) -> Frame | None:
    """None for an array or nested lists.

    A pandas series is one row if `one_row` is set, or if its index has the `row_names`.
    """
    if hasattr(X, "collect"):  # a lazy frame of polars
        X = X.collect()
    if hasattr(X, "column_names"):
        X = _from_arrow(X)
    if hasattr(X, "columns"):
        return Frame([str(name) for name in X.columns], X) if len(X.columns) else None
    if isinstance(X, np.ndarray) and X.dtype.names:
        X = {name: X[name] for name in X.dtype.names}
    if isinstance(X, Mapping) and not hasattr(X, "nnz") and X:
        return _of_columns(X)
    if hasattr(X, "iloc"):
        is_named = X.index.inferred_type == "string"
        if one_row or (is_named and row_names and all(name in X.index for name in row_names)):
            is_plain = not is_named and _is_numeric(X.dtype)
            return None if is_plain else _of_columns(dict(X.astype(object).where(X.notna(), None)))
    if _is_series(X) and not _is_numeric(X.dtype):
        return Frame(["x1"], [X], has_names=False)
    return None


def cells_of(column: Any) -> "Cells":
    import polars as pl

    from linreg_gui.files.reading.sources.typed import from_array, from_series

    if hasattr(column, "iloc"):
        cells = from_array(_pandas_values(column))
        return cells._replace(declared="category") if column.dtype.name == "category" else cells
    if isinstance(column, np.ndarray | list | tuple):
        return from_array(np.asarray(column))
    return from_series(pl.Series(column))


def _from_arrow(table: Any) -> Any:
    """One that came from pandas goes back there, to part with its index and regain its periods."""
    if table.schema.pandas_metadata and find_spec("pandas"):
        return table.to_pandas()
    import polars as pl

    coded = [field.name for field in table.schema if hasattr(field.type, "index_type")]
    return pl.DataFrame(table).with_columns(pl.col(coded).cast(pl.String).cast(pl.Categorical))


def _pandas_values(series: Any) -> NDArray[Any]:
    dtype = series.dtype
    if dtype.name.startswith("period"):  # a year is a number, as it is in a file
        is_yearly = dtype.name.startswith(("period[Y", "period[A"))
        series = series.dt.year.where(series.notna()) if is_yearly else series.dt.start_time
    elif getattr(dtype, "tz", None):
        series = series.dt.tz_convert(None)
    if series.dtype.kind == "c":
        raise InputError(f"“{series.name}” holds complex numbers. Complex data not supported.")
    if isinstance(series.dtype, np.dtype) and series.dtype.kind != "O":
        return series.to_numpy()
    if series.dtype.kind in "fiu":
        return series.to_numpy(float, na_value=np.nan)
    return np.where(series.isna(), np.array(None), series.astype(object))


def _of_columns(columns: Mapping[Any, Any]) -> Frame:
    """Each value is a column, or the one cell of a single row."""
    parts = [part if _is_series(part) else _as_array(part) for part in columns.values()]
    if len({len(part) for part in parts}) > 1 or any(len(part.shape) > 1 for part in parts):
        raise InputError("X's columns must be lists of one length.")
    return Frame([str(name) for name in columns], parts)


def _as_array(cells: Sequence[Any] | Any) -> NDArray[Any]:
    array = np.atleast_1d(cells)
    # NumPy would make text of every cell, and "nan" of a gap.
    return np.atleast_1d(np.array(cells, object)) if array.dtype.kind == "U" else array


def _is_series(X: Any) -> bool:
    return hasattr(X, "dtype") and hasattr(X, "name") and hasattr(X, "to_list")


def _is_numeric(dtype: Any) -> bool:
    if hasattr(dtype, "is_numeric"):  # polars
        return bool(dtype.is_integer() or dtype.is_float())
    return isinstance(dtype, np.dtype) and dtype.kind in "fiu"
