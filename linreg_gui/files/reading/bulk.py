"""The bulk of a long text file, read by pandas in blocks, a few at a time.

Columns that began with plain numbers are converted by pandas itself. Any cell that it cannot
convert stays a word, and is judged like the words of a short file.
"""

import io
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import gaps, limits
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.columns import decimal_of, forced_categories, word_counts
from linreg_gui.files.reading.decoding import Text
from linreg_gui.files.reading.layout import Layout
from linreg_gui.files.reading.numerals import plain_pattern
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.rows import unclosed_quote, uneven_row

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")
Block = list[bytes]  # pieces that make up whole rows

BLOCK_PER_COLUMN = 600_000  # bytes
_LARGEST_BLOCK = 16_000_000
_NO_MARK = "\x01"  # as the decimal mark, it makes pandas leave 1.234 and 1,234 as words
_LONGEST_CELL = 1_000  # lines
_MOST_SURPLUS = 100  # cells in a row, such as a footer's prose between spaces
_TOO_LONG = re.compile(r"fields in line (\d+), saw (\d+)")
_UNCLOSED = re.compile(r"inside string starting at row (\d+)")


@dataclass(frozen=True)
class _Dialect:
    separator: str
    decimal: str | None
    width: int
    plain: frozenset[int]  # the columns for pandas to convert
    markers: dict[int, list[str]]  # the gaps that it should expect in them
    keep_text: bool


def read_bulk(
    pending: bytes,
    text: Text,
    head: list[Cells],
    layout: Layout,
    options: ReadOptions,
    progress: Progress,
) -> list[Cells]:
    """`head`, continued with the rows of `pending` and of what remains of `text`."""
    import pandas as pd

    dialect = _dialect(head, layout, options)
    parts = [[cells] for cells in head]
    count = len(head[0])
    # pandas lets go of the GIL while it parses. One more thread fills the waits to get it back.
    workers = min((os.cpu_count() or 1) + 1, 8)
    with ThreadPoolExecutor(workers) as pool:
        try:
            blocks = _blocks(pending, text, len(head))
            for frame, written in _in_order(lambda b: _frames(b, dialect), blocks, pool, workers):
                rows, width = frame.shape
                limits.check_shape(count + rows, width, limits.MOST_CELLS)
                parts += [[Cells.empty(count)] for _ in range(len(parts), width)]
                done = text.done
                for index, (_, series) in enumerate(frame.items()):
                    cells = _cells(series, index in dialect.plain, dialect.decimal)
                    if written is not None and index in dialect.plain:
                        cells = replace(cells, written=written[index].to_numpy(na_value=""))
                    parts[index].append(cells)
                    progress(done)
                for part in parts[width:]:
                    part.append(Cells.empty(rows))
                count += rows
            return list(pool.map(_joined, parts))
        except pd.errors.ParserError as error:
            raise _explained(str(error), layout.start + count) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _joined(parts: list[Cells]) -> Cells:
    whole = Cells.joined(parts)
    parts.clear()  # or the table would be in memory twice
    return whole


def _dialect(head: list[Cells], layout: Layout, options: ReadOptions) -> _Dialect:
    separator = options.separator or ","
    decimal = decimal_of(head, options) or ("." if separator == "," else None)
    if decimal == separator:
        decimal = None
    as_text = forced_categories(layout.names, options)
    plain = frozenset(
        index
        for index, cells in enumerate(head)
        if index not in as_text and _is_plain(cells, decimal, options)
    )
    seen = gaps.MARKERS.intersection(word for index in plain for word in head[index].words)
    markers = sorted(seen | {"", "NA", "nan"})  # not all of them, since each one costs time
    # One column keeps its markers as words, which tells a row of gaps from a blank or short row.
    witness = (
        max(plain & set(range(len(layout.names) or len(head))), default=0)
        if separator == " "
        else 0
    )
    expected = dict.fromkeys(plain - {witness}, markers)
    return _Dialect(separator, decimal, len(head), plain, expected, options.keep_text)


def _is_plain(cells: Cells, decimal: str | None, options: ReadOptions) -> bool:
    counts = word_counts(cells, options)
    pattern = plain_pattern(decimal)
    plain = counts[[bool(pattern.fullmatch(word)) for word in cells.words]].sum()
    return bool(plain >= 0.9 * counts.sum())


