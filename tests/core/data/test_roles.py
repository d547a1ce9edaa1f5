import numpy as np
import pytest

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.roles import default_features, default_target, unticked_reasons
from linreg_gui.core.data.table import Column, Table

ROWS = 60
COUNTING = np.arange(1.0, ROWS + 1)
NOISE = np.random.default_rng(0).normal(size=ROWS)
OUTCOME = np.random.default_rng(1).normal(size=ROWS)
SHUFFLED = np.random.default_rng(0).permutation(COUNTING)


def category(name, levels, rows=ROWS):
    names = tuple(f"level {index:04}" for index in range(levels))
    return Column(name, np.arange(rows) % float(levels), "category", names)


def table_with(column):
    area, y = (np.resize(values, len(column.values)) for values in (NOISE, OUTCOME))
    return Table.of("data", [column, Column("area", area), Column("y", y)])


@pytest.mark.parametrize(
    ("column", "reason"),
    [
        (Column("No", COUNTING), "row number"),
        (Column("col1", COUNTING - 1), "row number"),
        (Column("Unnamed: 0", SHUFFLED), "row number"),
        (Column("customer_id", SHUFFLED * 37), "identifier"),
        (Column("PassengerId", COUNTING), "identifier"),
        (category("ID", ROWS), "identifier"),
        (Column("Order", COUNTING), "row number"),
        (Column("EmployeeNumber", SHUFFLED), "row number"),
        (Column("Account", 400_000 + SHUFFLED * 37), "identifier"),
        (Column("customerid", 5000 + COUNTING % 7), "identifier"),
        (Column("Postal Code", 10_000 + COUNTING % 3), "identifier"),
        (category("zip", 3), "identifier"),
        (Column("phone", 2e9 + SHUFFLED * 1e8), "identifier"),
        (Column("invoiceNo", 500_000 + SHUFFLED * 37), "identifier"),
        (Column("age", np.where(COUNTING < 14, np.nan, NOISE)), "too many gaps"),
        (
            Column("depth", NOISE * np.nan, bad_cells=dict.fromkeys(range(ROWS), "?!")),
            "unreadable cells",
        ),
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
        Column("acid", SHUFFLED),
        Column("price index", NOISE),
        Column("room number", COUNTING % 4),
        Column("start", 1.7e9 + COUNTING * 86400),
        Column("cell number", SHUFFLED**3),
        Column("mobile share", NOISE),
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


@pytest.mark.parametrize("name", ["n", "k", "Messung", "lfd", "col7"])
@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("first", [0, 1])
def test_a_counter_of_any_name_and_place_is_neither_feature_nor_target(name, place, first):
    columns = [Column("area", NOISE), Column("price", OUTCOME)]
    columns.insert(place, Column(name, COUNTING - 1 + first))
    table = Table.of("data", columns)
    assert default_target(table) == "price"
    assert unticked_reasons(table, "price") == {name: say("row number")}


@pytest.mark.parametrize(
    ("area", "y", "features"),
    [
        (NOISE, COUNTING / 5 + NOISE + OUTCOME, ("col1", "col2")),  # a trend
        (NOISE, OUTCOME, ("col2",)),
        (NOISE, np.sort(OUTCOME), ("col2",)),  # sorted by the target
        (np.sort(NOISE), 9 * np.sort(NOISE) + OUTCOME, ("col2",)),  # sorted by a feature
    ],
)
def test_a_counter_is_ticked_only_for_a_trend_of_its_own(area, y, features):
    columns = [Column("col1", COUNTING), Column("col2", area), Column("col3", y)]
    assert default_features(Table.of("data", columns), "col3") == features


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


def test_gaps_together_cost_at_most_a_fifth_of_the_rows_with_a_target():
    def lacking(name, start, count):
        return Column(
            name, np.where((start < COUNTING) & (start + count >= COUNTING), np.nan, NOISE)
        )

    columns = [lacking("a", 0, 7), lacking("b", 10, 4), lacking("c", 20, 3), lacking("d", 48, 12)]
    table = Table.of("data", [*columns, Column("y", np.where(COUNTING > 50, np.nan, OUTCOME))])
    assert unticked_reasons(table, "y") == {"a": say("too many gaps")}


def test_labels_that_restate_another_column():
    dose, land = Column("dose", np.arange(ROWS) % 5 / 2), category("land", 12)
    columns = [category("standard", 5), dose, category("region", 4), land, category("sex", 7)]
    reasons = unticked_reasons(Table.of("data", [*columns, Column("y", NOISE)]), "y")
    assert {name: str(why) for name, why in reasons.items()} == {
        "standard": "restates dose",
        "region": "restates land",
    }


def test_the_target_is_neither_constant_nor_mostly_empty():
    after = [
        Column("year", np.full(ROWS, 2024.0)),
        Column("sum", np.where(COUNTING < 5, NOISE, np.nan)),
    ]
    assert default_target(Table.of("data", [Column("x", NOISE), Column("y", NOISE), *after])) == "y"


@pytest.mark.parametrize("name", ["Day number", "WeekNumber", "atomic number"])
def test_a_counted_quantity_is_a_feature(name):
    table = Table.of("t", [Column(name, COUNTING), Column("z", SHUFFLED), Column("y", COUNTING**2)])
    assert default_features(table, "y") == (name, "z")


@pytest.mark.parametrize("counter", [COUNTING + 100, COUNTING[::-1], COUNTING + (COUNTING > 9)])
def test_a_counter_from_anywhere_is_not_guessed_as_the_target(counter):
    columns = [Column("area", NOISE), Column("price", OUTCOME), Column("n", counter)]
    assert default_target(Table.of("data", columns)) == "price"
    assert default_target(Table.of("data", columns), features=["area", "price"]) == "n"


@pytest.mark.parametrize(
    ("values", "is_key"),
    [
        (1000 + SHUFFLED * 37, True),
        (900 + SHUFFLED * 37, False),  # some are short
        (5000 + SHUFFLED * 370, False),  # of two lengths
        (500_000 + SHUFFLED * 37_000, True),  # long enough to differ by a digit
        (500_000 + SHUFFLED**4 * 37, False),
        (5000 + COUNTING % 20 * 37, False),  # too few different ones for their length
        (999_990 + COUNTING % 20 * 37, False),
        (5e6 + COUNTING % 20 * 37, True),
        (1000.5 + SHUFFLED * 37, False),
    ],
)
def test_keys_are_long_whole_numbers_of_about_one_length(values, is_key):
    assert ("account" in unticked_reasons(table_with(Column("account", values)), "y")) == is_key


@pytest.mark.parametrize(
    ("levels", "rows", "reason"),
    [
        (2, 2, None),
        (3, 3, "free text"),
        (10, 15, None),
        (11, 21, "free text"),
        (11, 22, None),
        (30, 100, None),
        (31, 154, "too many categories"),
        (31, 155, None),
        (201, 5000, "too many categories"),
    ],
)
def test_categories_need_rows_for_their_levels(levels, rows, reason):
    reasons = unticked_reasons(table_with(category("kind", levels, rows)), "y")
    assert reasons.get("kind") == (reason and say(reason))
