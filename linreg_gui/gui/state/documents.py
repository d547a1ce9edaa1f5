"""Opening files, and saving the project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.base.translation import tr
from linreg_gui.files.atomic import atomic_write
from linreg_gui.files.reading import SUFFIXES
from linreg_gui.files.saved import lessons, project_file
from linreg_gui.files.saved.model_file import read_model
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.document import Document, Source, contents, stamp_of
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.session import Notice, Session

QUICK_BYTES = 4 * 2**20


class Documents(QObject):
    model_opened = Signal(str, object)
    lesson_wanted = Signal(object)

    def __init__(
        self, session: Session, tasks: Tasks, dialogs: Dialogs, preferences: Preferences
    ) -> None:
        super().__init__(session)
        self._session, self._dialogs, self._preferences = session, dialogs, preferences
        self._tasks = tasks
        self.loader = Loader(session, tasks)
        self.loader.opened.connect(self._remember)

    def ask_and_open(self) -> None:
        kinds = {
            tr("Tables, projects and models"): (*SUFFIXES, project_file.SUFFIX, ".json"),
            tr("Lessons"): (lessons.SUFFIX,),
        }
        if path := self._dialogs.file_to_open(tr("Open"), kinds):
            self.open(path)

    def ask_for_test_file(self) -> None:
        if path := self._dialogs.file_to_open(tr("Choose the test file"), {tr("Tables"): SUFFIXES}):
            self.loader.use_test_file(path)

    def ask_for_lesson(self) -> None:
        if path := self._dialogs.file_to_open(tr("Open"), {tr("Lessons"): (lessons.SUFFIX,)}):
            self.open(path)

    def open(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix == project_file.SUFFIX:
            self.loader.open_project(path)
        elif suffix == lessons.SUFFIX:
            self.lesson_wanted.emit(path)
        elif suffix == ".json":

            def opened(model: object) -> None:
                self._preferences.remember(path)
                self.model_opened.emit(path.name, model)

            self._tasks.start(
                tr("Reading {name}…", name=path.name), lambda _: read_model(path), opened
            )
        else:
            self.loader.open_table(path)

    def receive(self, content: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or else a table as text."""
        files = (
            [url.toLocalFile() for url in content.urls() if url.isLocalFile()] if content else []
        )
        if files:
            self.open(Path(files[0]))
        elif content and content.text().strip():
            self.loader.paste(content.text())
        else:
            self._session.tell(Notice(tr("There is no table to paste. Copy some cells first.")))

    def save(self, ask: bool = False, document: Document | None = None, wait: bool = False) -> bool:
        """Whether it was saved. Unless told to `wait`, a large one is saved on another thread."""
        document = document or self._session.document
        home, path = document.home, document.home.path
        if ask or path is None:
            name = Path(str(document.project.data.table.name)).stem
            kinds = {tr("Projects"): (project_file.SUFFIX,)}
            path = self._dialogs.file_to_write(tr("Save the project"), name, kinds)
        if path is None:
            return False
        if path == home.path and stamp_of(path) not in (home.stamp, None):
            question = tr(
                "“{name}” was changed elsewhere after it was opened here. Replace those changes?",
                name=path.name,
            )
            if not self._dialogs.confirm(question):
                other = (say("Save project as…"), partial(self.save, True, document))
                self._session.tell(Notice(say("Not saved."), "warning", (other,)))
                return False
        project, target, saved = document.project, path, list[Path]()

        def write(progress: Progress) -> None:
            with atomic_write(target) as stream:
                project_file.write_project(stream, project, progress)

        def written(_: None) -> None:
            home.path, home.stamp, home.saved = target, stamp_of(target), contents(project)
            self._preferences.remember(target)
            self._session.tell(Notice(say("Saved “{name}”.", name=target.name), "info"))
            saved.append(target)

        if wait or project_file.size_of(project) < QUICK_BYTES:
            try:
                write(unobserved)
                written(None)
            except InputError as error:
                self._tasks.failed.emit(error)
        else:
            self._tasks.start(tr("Writing {name}…", name=path.name), write, written, lasting=True)
        return bool(saved)

    def may_close(self) -> bool:
        """The one question before work is lost. Until then, undo brings it back."""
        self._tasks.finish_writing()
        for document in (self._session.document, *reversed(self._session.left)):
            if document.unsaved:
                question = tr("“{name}” has unsaved work. Save it first?", name=document.title)
                answer = self._dialogs.save_first(question)
                if answer == "cancel" or (
                    answer == "save" and not self.save(document=document, wait=True)
                ):
                    return False
        return True

    def _remember(self, source: Source) -> None:
        if source.path:
            self._preferences.remember(source.path)
