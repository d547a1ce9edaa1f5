"""The records of a run's epochs, in phases. A history needs no plan: it may come from anywhere."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.descent.state import State
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.training.advance import Chunk
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.records import (
    BATCH_LOSS,
    LOSS,
    PLACE,
    RECORD,
    TEST_LOSS,
    WEIGHTS,
    state_of,
    weights_in,
)

NOT_TRAINED_HERE = say("This run was recorded elsewhere, so the rule behind its steps is unknown.")
SHORT_RUN = 4096  # epochs
FAR_AHEAD = 2.0**32  # epochs


@dataclass(eq=False)
class _Buffer:
    """Room for more records, which longer versions of a phase share with the shorter ones."""

    rows: Floats
    used: int
    lock: Lock = field(default_factory=Lock)

    def claim(self, start: int, stop: int) -> bool:
        """Only the first version to grow past `start` may write there."""
        with self.lock:
            is_free = self.used == start and stop <= len(self.rows)
            if is_free:
                self.used = stop
            return is_free

    def touch(self, start: int, stop: int) -> None:
        """The system hands out memory only when it is first written, which is slow."""
        with self.lock:
            if self.used == start:
                self.rows[start:stop, 0] = 0


@dataclass(frozen=True, eq=False)
class Phase:
    """The epochs under one problem. The first record is where it began."""

    problem: Problem
    first_epoch: int
    records: Floats
    updates: Floats  # with mini-batches, what happened between the records
    plan: Plan | None  # that trained it; None if it was recorded elsewhere
    solved: bool = False  # the last record is the exact solver's
    buffer: _Buffer | None = None

    @property
    def last_epoch(self) -> int:
        return self.first_epoch + len(self.records) - 1

    @property
    def required_plan(self) -> Plan:
        """For what cannot be done without one."""
        if self.plan is None:
            raise InputError(NOT_TRAINED_HERE)
        return self.plan

    def state(self, epoch: int) -> State:
        return state_of(self.problem, epoch, self.records[epoch - self.first_epoch, WEIGHTS:])

    def until(self, epoch: int) -> "Phase":
        return replace(
            self,
            records=self.records[: epoch - self.first_epoch + 1],
            updates=self.updates[self.updates[:, PLACE] < epoch],
            solved=self.solved and epoch >= self.last_epoch,
            buffer=None,
        )

    def extended(self, chunk: Chunk) -> "Phase":
        old, new = len(self.records), len(self.records) + len(chunk.records)
        buffer = self.buffer
        if buffer is None or not buffer.claim(old, new):
            buffer = _Buffer(np.empty((self._room_for(new), self.records.shape[1])), new)
            buffer.rows[:old] = self.records
        buffer.rows[old:new] = chunk.records
        updates = self.updates
        if len(chunk.updates):
            updates = np.concatenate([updates, chunk.updates])
        records = buffer.rows[:new]
        return Phase(
            self.problem, self.first_epoch, records, updates, self.plan, chunk.solved, buffer
        )

    def make_ready_for(self, chunk: Chunk) -> None:
        """Do the slow part of `extended` in advance, on whichever thread."""
        if self.buffer:
            self.buffer.touch(len(self.records), len(self.records) + len(chunk.records))

    def _room_for(self, count: int) -> int:
        """A long run gets all it is expected to need, since copying it later would stutter."""
        plan = self.required_plan
        most = plan.last_epoch - self.first_epoch + 1
        if count <= SHORT_RUN:
            return min(SHORT_RUN, most)
        if self.problem.settings.epochs is not None:
            return most
        return min(max(4 * count, 2 * (plan.epochs_needed or 0)), most)


class Updates(NamedTuple):
    """Single updates, each as it began."""

    places: Floats  # among the epochs
    batch_losses: Floats
    losses: Floats  # on all the training rows, and on the test rows


@dataclass(frozen=True, eq=False)
class History:
    """Epoch k is the state after k epochs. The later of two phases owns the epoch where they meet.

    Weights come in the units of the scaling that is asked for, or else in the data's own.
    b comes last.
    """

    phases: tuple[Phase, ...]

    @property
    def problem(self) -> Problem:
        """That of the last phase. It is the same object for as long as a run only grows."""
        return self.phases[-1].problem

    @property
    def last_epoch(self) -> int:
        return self.phases[-1].last_epoch

    def phase_at(self, epoch: int) -> Phase:
        index = bisect_right(self.phases, epoch, key=lambda phase: phase.first_epoch)
        return self.phases[index - 1]

    def is_solved_at(self, epoch: int) -> bool:
        """Whether the exact solver took the step to this epoch."""
        return any(phase.solved and phase.last_epoch == epoch for phase in self.phases)

    def loss(self, epoch: int) -> float:
        phase = self.phase_at(epoch)
        return float(phase.records[epoch - phase.first_epoch, LOSS])

    def loss_history(self, start: int = 0, stop: int | None = None) -> Floats:
        """Two columns: the training loss, and the test loss or NaN."""
        parts = self._records(start, stop)
        return np.concatenate([records[:, LOSS : TEST_LOSS + 1] for _, records in parts])

    def weights(self, epoch: int, units: Scaling | None = None) -> Floats:
        return self.weight_history(epoch, epoch + 1, units)[0]

    def weight_history(
        self, start: int = 0, stop: int | None = None, units: Scaling | None = None
    ) -> Floats:
        parts = self._records(start, stop)
        return np.concatenate([_weights(records, problem, units) for problem, records in parts])

    def weights_at(self, epochs: Ints, units: Scaling) -> Floats:
        """For some epochs, in rising order."""
        starts = np.searchsorted(epochs, [phase.first_epoch for phase in self.phases[1:]])
        parts = [
            _weights(phase.records[own - phase.first_epoch], phase.problem, units)
            for phase, own in zip(self.phases, np.split(epochs, starts), strict=True)
        ]
        return np.concatenate(parts)

    @cached_property
    def updates(self) -> Updates:
        """Those that were recorded, which is none without mini-batches."""
        rows = np.concatenate([phase.updates[:, : RECORD + WEIGHTS] for phase in self.phases])
        return Updates(rows[:, PLACE], rows[:, BATCH_LOSS], rows[:, RECORD:])

    def update_weights(self, units: Scaling | None = None) -> Floats:
        """The weights that each of those updates began with."""
        parts = [_weights(each.updates[:, RECORD:], each.problem, units) for each in self.phases]
        return np.concatenate(parts)

    def updates_until(self, places: Floats | float) -> Floats:
        """How many updates it takes to reach these places among the epochs."""
        return np.asarray(np.interp(places, *self._update_counts))

    def place_after(self, updates: float) -> float:
        places, counts = self._update_counts
        return float(np.interp(updates, counts, places))

    @property
    def _update_counts(self) -> tuple[Floats, Floats]:
        """The epochs at which the phases begin, and how many updates lie before each."""
        places = np.array([*(phase.first_epoch for phase in self.phases), FAR_AHEAD])
        counts = np.diff(places) * [phase.problem.batches for phase in self.phases]
        return places, np.append(0, counts.cumsum())

    def _records(self, start: int, stop: int | None) -> list[tuple[Problem, Floats]]:
        """Each phase's share of the epochs from `start` up to `stop`."""
        stop = self.last_epoch + 1 if stop is None else stop
        ends = [*(phase.first_epoch for phase in self.phases[1:]), self.last_epoch + 1]
        shares = []
        for phase, end in zip(self.phases, ends, strict=True):
            first = phase.first_epoch
            if first < stop and end > start:
                rows = slice(max(start - first, 0), min(stop, end) - first)
                shares.append((phase.problem, phase.records[rows]))
        return shares


def _weights(records: Floats, problem: Problem, units: Scaling | None) -> Floats:
    weights = weights_in(records, problem)
    return (
        units.convert(weights, problem.scaling) if units else problem.scaling.to_original(weights)
    )
