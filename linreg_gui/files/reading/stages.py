"""The three stages in their order, and what the user is told of the cells that were left out."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Table
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.blocks.block import Block, find_blocks
from linreg_gui.files.reading.blocks.kinds import GAP, Kinds, kinds_of
from linreg_gui.files.reading.edges import caption_row, with_doubts
from linreg_gui.files.reading.options import Outline, Reading, checked, letters
from linreg_gui.files.reading.patterns import is_value
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.sources.signatures import source_for
from linreg_gui.files.reading.values.table import about_rows, read_table

_MOST_CAPTIONS = 4
_MOST_TABLES_TRIED = 10  # on one sheet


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
    sheet = source_for(data)(data, options, lambda done: report(0.5 * done))
    show(Outline(sheet))
    kinds = kinds_of(sheet)
    report(0.6)

    def read_with(sheet: Sheet) -> Reading:
        areas, block = find_blocks(sheet, kinds)
        if skipped := sheet.options.skip_rows:
            block = block.without([number - 1 for number in skipped], sheet, kinds)
        show(outline := Outline(sheet, areas, block.area, block.header.rows))
        _check(sheet, block)
        table, places = read_table(name, sheet, kinds, block, lambda done: report(0.7 + 0.3 * done))
        if not sheet.names:
            caption = None if options.keep_totals else caption_row(table)
            if caption is not None and len(skipped) < len(options.skip_rows) + _MOST_CAPTIONS:
                return read_with(replace(sheet, options=_around(caption, table, block, sheet)))
            table = with_doubts(table, block.area, is_pointed_at=options.range is not None)
        found = table.read_with
        header = block.header.rows
        used = replace(
            found, header_row=min(header, default=-1) + 1, header_rows=len(header) or None
        )
        notes = (*sheet.notes, *_left_out(kinds, block, outline), *table.notes)
        table = replace(table, notes=notes, read_with=remembered(options, used))
        return Reading(table, used, sheet.sheets, outline, places)

    reading = read_with(sheet)
    sheet.loaded.clear()
    return reading


def may_hold(outline: Outline, names: Sequence[str]) -> bool:
    """Whether cells that could not be read may be the wanted ones. A name may be a term."""
    if not names or not outline.sheet.sheets[1:]:
        return True
    cells = {cell.strip().casefold() for row in outline.sheet.head.rows() for cell in row if cell}
    return any(cell and cell in name.casefold() for name in names for cell in cells)


def elsewhere(outline: Outline, given: ReadOptions) -> list[ReadOptions]:
    """The options that read the other sheets, and the other tables, unless the user has chosen."""
    sheet = outline.sheet
    chosen = outline.chosen
    is_placed = given.range is not None or given.header_row is not None
    ranges = [] if is_placed else [area for area in outline.blocks if area != chosen]
    others = [name for name in sheet.sheets if name != sheet.options.sheet]
    return [
        *(replace(given, sheet=name) for name in others if given.sheet is None),
        *(
            replace(given, sheet=sheet.options.sheet, range=str(area))
            for area in ranges[:_MOST_TABLES_TRIED]
        ),
    ]


def remembered(given: ReadOptions, used: ReadOptions) -> ReadOptions:
    """The user's overrides, with what the cells have shown that holds for other files too."""
    return replace(
        given,
        decimal=used.decimal,
        date_order=used.date_order,
        missing=used.missing,
        minutes=used.minutes,
        levels=(),
        signed=(),
    )


def _around(caption: int, table: Table, block: Block, sheet: Sheet) -> ReadOptions:
    """The options that keep a row of labels out of the data: skipped, or as part of the header."""
    options = sheet.options
    header = block.header
    number = int(table.row_numbers[caption])
    pairs = zip(block.columns, header.names, strict=True)
    cells = sheet.rows([number - 1])[0]
    above = [name for column, name in pairs if is_value(cells[column])]
    are_names = all(above) and len(set(above)) == len(above) and not any(map(is_value, above))
    if are_names or caption > 0 or options.header_row is not None:
        return replace(options, skip_rows=(*options.skip_rows, number))
    labels = [cell for cell in cells if is_value(cell)]
    if len(set(labels)) == len(labels) or not header.rows:
        return replace(options, header_row=number)
    first = header.rows[0] + 1
    return replace(options, header_row=first, header_rows=number - first + 1)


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
    area = block.area
    header = block.header
    notes = []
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
