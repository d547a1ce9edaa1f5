"""Reading a table from a file or from pasted text.

`delimited` and `workbook` turn their input into a `Grid` of cells, `layout` finds the header in
it, and `assembly` decides what its rows and columns mean. pandas, chardet and calamine are
imported by the functions that use them, which keeps them out of the start-up time.
"""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.assembly import assemble
from linreg_gui.files.reading.decoding import ENCODINGS, decoded
from linreg_gui.files.reading.delimited import read_delimited
from linreg_gui.files.reading.options import Reading, checked
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.workbook import is_workbook, read_workbook

__all__ = ["ENCODINGS", "SUFFIXES", "ReadOptions", "Reading", "read_file", "read_text"]

SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx", ".xlsm", ".xls", ".ods")

_AUTOMATIC = ReadOptions()
_SPLITTING = 0.8  # its share of the progress bar


def read_file(
    path: Path, options: ReadOptions = _AUTOMATIC, progress: Callable[[float], None] | None = None
) -> Reading:
    """Read delimited text or a workbook. The content says which it is, not the name."""
    options, steps = checked(options), Progress(progress)
    with _failures_explained(path), _opened(path) as file:
        if is_workbook(file):
            grid = read_workbook(file, options, steps.part(0, _SPLITTING))
        else:
            with decoded(file, options.encoding, steps.part(0, 0.02)) as text:
                known = replace(options, encoding=text.encoding)
                grid = read_delimited(text, known, steps.part(0.02, _SPLITTING))
        return assemble(path.name, grid, options, steps.part(_SPLITTING, 1))


def read_text(
    text: str,
    name: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    """Read a table that is text already, such as the clipboard's."""
    options, steps = checked(replace(options, encoding=None)), Progress(progress)
    limits.check_bytes(len(text))
    with _failures_explained(Path(name)):
        with decoded(io.BytesIO(text.encode(errors="replace")), "utf-8", Progress()) as source:
            grid = read_delimited(source, options, steps.part(0, _SPLITTING))
        return assemble(name, grid, options, steps.part(_SPLITTING, 1))


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if path.is_dir():
        raise InputError(say("“{path}” is a folder, not a file.", path=path))
    limits.check_bytes(path.stat().st_size)
    with path.open("rb") as file:
        if file.seekable():
            yield file
        else:  # a pipe
            data = file.read(limits.MOST_BYTES + 1)
            limits.check_bytes(len(data))
            yield io.BytesIO(data)


@contextmanager
def _failures_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError(say("There is no file “{path}”.", path=path)) from None
    except PermissionError:
        raise InputError(
            say("No permission to read “{path}”, or another program has locked it.", path=path)
        ) from None
    except OSError as error:
        raise InputError(
            say("Cannot read “{path}”: {reason}", path=path, reason=error.strerror)
        ) from None
    except MemoryError:
        raise InputError(say("There is not enough memory to read this table.")) from None
