"""Unsaved work is written aside as it changes, and offered again after a crash.

Each project has a folder of its own, locked by the window that holds it. A folder whose lock is
free was left by a window that did not close.
"""

import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.translation import tr
from linreg_gui.core.project.project import Project
from linreg_gui.files.saved.recovery_folder import INDEX, Index, RecoveryFolder
from linreg_gui.gui.kit.threads import Job, Tasks, Worker
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Document, Home, Source
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.session import Notice, Session

DELAY_MS = 3000


@dataclass(eq=False)
class _Claim:
    folder: RecoveryFolder
    lock: QLockFile = field(init=False)
    written: Project | None = None

    def __post_init__(self) -> None:
        self.lock = QLockFile(f"{self.folder.path}.lock")
        self.lock.setStaleLockTime(0)  # stale only once its process has gone, however old

    def remove(self) -> None:
        shutil.rmtree(self.folder.path, ignore_errors=True)
        self.lock.unlock()


class Recovery(QObject):
    changed = Signal()  # what is on offer

    def __init__(
        self, root: Path, session: Session, controller: Controller, loader: Loader, tasks: Tasks
    ) -> None:
        super().__init__(session)
        self._root, self._session, self._controller = root, session, controller
        self._loader, self._tasks = loader, tasks
        self._claims: dict[Home, _Claim] = {}
        self.orphans: list[tuple[Index, _Claim]] = []  # the newest last
        self._writing = self._complained = self._closed = False
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write_later)
        session.changed.connect(self._schedule)

    def take_over(self, other: "Recovery") -> None:
        self._claims, self.orphans = other._claims, other.orphans
        other._claims, other.orphans, other._closed = {}, [], True
        self._offer()

    def look_for_orphans(self) -> None:
        found = []
        for path in {entry.with_suffix("") for entry in self._root.glob("*")}:
            claim = _Claim(RecoveryFolder(path))
            if not claim.lock.tryLock(0):
                continue
            if not (path / INDEX).exists():  # killed before anything was whole
                claim.remove()
                continue
            with suppress(InputError, OSError):
                found.append(((path / INDEX).stat().st_mtime, claim.folder.index(), claim))
        self.orphans = [(index, claim) for _, index, claim in sorted(found, key=lambda f: f[0])]
        self._offer()

    def recover(self) -> None:
        if not self.orphans:
            return
        orphan = index, claim = self.orphans[-1]

        def ready(project: Project) -> None:
            if orphan not in self.orphans:
                return
            self.orphans.remove(orphan)
            home = Home(Path(index.path) if index.path else None, index.stamp, recovered=True)
            document = Document(project, Source("project"), home)
            self._claims[document.home], claim.written = claim, project
            self._loader.adopt(self._session.edit(say("Recover unsaved work")), document)
            self._offer()

        def failed(error: Exception) -> None:
            self._session.tell(Notice(str(error), buttons=((say("Discard"), self.discard),)))

        self._tasks.start(
            tr("Reading {name}…", name=index.title), lambda _: claim.folder.read(), ready, failed
        )

    def discard(self) -> None:
        if self.orphans:
            self.orphans.pop()[1].remove()
        self._offer()

    def stop(self) -> None:
        """When a signal ends the program, the work stays for the next start."""
        self._timer.stop()
        self._worker.stop()
        if not self._closed:
            with suppress(InputError, OSError):
                self._write(*self._due(playing=False))

    def close(self) -> None:
        """A clean exit leaves nothing of this window's behind."""
        self._closed = True
        self.stop()
        for claim in self._claims.values():
            claim.remove()
        for _, claim in self.orphans:
            claim.lock.unlock()
        self._claims, self.orphans = {}, []
        for folder in (self._root, self._root.parent):
            with suppress(OSError):  # unless something else is in it
                folder.rmdir()

    def _offer(self) -> None:
        self._session.offer = None
        if self.orphans:
            text = say("Unsaved work on “{name}” was left behind.", name=self.orphans[-1][0].title)
            buttons = ((say("Recover"), self.recover), (say("Discard"), self.discard))
            self._session.offer = Notice(text, "warning", buttons)
        self.changed.emit()
        self._session.tell(None)

    def _schedule(self) -> None:
        if not (self._timer.isActive() or self._closed):
            self._timer.start()

    def _due(self, playing: bool) -> tuple[list[tuple[_Claim, Document]], list[_Claim]]:
        """What needs writing, and what is no longer needed."""
        session, due = self._session, []
        documents = filter(None, [session.previous, *session.left, session.document])
        wanted = {each.home: each for each in documents if each.changed}
        gone = [self._claims.pop(home) for home in list(self._claims) if home not in wanted]
        for home, document in wanted.items():
            if home not in self._claims:
                self._claims[home] = _Claim(RecoveryFolder(self._root / secrets.token_hex(8)))
            claim, project = self._claims[home], document.project
            # A long history is not written again and again while it grows; it can be retrained.
            if playing and claim.written and _outline(claim.written) == _outline(project):
                self._schedule()
            elif claim.written != project:
                due.append((claim, document))
        return due, gone

    def _write_later(self) -> None:
        if self._writing or self._closed:
            self._schedule()
        elif any(work := self._due(self._controller.active)):
            self._writing = True
            self._worker.submit(Job(lambda: self._write(*work), self._finished, self._finished))

    def _write(self, due: list[tuple[_Claim, Document]], gone: list[_Claim]) -> None:
        for claim, document in due:
            self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not claim.lock.isLocked():
                claim.lock.tryLock(0)
            claim.folder.write(
                document.project, document.title, document.home.path, document.home.stamp
            )
            claim.written = document.project
        for claim in gone:
            claim.remove()

    def _finished(self, error: Exception | None) -> None:
        self._writing = False
        if error and not self._complained:
            self._complained = True
            text = say("Unsaved work cannot be kept for recovery. {reason}", reason=error)
            self._session.tell(Notice(text, "warning"))


def _outline(project: Project) -> object:
    return project.run.plan, project.kept, project.name
