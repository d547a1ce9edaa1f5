"""Which columns make a sensible target and features until the user chooses."""

import re
from collections.abc import Callable, Collection

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.relations import restates, runs, uncertainties
from linreg_gui.core.data.table import Column, Table

_EMPTY = say("empty")
_CONSTANT = say("constant")
_GAPS = say("mostly gaps")
_COSTLY = say("too many gaps")
_UNREADABLE = say("unreadable cells")
_DATE = say("date")
_ROW_NUMBER = say("row number")
_IDENTIFIER = say("identifier")
_FREE_TEXT = say("free text")
_MANY_LEVELS = say("too many categories")
_UNCERTAINTY = say("uncertainty of {name}")
_RESTATES = say("restates {name}")
_OTHER_RUN = say("another run")
# With nothing else to go on, the user wants the trend over time or along the rows.
_LAST_RESORTS = (_COSTLY, _UNREADABLE, _RESTATES, _DATE, _ROW_NUMBER, _GAPS, _UNCERTAINTY)

_ID_NAME = re.compile(
    r"(?i:(?:.*[\W_])?(?:id|uuid|guid|ssn|isbn|ean|sku|fips)|id[\W_].*)|.*[a-z](?:Id|ID)|.*(?:编号|編號)"
    r"|(?i:(?:cust(?:omer)?|user|client|order|patient|subj(?:ect)?|student|emp(?:loyee)?|product"
    r"|item|store|row|case|record|person|account|member|school|household|hh|geo|object)id)|学号"
)
_CONTACT_NAME = re.compile(
    r"(?:.*[\W_])?(?:zip|zip[\W_]?code|post(?:al)?[\W_]?code|pin[\W_]?code|plz|postleitzahl|cep"
    r"|code[\W_]postal|c[oó]digo[\W_]postal|postn(?:umme)?r|(?-i:CAP)|psč)|우편번호|邮编|邮政编码|郵便番号",
    re.IGNORECASE,
)
# These names are not enough alone: "mobile" may be a share, an "index" a price index.
_KEY_NAME = re.compile(
    r".*(?:phone|telefon|tel[eé]fono|mobile|fax|电话|手机|電話).*|tel\.?|[a-z]id|.*nummer"
    r"|account|contact|handy|barcode|passport"
    r"|(?:.*[\W_])?(?:no|nr|num|number|code|key|ref)\.?|.*#|(?-i:.*[a-z](?:No|Nr|Number|Code|Key))",
    re.IGNORECASE,
)
_COUNTER_NAME = re.compile(
    r"(?!day|week|month|year|atomic)"  # these count what the target may well depend on
    r"(?:.*[\W_]|(?-i:.*[a-z](?=[A-Z])))?(?:no|nr|num|number|index|idx|row|rownames?|obs|observation|record|serial)\.?"
    r"|#|№|n[°º]|s/?n|case|subject|participant|respondent|sample|instant|order|entry|seq|counter"
    r"|student|patient|person|customer|employee|invoice|line|s[lr]?\.?no|lp\.?|.*nummer"
    r"|[a-z]id|unnamed: \d+|\.\.\.1|序号|番号|번호",
    re.IGNORECASE,
)
_UNNAMED = re.compile(r"col\d+")
# Under these names, or with a unit, 1, 2, 3 are measurements.
_QUANTITY_NAME = re.compile(r"(?i)[xyt]\d?|(?:time|day|week|month|year|atomic).*|.+[(\[/].+")
_MOSTLY_ONES = 0.9
_LEAST_TO_COUNT = 6  # rows; fewer run 1, 2, 3 by chance
_TREND_ROWS, _TREND_COLUMNS, _TREND_LEVELS = 2_000, 30, 20  # how much is looked at for a trend
_TREND_SHARE, _TREND_T = 0.5, 4  # of the variance that other features leave; and its t statistic
_MOST_LEVELS = 200
_MOST_LOST = 0.2  # of the rows that have a target
_FIRST_ROWS = 200  # enough to tell most columns apart


def default_target(table: Table, features: Collection[str] = ()) -> str:
    """The last numeric column that varies, passing over identifiers, counters and uncertainties."""
    possible = possible_targets(table)
    numeric = [column for column in possible if column.name not in features] or possible
    if not numeric:
        raise InputError(say("No column holds numbers, so there is nothing to predict."))
    reason = why_no_target(table)
    for allowed in ((None,), (None, _GAPS), (None, _GAPS, _ROW_NUMBER)):
        for column in reversed(numeric):
            if reason(column) in allowed:
                return column.name
    return numeric[-1].name


def why_no_target(table: Table) -> Callable[[Column], Message | None]:
    """Gives the reason, if any, for which a numeric column is passed over."""
    errors = uncertainties(table.columns)

    def reason(column: Column) -> Message | None:
        if column.name in errors:
            return say(_UNCERTAINTY.key, name=errors[column.name])
        if _is_constant(_fitted(column, table)):
            return _CONSTANT
        return _ROW_NUMBER if _counts(column, table) else _reason(column, table)

    return reason


