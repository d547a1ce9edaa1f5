"""A table as it was read, before anyone has chosen a target or features."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError, MissingColumnError, Question
from linreg_gui.core.base.messages import Message, Text, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions

Kind = Literal["number", "date", "category"]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    # NaN is a gap. A date is days since 1970-01-01; a category is an index into `levels`.
    values: Floats
    kind: Kind = "number"
    levels: tuple[str, ...] = ()  # sorted, unless there are too many for a category
    unit: str = ""
    bad_cells: Mapping[int, str] = field(default_factory=dict)  # row index → what stood there
    question: Question | None = None  # must be answered before the column is used

    @cached_property
    def has_gaps(self) -> bool:
        return bool(len(self.values) and np.isnan(self.values.min()))


@dataclass(frozen=True)
class Edits:
    """What the user has done to a table. Rows go by their numbers, which never change."""

    changed: frozenset[tuple[int, str]] = frozenset()  # cells, as row and column
    added: frozenset[int] = frozenset()
    deleted: frozenset[int] = frozenset()
    excluded: frozenset[int] = frozenset()  # still in the table, but not fitted
    # Rows whose gaps were edited, each with the columns that it lacked as it was read.
    first_gaps: frozenset[tuple[int, tuple[str, ...]]] = frozenset()

    def __bool__(self) -> bool:
        return any(vars(self).values())


@dataclass(frozen=True, eq=False)
class Table:
    name: Text
    columns: tuple[Column, ...]
    row_numbers: Ints  # each row's number in its file, as an editor or spreadsheet shows it
    totals: tuple[int, ...] = ()  # indices of rows that sum up others and are never fitted
    notes: tuple[Text, ...] = ()
    # The user's overrides, and the decimal mark and date order that the file showed.
    read_with: ReadOptions = field(default_factory=ReadOptions)
    edits: Edits = Edits()
    test_file: str = ""  # the name of a file whose rows were appended, with negative numbers

    @classmethod
    def of(cls, name: Text, columns: Sequence[Column]) -> "Table":
        return cls(name, tuple(columns), np.arange(1, len(columns[0].values) + 1))

    def __len__(self) -> int:
        return len(self.row_numbers)

    def rows(self, numbers: Iterable[int]) -> Ints:
        """The indices of those of these rows that the table has."""
        wanted = list(numbers)
        return np.flatnonzero(np.isin(self.row_numbers, wanted)) if wanted else np.empty(0, int)

    def row_name(self, number: int) -> Text:
        if number >= 0:
            return str(number)
        return say("{row} of “{file}”", row=-number, file=self.test_file)

    def row_title(self, number: int) -> Message:
        """With its place among the data, where a header makes that another number."""
        if number > 0:
            earlier = np.delete(self.row_numbers, list(self.totals))
            place = np.count_nonzero((earlier > 0) & (earlier <= number))
            place += sum(0 < deleted < number for deleted in self.edits.deleted)
            if place != number:
                return say("row {row} (observation {place})", row=number, place=place)
        return say("row {row}", row=self.row_name(number))

    def at_face_value(self, *options: str) -> "Table":
        """With notes in place of the questions that these reading options would settle."""
        asked = {c: c.question for c in self.columns if c.question and c.question.option in options}
        columns = tuple(replace(c, question=None) if c in asked else c for c in self.columns)
        notes = dict.fromkeys(question.text for question in asked.values())
        return replace(self, columns=columns, notes=(*self.notes, *notes))

    @cached_property
    def set_aside(self) -> Ints:
        """The rows that are not fitted, whichever columns are chosen."""
        return np.union1d(self.totals, self.rows(self.edits.excluded)).astype(int)

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, name: str) -> Column:
        """The column of that name: exactly, or else whatever the letter case."""
        if exact := self._by_name.get(name) or self._by_name.get(name.strip()):
            return exact
        wanted = name.strip().casefold()
        matches = [c for c in self.columns if c.name.casefold() == wanted]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(
                say(
                    "“{name}” could mean {names}. Give the name with its exact letter case.",
                    name=name,
                    names=listing([c.name for c in matches]),
                )
            )
        raise MissingColumnError(
            say(
                "There is no column “{name}”. The columns are: {names}",
                name=name,
                names=listing([c.name for c in self.columns], most=30),
            )
        )
