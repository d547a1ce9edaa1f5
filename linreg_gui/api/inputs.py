"""X and y, whether arrays or data frames, as a table."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from linreg_gui.api.arrays import NotNumbers, matrix, vector
from linreg_gui.api.frames import as_frame, cells_of
from linreg_gui.core.base.arrays import Bools, Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column, Table

if TYPE_CHECKING:
    from linreg_gui.files.reading.sources.typed import Cells


class Typed(NamedTuple):
    table: Table
    # By column, the cells that came as NaN or null. None if the numbers are taken as they are.
    nulls: dict[str, Bools] | None = None


class Inputs:
    """X by columns. `matrix` is X itself, never copied, if it holds only numbers."""

    def __init__(self, X: Any, row_names: Collection[str] = (), one_row: bool = False) -> None:
        """With `one_row`, a 1-D X is a row. So is a series whose index has the `row_names`."""
        self.frame = frame = as_frame(X, row_names, one_row)
        self.matrix: Floats | None = None
        numbers = X if frame is None else frame.matrix()
        if frame is None or numbers is not None:
            self.matrix = matrix(numbers, one_row)
            self.rows, width = self.matrix.shape
        else:
            self.rows, width = len(frame), len(frame.names)
        if not self.rows:
            raise InputError("X is empty: it has no rows.")
        self.has_names = frame is not None and frame.has_names
        self.names = frame.names if frame is not None else [f"x{i + 1}" for i in range(width)]

    def target_name(self, y: object) -> str:
        name = getattr(y, "name", None)
        name = name if isinstance(name, str) and name else "y"
        while name in self.names:
            name += "_"
        return name

    def typed(
        self,
        options: ReadOptions,
        places: dict[str, int] | None = None,
        y: tuple[str, Any] | None = None,
    ) -> Typed:
        """The columns at these `places`, under these names, or else all; and then the named y.

        An array is taken as it is. A frame gets its types as a file does.
        """
        if places is None:
            places = {name: place for place, name in enumerate(self.names)}
            if len(places) < len(self.names):
                raise InputError("Two of X's columns have the same name.")
        outcome = [] if y is None else [self._outcome(*y)]
        if self.matrix is not None and None not in outcome:
            own = [Column(name, self.matrix[:, place]) for name, place in places.items()]
            columns = (*own, *filter(None, outcome))
            if self.frame is None or not _needs_reading(columns, options):
                return Typed(Table("X", columns, np.broadcast_to(0, self.rows)))

        from linreg_gui.files.reading.frames import read_frame

        assert self.frame is not None
        cells = {name: cells_of(self.frame.column(place)) for name, place in places.items()}
        if y is not None:
            cells[y[0]] = cells_of(outcome[0].values if outcome[0] else y[1])
        cells = {name: _truths_kept(name, own, options) for name, own in cells.items()}
        table = read_frame("X", list(cells), list(cells.values()), options)
        return Typed(table, {name: own.are_null for name, own in cells.items()})

    def _outcome(self, name: str, y: Any) -> Column | None:
        """None if it is a frame's column that needs the reader, such as one of prices."""
        try:
            return Column(name, vector(y, self.rows))
        except NotNumbers:
            if self.frame is None or len(getattr(y, "shape", [0])) != 1 or len(y) != self.rows:
                raise
        return None


def in_floats(table: Table) -> Table:
    """A table for more than one multiplication. Its rows are numbered as a file's are."""
    columns = [replace(c, values=c.values.astype(float, copy=False)) for c in table.columns]
    return replace(table, columns=tuple(columns), row_numbers=np.arange(1, len(table) + 1))


def _needs_reading(columns: Sequence[Column], options: ReadOptions) -> bool:
    from linreg_gui.files.reading.frames import needs_reading

    return bool(options.dates) or needs_reading(columns, options)


def _truths_kept(name: str, cells: "Cells", options: ReadOptions) -> "Cells":
    """True and False are 1 and 0 where a number is wanted, and where only one of them occurs.

    So a column from get_dummies keeps its weight in a fold that never has it set.
    """
    if cells.words is None or name in options.categories:
        return cells
    truths = {"True", "False"}
    if not set(cells.words.head(10).drop_nulls()) <= truths:
        return cells
    words = set(cells.words.drop_nulls().unique())
    if words and words <= truths and (len(words) == 1 or name in options.numbers):
        numbers = (cells.words == "True").cast(float).to_numpy()
        return cells._replace(numbers=np.fmax(numbers, cells.numbers), words=None, declared=None)
    return cells