class _Stream(io.BufferedIOBase):
    """A block as a file. Joining its pieces would copy the whole text once more."""

    def __init__(self, block: Block) -> None:
        self._unread = deque(map(io.BytesIO, block))

    def read(self, size: int | None = -1) -> bytes:
        while self._unread:
            if chunk := self._unread[0].read(size):
                return chunk
            self._unread.popleft()
        return b""


def _blocks(pending: bytes, text: Text, width: int) -> Iterator[Block]:
    size = min(BLOCK_PER_COLUMN * width, _LARGEST_BLOCK)
    while any(pieces := [pending, *text.lines(size)]):
        pending = b""
        # A quoted cell may run over several lines.
        quotes = sum(piece.count(b'"') for piece in pieces if b'"' in piece)
        while quotes % 2 and len(pieces) < _LONGEST_CELL:
            pieces.append(text.line())
            quotes += pieces[-1].count(b'"')
        # pandas would take the surplus cells of a first row for an index, so a blank one leads.
        yield [b"\n", *pieces]


def _in_order(
    work: Callable[[Block], T], blocks: Iterator[Block], pool: ThreadPoolExecutor, ahead: int
) -> Iterator[T]:
    """Like `pool.map`, which would read all the blocks at once."""
    queue: deque[Future[T]] = deque()
    for block in blocks:
        queue.append(pool.submit(work, block))
        if len(queue) > ahead:
            yield queue.popleft().result()
    while queue:
        yield queue.popleft().result()


def _frames(block: Block, dialect: _Dialect) -> "tuple[pd.DataFrame, pd.DataFrame | None]":
    """The block's cells and, if their text is to be kept, the same cells unconverted."""
    frame = _parse(block, dialect, dialect.width)
    if not dialect.keep_text:
        return frame, None
    return frame, _parse(block, replace(dialect, plain=frozenset(), markers={}), frame.shape[1])


def _parse(block: Block, dialect: _Dialect, width: int) -> "pd.DataFrame":
    import pandas as pd

    try:
        return pd.read_csv(
            _Stream(block),
            sep=r"\s+" if dialect.separator == " " else dialect.separator,
            header=None,
            names=range(width),
            dtype={i: object for i in range(width) if i not in dialect.plain} or None,
            decimal=dialect.decimal or _NO_MARK,
            na_values={i: dialect.markers.get(i, [""]) for i in range(width)},  # type: ignore[misc]
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=any(b" " in piece for piece in block),
            low_memory=False,
        ).iloc[1:]
    except pd.errors.ParserError as error:
        longer = _TOO_LONG.search(str(error))
        if longer and width < int(longer[2]) <= dialect.width + _MOST_SURPLUS:
            return _parse(block, dialect, int(longer[2]))
        raise


def _cells(series: "pd.Series", plain: bool, decimal: str | None) -> Cells:
    if series.dtype.kind in "iuf":
        numbers = series.to_numpy(float)
        if not np.isinf(numbers).any():
            return Cells.of_numbers(numbers)
        decimal = "."  # how str() spells the finite ones below
    codes, uniques = series.factorize()
    texts = [str(text) for text in uniques.tolist()]
    if not plain:
        return Cells.of_codes(codes, texts)
    is_plain = plain_pattern(decimal).fullmatch
    numbers = np.array([float(t.replace(",", ".")) if is_plain(t) else np.nan for t in texts])
    converted = np.isfinite(numbers)
    words = ["" if done else text for text, done in zip(texts, converted.tolist(), strict=True)]
    numbers = np.append(np.where(converted, numbers, np.nan), np.nan)
    return Cells.of_codes(codes, words, numbers[codes])


def _explained(message: str, rows_before: int) -> InputError:
    if match := _TOO_LONG.search(message):
        return uneven_row(rows_before + int(match[1]) - 1)
    if match := _UNCLOSED.search(message):
        return unclosed_quote(rows_before + int(match[1]))
    return InputError(say("The text cannot be split into cells: {reason}", reason=message.strip()))
