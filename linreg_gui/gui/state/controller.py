"""Playback. Training runs in a QThread, in slices that the GUI thread grants between frames.

A worker that ran freely would starve the painting of Python's global lock.

The controller's `goal` is where the cursor is on its way to, and is forgotten with the run. The
project's `aim` outlasts the run: each run that follows a change is trained to that epoch.
"""

from bisect import bisect_right
from functools import partial
from math import inf, log1p
from time import perf_counter

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from linreg_gui.core.analysis.highlights import is_front_loaded
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project.project import END
from linreg_gui.core.training.accelerators.jumps import Jumps
from linreg_gui.core.training.advance import Chunk
from linreg_gui.core.training.run import Run
from linreg_gui.gui.kit.jobs import Job, Jobs
from linreg_gui.gui.state.session import Session

AUTO = 0  # the speed at which any run takes about as long as follows
AUTO_SECONDS = 15
SPEEDS = (AUTO, 1, 2, 5, 10, 30, 60, 100, 300, 1000, 10_000, inf)  # epochs a second
FRAME_SECONDS = 1 / 60
SLICE_SECONDS = 0.007
SLICE_NUMBERS = 2**19  # of history; the views would take too long over more at once
LONGEST_TICK = 0.25  # seconds; after a longer stall, play does not hurry to catch up
SLOW_START = 4  # epochs; a front-loaded run's pace grows with its epoch plus this
UNKNOWN_LENGTH = 1000  # epochs that such a run is taken to have, if nothing says how many
BATCHES_WALKED = 1000  # of an epoch; each is reached by training those before it again


