"""Reading a table from a file or from pasted text.

`sources` turn bytes into cells, `blocks` find the tables among the cells, and `values` turn text
into typed columns. They load polars, so they are imported on first use.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.options import ENCODINGS, Outline, Reading

__all__ = ["ENCODINGS", "SUFFIXES", "Outline", "ReadOptions", "Reading", "read_file", "read_text"]

SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx", ".xlsm", ".xls", ".ods")

_AUTOMATIC = ReadOptions()


def read_file(
    path: Path,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = unobserved,
    outlined: Callable[[Outline], None] | None = None,
) -> Reading:
    """The content says whether it is text or a workbook. `outlined` gets even unusable cells."""
    from linreg_gui.files.reading.stages import read

    try:
        if path.is_dir():
            raise InputError(say("“{path}” is a folder, not a file.", path=path))
        limits.check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read() if path.is_file() else file.read(limits.MOST_BYTES + 1)  # a pipe
    except FileNotFoundError:
        raise InputError(say("There is no file “{path}”.", path=path)) from None
    except PermissionError:
        text = say("No permission to read “{path}”, or another program has locked it.", path=path)
        raise InputError(text) from None
    except OSError as error:
        text = say("Cannot read “{path}”: {reason}", path=path, reason=error.strerror)
        raise InputError(text) from None
    return read(data, path.name, options, progress, outlined)


def read_text(
    text: str,
    name: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = unobserved,
    outlined: Callable[[Outline], None] | None = None,
) -> Reading:
    """Read a table that is text already, such as the clipboard's."""
    from linreg_gui.files.reading.stages import read

    data = text.encode("utf-8-sig" if not text.isascii() else "ascii", errors="replace")
    return read(data, name, replace(options, encoding=None), progress, outlined)
