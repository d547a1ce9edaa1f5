"""An area's cells: what its rows of data look like, and which rows those are."""

import re
from collections.abc import Sequence

import numpy as np

from linreg_gui.core.base.arrays import Bools, Ints
from linreg_gui.files.reading.blocks.kinds import COMMENT, DATE, GAP, NUMBER, TEXT, Kinds, count
from linreg_gui.files.reading.options import Area
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.values.total_labels import is_label

_SAMPLE = 200
_LONGEST_HEADING = 20
_LONGEST_FOOTER = 100
_PROSE = re.compile(r"[(\[*©#]|.*[:：©]|\S+ \S+ \S+ ")


class Body:
    """Its rows and columns count from the area's corner."""

    def __init__(self, sheet: Sheet, kinds: Kinds, area: Area) -> None:
        self.sheet = sheet
        self.area = area
        self.kinds = kinds = kinds[area.left : area.right, area.top : area.bottom]
        self.numbers = sheet.numbers[area.left : area.right, area.top : area.bottom]
        self.filled, self.values = count(kinds >= GAP), count(kinds >= NUMBER)
        self.commented = kinds[0] == COMMENT
        # Weighted by values, so that lines of prose or export details do not outvote the table.
        rows = np.flatnonzero(self.values if self.values.any() else self.filled)
        rows = rows[:: len(rows) // _SAMPLE + 1]
        votes = np.sort(np.repeat(self.filled[rows], np.clip(self.values[rows], 1, 20)))
        self.width = int(votes[len(votes) // 2]) if len(votes) else 0
        sample = kinds[:, rows[2 * self.filled[rows] >= self.width]]
        seen = np.array([(sample == kind).sum(axis=1) for kind in range(DATE + 1)])
        least = np.where(np.arange(len(kinds)) < self.width, 1, min(2, len(rows)))
        self.valued = seen[NUMBER:].sum(axis=0) >= np.maximum(seen[TEXT] + seen[COMMENT], least)
        usual = (NUMBER + seen[NUMBER:].argmax(axis=0)).astype(np.uint8)[self.valued, None]
        cells = kinds[self.valued]
        # How many of a row's cells fit the columns of values, and how many do not.
        self.fitting = count((cells == usual) | (cells == NUMBER))
        self.odd = count(cells >= COMMENT) - self.fitting

    def text(self, rows: Sequence[int] | Ints, tidy: bool = True) -> list[tuple[str, ...]]:
        written = self.sheet.rows(self.area.top + np.array(rows, int))
        cells = (row[self.area.left : self.area.right] for row in written)
        return [tuple(map(str.strip, row) if tidy else row) for row in cells]

    def first_row(self) -> int:
        """The first that is plainly data."""
        if not self.valued.any():  # text alone: the first row as wide as the rest is the header
            return int(np.argmax(self.filled >= self.width)) + 1
        is_data = (self.fitting > self.odd) & (2 * self.filled > self.width)
        is_data &= ~self.commented | ~self.valued[0] & (self.filled >= self.width)
        return int(np.argmax(is_data if is_data.any() else self.fitting > 0))

    def data_rows(self, start: int) -> Bools:
        """From `start` on, without blank rows, comments, repeats of the header and a footer."""
        data = self.filled > 0
        valued = self.valued.sum()
        data[:start] = False
        if valued:  # a row with values in their places is data, even if it starts like #ff0000
            data &= ~self.commented | (self.fitting > 0) & ~self.valued[0]
        lone = np.flatnonzero(data & (self.filled == 1) & (self.values == 0) & (self.width > 1))
        data[lone[(self.kinds[:, lone] >= COMMENT).any(0) & (self.odd[lone] + valued > 1)]] = False
        repeats = self._repeats_of_heading(start, data)
        titles = repeats[self.odd[repeats - 1] > 2 * self.fitting[repeats - 1]] - 1
        data[repeats] = data[titles] = False

        rows = np.flatnonzero(data)
        after_blank = rows[1:][np.diff(rows) > 1]
        # Below a blank row a footer is expected, unless the table has blank rows throughout.
        apart_from = after_blank[-3:][0] if 0 < len(after_blank) <= 5 else len(data)
        for row in rows[1:][: -_LONGEST_FOOTER - 1 : -1]:
            if not self._is_footer(row, row >= apart_from):
                break
            data[row] = False
        return data

    def _repeats_of_heading(self, start: int, data: Bools) -> Ints:
        """The rows that have the words of a line above `start`, in whichever cells."""
        above = range(max(start - _LONGEST_HEADING, 0), start)
        if not above or start > len(data):
            return np.empty(0, int)
        suspects = (self.odd > 0) | (not self.valued.any())
        for row in (row for row in above if self.fitting[row] > 1):  # names such as 2019
            column = int(np.argmax(~np.isnan(self.numbers[:, row])))
            suspects |= self.numbers[column] == self.numbers[column, row]
        rows = np.flatnonzero(data & suspects)
        if not len(rows):
            return rows
        heading = self.text(above)
        openings = {line[0] for line in heading} | {next(filter(None, x), "") for x in heading}
        first = self.sheet.text(self.area.left, self.area.top + rows).fill_null("")
        rows = rows[first.str.strip_chars().is_in(list(openings)).to_numpy()]
        known = {_words(line) for line in heading}
        return rows[[_words(line) in known for line in self.text(rows)]]

    def _is_footer(self, row: int, set_apart: bool) -> bool:
        column = int(np.argmax(self.kinds[:, row] >= GAP))
        kind = self.kinds[column, row]
        filled = self.filled[row]
        has_values = self.fitting[row]
        if kind not in (COMMENT, TEXT):  # "40 rows", or a footnote's number
            is_note = set_apart and kind == NUMBER and self.valued.any()
            is_alone = kind > NUMBER and filled == 1 < self.width
            return bool(not has_values and (is_note or is_alone))
        is_short = filled < self.width
        is_sparse = filled <= max(2, self.width / 2) and (self.valued[column] or is_short)
        if has_values and not is_sparse:
            return False
        first = self.text([row])[0][column]
        is_prose = (set_apart or _PROSE.match(first)) and (is_short or self.valued.any())
        if has_values:  # "Source: survey, 2020" or "Rows,40"
            return bool(is_prose and not is_label(first))
        return bool(is_prose or (self.valued[column] and is_short))


def _words(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(" ".join(cells).split())
