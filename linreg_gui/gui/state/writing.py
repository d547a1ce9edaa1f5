"""A file that the user asked for. It is written, or else the banner says why it is not."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from linreg_gui.core.base.errors import Cancelled
from linreg_gui.core.base.messages import Text, joined, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.files.atomic import refuse_overwriting, refuse_replacing_data
from linreg_gui.gui.kit.jobs import Job, Jobs
from linreg_gui.gui.state.document import Document
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.queue import ChangeQueue, Failed
from linreg_gui.gui.state.session import Session


def refuse_replacing_inputs(document: Document, path: Path) -> None:
    refuse_replacing_data(document.project, path)
    for source in document.file_state.inputs:
        refuse_overwriting(source, path)


class Write:
    """It takes the project as its turn finds it. The rest of its work holds up no other request."""

    def __init__(self, session: Session, queue: ChangeQueue, jobs: Jobs, path: Path) -> None:
        self._session = session
        self._queue = queue
        self._jobs = jobs
        self.path = path
        self._seen = queue.seen
        self.ended: list[Callable[[], object]] = []  # called whether or not it was written

    def when_settled(self, begin: Callable[["Write"], object]) -> None:
        def take_turn() -> None:
            session = self._session
            refuse_replacing_inputs(session.document, self.path)
            if session.draft and session.draft.path:
                refuse_overwriting(session.draft.path, self.path)
            begin(self)

        self._queue.settled(take_turn, dropped=partial(self.fail, Cancelled()))

    def compute(
        self, label: Text, work: Callable[[Progress], Any], then: Callable[[Any], object]
    ) -> None:
        self._jobs.start(self._stage(label, work, then), lane="exports")

    def draw(
        self, label: Text, pictures: Iterator[Any], count: int, then: Callable[[list[Any]], object]
    ) -> None:
        """Views can be drawn on the GUI thread only."""

        def work(progress: Progress) -> Iterator[Any]:
            for index, picture in enumerate(pictures, 1):
                progress(index / count)
                yield picture

        self._jobs.start_in_steps(self._stage(label, work, then))

    def finish(
        self,
        work: Callable[[Progress], Sequence[Text] | None],
        about: Text = "",
        failed: Failed | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """`work` writes the file, and may give warnings about it."""

        def written(warnings: Sequence[Text] | None) -> None:
            if then:
                then()
            self.report(warnings, about)

        job = Job(work, written, failed or self.fail, self.label, writes=True)
        self._jobs.start(job, lane="files")  # so that opening the file next finds it written

    @property
    def label(self) -> Text:
        return say("Writing {name}…", name=self.path.name)

    def report(self, warnings: Sequence[Text] | None = None, about: Text = "") -> None:
        self._end()
        parts = [say("Saved “{name}”.", name=self.path.name), about, *(warnings or ())]
        self.tell(Notice(joined(filter(None, parts), " "), "warning" if warnings else "info"))

    def fail(self, error: Exception) -> None:
        self._end()
        if isinstance(error, Cancelled):
            self.tell(Notice(say("Cancelled. “{name}” was not written.", name=self.path.name)))
        else:
            with self._session.answering(self._seen):
                self._queue.report(error)

    def _end(self) -> None:
        while self.ended:
            self.ended.pop()()

    def _stage(
        self, label: Text, work: Callable[[Progress], Any], then: Callable[[Any], object]
    ) -> Job:
        def go_on(result: object) -> None:
            try:
                job.check()  # a cancel that came too late for this stage holds for the next
                then(result)
            except Exception as error:
                self.fail(error)

        job = Job(work, go_on, self.fail, label, writes=True)
        return job

    def tell(self, notice: Notice) -> None:
        with self._session.answering(self._seen):
            self._session.tell(notice, self._session.draft)
