"""Excel and OpenDocument workbooks, read by calamine."""

import math
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.units import FRACTION
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.cells import Cells, spelled, tidy
from linreg_gui.files.reading.grid import Grid
from linreg_gui.files.reading.layout import Layout, find_layout, head_length
from linreg_gui.files.reading.percentages import percent_cells
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.shapes import is_value

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELLS_PER_PIECE = 50_000
_ENOUGH_VALUES = 10  # more than a cover sheet's dates and version numbers


def is_workbook(file: BinaryIO) -> bool:
    return _signature(file) in (_ZIP, _COMPOUND_FILE)


def read_workbook(file: BinaryIO, options: ReadOptions, progress: Progress) -> Grid:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _damage_explained():
        if _signature(file) == _ZIP:
            with zipfile.ZipFile(file) as archive:
                limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        file.seek(0)
        book = CalamineWorkbook.from_filelike(file)
    with book:
        sheets = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        names = [s.name for s in sheets]
        visible = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible] or names
        notes = []
        if options.sheet is not None:
            sheet = _load(book, _named(options.sheet, names))
        else:
            sheet = _first_with_data(book, visible, progress)
            if len(visible) > 1:
                note = say(
                    "Read the sheet “{name}” out of: {names}",
                    name=sheet.name,
                    names=listing(visible),
                )
                notes.append(note)
    options = replace(options, sheet=sheet.name, separator=None, encoding=None)

    rows = _rows(sheet)
    above = sheet.start[0] if sheet.start else 0
    head = list(islice(rows, above + head_length(sheet.width, options)))
    layout = find_layout([[tidy(_text(cell)) for cell in row] for row in head], options)
    with _damage_explained():
        percent = percent_cells(file, sheet.name, len(head))
    layout = _with_fractions(layout, head, percent, sheet.start[1] if sheet.start else 0)
    body = chain(head[layout.start :], rows)
    parts = [[Cells.empty(0)] for _ in range(sheet.width)]
    done = 0
    while piece := list(islice(body, _CELLS_PER_PIECE // sheet.width + 1)):
        for part, column in zip(parts, zip(*piece, strict=True), strict=True):
            part.append(_cells(column))
        done += len(piece)
        progress(done / sheet.height)
    return Grid(layout, [Cells.joined(part) for part in parts], options, tuple(names), tuple(notes))


def _with_fractions(
    layout: Layout, head: list[Sequence[object]], percent: set[tuple[int, int]], left: int
) -> Layout:
    """A column gets the unit FRACTION if most of its first numbers are shown as percentages."""
    units = [*layout.units, *[""] * len(head[0])]
    for column in range(len(head[0])):
        rows = [i for i in range(layout.start, len(head)) if type(head[i][column]) in (float, int)]
        if 2 * sum((row, left + column) in percent for row in rows) > len(rows):
            units[column] = FRACTION
    return replace(layout, units=units)


def _signature(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read(4)


@contextmanager
def _damage_explained() -> Iterator[None]:
    from python_calamine import PasswordError

    try:
        yield
    except PasswordError:
        raise InputError(say("The workbook has a password. Save a copy without it.")) from None
    except (InputError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine is no Exception
        if "limit exceeded" in str(error):
            raise InputError(
                say(
                    "The sheet spans more than the limit of {limit} cells. "
                    "Look for a stray cell far from the table.",
                    limit=f"{limits.MOST_SHEET_CELLS:,}",
                )
            ) from None
        raise InputError(
            say("The file is damaged, or is not a workbook: {reason}", reason=error)
        ) from None


def _named(wanted: str, names: list[str]) -> str:
    alike = [name for name in names if tidy(name).casefold() == tidy(wanted).casefold()]
    if wanted in names or alike:
        return wanted if wanted in names else alike[0]
    raise InputError(
        say(
            "There is no sheet “{name}”. The sheets are: {names}",
            name=wanted,
            names=listing(names, 30),
        )
    )


def _load(book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    with _damage_explained():
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    limits.check_shape(sheet.height, sheet.width, limits.MOST_SHEET_CELLS)
    return sheet


def _first_with_data(
    book: "CalamineWorkbook", names: list[str], progress: Progress
) -> "CalamineSheet":
    best, best_score = None, (-1, 0)
    for name in names:
        progress(0)
        sheet = _load(book, name)
        head = islice(filter(any, _rows(sheet)), head_length(sheet.width, ReadOptions()))
        values = sum(is_value(tidy(_text(cell))) for row in head for cell in row)
        if values >= _ENOUGH_VALUES:
            return sheet
        if (values, sheet.height) > best_score:
            best, best_score = sheet, (values, sheet.height)
    if best is None:
        raise InputError(say("There are no data: the file or sheet is empty."))
    return best


def _rows(sheet: "CalamineSheet") -> Iterator[Sequence[object]]:
    """From the sheet's row 1, and from its first used column."""
    return iter(sheet.iter_rows() if sheet.height else ())


def _cells(column: Sequence[object]) -> Cells:
    is_number = [type(cell) in (float, int) and math.isfinite(cell) for cell in column]  # type: ignore[arg-type]
    if all(is_number):
        return Cells.of_numbers(np.array(column, float))
    pairs = list(zip(column, is_number, strict=True))
    numbers = np.array([cell if number else np.nan for cell, number in pairs], float)
    return Cells.of_texts(("" if number else _text(cell) for cell, number in pairs), numbers)


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()  # as the spreadsheet shows it and exports it
    return spelled(cell) if isinstance(cell, float) else str(cell)
