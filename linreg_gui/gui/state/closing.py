"""The questions before a window closes. They take account of requests that are still under way."""

from linreg_gui.core.base.translation import tr
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.jobs import Jobs
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Document, FileState
from linreg_gui.gui.state.documents import Documents
from linreg_gui.gui.state.queue import MAX_WAIT, ChangeQueue, Stake
from linreg_gui.gui.state.session import Session

QUIET_WAIT = 1.0  # seconds that closing waits for a write before it asks


class Closing:
    def __init__(
        self,
        session: Session,
        controller: Controller,
        queue: ChangeQueue,
        jobs: Jobs,
        documents: Documents,
        dialogs: Dialogs,
    ) -> None:
        self._session = session
        self._controller = controller
        self._queue = queue
        self._jobs = jobs
        self._documents = documents
        self._dialogs = dialogs

    def may_close(self) -> bool:
        """The one moment at which work is lost. Until then, undo brings it back."""
        self._controller.stop_playing()
        if not self._finish_writing():
            return False
        discarded: set[FileState] = set()
        while document := self._next_unsaved(discarded):
            question = tr("“{name}” has unsaved work. Save it first?", name=document.title)
            answer = self._dialogs.save_first(question)
            if answer == "cancel" or (answer == "save" and not self._save(document.file_state)):
                return False
            if answer != "save":  # what is edited during a save is asked about again
                discarded.add(document.file_state)
        return True

    def _finish_writing(self) -> bool:
        """False if a write has failed meanwhile, so that its message can be read."""

        def written() -> bool:
            return not (self._jobs.writing or Stake.FILE in self._queue.stakes)

        seen = self._session.notice
        if not self._jobs.wait_until(written, QUIET_WAIT):
            question = tr("A file is still being written. Cancel that? If not, it is waited for.")
            if self._dialogs.confirm(question):
                self._queue.cancel_writes()
                return True
            self._jobs.wait_until(written)
        notice = self._session.notice
        return notice is seen or notice is None or notice.level != "error"

    def _next_unsaved(self, discarded: set[FileState]) -> Document | None:
        current = self._session.document
        stakes = self._queue.stakes
        about_to_change = Stake.HANDIWORK in stakes or (
            Stake.CHOICE in stakes and current.file_state.path is not None
        )
        unsaved = [document for document in reversed(self._session.left) if document.unsaved]
        if current.unsaved or about_to_change:
            unsaved.insert(0, current)
        return next(
            (document for document in unsaved if document.file_state not in discarded), None
        )

    def _save(self, file_state: FileState) -> bool:
        """Whether this project has nothing left to lose."""
        self._queue.finish()
        self._jobs.wait_until(lambda: not self._controller.is_on_its_way(MAX_WAIT))
        self._controller.pause()
        documents = [self._session.document, *self._session.left]
        document = next((each for each in documents if each.file_state is file_state), None)
        if document is None:  # other data have taken its place, and it had nothing to save
            return True
        self._documents.save(document=document)
        self._queue.finish()
        return not document.changed
