"""Slow results that are derived from the project: the fan, a study, the rate map, diagnostics.

Each is worked out only while it is on show, and may lag behind the run.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.analysis.rate_map import mapped_method, rate_map
from linreg_gui.core.analysis.resampling import resample
from linreg_gui.core.base.errors import Cancelled, InputError
from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.explain.checkup import Checkup, checkup
from linreg_gui.core.project.project import Project
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.core.settings.options import SettingError
from linreg_gui.core.validation.studies import (
    Study,
    Vary,
    study,
    what_a_study_sees,
    with_fair_delta,
)
from linreg_gui.gui.kit.jobs import Job, Jobs, Outdated
from linreg_gui.gui.state.session import Session

STUDYING = say("Working out the study…")
WORKING = say("Working it out…")


class Request(NamedTuple):
    inputs: object  # equal inputs give equal results
    compute: Callable[[Progress], Any]


def _fan(session: Session) -> Request | None:
    if "fan" not in session.display.overlays:
        return None
    problem = session.project.moment.problem
    recipe = session.project.data.recipe
    return Request(problem.objective, partial(resample, problem, recipe))


def _study(session: Session) -> Request | None:
    if "study" not in session.display.needs:
        return None
    return _study_of(session, session.display.vary)


def _study_of(session: Session, vary: Vary) -> Request:
    problem = session.run.problem
    asked = session.run.settings

    def compute(progress: Progress) -> Study:
        fair = with_fair_delta(problem, asked, vary, part_of(progress, 0, 20))
        return study(fair, vary, None, progress)

    return Request((what_a_study_sees(problem, vary), asked.huber_delta), compute)


def _rate_map(session: Session) -> Request | None:
    if "rate_map" not in session.display.needs:
        return None
    problem = session.run.problem
    start = problem.scaling.from_original(session.run.spec.first_weights(problem.dataset))
    rule = (mapped_method(problem), problem.batches, problem.settings.decay)
    return Request((problem.objective, rule, start.tobytes()), partial(rate_map, problem, start))


# The field of the display that gets each result, what its progress says, and what it needs.
RESULTS: dict[str, tuple[Message, Callable[[Session], Request | None]]] = {
    "fan": (say("resampling…"), _fan),
    "study": (STUDYING, _study),
    "rate_map": (WORKING, _rate_map),
}


class Derived(QObject):
    """The display gets each result, or a message that says why there is none."""

    failed = Signal(object)

    def __init__(self, session: Session, jobs: Jobs) -> None:
        super().__init__(session)
        self._session = session
        self._jobs = jobs
        self._shown: dict[str, object] = {}  # the inputs of each result on show
        self._running: dict[str, tuple[object, Job]] = {}
        self._checkups: dict[int, Checkup] = {}  # the latest of each run, by its colour
        self._drawing = False
        session.changed.connect(self._follow)
        session.replaced.connect(self._forget_checkups)

    @property
    def share_done(self) -> float | None:
        """None if every result on show is up to date."""
        return min((job.fraction for _, job in self._running.values()), default=None)

    def checkup(self, project: Project) -> Checkup | None:
        """For a view that is being drawn. Of many rows, this may be an earlier epoch's or None."""
        moment = project.moment
        colour = project.colour
        request = Request((moment.problem, moment.cursor), partial(checkup, moment))
        self._drawing = True
        try:
            receive = partial(self._show_checkup, colour)
            self._request(f"checkup {colour}", WORKING, request, receive, "checkup", at_once=True)
        finally:
            self._drawing = False
        found = self._checkups.get(colour)
        return found if found and found.moment.run.dataset is moment.run.dataset else None

    def retry(self) -> None:
        """Start again whatever was cancelled or refused."""
        for field in RESULTS:
            self._forget_message(field)
        self._follow()

    def study(self, vary: Vary) -> Callable[[Progress], Study]:
        """Work that gives the project's study. It is quick if the one on show is up to date."""
        request = _study_of(self._session, vary)
        shown = self._session.display.study
        if isinstance(shown, Study) and self._shown.get("study") == request.inputs:
            return lambda _: shown
        return request.compute

    def _follow(self) -> None:
        for field, (label, need) in RESULTS.items():
            request = None if self._session.project.missing else need(self._session)
            if request is None:
                self._forget_message(field)  # it is tried again when it is next wanted
            self._request(field, label, request, partial(self._show, field), lane=field)

    def _request(
        self,
        key: str,
        label: Message,
        request: Request | None,
        receive: Callable[[object], None],
        lane: str,
        at_once: bool = False,
    ) -> None:
        """Start on these inputs, unless their result is known or older ones are still at work."""
        if key in self._running:
            inputs, job = self._running[key]
            job.outdated = request is None or request.inputs != inputs
            return
        if request is None or request.inputs == self._shown.get(key):
            return

        def end(outcome: object) -> None:
            del self._running[key]
            if not isinstance(outcome, Outdated):
                self._shown[key] = request.inputs
            receive(outcome)

        job = Job(request.compute, end, end, label, awaited=False)
        self._running[key] = request.inputs, job
        self._jobs.start(job, lane, at_once)

    def _show(self, field: str, outcome: object) -> None:
        if not isinstance(outcome, Outdated):
            self._session.show(**{field: self._as_shown(outcome)})
        self._follow()

    def _show_checkup(self, colour: int, outcome: object) -> None:
        if isinstance(found := self._as_shown(outcome), Checkup):
            self._checkups[colour] = found
        if not self._drawing:  # the views ask again, and so get it or start on a newer one
            self._session.show(checkups=self._session.display.checkups + 1)

    def _forget_checkups(self) -> None:
        """They would keep the rows of runs that are gone."""
        for colour in self._checkups:
            self._shown.pop(f"checkup {colour}", None)
        problem = self._session.project.problem
        dataset = problem and problem.dataset
        self._checkups = {
            colour: found
            for colour, found in self._checkups.items()
            if found.moment.run.dataset is dataset
        }

    def _forget_message(self, field: str) -> None:
        if isinstance(getattr(self._session.display, field), Message):
            self._shown.pop(field, None)
            self._session.show(**{field: None})

    def _as_shown(self, outcome: object) -> object:
        if isinstance(outcome, Cancelled):
            return say("Cancelled.")
        if isinstance(outcome, SettingError):
            return outcome.naming(OPTIONS[outcome.keyword].label)
        if isinstance(outcome, InputError):
            return joined([str(outcome)])
        if isinstance(outcome, Exception):
            self.failed.emit(outcome)
            return None
        return outcome
