"""Unsaved work is written aside as it changes, and offered again after a crash.

Each project, and the lesson that is being built, has a folder of its own. A folder that no window
claims was left by one that did not close.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.project.project import Project
from linreg_gui.files.saved.lessons import Lesson, read_lesson
from linreg_gui.files.saved.recovery_folder import INDEX, LESSON, Index
from linreg_gui.files.saved.staging import Staging
from linreg_gui.gui.kit.jobs import Job, Jobs
from linreg_gui.gui.state.claims import RENEWAL_MS, Claim
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Document, FileState, Source
from linreg_gui.gui.state.lesson_draft import LessonDraft
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.queue import ChangeQueue
from linreg_gui.gui.state.session import Session

DELAY_MS = 3000
DRAFT = "draft"  # stands for the lesson among the projects


@dataclass(frozen=True, eq=False)
class Orphan:
    index: Index
    claim: Claim


class _Due(NamedTuple):
    claim: Claim
    work: Project | Lesson
    write: Callable[[], None]


class Recovery(QObject):
    changed = Signal()  # what is on offer
    lesson_recovered = Signal()

    def __init__(
        self,
        root: Path,
        session: Session,
        controller: Controller,
        queue: ChangeQueue,
        jobs: Jobs,
        loader: Loader,
        draft: LessonDraft,
        staging: Callable[[], Staging | None],
    ) -> None:
        super().__init__(session)
        self._root = root
        self._session = session
        self._controller = controller
        self._queue = queue
        self._jobs = jobs
        self._loader = loader
        self._draft = draft
        self._staging = staging
        self.claims: dict[FileState | str, Claim] = {}
        self.orphans: list[Orphan] = []  # the newest last
        self._writing = self._complained = self._closed = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write_later)
        self._renewal = QTimer(self, singleShot=True, interval=RENEWAL_MS)
        self._renewal.timeout.connect(self._renew)
        session.changed.connect(self._schedule)
        draft.changed.connect(self._schedule)

    def take_over(self, other: "Recovery") -> None:
        self.claims = other.claims
        self.orphans = other.orphans
        other.claims = {}
        other.orphans = []
        other._closed = True
        self._renewal.start()
        self._offer()

    def look_for_orphans(self) -> None:
        own = {claim.folder.path for claim in self._all_claims()}
        others = {entry.with_suffix("") for entry in self._root.glob("*")} - own
        found = []
        for claim in map(Claim, others):
            index = claim.folder.path / INDEX
            if not claim.take():
                continue
            if not index.exists():  # killed before anything was whole
                claim.remove()
                continue
            with suppress(InputError, OSError):
                found.append((index.stat().st_mtime, Orphan(claim.folder.index(), claim)))
        self.orphans += [orphan for _, orphan in sorted(found, key=lambda each: each[0])]
        if own or others:  # another computer's lock may expire by then
            self._renewal.start()
        if found:
            self._offer()
        self.changed.emit()

    def recover(self) -> None:
        self._queue.in_turn(self._read_newest)

    def discard(self) -> None:
        if self.orphans:
            self.orphans.pop().claim.remove()
        self._offer()

    def write_now(self) -> None:
        """When a signal ends the program, the work stays for the next start.

        The jobs must have been stopped, since one of them may be writing the same folders.
        """
        self._timer.stop()
        self._renewal.stop()
        if not self._closed:
            self._write(*self._due(playing=False))

    def close(self) -> None:
        """A clean exit leaves nothing of this window's behind. The jobs must have been stopped."""
        self._closed = True
        self.write_now()
        for claim in self.claims.values():
            claim.remove()
        for orphan in self.orphans:
            orphan.claim.release()
        self.claims = {}
        self.orphans = []
        for folder in (self._root, self._root.parent):
            with suppress(OSError):  # unless something else is in it
                folder.rmdir()

    def _read_newest(self) -> None:
        if not self.orphans:
            return
        orphan = self.orphans[-1]
        folder = orphan.claim.folder
        label = say("Reading {name}…", name=orphan.index.title)

        def failed(error: Exception) -> None:
            if isinstance(error, InputError):
                self._session.tell(Notice(str(error), buttons=((say("Discard"), self.discard),)))
            else:
                self._queue.report(error)

        if orphan.index.is_lesson:
            take = partial(self._take_lesson, orphan)
            self._queue.run(label, lambda _: read_lesson(folder.path / LESSON), take, failed)
        else:
            self._queue.run(
                label, lambda _: folder.read(), partial(self._take_project, orphan), failed
            )

    def _take_project(self, orphan: Orphan, found: tuple[Project, Staging | None]) -> None:
        if orphan not in self.orphans:  # it was discarded meanwhile
            return
        self.orphans.remove(orphan)
        index = orphan.index
        claim = orphan.claim
        project, staging = found
        path = Path(index.path) if index.path else None
        file_state = FileState(path, index.stamp, recovered=True, staging=staging)
        self.claims[file_state] = claim
        claim.written = project
        edit = self._queue.edit(say("Recover unsaved work"))
        self._loader.adopt(edit, Document(project, Source("project"), file_state))
        self._offer()

    def _take_lesson(self, orphan: Orphan, lesson: Lesson) -> None:
        if orphan not in self.orphans:
            return
        self.orphans.remove(orphan)
        self._draft.recover(lesson)
        if DRAFT in self.claims:  # it goes once the draft's own folder has its steps
            self.claims[orphan.claim.folder.path.name] = orphan.claim
        else:
            self.claims[DRAFT] = orphan.claim
        self._offer()
        self.lesson_recovered.emit()

    def _offer(self) -> None:
        self._session.offer = None
        if self.orphans:
            title = self.orphans[-1].index.title
            text = say("Unsaved work on “{name}” was left behind.", name=title)
            buttons = ((say("Recover"), self.recover), (say("Discard"), self.discard))
            self._session.offer = Notice(text, "warning", buttons)
        self.changed.emit()
        self._session.tell(None)

    def _all_claims(self) -> list[Claim]:
        return [*self.claims.values(), *(orphan.claim for orphan in self.orphans)]

    def _renew(self) -> None:
        for orphan in self.orphans:
            orphan.claim.renew()
        for owner, claim in list(self.claims.items()):
            if not claim.renew():
                del self.claims[owner]
                self._schedule()
        self.look_for_orphans()

    def _schedule(self) -> None:
        if not (self._timer.isActive() or self._closed):
            self._timer.start()

    def _claim_of(self, owner: FileState | str) -> Claim:
        if owner not in self.claims:
            self.claims[owner] = Claim(self._root / secrets.token_hex(8))
        return self.claims[owner]

    def _due(self, playing: bool) -> tuple[list[_Due], list[Claim]]:
        """What needs writing, and the folders that are no longer needed."""
        session = self._session
        due = []
        documents = filter(None, [session.previous, *session.left, session.document])
        changed = {each.file_state: each for each in documents if each.changed}
        wanted: set[FileState | str] = {*changed, *([DRAFT] if self._draft.unsaved else [])}
        gone = [self.claims.pop(owner) for owner in list(self.claims) if owner not in wanted]
        if self._draft.unsaved:
            claim = self._claim_of(DRAFT)
            write = partial(claim.folder.write_lesson, self._draft.lesson)
            due.append(_Due(claim, self._draft.version, write))
        # The smallest first, so that on a nearly full disk the most are kept.
        for document in sorted(changed.values(), key=lambda each: len(each.project.data.table)):
            claim = self._claim_of(document.file_state)
            project = document.project
            file_state = document.file_state
            if playing and _only_trained_since(claim.written, project):
                self._schedule()  # a long history is not written again and again while it grows
                continue
            staging = (
                self._staging() if file_state is session.document.file_state else file_state.staging
            )
            details = (project, staging, document.title, file_state.path, file_state.stamp)
            due.append(_Due(claim, project, partial(claim.folder.write, *details)))
        return [each for each in due if each.work != each.claim.written], gone

    def _write_later(self) -> None:
        if self._writing or self._closed:
            self._schedule()
            return
        due, gone = self._due(self._controller.active)
        if due or gone:
            self._writing = True
            job = Job(lambda _: self._write(due, gone), self._finished, self._finished)
            self._jobs.start(job, lane="recovery")
            if not self._renewal.isActive():
                self._renewal.start()

    def _write(self, due: list[_Due], gone: list[Claim]) -> Exception | None:
        """Gives the last failure. One piece of work that does not fit stops no other."""
        failure = None
        try:
            for claim, work, write in due:
                try:
                    self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
                    claim.take()
                    write()
                    claim.written = work
                except (InputError, OSError) as error:
                    failure = error
        finally:
            for claim in gone:
                claim.remove()
        return failure

    def _finished(self, error: Exception | None) -> None:
        self._writing = False
        if error and not self._complained:
            self._complained = True
            text = say("Unsaved work cannot be kept for recovery. {reason}", reason=error)
            self._session.tell(Notice(text, "warning"))


def _only_trained_since(written: object, project: Project) -> bool:
    if not isinstance(written, Project):
        return False
    same_run = written.problem is project.problem
    return same_run and (written.kept, written.name) == (project.kept, project.name)
