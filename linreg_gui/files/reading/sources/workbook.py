"""A workbook's sheet: calamine reads .xlsx and .ods, and xlrd more .xls files than calamine."""

import io
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count, islice
from typing import Any

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.text import grouped
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.options import Area
from linreg_gui.files.reading.patterns import is_value
from linreg_gui.files.reading.sources.formats import (
    Formats,
    TimeKind,
    time_kind,
    xls_formats,
    zipped_formats,
)
from linreg_gui.files.reading.sources.regression_output import regression_outputs
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS, Sheet, sheet_named, sheet_note
from linreg_gui.files.reading.sources.typed import Cells, from_objects, sheet_of

Page = tuple[list[list[Any]], Formats]  # with its rows from A1
Book = tuple[dict[str, bool], Callable[[str], Page]]  # whether each sheet is visible

_ENOUGH_VALUES = 10  # more than a cover sheet's dates and version numbers
_ENOUGH_SHARE = 0.1  # of the cells; more than a sheet of descriptions has
_COLUMNS_COUNTED = 50
_FIRST_DATE = 10_000  # days, in 1927. From here on, a clock shows the time of day on a date.


def read_workbook(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    with _damage_explained(data):
        sheets, load = _zipped(data) if data.startswith(b"PK") else _xls(data)
    choices = [name for name in sheets if sheets[name]] or list(sheets)
    if options.sheet is not None or not choices:
        choices = [sheet_named(options.sheet or "", list(sheets))]
    read = {}
    scores = {}
    for name in choices:
        with _damage_explained(data):
            page = load(name)
        read[name] = _sheet(
            page, replace(options, sheet=name, separator=None, encoding=None), progress
        )
        scores[name] = _score(page[0], read[name].outputs)
        values, cells = scores[name]
        if values >= max(_ENOUGH_VALUES, _ENOUGH_SHARE * cells):
            break
    else:
        name = max(scores, key=scores.__getitem__)
    return replace(read[name], sheets=tuple(sheets), notes=sheet_note(name, choices))


def _sheet(page: Page, options: ReadOptions, progress: Progress) -> Sheet:
    rows, formats = page
    rows = rows or [[""]]
    for top, below, column, _ in formats.merged:  # a group's name holds for all of its rows
        for row in rows[top + 1 : below] if column < len(rows[0]) else ():
            row[column] = rows[top][column]
    columns: list[Cells] = []
    for cells in zip(*rows, strict=True):
        progress(len(columns) / len(rows[0]))
        if bool in set(map(type, cells)):  # as the spreadsheet shows them
            cells = tuple(str(cell).upper() if type(cell) is bool else cell for cell in cells)
        columns.append(from_objects(cells))
    sheet = sheet_of(columns, options)
    outputs = regression_outputs(sheet.numbers)
    return replace(sheet, percent=formats.percent, unsaved=formats.unsaved, outputs=outputs)


def _score(rows: list[list[Any]], outputs: Collection[Area]) -> tuple[int, int]:
    """How many of the first cells hold data, and how many there are."""
    filled = islice(((top, row) for top, row in enumerate(rows) if any(row)), HEAD_ROWS)
    cells = [
        str(cell)
        for top, row in filled
        for left, cell in enumerate(row[:_COLUMNS_COUNTED])
        if not any(area.holds(top, left) for area in outputs)
    ]
    return sum(map(is_value, cells)), len(cells)


def _zipped(data: bytes) -> Book:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = zipfile.ZipFile(io.BytesIO(data))
    limits.check_bytes(sum(member.file_size for member in archive.infolist()))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def load(name: str) -> Page:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        limits.check_shape(last_row + 1, last_column + 1, limits.MOST_SHEET_CELLS)
        rows = sheet.to_python(skip_empty_area=False)
        formats = zipped_formats(archive, name)
        for (row, column), days in formats.clocks:  # calamine takes such a 25:00 for a date
            if isinstance(rows[row][column], date) and _is_time(days, "clock"):
                rows[row][column] = timedelta(days)
        return rows, formats

    sheets = (sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet)
    return {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in sheets}, load


def _xls(data: bytes) -> Book:
    import xlrd

    leniently = {"ignore_workbook_corruption": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, **leniently)

    codes = {xf.xf_index: book.format_map.get(xf.format_key) for xf in book.xf_list}
    times = {index: time_kind(code.format_str or "") for index, code in codes.items() if code}

    def value(page: Any, row: int, column: int, kind: int, cell: Any) -> Any:
        if kind == xlrd.XL_CELL_DATE:
            if _is_time(cell, times.get(page.cell_xf_index(row, column))):
                return timedelta(cell)
            return xlrd.xldate_as_datetime(cell, book.datemode)
        if kind == xlrd.XL_CELL_ERROR:
            return ""
        return bool(cell) if kind == xlrd.XL_CELL_BOOLEAN else cell

    def load(name: str) -> Page:
        page = book.sheet_by_name(name)
        rows = [
            list(map(partial(value, page, i), count(), page.row_types(i), page.row_values(i)))
            for i in range(page.nrows)
        ]
        return rows, xls_formats(book, page)

    return {sheet.name: not sheet.visibility for sheet in book.sheets()}, load


@contextmanager
def _damage_explained(data: bytes) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine is no Exception
        text = say("The file is damaged, or is not a workbook: {reason}", reason=error)
        if "password" in str(error) or "ncrypted" in str(error) or b"E\0n\0c\0r\0y\0p\0t" in data:
            text = say("The workbook has a password. Save a copy without it.")
        elif "limit exceeded" in str(error):
            text = say(
                "The sheet spans more than the limit of {limit} cells. "
                "Look for a stray cell far from the table.",
                limit=grouped(limits.MOST_SHEET_CELLS),
            )
        raise InputError(text) from None


def _is_time(days: float, shown_as: TimeKind | None) -> bool:
    """Whether a cell's number of days is a length of time, and no date."""
    return days < 1 or shown_as == "elapsed" or (shown_as == "clock" and days < _FIRST_DATE)
