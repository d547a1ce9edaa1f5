"""A workbook's sheet: calamine reads .xlsx and .ods, and xlrd more .xls files than calamine."""

import io
import math
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

import numpy as np
import polars as pl

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.text import grouped, listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.patterns import is_value
from linreg_gui.files.reading.sources.formats import Formats, xls_formats, zipped_formats
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS, Sheet

Page = tuple[list[list[Any]], Formats]  # with its rows from A1
Book = tuple[dict[str, bool], Callable[[str], Page]]  # whether each sheet is visible

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00")
_ENOUGH_VALUES = 10  # more than a cover sheet's dates and version numbers


def read_workbook(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    with _damage_explained(data):
        sheets, load = _zipped(data) if data.startswith(SIGNATURES[0]) else _xls(data)
    choices = [name for name in sheets if sheets[name]] or list(sheets)
    if (wanted := options.sheet) is not None:
        choices = [n for n in sheets if n.strip().casefold() == wanted.strip().casefold()][:1]
    if not choices:
        text = say("There is no sheet “{name}”. The sheets are: {names}")
        raise InputError(say(text.key, name=wanted or "", names=listing(list(sheets), 30)))
    pages, scores = {}, {}
    for name in choices:
        with _damage_explained(data):
            pages[name] = load(name)
        head = [str(c) for row in islice(filter(any, pages[name][0]), HEAD_ROWS) for c in row[:50]]
        scores[name] = sum(map(is_value, head)), len(head)
        if scores[name][0] >= _ENOUGH_VALUES:
            break
    name = max(scores, key=scores.__getitem__)
    rows, (percent, unsaved, merged) = pages[name]
    rows = rows or [[""]]
    for top, below, column, _ in merged:  # a group's name holds for all of its rows
        for row in rows[top + 1 : below] if column < len(rows[0]) else ():
            row[column] = rows[top][column]

    numbers, texts = np.empty((len(rows[0]), len(rows))), {}
    for index, cells in enumerate(zip(*rows, strict=True)):
        progress(index / len(numbers))
        numbers[index] = [cell if type(cell) in (float, int) else math.nan for cell in cells]
        others = np.flatnonzero(~np.isfinite(numbers[index]))
        numbers[index, others] = np.nan
        words = pl.Series([_text(cells[row]) or None for row in others.tolist()], dtype=pl.String)
        texts[str(index)] = words.clear(len(rows)).scatter(others, words)
        texts[f"number {index}"] = pl.Series(numbers[index], nan_to_null=True)
    spelled = (pl.col(x).cast(pl.String).str.strip_suffix(".0") for x in list(texts)[1::2])
    frame = pl.LazyFrame(texts).select(pl.coalesce(str(i), x) for i, x in enumerate(spelled))
    note = say("Read the sheet “{name}” out of: {names}", name=name, names=listing(choices))
    options = replace(options, sheet=name, separator=None, encoding=None)
    sheet = Sheet(frame, numbers, options, percent=percent, unsaved=unsaved)
    return replace(sheet, sheets=tuple(sheets), notes=(note,) if len(choices) > 1 else ())


def _zipped(data: bytes) -> Book:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = zipfile.ZipFile(io.BytesIO(data))
    limits.check_bytes(sum(member.file_size for member in archive.infolist()))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def load(name: str) -> Page:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        limits.check_shape(last_row + 1, last_column + 1, limits.MOST_SHEET_CELLS)
        return sheet.to_python(skip_empty_area=False), zipped_formats(archive, name)

    sheets = (sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet)
    return {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in sheets}, load


def _xls(data: bytes) -> Book:
    import xlrd

    leniently = {"ignore_workbook_corruption": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, **leniently)

    def value(kind: int, cell: Any) -> Any:
        if kind == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell, book.datemode) if cell > 60 else timedelta(cell)
        if kind == xlrd.XL_CELL_ERROR:
            return ""
        return bool(cell) if kind == xlrd.XL_CELL_BOOLEAN else cell

    def load(name: str) -> Page:
        page = book.sheet_by_name(name)
        rows = [list(map(value, page.row_types(i), page.row_values(i))) for i in range(page.nrows)]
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


def _text(cell: object) -> str:
    if isinstance(cell, datetime) and datetime(1899, 12, 31) < cell < datetime(1900, 2, 28):
        cell -= datetime(1899, 12, 31)  # a time above 24 hours, in a cell formatted as a clock
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds()), 3), 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
        return f"-{clock}" if cell < timedelta() else clock
    return str(cell).upper() if isinstance(cell, bool) else str(cell).removesuffix(" 00:00:00")
