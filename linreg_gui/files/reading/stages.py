"""The three stages in their order, and what the user is told of the cells that were left out."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.blocks.block import Block, find_blocks
from linreg_gui.files.reading.blocks.kinds import GAP, Kinds, kinds_of
from linreg_gui.files.reading.options import Outline, Reading, checked, letters
from linreg_gui.files.reading.sources.delimited import read_delimited
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.sources.workbook import SIGNATURES, read_workbook
from linreg_gui.files.reading.values.table import about_rows, read_table


def read(
    data: bytes,
    name: str,
    options: ReadOptions,
    report: Progress,
    outlined: Callable[[Outline], None] | None,
) -> Reading:
    show = outlined or (lambda _: None)
    limits.check_bytes(len(data))
    options = checked(options)
    report(0)
    source = read_workbook if data.startswith(SIGNATURES) else read_delimited
    sheet = source(data, options, lambda done: report(0.5 * done))
    show(Outline(sheet))
    kinds = kinds_of(sheet)
    report(0.6)
    areas, block = find_blocks(sheet, kinds)
    show(outline := Outline(sheet, areas, block.area, block.header.rows))
    _check(sheet, block)
    table = read_table(name, sheet, kinds, block, lambda done: report(0.7 + 0.3 * done))
    sheet.loaded.clear()
    found, header = table.read_with, block.header.rows
    used = replace(found, header_row=min(header, default=-1) + 1, header_rows=len(header) or None)
    kept = replace(options, decimal=used.decimal, date_order=used.date_order, missing=used.missing)
    kept = replace(kept, minutes=used.minutes, levels=())
    notes = (*sheet.notes, *_left_out(kinds, block, outline), *table.notes)
    return Reading(
        replace(table, notes=notes, read_with=kept),
        used,
        sheet.sheets,
        outline,
        tuple(block.columns),
    )


def _check(sheet: Sheet, block: Block) -> None:
    if block.header.question:
        raise AmbiguousError(block.header.question)
    area = block.area._replace(bottom=max(block.area.bottom, block.header.start + 1))
    if place := next((place for place in sheet.unsaved if area.holds(*place)), None):
        text = say(
            "The workbook stores no value for the formula in {cell}. Open it in a spreadsheet "
            "program and save it again, or choose a range without such cells."
        )
        raise InputError(say(text.key, cell=f"{letters(place[1])}{place[0] + 1}"))
    if len(block.slipped) and sheet.options.range is None:
        text = say(
            "Row {row} has more or fewer cells than the table has columns. Check the separator "
            "and the header row, and put quotes around cells that contain the separator. "
            "To go on without such rows, choose the range {range}."
        )
        raise InputError(say(text.key, row=block.slipped[0] + 1, range=block.area))
    if not len(block.rows):
        raise InputError(say("There is a header, but no rows of data below it."))


def _left_out(kinds: Kinds, block: Block, outline: Outline) -> list[Message]:
    area, header, notes = block.area, block.header, []
    others = listing([str(a) for a in outline.blocks if not area.holds(a.bottom - 1, a.left)])
    above = np.flatnonzero((kinds[:, : area.top] >= GAP).any(axis=0)) + 1
    if others and outline.sheet.options.range is None:
        notes = [say("Read {range}. Other tables stand in: {others}", range=area, others=others)]
    elif len(above) and outline.sheet.options.range is None:
        notes = [say("The text above the table, up to row {row}, was skipped.", row=above[-1])]
    units = np.arange(max(header.rows, default=header.start) + 1, header.start)
    return [
        *notes,
        *about_rows(say("Read as units or descriptions, not as data: row {rows}"), units),
        *about_rows(say("Rows skipped as remarks or repeated headers: {rows}"), block.skipped),
        *about_rows(say("Rows skipped for a cell too many or too few: {rows}"), block.slipped),
    ]
