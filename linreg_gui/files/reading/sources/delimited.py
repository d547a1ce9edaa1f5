"""Delimited text: brought to the CSV standard, which is all that polars reads, and parsed."""

import csv
import re
from dataclasses import replace
from itertools import takewhile

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.patterns import is_comment, is_value
from linreg_gui.files.reading.sources.decoding import decoded, for_polars
from linreg_gui.files.reading.sources.separators import find_separator
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.sources.spaced import quoted, with_tabs

_SEP_LINE = re.compile(rb'"?sep=([\t -!#-/:-@\[-`{-~])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_XML = re.compile(
    rb"\s*<(?:\?xml|!doctype|([\w:]+)(?: [^<>]*)?>\s*<[^<>]*>[^\0]{0,2000}?</)", re.IGNORECASE
)
_MARKUP = re.compile(rb'\s*(<(!doctype html|html|table)|(\[\s*)?\{\s*"|\{\\rtf)', re.IGNORECASE)
_SAMPLE_LINES = 40
_SAMPLE_BYTES = 20_000
_LONGEST_CELLS = 200
_FRACTION = r"(?m)(?:^|{0})[ \"]*-?(?:\d*{1}(?:\d\d?|\d{{4,}})|0{1}\d+)[ \"]*(?:$|{0})"


