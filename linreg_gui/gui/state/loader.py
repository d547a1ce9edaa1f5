"""Getting data into the session. Whatever fails, the data and runs already open stay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.drawing import drawn_table
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.data.roles import default_target
from linreg_gui.core.data.table import Table
from linreg_gui.core.project import edits
from linreg_gui.core.project.project import Data, Project, Selection, new_project
from linreg_gui.core.training.settings import OPTIONS, Settings
from linreg_gui.files.reading import Outline, ReadOptions, read_file, read_text
from linreg_gui.files.samples import SAMPLES
from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.document import Document, Home, Source, contents, stamp_of
from linreg_gui.gui.state.session import Notice, Session
from linreg_gui.gui.state.undo import Edit

QUICK_CELLS = 200_000  # little enough to prepare between two frames


class Loader(QObject):
    opened = Signal(object)  # the Source
    options_wanted = Signal()

    def __init__(self, session: Session, tasks: Tasks) -> None:
        super().__init__(session)
        self._session, self._tasks = session, tasks
        session.rewound.connect(lambda _: tasks.drop_replaceable())

    def open_sample(self, key: str) -> None:
        sample = SAMPLES[key]
        self._open(
            say("Open {name}", name=sample.label),
            lambda _: Document.untouched(sample.project(), Source("sample", key)),
            quick=key in ("plane", "line"),
        )

    def blank(self) -> None:
        project = new_project(Data(drawn_table(), drawn=True), Settings())
        self._open(say("Draw"), lambda _: Document.untouched(project, Source("drawn")), quick=True)

    def generate(self, recipe: Recipe) -> None:
        again = self._session.project.data.recipe and self._session.source.kind != "sample"
        settings = self._descent_settings() if again else Settings()

        def work(progress: Progress) -> Document:
            table = generate(recipe)
            features = [column.name for column in table.columns[:-1]]
            project = new_project(Data(table, recipe=recipe), settings, ("y", features))
            return Document(project, Source("generated"))

        cells = recipe.rows * len(recipe.weights) * settings.degree
        self._open(say("Generate data"), work, quick=cells < QUICK_CELLS)

    def open_project(self, path: Path) -> None:
        def work(progress: Progress) -> Document:
            stamp = stamp_of(path)  # first, so that a change while reading is noticed later
            project = read_project(path)
            home = Home(path, stamp, contents(project))
            return Document(project, Source("project", path=path), home)

        self._open(say("Open {name}", name=path.name), work)

    def open_table(self, path: Path) -> None:
        self._read(Source("file", path=path), Settings(), (None, None))

    def paste(self, text: str) -> None:
        self._read(Source("pasted", text=text), Settings(), (None, None))

    def read_again(self, options: ReadOptions, choice: Selection | None = None) -> None:
        """The draft if there is one, or else the open table, with other options."""
        session, current = self._session, self._session.source
        source = replace(session.draft or current, options=options)
        if (source.kind, source.path, source.text) != (current.kind, current.path, current.text):
            self._read(source, Settings(), (None, None))
            return
        if options.range != current.options.range:  # other cells suit other features
            target, table = session.run.spec.target, session.project.data.table
            choice = (None if target == default_target(table) else target, None)
        self._read(source, self._descent_settings(), choice or self._choice())

    def read_as_saved(self, path: Path) -> None:
        """The file of a project that was opened, with the options that the project remembers."""
        options = self._session.project.data.table.read_with
        source = Source("file", path=path, options=options)
        self._read(source, self._descent_settings(), self._choice())

    def choose(self, target: str, features: Sequence[str]) -> None:
        same_target = target == self._session.run.spec.target
        name = say("Change the features") if same_target else say("Change the target")
        restart = partial(edits.restart, target=target, features=tuple(features))
        self._rebuild(name, restart, (target, features), self._is_small(len(features)))

    def change(self, **changes: Any) -> None:
        run = self._session.run
        try:
            settings = replace(self._descent_settings(), **changes)
        except InputError as error:
            self._tasks.failed.emit(error)
            return
        if settings == run.settings:
            return
        # With the same rows and loss, the summary or the optimum is known already.
        known = run.problem.objective.quadratic and settings.loss == run.settings.loss
        known = known or set(changes) <= {"learning_rate", "optimizer"}
        known = known and run.can_become(replace(run.spec, settings=settings))
        self._rebuild(
            say("Change {setting}", setting=OPTIONS[next(iter(changes))].label),
            partial(edits.change_settings, settings=settings),
            self._choice(),
            quick=bool(known) or self._is_small(len(run.spec.features) * settings.degree),
        )

    def _is_small(self, terms: int) -> bool:
        return len(self._session.run.spec.table) * (terms + 1) < QUICK_CELLS

    def _descent_settings(self) -> Settings:
        return replace(self._session.settings, solver="descent")

    def _choice(self) -> Selection:
        return self._session.run.spec.target, self._session.run.spec.features

    def _rebuild(
        self, name: Message, change: Callable[[Project], Project], choice: Selection, quick: bool
    ) -> None:
        session, before, edit = self._session, self._session.project, self._session.edit(name)

        def ready(after: Project) -> None:
            if session.project is not before:  # it was played or edited meanwhile
                after = edits.begin(session.project, after.run, after.cursor.epoch)
            session.commit(edit, after)

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousError) and session.source.reading:
                again = partial(self.read_again, choice=choice)
                session.tell(Notice.asking(error.question, session.source.options, again))
            else:
                self._tasks.failed.emit(error)

        self._tasks.start(tr("Preparing the data…"), lambda _: change(before), ready, failed, quick)

    def _open(
        self, name: Message, work: Callable[[Progress], Document], quick: bool = False
    ) -> None:
        adopt = partial(self.adopt, self._session.edit(name))
        self._tasks.start(tr("Preparing the data…"), work, adopt, quick=quick)

    def adopt(self, edit: Edit, document: Document) -> None:
        self._session.open(edit, document)
        self.opened.emit(document.source)

    def _read(self, source: Source, settings: Settings, choice: Selection) -> None:
        draft = replace(source, reading=None, outline=None)
        name = source.path.name if source.path else say("Pasted table")

        edit = self._session.edit(say("Read {name}", name=name))

        def outlined(outline: Outline) -> None:
            nonlocal draft
            draft = replace(draft, outline=outline)

        def work(progress: Progress) -> Document:
            nonlocal draft
            if source.path:
                reading = read_file(source.path, source.options, progress, outlined)
            else:
                reading = read_text(source.text, str(name), source.options, progress, outlined)
            draft = replace(draft, reading=reading)
            data = Data(reading.table, file_name=source.path.resolve().name if source.path else "")
            project = new_project(data, settings, _still_possible(choice, reading.table))
            return Document(project, draft)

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
            if draft.outline and self._session.draft is draft:
                self.options_wanted.emit()

        label = tr("Reading {name}…", name=name)
        self._tasks.start(label, work, partial(self.adopt, edit), failed)


def _still_possible(choice: Selection, table: Table) -> Selection:
    """Other reading options may give other columns; then the defaults are chosen afresh."""
    target, features = choice
    kinds = {column.name: column.kind for column in table.columns}
    possible = kinds.get(target or "") == "number" and set(features or ()) <= set(kinds)
    return choice if possible else (None, None)
