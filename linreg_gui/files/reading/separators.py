"""Which character parts the cells of a text file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from linreg_gui.core.errors import AmbiguousError, Question
from linreg_gui.core.text import tr
from linreg_gui.files.reading.cells import tidy
from linreg_gui.files.reading.shapes import is_comment, is_value

# In order of preference. Spaces also stand inside cells, so they must explain much more.
_WEIGHTS = {"\t": 1.0, ";": 1.0, "|": 1.0, ",": 1.0, " ": 0.5}
_ONE_COLUMN_WEIGHT = 0.4
_DIGIT = re.compile(r"\d")


def split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip(" \n") + "\n" for line in lines)
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
        yield [tidy(cell) for cell in row]


def find_separator(lines: list[str]) -> str:
    """The separator that leaves the most digits in well-formed numbers and dates.

    csv.Sniffer counts characters alone, so it takes decimal commas for separators.
    """
    lines = [line for line in lines if line.strip()]
    lines = [line for line in lines if not is_comment(line)] or lines
    scores = {separator: _score(lines, separator) for separator in _WEIGHTS}
    best = max(scores, key=scores.__getitem__)
    whole = [is_value(tidy(line)) for line in lines]
    alone = sum(_digits(line) for line, value in zip(lines, whole, strict=True) if value)
    if scores[best] <= (_ONE_COLUMN_WEIGHT * alone, len(lines) / 2):
        return _absent(lines)
    # One name above lines such as "12 kg" or "1,5".
    if best in ", " and len(lines) > 1 and best not in lines[0].strip() and all(whole[1:]):
        if best == " ":
            return _absent(lines)
        if not whole[0]:
            example = next(line.strip() for line in lines if "," in line)
            raise AmbiguousError(
                Question(
                    tr("“{line}” could be one cell or several, parted by commas.", line=example),
                    "separator",
                    ((";", tr("One cell")), (",", tr("Several cells"))),
                )
            )
    return best


def _score(lines: list[str], separator: str) -> tuple[float, int]:
    try:
        rows = [row for row in split(lines, separator) if len(row) > 1]
    except csv.Error:
        return 0, 0
    digits: Counter[int] = Counter()
    for row in rows:
        digits[len(row)] += sum(_digits(cell) for cell in row if is_value(cell))
    if digits.total():
        # Rows of another width count for less: they may only have lost their empty last cells.
        return _WEIGHTS[separator] * (0.8 * max(digits.values()) + 0.2 * digits.total()), 0
    widths = Counter(map(len, rows))
    return 0, 0 if separator == " " else max(widths.values(), default=0)


def _absent(lines: list[str]) -> str:
    """A separator for a table of one column."""
    return min(",;\t|", key=lambda separator: sum(separator in line for line in lines))


def _digits(text: str) -> int:
    return len(_DIGIT.findall(text))
