"""Which character parts the cells of a text file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from linreg_gui.core.base.errors import AmbiguousError, Question
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading.cells import tidy
from linreg_gui.files.reading.shapes import is_comment, is_value

_SEPARATORS = "\t;|, "  # in order of preference
# What a cell does not hold when the line was split at the right separator.
_LEFT_OVER = {",": re.compile(r"\d[;\t]|[;\t]\d"), " ": re.compile(r"[,;|]")}
_ONE_COLUMN_WEIGHT = 0.4
_ENOUGH_CELLS = 100
_QUOTED = re.compile(r'"[^"]*"')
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
    if not lines:
        return ","
    scores = {separator: _score(lines, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    whole = [is_value(tidy(line)) for line in lines]
    alone = sum(_digits(line) for line, value in zip(lines, whole, strict=True) if value)
    if scores[best] < (_ONE_COLUMN_WEIGHT * alone * sum(whole) / len(lines), len(lines) / 2):
        return _absent(lines)
    if best == "\t" and _is_aligned_with_tabs(lines):
        return " "
    # One name above lines such as "12 kg" or "1,5".
    if best in ", " and len(lines) > 1 and best not in lines[0].strip() and all(whole[1:]):
        if best == " ":
            return _absent(lines)
        if not whole[0]:
            example = next(line.strip() for line in lines if "," in line)
            raise AmbiguousError(
                Question(
                    say("“{line}” could be one cell or several, parted by commas.", line=example),
                    "separator",
                    ((";", say("One cell")), (",", say("Several cells"))),
                )
            )
    return best


def _score(lines: list[str], separator: str) -> tuple[float, int]:
    """Digits in values; then, for a table of text, rows of one width."""
    try:
        rows = [row[:_ENOUGH_CELLS] for row in split(lines, separator) if len(row) > 1]
    except csv.Error:
        return 0, 0
    left_over = _LEFT_OVER.get(separator)
    quoted = {match[1:-1] for match in _QUOTED.findall("".join(lines))}
    digits: Counter[int] = Counter()
    for row in rows:
        words = (cell for cell in row if not is_value(cell) and cell not in quoted)
        if not left_over or not any(map(left_over.search, words)):
            digits[len(row)] += sum(_digits(cell) for cell in row if is_value(cell))
    # Rows of another width count for less: they may only have lost their empty last cells.
    widths = Counter(map(len, rows))
    regular = max((count * widths[width] for width, count in digits.items()), default=0)
    score = (0.8 * regular + 0.2 * digits.total() * len(rows)) / len(lines)
    if separator == " ":  # spaces also stand inside cells, so they must explain more
        return score * (0.4 if any("\t" in line for line in lines) else 0.95), 0
    return score, max(widths.values(), default=0)


def _is_aligned_with_tabs(lines: list[str]) -> bool:
    """Typed by hand, with as many tabs as it takes to line the columns up."""
    tabs = {line.strip().count("\t") for line in lines}
    return len(tabs) > 1 and 0 not in tabs and len({len(line.split()) for line in lines}) == 1


def _absent(lines: list[str]) -> str:
    """A separator for a table of one column."""
    return min(",;\t|", key=lambda separator: sum(separator in line for line in lines))


def _digits(text: str) -> int:
    return len(_DIGIT.findall(text))
