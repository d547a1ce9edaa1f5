"""The one path for all that the user asks for. Each request takes its turn, in order.

A change is a pure function of the latest project, and may be slow. Whatever is asked for after it,
be that another change, an undo, a step or a save, sees its result. So the outcome is the same
whether or not the user waits.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from math import inf
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from linreg_gui.core.base.errors import Cancelled
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.project.project import Project
from linreg_gui.gui.kit.jobs import Job, Jobs
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.state.undo import Edit

Change = Callable[[Project, Progress], Project]
Failed = Callable[[Exception], object]

# A request waits for the cursor to arrive where it was sent. But once that has taken this many
# seconds, the user is watching a run under way, and means the epoch on show.
MAX_WAIT = 3.0
STALE_MS = 60  # views that turned pale for less than this would only flicker
PREPARING = say("Preparing the data…")


class Stake(IntEnum):
    """What would be lost if a request were dropped."""

    NOTHING = 0  # a step, a race, or a file that can be opened again
    CHOICE = 1  # a setting, the columns, an undo
    HANDIWORK = 2  # an edit of the data, or a run that is kept or named
    FILE = 3  # a write


CHANGES = (Stake.CHOICE, Stake.HANDIWORK)
REWIND = "rewind"  # the topic of an undo or redo


@dataclass(frozen=True, eq=False)
class _Request:
    act: Callable[[], object]
    stake: Stake
    topic: object
    max_wait: float
    gesture: object  # the drag that it was made in
    seen: Notice | None  # what the banner held when it was made
    dropped: Callable[[], object] | None


class ChangeQueue(QObject):
    changed = Signal()  # `busy`, `behind` or `stale` may have changed
    failed = Signal(object)

    def __init__(self, session: Session, controller: Controller, jobs: Jobs) -> None:
        super().__init__(session)
        self._session = session
        self._controller = controller
        self._jobs = jobs
        self._waiting: deque[_Request] = deque()
        self._current: _Request | None = None  # in its turn, or waiting for its job
        self._follow_ups: list[_Request] | None = None  # made in the turn that is being taken
        self._job: Job | None = None
        self._start_job: Callable[[], None] | None = None  # once the turn has been taken
        self._advancing = False
        self._gesture: object = None
        self._seen_before_drag: Notice | None = None
        self.stale = False  # the views show a project that a slow change is about to replace
        self._stale_timer = QTimer(self, singleShot=True, interval=STALE_MS)
        self._stale_timer.timeout.connect(partial(self._set_stale, True))

    # Asking

    def submit(
        self,
        name: Message,
        change: Change,
        then: Callable[[], object] | None = None,
        *,
        stake: Stake = Stake.CHOICE,
        topic: object = None,
        failed: Failed | None = None,
        lane: str = "changes",
    ) -> None:
        """Apply `change` to the latest project, as one step for undo. `then` follows it."""

        def begin() -> None:
            self.run(PREPARING, partial(change, self._session.project), land, failed, lane)

        def land(project: Project) -> None:
            self._session.commit(self.edit(name), project)
            if then:
                then()

        self.in_turn(begin, stake, topic)

    def in_turn(
        self,
        act: Callable[[], object],
        stake: Stake = Stake.NOTHING,
        topic: object = None,
        max_wait: float | None = None,
        dropped: Callable[[], object] | None = None,
    ) -> None:
        """Call `act` after all that was asked for so far. What it asks for in turn comes next.

        If the cursor is on its way, it first waits for that, up to `max_wait` seconds.
        Within one drag, a request replaces the one before it if they have the same `topic`.
        `dropped` is called instead of `act` if the user cancels its wait for the cursor.
        """
        max_wait = MAX_WAIT if max_wait is None else max_wait
        if self._current and self._follow_ups is not None:
            stake = max(stake, self._current.stake)
            gesture = self._current.gesture
            seen = self._current.seen
            self._follow_ups.append(_Request(act, stake, topic, max_wait, gesture, seen, dropped))
            return
        request = _Request(act, stake, topic, max_wait, self._gesture, self.seen, dropped)
        if self._waiting and _replaces(request, self._waiting[-1]):
            self._waiting.pop()
        self._waiting.append(request)
        self._advance()

    def settled(self, then: Callable[[], object], dropped: Callable[[], object]) -> None:
        """For a write, which also waits for the training, however long that takes."""
        self.in_turn(then, Stake.FILE, max_wait=inf, dropped=dropped)

    def cancel_writes(self) -> None:
        for request in [each for each in self._waiting if each.stake == Stake.FILE]:
            self._waiting.remove(request)
            if request.dropped:
                request.dropped()
        for job in self._jobs.running:
            if job.writes:
                job.cancel()

    def set_dragging(self, dragging: bool) -> None:
        self._gesture = object() if dragging else None
        self._seen_before_drag = self._session.notice
        self._session.show(dragging=False)
        self.changed.emit()

    def split_drag(self) -> None:
        """What the drag does from now on is another step for undo."""
        self._gesture = self._gesture and object()

    # Within a turn

    def run(
        self,
        label: Text,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Failed | None = None,
        lane: str = "changes",
    ) -> Job:
        """Do slow work as part of this turn. Nothing else changes the project until it ends."""

        def came_to_nothing(error: Exception) -> None:
            if job.cancelled and not job.writes:
                self._leave_an_empty_step()
            (failed or self.report)(error)

        job = self._hold_for(label, work, done, came_to_nothing)
        self._start_job = partial(self._start_work, job, lane)
        return job

    def wait_for(
        self,
        label: Text,
        share_done: Callable[[], float | None],
        then: Callable[[], object],
        failed: Failed,
    ) -> None:
        """As `run`, but for work that goes on elsewhere. `share_done` is None once it has ended."""

        def watch(progress: Progress) -> Iterator[None]:
            while (share := share_done()) is not None:
                progress(share)
                yield

        job = self._hold_for(label, watch, lambda _: then(), failed)
        self._start_job = partial(self._jobs.start_in_steps, job)

    def edit(self, name: Message) -> Edit:
        """The step for undo that this turn makes, or that would be made now."""
        in_turn = self._current if self._follow_ups is not None else None
        return Edit(name, in_turn.gesture if in_turn else self._gesture, self.seen)

    @property
    def seen(self) -> Notice | None:
        """What the banner held when the user asked for this. During a drag, it stands still."""
        if self._current and self._follow_ups is not None:
            return self._current.seen
        return self._seen_before_drag if self._gesture else self._session.notice

    def report(self, error: Exception) -> None:
        """Show why a request came to nothing, and put the controls back."""
        if isinstance(error, Cancelled):
            self._session.changed.emit()
        else:
            self.failed.emit(error)

    # What is under way

    @property
    def busy(self) -> bool:
        return bool(self._pending())

    @property
    def is_settled(self) -> bool:
        """Whether the project on show is the one that a write would get."""
        return not (self.busy or self._controller.is_on_its_way(inf))

    @property
    def dragging(self) -> bool:
        return self._gesture is not None

    @property
    def stakes(self) -> set[Stake]:
        return {request.stake for request in self._pending()}

    @property
    def behind(self) -> bool:
        """The user has set controls that the project does not reflect yet.

        The drag under way does not count, since its control does not move under the hand.
        """
        return any(
            request.stake in CHANGES and not (self._gesture and request.gesture is self._gesture)
            for request in self._pending()
        )

    @property
    def last_topic(self) -> object:
        """Of the request that a new one would come straight after."""
        pending = self._pending() if self._follow_ups is None else []
        return pending[-1].topic if pending else None

    def finish(self, seconds: float = inf) -> None:
        """Wait for every change and write, but not for work that loses nothing by being stopped."""

        def finished() -> bool:
            if self._job and self._current and self._current.stake == Stake.NOTHING:
                self._jobs.cancel(self._job)
            return not (self.busy or self._jobs.writing)

        self._jobs.wait_until(finished, seconds)

    def _pending(self) -> list[_Request]:
        working = [self._current] if self._current and self._job else []
        return [*working, *(self._follow_ups or ()), *self._waiting]

    # Taking turns

    def _advance(self) -> None:
        if self._advancing:  # a quick job has ended within the loop below
            return
        self._advancing = True
        try:
            while self._waiting and not self._job:
                self._begin_next()
        finally:
            self._advancing = False
        if not self._job:
            self._current = None
            self._set_stale(False)
        self.changed.emit()

    def _begin_next(self) -> None:
        request = self._waiting[0]
        waits = self._controller.is_on_its_way(request.max_wait)
        if waits or request.stake == Stake.FILE:
            self._set_stale(False)  # the run is seen to arrive, and a picture must not be pale
        # Only now, or that redrawing would find nothing pending and put its control back.
        self._current = request = self._waiting.popleft()
        self._take_turn(partial(self._wait_for_cursor, request) if waits else request.act)

    def _take_turn(self, act: Callable[[], object]) -> None:
        assert self._current
        self._follow_ups = []
        with self._session.answering(self._current.seen):
            try:
                act()
            except Exception as error:
                self.report(error)
        self._waiting.extendleft(reversed(self._follow_ups))
        self._follow_ups = None
        self._controller.hold(False)
        start = self._start_job
        self._start_job = None
        if start:
            start()

    def _hold_for(
        self,
        label: Text,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Failed,
    ) -> Job:
        assert self._current and self._follow_ups is not None and not self._job
        stake = self._current.stake
        self._job = Job(
            work,
            partial(self._resume, done),
            partial(self._resume, failed),
            label,
            writes=stake == Stake.FILE,
            guarded=stake in CHANGES,  # a stray Esc must not take back what was just set
        )
        return self._job

    def _start_work(self, job: Job, lane: str) -> None:
        self._controller.hold(True)
        self._jobs.start(job, lane, at_once=True)
        if self._job is job and not (job.writes or self._stale_timer.isActive()):
            self._stale_timer.start()

    def _resume(self, receive: Callable[[Any], object], outcome: object) -> None:
        self._job = None
        if not self._waiting:
            self.stale = False  # so that the result is drawn once, and not pale
        self._take_turn(partial(receive, outcome))
        self._advance()

    def _leave_an_empty_step(self) -> None:
        """An undo that waits behind a cancelled change must not take back an earlier one."""
        assert self._current
        if self._current.topic != REWIND and any(each.topic == REWIND for each in self._waiting):
            document = self._session.document
            self._session.history.record(Edit(say("Cancel")), document, document)

    def _wait_for_cursor(self, request: _Request) -> None:
        controller = self._controller

        def share_done() -> float | None:
            on_its_way = controller.is_on_its_way(request.max_wait)
            return controller.share_of_the_way if on_its_way else None

        def stopped(error: Exception) -> None:
            controller.pause()
            (request.dropped or request.act)()

        label = say("Training…")
        if request.stake == Stake.FILE:
            label = say("Training first. Press Space to take the run as far as it has got.")
        self.wait_for(label, share_done, request.act, stopped)

    def _set_stale(self, stale: bool) -> None:
        self._stale_timer.stop()
        if stale != self.stale:
            self.stale = stale
            self.changed.emit()


def _replaces(new: _Request, old: _Request) -> bool:
    same_drag = new.gesture is not None and new.gesture is old.gesture
    return same_drag and new.topic not in (None, REWIND) and new.topic == old.topic
