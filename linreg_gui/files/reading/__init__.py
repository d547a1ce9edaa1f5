"""Reading a table from a file or from pasted text.

`delimited` and `workbook` turn their input into a `Grid` of cells, `layout` finds the header in
it, and `assembly` decides what its rows and columns mean. pandas, chardet and calamine are
imported by the functions that use them, which keeps them out of the start-up time.
"""

import stat
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from linreg_gui.core.errors import InputError
from linreg_gui.core.text import tr
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.assembly import assemble
from linreg_gui.files.reading.decoding import ENCODINGS, as_utf8
from linreg_gui.files.reading.delimited import read_delimited
from linreg_gui.files.reading.options import Reading, ReadOptions, checked
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.workbook import is_workbook, read_workbook

__all__ = ["ENCODINGS", "SUFFIXES", "ReadOptions", "Reading", "read_file", "read_text"]

SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx", ".xlsm", ".xls", ".ods")

_AUTOMATIC = ReadOptions()


def read_file(
    path: Path, options: ReadOptions = _AUTOMATIC, progress: Callable[[float], None] | None = None
) -> Reading:
    """Read delimited text or a workbook. The content says which it is, not the name."""
    return _read(lambda: _load(path), path.name, checked(options), Progress(progress))


def read_text(
    text: str,
    name: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    """Read a table that is text already, such as the clipboard's."""
    limits.check_bytes(len(text))
    options = checked(replace(options, encoding="utf-8"))
    return _read(lambda: text.encode(errors="replace"), name, options, Progress(progress))


def _read(
    load: Callable[[], bytes], name: str, options: ReadOptions, progress: Progress
) -> Reading:
    progress(0)
    try:
        data = load()
        if is_workbook(data):
            grid = read_workbook(data, options, progress.part(0, 0.8))
        else:
            data, encoding = as_utf8(data, options.encoding, progress.part(0, 0.1))
            options = replace(options, encoding=encoding, sheet=None)
            grid = read_delimited(data, options, progress.part(0.1, 0.8))
        del data
        reading = assemble(name, grid, progress.part(0.8, 1))
    except MemoryError:
        raise InputError(tr("There is not enough memory to read this table.")) from None
    progress(1)
    return reading


def _load(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(tr("“{path}” is a folder, not a file.", path=path))
        limits.check_bytes(status.st_size)
        with path.open("rb") as file:
            # A pipe reports no size.
            data = file.read(status.st_size or limits.MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError(tr("There is no file “{path}”.", path=path)) from None
    except PermissionError:
        raise InputError(
            tr("No permission to read “{path}”, or another program has locked it.", path=path)
        ) from None
    except OSError as error:
        raise InputError(
            tr("Cannot read “{path}”: {reason}", path=path, reason=error.strerror)
        ) from None
    limits.check_bytes(len(data))
    return data
