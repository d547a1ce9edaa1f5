"""A run: the history of every epoch, in legs that each have their own settings."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.training.loop import (
    LOSS,
    TEST_LOSS,
    WEIGHTS,
    Plan,
    Position,
    Status,
    Stretch,
    advance,
    make_records,
    record_width,
)
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.rates import learning_rate, predicted_epochs
from linreg_gui.core.training.settings import Settings

HISTORY_BYTES = 512 * 2**20
SHORT_RUN = 4096  # epochs
EPOCH_LIMIT = 1_000_000
HOVERING_EPOCH_LIMIT = 20_000
HOVERING_UPDATE_LIMIT = 2_000_000


class Leg:
    """The records of one plan. The first is where the plan began."""

    def __init__(self, plan: Plan, records: Floats) -> None:
        self.plan = plan
        self.records = self._room = records

    def append(self, records: Floats) -> None:
        old, new = len(self.records), len(self.records) + len(records)
        if new > len(self._room):
            self._room = np.empty((self._room_for(new), records.shape[1]))
            self._room[:old] = self.records
        self._room[old:new] = records
        self.records = self._room[:new]

    def _room_for(self, count: int) -> int:
        """A long run gets all it is expected to need, since copying it later would stutter."""
        most = self.plan.last_epoch - self.plan.first_epoch + 1
        if count <= SHORT_RUN:
            return min(SHORT_RUN, most)
        fixed = self.plan.problem.settings.epochs is not None
        return most if fixed else min(max(4 * count, 2 * (self.epochs_needed or 0)), most)

    @cached_property
    def epochs_needed(self) -> int | None:
        """From this leg's start to convergence, where that can be predicted."""
        return predicted_epochs(self.plan.problem, self.position(self.plan.first_epoch).weights)

    def position(self, epoch: int) -> Position:
        record = self.records[epoch - self.plan.first_epoch]
        weights, *memory = record[WEIGHTS:].reshape(-1, self.plan.problem.size).copy()
        return Position(epoch, weights, tuple(memory))


