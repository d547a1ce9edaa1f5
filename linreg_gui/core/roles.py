"""Which columns make a sensible target and features until the user chooses."""

from linreg_gui.core.errors import InputError
from linreg_gui.core.table import Table
from linreg_gui.core.text import tr


def default_target(table: Table) -> str:
    """The last numeric column."""
    numeric = [column.name for column in table.columns if column.kind == "number"]
    if not numeric:
        raise InputError(tr("No column holds numbers, so there is nothing to predict."))
    return numeric[-1]


def unticked_reasons(table: Table, target: str) -> dict[str, str]:
    """The columns that start unticked, each with a reason of two or three words."""
    return {
        column.name: tr("free text") for column in table.columns if len(column.levels) > 30
    }


def default_features(table: Table, target: str) -> tuple[str, ...]:
    unticked = unticked_reasons(table, target)
    return tuple(c.name for c in table.columns if c.name != target and c.name not in unticked)
