"""What the rows of data look like, judged from the first rows of a file."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from linreg_gui.files.reading.shapes import GAP, NUMBER, TEXT, is_rule, is_value, shape

Row = Sequence[str]

_ENOUGH_COLUMNS = 300  # to tell names from data


class Body:
    """The usual width and columns of the data, and how far a row resembles them."""

    def __init__(self, rows: Sequence[Row], missing: Sequence[str]) -> None:
        self.rows = rows
        self.missing = {marker.strip().casefold() for marker in missing}
        usable = [row for row in rows if any(row) and not is_remark(row)] or rows
        # Weighted by values, so that lines of prose or export details do not outvote the table.
        weights = [min(sum(map(is_value, row[:_ENOUGH_COLUMNS])), 20) for row in usable]
        weights = weights if any(weights) else [min(filled(row), 20) for row in usable]
        voters = [row for row, weight in zip(usable, weights, strict=True) for _ in range(weight)]
        self.width = median_high([filled(row) for row in voters] or [0])
        sample = [
            row
            for row, weight in zip(usable, weights, strict=True)
            if weight and 2 * filled(row) >= self.width
        ]
        self.shapes: dict[int, str] = {}  # of the columns that hold numbers or dates
        for column in range(min(median_high([len(row) for row in voters] or [0]), _ENOUGH_COLUMNS)):
            # From the end, so that a tie goes to the data and not to the header.
            seen = Counter(self._shape(row, column) for row in reversed(sample))
            del seen[GAP]
            if seen and 2 * seen[TEXT] <= seen.total():
                del seen[TEXT]
                self.shapes[column] = seen.most_common(1)[0][0]

    def _shape(self, row: Row, column: int) -> str:
        if column >= len(row) or row[column].casefold() in self.missing:
            return GAP
        return shape(row[column])

    def match(self, row: Row) -> tuple[int, int]:
        """How many cells fit the columns of values, and how many do not."""
        seen = [(self._shape(row, column), usual) for column, usual in self.shapes.items()]
        fitting = sum(found in (usual, NUMBER) for found, usual in seen)
        return fitting, sum(found != GAP for found, _ in seen) - fitting

    def is_data(self, row: Row) -> bool:
        fitting, odd = self.match(row)
        return fitting > odd and 2 * filled(row) > self.width and not is_remark(row)

    def could_name(self, row: Row) -> bool:
        fitting, odd = self.match(row)
        wide = filled(row) > 1 or self.width == 1 or (self.width == 2 and not row[0])
        if not odd and not fitting and not row[0] and self.shapes.keys() == {0}:
            # The only numbers are those of an unnamed index.
            return wide and not any(row[1] in other[1:2] for other in self.rows if other is not row)
        return odd > 0 and odd >= fitting and wide and not is_drawn(row)

    def is_full(self, row: Row) -> bool:
        return filled(row) >= self.width - (not row[0])

    def first_data_row(self) -> int:
        """The start of the first run of data that is more than a detail of the export."""
        runs: list[list[int]] = [[]]
        headers: list[Row] = []
        for index, row in enumerate(self.rows):
            if self.is_data(row):
                runs[-1].append(index)
            elif any(row) and self.could_name(row) and self.is_full(row) and row not in headers:
                headers.append(row)  # a repeat of it goes on with the same table
                runs.append([])
        longest = max(map(len, runs))
        for position, run in enumerate(runs):
            if run:
                set_apart = not any(map(any, self.rows[run[-1] + 1 : run[-1] + 2]))
                if len(run) == longest or len(run) > 10 or (position and not set_apart):
                    return run[0]
        # Text alone: the first row that is as wide as the rest is the header.
        wide = (i for i, row in enumerate(self.rows) if any(row) and self.is_full(row))
        return next(wide, 0) + 1


def is_drawn(row: Row) -> bool:
    return all(is_rule(cell) for cell in row if cell)


def is_remark(row: Row) -> bool:
    return bool(row) and bool(re.match(r"(#+|%|//)( |$)", row[0]))


def filled(row: Row) -> int:
    return sum(map(bool, row))