def possible_targets(table: Table) -> list[Column]:
    return [c for c in table.columns if c.kind == "number" and not np.isnan(c.values).all()]


def unticked_reasons(table: Table, target: str, fill: bool = False) -> dict[str, Message]:
    """The columns that start unticked, each with a reason of a few words."""
    others = [c for c in table.columns if c.name != target]
    outcome = table.column(target)
    reasons = {c.name: reason for c in others if (reason := _reason(c, table, fill))}

    def left() -> list[Column]:
        return [column for column in others if column.name not in reasons]

    reasons = _belonging_to_others(left(), outcome, table) | reasons | _other_runs(outcome, table)
    costly = _too_costly(left(), outcome, table)
    reasons |= {name: why for name, why in costly.items() if not (fill and why == _COSTLY)}
    reasons |= _restated(left(), outcome, table, fill)
    for counter in [column for column in left() if _counts_rows(column, table)]:
        if not _has_trend(outcome, counter, left(), table):
            reasons[counter.name] = _ROW_NUMBER
    if all(_is_constant(column.values) for column in left()):
        _tick_last_resort(reasons)
    return {c.name: reasons[c.name] for c in others if c.name in reasons}


def _tick_last_resort(reasons: dict[str, Message]) -> None:
    for wanted in _LAST_RESORTS:
        if name := next((name for name in reasons if reasons[name].key == wanted.key), None):
            del reasons[name]
            return


def default_features(table: Table, target: str, fill: bool = False) -> tuple[str, ...]:
    unticked = unticked_reasons(table, target, fill)
    return tuple(c.name for c in table.columns if c.name != target and c.name not in unticked)


def _fitted(column: Column, table: Table) -> Floats:
    values = np.delete(column.values, table.totals) if table.totals else column.values
    return (
        values[np.delete(table.row_numbers, list(table.totals)) >= 0] if table.test_file else values
    )


def _belonging_to_others(columns: list[Column], target: Column, table: Table) -> dict[str, Message]:
    """Uncertainties, and numbers that give the target away."""
    errors = uncertainties(table.columns)
    reasons = {}
    for column in columns:
        if column.name in errors:
            reasons[column.name] = say(_UNCERTAINTY.key, name=errors[column.name])
        elif column.kind == "number" and restates(column, target):
            reasons[column.name] = say(_RESTATES.key, name=target.name)
    return reasons


def _other_runs(target: Column, table: Table) -> dict[str, Message]:
    named = [column for column in table.columns if not _UNNAMED.fullmatch(column.name)]
    others = (group for group in runs(named) if target not in group)
    return {column.name: _OTHER_RUN for group in others for column in group if target in named}


def _too_costly(columns: list[Column], target: Column, table: Table) -> dict[str, Message]:
    """Columns are taken from the fullest on, for as long as enough rows remain."""
    known = ~np.isnan(_fitted(target, table))
    gaps = {column: np.isnan(_fitted(column, table)) & known for column in columns}
    lost = np.zeros_like(known)
    reasons = {}
    for column in sorted(columns, key=lambda column: np.count_nonzero(gaps[column])):
        if np.count_nonzero(lost | gaps[column]) <= _MOST_LOST * np.count_nonzero(known):
            lost |= gaps[column]
        else:
            is_bad = 2 * len(column.bad_cells) >= np.count_nonzero(gaps[column])
            reasons[column.name] = _UNREADABLE if is_bad else _COSTLY
    return reasons


def _restated(
    columns: list[Column], target: Column, table: Table, fill: bool
) -> dict[str, Message]:
    """Labels that add nothing: a name for each value of a number, or a group of other labels."""

    def known(column: Column) -> Floats:
        """A gap that is filled is a value like any other."""
        values = _fitted(column, table)
        return np.nan_to_num(values, nan=-1e300) if fill and column.has_gaps else values

    reasons: dict[str, Message] = {}
    for labels in reversed([column for column in columns if column.kind == "category"]):
        own = known(labels)
        for other in (*columns, target) if not _is_constant(own) else ():
            if other is labels or other.name in reasons:
                continue
            theirs = known(other)
            if (other.kind == "category" or _follows(theirs, own)) and _follows(own, theirs):
                reasons[labels.name] = say(_RESTATES.key, name=other.name)
                break
    return reasons


def _follows(values: Floats, keys: Floats) -> bool:
    """Whether equal keys have equal values, and repeat often enough to show it."""
    for rows in (slice(_FIRST_ROWS), slice(None)):
        known = ~np.isnan(values[rows] + keys[rows])
        _, first, groups = np.unique(keys[rows][known], return_index=True, return_inverse=True)
        if (values[rows][known][first][groups] != values[rows][known]).any():
            return False
    return 1 < len(first) <= len(groups) / 2 and len(groups) >= 8


