"""Predicting a whole file: its rows as they were, with a prediction beside each."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from linreg_gui.core.analysis.intervals import OF_ANOTHER_FIT, Interval
from linreg_gui.core.analysis.model import Model
from linreg_gui.core.analysis.prediction import Predictions, extrapolating, predict_table
from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.messages import Message, Text, joined, say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.table import Table
from linreg_gui.core.explain.notes import unfinished_note
from linreg_gui.files.exports.spreadsheet import BOM, as_text, as_texts, table_text
from linreg_gui.files.new_rows import like_model, read_like
from linreg_gui.files.reading import Reading, ReadOptions

if TYPE_CHECKING:
    import polars as pl

CELLS_AT_ONCE = 2**17
ROWS_NAMED = 3


@dataclass(frozen=True)
class Wanted:
    interval: Interval | None = None
    keep: Sequence[str] | None = None  # the only columns to write beside the prediction
    name: str = ""  # of the predicted column


class PredictedFile:
    """The cells go back as they were written, so the new columns follow their dialect.

    It lets go of the table's numbers, which makes room for the text.
    """

    def __init__(self, model: Model, reading: Reading, wanted: Wanted) -> None:
        import polars as pl  # not needed at start-up

        table = reading.table
        sheet = reading.outline.sheet
        pairs = zip(table.columns, reading.columns, strict=True)
        places = {column: place for column, place in pairs if place is not None}
        asked = table.columns if wanted.keep is None else map(table.column, wanted.keep)
        kept = [column for column in dict.fromkeys(asked) if column in places]
        found = predict_table(model, table, wanted.interval)
        self._numbers = np.vstack([found.values, *(() if found.bounds is None else found.bounds)])
        self._remarks, self._remark_of = _remarks(found)
        self._has_notes = wanted.keep is None and len(self._remarks) > 1
        self._header = [as_text(column.name) for column in kept]
        added = [
            as_text(wanted.name) or "prediction",
            *(("lower", "upper") if wanted.interval else ()),
        ]
        for name in (*added, *(["prediction_note"] if self._has_notes else [])):
            self._header.append(_unused(name, self._header))
        about = [unfinished_note(model), _interval_note(model) if wanted.interval else None]
        counts = self._counts(found, table)
        self.notes: list[Text] = [*table.notes, *found.notes, *filter(None, about), *counts]
        self._cells = sheet.cells.select(pl.nth([places[column] for column in kept] or 0))
        self._rows, self._used = table.row_numbers - 1, reading.used
        self._only_ascii = sheet.is_ascii or not kept
        # Which cells are numbers, and so need no guard; None if all are.
        self._are_numbers = [
            None
            if c.kind == "number" and not c.has_gaps
            else ~np.isnan(c.values) & (c.kind == "number")
            for c in kept
        ]

    def _counts(self, found: Predictions, table: Table) -> Iterator[Message]:
        for remarks, text in (
            (found.reasons, say("Rows without a prediction: {count} of {total}.")),
            (
                found.filled,
                say("Rows with a gap or an unseen category filled: {count} of {total}."),
            ),
            (found.outside, say("Rows outside the training range: {count} of {total}.")),
        ):
            if not len(rows := np.flatnonzero(remarks.rows)):
                continue
            where = say("The column “{name}” says why.", name=self._header[-1])
            if not self._has_notes:
                where = joined(
                    say("row {row} ({value})", row=table.row_numbers[row], value=remarks.of(row))
                    for row in rows[:ROWS_NAMED]
                )
            yield joined([say(text.key, count=len(rows), total=len(table)), where], " ")

    def write(self, stream: BinaryIO, marked: bool = True, progress: Progress = unobserved) -> None:
        """`marked` begins text beyond ASCII with a byte-order mark."""
        import polars as pl  # not needed at start-up

        cells = self._cells
        rows = self._rows
        numbers = self._numbers
        done = 0
        seen = 0
        decimal = self._used.decimal or "."
        separator = self._used.separator or ""
        if separator not in (",", ";", "\t"):
            separator = "," if decimal == "." else ";"
        header = table_text([self._header], separator)
        stream.write(
            (BOM if marked and not self._is_ascii(header, cells) else b"") + header.encode()
        )
        remarks = pl.Series("note", [text or None for text in self._remarks], pl.String)
        size = CELLS_AT_ONCE // len(self._header) + 1
        for batch in cells.collect_batches(chunk_size=size):
            progress(done / len(rows))
            part = slice(done, done := int(np.searchsorted(rows, seen + len(batch))))
            own = batch if len(rows[part]) == len(batch) else batch[rows[part] - seen]
            seen += len(batch)
            columns = list(self._as_written(own, part))
            for index, values in enumerate(numbers[:, part]):
                text = pl.Series(f"new {index}", values, nan_to_null=True).cast(pl.String)
                columns.append(text if decimal == "." else text.str.replace(".", ",", literal=True))
            columns += [remarks.gather(self._remark_of[part])] if self._has_notes else []
            written = io.BytesIO()
            pl.DataFrame(columns).write_csv(
                written, include_header=False, separator=separator, line_terminator="\r\n"
            )
            stream.write(written.getbuffer())

    def _as_written(self, cells: "pl.DataFrame", rows: slice) -> Iterator["pl.Series"]:
        import polars as pl

        for are_numbers, text in zip(self._are_numbers, cells, strict=False):
            if are_numbers is not None and (~are_numbers[rows]).sum() > text.null_count():
                text = text.str.strip_chars()
                text = text.zip_with(pl.Series(are_numbers[rows]), as_texts(text)).replace("", None)
            yield text

    def _is_ascii(self, header: str, cells: "pl.LazyFrame") -> bool:
        import polars as pl

        if not "".join([header, *(self._remarks if self._has_notes else ())]).isascii():
            return False
        if self._only_ascii:
            return True
        longer = (pl.all().str.len_bytes() > pl.all().str.len_chars()).any()
        return not any(cells.select(longer).collect().row(0))


def predict_file(
    model: Model, path: Path, options: ReadOptions, wanted: Wanted, progress: Progress = unobserved
) -> PredictedFile:
    def use(reading: Reading) -> PredictedFile:
        return PredictedFile(model, reading, wanted)

    options = like_model(model.features, model.ranges, model.reading, options)
    names = [feature.name for feature in model.features]
    return read_like(names, model.reading, path, options, use, progress)


def _remarks(found: Predictions) -> tuple[list[str], Ints]:
    """The distinct texts, of which the first is empty, and each row's index among them."""
    parts = (found.reasons, found.filled, found.outside)
    rows = np.flatnonzero(found.reasons.rows | found.filled.rows | found.outside.rows)
    codes = np.ravel_multi_index([p.indices[rows] for p in parts], [len(p.texts) for p in parts])
    _, first, kinds = np.unique(codes, return_index=True, return_inverse=True)
    texts = [""]
    indices = np.zeros(len(found.values), np.int64)
    indices[rows] = kinds + 1
    for row in rows[first].tolist():
        reasons, filled, names = (part.texts[part.indices[row]] for part in parts)
        beyond = [extrapolating([str(name) for name in names])] if names else []
        texts.append(as_text(str(joined([*reasons, *filled, *beyond], "; "))))
    return texts, indices


def _interval_note(model: Model) -> Message | None:
    return OF_ANOTHER_FIT if model.uncertainty and model.uncertainty.of_another_fit else None


def _unused(name: str, taken: list[str]) -> str:
    candidates = (name if i == 1 else f"{name}_{i}" for i in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)
