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
        raise InputError(say("“{path}” is an input file. Choose another name.", path=output))
