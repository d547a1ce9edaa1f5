"""The cells of a text file or of a workbook's sheet, before anyone has decided what they mean."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import polars as pl

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.options import Area

HEAD_ROWS = 200

# A type that the source gives a column. Dates are in `numbers` as days, and times as seconds.
Declared = Literal["date", "time", "category"]
Place = tuple[int, int]  # row and column, from 0


@dataclass(frozen=True, eq=False)
class Sheet:
    """Text costs several times the memory of numbers, so it is parsed only where it is needed."""

    cells: pl.LazyFrame  # as text; null where empty
    numbers: Floats  # by column, then row; NaN unless the cell is a number as programs write it
    options: ReadOptions  # with the separator and encoding, or the sheet, filled in
    mark: str | None = None  # the decimal mark that the first of `numbers` show
    lengths: Sequence[int] = ()  # how many cells each of a text file's first rows has
    short: Sequence[int] = ()  # rows that lack a cell, where spaces cannot show which
    percent: Collection[Place] = ()  # shown as percentages
    unsaved: Collection[Place] = ()  # formulas without a stored value
    outputs: Collection[Area] = ()  # where a spreadsheet has written a regression's results
    sheets: tuple[str, ...] = ()  # all of the workbook's
    notes: tuple[Message, ...] = ()
    is_ascii: bool = False  # for certain
    names: tuple[str, ...] = ()  # where the format keeps them apart; then every row is data
    declared: Mapping[int, Declared] = field(default_factory=dict)  # by column
    loaded: dict[int, pl.Series] = field(default_factory=dict)

    @cached_property
    def head(self) -> pl.DataFrame:
        return self.cells.head(HEAD_ROWS).collect()

    def load(self, columns: Iterable[int]) -> None:
        """Parse the text of several columns in one pass."""
        if wanted := [column for column in columns if column not in self.loaded]:
            frame = self.cells.select(pl.nth(wanted)).collect()
            self.loaded.update(zip(wanted, frame.get_columns(), strict=True))

    def text(self, column: int, rows: Ints) -> pl.Series:
        is_far = len(rows) and rows[-1] >= HEAD_ROWS
        self.load([column] if is_far else [])
        cells = self.loaded[column] if is_far else self.head.to_series(column)
        if (rows[1:] - rows[:-1] == 1).all():  # a slice costs nothing
            return cells.slice(int(rows[0]) if len(rows) else 0, len(rows))
        return cells.gather(rows)

    def rows(self, rows: Sequence[int] | Ints) -> list[list[str]]:
        """Like `text`, this takes rows in ascending order."""
        first, last = (int(rows[0]), int(rows[-1])) if len(rows) else (0, 0)
        if len(self.loaded) == len(self.numbers):
            return [[self.loaded[i][int(r)] or "" for i in range(len(self.loaded))] for r in rows]
        span = self.head[first:] if last < HEAD_ROWS else self.cells[first : last + 1].collect()
        return [[cell or "" for cell in span.row(row - first)] for row in rows]


def sheet_named(wanted: str, names: Sequence[str]) -> str:
    """In any letter case."""
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    text = say("There is no sheet “{name}”. The sheets are: {names}")
    raise InputError(say(text.key, name=wanted, names=listing(list(names), 30)))


def sheet_note(chosen: str, names: Sequence[str]) -> tuple[Message, ...]:
    """Which sheet was read, if there was a choice."""
    note = say("Read the sheet “{name}” out of: {names}", name=chosen, names=listing(list(names)))
    return (note,) if len(names) > 1 else ()
