"""The tables among a sheet's cells, and the one to read."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Bools, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading.blocks.body import Body
from linreg_gui.files.reading.blocks.header import Header, are_units, find_header
from linreg_gui.files.reading.blocks.kinds import EMPTY, GAP, NUMBER, TEXT, Kinds
from linreg_gui.files.reading.blocks.search import find_bodies
from linreg_gui.files.reading.options import Area
from linreg_gui.files.reading.sources.sheet import Sheet

_ENOUGH_ROWS = 10  # more than a look-up box or the details of an export
_MOST_TABLES = 100


class Block(NamedTuple):
    """Rows and columns count from the sheet's corner."""

    area: Area  # from the header to the last row of data
    header: Header
    columns: list[int]  # those with a name or a cell
    rows: Ints  # of data
    skipped: Ints  # remarks, repeated headers and footers
    slipped: Ints  # rows with a cell too many or too few
    size: int  # how many cells hold a value; names make a table count three times as much

    def without(self, rows: Sequence[int], sheet: Sheet, kinds: Kinds) -> "Block":
        """Without these rows, nor a row of units that they have kept apart from the names."""
        kept = self.rows[~np.isin(self.rows, rows)]
        header = self.header
        if len(kept) and kept[0] != self.rows[0]:
            cells = sheet.rows(kept[:1])[0]
            units = [cells[column].strip() for column in self.columns]
            if kinds[self.columns, kept[0]].max() < NUMBER and are_units(units):
                kept = kept[1:]
                header = header._replace(units=units)
        left_out = np.setdiff1d(self.rows, kept)
        return self._replace(header=header, rows=kept, skipped=np.union1d(self.skipped, left_out))


def find_blocks(sheet: Sheet, kinds: Kinds) -> tuple[tuple[Area, ...], Block]:
    """Where tables are, and the one that the options point at, or else the main one."""
    options = sheet.options
    whole = Area(0, kinds.shape[1], 0, len(kinds))
    if sheet.names:
        block = _named_block(sheet, kinds)
        return (block.area,), block
    if kinds.max() < GAP:
        raise InputError(say("There are no data: the file or sheet is empty."))
    blocks = [_block(body, None) for body in islice(find_bodies(sheet, kinds, whole), _MOST_TABLES)]
    areas = tuple(b.area for b in blocks if len(b.rows) and len(b.columns) > 1 and b.size > 2)
    slipped = np.concatenate([block.slipped for block in blocks])
    given = None if options.header_row is None else range(0)
    if options.header_row:  # whatever it holds, it is names, and the table starts with it
        given = range(options.header_row - 1, options.header_row + (options.header_rows or 1) - 1)
        if given.stop > whole.bottom or kinds[:, given].max() < GAP:
            raise InputError(say("Row {row} is empty, so it cannot be the header.", row=given.stop))
        kinds = kinds.copy()
        kinds[:, : given.start], kinds[:, given] = EMPTY, np.where(kinds[:, given], TEXT, EMPTY)
    if options.range is not None:
        top, bottom, left, right = Area.named(options.range)
        if not (kinds[left:right, top:bottom] >= GAP).any():
            raise InputError(say("The range {range} holds no data.", range=options.range))
        block = _block(Body(sheet, kinds, Area(top, bottom, left, min(right, whole.right))), given)
        # Cells can slip into a range or out of it, so the whole table has been asked.
        rows = np.union1d(block.rows, block.slipped)
        lost = np.isin(rows, slipped) & (not np.isin(rows, slipped).all())
        return areas, block._replace(rows=rows[~lost], slipped=rows[lost])
    if given is not None:
        bodies = islice(find_bodies(sheet, kinds, whole), _MOST_TABLES)
        blocks = [_block(body, given) for body in bodies if not given or body.area.top <= given[0]]
    if sheet.outputs:
        blocks = [block for block in blocks if block.size > 2 and not _is_output(block, sheet)]
    if not blocks:
        raise InputError(
            say("This sheet holds the results of a regression, not its data. Choose another sheet.")
        )
    # The first table of some size, or else the largest.
    largest = max(blocks, key=lambda block: (block.size, len(block.rows)))
    alike = (b for b in blocks if b.header.names == largest.header.names)
    largest = next(b for b in alike if 2 * b.size >= largest.size)
    named = (block for block in blocks if len(block.rows) > _ENOUGH_ROWS and block.header.rows)
    return areas, next((block for block in named if 4 * block.size >= largest.size), largest)


