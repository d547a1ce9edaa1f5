"""Points that the user draws on an empty canvas."""

from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.splits import usable_rows
from linreg_gui.core.data.table import Column, Table

CANVAS = (0.0, 10.0)  # along both axes


def drawn_table(points: Sequence[Sequence[float]] = ()) -> Table:
    x, y = np.array(points, float).reshape(-1, 2).T.copy()
    return Table.of(say("Drawn"), [Column("x", x), Column("y", y)])


def what_is_missing(table: Table) -> Message | None:
    x = table.columns[0].values[usable_rows(table, table.columns)]
    if len(x) == 0:
        return say("Click to add a point, or drag to spray many.")
    if len(x) == 1:
        return say("A line needs a second point.")
    if x.min() == x.max():
        return say("A slope needs a point at another x.")
    return None
