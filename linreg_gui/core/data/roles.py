"""Which columns make a sensible target and features until the user chooses."""

import re

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.table import Column, Table

_EMPTY = say("empty")
_GAPS = say("mostly gaps")
_DATE = say("date")
_ROW_NUMBER = say("row number")
_IDENTIFIER = say("identifier")
_FREE_TEXT = say("free text")
_MANY_LEVELS = say("too many categories")

_ID_NAME = re.compile(
    r"(?i:(?:.*[\W_])?(?:id|uuid|guid)|id[\W_].*)|.*[a-z](?:Id|ID)|.*(?:编号|編號)"
)
# These names are not enough alone: an "index" may be a price index, a "number" a count.
_COUNTER_NAME = re.compile(
    r"(?:.*[\W_])?(?:no|nr|num|number|index|idx|row|rownames?|obs|observation|record|serial)\.?"
    r"|#|№|s/?n|case|subject|participant|sample|instant|unnamed: \d+|序号|番号|번호",
    re.IGNORECASE,
)
_UNNAMED = re.compile(r"col\d+")
_MOST_LEVELS = 200


def default_target(table: Table) -> str:
    """The last numeric column that has values, passing over identifiers and scattered notes."""
    numeric = [c for c in table.columns if c.kind == "number" and not np.isnan(c.values).all()]
    if not numeric:
        raise InputError(say("No column holds numbers, so there is nothing to predict."))
    for column in reversed(numeric):
        reason = _reason(column, table)
        # A named column with many gaps may be a target that is known for some rows only.
        if reason is None or (reason == _GAPS and not _UNNAMED.fullmatch(column.name)):
            return column.name
    return numeric[-1].name


def unticked_reasons(table: Table, target: str) -> dict[str, Message]:
    """The columns that start unticked, each with a reason of two or three words."""
    reasons = {c.name: _reason(c, table) for c in table.columns if c.name != target}
    if all(reasons[c.name] or _is_constant(c.values) for c in table.columns if c.name != target):
        # With nothing else to go on, the user wants the trend over time or along the rows.
        for wanted in (_DATE, _ROW_NUMBER, _GAPS):
            if name := next((name for name in reasons if reasons[name] == wanted), None):
                del reasons[name]
                break
    return {name: reason for name, reason in reasons.items() if reason}


def default_features(table: Table, target: str) -> tuple[str, ...]:
    unticked = unticked_reasons(table, target)
    return tuple(c.name for c in table.columns if c.name != target and c.name not in unticked)


def _reason(column: Column, table: Table) -> Message | None:
    values = np.delete(column.values, table.totals) if table.totals else column.values
    rows = len(values)
    filled = rows - int(np.count_nonzero(np.isnan(values)))
    # Bad cells are no reason: a column that is dropped quietly would hide them.
    if not filled and not column.bad_cells:
        return _EMPTY
    if 2 * (filled + len(column.bad_cells)) < rows:
        return _GAPS
    if column.kind == "date":
        return _DATE
    if column.kind == "category":
        return _category_reason(column, values, filled)
    if _ID_NAME.fullmatch(column.name) and _are_whole(values):
        return _IDENTIFIER
    return _ROW_NUMBER if _numbers_the_rows(column, values, table) else None


def _category_reason(column: Column, values: Floats, filled: int) -> Message | None:
    counts = np.bincount(values[~np.isnan(values)].astype(int))
    levels = np.count_nonzero(counts)
    if levels > 2 and (levels == filled or (levels > 10 and 2 * levels > filled)):
        return _IDENTIFIER if _ID_NAME.fullmatch(column.name) else _FREE_TEXT
    if levels > _MOST_LEVELS or (levels > 30 and 5 * levels > filled):
        return _MANY_LEVELS
    return None


@np.errstate(over="ignore")
def _numbers_the_rows(column: Column, values: Floats, table: Table) -> bool:
    """Counting up is not enough, since x, a year or a day does too: the name has to agree."""
    named = bool(_COUNTER_NAME.fullmatch(column.name))
    unnamed = column is table.columns[0] and bool(_UNNAMED.fullmatch(column.name))
    if not (named or unnamed) or not _are_whole(values):
        return False
    values = values[~np.isnan(values)]
    if len(values) < 2:
        return False
    if unnamed and all(_UNNAMED.fullmatch(c.name) for c in table.columns):
        # Without a header, col1 is as likely to be x, unless the table is long and wide.
        counts = values[0] in (0, 1) and bool((np.diff(values) == 1).all())
        return counts and len(table.columns) > 3 and len(values) >= 20
    # Rows may have been filtered or shuffled since they were numbered.
    steps = np.diff(np.sort(values))
    return bool(steps.min() >= 1 and (unnamed or np.median(steps) == 1))


def _is_constant(values: Floats) -> bool:
    return bool(np.fmin.reduce(values) == np.fmax.reduce(values))


def _are_whole(values: Floats) -> bool:
    return not (np.abs(values - np.rint(values)) > 0).any()