def _reason(column: Column, table: Table, fill: bool = False) -> Message | None:
    values = _fitted(column, table)
    filled = len(values) - int(np.count_nonzero(np.isnan(values)))
    if not filled and not column.bad_cells:
        return _EMPTY
    gaps_are_a_level = fill and column.kind == "category"
    if 2 * (filled + len(column.bad_cells)) < len(values) and not gaps_are_a_level:
        return _GAPS
    if column.kind == "date":
        return _DATE
    if _CONTACT_NAME.fullmatch(column.name):
        return _IDENTIFIER
    if column.kind == "category":
        return _category_reason(column, values, filled)
    if _ID_NAME.fullmatch(column.name) and _are_whole(values):
        return _IDENTIFIER
    if _numbers_the_rows(column, values, table):
        return _ROW_NUMBER
    return _IDENTIFIER if _KEY_NAME.fullmatch(column.name) and _are_keys(values) else None


def _are_keys(values: Floats) -> bool:
    """Long whole numbers of about one length, as no count or amount has."""
    values = values[~np.isnan(values)]
    if len(values) < 3 or values.min() < 1000 or not _are_whole(values):
        return False
    is_long = values.min() >= 1e6 or 2 * len(np.unique(values)) > len(values)
    return bool(is_long and np.ptp(np.floor(np.log10(values))) <= (values.min() >= 1e5))


def _category_reason(column: Column, values: Floats, filled: int) -> Message | None:
    counts = np.bincount(values[~np.isnan(values)].astype(int))
    levels = np.count_nonzero(counts)
    if levels > 2 and (levels == filled or (levels > 10 and 2 * levels > filled)):
        is_key = _ID_NAME.fullmatch(column.name) or column.levels[0].isdecimal()
        return _IDENTIFIER if is_key else _FREE_TEXT
    if levels > _MOST_LEVELS or (levels > 30 and 5 * levels > filled):
        return _MANY_LEVELS
    return None


@np.errstate(over="ignore")
def _numbers_the_rows(column: Column, values: Floats, table: Table) -> bool:
    """By its name, or its lack of one. Rows may have been filtered or shuffled since."""
    has_header = not all(_UNNAMED.fullmatch(other.name) for other in table.columns)
    is_unnamed = has_header and bool(_UNNAMED.fullmatch(column.name))
    if not (is_unnamed or _COUNTER_NAME.fullmatch(column.name)) or not _are_whole(values):
        return False
    steps = np.diff(np.sort(values[~np.isnan(values)]))
    is_index = is_unnamed and column is table.columns[0]
    return bool(len(steps) and steps.min() >= 1 and (is_index or np.median(steps) == 1))


@np.errstate(over="ignore")
def _counts(column: Column, table: Table) -> bool:
    """Whether it goes up or down by one from row to row, under whatever name. A few may lack."""
    is_quantity = column.unit or _QUANTITY_NAME.fullmatch(column.name)
    if column.kind != "number" or is_quantity or 1 not in np.abs(np.diff(column.values[:4])):
        return False
    values = _fitted(column, table)
    steps = np.diff(values) * np.sign(values[-1] - values[0])
    is_steady = len(values) >= _LEAST_TO_COUNT and bool((steps >= 1).all())
    return is_steady and bool(np.mean(steps == 1) >= _MOSTLY_ONES) and _are_whole(values)


def _counts_rows(column: Column, table: Table) -> bool:
    """One that starts elsewhere than at 0 or 1 may be an age or a year."""
    return _counts(column, table) and _fitted(column, table).min() in (0, 1)


@np.errstate(all="ignore")
def _has_trend(target: Column, counter: Column, features: list[Column], table: Table) -> bool:
    """Whether the target follows a counter where the other features do not explain it.

    Then the counter is a dose or a day. A table that is sorted by its target shows nothing.
    """

    def sample(column: Column) -> Floats:
        values = _fitted(column, table)
        return values[:: len(values) // _TREND_ROWS + 1]

    y = sample(target)
    parts = [np.ones_like(sample(target))]
    for column in [other for other in features if other is not counter][:_TREND_COLUMNS]:
        levels = range(1, min(len(column.levels), _TREND_LEVELS))
        values = sample(column)
        parts += (
            [values == level for level in levels]
            if levels
            else [values / np.nanmax(np.abs(values))]
        )
    data = np.column_stack([y, sample(counter), *parts])
    data = data[np.isfinite(data).all(axis=1)]
    degrees = len(data) - len(parts) - 1
    steps = np.diff(data[:, 0])
    if degrees < 2 or not steps.min() < 0 < steps.max():
        return False
    pair = data[:, :2]
    others = data[:, 2:]
    unexplained = pair - others @ np.linalg.lstsq(others, pair)[0]
    share = np.corrcoef(unexplained.T)[0, 1] ** 2
    return bool(share > _TREND_SHARE and degrees * share > _TREND_T**2 * (1 - share))


def _is_constant(values: Floats) -> bool:
    return bool(np.fmin.reduce(values) == np.fmax.reduce(values))


def _are_whole(values: Floats) -> bool:
    return not (np.abs(values - np.rint(values)) > 0).any()
