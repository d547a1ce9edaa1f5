"""The numbers that a run trains on: X, y, and which rows are held out."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.features import Feature, check_terms, expand_all, term_names
from linreg_gui.core.data.roles import default_features
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.quadratic.geometry import Geometry
from linreg_gui.core.quadratic.summary import Summary, row_blocks, summarize
from linreg_gui.core.training.settings import Settings

LARGEST, SMALLEST = 1e100, 1e-100  # squares and products must stay within floating point


class Dataset:
    """Never changed once built, so both threads may read it."""

    def __init__(
        self,
        X: Floats,
        y: Floats,
        features: Sequence[Feature],
        target: str,
        settings: Settings,
        table_rows: Ints | None = None,
    ) -> None:
        self.X, self.y = X, y
        self.features, self.target = tuple(features), target
        self.terms = term_names(features)
        self.table_rows = table_rows  # where each row stands in its table
        self.train_rows, self.test_rows = _split(len(y), settings)
        self.train = self._summary(self.train_rows)
        self.test = None if self.test_rows is None else self._summary(self.test_rows)
        self._geometries: dict[tuple[bool, bool], Geometry] = {}
        self._longest_rows: dict[Geometry, float] = {}

    def geometry(self, standardize: bool, intercept: bool) -> Geometry:
        key = (standardize, intercept)
        if key not in self._geometries:
            standard = None if standardize else self.geometry(True, intercept)
            self._geometries[key] = Geometry(self.train, self.test, intercept, standard)
        return self._geometries[key]

    def longest_row(self, geometry: Geometry) -> float:
        """The largest ‖x‖² among the training rows, which bounds a mini-batch's curvature."""
        if geometry not in self._longest_rows:
            blocks = row_blocks(len(self.y), len(self.terms) + 1, self.train_rows)
            batches = (geometry.scaling.batch(self.X[rows], self.y[rows]).X for rows in blocks)
            self._longest_rows[geometry] = max(float(np.vecdot(X, X).max()) for X in batches)
        return self._longest_rows[geometry]

    @cached_property
    def held_out(self) -> Bools:
        mask = np.zeros(len(self.y), bool)
        if self.test_rows is not None:
            mask[self.test_rows] = True
        return mask

    @cached_property
    def term_ranges(self) -> Floats:
        """Each term's smallest and largest value among the training rows."""
        trained = True if self.test is None else ~self.held_out[:, None]
        lows = self.X.min(axis=0, where=trained, initial=np.inf)
        return np.column_stack([lows, self.X.max(axis=0, where=trained, initial=-np.inf)])

    def residuals(self, original_weights: Floats) -> Floats:
        """y − ŷ for every row."""
        with np.errstate(all="ignore"):
            return self.y - (self.X @ original_weights[:-1] + original_weights[-1])

    def _summary(self, rows: Ints | None) -> Summary:
        summary = summarize(self.X, self.y, rows)
        with np.errstate(all="ignore"):
            fine = (summary.sizes == 0) | ((summary.sizes > SMALLEST) & (summary.sizes < LARGEST))
        if fine.all():
            return summary
        # NaN spreads to later columns in the summary, so look for the first cause in the data.
        first = int(np.argmin(fine))
        columns = list(zip([*self.terms, self.target], [*self.X.T, self.y], strict=True))
        for name, values in columns:
            if np.isnan(values).any():
                raise InputError(
                    say(
                        "“{name}” is NaN at row index {row}. Drop or fill the rows with gaps.",
                        name=name,
                        row=int(np.argmax(np.isnan(values))),
                    )
                )
        raise InputError(
            say(
                "“{name}” holds values that are infinite or too extreme to square "
                "(beyond 1e100, or all below 1e-100). Rescale it.",
                name=columns[first][0],
            )
        )


def _split(n: int, settings: Settings) -> tuple[Ints | None, Ints | None]:
    held_out = max(1, round(n * settings.test_fraction)) if settings.test_fraction else 0
    if n - held_out < 2:
        raise InputError(
            say(
                "Fitting needs at least two rows. Rows left to train on: {rows}.", rows=n - held_out
            )
            if n
            else say("There are no rows to train on.")
        )
    if not held_out:
        return None, None
    # RandomState, unlike default_rng, promises the same numbers in every NumPy version.
    order = np.random.RandomState(settings.seed).permutation(n)
    return np.sort(order[held_out:]), np.sort(order[:held_out])


def usable_rows(table: Table, columns: Sequence[Column]) -> Bools:
    usable = np.ones(len(table), bool)
    for column in columns:
        usable &= ~np.isnan(column.values)
    usable[list(table.totals)] = False
    return usable


def starting_features(table: Table, target: str) -> tuple[str, ...]:
    """The default features. Having none usually means that the file was misunderstood."""
    features = default_features(table, target)
    if not features and len(table) > 1:
        raise InputError(
            say("No column besides the target “{name}” can serve as a feature.", name=target)
        )
    return features


def from_table(table: Table, target: str, features: Sequence[str], settings: Settings) -> Dataset:
    outcome = table.column(target)
    columns = list(dict.fromkeys(table.column(name) for name in features))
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
    if len(rows) < min(2, len(table) - len(table.totals)):
        emptiest = max([outcome, *columns], key=lambda column: np.isnan(column.values).sum())
        raise InputError(
            say("Fewer than two rows are complete. “{name}” has the most gaps.", name=emptiest.name)
        )
    _split(len(rows), settings)
    used = slice(None) if len(rows) == len(table) else rows
    learned = [Feature.learn(column, column.values[used], settings.degree) for column in columns]
    check_terms(learned, len(rows))
    values = [feature.read(column)[used] for feature, column in zip(learned, columns, strict=True)]
    X = expand_all(learned, values, len(rows))
    return Dataset(X, outcome.values[used], learned, outcome.name, settings, rows)
