"""Where a spreadsheet has written the results of a regression. They are known by their arithmetic,
whatever the language."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.files.reading.options import Area
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS

# The layout of Excel's Analysis ToolPak, from the row of the analysis of variance's total.
_ROWS_ABOVE = 13
_ROWS_TO_COEFFICIENTS = 3
_COLUMNS = 9
_ROWS_TO_RESIDUALS = 8  # at most, from the last coefficient


@np.errstate(all="ignore")
def regression_outputs(numbers: Floats) -> list[Area]:
    """`numbers` are a sheet's, by column and then row."""
    head = numbers[:, :HEAD_ROWS]
    degrees = head[:-2]
    squares = head[1:-1]
    mean_squares = head[2:]
    divides = np.isclose(squares / degrees, mean_squares, 1e-4, 0) & (degrees % 1 == 0)
    is_table = divides[:, :-2] & divides[:, 1:-1] & np.isnan(mean_squares[:, 2:])
    for part in (degrees, squares):  # regression and residual add up to the total
        is_table &= np.isclose(part[:, :-2] + part[:, 1:-1], part[:, 2:], 1e-4, 0)
    places = np.argwhere(is_table).tolist()
    return [_around(numbers, column, row + 2) for column, row in places]


def _around(numbers: Floats, column: int, total: int) -> Area:
    """`column` holds the degrees of freedom, and the row `total` their sum."""
    terms = int(numbers[column, total - 2])
    observations = int(numbers[column, total]) + 1
    left = max(column - 1, 0)
    bottom = total + _ROWS_TO_COEFFICIENTS + terms + 1
    # The residuals are numbered from 1, and the probability plot starts at half a row's share.
    below = numbers[left, bottom : bottom + _ROWS_TO_RESIDUALS]
    if np.isclose(below[:, None], [1, 50 / observations]).any():
        bottom += _ROWS_TO_RESIDUALS + observations
    return Area(max(total - _ROWS_ABOVE, 0), bottom, left, left + _COLUMNS)
