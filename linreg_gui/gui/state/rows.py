"""What the user can ask of the rows. They go by their numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data import editing
from linreg_gui.core.data.table import Table
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.queue import ChangeQueue, Stake
from linreg_gui.gui.state.session import Session


class RowCommands:
    def __init__(self, session: Session, queue: ChangeQueue, follower: Follower) -> None:
        self._session = session
        self._queue = queue
        self._follower = follower

    def hover(self, number: int | None) -> None:
        self._session.show(hovered=number)

    def select(self, numbers: Iterable[int]) -> None:
        self._session.show(selected=frozenset(numbers))

    def set_cells(self, name: Message, number: int, values: Mapping[str, editing.Value]) -> None:
        def change(table: Table) -> Table:
            still_there = _still_there(table, [number])
            return editing.set_cells(table, number, values) if still_there else table

        self._edit(name, change, subject=(number, set(values)))

    def add(self, values: Mapping[str, Sequence[float]]) -> None:
        name = say("Add points") if values else say("Add a row")
        self._edit(name, partial(editing.add_rows, values=values))

    def delete(self, numbers: Sequence[int] = ()) -> None:
        """These, or else the chosen ones."""
        chosen = numbers or self._chosen()

        def change(table: Table) -> Table:
            left = _still_there(table, chosen)
            return editing.delete_rows(table, left) if left else table

        if chosen:
            self._session.show(selected=frozenset(), hovered=None)
            self._edit(say("Delete rows"), change)

    def exclude_or_include(self) -> None:
        chosen = self._chosen()
        file_state = self._session.document.file_state

        def begin() -> None:
            table = self._session.project.data.table
            numbers = _still_there(table, chosen)
            aside = table.row_numbers[table.set_aside].tolist()
            if fitted := set(numbers).difference(aside):
                name = say("Exclude rows")
                change = partial(editing.exclude_rows, numbers=fitted)
            else:
                name = say("Include rows")
                change = partial(editing.include_rows, numbers=numbers)
            if numbers:
                self._follower.edit_table(name, change, file_state, keeps_old_run=True)

        if chosen:
            self._queue.in_turn(begin, Stake.HANDIWORK)

    def _edit(
        self, name: Message, change: Callable[[Table], Table], subject: object = None
    ) -> None:
        self._follower.edit_table(name, change, self._session.document.file_state, subject)

    def _chosen(self) -> list[int]:
        """The selected rows, or else the one under the pointer."""
        table = self._session.project.data.table
        display = self._session.display
        return _still_there(table, display.selected) or _still_there(table, display.marked)


def _still_there(table: Table, numbers: Iterable[int]) -> list[int]:
    """An earlier request may have deleted some, even in mid-drag."""
    return list(table.row_numbers[table.rows(numbers)].tolist())
