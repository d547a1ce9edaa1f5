import numpy as np
import pytest

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.roles import default_features, default_target, unticked_reasons
from linreg_gui.core.data.table import Column, Table

ROWS = 60
COUNTING = np.arange(1.0, ROWS + 1)
NOISE = np.random.default_rng(0).normal(size=ROWS)
SHUFFLED = np.random.default_rng(0).permutation(COUNTING)


def category(name, levels, rows=ROWS):
    names = tuple(f"level {index:04}" for index in range(levels))
    return Column(name, np.arange(rows) % float(levels), "category", names)


def table_with(column):
    noise = np.resize(NOISE, len(column.values))
    return Table.of("data", [column, Column("area", noise), Column("y", noise)])


@pytest.mark.parametrize(
    ("column", "reason"),
    [
        (Column("No", COUNTING), "row number"),
        (Column("col1", COUNTING - 1), "row number"),
        (Column("Unnamed: 0", SHUFFLED), "row number"),
        (Column("customer_id", SHUFFLED * 37), "identifier"),
        (Column("PassengerId", COUNTING), "identifier"),
        (category("ID", ROWS), "identifier"),
        (category("name", 50), "free text"),
        (category("street", 300, rows=10_000), "too many categories"),
        (Column("sold", COUNTING, "date"), "date"),
        (Column("notes", COUNTING * np.nan), "empty"),
        (Column("pool", np.where(COUNTING < 9, NOISE, np.nan)), "mostly gaps"),
    ],
)
def test_unticked(column, reason):
    table = table_with(column)
    assert unticked_reasons(table, "y") == {column.name: say(reason)}
    assert default_features(table, "y") == ("area",)


@pytest.mark.parametrize(
    "column",
    [
        Column("x", COUNTING),
        Column("day", COUNTING),
        Column("Year", COUNTING + 1950),
        Column("acid", COUNTING),
        Column("price index", NOISE),
        Column("room number", COUNTING % 4),
        Column("depth", np.full(ROWS, np.nan), bad_cells=dict.fromkeys(range(ROWS), "deep")),
        category("state", 50, rows=1000),
        category("region", 4),
    ],
    ids=lambda column: column.name,
)
def test_ticked(column):
    assert default_features(table_with(column), "y") == (column.name, "area")


@pytest.mark.parametrize("column", [Column("No", COUNTING), Column("sold", COUNTING, "date")])
def test_the_only_possible_feature_is_ticked(column):
    table = Table.of("data", [category("name", ROWS), column, Column("y", NOISE)])
    assert default_features(table, "y") == (column.name,)
    table = Table.of("data", [category("source", 1), column, Column("y", NOISE)])
    assert default_features(table, "y") == ("source", column.name)


def test_a_headerless_x_that_counts_is_ticked():
    columns = [Column("col1", COUNTING), Column("col2", NOISE), Column("col3", NOISE)]
    assert default_features(Table.of("data", columns), "col3") == ("col1", "col2")


def test_totals_do_not_hide_a_row_number():
    columns = (Column("No", np.array([1.0, 2, 3])), Column("x", NOISE[:3]), Column("y", NOISE[:3]))
    table = Table("data", columns, np.arange(3), totals=(2,))
    assert default_features(table, "y") == ("x",)


def test_the_target_is_the_last_numeric_column_with_values():
    after = [category("city", 3), Column("sold", COUNTING, "date"), Column("z", NOISE * np.nan)]
    columns = [Column("x", NOISE), Column("y", NOISE), *after, Column("id", COUNTING)]
    assert default_target(Table.of("data", columns)) == "y"
    with pytest.raises(InputError, match="No column holds numbers"):
        default_target(Table.of("data", after))
