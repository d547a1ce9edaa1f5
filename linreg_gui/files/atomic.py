"""Writing a file so that it is either the old one or the new one, never half of either."""

import errno
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.project.project import Project

DRAFT_NAME = ".linreg-{}.tmp"
JUST_BEGUN = 2.0  # seconds, in which the writer of an empty draft may not have locked it yet


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    draft = target.with_name(DRAFT_NAME.format(secrets.token_hex(6)))
    _remove_abandoned_drafts(target.parent)
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as stream:
            with suppress(OSError):  # some file systems have no locks
                _lock(stream)
            if target.exists():
                with suppress(OSError):  # or no permissions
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


def _remove_abandoned_drafts(folder: Path) -> None:
    """A kill leaves its draft behind. One that is still being written is locked, and stays."""
    with suppress(OSError):
        for draft in folder.glob(DRAFT_NAME.format("[0-9a-f]" * 12)):
            with suppress(OSError):
                found = draft.stat()
                if found.st_size or time.time() - found.st_mtime > JUST_BEGUN:
                    with draft.open("r+b") as stream:
                        _lock(stream)
                    draft.unlink()


def _lock(stream: BinaryIO) -> None:
    """Until it is closed. Raises OSError if another has the lock."""
    if sys.platform != "win32":  # where an open file cannot be deleted anyway
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)


def refuse_overwriting(source: Path, output: Path) -> None:
    if os.path.exists(output) and os.path.exists(source) and source.samefile(output):  # noqa: PTH110
        raise _is_input(output)


def refuse_replacing_data(project: Project, output: Path) -> None:
    """By name: a project holds no path, and may have moved together with its files."""
    data = project.data
    tables = [data.table, *(kept.run.spec.table for kept in project.kept)]
    names = [table.test_file for table in tables]
    if data.file_name:
        names += [data.file_name, str(data.table.name)]
    written = {path.name.casefold() for path in (output, Path(os.path.realpath(output)))}
    if written & {name.casefold() for name in names} and os.path.exists(output):  # noqa: PTH110
        raise _is_input(output)


def _is_input(output: Path) -> InputError:
    return InputError(say("“{path}” is an input file. Choose another name.", path=output))
