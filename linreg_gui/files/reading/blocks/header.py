"""Which rows above the data give the names, and which units or descriptions."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress
from statistics import fmean
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.units import is_known
from linreg_gui.files.reading.blocks.body import Body
from linreg_gui.files.reading.blocks.kinds import GAP, TEXT, are_years
from linreg_gui.files.reading.patterns import CURRENCY

Row = Sequence[str]

_MOST_ROWS = 6
_UNIT = re.compile(
    rf"(?i)[(\[].*[)\]]|in .+|.*[%‰°℃²³^\u3380-\u33ff].*|\S{{1,5}}/\S{{1,5}}|[-–:]+|[#1]|{CURRENCY}"
    r"|[kmcdnµμ]?(?:m[23]?|g|s|l|w|wh|v|a|j|n|pa|hz|mol|bar)|[tkh]|rpm|psi|oz|pcs|deg ?[cf]?"
    r"|(?:unit|dollar|pound|degree|\w*joule|ton|thousand|million)s"
)


class Header(NamedTuple):
    rows: tuple[int, ...]  # that give the names
    start: int  # the first row below the names, their units and their descriptions
    names: Row  # perhaps empty or repeated
    units: Row
    question: Question | None = None


def find_header(body: Body, given: range | None) -> Header:
    """`given` are the rows that the user chose, counted like the body's."""
    first = body.first_row()
    nothing = [""] * len(body.kinds)
    anchor, question = (
        _row_of_names(body, first) if given is None else (max(given, default=None), None)
    )
    if anchor is None:
        while first and body.fitting[first - 1] and not body.odd[first - 1]:
            first -= 1  # rows of data with many gaps
        start = first if given is None else int(np.argmax(2 * body.filled > body.width))
        return Header((), start, nothing, nothing)
    # The adjacent rows of words: groups, names in one line or more, units and descriptions.
    top = given.start if given else anchor
    end = anchor + 1
    while not given and top > max(anchor - _MOST_ROWS, 0) and _is_wordy(body, top - 1):
        top -= 1
    while 0 <= end < min(first, anchor + _MOST_ROWS) and _is_wordy(body, end):
        end += 1
    written = body.text(range(top, end), tidy=False)
    spaced = [any(re.match(" |:?--", cell) for cell in row[1:]) for row in written]
    titles = 0 if given or all(spaced) else spaced.index(False)  # sentences cut up at commas
    rows = [[_tidy(cell) for cell in row] for row in written[titles:]]
    top = top + titles
    units = nothing
    least = len(given or [anchor])
    while len(rows) > least:
        above, row = rows[-2:]
        words = set(compress(row, body.valued))
        is_one_word = len(words) == 1 and (sum(body.valued) > 1 or min(words).islower())
        if _are_units(body, row, above):
            units = [cell if cell != name else "" for cell, name in zip(row, above, strict=True)]
        elif is_one_word and _is_full(body, above):
            end = top + len(rows) - 1  # a row of data, such as "lost, lost"
        elif not _describes(row, rows[0] if _is_full(body, rows[0]) else above):
            break
        rows.pop()
    if given:
        end = end if len(rows) == least else given.stop
    keep = least if given else _count_naming(rows, body.sheet.options.separator == " ")
    rows, top = (rows[:keep], top) if given else (rows[-keep:], top + len(rows) - keep)
    names = _joined(rows)
    names[0] = re.sub(r"^(?:#+|//) ?(?!of )(?=[^\W\d])", "", names[0])
    return Header(tuple(range(top, top + keep)), end, names, units, question)


def _tidy(cell: str) -> str:
    return re.sub(r"\s*[\n\t]\s*|\xa0", " ", unicodedata.normalize("NFC", cell).strip())


