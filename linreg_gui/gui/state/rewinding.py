"""Undo and redo. They take their turn, so they act on the last change that was asked for."""

from functools import partial

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.gui.state.document import Document
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.queue import PREPARING, REWIND, ChangeQueue, Stake
from linreg_gui.gui.state.session import Session


class Rewinding:
    def __init__(self, session: Session, queue: ChangeQueue) -> None:
        self._session = session
        self._queue = queue
        session.edits_left_behind.connect(self._offer_edits_back)

    def undo(self) -> None:
        self._ask(back=True)

    def redo(self) -> None:
        self._ask(back=False)

    def _ask(self, back: bool) -> None:
        def begin() -> None:
            # A project with an aim takes its training up again when it comes back.
            max_wait = None if self._session.project.aim is None else 0
            self._queue.in_turn(partial(self._take_step, back), topic=REWIND, max_wait=max_wait)

        self._queue.split_drag()
        self._queue.in_turn(begin, Stake.CHOICE, REWIND, max_wait=0)

    def _take_step(self, back: bool) -> None:
        session = self._session
        queue = self._queue
        steps = session.history.steps(back)
        if not steps:
            return
        step = steps[-1]

        def land(wanted: Document) -> None:
            shown = session.history.move(back, session.document, wanted)
            session.rewind(queue.edit(step.edit.name), step.edit, shown)

        def failed(error: Exception) -> None:
            if isinstance(error, InputError):  # had there been time, it would have been refused
                steps.pop()
                self._take_step(back)
            else:
                queue.report(error)

        if step.skipped:
            queue.run(PREPARING, step.skipped, land, failed)
        else:
            land(step.document)

    def _offer_edits_back(self) -> None:
        text = say("These data start afresh, without your edits.")
        self._session.tell(Notice(text, "warning", ((say("Undo"), self.undo),)))
