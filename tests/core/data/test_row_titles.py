import numpy as np

from linreg_gui.core.data.editing import delete_rows
from linreg_gui.core.data.table import Column, Table


def test_a_row_keeps_its_place_among_the_data_as_they_were_read():
    column = Column("y", np.arange(5.0))
    table = Table("data", (column,), np.array([3, 4, 5, 7, 8]), totals=(2,))
    for version in (table, delete_rows(table, [4])):
        assert str(version.row_title(7)) == "row 7 (observation 3)"
    assert str(Table.of("data", [column]).row_title(4)) == "row 4"
