"""Delimited text. Its first rows are studied cell by cell; `bulk` reads the rest at speed."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.bulk import read_bulk
from linreg_gui.files.reading.cells import columns_of
from linreg_gui.files.reading.decoding import Text
from linreg_gui.files.reading.grid import Grid
from linreg_gui.files.reading.layout import Layout, find_layout, head_length
from linreg_gui.files.reading.options import is_separator
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.rows import unclosed_quote
from linreg_gui.files.reading.separators import find_separator, split
from linreg_gui.files.reading.shapes import is_comment

SHORT_BYTES = 100_000  # such a file is read sooner than pandas is imported

_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_MARKUP = re.compile(r'\s*(<(!doctype|html|\?xml|table)|(\[\s*)?\{\s*"|\{\\rtf)', re.IGNORECASE)
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 150, 20_000
_MOST_COMMENTS = 5_000


def read_delimited(text: Text, options: ReadOptions, progress: Progress) -> Grid:
    lines = map(bytes.decode, iter(text.line, b""))
    sample = _sample(lines)
    if _MARKUP.match("".join(sample[:10])):
        raise InputError(say("This is HTML, XML, JSON or RTF. Save the table as CSV or .xlsx."))
    separator = options.separator
    if sample and (declared := _SEP_LINE.match(sample[0])) and is_separator(declared[1]):
        separator = separator or declared[1]
        sample[0] = "\n"
    separator = separator or find_separator(sample)
    options = replace(options, separator=separator, sheet=None)

    unread = iter(sample)
    rows = _rows(chain(unread, lines), separator)
    head = _head(rows, options)
    progress(0)
    layout = find_layout(head, options)
    layout = _over_row_names(layout, head, sample, separator)
    is_short = text.size <= SHORT_BYTES
    body = head[layout.start :] + (list(rows) if is_short else [])
    width = max(map(len, [layout.names, *body, [""]]))
    width = max(width, 1 + max(layout.valued, default=0))
    limits.check_shape(len(body), width, limits.MOST_CELLS)
    columns = columns_of(body, width)
    if not is_short:
        columns = read_bulk("".join(unread).encode(), text, columns, layout, options, progress)
    return Grid(layout, columns, options)


def _sample(lines: Iterator[str]) -> list[str]:
    sample: list[str] = []
    count = characters = 0
    for line in lines:
        sample.append(line)
        if len(sample) > _MOST_COMMENTS or (line.strip() and not is_comment(line)):
            count += 1
            characters += len(line)
        if count >= _SAMPLE_LINES or (characters > _SAMPLE_CHARACTERS and count > 20):
            break
    return sample


def _head(rows: Iterator[list[str]], options: ReadOptions) -> list[list[str]]:
    head: list[list[str]] = []
    count = width = 0
    for row in rows:
        head.append(row)
        width = max(width, len(row))
        limits.check_shape(len(head), width, limits.MOST_CELLS)
        count += len(head) > _MOST_COMMENTS or (any(row) and not is_comment(row[0]))
        if count >= head_length(width, options):
            break
    return head


def _rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    ended = False

    def watched() -> Iterator[str]:
        nonlocal ended
        yield from lines
        ended = True

    count = 0
    try:
        for row in split(watched(), separator):
            if ended:  # csv reads past the last line only while it looks for a closing quote
                raise unclosed_quote(count + 1)
            count += 1
            yield row
    except csv.Error:
        raise unclosed_quote(count + 1) from None


def _over_row_names(
    layout: Layout, head: list[list[str]], sample: list[str], separator: str
) -> Layout:
    """R's write.table leaves out the header cell above its row names."""
    body = [row for row in head[layout.start :] if any(row)]
    if not body or not layout.names or not all(layout.names):
        return layout
    if any(len(row) != len(layout.names) + 1 for row in body) or not any(row[-1] for row in body):
        return layout
    labels = [row[0] for row in body]
    quoted = all(line.startswith('"') for line in sample)
    counted = labels == [str(number) for number in range(1, len(labels) + 1)]
    # Among commas, the extra cell is more likely the tail of an unquoted 1,234.
    likely = quoted or (separator != "," and (counted or 0 not in layout.valued))
    if not likely or len(set(labels)) < len(labels):
        return layout
    return replace(layout, names=["", *layout.names])
