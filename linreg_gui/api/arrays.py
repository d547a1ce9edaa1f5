"""Arrays and nested lists, checked to hold numbers in the right shape."""

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg_gui.api.sklearn_manners import also_theirs
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.formula import MAX_CELLS


class NotNumbers(InputError, TypeError):
    """scikit-learn's own estimators raise either."""


def vector(y: ArrayLike, rows: int) -> Floats:
    array = _numbers("y", y).astype(float, copy=False)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
        if (kind := also_theirs(UserWarning, "DataConversionWarning")) is not UserWarning:
            text = "A column-vector y was passed when a 1d array was expected. It is flattened."
            warnings.warn(text, kind, stacklevel=6)
    if array.ndim != 1:
        raise InputError(f"y must be one column, but its shape is {array.shape}.")
    if len(array) != rows:
        raise InputError(f"X has {rows} rows, but y has {len(array)}.")
    return array


def require_finite(name: str, array: Floats) -> None:
    if not np.isfinite(array).all():
        row = int(np.argwhere(~np.isfinite(array))[0, 0])
        raise InputError(f"{name} holds NaN or infinity at row index {row}.")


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
        raise NotNumbers(f"{name} must be a rectangular array of real numbers: {error}.") from None


def matrix(X: Any, one_row: bool) -> Floats:
    """A 1-D X is one column, or with `one_row` one row."""
    if hasattr(X, "nnz"):
        if math.prod(X.shape) > MAX_CELLS:
            raise InputError(f"X is sparse and has more than the limit of {MAX_CELLS:,} cells.")
        X = X.toarray()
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
