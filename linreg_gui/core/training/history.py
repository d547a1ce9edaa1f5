"""A record for each epoch under one plan. Longer versions share the shorter ones' memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from threading import Lock

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.problem.limits import TEST_LOSS
from linreg_gui.core.training.advance import PLACE, Chunk, State, state_of
from linreg_gui.core.training.patience import Best, best_after
from linreg_gui.core.training.plan import Plan

SHORT_RUN = 4096  # epochs


@dataclass(eq=False)
class _Room:
    rows: Floats
    used: int
    lock: Lock = field(default_factory=Lock)

    def claim(self, start: int, stop: int) -> bool:
        """Only the first version to grow past `start` may write there."""
        with self.lock:
            free = self.used == start and stop <= len(self.rows)
            self.used = stop if free else self.used
            return free

    def touch(self, start: int, stop: int) -> None:
        """The system hands out memory only when it is first written, which is slow."""
        with self.lock:
            if self.used == start:
                self.rows[start:stop, 0] = 0


@dataclass(frozen=True, eq=False)
class Phase:
    """The first record is where the plan began."""

    plan: Plan
    records: Floats
    updates: Floats  # with mini-batches, what happened between the records
    room: _Room | None = None
    solved: bool = False  # the last record is the exact solver's

    @property
    def last_epoch(self) -> int:
        return self.plan.first_epoch + len(self.records) - 1

    def state(self, epoch: int) -> State:
        return state_of(self.plan.problem, epoch, self.records[epoch - self.plan.first_epoch])

    def until(self, epoch: int) -> "Phase":
        records = self.records[: epoch - self.plan.first_epoch + 1]
        updates = self.updates[self.updates[:, PLACE] < epoch]
        return Phase(self.plan, records, updates, solved=self.solved and epoch >= self.last_epoch)

    def extended(self, chunk: Chunk) -> "Phase":
        records, updates = chunk.records, self.updates
        updates = np.concatenate([updates, chunk.updates]) if len(chunk.updates) else updates
        old, new, room = len(self.records), len(self.records) + len(records), self.room
        if room is None or not room.claim(old, new):
            room = _Room(np.empty((self._room_for(new), records.shape[1])), new)
            room.rows[:old] = self.records
        room.rows[old:new] = records
        return Phase(self.plan, room.rows[:new], updates, room, chunk.solved)

    def make_ready_for(self, chunk: Chunk) -> None:
        """So that `extended` is quick, on whichever thread."""
        if self.room:
            self.room.touch(len(self.records), len(self.records) + len(chunk.records))

    def _room_for(self, count: int) -> int:
        """A long run gets all it is expected to need, since copying it later would stutter."""
        most = self.plan.last_epoch - self.plan.first_epoch + 1
        if count <= SHORT_RUN:
            return min(SHORT_RUN, most)
        if self.plan.problem.settings.epochs is not None:
            return most
        return min(max(4 * count, 2 * (self.plan.epochs_needed or 0)), most)


def standing(phases: Sequence[Phase]) -> State:
    """Where training stands after these phases."""
    last = phases[-1]
    state, problem = last.state(last.last_epoch), last.plan.problem
    if not problem.patience:
        return state
    best = Best(last.last_epoch, inf)
    for phase in reversed(phases):  # as far back as the loss is the same one
        if phase.plan.problem.loss != problem.loss:
            break
        first, losses = phase.plan.first_epoch, phase.records[:, TEST_LOSS]
        own = best_after(Best(first, inf), first, losses)
        best = own if own.loss <= best.loss else best
    return state._replace(best=best)
