"""Getting data into the session. Whatever fails, the data and runs already open stay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.dataset import from_table
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.data.table import Table
from linreg_gui.core.project.project import Data, Project, Selection, new_project
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import Settings
from linreg_gui.files.reading import ReadOptions, read_file, read_text
from linreg_gui.files.samples import SAMPLES
from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.kit.threads import Progress, Tasks
from linreg_gui.gui.state.session import Notice, Session, Source

QUICK_CELLS = 200_000  # little enough to prepare between two frames


class Loader(QObject):
    opened = Signal(object)  # the Source
    options_wanted = Signal()

    def __init__(self, session: Session, tasks: Tasks, may_discard: Callable[[], bool]) -> None:
        super().__init__(session)
        self._session, self._tasks, self._may_discard = session, tasks, may_discard

    def open_sample(self, key: str) -> None:
        self._open(
            Source("sample", key), lambda _: SAMPLES[key].project(), quick=key in ("plane", "line")
        )

    def generate(self, recipe: Recipe) -> None:
        again = self._session.source.kind == "generated"
        settings = self._descent_settings() if again else Settings()

        def work(progress: Progress) -> Project:
            table = generate(recipe)
            features = [column.name for column in table.columns[:-1]]
            return new_project(Data(table, recipe=recipe), settings, ("y", features))

        cells = recipe.rows * len(recipe.weights) * settings.degree
        self._open(Source("generated"), work, quick=cells < QUICK_CELLS)

    def open_project(self, path: Path) -> None:
        self._open(Source("project", path=path), lambda _: read_project(path))

    def open_table(self, path: Path) -> None:
        self._read(Source("file", path=path), Settings(), (None, None))

    def paste(self, text: str) -> None:
        self._read(Source("pasted", text=text), Settings(), (None, None))

    def read_again(self, options: ReadOptions, choice: Selection | None = None) -> None:
        """The draft if there is one, or else the open table, with other options."""
        session = self._session
        if session.draft:
            self._read(replace(session.draft, options=options), Settings(), (None, None))
        else:
            source = replace(session.source, options=options)
            self._read(source, self._descent_settings(), choice or self._choice())

    def choose(self, target: str, features: Sequence[str]) -> None:
        self._rebuild(self._descent_settings(), target, features)

    def change(self, **changes: Any) -> None:
        try:
            settings = replace(self._descent_settings(), **changes)
            if settings.data_recipe != self._session.settings.data_recipe:
                self._rebuild(settings, *self._choice())
            elif settings != self._session.settings:
                self._session.change(settings)
        except InputError as error:
            self._tasks.failed.emit(error)

    def _descent_settings(self) -> Settings:
        return replace(self._session.settings, solver="descent")

    def _choice(self) -> tuple[str, list[str]]:
        dataset = self._session.run.dataset
        return dataset.target, [feature.name for feature in dataset.features]

    def _rebuild(self, settings: Settings, target: str, features: Sequence[str]) -> None:
        session = self._session
        table = session.project.data.table

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousError) and session.source.reading:
                again = partial(self.read_again, choice=(target, features))
                session.tell(Notice.asking(error.question, session.source.options, again))
            else:
                self._tasks.failed.emit(error)

        self._tasks.start(
            tr("Preparing the data…"),
            lambda _: Run.start(from_table(table, target, features, settings), settings),
            session.begin,
            failed,
            quick=len(table) * (len(features) + 1) * settings.degree < QUICK_CELLS,
        )

    def _open(
        self, source: Source, work: Callable[[Progress], Project], quick: bool = False
    ) -> None:
        self._tasks.start(tr("Preparing the data…"), work, partial(self.adopt, source), quick=quick)

    def adopt(self, source: Source, project: Project) -> bool:
        """Asked only now, so that a file that cannot be opened never costs a question."""
        if not self._may_discard():
            self._session.changed.emit()  # the controls go back to what is open
            return False
        self._session.open(project, source)
        self.opened.emit(source)
        return True

    def _read(self, source: Source, settings: Settings, choice: Selection) -> None:
        draft = replace(source, reading=None)
        name = source.path.name if source.path else tr("Pasted table")

        def work(progress: Progress) -> Project:
            nonlocal draft
            if source.path:
                reading = read_file(source.path, source.options, progress)
            else:
                reading = read_text(source.text, name, source.options, progress)
            draft = replace(source, reading=reading)
            return new_project(
                Data(reading.table), settings, _still_possible(choice, reading.table)
            )

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousError):
                self._session.tell(
                    Notice.asking(error.question, draft.options, self.read_again), draft
                )
            elif isinstance(error, InputError) and not isinstance(error.__context__, OSError):
                button = (tr("Reading options"), self.options_wanted.emit)
                self._session.tell(Notice(str(error), buttons=(button,)), draft)
            else:
                self._tasks.failed.emit(error)

        label = tr("Reading {name}…", name=name)
        self._tasks.start(label, work, lambda project: self.adopt(draft, project), failed)


def _still_possible(choice: Selection, table: Table) -> Selection:
    """Other reading options may give other columns; then the defaults are chosen afresh."""
    target, features = choice
    kinds = {column.name: column.kind for column in table.columns}
    possible = kinds.get(target or "") == "number" and set(features or ()) <= set(kinds)
    return choice if possible else (None, None)
