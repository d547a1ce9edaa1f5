"""Where the table starts among the first rows: titles, then a header, units, and the data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from linreg_gui.core.base.errors import AmbiguousError, InputError, Question
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.body import Body, Row, filled, is_drawn, is_remark
from linreg_gui.files.reading.numerals import is_currency
from linreg_gui.files.reading.shapes import is_comment, is_value

_UNIT = re.compile(
    r"[(\[].*[)\]]|in .+|.*[%‰°℃²³/\u3380-\u33ff].*|[-–#]"
    r"|[kmcdnµμ]?(?:m[23]?|g|s|l|w|wh|v|a|j|n|pa|hz|mol|bar)|hpa|[tkh]|min|sec|ppm|rpm|psi|mph"
    r"|ft|in|lbs?|oz|pcs|deg ?[cf]?|percent"
    r"|(?:unit|year|month|day|hour|minute|second|dollar|euro|pound|degree|mile|inche)s"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re)|watt|volt)s",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Layout:
    header: int | None  # index of its row
    start: int  # index of the first row below the header and its units
    names: Row  # as written, so perhaps empty or repeated
    units: Row
    valued: frozenset[int]  # the columns that start with numbers or dates
    notes: tuple[Message, ...]


def head_length(width: int, options: ReadOptions) -> int:
    """How many rows `find_layout` should see."""
    return max(30, min(150, 5_000 // max(width, 1))) + (options.header_row or 0)


def find_layout(rows: Sequence[Row], options: ReadOptions) -> Layout:
    if not any(map(any, rows)):
        raise InputError(say("There are no data: the file or sheet is empty."))
    chosen = options.header_row
    if chosen and (chosen > len(rows) or not any(rows[chosen - 1])):
        raise InputError(say("Row {row} is empty, so it cannot be the header.", row=chosen))
    body = Body(rows[chosen or 0 :], options.missing)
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
        notes.append(
            say("The text above the table, up to row {row}, was skipped.", row=skipped[-1])
        )
    if header is not None and start < len(rows) and _are_units(rows[start], rows[header], body):
        units = rows[start]
        start += 1
        notes.append(say("Row {row} was read as units, not as data.", row=start))
    names = () if header is None else _uncommented(rows[header], options.separator)
    return Layout(header, start, names, units, frozenset(body.shapes), tuple(notes))


def _find_header(rows: Sequence[Row], first: int, body: Body) -> int | None:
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
    fitting, odd = body.match(rows[header])
    if fitting and odd == 1 and not any(map(_is_year, rows[header])):  # or is it a stray word?
        raise _header_or_data(rows[header], header)
    return header


def _is_numbered_header(rows: Sequence[Row], first: int, body: Body) -> bool:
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
    years = all(_is_year(row[i]) for i in numbered)
    if regular and years:
        cells = [other[i] for other in below for i in numbered if i < len(other)]
        if 2 * sum(map(_is_year, cells)) < len(cells):
            return True
    # pandas names its columns 0, 1, 2 when it has nothing better.
    counted = regular and labels[:2] == [0, 1]
    if counted and not row[0]:
        return True
    unlike = not any(other[i].isdecimal() for other in below for i in numbered if i < len(other))
    labelled = filled(row) > fitting and (len(labels) > 2 or years)  # as in sample,400,410,420
    if odd or (regular and len(below) > 2 and ((counted and unlike) or labelled)):
        raise _header_or_data(row, first)
    return False


def _header_or_data(row: Row, index: int) -> AmbiguousError:
    text = say(
        "Row {row} ({cells}) could be the header or the first row of data.",
        row=index + 1,
        cells=listing(row, most=5),
    )
    answers = ((str(index + 1), say("It is the header")), ("0", say("There is no header")))
    return AmbiguousError(Question(text, "header_row", answers))


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdecimal() and 1800 <= int(cell) <= 2100


def _are_units(row: Row, names: Row, body: Body) -> bool:
    cells = [cell for cell in row if cell]
    if is_drawn(row) or is_remark(row) or len(cells) > filled(names):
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


def _is_sparse_data(row: Row, body: Body) -> bool:
    fitting, odd = body.match(row)
    return len(row) >= body.width > 1 and fitting > 0 and not odd


def _is_unit(cell: str) -> bool:
    return is_currency(cell) or (bool(_UNIT.fullmatch(cell)) and not is_value(cell))


def _after_titles(rows: Sequence[Row], body: Body) -> int:
    return next((i for i, row in enumerate(rows) if 2 * filled(row) > body.width), 0)


def _uncommented(names: Row, separator: str | None) -> Row:
    """NumPy and gnuplot write their header as a comment."""
    if names[0] in ("#", "%") and separator == " ":
        return names[1:]
    if re.match(r"# ?(?!of )[^\W\d]", names[0]):
        return [names[0][1:].strip(), *names[1:]]
    return names
