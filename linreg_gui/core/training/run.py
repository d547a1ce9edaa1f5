"""A run: a specification and the history of its epochs. Training gives a new, longer run."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.forecast.optimizer import problem_for
from linreg_gui.core.forecast.rates import schedule_for
from linreg_gui.core.problem.limits import LOSS, TEST_LOSS, WEIGHTS, last_epoch
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.settings.options import SettingError
from linreg_gui.core.training.advance import (
    BATCH_LOSS,
    PLACE,
    RECORD,
    Chunk,
    Cursor,
    State,
    advance,
    make_records,
    update_records,
)
from linreg_gui.core.training.history import Phase, standing
from linreg_gui.core.training.plan import Plan, Status
from linreg_gui.core.training.spec import RunSpec
from linreg_gui.core.validation.tuning import Validation, tuned


class Updates(NamedTuple):
    """Single updates, each as it began."""

    places: Floats  # among the epochs
    batch_losses: Floats
    losses: Floats  # on all the training rows, and on the test rows


@dataclass(frozen=True, eq=False)
class Run:
    """Epoch k is the state after k epochs. A change of settings in mid-run begins a new phase,
    which owns the epoch where the two meet."""

    spec: RunSpec  # with the settings of the last phase
    phases: tuple[Phase, ...]
    state: State  # where training stands
    outcome: Status | None  # None while there is more to train

    @classmethod
    def start(
        cls, spec: RunSpec, dataset: Dataset | None = None, progress: Progress = unobserved
    ) -> "Run":
        """`dataset` is the specification's, if that has been built already."""
        return _start(spec, *tuned(dataset or spec.dataset(), spec.settings, progress))

    def restarted(self, progress: Progress = unobserved, **changes: Any) -> "Run":
        """A new run, with changes to the specification. The start holds while the terms do."""
        spec = replace(self.spec, **changes)
        chosen = changes.get("start") is not None  # among this dataset's terms
        reusable = self.can_become(spec) and (chosen or not self.dataset.restored)
        dataset, settings, validation = tuned(
            self.dataset if reusable else spec.dataset(), spec.settings, progress
        )
        if settings.initial != self.settings.initial:
            spec = replace(spec, start=changes.get("start"))
        elif dataset.weighed != self.dataset.weighed:
            spec = replace(spec, start=None, settings=replace(spec.settings, initial=None))
            settings = replace(settings, initial=None)
        return _start(spec, dataset, settings, validation)

    def can_become(self, spec: RunSpec) -> bool:
        return spec.shares_dataset(self.spec, self.dataset)

    def changed(self, settings: Settings, epoch: int, progress: Progress = unobserved) -> "Run":
        """A run that shares this one's history up to `epoch`, then goes on under `settings`."""
        phase, (dataset, in_force, validation) = (
            self.phase_at(epoch),
            tuned(self.dataset, settings, progress),
        )
        old, new = phase.plan.problem, problem_for(dataset, in_force, self.weights(epoch))
        earlier = [other for other in self.phases if other.plan.first_epoch < epoch]
        earlier[-1:] = [last.until(epoch) for last in earlier[-1:]]
        alike = (old.method, old.scaling, old.batches) == (new.method, new.scaling, new.batches)
        weights, spec = self.weights(epoch, new.scaling), replace(self.spec, settings=settings)
        return _begin(
            spec, tuple(earlier), new, validation, epoch, weights, phase if alike else None
        )

    def extended(self, chunk: Chunk) -> "Run":
        """With what was trained; unchanged if that was meant for another run or moment."""
        if chunk.start is not self.state:
            return self
        phases = (*self.phases[:-1], self.phases[-1].extended(chunk))
        return Run(self.spec, phases, chunk.end, chunk.outcome)

    def train(self, until: int | None = None, progress: Progress = unobserved) -> "Run":
        """On the calling thread, up to epoch `until` or the end."""
        run, until = self, self.plan.last_epoch if until is None else until
        while run.outcome is None and run.last_epoch < until:
            if progress is not unobserved:
                epoch, batch = run.state.cursor
                progress((epoch + batch / run.problem.batches) / min(until, run.expected_end))
            run = run.extended(advance(run.plan, run.state, Cursor(until), seconds=0.015))
        return run

    @property
    def plan(self) -> Plan:
        return self.phases[-1].plan

    @property
    def problem(self) -> Problem:
        return self.plan.problem

    @property
    def settings(self) -> Settings:
        """As they were asked for. The problem's have the numbers that cross-validation chose."""
        return self.spec.settings

    @property
    def dataset(self) -> Dataset:
        return self.problem.dataset

    @property
    def last_epoch(self) -> int:
        return self.state.cursor.epoch

    @property
    def final_epoch(self) -> int:
        """The one whose weights are the result."""
        best = self.state.best
        return best.epoch if best and self.outcome == "stopped_early" else self.last_epoch

    @property
    def expected_end(self) -> int:
        """The last epoch: known, predicted, or else a round number well ahead."""
        if self.outcome:
            return self.last_epoch
        if self.settings.epochs is not None:
            return self.plan.last_epoch
        guess = self.plan.first_epoch + (self.plan.epochs_needed or 0)
        if guess <= self.last_epoch:
            guess = max(100, 10 ** len(str(self.last_epoch)))
        return min(guess, self.plan.last_epoch)

    def is_solved_at(self, epoch: int) -> bool:
        """Whether the exact solver took the step to this epoch."""
        return any(phase.solved and phase.last_epoch == epoch for phase in self.phases)

    def phase_at(self, epoch: int) -> Phase:
        index = bisect_right(self.phases, epoch, key=lambda phase: phase.plan.first_epoch)
        return self.phases[index - 1]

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
        starts = np.searchsorted(epochs, [phase.plan.first_epoch for phase in self.phases[1:]])
        parts = []
        for phase, share in zip(self.phases, np.split(epochs, starts), strict=True):
            problem, rows = phase.plan.problem, share - phase.plan.first_epoch
            weights = phase.records[rows, WEIGHTS : WEIGHTS + problem.size]
            parts.append(units.convert(weights, problem.scaling))
        return np.concatenate(parts)

    def loss_history(self, start: int = 0, stop: int | None = None) -> Floats:
        """Two columns: training loss, and test loss or NaN."""
        parts = self._records(start, stop)
        return np.concatenate([records[:, LOSS : TEST_LOSS + 1] for _, records in parts])

    @cached_property
    def updates(self) -> Updates:
        """Those that were recorded, which is none without mini-batches."""
        rows = np.concatenate([phase.updates[:, : RECORD + WEIGHTS] for phase in self.phases])
        return Updates(rows[:, PLACE], rows[:, BATCH_LOSS], rows[:, RECORD:])

    def update_weights(self, units: Scaling | None = None) -> Floats:
        parts = [self.phases[0].updates[:0, RECORD + WEIGHTS :]]
        for phase in self.phases if len(self.updates.places) else ():
            weights, scaling = phase.updates[:, RECORD + WEIGHTS :], phase.plan.problem.scaling
            parts.append(units.convert(weights, scaling) if units else scaling.to_original(weights))
        return np.concatenate(parts)

    def updates_until(self, places: Floats | float) -> Floats:
        """How many updates it takes to reach these places among the epochs."""
        return np.asarray(np.interp(places, *self._update_counts))

    def place_after(self, updates: float) -> float:
        places, counts = self._update_counts
        return float(np.interp(updates, counts, places))

    @property
    def _update_counts(self) -> tuple[Floats, Floats]:
        places = np.array([*(phase.plan.first_epoch for phase in self.phases), 2.0**32])
        counts = np.diff(places) * [phase.plan.problem.batches for phase in self.phases]
        return places, np.append(0, counts.cumsum())

    def loss(self, epoch: int) -> float:
        phase = self.phase_at(epoch)
        return float(phase.records[epoch - phase.plan.first_epoch, LOSS])

    def _records(self, start: int, stop: int | None) -> list[tuple[Problem, Floats]]:
        stop = self.last_epoch + 1 if stop is None else stop
        ends = [phase.plan.first_epoch for phase in self.phases[1:]] + [self.last_epoch + 1]
        return [
            (phase.plan.problem, phase.records[max(start - first, 0) : min(stop, end) - first])
            for phase, end in zip(self.phases, ends, strict=True)
            if (first := phase.plan.first_epoch) < stop and end > start
        ]


