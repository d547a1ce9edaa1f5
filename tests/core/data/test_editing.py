"""Edits and test files, on the table itself."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from linreg_gui.core.analysis.appending import with_test_file, without_test_file
from linreg_gui.core.analysis.matching import comparable
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data import editing
from linreg_gui.core.data.drawing import drawn_table, what_is_missing
from linreg_gui.core.data.features import baselines_in
from linreg_gui.core.data.generate import Recipe, generate, houses
from linreg_gui.core.data.table import Column, Edits, Table

NAN = np.nan
TABLE = Table(
    "t",
    (
        Column("x", np.array([1.0, 2, NAN, 4]), bad_cells={2: "?!"}),
        Column("g", np.array([0.0, 1, 1, 0]), "category", ("a", "c")),
        Column("day", np.zeros(4), "date"),
    ),
    np.array([2, 3, 4, 5]),
    totals=(3,),
)


def test_cells_take_numbers_levels_and_dates():
    table = editing.set_cells(TABLE, 4, {"x": 7.5, "g": "b", "day": "1970-02-01 12:00"})
    x, g, day = table.columns
    assert (x.values[2], x.bad_cells, day.values[2]) == (7.5, {}, 31.5)
    assert [g.levels[int(code)] for code in g.values] == list("acba")
    assert table.edits.changed == {(4, "x"), (4, "g"), (4, "day")}
    assert editing.set_cells(table, 4, {"x": 7.5, "g": "b"}) is table
    assert np.isnan(editing.set_cells(TABLE, 2, {"g": NAN}).column("g").values[0])


@pytest.mark.parametrize("cell", [{"x": "many"}, {"x": -1e101}, {"g": 1.0}, {"day": "soon"}])
def test_a_cell_refuses_what_its_column_cannot_hold(cell):
    with pytest.raises(InputError, match=r"cannot hold|not a date"):
        editing.set_cells(TABLE, 2, cell)


def test_rows_keep_their_numbers_and_marks_when_others_go():
    table = editing.delete_rows(editing.exclude_rows(TABLE, [2, 3]), [2])
    assert (table.row_numbers.tolist(), table.totals) == ([3, 4, 5], (2,))
    assert (table.column("x").bad_cells, table.edits.excluded) == ({1: "?!"}, {3})
    table = editing.add_rows(editing.delete_rows(table, [5]), {"x": [8.0, 9.0]})
    assert (table.row_numbers.tolist(), table.totals) == ([3, 4, 6, 7], ())
    edits = editing.delete_rows(editing.set_cells(table, 6, {"x": 0.0}), [7]).edits
    assert (edits.added, edits.deleted, edits.changed) == ({6}, {2, 5}, set())
    assert editing.include_rows(TABLE, [5]).totals == ()
    assert editing.add_rows(drawn_table(), {}).row_numbers.tolist() == [1]


def test_a_test_file_is_appended_and_leaves_no_trace():
    x = Column("X", np.array([NAN, 6.0]), bad_cells={0: "n"})
    test = Table(
        "new",
        (x, Column("g", np.array([1.0, NAN]), "category", ("a", "b"))),
        np.array([1, 2]),
        (1,),
    )
    both = with_test_file(TABLE, test, ["x", "g"])
    assert (both.row_numbers.tolist(), both.totals) == ([2, 3, 4, 5, -1, -2], (3, 5))
    assert_array_equal(both.column("g").values, [0, 2, 2, 0, 1, NAN])
    assert both.column("x").bad_cells == {2: "?!", 4: "n"}
    again = without_test_file(editing.delete_rows(both, [-1, 2]))
    assert (again.row_numbers.tolist(), again.edits) == ([3, 4, 5], Edits(deleted={2}))


@pytest.mark.parametrize(
    ("values", "unit", "learned", "known", "is_refused"),
    [
        ([0.2, 0.5, 0.6], "", "%", (20, 60), True),
        ([20, 50, 63], "", "%", (20, 60), False),
        ([17, 63], "%", "", (0.2, 0.6), True),
        ([15, 65], "%", "", (0.2, 0.6), False),  # too far outside to be those
        ([0.2, 0.5], "", "kg", (20, 60), False),
    ],
)
def test_percentages_are_not_taken_for_fractions(values, unit, learned, known, is_refused):
    column = Column("share", np.array(values, float), unit=unit)
    if is_refused:
        with pytest.raises(InputError, match=f"ran from {known[0]} to {known[1]}"):
            comparable(column, "number", learned, known)
    else:
        same, note = comparable(column, "number", learned, known)
        assert same is column and (learned or unit) in str(note)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("g", "COLUMN=LEVEL"), ("h=a", "no column “h”"), ("x=1", "no category"), ("g=b", "no level")],
)
def test_a_wrong_baseline_is_named(written, cause):
    assert baselines_in(TABLE, ["G= C"]) == {"g": "c"}
    with pytest.raises(InputError, match=cause):
        baselines_in(TABLE, [written])


def test_two_points_at_different_x_are_enough():
    assert what_is_missing(drawn_table([(1, 1), (2, 1)])) is None
    assert "another x" in str(what_is_missing(drawn_table([(1, 1), (1, 2)])))


def test_the_true_value_averages_over_the_features_that_are_not_given():
    recipe = Recipe(curvature=0.5)
    table = generate(recipe)
    first, second, _ = (column.values for column in table.columns)
    assert recipe.true_value(table, {"x₁": 4.0}) == pytest.approx(12 + 8 - 2 * second.mean() + 5)
    rest = np.mean(3 * first + first**2 / 2) + 5
    assert recipe.true_value(table, {"x₂": 4.0}) == pytest.approx(rest - 8)


def test_outliers_lie_three_to_five_deviations_too_high():
    plain, wild = (generate(Recipe(outliers=share)).column("y").values for share in (0, 0.5))
    lifts = (wild - plain)[wild != plain] / plain.std()
    assert 3 < lifts.min() < 3.2 and 4.8 < lifts.max() < 5


@pytest.mark.parametrize(
    "edge",
    [
        {"rows": 2, "weights": (1.0,)},
        {"correlation": 1.0, "outliers": 1.0},
        {"noise": 0.0, "seed": 2**32 - 1},
    ],
)
def test_a_recipe_may_go_to_its_limits_but_not_beyond(edge):
    assert len(generate(Recipe(**edge))) == edge.get("rows", 200)
    for beyond in ({"rows": 1}, {"correlation": 1.5}, {"outliers": 1.5}, {"seed": 2**32}):
        with pytest.raises(InputError, match="out of range"):
            Recipe(**edge | beyond)


def test_the_made_up_flats_have_the_effects_that_they_are_said_to_have():
    *features, price = (column.values for column in houses(20_000).columns)
    weights = np.linalg.lstsq(np.c_[*features, price**0], price)[0]
    assert weights == pytest.approx([2.8, 9, 1.1, -0.06, -1.7, 90], rel=0.06)
    effects = np.abs(weights[:-1]) * np.std(features, axis=1)
    assert np.abs(weights).argmin() == np.argsort(-effects)[1] == 3
    assert np.corrcoef(features[:2])[0, 1] > 0.7
