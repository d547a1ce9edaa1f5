"""What the user can ask of the rows. They go by their numbers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data import editing
from linreg_gui.core.data.table import Table
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.session import Session


class RowCommands:
    def __init__(self, session: Session, follower: Follower) -> None:
        self._session, self._follower = session, follower

    @property
    def table(self) -> Table:
        return self._follower.table

    def hover(self, number: int | None) -> None:
        self._session.show(hovered=number)

    def select(self, numbers: Iterable[int]) -> None:
        self._session.show(selected=frozenset(numbers))

    def set_cells(self, name: Message, number: int, values: Mapping[str, editing.Value]) -> None:
        if len(self.table.rows([number])):  # it may have been deleted in mid-drag
            self._follower.change_table(name, editing.set_cells(self.table, number, values))

    def add(self, values: Mapping[str, Sequence[float]]) -> None:
        name = say("Add points") if values else say("Add a row")
        self._follower.rebuild_table(name, partial(editing.add_rows, values=values))

    def delete(self, numbers: Sequence[int] = ()) -> None:
        """These, or else the chosen ones."""
        if numbers := numbers or self._chosen():
            self._session.show(selected=frozenset(), hovered=None)
            self._follower.rebuild_table(
                say("Delete rows"), partial(editing.delete_rows, numbers=numbers)
            )

    def exclude_or_include(self) -> None:
        table, numbers = self.table, self._chosen()
        aside = table.row_numbers[table.set_aside].tolist()
        if fitted := set(numbers).difference(aside):
            name, table = say("Exclude rows"), editing.exclude_rows(table, fitted)
        else:
            name, table = say("Include rows"), editing.include_rows(table, numbers)
        if numbers:
            self._follower.change_table(name, table, keep=True)

    def _chosen(self) -> list[int]:
        """The selected rows, or else the one under the pointer."""
        table, display = self.table, self._session.display
        rows = table.rows(display.selected)
        return list(table.row_numbers[rows if len(rows) else table.rows(display.marked)].tolist())
