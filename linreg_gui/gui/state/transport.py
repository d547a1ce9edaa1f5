"""The user's commands to the cursor. They take their turn among the changes."""

from collections.abc import Callable
from functools import partial

from linreg_gui.core.training.moment import Moment
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.queue import ChangeQueue
from linreg_gui.gui.state.session import Session


class Transport:
    def __init__(self, session: Session, controller: Controller, queue: ChangeQueue) -> None:
        self._session = session
        self._controller = controller
        self._queue = queue

    def toggle(self) -> None:
        """A run that is seen to move stops at once."""
        if self._controller.active:
            self._controller.pause()
        else:
            self._with_run(self._play_or_pause)

    def stop_playing(self) -> None:
        self._controller.stop_playing()
        self._queue.in_turn(self._controller.stop_playing, max_wait=0)

    def step(self, epochs: int) -> None:
        self._step(partial(self._controller.step, epochs), forward=epochs > 0)

    def step_updates(self, count: int) -> None:
        self._step(partial(self._controller.step_updates, count), forward=count > 0)

    def go_to_batch(self, batch: int) -> None:
        self._with_run(partial(self._controller.go_to_batch, batch))

    def seek(self, epoch: int) -> None:
        # The hand that drags the timeline does not wait for the places that it has passed.
        max_wait = 0 if self._queue.dragging else None
        self._with_run(partial(self._controller.seek, epoch), topic="seek", max_wait=max_wait)

    def run_to_end(self) -> None:
        self._with_run(self._controller.run_to_end, max_wait=0)

    def on_arrival(self, act: Callable[[Moment], object]) -> None:
        """Call `act` with the moment that the commands so far lead to."""
        self._with_run(lambda: act(self._session.project.moment))

    def _with_run(
        self, act: Callable[[], object], topic: object = None, max_wait: float | None = None
    ) -> None:
        """Without a run there is no cursor to move."""

        def begin() -> None:
            if not self._session.project.missing:
                act()

        self._queue.in_turn(begin, topic=topic, max_wait=max_wait)

    def _play_or_pause(self) -> None:
        if self._controller.playing:
            self._controller.pause()
        else:
            self._controller.play()

    def _step(self, move: Callable[[], None], forward: bool) -> None:
        """Steps forward add up, so that a held key leaves no backlog."""

        def begin() -> None:
            adds_up = forward and self._session.project.aim is None
            self._with_run(move, max_wait=0 if adds_up else None)

        self._queue.in_turn(begin, max_wait=0)
