"""The one object that owns the data, the runs and the cursor. It lives on the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import Message, Text
from linreg_gui.core.project.project import KeptRun, Project
from linreg_gui.core.training.run import Run, only_epochs_differ
from linreg_gui.core.training.settings import Settings
from linreg_gui.files.reading import Reading, ReadOptions

MOST_LEFT_BEHIND = 20  # runs kept without being asked for; the oldest give way


@dataclass(frozen=True, eq=False)
class Source:
    """Where the data came from."""

    kind: Literal["sample", "generated", "file", "pasted", "project", "lesson"]
    name: str = ""  # a sample's key
    path: Path | None = None
    text: str = ""  # what was pasted
    options: ReadOptions = field(default_factory=ReadOptions)
    reading: Reading | None = None


@dataclass(frozen=True)
class Notice:
    """A message for the banner."""

    text: Text
    level: Literal["info", "warning", "error"] = "error"
    buttons: tuple[tuple[Text, Callable[[], object]], ...] = ()

    @classmethod
    def asking(
        cls, question: Question, options: ReadOptions, read: Callable[[ReadOptions], object]
    ) -> "Notice":
        """Each button reads the file again with its answer."""
        convert: Callable[[str], Any] = int if question.option == "header_row" else str
        buttons = tuple(
            (label, partial(read, replace(options, **{question.option: convert(value)})))
            for value, label in question.answers
        )
        return cls(question.text, "warning", buttons)


class Session(QObject):
    changed = Signal()
    replaced = Signal()  # there is another current run

    def __init__(self, project: Project, source: Source, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project, self.source = project, source
        self.draft: Source | None = None  # a table that could not be used yet
        self.notice: Notice | None = None
        self.racing = False
        self.project_path: Path | None = None
        self._saved = _contents(project)

    def copy(self, parent: QObject) -> "Session":
        """For a window that takes over from this one's."""
        twin = Session(self.project, self.source, parent)
        twin._saved, twin.project_path = self._saved, self.project_path
        return twin

    @property
    def run(self) -> Run:
        return self.project.run

    @property
    def cursor(self) -> int:
        return self.project.cursor

    @property
    def settings(self) -> Settings:
        return self.run.settings

    @property
    def at_end(self) -> bool:
        return self.run.outcome is not None and self.cursor == self.run.last_epoch

    @property
    def unsaved(self) -> bool:
        """Whether a saved project has changed, or runs that the user chose to keep are in none."""
        if self.project_path:
            return _contents(self.project) != self._saved
        return any(kept.deliberate for kept in self.project.kept)

    def mark_saved(self, path: Path) -> None:
        self.project_path, self._saved = path, _contents(self.project)

    def open(self, project: Project, source: Source) -> None:
        self.source, self.draft, self._saved = source, None, _contents(project)
        self.project_path = source.path if source.kind == "project" else None
        self._switch(project)

    def tell(self, notice: Notice | None, draft: Source | None = None) -> None:
        self.notice, self.draft = notice, draft
        self.changed.emit()

    def move_cursor(self, epoch: int) -> None:
        self.project = replace(self.project, cursor=max(0, min(epoch, self.run.last_epoch)))
        self.racing &= not self.at_end
        self.changed.emit()

    def change(self, settings: Settings) -> None:
        """From the cursor on; but where the run has ended, as a new run beside it."""
        run = self.run
        if only_epochs_differ(run.settings, settings) and run.outcome != "diverged":
            epoch = (
                run.last_epoch if settings.epochs is None else min(settings.epochs, run.last_epoch)
            )
            cursor = min(self.cursor, epoch)
            self.begin(run.changed(settings, epoch), cursor, keep=epoch < run.last_epoch)
        elif self.at_end or self.cursor == 0:
            self.begin(run.restarted(settings))
        else:
            branches = self.cursor < run.last_epoch
            self.begin(run.changed(settings, self.cursor), self.cursor, keep=branches)

    def start_from(self, weights: Floats) -> None:
        """`weights` are in original units."""
        settings = replace(self.settings, solver="descent")
        trained = self.run.problem.scaling.from_original(weights)
        self.begin(Run.start(self.run.dataset, settings, trained))

    def reset(self) -> None:
        self.begin(
            Run.start(self.run.dataset, replace(self.settings, solver="descent")), keep=False
        )

    def begin(self, run: Run, cursor: int = 0, keep: bool = True) -> None:
        """Make `run` the current one. The one before is kept if it had got anywhere."""
        project = self._with_current_kept() if keep else self.project
        self._switch(replace(project, run=run, cursor=cursor, name=""))

    def race(self, runs: dict[Message, Run]) -> None:
        project = self._with_current_kept()
        kept = [replace(each, visible=False) for each in project.kept]
        (leader_name, leader), *others = runs.items()
        for name, run in others:
            kept.append(KeptRun(run, name, _free_colour(kept, project.colour)))
        self._switch(
            replace(project, run=leader, cursor=0, name=leader_name, kept=_pruned(kept)),
            racing=True,
        )

    def keep(self, name: str = "") -> None:
        project = self._with_current_kept(even_at_start=True)
        kept = [
            replace(k, deliberate=True, name=name or k.name) if self._is_current(k) else k
            for k in project.kept
        ]
        self.project = replace(project, kept=tuple(kept))
        self.changed.emit()

    def edit_kept(self, index: int, **changes: Any) -> None:
        kept = list(self.project.kept)
        kept[index] = replace(kept[index], **changes)
        self.set_kept(kept)

    def delete_kept(self, index: int) -> None:
        self.set_kept([kept for i, kept in enumerate(self.project.kept) if i != index])

    def set_kept(self, kept: list[KeptRun]) -> None:
        self.project = replace(self.project, kept=tuple(kept))
        self.changed.emit()

    def rewind_kept(self, earlier: tuple[KeptRun, ...]) -> None:
        """Back to the runs left behind at an earlier time, and whatever the user chose to keep."""
        kept = [each for each in self.project.kept if each.deliberate]
        chosen = {each.run for each in kept}
        kept += [each for each in earlier if not each.deliberate and each.run not in chosen]
        self.project = replace(self.project, colour=_free_colour(kept))
        self.set_kept(kept)

    def resume(self, index: int) -> None:
        """Go on from a copy of a kept run."""
        run = self.project.kept[index].run
        self.begin(run.copy(), run.last_epoch)

    def _switch(self, project: Project, racing: bool = False) -> None:
        self.project, self.racing = project, racing
        self.notice = self.draft = None
        self.replaced.emit()
        self.changed.emit()

    def _is_current(self, kept: KeptRun) -> bool:
        return kept.run.plan is self.run.plan and kept.run.last_epoch == self.run.last_epoch

    def _with_current_kept(self, even_at_start: bool = False) -> Project:
        project = self.project
        if any(map(self._is_current, project.kept)) or not (self.run.last_epoch or even_at_start):
            return project
        kept = _pruned([*project.kept, KeptRun(self.run.copy(), project.name, project.colour)])
        return replace(project, kept=kept, colour=_free_colour(list(kept)), name="")


def _contents(project: Project) -> list[object]:
    """What is worth a question; the cursor and what is hidden are not."""
    runs = [KeptRun(project.run, project.name, project.colour), *project.kept]
    return [(kept.run.plan, kept.run.last_epoch, kept.name) for kept in runs]


def _free_colour(kept: list[KeptRun], *also_taken: int) -> int:
    taken = {each.colour for each in kept} | set(also_taken)
    return next(colour for colour in count() if colour not in taken)


def _pruned(kept: list[KeptRun]) -> tuple[KeptRun, ...]:
    oldest = [each for each in kept if not each.deliberate][:-MOST_LEFT_BEHIND]
    return tuple(each for each in kept if each not in oldest)