class Run:
    """Epoch k is the state after k updates. Where two legs meet, the later one owns the epoch."""

    def __init__(self, legs: Sequence[Leg], outcome: Status | None) -> None:
        self.legs = list(legs)
        self.outcome = outcome  # None while there is more to train
        self.position = self.legs[-1].position(self.last_epoch)

    @classmethod
    def start(cls, dataset: Dataset, settings: Settings, weights: Floats | None = None) -> "Run":
        """From zero, or from `weights` in the units that `settings` trains in."""
        problem = Problem(dataset, settings)
        if settings.solver == "exact":
            weights = problem.optimum
        return cls._begin([], problem, 0, np.zeros(problem.size) if weights is None else weights)

    def changed(self, settings: Settings, epoch: int) -> "Run":
        """A run that shares this one's history up to `epoch`, then goes on under `settings`."""
        leg = self.leg_at(epoch)
        old, new = leg.plan.problem, Problem(self.dataset, settings)
        earlier = [other for other in self.legs if other.plan.first_epoch < epoch]
        if earlier:
            last = earlier.pop()
            earlier.append(Leg(last.plan, last.records[: epoch - last.plan.first_epoch + 1]))
        position = leg.position(epoch)
        weights = new.scaling.convert(position.weights, old.scaling)
        alike = (old.optimizer, old.scaling, old.batches) == (
            new.optimizer,
            new.scaling,
            new.batches,
        )
        return self._begin(earlier, new, epoch, weights, leg if alike else None)

    @classmethod
    def _begin(
        cls,
        earlier: list[Leg],
        problem: Problem,
        epoch: int,
        weights: Floats,
        remembered: Leg | None = None,
    ) -> "Run":
        if not problem.settings.fit_intercept:
            weights = np.append(weights[:-1], 0.0)
        blank = tuple(np.zeros(problem.size) for _ in problem.optimizer.memory)
        memory = remembered.position(epoch).memory if remembered else blank
        records = make_records(problem, [Position(epoch, weights, memory)])
        plan = Plan(
            problem=problem,
            rate=learning_rate(problem),
            first_epoch=epoch,
            last_epoch=_last_epoch(problem, epoch),
            memory_epoch=remembered.plan.memory_epoch if remembered else epoch,
            start_loss=float(records[0, LOSS]),
        )
        over = plan.last_epoch == epoch
        outcome: Status | None = None
        if not np.isfinite(plan.start_loss):
            outcome = "diverged"
        elif over:
            outcome = "converged" if problem.converged(weights) else "not_converged"
        elif problem.settings.epochs is None and problem.may_stop(weights):
            outcome = "converged"
        return cls([*earlier, Leg(plan, records)], outcome)

    def restarted(self, settings: Settings, dataset: Dataset | None = None) -> "Run":
        """A new run from the same starting point, as far as it still has a meaning."""
        dataset = dataset or self.dataset
        first = self.legs[0].plan.problem
        if dataset.terms != self.dataset.terms or first.settings.solver == "exact":
            return Run.start(dataset, settings)
        scaling = dataset.geometry(settings.standardize, settings.fit_intercept).scaling
        return Run.start(dataset, settings, self.weights(0, scaling))

    def copy(self) -> "Run":
        """Shares the memory of the history, which is only ever added to."""
        return Run([Leg(leg.plan, leg.records) for leg in self.legs], self.outcome)

    def extend(self, stretch: Stretch) -> bool:
        """Add what was trained, unless it was meant for another run or moment."""
        if stretch.plan is not self.plan or stretch.start is not self.position:
            return False
        self.legs[-1].append(stretch.records)
        self.position, self.outcome = stretch.end, stretch.outcome
        return True

    def train(
        self, until: int | None = None, progress: Callable[[float], None] | None = None
    ) -> "Run":
        """On the calling thread, up to epoch `until` or the end."""
        until = self.plan.last_epoch if until is None else until
        while self.outcome is None and self.last_epoch < until:
            if progress:
                progress(self.last_epoch / min(until, self.expected_end))
            self.extend(advance(self.plan, self.position, until, seconds=0.015))
        return self

    @property
    def plan(self) -> Plan:
        return self.legs[-1].plan

    @property
    def problem(self) -> Problem:
        return self.plan.problem

    @property
    def settings(self) -> Settings:
        return self.problem.settings

    @property
    def dataset(self) -> Dataset:
        return self.problem.dataset

    @property
    def last_epoch(self) -> int:
        return self.plan.first_epoch + len(self.legs[-1].records) - 1

    @property
    def expected_end(self) -> int:
        """The last epoch: known, predicted, or else a round number well ahead."""
        if self.outcome:
            return self.last_epoch
        if self.settings.epochs is not None:
            return self.plan.last_epoch
        guess = self.plan.first_epoch + (self.legs[-1].epochs_needed or 0)
        if guess <= self.last_epoch:
            guess = max(100, 10 ** len(str(self.last_epoch)))
        return min(guess, self.plan.last_epoch)

    def leg_at(self, epoch: int) -> Leg:
        return self.legs[bisect_right(self.legs, epoch, key=lambda leg: leg.plan.first_epoch) - 1]

    def status_at(self, epoch: int) -> Status:
        if epoch == self.last_epoch and self.outcome:
            return self.outcome
        leg = self.leg_at(epoch)
        met = leg.plan.problem.converged(leg.position(epoch).weights)
        return "converged" if met else "not_converged"

    def weights(self, epoch: int, units: Scaling | None = None) -> Floats:
        """In the given scaling's units, or else in the data's own. b comes last."""
        return self.weight_history(epoch, epoch + 1, units)[0]

    def weight_history(
        self, start: int = 0, stop: int | None = None, units: Scaling | None = None
    ) -> Floats:
        parts = []
        for problem, records in self._records(start, stop):
            weights, scaling = records[:, WEIGHTS : WEIGHTS + problem.size], problem.scaling
            parts.append(units.convert(weights, scaling) if units else scaling.to_original(weights))
        return np.concatenate(parts)

    def weights_at(self, epochs: Ints, units: Scaling) -> Floats:
        """For some epochs, in rising order."""
        starts = np.searchsorted(epochs, [leg.plan.first_epoch for leg in self.legs[1:]])
        parts = []
        for leg, share in zip(self.legs, np.split(epochs, starts), strict=True):
            problem = leg.plan.problem
            weights = leg.records[share - leg.plan.first_epoch, WEIGHTS : WEIGHTS + problem.size]
            parts.append(units.convert(weights, problem.scaling))
        return np.concatenate(parts)

    def loss_history(self, start: int = 0, stop: int | None = None) -> Floats:
        """Two columns: training loss, and test loss or NaN."""
        parts = self._records(start, stop)
        return np.concatenate([records[:, LOSS : TEST_LOSS + 1] for _, records in parts])

    def loss(self, epoch: int) -> float:
        return float(self.loss_history(epoch, epoch + 1)[0, LOSS])

    def _records(self, start: int, stop: int | None) -> list[tuple[Problem, Floats]]:
        stop = self.last_epoch + 1 if stop is None else stop
        ends = [leg.plan.first_epoch for leg in self.legs[1:]] + [self.last_epoch + 1]
        return [
            (leg.plan.problem, leg.records[max(start - first, 0) : min(stop, end) - first])
            for leg, end in zip(self.legs, ends, strict=True)
            if (first := leg.plan.first_epoch) < stop and end > start
        ]


def _last_epoch(problem: Problem, first_epoch: int) -> int:
    settings = problem.settings
    if settings.solver == "exact":
        return first_epoch
    room = HISTORY_BYTES // (8 * record_width(problem)) - 1
    if settings.epochs is None:
        limit = EPOCH_LIMIT
        if problem.hovers:
            affordable = max(20, HOVERING_UPDATE_LIMIT // problem.batches)
            limit = first_epoch + min(HOVERING_EPOCH_LIMIT, affordable)
        return max(first_epoch, min(limit, room))
    if settings.epochs > room:
        raise InputError(
            say(
                "A run keeps at most {megabytes} MB of history, which is {most} epochs with "
                "these terms and this optimiser.",
                megabytes=HISTORY_BYTES // 2**20,
                most=f"{room:,}",
            )
        )
    return max(first_epoch, settings.epochs)


def only_epochs_differ(one: Settings, other: Settings) -> bool:
    return replace(one, epochs=other.epochs) == other