def read_delimited(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    data, encoding = decoded(data, options.encoding)
    if not data.endswith(b"\n") or data.endswith(b"\n\n"):
        data = data.rstrip(b"\n") + b"\n"
    limits.check_lines(data)
    if _MARKUP.match(data):
        raise InputError(say("This is HTML, JSON or RTF. Save the table as CSV or .xlsx."))
    if _XML.match(data):
        text = say("This is an XML file. Open it in a spreadsheet program, and save it as CSV.")
        raise InputError(text)
    separator = options.separator
    if declared := _SEP_LINE.match(data):
        separator = separator or declared[1].decode()
        data = data[declared.end() :]
    # A spreadsheet that opened the file with the wrong separator pads the lines with its own.
    if padded := re.search(rb"(?m)^(?:[^,\n]*[;\t][^,\n]*(,)+|[^;\n]*,[^;\n]*(;)+)\n", data[:999]):
        data = re.sub(rb"(?m)%b+$" % (padded[1] or padded[2]), b"", data)
    if re.match(rb'(?:"(?:[^"\n]|"")*[,;](?:[^"\n]|"")*"\n){3}', data):  # or quotes each whole line
        data = re.sub(rb'(?m)^"(.*)"$', lambda line: line[1].replace(b'""', b'"'), data)
    middle = max(data.find(b"\n", len(data) // 2) + 1, len("".join(_lines(data)).encode()))
    separator = separator or find_separator(_lines(data) + _lines(data, middle))
    options = replace(options, separator=separator, encoding=encoding, sheet=None)
    progress(0.2)
    data = _with_names_parted(data, separator)
    data, short = with_tabs(data) if separator == " " else (_requoted(data, separator), [])
    separator = separator.replace(" ", "\t")
    top = len("".join(_comments_on_top(data)).encode())
    if _lacks_first_name(_lines(data, top), separator):
        data = data[:top] + separator.encode() + data[top:]
    return replace(_parsed(data, separator, options), short=short, is_ascii=data.isascii())


def _lines(data: bytes, start: int = 0) -> list[str]:
    piece = data[start : data.find(b"\n", min(start + _SAMPLE_BYTES, len(data) - 1)) + 1]
    return [line.decode() for line in piece.splitlines(keepends=True)[:_SAMPLE_LINES]]


def _comments_on_top(data: bytes) -> list[str]:
    return list(takewhile(lambda line: is_comment(line) or not line.strip(), _lines(data)))


def _with_names_parted(data: bytes, separator: str) -> bytes:
    """Put separators into a header whose names are parted by the comment mark: `## T ## p`."""
    comments = _comments_on_top(data)
    below = _lines(data, len("".join(comments).encode()))
    if not below:
        return data
    width = len(below[0].split(None if separator == " " else separator))
    for line in filter(str.strip, comments):
        mark = line.lstrip()[0]
        names = [name.strip() for name in line.split(mark) if name.strip()]
        is_parted_already = separator != " " and line.count(separator) == width - 1
        if mark in "#%" and len(names) == width > 1 and not is_parted_already:
            header = "# " + separator.replace(" ", "\t").join(names) + "\n"
            data = data.replace(line.encode(), header.encode(), 1)
    return data


def _requoted(data: bytes, separator: str) -> bytes:
    """Spaces may surround a quoted cell. A mark that quotes nothing, as in 5" disk, is text."""

    def holds_a_row(cell: str) -> bool:  # as all that stands between two stray marks does
        rows = (line.split(separator) for line in cell.split("\n")[1:])
        return any(len(row) > 1 and 2 * sum(map(is_value, row)) > len(row) for row in rows)

    def mended(match: re.Match[str]) -> str:
        if match[2] is not None:  # R puts a backslash before a quotation mark
            return quoted(match[2].replace('\\"', '"'))
        is_stray = match[1] is None or holds_a_row(match[1])
        return re.sub(stray, lambda m: quoted(m[0]), match[0]) if is_stray else f'"{match[1]}"'

    if b'"' not in data:
        return data
    codes = np.frombuffer(data, np.uint8)  # its last byte, a line feed, also precedes the first
    marks = np.flatnonzero(codes == ord('"'))
    outside = np.concatenate([codes[marks[::2] - 1], codes[marks[1::2] + 1]]).tobytes()
    if len(marks) % 2 == 0 and not outside.translate(None, f'{separator}\n"'.encode()):
        cells = marks.reshape(-1, 2)
        longest = cells[np.argsort(np.diff(cells).ravel().astype("u2"), kind="stable")]
        if not any(holds_a_row(data[a + 1 : b].decode()) for a, b in longest[-_LONGEST_CELLS:]):
            return data
    inner = f"[^{re.escape(separator)}\n]"
    stray = f'(?<!{inner})(?:(?!"){inner})*+"{inner}*'
    cell = rf'(?<!{inner}) *+"(?:((?:[^"]++|"")*+)|((?:[^"\\]++|\\.)*+))" *(?!{inner})|{stray}'
    return re.sub(cell, mended, data.decode()).encode()


def _lacks_first_name(lines: list[str], separator: str) -> bool:
    """R's write.table leaves out the header cell above its row names."""
    split = csv.reader([line[:99_999] for line in [*lines, "?"]], delimiter=separator)
    names, *rows = filter(None, split)
    rows = [row for row in rows[:-1] if row != names]
    labels = [row[0] for row in rows]
    text = "".join(lines[1:])
    if {len(row) for row in rows} != {len(names) + 1} or not all(names) or not rows[0][-1].strip():
        return False
    if len(set(labels)) < len(labels) or 2 * sum(map(is_value, names)) > len(names):
        return False
    if len(names) == 1 or lines[0].startswith('"') or not any(map(is_value, labels)):
        return len(names) > 1 or lines[0][0] == lines[1][0] == '"'
    # The extra cell could also be the tail of an unquoted 1,234 or 1,5, or a remark.
    counted = labels == [str(number + 1) for number in range(len(rows))]
    tails = (all(re.fullmatch(r"\d{3}", x) for x in cells) for cells in zip(*rows, strict=True))
    is_split = separator == "," and "." not in text and (any(tails) or not counted)
    return all(map(str.isdecimal, labels)) and not is_split and (counted or is_value(rows[0][-1]))


def _parsed(data: bytes, separator: str, options: ReadOptions) -> Sheet:
    head = data[: data.find(b"\n", min(2 * _SAMPLE_BYTES, len(data) - 1))]
    # polars cannot doubt a 1.234. It reads fractions if one mark is certain, or else whole numbers.
    point = re.search(_FRACTION.format(re.escape(separator), r"\.").encode(), head)
    comma = _FRACTION.format(re.escape(separator), ",") if separator != "," else r'"-?[\d.]+,\d\d?"'
    dtype: type[pl.DataType] = pl.Int64
    mark = None
    if options.decimal == "," or (not options.decimal and re.search(comma.encode(), head)):
        # With decimal_comma it takes a point for a decimal mark too, so only dates may have one.
        if separator != "," and not re.search(rb"\.(?<!\.\d\.)(?<!\.\d\d\.)\d+(?![\d.])", data):
            dtype = pl.Float64
            mark = ","
    elif point or options.decimal or options.separator in (",", " "):
        shown = point or re.search(rb"\d\.\d+[,;|\s]", head + b"\n")
        dtype = pl.Float64
        mark = "." if shown else None

    source = for_polars(data)

    def scan(width: int, dtype: type[pl.DataType]) -> pl.LazyFrame:
        return pl.scan_csv(
            source,
            has_header=False,
            separator=separator,
            schema={str(column): dtype for column in range(width)},
            missing_columns="insert",
            ignore_errors=dtype is not pl.String,
            decimal_comma=mark == ",",
        )

    def parse(width: int) -> Floats:
        is_large = len(data) * width > limits.MOST_CELLS
        rows = scan(1, pl.String).select(pl.len()).collect().item() if is_large else 1
        limits.check_shape(rows, width, limits.MOST_CELLS)
        return scan(width, dtype).collect().to_numpy(writable=True).T.astype(float, copy=False)

    lengths = _lengths(head, separator)
    try:
        numbers = parse(max(lengths))
    except pl.exceptions.PolarsError:  # a row further down is longer
        numbers = parse(max(_lengths(data, separator)))
    numbers[np.isinf(numbers)] = np.nan
    return Sheet(scan(len(numbers), pl.String), numbers, options, mark, lengths)


def _lengths(data: bytes, separator: str) -> list[int]:
    unquoted = b"".join(data.split(b'"')[::2])
    return [line.count(separator.encode()) + 1 for line in unquoted.split(b"\n")]
