"""The .linreg file: a zip of manifest.json and .npy arrays. It holds no pickle."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

import msgspec
import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.base.progress import Progress, checkpoint, unobserved
from linreg_gui.core.project.project import Project
from linreg_gui.files.saved.manifest import Array, pack, unpack
from linreg_gui.files.saved.staging import Staging
from linreg_gui.files.saved.versions import require_size, unreadable

SUFFIX = ".linreg"
MAX_BYTES = 8 * 2**30  # unpacked
MAX_MANIFEST_BYTES = 512 * 2**20


def write_project(
    stream: BinaryIO,
    project: Project,
    progress: Progress = unobserved,
    staging: Staging | None = None,
) -> None:
    document, arrays = pack(project, staging)
    # Never write what could not be opened again.
    require_size(len(document), MAX_MANIFEST_BYTES, project.data.table.name)
    size = len(document) + sum(array.nbytes + 256 for array in arrays.values())
    require_size(size, MAX_BYTES, project.data.table.name)
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("manifest.json", document, zipfile.ZIP_DEFLATED)
        for index, (name, array) in enumerate(arrays.items()):
            progress(index / len(arrays))
            with archive.open(name, "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


def read_project(path: Path) -> Project:
    return read_staged_project(path)[0]


def read_staged_project(path: Path) -> tuple[Project, Staging | None]:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise unreadable(path.name, error) from error
    with damage_explained(path.name), stream, zipfile.ZipFile(stream) as archive:
        require_size(sum(entry.file_size for entry in archive.infolist()), MAX_BYTES, path.name)
        require_size(archive.getinfo("manifest.json").file_size, MAX_MANIFEST_BYTES, path.name)
        document = archive.read("manifest.json")
        return unpack(document, lambda name: read_array(archive.open(name)), path.name)


def read_array(stream: IO[bytes]) -> Array:
    checkpoint()
    with stream:
        array = np.lib.format.read_array(stream, allow_pickle=False)
        if stream.read(1):  # reading to the end also checks a zip member's checksum
            raise ValueError("an array is too long")
    return array


@contextmanager
def damage_explained(name: Text) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, msgspec.MsgspecError, OSError, EOFError),
        *(ValueError, LookupError, TypeError, RuntimeError, MemoryError),
    ) as error:
        raise InputError(
            say("“{name}” is damaged or not a project ({reason}).", name=name, reason=error)
        ) from error
