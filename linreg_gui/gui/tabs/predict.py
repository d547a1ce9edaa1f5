"""Predicting from typed values, with the current weights or an opened model file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtWidgets import QDateEdit, QLineEdit, QWidget

from linreg_gui.core.analysis.intervals import UNDECIDED
from linreg_gui.core.analysis.model import Model, model_at
from linreg_gui.core.analysis.prediction import Prediction, extrapolating, predict_one
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.features import Feature
from linreg_gui.core.explain.notes import unfinished_note
from linreg_gui.core.explain.tables import ResultTable
from linreg_gui.files.exports.predictions import Wanted
from linreg_gui.gui.kit.layouts import column, form, holding, row, scroll_through, scrolling
from linreg_gui.gui.kit.number_field import NumberField, parse_number
from linreg_gui.gui.kit.widgets import Choice, button, card, described, label, set_text
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.tabs.grid_table import GridTable
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.views.fit import FitView

INTERVALS = {"prediction": say("prediction interval"), "confidence": say("confidence interval")}


class PredictPage(Page):
    slow = True

    def __init__(self, predict_file: Callable[[], None]) -> None:
        super().__init__()
        self.adopt(FitView(), prefix="predict")
        self.opened: tuple[str, Model] | None = None
        self.prediction: Prediction | None = None
        self._asks_for: Model | None = None  # the model that the inputs were made for
        self._values: list[float] = []
        self._inputs = scrolling(QWidget())
        self._origin = label(look="hint", wrap=True)
        self._back = button(
            "use_current_run",
            tr("Use the current run"),
            tr("Close the model file and predict with the weights at the cursor."),
            lambda: self.use_model(None),
        )
        self.result = label(look="large", wrap=True)
        self.result.setObjectName("prediction")
        self.result.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.interval, self.caution = label(wrap=True), label(look="note", wrap=True)
        self.shares = GridTable("shares", tr("Each term's share of the prediction"))
        whole_file = button(
            "predict_file_button",
            tr("Predict a file…"),
            tr("Write a table's rows with a prediction beside each."),
            predict_file,
        )
        kinds = [(None, tr("no interval")), *((key, str(name)) for key, name in INTERVALS.items())]
        tip = tr("Add the columns lower and upper, at 95%.")
        self._interval = Choice("predict_interval", tr("Interval"), tip, lambda _: None, kinds, 9)
        tip = tr("Write only these of the file's columns, separated by semicolons.")
        self._keep = described(
            QLineEdit(placeholderText=tr("all columns")), "predict_keep", tr("Columns to keep"), tip
        )
        tip = tr("The name of the column that holds the predictions.")
        self._name = described(
            QLineEdit(placeholderText="prediction"), "predict_as", tr("Predicted column"), tip
        )
        heading = row(label(tr("Feature values"), "title"), None, self._back)
        footer = row(whole_file, self._interval, self._keep, self._name)
        given = holding(column(heading, self._origin, self._inputs, footer, margin=9), card())
        found = holding(
            column(self.result, self.interval, self.caution, self.shares, spacing=3, margin=9),
            card(),
        )
        self._left = evenly(column(given, found))
        self.setLayout(column(evenly(row(self._left, self.views[0]), 9, 10)))

    @property
    def wanted(self) -> Wanted:
        """Of a file that is predicted."""
        kept = [name.strip() for name in self._keep.text().split(";") if name.strip()]
        return Wanted(self._interval.value, kept or None, self._name.text().strip())

    def use_model(self, opened: tuple[str, Model] | None) -> None:
        self.opened = opened
        self.enlarge(None)
        self.refresh()

    def why_blank(self, frame: Frame) -> Text | None:
        return None if self.opened else super().why_blank(frame)

    def present(self, frame: Frame, changes: Change) -> None:
        model = self.opened[1] if self.opened else model_at(frame.moment, scored=False)
        before, self._asks_for = self._asks_for, model
        if before is None or (before.features, before.ranges) != (model.features, model.ranges):
            dataset = None if self.opened else frame.run.dataset
            self._values = [_typical(feature, model, dataset) for feature in model.features]
            inputs = [self._input(i, feature, model) for i, feature in enumerate(model.features)]
            scroll_through(self._inputs, holding(form(*inputs)))
        self._back.setVisible(self.opened is not None)
        set_text(self._origin, tr("Model file: {name}", name=self.opened[0]) if self.opened else "")
        self._show_prediction(model)
        self.views[0].setVisible(self.opened is None)  # a model file holds no rows to draw
        super().present(replace(frame, probe=None if self.opened else tuple(self._values)), changes)

    def _show_prediction(self, model: Model) -> None:
        found = self.prediction = predict_one(model, self._values)
        outside = extrapolating(found.outside) if found.outside else None
        cautions = [found.reason, unfinished_note(model), outside]
        value = "–" if model.status == "diverged" or found.reason else number(found.value, 7)
        self.result.setText(f"{model.predicts} = {value}")
        set_text(self.caution, " ".join(str(caution) for caution in cautions if caution))
        lines = _interval_lines(model, found)
        if model.original_units:
            lines.append(tr("The shares add up to {target}.", target=model.target))
        set_text(self.interval, "\n".join(lines))
        names = [*model.formula.names(typeset=True), tr("(intercept)")]
        numbers = np.column_stack(
            [np.append(found.terms, 1), model.fitted.weights, found.shares]
        ).tolist()
        grid = ResultTable(
            [tr("term"), tr("value"), tr("weight"), tr("share")],
            [[name, *cells] for name, cells in zip(names, numbers, strict=True)],
        )
        self.shares.show_grid(grid, self.frame.theme.scale if self.frame else 1)

    def _input(self, index: int, feature: Feature, model: Model) -> QWidget:
        key = f"value_{index}"

        def enter(value: float) -> None:
            self._values[index] = float(value)
            self.refresh()

        if feature.kind == "category":
            tip = tr("The categories seen in training.")
            choice = Choice(key, feature.name, tip, enter, enumerate(feature.levels), letters=8)
            choice.show_value(self._values[index])
            return choice
        if feature.origin:
            origin = QDate.fromString(feature.origin, Qt.DateFormat.ISODate)
            date = QDateEdit(origin.addDays(int(self._values[index])))
            date.setCalendarPopup(True)
            date.setDisplayFormat("yyyy-MM-dd")
            date.dateChanged.connect(lambda day: enter(origin.daysTo(day)))
            described(date, key, feature.name, tr("The date to predict for."))
            date.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            return date

        def enter_and_show(value: float) -> None:
            field.show_value(value, 15)
            enter(value)

        def follow_typing(text: str) -> None:
            with suppress(InputError):  # it may be half typed
                enter(parse_number(text))

        low, high = (number(end, 7) for end in model.ranges[feature.name])
        tip = tr("In training, this ran from {low} to {high}.", low=low, high=high)
        name = f"{feature.name} ({feature.unit})" if feature.unit else feature.name
        field = NumberField(key, name, tip, enter_and_show)
        field.textChanged.connect(follow_typing)
        with QSignalBlocker(field):
            field.show_value(self._values[index], 15)
        return field


def _interval_lines(model: Model, found: Prediction) -> list[str]:
    if any(np.isnan(ends).any() for ends in found.intervals.values()):
        return [str(UNDECIDED)]
    ends = [[number(end, 5) for end in each] for each in found.intervals.values()]
    lines = [
        tr("95% {interval}: {low} to {high}", interval=INTERVALS[kind], low=low, high=high)
        for kind, (_, low, high) in zip(found.intervals, ends, strict=True)
    ]
    if ends and model.uncertainty and model.uncertainty.of_another_fit:
        lines.insert(0, tr("Least squares predicts {value}.", value=ends[0][0]))
    return lines


def _typical(feature: Feature, model: Model, dataset: Dataset | None) -> float:
    """What fills a gap, a round number near the mean, or the commonest level. A model file has no
    `dataset`, and may know only the range and the first level."""
    if (fill := feature.fill) is not None:
        return feature.levels.index(fill) if isinstance(fill, str) else fill
    if dataset and feature.levels:
        return int(np.bincount(dataset.values(feature, dataset.trained).astype(int)).argmax())
    low, high = model.ranges.get(feature.name, (0.0, 0.0))
    if high == low:
        return low
    digits = 0 if feature.origin else 1 - int(np.floor(np.log10(high - low)))
    middle = (low + high) / 2
    if model.uncertainty and model.settings.fit_intercept and feature.degree:
        place = model.formula.power_places(feature)[0]
        middle = model.uncertainty.centre[place] + sum(feature.shifts[:1])
    elif dataset:
        middle = float(dataset.values(feature, dataset.trained).mean())
    return round(middle, digits) + 0.0
