"""Where the table starts among the first rows: titles, then a header, units, and the data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from linreg_gui.core.errors import AmbiguousError, InputError, Question
from linreg_gui.core.text import listing, tr
from linreg_gui.files.reading.numerals import is_currency
from linreg_gui.files.reading.options import ReadOptions
from linreg_gui.files.reading.shapes import GAP, NUMBER, TEXT, is_comment, is_rule, is_value, shape

Row = Sequence[str]

_ENOUGH_COLUMNS = 300  # to tell names from data
_UNIT = re.compile(
    r"[(\[].*[)\]]|in .+|.*[%‰°℃²³/\u3380-\u33ff].*|[-–#]"
    r"|[kmcdnµμ]?(?:m[23]?|g|s|l|w|wh|v|a|j|n|pa|hz|mol|bar)|hpa|[tkh]|min|sec|ppm|rpm|psi|mph"
    r"|ft|in|lbs?|oz|pcs|deg ?[cf]?|(?:unit|year|month|day|hour|minute|second|dollar|euro)s?"
    r"|count|percent|number|text|date",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Layout:
    header: int | None  # index of its row
    start: int  # index of the first row below the header and its units
    names: Row  # as written, so perhaps empty or repeated
    units: Row
    valued: frozenset[int]  # the columns that start with numbers or dates
    notes: tuple[str, ...]


def head_length(width: int, options: ReadOptions) -> int:
    """How many rows `find_layout` should see."""
    return max(30, min(150, 5_000 // max(width, 1))) + (options.header_row or 0)


def find_layout(rows: Sequence[Row], options: ReadOptions) -> Layout:
    if not any(map(any, rows)):
        raise InputError(tr("There are no data: the file or sheet is empty."))
    chosen = options.header_row
    if chosen and (chosen > len(rows) or not any(rows[chosen - 1])):
        raise InputError(tr("Row {row} is empty, so it cannot be the header.", row=chosen))
    body = _Body(rows[chosen or 0 :], options.missing)
    if chosen is None:
        first = body.first_data_row()
        header = _find_header(rows, first, body)
        while header is None and first and _is_sparse_data(rows[first - 1], body):
            first -= 1
    else:
        header = chosen - 1 if chosen else None
        first = 0 if chosen else _after_titles(rows, body)

    start = first if header is None else header + 1
    units: Row = ()
    notes = []
    if skipped := [i + 1 for i in range(start if header is None else header) if any(rows[i])]:
        notes.append(tr("The text above the table, up to row {row}, was skipped.", row=skipped[-1]))
    if header is not None and start < len(rows) and _are_units(rows[start], rows[header], body):
        units = rows[start]
        start += 1
        notes.append(tr("Row {row} was read as units, not as data.", row=start))
    names = () if header is None else _uncommented(rows[header], options.separator)
    return Layout(header, start, names, units, frozenset(body.shapes), tuple(notes))


class _Body:
    """What the rows of data look like, and how far another row resembles them."""

    def __init__(self, rows: Sequence[Row], missing: Sequence[str]) -> None:
        self.rows = rows
        self.missing = {marker.strip().casefold() for marker in missing}
        usable = [row for row in rows if any(row) and not _is_remark(row)] or rows
        # Weighted by values, so that lines of prose or export details do not outvote the table.
        weights = [min(sum(map(is_value, row[:_ENOUGH_COLUMNS])), 20) for row in usable]
        weights = weights if any(weights) else [min(_filled(row), 20) for row in usable]
        voters = [row for row, weight in zip(usable, weights, strict=True) for _ in range(weight)]
        self.width = median_high([_filled(row) for row in voters] or [0])
        sample = [
            row
            for row, weight in zip(usable, weights, strict=True)
            if weight and 2 * _filled(row) >= self.width
        ]
        self.shapes: dict[int, str] = {}  # of the columns that hold numbers or dates
        for column in range(min(median_high([len(row) for row in voters] or [0]), _ENOUGH_COLUMNS)):
            # From the end, so that a tie goes to the data and not to the header.
            seen = Counter(self._shape(row, column) for row in reversed(sample))
            del seen[GAP]
            if seen and 2 * seen[TEXT] <= seen.total():
                del seen[TEXT]
                self.shapes[column] = seen.most_common(1)[0][0]

    def _shape(self, row: Row, column: int) -> str:
        if column >= len(row) or row[column].casefold() in self.missing:
            return GAP
        return shape(row[column])

    def match(self, row: Row) -> tuple[int, int]:
        """How many cells fit the columns of values, and how many do not."""
        seen = [(self._shape(row, column), usual) for column, usual in self.shapes.items()]
        fitting = sum(found in (usual, NUMBER) for found, usual in seen)
        return fitting, sum(found != GAP for found, _ in seen) - fitting

    def is_data(self, row: Row) -> bool:
        fitting, odd = self.match(row)
        return fitting > odd and 2 * _filled(row) > self.width and not _is_remark(row)

    def could_name(self, row: Row) -> bool:
        fitting, odd = self.match(row)
        wide = _filled(row) > 1 or self.width == 1 or (self.width == 2 and not row[0])
        return odd > 0 and odd >= fitting and wide and not _is_drawn(row)

    def is_full(self, row: Row) -> bool:
        return _filled(row) >= self.width - (not row[0])

    def first_data_row(self) -> int:
        """The start of the first run of data that is more than a detail of the export."""
        runs: list[list[int]] = [[]]
        for index, row in enumerate(self.rows):
            if self.is_data(row):
                runs[-1].append(index)
            elif any(row) and self.could_name(row) and self.is_full(row):
                runs.append([])
        longest = max(map(len, runs))
        for position, run in enumerate(runs):
            if run:
                set_apart = not any(map(any, self.rows[run[-1] + 1 : run[-1] + 2]))
                if len(run) == longest or len(run) > 10 or (position and not set_apart):
                    return run[0]
        # Text alone: the first row that is as wide as the rest is the header.
        wide = (i for i, row in enumerate(self.rows) if any(row) and self.is_full(row))
        return next(wide, 0) + 1


def _find_header(rows: Sequence[Row], first: int, body: _Body) -> int | None:
    if not body.shapes or first >= len(rows):
        return first - 1
    above = [i for i in range(first) if any(rows[i]) and body.could_name(rows[i])]
    full = [i for i in above if body.is_full(rows[i])]
    if not full and _is_numbered_header(rows, first, body):
        return first
    if not above:
        return None
    # A row with a stray word is data if there is a row of names alone; a comment comes last.
    candidates = full or above
    candidates = [i for i in candidates if not body.match(rows[i])[0]] or candidates
    candidates = [i for i in candidates if not is_comment(rows[i][0])] or candidates
    header = candidates[-1]
    if header - 1 in candidates and _are_units(rows[header], rows[header - 1], body):
        return header - 1
    return header


def _is_numbered_header(rows: Sequence[Row], first: int, body: _Body) -> bool:
    """Whether a first row that looks like data names its columns, as `country,2019,2020` does."""
    row = rows[first]
    below = [other for other in rows[first + 1 :] if body.is_data(other)]
    numbered = [i for i in body.shapes if i < len(row) and row[i].isdecimal() and len(row[i]) < 6]
    labels = [int(row[i]) for i in numbered]
    steps = {b - a for a, b in pairwise(labels)}
    fitting, odd = body.match(row)
    if not below:
        return False
    regular = len(steps) == 1 and 0 not in steps and len(numbered) == fitting
    if regular and all(1800 <= label <= 2100 for label in labels):
        cells = [other[i] for other in below for i in numbered if i < len(other)]
        years = [cell for cell in cells if cell.isdecimal() and 1800 <= int(cell[:5]) <= 2100]
        if 2 * len(years) < len(cells):
            return True
    # pandas names its columns 0, 1, 2 when it has nothing better.
    counted = regular and labels[:2] == [0, 1]
    if counted and not row[0]:
        return True
    unlike = not any(other[i].isdecimal() for other in below for i in numbered if i < len(other))
    labelled = _filled(row) > fitting and len(labels) > 2  # as in sample,400,410,420
    if odd or (regular and len(below) > 2 and ((counted and unlike) or labelled)):
        raise AmbiguousError(
            Question(
                tr(
                    "Row {row} ({cells}) could be the header or the first row of data.",
                    row=first + 1,
                    cells=listing(row, most=5),
                ),
                "header_row",
                ((str(first + 1), tr("It is the header")), ("0", tr("There is no header"))),
            )
        )
    return False


def _are_units(row: Row, names: Row, body: _Body) -> bool:
    cells = [cell for cell in row if cell]
    if _is_drawn(row) or _is_remark(row) or len(cells) > _filled(names):
        return False
    fitting, odd = body.match(row)
    if not odd or fitting > min(row.count("1"), odd // 2):  # 1 is the unit of a ratio
        return False
    under_values = [row[i] for i in body.shapes if i < len(row) and row[i]]
    known = sum(_is_unit(cell) for cell in under_values)
    named = [name for name in names if name]
    # Names differ from each other; units repeat or are left out.
    unlike_names = len(set(cells)) < len(set(named)) == len(named) and odd > 1
    is_title = len(named) > len(row)
    return not is_title and (2 * known >= len(under_values) or unlike_names)


def _is_sparse_data(row: Row, body: _Body) -> bool:
    fitting, odd = body.match(row)
    return len(row) >= body.width > 1 and fitting > 0 and not odd


def _is_unit(cell: str) -> bool:
    return is_currency(cell) or (bool(_UNIT.fullmatch(cell)) and not is_value(cell))


def _is_drawn(row: Row) -> bool:
    return all(is_rule(cell) for cell in row if cell)


def _after_titles(rows: Sequence[Row], body: _Body) -> int:
    return next((i for i, row in enumerate(rows) if 2 * _filled(row) > body.width), 0)


def _uncommented(names: Row, separator: str | None) -> Row:
    """NumPy and gnuplot write their header as a comment."""
    if names[0] in ("#", "%") and separator == " ":
        return names[1:]
    if re.match(r"# ?(?!of )[^\W\d]", names[0]):
        return [names[0][1:].strip(), *names[1:]]
    return names


def _is_remark(row: Row) -> bool:
    return bool(row) and bool(re.match(r"(#+|%|//)( |$)", row[0]))


def _filled(row: Row) -> int:
    return sum(map(bool, row))