def _is_output(block: Block, sheet: Sheet) -> bool:
    top, bottom, left, right = block.area
    return any(
        area.holds(bottom - 1, left) and area.holds(top, right - 1) for area in sheet.outputs
    )


def _named_block(sheet: Sheet, kinds: Kinds) -> Block:
    """Where the format gives the names, every row is data."""
    whole = Area(0, kinds.shape[1], 0, min(len(kinds), len(sheet.names)))
    area = whole if sheet.options.range is None else Area.named(sheet.options.range)
    columns = list(range(area.left, min(area.right, whole.right)))
    rows = np.arange(area.top, min(area.bottom, whole.bottom))
    slipped = rows[:0]
    if sheet.lengths:  # text has blank lines, and its rows can slip
        rows = rows[(kinds[:, rows] != EMPTY).any(axis=0)]
        is_slipped = (kinds[whole.right :, rows] >= GAP).any(axis=0) | np.isin(rows, sheet.short)
        rows, slipped = rows[~is_slipped], rows[is_slipped]
    if not columns or not len(rows) + len(slipped):
        text = say("The range {range} holds no data.", range=sheet.options.range or whole)
        raise InputError(text)
    area = Area(area.top, min(area.bottom, whole.bottom), area.left, columns[-1] + 1)
    header = Header((), area.top, [sheet.names[column] for column in columns], [""] * len(columns))
    return Block(area, header, columns, rows, rows[:0], slipped, len(rows) * len(columns))


def _block(body: Body, given: range | None) -> Block:
    top, _, left, _ = body.area
    header = find_header(body, given and range(given.start - top, given.stop - top))
    start = max(header.start, 0)
    data = body.data_rows(start)
    slipped = _slipped(body, header, data)
    if body.valued.any():  # a row of words alone, such as the names again, has nothing to slip
        data &= ~(slipped & (body.values == 0))
        slipped &= data
    rows = np.flatnonzero(data)
    sound = data & ~slipped
    holds = ((body.kinds >= GAP) & (sound if sound.any() else data)).any(axis=1)
    used = np.flatnonzero(holds | np.array(header.names, bool))
    columns = (left + used).tolist() or [left]
    first = max(min(header.rows, default=start), 0)
    end = int(rows.max(initial=start - 1)) + 1
    names, units = ([row[i] for i in used.tolist()] for row in (header.names, header.units))
    return Block(
        Area(top + first, top + end, columns[0], columns[-1] + 1),
        Header(tuple(top + row for row in header.rows), top + start, names, units, header.question),
        columns,
        top + np.flatnonzero(sound),
        top + start + np.flatnonzero(((body.filled > 0) & ~data)[start:]),
        top + np.flatnonzero(slipped),
        int(body.values.sum(where=data)) * (3 if header.rows else 1),
    )


def _slipped(body: Body, header: Header, data: Bools) -> Bools:
    """In a text file, a surplus cell means that the cells before it have slipped."""
    sheet = body.sheet
    area = body.area
    slipped = np.zeros_like(data)
    if not sheet.lengths or not data.any():
        return slipped
    # Without a header, a column at the edge that is almost empty is the surplus.
    shares = np.array(header.names, bool) if header.rows else (body.kinds[:, data] >= GAP).mean(1)
    width = 1 + int(np.flatnonzero(shares >= min(0.2, shares.max()))[-1])
    # A spreadsheet pads all rows to one length, and may well have notes beside the table.
    first = [*header.rows, *np.flatnonzero(data[:100])]
    lengths = {sheet.lengths[r] for row in first if (r := area.top + row) < len(sheet.lengths)}
    if len(lengths) != 1 or lengths.pop() < area.right:
        surplus = body.kinds[width:]  # words after a row's last value are a remark
        is_remark = (surplus < NUMBER).all(axis=0) & (body.odd == 0) & body.valued[width - 1]
        slipped = (surplus >= GAP).any(axis=0) & ~is_remark
    short = np.array([row - area.top for row in sheet.short if area.holds(row, area.left)], int)
    slipped[short[body.kinds[width - 1, short] == EMPTY]] = True
    return slipped & data
