"""Predicting a whole file: its rows as they were, with a prediction beside each."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from linreg_gui.core.analysis.model import Model
from linreg_gui.core.analysis.prediction import Predictions, predict_table
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.table import Column
from linreg_gui.core.explain.notes import unfinished_note
from linreg_gui.files.exports.spreadsheet import as_number, as_text, table_text
from linreg_gui.files.reading import Reading, ReadOptions, read_file


@dataclass(frozen=True)
class PredictedFile:
    text: str
    notes: list[Text]


def predict_file(
    model: Model, path: Path, options: ReadOptions, progress: Progress = unobserved
) -> PredictedFile:
    reading, found = _read_and_predict(model, path, options, progress)
    table = reading.table

    # The cells go back as they were written, so the new column must follow their dialect.
    decimal = reading.used.decimal or "."
    separator = reading.used.separator or ""
    if separator not in (",", ";", "\t"):
        separator = "," if decimal == "." else ";"
    columns = {as_text(column.name): _cells(column) for column in table.columns}
    columns[_unused("prediction", columns)] = [as_number(p, decimal) for p in found.values.tolist()]
    notes = [*table.notes, *found.notes, unfinished_note(model)]
    name, remarks = _unused("prediction_note", columns), found.reasons | found.extrapolated
    if remarks:
        shown = cache(str)  # most rows share their remark
        columns[name] = [shown(remarks.get(index, "")) for index in range(len(table))]
    counts = {"total": len(table), "name": name}
    if found.reasons:
        notes.append(
            say(
                "Rows without a prediction: {count} of {total}. The column “{name}” says why.",
                count=len(found.reasons),
                **counts,
            )
        )
    if found.extrapolated:
        notes.append(
            say(
                "Rows outside the training range: {count} of {total}. The column “{name}” marks "
                "them.",
                count=len(found.extrapolated),
                **counts,
            )
        )
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return PredictedFile(table_text(rows, separator), [note for note in notes if note])


def _read_and_predict(
    model: Model, path: Path, given: ReadOptions, progress: Progress
) -> tuple[Reading, Predictions]:
    """The model's gap markers, column types and levels always hold.

    Its other options hold only for a file that cannot be used without them, since a new file may
    well have another dialect.
    """
    own = model.reading
    levels = tuple((f.name, f.levels) for f in model.features if f.kind == "category")
    given = replace(
        given,
        missing=(*own.missing, *given.missing),
        real=(*own.real, *given.real, *(level for _, known in levels for level in known)),
        categories=(*given.categories, *(name for name, _ in levels)),
        numbers=(*given.numbers, *(f.name for f in model.features if f.kind == "number")),
        dates=(*given.dates, *(f.name for f in model.features if f.kind == "date")),
        minutes=(*own.minutes, *given.minutes),
        keep_totals=own.keep_totals or given.keep_totals,
        levels=levels,
        keep_text=True,
    )

    def attempt(options: ReadOptions) -> tuple[Reading, Predictions]:
        reading = read_file(path, options, progress)
        if options.sheet is None and own.sheet in set(reading.sheets) - {reading.used.sheet}:
            reading = read_file(path, replace(options, sheet=own.sheet), progress)
        return reading, predict_table(model, reading.table)

    known = {
        key: v for key, v in vars(own).items() if getattr(given, key) is None and v is not None
    }
    if "range" in known:  # a new file has another number of rows
        known["range"] = known["range"].rstrip("0123456789")
    try:
        return attempt(given)
    except AmbiguousError as error:
        if (key := error.question.option) not in known:
            raise
        reading, found = _read_and_predict(
            model, path, replace(given, **{key: known[key]}), progress
        )
        note = say(
            "{question} It was read as the training data were.", question=error.question.text
        )
        return reading, replace(found, notes=[note, *found.notes])
    except InputError as error:
        try:
            return attempt(replace(given, **known))
        except InputError:
            raise error from None


def _cells(column: Column) -> list[str]:
    numeric = ~np.isnan(column.values) & (column.kind == "number")
    pairs = zip(column.text or (), numeric.tolist(), strict=True)
    return [text if is_number else as_text(text) for text, is_number in pairs]


def _unused(name: str, taken: dict[str, list[str]]) -> str:
    candidates = (name if i == 1 else f"{name}_{i}" for i in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)
