"""Reading a second file as the training data were read: to predict it, or to test on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from linreg_gui.core.analysis.appending import with_test_file
from linreg_gui.core.analysis.matching import match_columns
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.table import Column, Table
from linreg_gui.files.reading import Reading, ReadOptions, read_file, read_holding

_USUAL_CODES = {"-999", "-9999"}

T = TypeVar("T")
Ranges = Mapping[str, tuple[float, float]]  # of the training values, by column


def _like(
    columns: Sequence[Feature | Column], signed: Iterable[str], own: ReadOptions, given: ReadOptions
) -> ReadOptions:
    """`given`, with the training data's gap markers, column types and levels.

    `signed` are the columns that held negative numbers.
    """
    levels = tuple((c.name, c.levels) for c in columns if c.kind == "category")
    return replace(
        given,
        missing=(*own.missing, *given.missing),
        real=(*own.real, *given.real, *(level for _, known in levels for level in known)),
        categories=(*given.categories, *(name for name, _ in levels)),
        numbers=(*given.numbers, *(c.name for c in columns if c.kind == "number")),
        dates=(*given.dates, *(c.name for c in columns if c.kind == "date")),
        minutes=(*own.minutes, *given.minutes),
        keep_totals=own.keep_totals or given.keep_totals,
        levels=levels,
        signed=tuple(signed),
    )


def like_table(table: Table, columns: Sequence[Column]) -> ReadOptions:
    """The options that read these columns of another table as this one's were read."""
    signed = (column.name for column in columns if np.fmin.reduce(column.values) < 0)
    return _like(columns, signed, table.read_with, ReadOptions())


def like_model(
    features: Sequence[Feature], ranges: Ranges, own: ReadOptions, given: ReadOptions
) -> ReadOptions:
    """The options that read a model's features as they were read for training."""
    signed = (name for name, (lowest, _) in ranges.items() if lowest < 0)
    if all(lowest > -99 for lowest, _ in ranges.values()):  # a few new rows cannot show this
        given = replace(given, missing=(*given.missing, *_USUAL_CODES - {*own.real, *given.real}))
    return _like(features, signed, own, given)


def read_like(
    names: Sequence[str],
    own: ReadOptions,
    path: Path,
    given: ReadOptions,
    use: Callable[[Reading], T],
    progress: Progress,
) -> T:
    """Use the table that has the columns of these `names`.

    The training data's options, `own`, hold only for a file that cannot be used without them,
    since a new file may well have another dialect.
    """
    known = {
        key: v for key, v in vars(own).items() if getattr(given, key) is None and v is not None
    }
    if "range" in known:  # a new file has another number of rows
        known["range"] = known["range"].rstrip("0123456789")

    def attempt(options: ReadOptions, settled: Sequence[AmbiguousError] = ()) -> T:
        def prepared(reading: Reading) -> T:
            is_another = own.sheet in set(reading.sheets) - {reading.used.sheet}
            if is_another and reading.table.read_with.sheet is None:
                reading = read_file(path, replace(options, sheet=own.sheet), progress)
            text = say("{question} It was read as the training data were.")
            notes = [say(text.key, question=error.question.text) for error in settled]
            table = reading.table.at_face_value("range")  # new rows may well lie far out
            return use(replace(reading, table=replace(table, notes=(*table.notes, *notes))))

        try:
            return read_holding(names, path, options, prepared, progress)
        except AmbiguousError as error:
            key = error.question.option
            if key not in known or getattr(options, key) is not None:
                raise
            return attempt(replace(options, **{key: known[key]}), [*settled, error])

    try:
        return attempt(given)
    except AmbiguousError:
        raise
    except InputError as error:
        try:
            return attempt(replace(given, **known))
        except InputError:
            raise error from None


def add_test_file(
    table: Table, path: Path, needed: Sequence[str], progress: Progress = unobserved
) -> Table:
    """The first of the columns that are `needed` is the target."""
    # Text with a level for each row is no use as a list of spellings.
    columns = [c for c in table.columns if c.name in needed or 2 * len(c.levels) <= len(table)]

    def use(reading: Reading) -> Table:
        if needed[1:] and [*match_columns(needed, reading.table)] == [*needed[1:]]:
            text = say(
                "“{file}” lacks the target “{name}”, so it is no test. Predict it instead.",
                file=path.name,
                name=needed[0],
            )
            raise InputError(text)
        return with_test_file(table, reading.table, needed)

    return read_like(needed, table.read_with, path, like_table(table, columns), use, progress)
