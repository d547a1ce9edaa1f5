"""How much the reader takes on. Each check comes before the work that it guards."""

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import grouped

MEGABYTE = 1_000_000
MOST_BYTES = 1_000 * MEGABYTE  # of a file, and of a workbook once it is unpacked
MOST_COLUMNS = 5_000
LONGEST_LINE = MEGABYTE
MOST_CELLS = 100_000_000
MOST_SHEET_CELLS = 25_000_000  # a sheet's cells cost several times the memory of a text file's


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        text = say(
            "The file is too large: it holds {size} MB of data, and the limit is {limit} MB."
        )
        raise InputError(say(text.key, size=-(-size // MEGABYTE), limit=MOST_BYTES // MEGABYTE))


def check_lines(text: bytes) -> None:
    start = 0
    limit = LONGEST_LINE // MEGABYTE
    while len(text) - start > LONGEST_LINE:
        if not (start := text.rfind(b"\n", start, start + LONGEST_LINE + 1) + 1):
            raise InputError(say("A line is longer than the limit of {limit} MB.", limit=limit))


def check_shape(rows: int, columns: int, most_cells: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > most_cells:
        raise InputError(
            say(
                "The table is too large: {rows} × {columns} cells. "
                "The limits are {most_columns} columns and {most_cells} cells.",
                rows=grouped(rows),
                columns=grouped(columns),
                most_columns=grouped(MOST_COLUMNS),
                most_cells=grouped(most_cells),
            )
        )
