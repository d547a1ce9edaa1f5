"""Keeps a slow result up with the run, on a thread of its own, for as long as it is on show."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.analysis.rate_map import mapped_method, rate_map
from linreg_gui.core.analysis.resampling import resample
from linreg_gui.core.analysis.studies import study, what_a_study_sees
from linreg_gui.core.base.errors import Cancelled, InputError
from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.explain.checkup import checkup
from linreg_gui.core.training.options import SettingError
from linreg_gui.core.training.settings import OPTIONS
from linreg_gui.gui.kit.threads import Job, Task, Worker
from linreg_gui.gui.state.frame import is_quick_to_check
from linreg_gui.gui.state.session import Session

PATIENCE = 0.5  # seconds; an outdated result that is quicker than this is still worth showing


class Wish(NamedTuple):
    key: object  # equal keys have equal results
    work: Callable[[Progress], Any]


def fan_wish(session: Session) -> Wish | None:
    problem, recipe = session.project.moment.problem, session.project.data.recipe
    wanted = "fan" in session.display.overlays
    return Wish(problem.objective, partial(resample, problem, recipe)) if wanted else None


def study_wish(session: Session) -> Wish | None:
    if "study" not in session.display.needs:
        return None
    problem, vary = session.run.problem, session.display.vary
    return Wish(what_a_study_sees(problem, vary), partial(study, problem, vary, None))


def rate_map_wish(session: Session) -> Wish | None:
    if "rate_map" not in session.display.needs:
        return None
    problem = session.run.problem
    start = problem.scaling.from_original(session.run.spec.first_weights(problem.dataset))
    settings = problem.settings
    key = (
        problem.objective,
        mapped_method(problem),
        start.tobytes(),
        problem.batches,
        settings.decay,
    )
    return Wish(key, partial(rate_map, problem, start))


def checkup_wish(session: Session) -> Wish | None:
    moment = session.project.moment
    wanted = "checkup" in session.display.needs and not is_quick_to_check(moment.problem)
    return Wish((moment.plan, moment.cursor), partial(checkup, moment)) if wanted else None


class Keeper(QObject):
    """The display's `field` gets the result, or a message that says why there is none."""

    changed = Signal()
    failed = Signal(object)

    def __init__(
        self, session: Session, field: str, label: Message, wish: Callable[[Session], Wish | None]
    ) -> None:
        super().__init__(session)
        self._session, self._worker = session, Worker(self)
        self._field, self._label, self._wish = field, label, wish
        self._wanted: object = None
        self._begun: object = None
        self.pending: list[Task] = []
        session.changed.connect(self._follow)

    @property
    def busy(self) -> bool:
        return bool(self.pending)

    def cancel(self) -> None:
        if self.pending:
            self.pending[0].cancelled = True

    def retry(self) -> None:
        if isinstance(getattr(self._session.display, self._field), Message):
            self._begun = None
            self._show(None)

    def stop(self) -> None:
        self.cancel()
        self._worker.stop()

    def _follow(self) -> None:
        wish = None if self._session.project.missing else self._wish(self._session)
        self._wanted = wish and wish.key
        if wish is None and isinstance(getattr(self._session.display, self._field), Message):
            self.retry()  # when it is next wanted
        if wish is None or wish.key == self._begun or self.busy:
            return
        task, began = Task(str(self._label), False), perf_counter()
        self._begun, self.pending = wish.key, [task]

        def progress(fraction: float) -> None:
            task.fraction = fraction
            overdue = self._wanted is None or perf_counter() > began + PATIENCE
            if task.cancelled or (overdue and self._wanted != wish.key):
                raise Cancelled

        self._worker.submit(Job(partial(wish.work, progress), self._end, self._end))
        self.changed.emit()

    def _end(self, result: object) -> None:
        (task,), self.pending = self.pending, []
        self.changed.emit()
        if isinstance(result, Cancelled) and task.cancelled:
            self._show(say("Cancelled."))
        elif isinstance(result, Cancelled):
            self._begun = None
        elif isinstance(result, SettingError):
            self._show(result.naming(OPTIONS[result.keyword].label))
        elif isinstance(result, InputError):
            self._show(joined([str(result)]))
        elif isinstance(result, Exception):
            self.failed.emit(result)
        else:
            self._show(result)
        self._follow()

    def _show(self, result: object) -> None:
        self._session.show(**{self._field: result})
