"""The one runner of slow work. It gives each job progress and cancelling, and one outcome.

Jobs of one lane run in order, on that lane's thread. Their outcomes come back on the GUI thread.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from math import inf
from queue import SimpleQueue
from threading import Event
from time import perf_counter
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, QThread, QTimer, Signal

from linreg_gui.core.base.errors import Cancelled
from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.progress import Progress, interruptible
from linreg_gui.gui.kit.garbage import collect_on_gui_thread

# In seconds:
QUICK = 0.012  # the GUI thread waits this long for a change, so that it shows in the same frame
NOTICEABLE = 0.4  # from then on, a job shows its progress
IN_A_ROW = 0.1  # jobs with no longer a gap between them are one wait to the user
WORTH_FINISHING = 0.5  # an outdated job goes on this long, or a drag would never show a result

STEP_MS = 3  # between two steps of a job on the GUI thread
STACK_BYTES = 16 * 2**20  # macOS gives 512 KB, in which OpenBLAS crashes


class Outdated(Cancelled):
    """A job was stopped because there are newer inputs for it."""


@dataclass(eq=False)
class Job:
    """Exactly one of `done` and `failed` is called. A job that is stopped fails with Cancelled."""

    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]
    label: Text = ""  # without one, it shows no progress and the user cannot cancel it
    writes: bool = False  # then only the work can tell whether a cancel came in time
    awaited: bool = True  # the user asked for it; otherwise it only keeps a view up to date
    guarded: bool = False  # it can be cancelled only once its progress is on show
    outdated: bool = False  # set this once there are newer inputs

    fraction: float = field(default=0.0, init=False)
    _began: float = field(default_factory=perf_counter, init=False)
    cancelled: bool = field(default=False, init=False)
    _ended: Event = field(default_factory=Event, init=False)
    _report: Callable[[], object] = field(init=False)

    @property
    def noticeable(self) -> bool:
        return bool(self.label) and perf_counter() - self._began > NOTICEABLE

    def perform(self) -> None:
        """Do the work on the calling thread, and keep its outcome."""
        try:
            self.check()
            with interruptible(self.check):
                self.end(self.work(self.progress))
        except Exception as error:
            self.fail(error)

    def progress(self, fraction: float) -> None:
        self.fraction = fraction
        self.check()

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled
        if self.outdated and perf_counter() - self._began > WORTH_FINISHING:
            raise Outdated

    def cancel(self) -> None:
        self.cancelled = True

    def end(self, result: object) -> None:
        self._report = partial(self.done, result)
        self._ended.set()

    def fail(self, error: Exception) -> None:
        self._report = partial(self.failed, error)
        self._ended.set()

    def wait(self, seconds: float) -> bool:
        """Whether it has ended within this time."""
        return self._ended.wait(seconds)

    def report(self) -> None:
        if self.cancelled and not self.writes:
            self.failed(Cancelled())
        else:
            self._report()


class _Lane(QThread):
    ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: SimpleQueue[Job | None] = SimpleQueue()
        self.setStackSize(STACK_BYTES)
        self._last_began = self._last_ended = 0.0

    @property
    def is_in_a_slow_spell(self) -> bool:
        """Its last job has only just ended and was slow. In a drag, the next will be slow too."""
        recent = perf_counter() - self._last_ended < NOTICEABLE
        return recent and self._last_ended - self._last_began > QUICK

    def run(self) -> None:
        while job := self.waiting.get():
            began = perf_counter()
            job.perform()
            self._last_began, self._last_ended = began, perf_counter()
            self.ended.emit(job)
            del job  # or an idle lane would hold on to the last dataset


class Jobs(QObject):
    changed = Signal()  # a job with a label has begun or ended

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._lanes: dict[str, _Lane] = {}
        self._stopped = False
        self._awaited_since = self._awaited_until = -inf
        collect_on_gui_thread()

    @property
    def busy(self) -> bool:
        """Whether there is any work that the user may be waiting for."""
        return any(job.label for job in self.running)

    @property
    def noticeable(self) -> bool:
        """Whether the user has been kept waiting, be that by one job or by several in a row."""
        waiting = any(job.label and job.awaited for job in self.running)
        kept_waiting = waiting and perf_counter() - self._awaited_since > NOTICEABLE
        return kept_waiting or any(job.noticeable for job in self.running)

    @property
    def writing(self) -> bool:
        return any(job.writes for job in self.running)

    @property
    def foremost(self) -> Job | None:
        """The job whose progress is on show, and which Esc stops."""
        labelled = [job for job in self.running if job.label]
        awaited = [job for job in labelled if job.awaited]
        if awaited:
            return awaited[0] if self.noticeable or not awaited[0].guarded else None
        return next((job for job in labelled if job.noticeable), None)

    def start(self, job: Job, lane: str, at_once: bool = False) -> None:
        """With `at_once`, a job that proves to be quick is reported before this returns."""
        if self._stopped:
            return
        self._add(job)
        thread = self._lane(lane)
        worth_waiting = at_once and not thread.is_in_a_slow_spell
        thread.waiting.put(job)
        if worth_waiting and job.wait(QUICK):
            self._report(job)

    def start_in_steps(self, job: Job) -> None:
        """For work that needs the GUI thread. It gives an iterator, and `done` gets the items.

        One item is taken in each turn of the event loop, so that the window still answers.
        """
        if self._stopped:
            return
        self._add(job)
        items: Iterator[object] = job.work(job.progress)
        found: list[object] = []

        def step() -> None:
            if job not in self.running:
                return
            try:
                job.check()
                found.append(next(items))
            except StopIteration:
                job.end(found)
            except Exception as error:
                job.fail(error)
            else:
                QTimer.singleShot(STEP_MS, self, step)
                return
            self._report(job)

        QTimer.singleShot(0, self, step)

    def cancel(self, job: Job) -> None:
        job.cancel()
        if not job.writes:
            self._report(job)

    def wait_until(self, condition: Callable[[], bool], seconds: float = inf) -> bool:
        """Whether it came to hold in this time. Meanwhile the window goes on working."""
        deadline = perf_counter() + seconds
        while not (condition() or self._stopped) and perf_counter() < deadline:
            QCoreApplication.processEvents()
            QThread.msleep(1)
        return condition()

    def stop(self) -> None:
        """Cancel everything for good. Qt aborts the process if a thread outlives its object."""
        self._stopped = True
        for job in self.running:
            job.cancel()
        self.running = []
        for lane in self._lanes.values():
            lane.waiting.put(None)
            lane.wait()

    def _lane(self, name: str) -> _Lane:
        if name not in self._lanes:
            lane = self._lanes[name] = _Lane(self)
            lane.ended.connect(self._report, Qt.ConnectionType.QueuedConnection)
            lane.start()
        return self._lanes[name]

    def _add(self, job: Job) -> None:
        waiting = any(other.label and other.awaited for other in self.running)
        in_a_row = waiting or perf_counter() - self._awaited_until < IN_A_ROW
        if job.label and job.awaited and not in_a_row:
            self._awaited_since = perf_counter()
        self.running.append(job)
        if job.label:
            self.changed.emit()

    def _report(self, job: Job) -> None:
        if job in self.running:
            self.running.remove(job)
            if job.label and job.awaited:
                self._awaited_until = perf_counter()
            job.report()
            if job.label:
                self.changed.emit()
