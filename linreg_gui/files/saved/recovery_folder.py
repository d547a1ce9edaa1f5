"""Unsaved work as loose files, so that writing it again skips the arrays that are there already."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from weakref import ref

import msgspec
import numpy as np

from linreg_gui.core.base.messages import Text
from linreg_gui.core.project.project import Project
from linreg_gui.files.atomic import atomic_write
from linreg_gui.files.saved.manifest import Array, pack, unpack
from linreg_gui.files.saved.project_file import damage_explained, read_array

INDEX = "index.json"


@dataclass
class Index:
    title: Text
    path: str | None  # of the project's own file, and the version of it that was open
    stamp: tuple[int, int, int] | None
    manifest: msgspec.Raw
    files: dict[str, str]  # the file of each array that the manifest names


class RecoveryFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: dict[str, ref[Array]] = {}

    def write(
        self, project: Project, title: Text, path: Path | None, stamp: tuple[int, int, int] | None
    ) -> None:
        """The index is replaced last, so a kill at any point leaves a whole project."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        document, arrays = pack(project)
        known = {id(array()): file for file, array in self._written.items()}
        files = {}
        for name, array in arrays.items():
            file = known.get(id(array))
            if file is None or not (self.path / file).exists():
                file = known[id(array)] = f"{secrets.token_hex(8)}.npy"
                with atomic_write(self.path / file) as stream:
                    np.save(stream, array, allow_pickle=False)
            files[name] = file
        with atomic_write(self.path / INDEX) as stream:
            saved_as = str(path.absolute()) if path else None
            stream.write(
                msgspec.json.encode(Index(title, saved_as, stamp, msgspec.Raw(document), files))
            )
        self._written = {file: ref(arrays[name]) for name, file in files.items()}
        for old in self.path.glob("*.npy"):
            if old.name not in self._written:
                old.unlink()

    def index(self) -> Index:
        with damage_explained(self.path.name):
            return msgspec.json.decode((self.path / INDEX).read_bytes(), type=Index)

    def read(self) -> Project:
        index = self.index()

        def load(name: str) -> Array:
            return read_array((self.path / Path(index.files[name]).name).open("rb"))

        with damage_explained(index.title):
            return unpack(bytes(index.manifest), load, index.title)
