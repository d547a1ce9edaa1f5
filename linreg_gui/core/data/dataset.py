"""One version of a table as the numbers of a fit: X, y, and which rows are held out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import ALL, Bools, Floats, Ints, Rows
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.design import Design
from linreg_gui.core.data.features import Feature, check_terms, term_names
from linreg_gui.core.data.roles import default_features
from linreg_gui.core.data.table import Column, Edits, Table

Origins = tuple[tuple[str, str], ...]  # date columns, and the day that each counts from
GOLDEN_RATIO = (1 + 5**0.5) / 2
BUILT_CELLS = 250_000  # an X this small is built once, which makes mini-batches quicker


@dataclass(frozen=True)
class Split:
    test_fraction: float = 0.0
    seed: int = 0

    def of(self, n: int) -> tuple[Ints | None, Ints | None]:
        """The training and the test rows among n; None and None if all are for training."""
        held_out = max(1, round(n * self.test_fraction)) if self.test_fraction else 0
        if n == 0:
            raise InputError(say("There are no rows to train on."))
        if (rows := n - held_out) < 2:
            raise InputError(
                say("Fitting needs at least two rows. Rows left to train on: {rows}.", rows=rows)
            )
        if not held_out:
            return None, None
        # RandomState, unlike default_rng, promises the same numbers in every NumPy version.
        order = np.random.RandomState(self.seed).permutation(n)
        return np.sort(order[held_out:]), np.sort(order[:held_out])

    def among(
        self, table: Table, columns: Sequence[Column], rows: Ints
    ) -> tuple[Ints | None, Ints | None]:
        """As `of`, for these rows of a table. Editing one row moves no other to the other side."""
        edits = table.edits
        if not (self.test_fraction and edits):
            return self.of(len(rows))
        unedited = usable_rows(replace(table, edits=Edits()), columns)
        first = np.setdiff1d(
            np.union1d(table.row_numbers[unedited], [*edits.deleted]), [*edits.added]
        )
        numbers = table.row_numbers[rows]
        # Multiples of the golden ratio spread the added rows evenly over both sides.
        tested = (numbers + self.seed) * GOLDEN_RATIO % 1 < self.test_fraction
        tested &= ~np.isin(numbers, first)
        with suppress(InputError):  # nearly all the rows were added
            tested |= np.isin(numbers, first[self.of(len(first))[1]])
        Split().of(int((~tested).sum()))  # refuses too few
        return (np.flatnonzero(~tested), np.flatnonzero(tested)) if tested.any() else (None, None)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows are counted among those used, unless their name says table."""

    table: Table
    target: str
    features: tuple[Feature, ...]
    X: Floats | Design
    y: Floats
    train_rows: Ints | None = None  # None for all
    test_rows: Ints | None = None
    table_rows: Ints | None = None  # where each row stands in the table; None if all are used
    unseen_table_rows: tuple[int, ...] = ()  # test rows with a level that training never saw
    restored: bool = False  # its features come from a file, perhaps learned by other rules

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return term_names(self.features)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @property
    def origins(self) -> Origins:
        return tuple((feature.name, feature.origin) for feature in self.features if feature.origin)

    @property
    def trained(self) -> Rows:
        return ALL if self.train_rows is None else self.train_rows

    def in_table(self, rows: Rows) -> Rows:
        return rows if self.table_rows is None else self.table_rows[rows]

    def row_numbers(self, rows: Rows) -> Ints:
        """What the file calls them."""
        return self.table.row_numbers[self.in_table(rows)]

    def values(self, feature: Feature, rows: Rows) -> Floats:
        return feature.read(self.table.column(feature.name), self.in_table(rows))

    @cached_property
    def held_out(self) -> Bools:
        mask = np.zeros(len(self.y), bool)
        if self.test_rows is not None:
            mask[self.test_rows] = True
        return mask

    @cached_property
    def ranges(self) -> dict[str, tuple[float, float]]:
        """Of each number and date feature, among the training rows."""
        ranges = {}
        for feature in self.features:
            if feature.kind != "category":
                values = self.values(feature, self.trained)
                ranges[feature.name] = (float(values.min()), float(values.max()))
        return ranges

    def residuals(self, original_weights: Floats) -> Floats:
        """y − ŷ for every row."""
        with np.errstate(all="ignore"):
            return self.y - (self.X @ original_weights[:-1] + original_weights[-1])


