"""A project together with where it came from and where it is saved."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from linreg_gui.core.base.messages import Text
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.project.project import Project
from linreg_gui.files.reading import Outline, Reading, ReadOptions
from linreg_gui.files.saved.staging import Staging

Stamp = tuple[int, int, int] | None  # tells one version of a file from another


@dataclass(frozen=True, eq=False)
class Source:
    """Where the data came from."""

    kind: Literal["sample", "generated", "file", "pasted", "drawn", "project", "lesson"]
    name: str = ""  # a sample's key
    path: Path | None = None
    text: str = ""  # what was pasted
    options: ReadOptions = field(default_factory=ReadOptions)
    reading: Reading | None = None
    outline: Outline | None = None  # the cells, which are known even where reading failed
    target_is_guessed: bool = False


@dataclass(eq=False)
class FileState:
    """Where a project is saved, and what of it is.

    All the versions of one project share it, since undoing does not unsave. So it also tells
    whether two documents are versions of the same project.
    """

    path: Path | None = None
    stamp: Stamp = None
    saved: list[object] | None = None  # the contents that need no saving
    recovered: bool = False  # after a crash, so it is nowhere else
    inputs: set[Path] = field(default_factory=set)  # files that it was read from, or tested on
    staging: Staging | None = None  # the panes and overlays that were stored with it


@dataclass(frozen=True)
class Document:
    project: Project
    source: Source
    file_state: FileState = field(default_factory=FileState)

    @classmethod
    def untouched(cls, project: Project, source: Source) -> "Document":
        """One that a click brings back, so there is nothing to recover."""
        return cls(project, source, FileState(saved=contents(project)))

    @property
    def recipe(self) -> Recipe | None:
        """What the generator's controls show. Line's x is 1…5, not drawn at random."""
        return None if self.source.name == "line" else self.project.data.recipe

    @property
    def title(self) -> Text:
        return self.file_state.path.name if self.file_state.path else self.project.data.table.name

    @property
    def changed(self) -> bool:
        return contents(self.project) != self.file_state.saved

    @property
    def unsaved(self) -> bool:
        """Worth a question: a saved project has changed, or edits or kept runs are in none."""
        if self.file_state.path or self.file_state.recovered:
            return self.changed
        table = self.project.data.table
        edited = bool(table.edits) and table not in (self.file_state.saved or ())
        return edited or any(kept.pinned for kept in self.project.kept)


def contents(project: Project) -> list[object]:
    """All but the cursor and what is hidden."""
    parts = [(k.run.problem, k.run.last_epoch, k.name, k.pinned) for k in project.runs]
    return [project.data.table, project.settings, *parts]


def stamp_of(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino
