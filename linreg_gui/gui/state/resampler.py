"""Keeps the fan up with the run, while it is on show."""

from time import perf_counter

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.analysis.resampling import Fan, resample
from linreg_gui.core.base.errors import Cancelled
from linreg_gui.gui.kit.threads import Job, Worker
from linreg_gui.gui.state.session import Session

PATIENCE = 0.5  # seconds; an outdated fan that is quicker than this is still worth showing


class Resampler(QObject):
    failed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._worker = session, Worker(self)
        self._wanted: object = None
        self._begun: object = None
        self.busy = False
        session.changed.connect(self._follow)

    def stop(self) -> None:
        self._wanted = None
        self._worker.stop()

    def _follow(self) -> None:
        project, overlays = self._session.project, self._session.display.overlays
        problem, recipe = project.moment.problem, project.data.recipe
        wanted = self._wanted = problem.objective if "fan" in overlays else None
        if wanted is None or project.missing:
            self._wanted = self._begun = None
            self._session.show(fan=None)
        elif wanted is not self._begun and not self.busy:
            self._begun, self.busy, began = wanted, True, perf_counter()

            def progress(_: float) -> None:
                overdue = self._wanted is None or perf_counter() > began + PATIENCE
                if self._wanted is not wanted and overdue:
                    raise Cancelled

            self._worker.submit(
                Job(lambda: resample(problem, recipe, progress), self._end, self._end)
            )

    def _end(self, result: Fan | Exception) -> None:
        self.busy = False
        if isinstance(result, Cancelled):
            self._begun = None
        elif isinstance(result, Exception):
            self.failed.emit(result)
        elif self._wanted:
            self._session.show(fan=result)
        self._follow()
