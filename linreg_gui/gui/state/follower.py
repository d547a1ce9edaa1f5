"""The whole run follows a point, a start or a slider.

A run that is quick enough is trained on the spot. Otherwise the QThread takes the newest wish,
and the run on show is marked as stale until it is done.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.drawing import STAND_IN
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.data.table import Table
from linreg_gui.core.project import edits
from linreg_gui.core.project.comparisons import MOST_EPOCHS
from linreg_gui.core.project.project import Data, Project, run_on
from linreg_gui.core.training.loop import Cursor, advance
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import OPTIONS
from linreg_gui.gui.kit.threads import Job, Tasks
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Home, Source
from linreg_gui.gui.state.loader import QUICK_CELLS, Loader
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.state.undo import Edit

END = 2**62
ON_THE_SPOT, IN_THE_THREAD = 0.008, 0.2  # seconds of training; the controller does the rest
NOTICED_MS = 80  # views that turned pale for less than this would only flicker


class _Start(NamedTuple):
    weights: tuple[float, ...]
    weighed: object  # since another edit may land before they do


@dataclass(frozen=True, eq=False)
class _Wish:
    """All that was asked for since the run last caught up. So a newer wish loses nothing."""

    edit: Edit
    home: Home
    table: Table | None = None
    recipe: Recipe | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    start: _Start | None = None
    keep: bool = False

    @property
    def changes_data(self) -> bool:
        return self.table is not None or self.recipe is not None


class _Result(NamedTuple):
    data: Data
    run: Run
    companions: dict[Run, Run]


class _Anchor(NamedTuple):
    """What held when a drag began."""

    gesture: object
    epoch: int
    before: Moment | None


class Follower(QObject):
    def __init__(
        self, session: Session, controller: Controller, loader: Loader, tasks: Tasks
    ) -> None:
        super().__init__(session)
        self._session, self._controller = session, controller
        self._loader, self._tasks = loader, tasks
        self._wish: _Wish | None = None
        self._anchor = _Anchor(None, 0, None)
        self.busy = self._slow = self._to_the_end = False
        self._overdue = QTimer(self, singleShot=True, interval=NOTICED_MS)
        self._overdue.timeout.connect(lambda: session.show(stale=self._wish is not None))
        session.rewound.connect(self._drop)

    @property
    def table(self) -> Table:
        """With every edit so far, though the run may be behind."""
        wish = self._current_wish()
        return self._session.project.data.table if not wish or wish.table is None else wish.table

    def change_table(self, name: Message, table: Table, keep: bool = False) -> None:
        """`keep` leaves the current run beside the new one, even if it only followed."""
        if table is not self.table:
            self._ask(name, table=table, recipe=None, keep=keep)

    def rebuild_table(self, name: Message, change: Callable[[Table], Table]) -> None:
        """For an edit that copies every column."""
        table = self.table

        def done(changed: Table) -> None:
            if self.table is table:
                self.change_table(name, changed)
            else:
                self.rebuild_table(name, change)

        if len(table) * len(table.columns) < 10 * QUICK_CELLS:
            done(change(table))
        else:
            self._tasks.start(str(say("Preparing the data…")), lambda _: change(table), done)

    def move_start(self, weights: Floats) -> None:
        start = _Start(tuple(weights.tolist()), self._session.run.dataset.weighed)
        self._ask(say("Move the start"), {"solver": "descent"}, start=start)

    def slide(self, **settings: Any) -> None:
        """During play, a setting holds from the cursor on, unless it changes the terms."""
        run = self._session.run
        try:
            spec = replace(run.spec, settings=replace(run.settings, **settings))
        except InputError as error:
            self._tasks.failed.emit(error)
            return
        if self._controller.playing and run.can_become(spec):
            self._loader.change(**settings)
        else:
            name = say("Change {setting}", setting=OPTIONS[next(iter(settings))].label)
            descends = settings.keys() & {"learning_rate", "momentum"}
            self._ask(name, settings | ({"solver": "descent"} if descends else {}))

    def try_out(self, **settings: Any) -> None:
        """As `slide`, but to see where the run ends."""
        self._controller.pause()
        self._to_the_end = True
        try:
            self.slide(**settings)
        finally:
            self._to_the_end = False

    def regenerate(self, recipe: Recipe) -> None:
        project = self._session.project
        old = project.data.recipe
        if project.played and old and len(old.weights) == len(recipe.weights):
            self._ask(say("Generate data"), recipe=recipe, table=None)
        else:
            self._loader.generate(recipe)

    def _current_wish(self) -> _Wish | None:
        wish = self._wish
        return wish if wish and wish.home is self._session.document.home else None

    def _ask(self, name: Message, settings: dict[str, Any] | None = None, **parts: Any) -> None:
        session, edit = self._session, self._session.edit(name)
        wish = self._current_wish() or _Wish(edit, session.document.home)
        if edit.gesture is None or edit.gesture is not self._anchor.gesture:
            before = session.project.moment if session.project.played else None
            self._anchor, self._slow = _Anchor(edit.gesture, self._goal(), before), False
        self._wish = replace(wish, edit=edit, settings=wish.settings | (settings or {}), **parts)
        self._tasks.drop_replaceable()
        session.display = replace(session.display, dragging=edit.gesture is not None)
        if not self.busy:
            self._begin(self._wish)

    def _goal(self) -> int:
        """A cursor at the end stays at the end; otherwise it keeps its epoch."""
        session, heading = self._session, self._controller.goal
        if self._to_the_end:
            return END
        if session.project.missing:
            return self._anchor.epoch if session.project.played else 0
        if heading and not self._controller.playing:
            return END if heading.epoch >= session.run.plan.last_epoch else heading.epoch
        return END if session.at_end and session.project.played else session.epoch

    def _begin(self, wish: _Wish) -> None:
        project = self._session.project
        epoch = project.cursor.epoch if self._controller.playing else self._anchor.epoch
        in_company = project.companions and wish.changes_data
        dear = in_company or replace(project.run.settings, **wish.settings).to_choose
        if (small := _is_small(project, wish)) and not (self._slow or dear):
            try:
                result = _trained(project, wish, epoch, ON_THE_SPOT)
            except InputError as error:
                self._fail(error)
                return
            self._slow = not _has_arrived(result.run, epoch)
            if not self._slow:
                self._show(wish, project, epoch, result)
                return
        self.busy = True
        work = partial(_trained, project, wish, epoch, IN_THE_THREAD)
        self._controller.worker.submit(
            Job(work, partial(self._show, wish, project, epoch), self._fail)
        )
        self._overdue.start(NOTICED_MS)
        if not small:
            self._session.show(stale=True)

    def _show(self, wish: _Wish, base: Project, epoch: int, result: _Result) -> None:
        session, (data, run, companions), self.busy = self._session, result, False
        if (newest := self._current_wish()) is None:
            self._drop()
            return
        if session.run.plan is base.run.plan and wish.home is newest.home:  # or else try again
            self._wish = None if newest is wish else newest
            stale = session.display.stale and self._wish is not None
            project = edits.follow(session.project, data, run, epoch, wish.keep, companions)
            project = replace(project, before=self._anchor.before)
            source = Source("generated") if wish.recipe else session.source
            session.display = replace(session.display, stale=stale)
            session.open(wish.edit, replace(session.document, project=project, source=source))
        if self._wish:
            self._begin(self._wish)
        elif not (_has_arrived(run, epoch) or self._controller.playing):
            if epoch < run.plan.last_epoch:
                self._controller.seek(epoch)
            else:
                self._controller.run_to_end()

    def _fail(self, error: Exception) -> None:
        self.busy = False
        self._drop()
        self._tasks.failed.emit(error)

    def _drop(self) -> None:
        self._wish = None
        self._session.show(stale=False)


def _is_small(project: Project, wish: _Wish) -> bool:
    problem = project.run.problem
    rows = wish.recipe.rows if wish.recipe else len(project.data.table)
    settings = replace(project.run.settings, **wish.settings)
    cells = rows * (1 + len(problem.dataset.features) * settings.rules().degree + problem.size)
    if settings.validates or not problem.objective.quadratic:  # many passes over the rows
        return 50 * cells < QUICK_CELLS
    return not (wish.changes_data or "degree" in wish.settings) or cells < QUICK_CELLS


def _has_arrived(run: Run, epoch: int) -> bool:
    return run.outcome is not None or run.last_epoch >= epoch or run.spec.table is STAND_IN


def _trained(project: Project, wish: _Wish, epoch: int, seconds: float) -> _Result:
    data, old = project.data, project.run
    changes: dict[str, Any] = {"settings": replace(old.settings, **wish.settings)}
    if wish.start and wish.start.weighed == old.dataset.weighed:
        changes["start"] = wish.start.weights
    if wish.recipe:
        data = Data(generate(wish.recipe), recipe=wish.recipe)
    elif wish.table is not None:
        data, changes["origins"] = replace(data, table=wish.table), old.dataset.origins
    run = run_on(data, lambda table: old.restarted(table=table, **changes))
    if not _has_arrived(run, epoch):
        run = run.extended(advance(run.plan, run.state, Cursor(epoch), seconds))
    same_data: dict[str, Any] = {"table": run.spec.table, "origins": run.spec.origins}
    followers = project.companions if wish.changes_data else []
    companions = {k.run: k.run.restarted(**same_data).train(MOST_EPOCHS) for k in followers}
    return _Result(data, run, companions)