def usable_rows(table: Table, columns: Sequence[Column]) -> Bools:
    usable = np.ones(len(table), bool)
    for column in columns:
        usable &= ~np.isnan(column.values)
    usable[table.set_aside] = False
    return usable


def starting_features(table: Table, target: str) -> tuple[str, ...]:
    """The default features. Having none usually means that the file was misunderstood."""
    features = default_features(table, target)
    if not features and len(table) > 1:
        raise InputError(
            say("No column besides the target “{name}” can serve as a feature.", name=target)
        )
    return features


def learn_features(
    columns: Sequence[Column],
    used: Rows,
    trained: Rows,
    degree: int,
    intercept: bool,
    origins: Origins = (),
) -> tuple[Feature, ...]:
    given = dict(origins).get
    return tuple(Feature.learn(c, used, trained, degree, intercept, given(c.name)) for c in columns)


def from_table(
    table: Table,
    target: str,
    names: Sequence[str],
    split: Split,
    degree: int,
    intercept: bool,
    origins: Origins = (),
) -> Dataset:
    columns = list(dict.fromkeys(table.column(name) for name in names))
    rows = _complete_rows(table, table.column(target), columns)
    train_rows, _ = split.among(table, [table.column(target), *columns], rows)
    used = ALL if len(rows) == len(table) else rows
    trained = used if train_rows is None else rows[train_rows]
    features = learn_features(columns, used, trained, degree, intercept, origins)
    return replace(with_features(table, target, features, split), restored=False)


def with_features(table: Table, target: str, features: Sequence[Feature], split: Split) -> Dataset:
    """For features that have been learned already."""
    outcome, columns = table.column(target), [table.column(f.name) for f in features]
    rows = _complete_rows(table, outcome, columns)
    check_terms(features, len(rows))
    train_rows, test_rows = split.among(table, [outcome, *columns], rows)
    unseen = np.zeros(len(rows), bool)
    if test_rows is not None:
        for feature, column in zip(features, columns, strict=True):
            if feature.kind == "category":
                unseen[test_rows] |= np.isnan(feature.read(column, rows[test_rows]))
    unseen_rows = tuple(rows[unseen].tolist())
    if test_rows is not None and unseen_rows:
        tested = np.isin(np.arange(len(rows)), test_rows)[~unseen]
        rows, train_rows = rows[~unseen], np.flatnonzero(~tested)
        test_rows = np.flatnonzero(tested) if tested.any() else None
    table_rows = None if len(rows) == len(table) else rows
    design = Design(table, features, table_rows)
    X = design[ALL] if len(rows) * len(term_names(features)) <= BUILT_CELLS else design
    y = outcome.values if table_rows is None else outcome.values[table_rows]
    placed = (train_rows, test_rows, table_rows, unseen_rows)
    return Dataset(table, outcome.name, tuple(features), X, y, *placed, restored=True)


def _complete_rows(table: Table, outcome: Column, columns: Sequence[Column]) -> Ints:
    if outcome in columns:
        raise InputError(say("“{name}” cannot be both target and feature.", name=outcome.name))
    for column in (outcome, *columns):
        if column.question:
            raise AmbiguousError(column.question)
    if outcome.kind != "number":
        raise InputError(
            say("The target must hold numbers, and “{name}” does not.", name=outcome.name)
        )
    rows = np.flatnonzero(usable_rows(table, [outcome, *columns]))
    if len(rows) < min(2, len(table) - len(table.set_aside)):
        emptiest = max([outcome, *columns], key=lambda column: np.isnan(column.values).sum())
        raise InputError(
            say("Fewer than two rows are complete. “{name}” has the most gaps.", name=emptiest.name)
        )
    return rows
