"""Arrays and data frames as tables and datasets."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg_gui.api.sklearn_manners import also_theirs
from linreg_gui.core.analysis.appending import with_test_file
from linreg_gui.core.base.arrays import ALL, Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.dataset import Dataset, from_table
from linreg_gui.core.data.design import Design
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.data.terms import Factor, parse_terms
from linreg_gui.core.training.settings import Settings


class _NotNumbers(InputError, TypeError):
    """scikit-learn's own estimators raise either."""


class Inputs:
    """X by columns. `matrix` is X itself, never copied, if it holds only numbers."""

    def __init__(self, X: Any, one_row: bool = False) -> None:
        self.names = [str(name) for name in getattr(X, "columns", ())]
        self.matrix: Floats | None = None
        if self.names and not all(map(_is_numeric, X.dtypes)):
            parts = X.get_columns() if hasattr(X, "get_columns") else [v for _, v in X.items()]
            self.columns = [_column(*pair) for pair in zip(self.names, parts, strict=True)]
            return
        self.matrix = _matrix(X, one_row)
        if one_row and not self.names and hasattr(X, "keys"):  # a frame's row is a series
            self.names = [key for key in X.keys() if isinstance(key, str)]  # noqa: SIM118
        names = self.names or [f"x{i + 1}" for i in range(self.matrix.shape[1])]
        self.columns = [Column(*pair) for pair in zip(names, self.matrix.T, strict=True)]

    def __len__(self) -> int:
        return len(self.columns[0].values)

    def table(self, *more: Column, name: str = "X") -> Table:
        columns = [replace(c, values=c.values.astype(float, copy=False)) for c in self.columns]
        return Table(name, (*columns, *more), np.arange(len(self)))


def target_name(y: object, inputs: Inputs) -> str:
    name = getattr(y, "name", None)
    name = name if isinstance(name, str) and name else "y"
    while any(column.name == name for column in inputs.columns):
        name += "_"
    return name


def dataset_of(
    inputs: Inputs,
    y: ArrayLike,
    terms: Sequence[str] | None,
    target: str | None,
    settings: Settings,
    test: tuple[Any, Any] | None = None,
) -> Dataset:
    outcome = Column(target_name(y, inputs), vector(y, len(inputs)))
    names, rules = [column.name for column in inputs.columns], settings.rules()
    if len(inputs) == 1:
        raise InputError("Fitting needs at least two rows, and X has one sample.")
    if len(set(names)) < len(names):
        raise InputError("Two of X's columns have the same name.")
    if inputs.matrix is not None and terms is None and not (target or test or rules.fill):
        return _plain_dataset(inputs, inputs.matrix, outcome, settings)
    table, terms = inputs.table(outcome), [terms] if isinstance(terms, str) else terms
    terms = names if terms is None else terms
    needed = [factor.name for term in parse_terms(table, terms) for factor in term]
    checked = [outcome.name, *([] if rules.fill else needed)]
    _require_complete([table.column(name) for name in checked], "")
    if test:
        other = Inputs(test[0])
        if not (other.names and inputs.names) and len(other.columns) == len(names):
            other.columns = [replace(c, name=n) for c, n in zip(other.columns, names, strict=True)]
        rows = other.table(Column(outcome.name, vector(test[1], len(other))), name="X_test")
        table = with_test_file(table, replace(rows, row_numbers=rows.row_numbers + 1), needed)
        _require_complete([rows.column(name) for name in checked], " of the test rows")
    target = f"log({outcome.name})" if target == "log(y)" else target
    return from_table(table, target or outcome.name, terms, settings.split, rules)


def _plain_dataset(inputs: Inputs, X: Floats, outcome: Column, settings: Settings) -> Dataset:
    """It takes no pass over the rows: their summary will show any NaN."""
    table = Table("X", tuple(inputs.columns), np.broadcast_to(0, len(X)))
    train_rows, test_rows = settings.split.of(len(X))
    chosen = tuple((Factor(column.name),) for column in table.columns)
    trained = ALL if train_rows is None else train_rows
    formula = Formula.learn(table, chosen, ALL, trained, settings.rules())
    formula.check(len(X))
    terms = X if is_plain(formula) else Design(table, formula, None).built_if_small()
    placed = (outcome.values, train_rows, test_rows)
    return Dataset(table, Factor(outcome.name), chosen, formula, terms, *placed)


