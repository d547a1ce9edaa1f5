"""Predicting a whole file: its rows as they were, with a prediction beside each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from linreg_gui.core.analysis.model import Model
from linreg_gui.core.analysis.prediction import predict_table
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.data.table import Column
from linreg_gui.files.exports.spreadsheet import as_number, as_text, table_text
from linreg_gui.files.reading import ReadOptions, read_file


@dataclass(frozen=True)
class PredictedFile:
    text: str
    notes: list[Text]


def predict_file(
    model: Model,
    path: Path,
    options: ReadOptions,
    progress: Callable[[float], None] | None = None,
) -> PredictedFile:
    categories = tuple(f.name for f in model.features if f.kind == "category")
    options = replace(options, categories=options.categories + categories, keep_text=True)
    reading = read_file(path, options, progress)
    table = reading.table
    predictions, reasons = predict_table(model, table)

    # The cells go back as they were written, so the new column must follow their dialect.
    decimal = reading.used.decimal or "."
    separator = reading.used.separator or ""
    if separator not in (",", ";", "\t"):
        separator = "," if decimal == "." else ";"
    columns = {as_text(column.name): _cells(column) for column in table.columns}
    columns[_unused("prediction", columns)] = [as_number(p, decimal) for p in predictions.tolist()]
    notes = [*table.notes, *unfinished_note(model)]
    if reasons:
        name = _unused("prediction_note", columns)
        columns[name] = [str(reasons.get(index, "")) for index in range(len(table))]
        notes.append(
            say(
                "Rows without a prediction: {count} of {total}. The column “{name}” says why.",
                count=len(reasons),
                total=len(table),
                name=name,
            )
        )
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return PredictedFile(table_text(rows, separator), notes)


def unfinished_note(model: Model) -> list[Text]:
    if model.status == "converged":
        return []
    return [say("These weights, from epoch {epoch}, had not converged.", epoch=model.epochs)]


def _cells(column: Column) -> list[str]:
    numeric = ~np.isnan(column.values) & (column.kind == "number")
    pairs = zip(column.text or (), numeric.tolist(), strict=True)
    return [text if is_number else as_text(text) for text, is_number in pairs]


def _unused(name: str, taken: dict[str, list[str]]) -> str:
    candidates = (name if i == 1 else f"{name}_{i}" for i in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)