def _is_wordy(body: Body, row: int) -> bool:
    ones = min(np.count_nonzero(body.numbers[:, row] == 1), body.odd[row] // 2)  # a ratio's unit
    is_title = body.filled[row] == 1 and body.kinds[0, row] >= GAP
    is_remark = body.commented[row] or is_title
    return bool(body.filled[row] and body.fitting[row] == ones and not is_remark)


def _is_full(body: Body, row: Row) -> bool:
    """Labels and an index may go without a name."""
    return all(compress(row[1:], body.valued[1:])) and any(row[1:])


def _row_of_names(body: Body, first: int) -> tuple[int | None, Question | None]:
    """The last row above the data that could name it."""
    if not body.valued.any():
        return first - 1, None
    filled = body.filled[:first]
    fitting = body.fitting[:first]
    odd = body.odd[:first]
    indexed = body.kinds[0, :first] < GAP  # an index has no name
    could = ((odd > 0) & (odd >= fitting)) | (indexed & (not body.valued[1:].any()))
    could &= (filled > 1) | (body.width == 1) | (indexed & (filled > 0) & (body.width == 2))
    # Prose can fall into as many cells by chance, so the names must stand near the data.
    prose = np.cumsum(((filled == 1) & (fitting == 0) & ~could)[::-1])[::-1]
    rows = np.flatnonzero(could & (prose <= np.where(body.commented[:first], 1, 3))).tolist()
    full = [row for row in rows if filled[row] >= body.width - indexed[row]]
    if not full or full[-1] < first - 1:
        is_header, is_doubtful = _has_numbers_as_names(body, first)
        if is_header or (is_doubtful and not full):
            return first, _header_or_data(body, first) if is_doubtful else None
    near = [
        r for r in rows if not body.commented[r] and (r == first - 1 or 2 * filled[r] > body.width)
    ]
    if not (rows := full or near):
        return None, None
    # A row with a stray word is data if there is a row of names alone; a comment comes last.
    row = max(rows, key=lambda row: (not fitting[row], not body.commented[row], row))
    if body.commented[row] and row - 1 in rows:  # the last comment may give the units
        row -= _are_units(body, *body.text([row - 1, row])[::-1])
    is_doubtful = fitting[row] and odd[row] == 1 and not are_years(body.numbers[:, row]).any()
    return row, _header_or_data(body, row) if is_doubtful else None


def _has_numbers_as_names(body: Body, first: int) -> tuple[bool, bool]:
    """Whether a row that looks like data names its columns, as `land,2019,2020` does, or may."""
    cells = body.numbers[:, first + np.flatnonzero(body.fitting[first : first + 100])]
    if cells.shape[1] < 2:
        return False, False
    cells = cells[body.valued & (cells[:, 0] == np.rint(cells[:, 0]))]
    labels = cells[:, 0]
    below = cells[:, 1:]
    steps = set(np.diff(cells[:, 0]).tolist())
    complete = len(labels) == body.fitting[first] and bool(steps - {0})
    regular = complete and len(steps) == 1
    years = complete and are_years(labels).all()
    counted = regular and labels[:2].tolist() == [0, 1]  # as pandas names its columns
    if years and (regular or len(labels) > 2) and are_years(below).mean() < 0.5:
        return True, False
    if counted and body.kinds[0, first] < GAP:
        return True, False
    labelled = body.filled[first] > body.fitting[first] and (len(labels) > 2 or years)
    is_odd = regular and below.shape[1] > 2 and (labelled or (counted and (below % 1 > 0).all()))
    return False, bool(is_odd or (body.kinds[body.valued, first] == TEXT).any())


def _header_or_data(body: Body, row: int) -> Question:
    number = body.area.top + row + 1
    cells = listing(body.text([row])[0], most=5)
    text = say("Row {row} ({cells}) could be the header or the first row of data.")
    answers = ((str(number), say("It is the header")), ("0", say("There is no header")))
    return Question(say(text.key, row=number, cells=cells), "header_row", answers)


def _count_naming(rows: Sequence[Row], is_spaced: bool) -> int:
    """How many of the last rows make up the names, as "Wind" above "speed" does."""
    count = 1
    while count < len(rows):
        above = rows[-count - 1]
        names = _joined(rows[-count:])
        lacking = any(up and not name for up, name in zip(above, names, strict=True))
        capitals = {cell[0].isupper() for cell in above if cell[:1].isalpha()}
        goes_on = capitals == {True} and all(re.match("[a-z]{3}|$", name) for name in names)
        is_line = all(compress(above, names)) and len(capitals) == 1 and (len(names) > 2 or goes_on)
        # Between separators, a line above names that can stand alone names their groups.
        if _describes(above, names) or not ((is_line and is_spaced) or lacking or _repeat(names)):
            break
        count += 1
    return count


def _repeat(row: Row) -> bool:
    return len(set(filter(None, row))) < sum(map(bool, row))


def are_units(cells: Row) -> bool:
    """Whether at least half of those that are filled are units."""
    filled = list(filter(None, cells))
    known = sum(bool(_UNIT.fullmatch(cell)) or is_known(cell) for cell in filled)
    return 2 * known >= len(filled) > 0


def _are_units(body: Body, row: Row, names: Row) -> bool:
    under = list(filter(None, compress(row, body.valued)))
    # Names differ from each other; units repeat or are left out.
    unlike_names = len(set(under)) > 1 and _repeat(under) and not _repeat(names) and all(names[1:])
    return (are_units(under) or unlike_names) and _is_full(body, names)


def _describes(row: Row, names: Row) -> bool:
    """As the questions under a survey's short names do."""
    pairs = [(cell, name) for cell, name in zip(row, names, strict=True) if cell and name]
    if len(pairs) < 2 or _repeat(names):
        return False
    length, usual = (fmean(map(len, cells)) for cells in zip(*pairs, strict=True))
    coded = fmean(bool(re.fullmatch(r"\w{1,2}|\S*[_\d]\S*", name)) for _, name in pairs) > 0.5
    wordy = len(pairs) > 2 and fmean((" " in cell) > (" " in name) for cell, name in pairs) >= 0.5
    return length > 1.5 * usual and (coded or wordy or length > 14)


def _joined(rows: Sequence[Row]) -> list[str]:
    names = [" ".join(filter(None, dict.fromkeys(parts))) for parts in zip(*rows, strict=True)]
    if len(rows) == 1 or not _repeat(names):
        return names
    # A group's name, written once above its columns, holds for each of them.
    groups = [next(filter(None, rows[0][index::-1]), "") for index in range(len(names))]
    pairs = zip(groups, _joined(rows[1:]), names, strict=True)
    return [
        " ".join(dict.fromkeys((group, own))).strip() if own else name for group, own, name in pairs
    ]