def is_plain(formula: Formula) -> bool:
    """Whether the terms are the features as they are."""
    same = formula.terms == tuple((Factor(feature.name),) for feature in formula.features)
    return same and not any(
        f.shifts or f.fill is not None or f.kind != "number" for f in formula.features
    )


def vector(y: ArrayLike, rows: int) -> Floats:
    array = _numbers("y", y).astype(float, copy=False)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
        if (kind := also_theirs(UserWarning, "DataConversionWarning")) is not UserWarning:
            text = "A column-vector y was passed when a 1d array was expected. It is flattened."
            warnings.warn(text, kind, stacklevel=4)
    if array.ndim != 1:
        raise InputError(f"y must be one column, but its shape is {array.shape}.")
    if len(array) != rows:
        raise InputError(f"X has {rows} rows, but y has {len(array)}.")
    return array


def require_finite(name: str, array: Floats) -> None:
    if not np.isfinite(array).all():
        row = int(np.argwhere(~np.isfinite(array))[0, 0])
        raise InputError(f"{name} holds NaN or infinity at row index {row}.")


def _require_complete(columns: Sequence[Column], where: str) -> None:
    for column in columns:
        if column.has_gaps:
            row = int(np.isnan(column.values).argmax())
            raise InputError(
                f"“{column.name}” is NaN at row index {row}{where}. "
                "Drop or fill the rows with gaps."
            )


def _is_numeric(dtype: Any) -> bool:
    if hasattr(dtype, "is_numeric"):  # polars
        return bool(dtype.is_numeric())
    return isinstance(dtype, np.dtype) and dtype.kind in "fiubc"


def _column(name: str, series: Any) -> Column:
    """A frame's column: numbers, dates, or else categories."""
    gaps = np.asarray(series.is_null() if hasattr(series, "is_null") else series.isna())
    cells, values = np.asarray(series)[~gaps], np.full(len(gaps), np.nan)
    if cells.dtype.kind == "M":
        values[~gaps] = (cells - np.datetime64(0, "s")) / np.timedelta64(1, "D")
        return Column(name, values, "date")
    if not str(series.dtype).lower().startswith(("categor", "enum")):
        with suppress(InputError):
            values[~gaps] = _numbers(name, cells)
            return Column(name, values)
    levels, values[~gaps] = np.unique(cells.astype(str), return_inverse=True)
    return Column(name, values, "category", tuple(levels.tolist()))


def _numbers(name: str, given: ArrayLike) -> Floats:
    try:
        if hasattr(given, "nnz"):
            raise TypeError("it is sparse, so call toarray() on it")
        array = np.asarray(given)
        if array.dtype.kind == "c":
            raise TypeError("Complex data not supported")
        if array.dtype.kind in "mM":
            raise TypeError(f"it holds {array.dtype}")
        if np.ma.is_masked(given):
            raise TypeError("it has masked values")
        return array if array.dtype.kind in "fiub" else array.astype(float)
    except (TypeError, ValueError) as error:
        raise _NotNumbers(f"{name} must be a rectangular array of real numbers: {error}.") from None


def _matrix(X: ArrayLike, one_row: bool) -> Floats:
    array = _numbers("X", X)
    if array.ndim > 2:
        raise InputError(f"X must have one row a sample, but its shape is {array.shape}.")
    if array.size == 0:
        lacking = "feature(s)" if len(array) else "sample(s)"
        raise InputError(
            f"X is empty: 0 {lacking} (shape={array.shape}) while a minimum of 1 is required."
        )
    if array.ndim == 2:
        return array
    return array.reshape(1, -1) if one_row else array.reshape(-1, 1)
