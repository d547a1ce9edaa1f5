"""The bulk of a long text file, read by pandas in pieces.

Columns that began with plain numbers are converted by pandas itself. Any cell that it cannot
convert stays a word, and is judged like the words of a short file.
"""

import io
import re
from typing import TYPE_CHECKING

import numpy as np

from linreg_gui.core.errors import InputError
from linreg_gui.core.text import tr
from linreg_gui.files.reading import gaps, limits
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.columns import decimal_of, forced_categories, word_counts
from linreg_gui.files.reading.layout import Layout
from linreg_gui.files.reading.numerals import plain_pattern
from linreg_gui.files.reading.options import ReadOptions
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.rows import uneven_row

if TYPE_CHECKING:
    import pandas as pd

CELLS_PER_PIECE = 250_000
_NO_MARK = "\x01"  # as the decimal mark, it makes pandas leave 1.234 and 1,234 as words
_TAIL_BYTES = 4_000


def read_bulk(
    data: bytes,
    offset: int,
    head: list[Cells],
    layout: Layout,
    options: ReadOptions,
    progress: Progress,
) -> list[Cells]:
    """`head`, continued with the rows from `offset` on."""
    import pandas as pd

    separator = options.separator or ","
    decimal = decimal_of(head, options) or ("." if separator == "," else None)
    if decimal == separator:
        decimal = None
    as_text = forced_categories(layout.names, options)
    plain = {
        index
        for index, cells in enumerate(head)
        if not options.keep_text and index not in as_text and _is_plain(cells, decimal, options)
    }
    # Room for a footer's commas, and one more cell: pandas cuts a piece's first row to size
    # without a word, so a row that is too long has to show itself in a column.
    tail = data[max(offset, len(data) - _TAIL_BYTES) :].splitlines()
    footer = max(len(line.split(separator.strip(" ").encode() or None)) for line in tail)
    width = max(len(head), min(footer, len(head) + 50)) + 1
    plain |= set(range(len(head), width))
    count = len(head[0])
    parts = [[cells] for cells in head]
    parts += [[Cells.of_numbers(np.full(count, np.nan))] for _ in range(len(head), width)]
    # The first column keeps its markers, which tells a row of gaps from a blank row.
    markers = {i: list(gaps.MARKERS) if i and i in plain else [""] for i in range(width)}

    stream = io.BytesIO(data)
    stream.seek(offset)
    try:
        with pd.read_csv(
            stream,
            sep=r"\s+" if separator == " " else separator,
            header=None,
            names=range(width),
            dtype=dict.fromkeys(set(range(width)) - plain, object),
            decimal=decimal or _NO_MARK,
            na_values=markers,  # type: ignore[arg-type]
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
            chunksize=max(CELLS_PER_PIECE // width, 1000),
        ) as pieces:
            for piece in pieces:
                if not isinstance(piece.index, pd.RangeIndex) or piece.index[0] != count - len(
                    head[0]
                ):
                    # pandas makes an index of the surplus cells of the very first row.
                    raise uneven_row(layout.start + count + 1)
                count += len(piece)
                limits.check_shape(count, len(head), limits.MOST_CELLS)
                for index, (_, series) in enumerate(piece.items()):
                    parts[index].append(_cells(series, index in plain, decimal))
                    progress(stream.tell() / len(data))
    except pd.errors.ParserError as error:
        raise _explained(str(error), layout.start + len(head[0])) from None
    columns = []
    while parts:  # frees the pieces as it goes
        columns.append(Cells.joined(parts.pop(0)))
        progress(1)
    return columns


def unclosed_quote(row: int) -> InputError:
    return InputError(tr("A quotation mark opens in row {row} and is never closed.", row=row))


def _is_plain(cells: Cells, decimal: str | None, options: ReadOptions) -> bool:
    counts = word_counts(cells, options)
    pattern = plain_pattern(decimal)
    plain = counts[[bool(pattern.fullmatch(word)) for word in cells.words]].sum()
    return bool(plain and plain >= 0.9 * counts.sum())


def _cells(series: "pd.Series", plain: bool, decimal: str | None) -> Cells:
    if plain and series.dtype.kind in "iuf":
        numbers = series.to_numpy(float, copy=True)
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
    return Cells.of_codes(
        codes, words, np.append(np.where(converted, numbers, np.nan), np.nan)[codes]
    )


def _explained(message: str, rows_before: int) -> InputError:
    if match := re.search(r"fields in line (\d+)", message):
        return uneven_row(rows_before + int(match[1]))
    if match := re.search(r"inside string starting at row (\d+)", message):
        return unclosed_quote(rows_before + int(match[1]) + 1)
    return InputError(tr("The text cannot be split into cells: {reason}", reason=message.strip()))
