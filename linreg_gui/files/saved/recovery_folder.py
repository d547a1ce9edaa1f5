"""Unsaved work as loose files, so that writing it again skips the arrays that are there already.

A folder holds either a project or a lesson that is being built.
"""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import ref

import msgspec
import numpy as np

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.progress import checkpoint
from linreg_gui.core.project.project import Project
from linreg_gui.files.atomic import atomic_write
from linreg_gui.files.saved.lessons import Lesson
from linreg_gui.files.saved.manifest import Array, pack, unpack
from linreg_gui.files.saved.project_file import damage_explained, read_array
from linreg_gui.files.saved.staging import Staging

INDEX = "index.json"
LESSON = "lesson.toml"
Stamp = tuple[int, int, int] | None


@dataclass
class Index:
    title: Text
    path: str | None  # of the project's own file, and the version of it that was open
    stamp: Stamp
    manifest: msgspec.Raw
    files: dict[str, str]  # the file of each array that the manifest names
    is_lesson: bool = False


class RecoveryFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: dict[str, ref[Array]] = {}

    def write(
        self,
        project: Project,
        staging: Staging | None,
        title: Text,
        path: Path | None,
        stamp: Stamp,
    ) -> None:
        """The index is replaced last, so a kill at any point leaves a whole project."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        document, arrays = pack(project, staging)
        before = set(self.path.glob("*.npy"))
        try:
            files = self._write_arrays(arrays)
            saved_as = str(path.absolute()) if path else None
            self._write_index(Index(title, saved_as, stamp, msgspec.Raw(document), files))
        except Exception:
            self._remove_arrays_except(before)  # on a full disk, other work needs their room
            raise
        self._written = {file: ref(arrays[name]) for name, file in files.items()}
        self._remove_arrays_except({self.path / file for file in self._written})

    def write_lesson(self, lesson: Lesson) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with atomic_write(self.path / LESSON) as stream:
            stream.write(msgspec.toml.encode(lesson))
        self._write_index(Index(lesson.title, None, None, msgspec.Raw(b"null"), {}, True))

    def index(self) -> Index:
        with damage_explained(self.path.name):
            return msgspec.json.decode((self.path / INDEX).read_bytes(), type=Index)

    def read(self) -> tuple[Project, Staging | None]:
        index = self.index()

        def load(name: str) -> Array:
            return read_array((self.path / Path(index.files[name]).name).open("rb"))

        with damage_explained(index.title):
            return unpack(bytes(index.manifest), load, index.title)

    def _write_arrays(self, arrays: dict[str, Array]) -> dict[str, str]:
        known = {id(array()): file for file, array in self._written.items()}
        files = {}
        for name, array in arrays.items():
            checkpoint()
            file = known.get(id(array))
            if file is None or not (self.path / file).exists():
                file = known[id(array)] = f"{secrets.token_hex(8)}.npy"
                with atomic_write(self.path / file) as stream:
                    np.save(stream, array, allow_pickle=False)
            files[name] = file
        return files

    def _write_index(self, index: Index) -> None:
        with atomic_write(self.path / INDEX) as stream:
            stream.write(msgspec.json.encode(index))

    def _remove_arrays_except(self, wanted: set[Path]) -> None:
        for file in set(self.path.glob("*.npy")) - wanted:
            with suppress(OSError):
                file.unlink()
