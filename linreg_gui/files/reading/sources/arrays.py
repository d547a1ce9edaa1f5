"""The files of NumPy and MATLAB. Nothing in them is ever unpickled."""

import io
import math
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.sources.sheet import Sheet, sheet_named, sheet_note
from linreg_gui.files.reading.sources.typed import Cells, from_array, sheet_of

Array = NDArray[Any]
Variables = dict[str, Array]

_MOST_ROWS_TO_TURN = 10  # np.save([x, y]) writes each variable as a row
_PART = re.compile(r"(?i)train|test|val(?:id(?:ation)?)?$")
_TARGET = re.compile(r"(?i)y(?:_?(?:train|test|val\w*))?|\w*_y|\w*(?:target|label|output)s?")


def read_npy(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    with damage_explained("NumPy"):
        _check_npy(io.BytesIO(data))
        array = np.load(io.BytesIO(data), allow_pickle=False)
    return _sheet({"": array}, options)


def read_npz(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    with damage_explained("NumPy"), zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            _check_npy(archive.open(name))
        variables = dict(np.load(io.BytesIO(data), allow_pickle=False))
    return _sheet(variables, options)


def read_mat(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    from scipy.io import loadmat, whosmat

    with damage_explained("MATLAB"):
        sizes = (math.prod(shape) for _, shape, _ in whosmat(io.BytesIO(data)))
        limits.check_shape(sum(sizes), 1, limits.MOST_CELLS)
        found = loadmat(io.BytesIO(data), simplify_cells=True)
    return _sheet(dict(_flattened(found)), options)


def _check_npy(stream: IO[bytes]) -> None:
    """Refuse an array by its header, before any memory is set aside for it."""
    is_first_version = np.lib.format.read_magic(stream) == (1, 0)
    read = np.lib.format.read_array_header_1_0
    read = read if is_first_version else np.lib.format.read_array_header_2_0
    shape, _, dtype = read(stream)
    limits.check_shape(math.prod(shape), len(dtype.names or "."), limits.MOST_CELLS)
    limits.check_bytes(math.prod(shape) * dtype.itemsize)
    if dtype.hasobject:
        raise InputError(
            say(
                "The file holds pickled Python objects, which are not opened because they can "
                "run code. Save an array of numbers, or a CSV file."
            )
        )


def _flattened(variables: Mapping[str, Any]) -> Iterator[tuple[str, Array]]:
    """MATLAB's arrays, with the fields of its structures."""
    for name, value in variables.items():
        if isinstance(value, Mapping):
            fields = _flattened(value)
            yield from ((f"{name}.{key}" if key in variables else key, x) for key, x in fields)
        elif hasattr(value, "toarray"):
            yield name, value.toarray()
        elif isinstance(value, np.ndarray) and not name.startswith("__"):
            yield name, value


def _sheet(variables: Variables, options: ReadOptions) -> Sheet:
    """Variables of one length make up a table. Each such table counts as a sheet."""
    tables = _tables(variables, len(options.numbers))
    if not tables:
        raise InputError(
            say("The file holds no table: no list or matrix of real numbers or of text.")
        )
    if options.sheet is None:
        chosen = max(tables, key=lambda name: _rank(tables[name]))
    else:
        chosen = sheet_named(options.sheet, list(tables))
    arrays = tables[chosen]
    notes = sheet_note(chosen, list(tables))
    if len(arrays) == 1 and _lies_on_its_side(lone := next(iter(arrays.values())), options):
        arrays = dict.fromkeys(arrays, lone.T)
        notes += (say("The array has few rows and many columns, so its rows are read as columns."),)
    width = sum(map(_width, arrays.values()))
    limits.check_shape(len(next(iter(arrays.values()))), width, limits.MOST_CELLS)
    columns: list[tuple[str, Cells]] = []
    for name in sorted(arrays, key=lambda name: bool(_TARGET.fullmatch(name))):
        is_whole_table = len(arrays) == 1 and not name.lower().startswith(("x", "input"))
        is_unnamed = is_whole_table or name.startswith("arr_")
        columns += _columns("" if is_unnamed else name, arrays[name])
    names, cells = zip(*columns, strict=True)
    is_text = any(array.dtype.kind in "SU" and array.ndim == 2 for array in arrays.values())
    # A matrix of text may have its names in the first row.
    names = () if is_text and len(arrays) == 1 else names
    sheet = sheet_of(cells, untold(options, chosen or None), names)
    return replace(sheet, sheets=tuple(filter(None, tables)), notes=notes)


def _tables(variables: Variables, wanted_columns: int) -> dict[str, Variables]:
    """By a name such as “X, y”. Training and test sets stay apart, even at one length."""
    if len(variables) == 1 and wanted_columns > 1:  # perhaps a single new row for a model
        ((name, array),) = variables.items()
        if array.size == wanted_columns and _holds_cells(array):
            return {name: {name: array.reshape(1, -1)}}
    usable = {
        name: array.squeeze()
        for name, array in variables.items()
        if array.squeeze().ndim in (1, 2) and array.size and _holds_cells(array)
    }
    lengths = {len(array) for array in usable.values() if array.ndim == 1}
    groups: dict[tuple[int, str], Variables] = {}
    for name, array in usable.items():
        if array.ndim == 2 and array.shape[1] in lengths and array.shape[1] > len(array):
            array = array.T  # a sample in each column
        part = _PART.search(name)
        groups.setdefault((len(array), part[0].lower() if part else ""), {})[name] = array
    return {", ".join(group): group for group in groups.values()}


def _holds_cells(array: Array) -> bool:
    if array.dtype.names:
        return array.ndim == 1 and all(_holds_cells(array[name]) for name in array.dtype.names)
    if array.dtype.kind == "O":  # a cell array of MATLAB's
        return all(isinstance(cell, str | int | float) for cell in array.flat)
    return array.dtype.kind in "fiubSUmM"


def _rank(table: Variables) -> tuple[bool, bool, int]:
    """The table to read has several columns, is not held out for testing, and is the longest."""
    name, array = next(iter(table.items()))
    part = _PART.search(name)
    is_held_out = part is not None and part[0].lower() != "train"
    return sum(map(_width, table.values())) > 1, not is_held_out, len(array)


def _width(array: Array) -> int:
    return len(array.dtype.names or ()) or array.size // len(array)


def _lies_on_its_side(array: Array, options: ReadOptions) -> bool:
    """A few new rows for a model are as wide as its columns, with or without the target."""
    if array.ndim != 2 or 0 <= array.shape[1] - len(options.numbers) <= bool(options.numbers):
        return False
    return len(array) <= min(_MOST_ROWS_TO_TURN, array.shape[1] / 2)


def _columns(name: str, array: Array) -> list[tuple[str, Cells]]:
    if array.dtype.names:
        return [column for key in array.dtype.names for column in _columns(key, array[key])]
    if array.ndim == 1:
        return [(name, from_array(array))]
    columns = array.reshape(len(array), -1).T
    return [(name and f"{name}{i}", from_array(column)) for i, column in enumerate(columns, 1)]


def untold(options: ReadOptions, sheet: str | None) -> ReadOptions:
    """Without what only a text file can be told."""
    return replace(options, sheet=sheet, separator=None, encoding=None)


@contextmanager
def damage_explained(kind: str) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in polars is no Exception
        text = say("This {kind} file is damaged: {reason}", kind=kind, reason=error)
        raise InputError(text) from None
