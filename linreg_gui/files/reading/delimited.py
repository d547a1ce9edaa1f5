"""Delimited text. Its first rows are studied cell by cell; `bulk` reads the rest at speed."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from linreg_gui.core.errors import InputError
from linreg_gui.core.text import tr
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.bulk import read_bulk, unclosed_quote
from linreg_gui.files.reading.cells import columns_of
from linreg_gui.files.reading.grid import Grid
from linreg_gui.files.reading.layout import Layout, find_layout, head_length
from linreg_gui.files.reading.options import ReadOptions, is_separator
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.separators import find_separator, split

_SEP_LINE = re.compile(rb'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_MARKUP = re.compile(rb'\s*(<(!doctype|html|\?xml|table)|(\[\s*)?\{\s*"|\{\\rtf)', re.IGNORECASE)
_NOT_BLANK = re.compile(rb"\S")
_SAMPLE_LINES, _SAMPLE_BYTES = 200, 50_000
_LONGEST_LINE = 200 * limits.MOST_COLUMNS


def read_delimited(data: bytes, options: ReadOptions, progress: Progress) -> Grid:
    """`data` is UTF-8 with line feeds."""
    if _MARKUP.match(data):
        raise InputError(tr("This is HTML, XML, JSON or RTF. Save the table as CSV or .xlsx."))
    stream = io.BytesIO(data)
    head: list[list[str]] = []
    separator = options.separator
    if (declared := _SEP_LINE.match(data)) and is_separator(declared[1].decode("latin-1")):
        separator = separator or declared[1].decode()
        stream.seek(declared.end())
        head.append([])
    separator = separator or find_separator(_sample(data, stream.tell()))
    options = replace(options, separator=separator)

    width = 1
    for row in _rows(stream, separator, len(head)):
        head.append(row)
        width = max(width, len(row))
        limits.check_shape(len(head), width, limits.MOST_CELLS)
        if len(head) >= head_length(width, options):
            break
    progress(0)
    layout = _over_row_names(find_layout(head, options), head, data)
    body = head[layout.start :]
    columns = columns_of(body, max(width, len(layout.names)))
    if _NOT_BLANK.search(data, stream.tell()):
        if len(data) * width > limits.MOST_CELLS:  # else too short to pass the limit
            limits.check_shape(data.count(b"\n"), width, limits.MOST_CELLS)
        columns = read_bulk(data, stream.tell(), columns, layout, options, progress)
    return Grid(layout, columns, options)


def _sample(data: bytes, start: int) -> list[str]:
    stream = io.BytesIO(data)
    stream.seek(start)
    lines: list[str] = []
    for line in islice(_lines(stream), _SAMPLE_LINES):
        lines.append(line)
        if stream.tell() > _SAMPLE_BYTES and len(lines) > 10:
            break
    return lines


def _lines(stream: io.BytesIO) -> Iterator[str]:
    while line := stream.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise InputError(
                tr("A line is longer than the limit of {limit} bytes.", limit=f"{_LONGEST_LINE:,}")
            )
        yield line.decode()


def _rows(stream: io.BytesIO, separator: str, count: int) -> Iterator[list[str]]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from _lines(stream)
        ended = True

    try:
        for row in split(lines(), separator):
            if ended:  # csv reads past the last line only while it looks for a closing quote
                raise unclosed_quote(count + 1)
            count += 1
            yield row
    except csv.Error:
        raise unclosed_quote(count + 1) from None


def _over_row_names(layout: Layout, head: list[list[str]], data: bytes) -> Layout:
    """R's write.table leaves out the header cell above its row names."""
    body = [row for row in head[layout.start :] if any(row)]
    if not body or not layout.names or not all(layout.names):
        return layout
    if any(len(row) != len(layout.names) + 1 for row in body) or not any(row[-1] for row in body):
        return layout
    labels = [row[0] for row in body]
    # With commas and bare numbers, the extra cell is more likely the tail of a 1,234.
    split_number = b"," in data[:_SAMPLE_BYTES] and all(row[-1][:3].isdigit() for row in body)
    if len(set(labels)) < len(labels) or (split_number and not data.startswith(b'"')):
        return layout
    counted = labels == [str(number) for number in range(1, len(labels) + 1)]
    if 0 in layout.valued and not counted and not data.startswith(b'"'):
        return layout
    return replace(layout, names=["", *layout.names])
