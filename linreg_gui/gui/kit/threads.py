"""Work off the GUI thread. Jobs go in through a queue; results come back as signals."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import (
    QAbstractEventDispatcher,
    QCoreApplication,
    QEventLoop,
    QObject,
    Qt,
    QThread,
    QTimer,
    Signal,
)

from linreg_gui.core.base.errors import Cancelled
from linreg_gui.core.base.progress import Progress

STACK_BYTES = 16 * 2**20  # macOS gives 512 KB, in which OpenBLAS crashes


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]


class Worker(QThread):
    """Runs jobs in order. `done` and `failed` are called on the GUI thread."""

    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._stopped = False
        self.setStackSize(STACK_BYTES)
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        _collect_garbage_on_gui_thread()

    def submit(self, job: Job) -> None:
        if not self._stopped:
            self._jobs.put(job)
            if not self.isRunning():
                self.start()

    def stop(self) -> None:
        """Qt aborts the process if a thread outlives its object."""
        self._stopped = True
        self._jobs.put(None)
        self.wait()

    def run(self) -> None:
        while job := self._jobs.get():
            try:
                self._ended.emit(_Result(job.done, job.work()))
            except Exception as error:
                self._ended.emit(_Result(job.failed, error))
            del job  # or an idle worker would hold on to the last dataset

    def _deliver(self, result: "_Result") -> None:
        if not self._stopped:
            result.receiver(result.value)


@dataclass
class _Result:
    receiver: Callable[[Any], object]
    value: Any


@dataclass(eq=False)
class Task:
    label: str
    lasting: bool
    fraction: float = 0.0
    cancelled: bool = False


class Tasks(QObject):
    """Long jobs, in order, with progress and cancel."""

    changed = Signal()
    cancelled = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self.pending: list[Task] = []

    @property
    def busy(self) -> bool:
        return bool(self.pending)

    def start(
        self,
        label: str,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] | None = None,
        quick: bool = False,
        lasting: bool = False,
    ) -> None:
        """A new task replaces the one before, unless either is `lasting`, as writing a file is.

        `quick` work is done on the spot, so that a dragged slider shows at once.
        """
        task = Task(label, lasting)
        earlier = [other for other in self.pending if lasting or other.lasting]
        self.pending = [*earlier, task]

        def progress(fraction: float) -> None:
            if task not in self.pending:
                raise Cancelled
            task.fraction = fraction

        def perform() -> Any:
            progress(0.0)
            return work(progress)

        def if_still_wanted(receiver: Callable[[Any], object]) -> Callable[[Any], object]:
            def receive(value: Any) -> None:
                if task in self.pending:
                    self.pending = [other for other in self.pending if other is not task]
                    self.changed.emit()
                    receiver(value)

            return receive

        job = Job(perform, if_still_wanted(done), if_still_wanted(failed or self.failed.emit))
        if earlier or not quick:
            self._worker.submit(job)
            self.changed.emit()
            return
        try:
            result = job.work()
        except Exception as error:
            job.failed(error)
        else:
            job.done(result)

    def cancel(self) -> None:
        self.pending = []
        self.changed.emit()
        self.cancelled.emit()

    def finish_writing(self) -> None:
        while any(task.lasting for task in self.pending):
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            QThread.msleep(5)

    def drop_replaceable(self) -> None:
        self.pending = [task for task in self.pending if task.lasting]
        self.changed.emit()

    def stop(self) -> None:
        """Waits for the files that are being written."""
        self.pending = [task for task in self.pending if task.lasting]
        self._worker.stop()
        self.pending = []


def _collect_garbage_on_gui_thread() -> None:
    """Python collects on whichever thread is allocating, and Qt objects freed elsewhere crash."""
    gc.disable()
    application = QCoreApplication.instance()
    if application and not application.findChild(QTimer, "collector"):
        # Only events start it, so that an idle window never wakes.
        timer = QTimer(application, interval=250, singleShot=True)
        timer.setObjectName("collector")
        timer.timeout.connect(_collect)
        dispatcher = QAbstractEventDispatcher.instance()
        dispatcher.awake.connect(partial(_collect_soon, timer))


def _collect_soon(timer: QTimer) -> None:
    if gc.get_count()[0] > 700 and not timer.isActive():
        timer.start()


def _collect() -> None:
    _, middle, old = gc.get_count()
    gc.collect(2 if old >= 3 else 1 if middle >= 3 else 0)
