"""Getting data into the session. Whatever fails, the data and runs already open stay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.analysis.appending import without_test_file
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.dataset import UndefinedError
from linreg_gui.core.data.drawing import drawn_table
from linreg_gui.core.data.editing import exclude_rows
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.data.roles import default_features, default_target
from linreg_gui.core.data.table import Table
from linreg_gui.core.data.terms import parse_target, parse_terms
from linreg_gui.core.project import edits
from linreg_gui.core.project.project import Data, Project, Selection, new_project
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import OPTIONS, Settings
from linreg_gui.files.new_rows import add_test_file
from linreg_gui.files.reading import Outline, ReadOptions, read_file, read_text
from linreg_gui.files.samples import SAMPLES
from linreg_gui.files.saved.project_file import read_project
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.document import Document, Home, Source, contents, stamp_of
from linreg_gui.gui.state.session import Notice, Session
from linreg_gui.gui.state.undo import Edit

QUICK_CELLS = 200_000  # little enough to prepare between two frames
USUAL_TEST_FRACTION = 0.2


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
        settings = self._afresh() if again else Settings()

        def work(progress: Progress) -> Document:
            table = generate(recipe)
            features = [column.name for column in table.columns[:-1]]
            project = new_project(Data(table, recipe=recipe), settings, ("y", features), progress)
            return Document(project, Source("generated"))

        quick = _is_quick(recipe.rows, len(recipe.weights), settings)
        self._open(say("Generate data"), work, quick)

    def open_project(self, path: Path) -> None:
        def work(progress: Progress) -> Document:
            stamp = stamp_of(path)  # first, so that a change while reading is noticed later
            project = read_project(path)
            home = Home(path, stamp, contents(project))
            return Document(project, Source("project", path=path), home)

        self._open(say("Open {name}", name=path.name), work)

    def adopt_project(self, path: Path) -> None:
        def work(progress: Progress) -> Document:
            project = read_project(path)
            path.unlink()
            return Document.untouched(project, Source("project"))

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
        self._read(source, self._afresh(), choice or self._choice())

    def read_as_saved(self, path: Path) -> None:
        """The file of a project that was opened, with the options that the project remembers."""
        options = self._session.project.data.table.read_with
        source = Source("file", path=path, options=options)
        self._read(source, self._afresh(), self._choice())

    def choose(self, target: str, features: Sequence[str], without: Sequence[int] = ()) -> None:
        """`without` are rows to exclude along with it."""
        run = self._session.run
        name = say("Change the features") if target == run.spec.target else say("Change the target")

        def change(project: Project, progress: Progress) -> Project:
            if without:
                project = _on_table(project, exclude_rows(project.data.table, without))
            return edits.restart(project, target=target, features=(*features,), progress=progress)

        quick = _is_quick(len(run.spec.table), len(features), run.settings)
        self._rebuild(name, change, (target, features), quick, without)

    def change(self, **changes: Any) -> None:
        run, name = self._session.run, OPTIONS[next(iter(changes))].label
        if changes.get("patience") and not run.problem.test:
            changes["test_fraction"] = USUAL_TEST_FRACTION
        elif changes.get("test_fraction") == 0 and not run.spec.table.test_file:
            changes["patience"] = None
        changes.setdefault("solver", "descent")
        try:
            settings = replace(self._session.settings, **changes)
        except InputError as error:
            self._tasks.failed.emit(error)
            return
        if settings == run.settings:
            return
        # With the same rows and loss, the summary or the optimum is known already.
        known = run.problem.objective.quadratic and settings.loss == run.settings.loss
        known = (known and not settings.validates) or set(changes) <= {
            "learning_rate",
            "optimizer",
            "solver",
        }
        known = known and run.can_become(replace(run.spec, settings=settings))
        known = known and not (
            run.dataset.restored or settings.batch_size != run.settings.batch_size
        )

        def change(project: Project, progress: Progress) -> Project:
            if settings.gaps != run.settings.gaps and (features := _usual_features(run, settings)):
                return edits.restart(
                    project, settings=settings, features=features, progress=progress
                )
            return edits.change_settings(project, settings, progress)

        quick = known or _is_quick(len(run.spec.table), len(run.spec.features), settings)
        self._rebuild(say("Change {setting}", setting=name), change, self._choice(), bool(quick))

    def use_test_file(self, path: Path | None) -> None:
        """None goes back to having none."""
        dataset = self._session.run.dataset
        needed = [dataset.outcome.name, *(feature.name for feature in dataset.features)]

        def change(project: Project, progress: Progress) -> Project:
            table = without_test_file(project.data.table)
            settings = replace(project.run.settings, solver="descent", test_fraction=0.0)
            if path:
                table = add_test_file(table, path, needed, progress)
            else:
                settings = _without_held_out_rows(settings)
            return edits.restart(_on_table(project, table), settings=settings, progress=progress)

        if path and self._session.project.data.drawn:
            raise InputError(say("Drawn points take no test file."))
        self._rebuild(say("Change the test file"), change, None, quick=False)

    def _afresh(self) -> Settings:
        """For other data, which may have other terms and have no test file."""
        settings = self._session.settings
        settings = settings if settings.test_fraction else _without_held_out_rows(settings)
        return replace(settings, solver="descent", initial=None, baseline=())

    def _choice(self) -> tuple[str, Sequence[str]]:
        return self._session.run.spec.target, self._session.run.spec.features

    def _rebuild(
        self,
        name: Message,
        change: Callable[[Project, Progress], Project],
        choice: tuple[str, Sequence[str]] | None,
        quick: bool,
        without: Sequence[int] = (),
    ) -> None:
        session, before, edit = self._session, self._session.project, self._session.edit(name)

        def ready(after: Project) -> None:
            if session.project is not before:  # it was played or edited meanwhile
                now = replace(session.project, data=after.data)
                after = edits.begin(now, after.run, after.cursor.epoch)
            session.commit(edit, after)

        def failed(error: Exception) -> None:
            if isinstance(error, UndefinedError) and choice:
                numbers = [*error.numbers, *without]
                exclude = (say("Exclude these rows"), partial(self.choose, *choice, numbers))
                session.tell(Notice(str(error), buttons=(exclude,)))
            elif isinstance(error, AmbiguousError) and session.source.reading and choice:
                again = partial(self.read_again, choice=choice)
                session.tell(Notice.asking(error.question, session.source.options, again))
            else:
                self._tasks.failed.emit(error)

        self._tasks.start(tr("Preparing the data…"), partial(change, before), ready, failed, quick)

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
            project = new_project(data, settings, _still_possible(choice, reading.table), progress)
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
    try:
        parse_terms(table, features or ())
        is_number = target and table.column(parse_target(table, target).name).kind == "number"
    except InputError:
        return None, None
    return choice if is_number else (None, None)


def _is_quick(rows: int, terms: int, settings: Settings) -> bool:
    cells = rows * (terms * settings.rules().degree + 1)
    passes = 50 if settings.validates or "mse" not in settings.loss else 1
    return cells * passes < QUICK_CELLS and not settings.to_choose and settings.folds != "loo"


def _on_table(project: Project, table: Table) -> Project:
    return replace(project, data=replace(project.data, table=table))


def _usual_features(run: Run, settings: Settings) -> tuple[str, ...]:
    """Filling the gaps lets in the columns that they kept out, unless the user has chosen."""
    usual = partial(default_features, run.spec.table, run.dataset.outcome.name)
    untouched = run.spec.features == usual(run.settings.gaps == "fill")
    return usual(settings.gaps == "fill") if untouched else ()


def _without_held_out_rows(settings: Settings) -> Settings:
    folds = None if settings.folds == "holdout" else settings.folds
    return replace(settings, patience=None, folds=folds)
