"""What a text file and a sheet have in common once they are split into cells."""

from dataclasses import dataclass

from linreg_gui.core.base.messages import Message
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.cells import Cells
from linreg_gui.files.reading.layout import Layout


@dataclass(frozen=True)
class Grid:
    layout: Layout
    columns: list[Cells]  # every row from `layout.start` on, blank ones too
    options: ReadOptions  # with the separator and encoding, or the sheet, filled in
    sheets: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
