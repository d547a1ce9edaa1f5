"""Which character parts the cells of a text file."""

import csv
import re
from collections import Counter

from linreg_gui.core.base.errors import AmbiguousError, Question
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading.patterns import ANY_MEASURE, is_comment, is_value

# What a cell does not hold when the line was split at the right separator.
_LEFT_OVER = {",": r"\d[;\t]|[;\t]\d", " ": "[,;|]"}
_ONE_COLUMN_WEIGHT = 0.4
_ENOUGH_CELLS = 100
_MEASURE = re.compile(ANY_MEASURE)


def find_separator(lines: list[str]) -> str:
    """The separator that leaves the most digits in well-formed numbers and dates.

    csv.Sniffer counts characters alone, so it takes decimal commas for separators.
    """
    lines = [line[:99_999] for line in lines if line.strip()]
    lines = [line for line in lines if not is_comment(line)] or lines or [""]
    scores = {separator: _score(lines, separator) for separator in "\t;|, "}
    best = max(scores, key=scores.__getitem__)
    absent = min(",;\t|", key=lambda separator: sum(separator in line for line in lines))
    values = [line for line in lines if is_value(line)]
    alone = _ONE_COLUMN_WEIGHT * _digits(values) * len(values) / len(lines)
    if scores[best] < (alone, len(lines) / 2):
        return absent
    tabs = {line.strip().count("\t") for line in lines}
    if best == "\t" and len(tabs) > 1 and min(tabs) and len({len(x.split()) for x in lines}) == 1:
        return " "  # typed by hand, with as many tabs as it takes to line the columns up
    if best == "\t" and 2 * sum(map(_has_values_between_spaces, lines)) > len(lines):
        return " "
    is_one_name = best in ", " and values and values == lines[1:] and best not in lines[0].strip()
    if is_one_name and best == ",":
        example = next(line.strip() for line in lines if "," in line)
        text = say("“{line}” could be one cell or several, parted by commas.", line=example)
        answers = ((";", say("One cell")), (",", say("Several cells")))
        raise AmbiguousError(Question(text, "separator", answers))
    return absent if is_one_name else best


def _has_values_between_spaces(line: str) -> bool:
    """Whether some of a line's values are parted by tabs, and others by spaces."""
    several = [cell for cell in line.split("\t") if len(cell.split()) > 1 and not is_value(cell)]
    return bool(several) and all(re.fullmatch(r"[-+.,\deE]+", word) for word in line.split())


def _score(lines: list[str], separator: str) -> tuple[float, int]:
    """Digits in values; then, for a table of text, rows of one width."""
    text = "".join(lines)
    if separator == " ":
        lines = [line.replace("\t", " ").strip(" \n") + "\n" for line in lines]
    split = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = [row[:_ENOUGH_CELLS] for row in split if len(row) > 1]
    digits: Counter[int] = Counter()
    tails = Counter(
        match["b"] for row in rows for cell in row if (match := _MEASURE.fullmatch(cell))
    )
    for row in rows:
        words = (cell for cell in row if not is_value(cell) and f'"{cell}"' not in text)
        if not any(re.search(_LEFT_OVER.get(separator, "(?!)"), word) for word in words):
            digits[len(row)] += _digits([*filter(is_value, row), *_with_long_units(row, tails)])
    # Rows of another width count for less: they may only have lost their empty last cells.
    widths = Counter(map(len, rows))
    regular = max((count * widths[width] for width, count in digits.items()), default=0)
    score = (0.8 * regular + 0.2 * digits.total() * len(rows)) / len(lines)
    if separator == " ":  # spaces also stand inside cells, so they must explain more
        return score * (0.4 if "\t" in text else 0.95), 0
    return score, max(widths.values(), default=0)


def _with_long_units(row: list[str], tails: Counter[str]) -> list[str]:
    """The numbers that stand before words which other cells have too: 31 miles per gallon."""
    matches = (_MEASURE.fullmatch(cell) for cell in row if not is_value(cell))
    return [match[0][: match.start("b")] for match in matches if match and tails[match["b"]] > 2]


def _digits(cells: list[str]) -> int:
    return sum(map("".join(cells).count, "0123456789"))