def _start(
    spec: RunSpec, dataset: Dataset, settings: Settings, validation: Validation | None
) -> Run:
    spec = replace(spec, target=dataset.target, features=dataset.names)
    start = spec.first_weights(dataset)
    problem = problem_for(dataset, settings, start)
    exact = settings.solver == "exact"
    weights = problem.optimum if exact else problem.scaling.from_original(start)
    return _begin(spec, (), problem, validation, 0, weights)


def _begin(
    spec: RunSpec,
    earlier: tuple[Phase, ...],
    problem: Problem,
    validation: Validation | None,
    epoch: int,
    weights: Floats,
    remembered: Phase | None = None,
) -> Run:
    if problem.patience and not problem.test:
        text = say("{setting} needs held-out rows to watch: a share of the rows, or a test file.")
        raise SettingError("patience", text)
    if not problem.settings.fit_intercept:
        weights = np.append(weights[:-1], 0.0)
    blank = tuple(np.zeros(problem.size) for _ in problem.optimizer.memory)
    memory = remembered.state(epoch).memory if remembered else blank
    records = make_records(problem, np.concatenate([weights, *memory])[None])
    loss = float(records[0, LOSS])
    schedule, old = schedule_for(problem, weights, epoch), remembered.plan if remembered else None
    if old and old.schedule.halving and only_epochs_differ(old.problem.settings, problem.settings):
        schedule = old.schedule  # a rate that has been shrinking does not start again
    plan = Plan(
        problem=problem,
        schedule=schedule,
        start=weights,
        start_loss=loss,
        first_epoch=epoch,
        last_epoch=last_epoch(problem, epoch),
        memory_epoch=remembered.plan.memory_epoch if remembered else epoch,
        validation=validation,
    )
    outcome: Status | None = None
    if not np.isfinite(loss):
        outcome = "diverged"
    elif plan.last_epoch == epoch:
        outcome = "converged" if problem.convergence.converged(weights, loss) else "not_converged"
    elif problem.settings.epochs is None:
        has_arrived = problem.convergence.at_optimum if problem.must_arrive else plan.may_stop
        outcome = "converged" if has_arrived(weights, loss) else None
    phases = (*earlier, Phase(plan, records, update_records(plan, [], Cursor(epoch))))
    state = standing(phases)
    if outcome not in (None, "diverged") and state.best and state.best.epoch < epoch:
        outcome = "stopped_early"
    return Run(spec, phases, state, outcome)


def only_epochs_differ(one: Settings, other: Settings) -> bool:
    return replace(one, epochs=other.epochs) == other
