"""Which rows below the header are data: not blank rows, comments, repeated headers or footers."""

import re
from itertools import pairwise

import numpy as np

from linreg_gui.core.base.arrays import Bools
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.grid import Grid
from linreg_gui.files.reading.layout import Layout
from linreg_gui.files.reading.shapes import TEXT, is_comment, is_rule, is_value, shape
from linreg_gui.files.reading.totals import is_label

_LONGEST_FOOTER = 100
_MOST_BLOCKS = 100
_PROSE = re.compile(r"[(\[*©#]|.*[:：©]|\S+ \S+ \S+ |_{3}|-{3}")


def data_rows(grid: Grid) -> tuple[Bools, Bools]:
    """The rows that are data, and those that hold something else."""
    filled = np.zeros(len(grid.columns[0]), bool)
    for cells in grid.columns:
        if not filled.all():
            filled |= cells.filled
    remarks = _interruptions(grid)
    remarks[_next_table(grid, filled, remarks) :] = True
    remarks[_footer_start(grid, filled & ~remarks) :] = True
    data = filled & ~remarks
    if grid.options.separator and data.any():
        _check_widths(grid, data)
        _check_quotes(grid, grid.options.separator)
    return data, filled & remarks


def uneven_row(row: int) -> InputError:
    return InputError(
        say(
            "Row {row} has more or fewer cells than the table has columns. Check the separator "
            "and the header row, and put quotes around cells that contain the separator.",
            row=row,
        )
    )


def unclosed_quote(row: int) -> InputError:
    return InputError(say("A quotation mark opens in row {row} and is not closed there.", row=row))


def _interruptions(grid: Grid) -> Bools:
    """Comments, drawn lines and repeats of the header, wherever they stand."""
    columns, layout = grid.columns, grid.layout
    first = next((index for index, cells in enumerate(columns) if cells.filled.any()), 0)
    names = list(layout.names[first:])
    starts = ("#", "%", "//", "`", "--", "==", "__", ":-", *filter(None, names[:1]))
    found = np.zeros(len(columns[0]), bool)
    suspects = columns[first].rows_with([word.startswith(starts) for word in columns[first].words])
    spaced = grid.options.separator == " "
    for index in layout.valued if not spaced else ():
        # A row with a number where numbers belong is data, whatever it starts with.
        suspects = suspects[np.isnan(columns[index].numbers[suspects])]
    for index in suspects.tolist():
        row = _row(columns, index)
        cells = row[first:]
        remark = is_comment(cells[0]) and (
            cells[0] in ("#", "%") or first in layout.valued
            if spaced
            else layout.valued and not _has_values(row, layout)
        )
        repeat = bool(names) and cells[: len(names)] == names
        found[index] = bool(remark) or repeat or all(is_rule(cell) for cell in cells if cell)
    return found


def _next_table(grid: Grid, filled: Bools, remarks: Bools) -> int:
    """Where a blank row, perhaps a title, and another header start a second table."""
    valued = [grid.columns[index] for index in grid.layout.valued]
    if len(valued) < 2 or filled.all():
        return len(filled)
    starts = np.flatnonzero(~filled[:-1] & filled[1:]) + 1
    for start in starts[starts > np.argmax(filled)][:_MOST_BLOCKS].tolist():
        for row in range(start, min(start + 3, len(filled))):
            names = {cells.text(row) for cells in valued}
            if len(names) == len(valued) and all(shape(name) == TEXT for name in names):
                if not remarks[row]:
                    return start
            elif any(map(is_value, names)):
                break
    return len(filled)


def _footer_start(grid: Grid, candidates: Bools) -> int:
    end = len(candidates) - int(np.argmax(candidates[::-1])) if len(candidates) else 0
    rows = [row for row in range(max(end - _LONGEST_FOOTER, 0), end) if candidates[row]]
    blank_before = [b for a, b in pairwise(rows) if b - a > 1]
    # Below a blank row a footer is expected, unless the table has blank rows throughout.
    apart_from = blank_before[0] if 0 < len(blank_before) <= 3 else len(candidates)
    start = len(candidates)
    for index in reversed(rows[1:]):
        if not _is_footer(_row(grid.columns, index), grid, index >= apart_from):
            break
        start = index
    return start


def _is_footer(row: list[str], grid: Grid, set_apart: bool) -> bool:
    layout = grid.layout
    position, first = next((i, cell) for i, cell in enumerate(row) if cell)
    missing = {marker.casefold() for marker in grid.options.missing}
    if first.casefold() in missing:
        return False
    width = sum(map(bool, layout.names)) or len(layout.valued)
    filled = sum(map(bool, row))
    if position in layout.valued and filled == 1 < width and re.fullmatch(r"\(?\d+ \w+s\)?", first):
        return True  # 40 rows
    if shape(first) != TEXT or (is_label(first) and _has_values(row, layout) and ":" not in first):
        return False
    prose = bool(_PROSE.match(first))
    if grid.options.separator == " " and position in layout.valued:
        prose = prose or sum(shape(cell) == TEXT for cell in row) > max(filled / 2, 1)
        return prose or set_apart
    if _has_values(row, layout):
        # "Source: survey, 2020" or "Rows,40", but not a row of data with one stray word.
        if position in layout.valued:
            return (prose or set_apart) and filled <= max(2, width / 2) and not is_label(first)
        return (prose or set_apart) and filled == 2 < width - 1 and not is_label(first)
    return prose or set_apart or (position in layout.valued and filled < width)


def _check_widths(grid: Grid, data: Bools) -> None:
    """In a text file, a surplus cell means that the cells before it have slipped."""
    layout, columns, separator = grid.layout, grid.columns, grid.options.separator
    if layout.names:
        width = len(layout.names)
        if len(columns) > width:  # so the empty names at the end are no padding
            width = 1 + max((i for i, name in enumerate(layout.names) if name), default=0)
    else:
        # Without a header, a column at the edge that is almost empty is the surplus.
        used = [np.count_nonzero(cells.filled & data) for cells in columns]
        least = data.sum() / (2 if separator == " " else 5)
        width = 1 + max((i for i, count in enumerate(used) if count >= least), default=0)
    uneven = np.zeros_like(data)
    for cells in columns[width:]:
        uneven |= cells.filled
    if separator == " ":  # spaces cannot show which cell is empty
        uneven |= ~columns[width - 1].filled
    if (uneven & data).any():
        raise uneven_row(layout.start + int(np.argmax(uneven & data)) + 1)


def _check_quotes(grid: Grid, separator: str) -> None:
    """Two stray quotation marks make one cell of all the rows between them."""
    valued = grid.layout.valued

    def holds_a_row(word: str) -> bool:
        rows = (line.split(separator.strip(" ") or None) for line in word.split("\n"))
        return any(
            len(row) == len(grid.layout.names) and all(is_value(row[i].strip()) for i in valued)
            for row in rows
        )

    if not valued or max(valued) >= len(grid.layout.names):
        return
    for cells in grid.columns:
        rows = cells.rows_with(["\n" in word and holds_a_row(word) for word in cells.words])
        if len(rows):
            raise unclosed_quote(grid.layout.start + int(rows[0]) + 1)


def _has_values(row: list[str], layout: Layout) -> bool:
    return any(is_value(row[index]) for index in layout.valued)


def _row(columns: list[Cells], index: int) -> list[str]:
    return [cells.text(index) for cells in columns]
