"""Noisy data from known weights."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.table import Column, Table

MAX_FEATURES = 50
MAX_ROWS = 1_000_000
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    rows: int = 200
    weights: tuple[float, ...] = (3.0, -2.0)
    bias: float = 5.0
    noise: float = 1.5  # a standard deviation
    seed: int = 0
    correlation: float = 0.0  # between any two features
    scale_ratio: float = 1.0  # of the last feature's spread to the first's
    outliers: float = 0.0  # a share of the rows
    curvature: float = 0.0  # the weight of x₁²

    def __post_init__(self) -> None:
        within = (
            2 <= self.rows <= MAX_ROWS
            and 1 <= len(self.weights) <= MAX_FEATURES
            and 0 <= self.seed < 2**32
            and 0 <= self.correlation <= 1
            and 0 <= self.outliers <= 1
            and 0 <= self.noise <= 1e50
            and 1e-50 <= self.scale_ratio <= 1e50
            and abs(self.curvature) <= 1e50
        )
        if not within:
            raise InputError(say("The settings for generating data are out of range."))

    @property
    def truth(self) -> dict[str, float]:
        """The true weight of each term, by name."""
        names = feature_names(len(self.weights))
        return {**dict(zip(names, self.weights, strict=True)), f"{names[0]}^2": self.curvature}

    def true_value(self, table: Table, given: Mapping[str, Floats]) -> Floats:
        """y without noise, averaged over the table in the features that are not given."""
        total = np.asarray(self.bias)
        for index, name in enumerate(feature_names(len(self.weights))):
            x = given.get(name, table.column(name).values)
            part = self.weights[index] * x + (0 if index else self.curvature * x**2)
            total = total + (part if name in given else np.nanmean(part))
        return total


def feature_names(count: int) -> list[str]:
    if count == 1:
        return ["x"]
    return [f"x{index + 1}".translate(_SUBSCRIPTS) for index in range(count)]


def default_weight(index: int) -> float:
    """3, −2, then others that are easy to tell apart."""
    return (3.0, -2.0)[index] if index < 2 else round(4 * float(np.cos(2.4 * index + 0.3)), 1)


def generate(recipe: Recipe) -> Table:
    """The same seed draws the same numbers, so a moved slider bends the cloud, not redraws it."""
    random = np.random.RandomState(recipe.seed)
    rows = recipe.rows
    count = len(recipe.weights)
    X = random.uniform(-5, 5, (rows, count))
    noise = random.randn(rows)
    if recipe.correlation:
        # The first feature is the shared part, so it stays put and the others lean towards it.
        wanted = np.full((count, count), min(recipe.correlation, 1 - 1e-15))
        np.fill_diagonal(wanted, 1.0)
        exact = recipe.correlation == 1
        X = np.repeat(X[:, :1], count, axis=1) if exact else X @ np.linalg.cholesky(wanted).T
    X *= np.geomspace(1, recipe.scale_ratio, count)
    y: Floats = X @ recipe.weights + recipe.bias + recipe.noise * noise
    y += recipe.curvature * X[:, 0] ** 2
    if recipe.outliers:
        order = random.permutation(rows)
        size = random.uniform(3, 5, rows)
        wild = order[: round(recipe.outliers * rows)]
        y[wild] += (y.std() or 1.0) * size[wild]
    columns = zip(feature_names(count), np.ascontiguousarray(X.T), strict=True)
    return Table.of(say("Generated"), [*(Column(*pair) for pair in columns), Column("y", y)])


def houses(rows: int = 300) -> Table:
    """Made-up flats. Distance has the smallest raw weight and the second largest effect."""
    random = np.random.RandomState(7)
    area = np.clip(random.normal(90, 28, rows), 28, 190).round()
    bedrooms = np.clip((area / 32 + random.normal(0, 0.6, rows)).round(), 1, 6)
    floor = random.randint(1, 26, rows).astype(float)
    metro = np.clip(random.gamma(2.2, 480, rows), 60, 4000).round(-1)
    age = random.randint(0, 41, rows).astype(float)
    price = 90 + 2.8 * area + 9 * bedrooms + 1.1 * floor - 0.06 * metro - 1.7 * age
    price = (price + random.normal(0, 22, rows)).round(1)
    names = ("area_m2", "bedrooms", "floor", "metro_distance_m", "age_years", "price_thousands")
    values = (area, bedrooms, floor, metro, age, price)
    return Table.of(
        say("House prices"), [Column(*pair) for pair in zip(names, values, strict=True)]
    )
