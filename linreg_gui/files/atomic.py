"""Writing a file so that it is either the old one or the new one, never half of either."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.project.project import Data


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    draft = target.with_name(f".linreg-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as stream:
            if target.exists():
                with suppress(OSError):  # some file systems have no permissions
                    shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(
            say("Cannot write “{path}”: {reason}.", path=path, reason=error.strerror or error)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_overwriting(source: Path, output: Path) -> None:
    if os.path.exists(output) and os.path.exists(source) and source.samefile(output):  # noqa: PTH110
        raise _is_input(output)


def refuse_replacing_data(data: Data, output: Path) -> None:
    """By name: a project holds no path, and may have moved together with its data file."""
    names = {name.casefold() for name in (data.file_name, str(data.table.name))}
    written = {path.name.casefold() for path in (output, Path(os.path.realpath(output)))}
    if data.file_name and names & written and os.path.exists(output):  # noqa: PTH110
        raise _is_input(output)


def _is_input(output: Path) -> InputError:
    return InputError(say("“{path}” is an input file. Choose another name.", path=output))