class Controller(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, session: Session, jobs: Jobs) -> None:
        super().__init__(session)
        self._session = session
        self._jobs = jobs
        self.playing = False
        self.speed: float = AUTO
        self._front_loaded: tuple[object, bool] = (None, False)
        self.goal: Cursor | None = None  # wanted, but not yet trained
        self._owed = 0.0  # the part of an epoch that playing has earned so far
        self._last_tick = 0.0
        self._granted = 0.0  # when the last slice of training was started
        self._set_out = 0.0  # when the cursor was sent on its way
        self._training = False  # a slice is under way
        self._finishing = False  # the cursor is to stop at the run's final epoch
        self._held = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        session.replaced.connect(self._forget_goal)
        session.rewound.connect(lambda _: self._halt())
        session.edited.connect(self.pursue_aim)

    @property
    def active(self) -> bool:
        return self.playing or self.goal is not None

    def is_on_its_way(self, max_wait: float) -> bool:
        """Whether the cursor was sent somewhere less than this long ago, and has yet to arrive."""
        travelling = self.goal is not None and not self.playing
        return travelling and perf_counter() - self._set_out < max_wait

    @property
    def share_of_the_way(self) -> float:
        if self.goal is None:
            return 0.0
        run = self._session.run
        end = min(self.goal.epoch, run.expected_end)
        return run.last_epoch / end if end else 0.0

    @property
    def epoch_after_retraining(self) -> int:
        """Where a run that follows a change is shown. A cursor at the end stays at the end."""
        project = self._session.project
        if self.playing:
            return project.cursor.epoch
        if project.aim is not None:
            return project.aim
        if self.goal:
            return self.goal.epoch
        at_end = project.missing or project.moment.is_final
        return END if at_end and project.played else project.cursor.epoch

    def play(self) -> None:
        if self._session.project.missing:
            return
        self._session.set_aim(None)
        self._session.note_played()
        if self._session.at_end:
            self._session.move_cursor(Cursor(0))
        self.playing = True
        self._owed = 1.0  # so that the first step comes at once
        self._last_tick = perf_counter()
        self._timer.start(0)
        self.changed.emit()

    def pause(self) -> None:
        """Stop playing, and also a cursor that is on its way."""
        if self.active:
            self._session.set_aim(None)
        self._halt()

    def stop_playing(self) -> None:
        """A cursor that is on its way still arrives."""
        if self.playing:
            self.pause()

    def hold(self, held: bool) -> None:
        """While a change is worked out from the project, the project must stay as it is."""
        released = self._held and not held
        self._held = held
        if released:
            self._last_tick = perf_counter() - FRAME_SECONDS
            self._carry_on()

    def pursue_aim(self) -> None:
        """Train what the project asks for and does not have yet."""
        project = self._session.project
        if project.missing:
            self._halt()
        elif self.playing:
            self._session.set_aim(None)
        elif project.aim is not None and not self.goal:
            run = project.run
            if run.outcome is None and run.last_epoch < project.aim:
                self._go_to(Cursor(min(project.aim, run.epoch_limit)), project.aim)

    def _halt(self) -> None:
        self.playing = False
        self.goal = None
        self._finishing = False
        self._timer.stop()
        self.changed.emit()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._owed = 0.0
        if self.playing:
            self.goal = None
        self.changed.emit()

    def shift_speed(self, notches: int) -> None:
        index = bisect_right(SPEEDS, self.pace) - 1 + notches
        self.set_speed(SPEEDS[max(1, min(index, len(SPEEDS) - 1))])

    @property
    def pace(self) -> float:
        """Epochs or updates a second. By itself, it is slow where most happens."""
        if self.speed != AUTO or self._session.project.missing:
            return self.speed
        run = self._session.run
        place = self._session.project.moment.place
        end: float = run.expected_end
        starts_slowly = self._is_front_loaded(run)
        if starts_slowly and not (run.outcome or run.settings.epochs or run.predicted_end):
            end = max(end, UNKNOWN_LENGTH)
        if "updates" in self._session.display.overlays:
            place, end = run.updates_until(np.array([place, end])).tolist()
        if starts_slowly:  # so that each doubling of the epochs takes as long as the last
            return max((place + SLOW_START) * log1p(end / SLOW_START) / AUTO_SECONDS, 1.0)
        return max(end / AUTO_SECONDS, 1.0)

    def _is_front_loaded(self, run: Run) -> bool:
        """It is worked out once for each run."""
        problem, answer = self._front_loaded
        if problem is not run.problem:
            answer = is_front_loaded(run)
            self._front_loaded = (run.problem, answer)
        return answer

    def step(self, epochs: int) -> None:
        start, batch = self._step_starts_from(forward=epochs > 0)
        if batch > 0 and epochs < 0:  # then the start of its own epoch is one step back
            start += 1
        self.seek(start + epochs)

    def _step_starts_from(self, forward: bool) -> Cursor:
        """Steps forward add up, even if the last one has not been trained yet."""
        if forward and self.goal and not self.playing:
            return self.goal
        return self._session.project.cursor

    def step_updates(self, count: int) -> None:
        self._session.set_overlay("batch", True)
        self._go_to(self._after_updates(count))

    def seek(self, epoch: int) -> None:
        self._go_to(Cursor(epoch))

    def _go_to(self, cursor: Cursor, aim: int | None = None) -> None:
        if self.playing or self.goal is None:
            self._set_out = perf_counter()
        self.playing = False
        self._finishing = aim is not None
        self._session.set_aim(aim)
        self._pursue(cursor)
        self.changed.emit()

    def _after_updates(self, count: int) -> Cursor:
        epoch, batch = self._step_starts_from(forward=count > 0)
        epochs, batch = divmod(batch + count, self._session.project.moment.problem.batches)
        if batch >= BATCHES_WALKED and count > 0:
            return Cursor(epoch + epochs + 1)
        return Cursor(epoch + epochs, min(batch, BATCHES_WALKED - 1))

    def go_to_batch(self, batch: int) -> None:
        """Of the cursor's epoch."""
        self._halt()
        self._session.set_aim(None)
        self._session.move_cursor(Cursor(self._session.epoch, batch))

    def run_to_end(self) -> None:
        self._go_to(Cursor(self._session.run.epoch_limit), END)

    def _forget_goal(self) -> None:
        self._finishing = False
        if self.goal:
            self.goal = None
            self.changed.emit()

    def _tick(self) -> None:
        if self._held:
            return
        now = perf_counter()
        elapsed = min(now - self._last_tick, LONGEST_TICK)
        self._last_tick = now
        if self.playing and self.speed == inf:
            self._pursue(Cursor(self._session.run.epoch_limit))
        elif self.playing and self.goal is None:
            earned, self._owed = divmod(self._owed + elapsed * self.pace, 1)
            if "updates" in self._session.display.overlays:
                self._pursue(self._after_updates(int(earned)))
            else:
                self._pursue(Cursor(self._session.epoch + int(earned)))
        elif self.goal is not None:
            self._pursue(self.goal)

    def _pursue(self, cursor: Cursor) -> None:
        """Move the cursor there, or first train a slice more of the way."""
        run = self._session.run
        beyond = _needed(cursor) > run.state.cursor and run.outcome is None
        self.goal = cursor if beyond else None
        if not beyond:
            if cursor != self._session.project.cursor:
                self._session.move_cursor(cursor)
            self._carry_on()
        elif not self._training:
            self._grant_slice(run, cursor)

    def _grant_slice(self, run: Run, goal: Cursor) -> None:
        self._training = True
        self._granted = perf_counter()
        until = min(_needed(goal), Cursor(run.last_epoch + SLICE_NUMBERS // run.problem.size))
        self._jobs.start(Job(partial(_train_a_slice, run, until), self._receive, self._fail), "run")

    def _receive(self, chunk: Chunk) -> None:
        self._training = False
        goal = self.goal
        # After a pause, or for another run, the chunk is dropped. It can be trained again.
        if goal is not None and chunk.start is self._session.run.state and not self._held:
            run = self._session.run.extended(chunk)
            if run.outcome or run.state.cursor >= _needed(goal):
                self.goal = None
            elif self._may_overlap_painting(run):
                self._grant_slice(run, goal)
            self._session.move_cursor(goal, run)
        self._carry_on()

    def _may_overlap_painting(self, run: Run) -> bool:
        """Jumps need little of the lock, so they can go on while a frame is painted."""
        is_late = perf_counter() - self._granted > FRAME_SECONDS
        return is_late and Jumps.applies(run.required_plan)

    def _carry_on(self) -> None:
        if not (self.active or self._finishing):
            return
        moment = self._session.project.moment
        if (self.playing or self._finishing) and moment.at_end and not self._held:
            self._halt()
            if moment.run.final_epoch != moment.cursor.epoch:
                self._session.move_cursor(Cursor(moment.run.final_epoch))
        elif self.active:
            rest = FRAME_SECONDS - (perf_counter() - self._last_tick)
            self._timer.start(max(0, int(rest * 1000)))

    def _fail(self, error: Exception) -> None:
        self._training = False
        self.pause()
        self.failed.emit(error)


def _train_a_slice(run: Run, until: Cursor, progress: Progress) -> Chunk:
    chunk = run.next_chunk(until, SLICE_SECONDS)
    run.phases[-1].make_ready_for(chunk)
    return chunk


def _needed(cursor: Cursor) -> Cursor:
    """An update is recorded as it began, so showing the moment before it takes one more."""
    return Cursor(cursor.epoch, cursor.batch + 1) if cursor.batch else cursor
