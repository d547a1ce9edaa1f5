"""The controls for generated data. The data follow as they move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import log10
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.generate import (
    MAX_FEATURES,
    MAX_ROWS,
    Recipe,
    default_weight,
    feature_names,
)
from linreg_gui.gui.kit.layouts import column, form, grid, holding, row, scrolling
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Disclosure, Slider, button, label, set_quietly, spin

WEIGHTS_A_ROW = 3


class GeneratorPanel(QWidget):
    def __init__(self, generate: Callable[..., None], slide: Callable[..., None]) -> None:
        """Both are called with the recipe on show, and with what was changed as keywords."""
        super().__init__()
        self._generate = generate
        self._slide = slide
        self.recipe = Recipe()
        self._sliders: dict[str, tuple[Slider, Any, Callable[[float], float]]] = {}
        self.rows = spin(
            "rows",
            tr("Rows"),
            tr("How many rows to generate."),
            2,
            MAX_ROWS,
            lambda n: self._set(rows=n),
        )
        self.rows.setStepType(self.rows.StepType.AdaptiveDecimalStepType)
        self.count = spin(
            "feature_count",
            tr("Features"),
            tr("How many features to generate."),
            1,
            MAX_FEATURES,
            self._resize,
        )
        self.seed = spin(
            "data_seed",
            tr("Seed"),
            tr("The same seed gives the same data."),
            0,
            10**6,
            lambda n: self._set(seed=n),
        )
        self._weights: list[tuple[QWidget, NumberField]] = []
        self._grid = grid()
        self._scroll = scrolling(holding(self._grid))
        more = holding(
            form(
                self._slider(
                    "correlation", tr("Correlation"), tr("How alike the features are."), 0, 100, 100
                ),
                self._slider(
                    "scale_ratio",
                    tr("Unequal scales"),
                    tr("How many times wider the last feature is than the first."),
                    0,
                    40,
                    0,
                ),
                self._slider(
                    "outliers",
                    tr("Outliers"),
                    tr("The share of rows that lie far off."),
                    0,
                    30,
                    100,
                ),
                self._slider(
                    "curvature",
                    tr("Curvature"),
                    tr("The true weight of the first feature's square."),
                    -40,
                    40,
                    20,
                ),
            )
        )
        noise = self._slider(
            "noise", tr("Noise"), tr("The standard deviation of the noise in y."), 0, 150, 10
        )
        self._rows_slider = Slider(
            "rows_slider",
            tr("Rows"),
            tr("How many rows to generate."),
            lambda position: self._set(True, rows=int(float(f"{10 ** (position / 20):.2g}"))),
        )
        with QSignalBlocker(self._rows_slider):
            self._rows_slider.setRange(14, 120)
        rows = holding(row(self._rows_slider, self.rows))
        rows.setAccessibleName(tr("Rows"))
        go = button(
            "generate", tr("Generate"), tr("Use data generated from these settings."), self._set
        )
        self.setLayout(
            column(
                row(label(tr("Features")), self.count, None, label(tr("Seed")), self.seed),
                self._scroll,
                form(rows, noise),
                row(go, None, Disclosure("more_data", more)),
                more,
                spacing=4,
            )
        )

    def _slider(self, key: str, name: str, tip: str, low: int, high: int, unit: int) -> QWidget:
        """`unit` steps make 1; a unit of 0 means a log scale of ten steps a decade."""

        def to_value(position: int) -> float:
            return position / unit if unit else float(f"{10 ** (position / 10):.2g}")

        def to_position(value: float) -> float:
            return value * unit if unit else 10 * log10(value)

        slider = Slider(
            key, name, tip, lambda position: self._set(True, **{key: to_value(position)})
        )
        slider.setRange(low, high)
        value = NumberField(f"{key}_value", name, tip, lambda typed: self._type(key, typed))
        value.setFixedWidth(56)
        self._sliders[key] = (slider, value, to_position)
        both = holding(row(slider, value))
        both.setAccessibleName(name)
        return both

    def show_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        set_quietly(self.rows, recipe.rows)
        if not self._rows_slider.isSliderDown():
            set_quietly(self._rows_slider, round(20 * log10(recipe.rows)))
        set_quietly(self.count, len(recipe.weights))
        set_quietly(self.seed, min(recipe.seed, self.seed.maximum()))
        for key, (slider, value, to_position) in self._sliders.items():
            position = min(
                max(to_position(getattr(recipe, key)), slider.minimum()), slider.maximum()
            )
            set_quietly(slider, round(position))
            value.show_value(getattr(recipe, key))
        if len(self._weights) != len(recipe.weights) + 1:
            self._lay_out_weights(len(recipe.weights))
        for (_, field), weight in zip(self._weights, [*recipe.weights, recipe.bias], strict=True):
            field.show_value(weight)

    def show_truth(self, shown: bool) -> None:
        self._scroll.setVisible(shown)

    def _lay_out_weights(self, count: int) -> None:
        for cell, field in self._weights:
            cell.hide()
            field.setObjectName("")
            cell.deleteLater()
        self._weights = []
        for index, name in enumerate([*(n.replace("x", "w") for n in feature_names(count)), "b"]):
            field = NumberField(
                f"true_{index}",
                tr("True {name}", name=name),
                tr("The true value that training should find."),
                partial(self._set_weight, index),
            )
            field.setMinimumWidth(36)
            cell = holding(row(label(name), field, spacing=3))
            self._grid.addWidget(cell, *divmod(index, WEIGHTS_A_ROW))
            self._weights.append((cell, field))
        lines = min(-(-(count + 1) // WEIGHTS_A_ROW), 3)
        self._scroll.setFixedHeight(lines * (field.sizeHint().height() + 3) - 3)

    def _set_weight(self, index: int, value: float) -> None:
        *weights, bias = [
            value if i == index else old
            for i, old in enumerate([*self.recipe.weights, self.recipe.bias])
        ]
        self._set(weights=tuple(weights), bias=bias)

    def _type(self, key: str, value: float) -> None:
        changes: dict[str, Any] = {key: value}
        self._set(**changes)

    def _resize(self, count: int) -> None:
        added = [default_weight(index) for index in range(len(self.recipe.weights), count)]
        self._set(weights=(*self.recipe.weights[:count], *added))

    def _set(self, sliding: bool = False, **changes: Any) -> None:
        self.show_recipe(replace(self.recipe, **changes))
        (self._slide if sliding else self._generate)(self.recipe, **changes)
