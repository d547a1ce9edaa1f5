"""What the user can choose about the run: its settings, its columns and its test file.

Each request says only what was touched, so that it leaves earlier ones as they are.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from linreg_gui.core.analysis.appending import without_test_file
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.dataset import Dataset, UndefinedError
from linreg_gui.core.project import choosing
from linreg_gui.core.project.choosing import Columns
from linreg_gui.core.project.project import Project
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.files.new_rows import add_test_file
from linreg_gui.gui.state.loader import Loader
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.queue import ChangeQueue, Stake
from linreg_gui.gui.state.session import Session


def name_of_change(settings: Mapping[str, Any]) -> Message:
    return say("Change {setting}", setting=OPTIONS[next(iter(settings))].label)


class Choices:
    def __init__(self, session: Session, queue: ChangeQueue, loader: Loader) -> None:
        self._session = session
        self._queue = queue
        self._loader = loader

    def change(self, **settings: Any) -> None:
        def failed(error: Exception) -> None:
            spec = self._session.project.spec
            self._offer_remedy((spec.target, spec.features), (), error)

        change = partial(choosing.with_settings, settings)
        self._queue.submit(name_of_change(settings), change, topic=set(settings), failed=failed)

    def set_baseline(self, name: str, level: str) -> None:
        def begin() -> None:
            self.change(baseline=choosing.baselines(name, level, self._session.run.dataset))

        self._queue.in_turn(begin, Stake.CHOICE)

    def choose(self, target: str, features: Sequence[str], without: Sequence[int] = ()) -> None:
        """`without` are rows to exclude along with it."""
        self._choose(lambda _: (target, features), without)

    def use_only(self, features: Sequence[str]) -> None:
        self._choose(lambda dataset: (dataset.target, features))

    def tick(self, term: str, on: bool = True) -> None:
        self._choose(partial(choosing.ticked, term, on))

    def take_log(self, on: bool) -> None:
        self._choose(partial(choosing.logged, on))

    def retarget(self, target: str) -> None:
        self._choose(lambda dataset: choosing.retargeted(target, self._fills, dataset))

    def correct_guess(self, target: str) -> None:
        """As if the file had been opened with this target."""
        self._choose(lambda dataset: choosing.afresh(target, self._fills, dataset))

    @property
    def _fills(self) -> bool:
        return self._session.settings.gaps == "fill"

    def use_test_file(self, path: Path | None) -> None:
        """None goes back to having none."""

        def change(project: Project, progress: Progress) -> Project:
            table = without_test_file(project.data.table)
            if path and project.data.drawn:
                raise InputError(say("Drawn points take no test file."))
            if path:
                dataset = project.run.dataset
                needed = [dataset.outcome.name, *(feature.name for feature in dataset.features)]
                table = add_test_file(table, path, needed, progress)
            return choosing.with_test_rows(project, table, progress)

        def remember() -> None:
            if path:
                self._session.document.file_state.inputs.add(path)

        self._queue.submit(say("Change the test file"), change, remember, lane="files")

    def _choose(self, pick: Callable[[Dataset], Columns], without: Sequence[int] = ()) -> None:
        def begin() -> None:
            run = self._session.run
            columns = pick(run.dataset)
            same_target = columns[0] == run.spec.target
            name = say("Change the features") if same_target else say("Change the target")
            change = partial(choosing.with_columns, columns, without)
            self._queue.submit(name, change, failed=partial(self._offer_remedy, columns, without))

        self._queue.in_turn(begin, Stake.HANDIWORK if without else Stake.CHOICE)

    def _offer_remedy(self, columns: Columns, without: Sequence[int], error: Exception) -> None:
        session = self._session
        if isinstance(error, UndefinedError):
            numbers = [*error.numbers, *without]
            exclude = (say("Exclude these rows"), partial(self.choose, *columns, numbers))
            session.tell(Notice(str(error), buttons=(exclude,)))
        elif isinstance(error, AmbiguousError) and session.source.reading:
            again = partial(self._loader.read_again, choice=columns)
            session.tell(Notice.asking(error.question, session.source.options, again))
        else:
            self._queue.report(error)
