"""Reading a second file as the training data were read: to predict it, or to test on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from linreg_gui.core.analysis.appending import with_test_file
from linreg_gui.core.analysis.matching import match_columns
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.table import Column, Table
from linreg_gui.files.reading import Reading, ReadOptions, read_file

T = TypeVar("T")


def read_like(
    columns: Sequence[Feature | Column],
    own: ReadOptions,
    path: Path,
    given: ReadOptions,
    use: Callable[[Reading], T],
    progress: Progress,
) -> T:
    """The training data's gap markers, column types and levels always hold.

    Their other options, `own`, hold only for a file that cannot be used without them, since a new
    file may well have another dialect.
    """
    levels = tuple((c.name, c.levels) for c in columns if c.kind == "category")
    given = replace(
        given,
        missing=(*own.missing, *given.missing),
        real=(*own.real, *given.real, *(level for _, known in levels for level in known)),
        categories=(*given.categories, *(name for name, _ in levels)),
        numbers=(*given.numbers, *(c.name for c in columns if c.kind == "number")),
        dates=(*given.dates, *(c.name for c in columns if c.kind == "date")),
        minutes=(*own.minutes, *given.minutes),
        keep_totals=own.keep_totals or given.keep_totals,
        levels=levels,
    )
    known = {
        key: v for key, v in vars(own).items() if getattr(given, key) is None and v is not None
    }
    if "range" in known:  # a new file has another number of rows
        known["range"] = known["range"].rstrip("0123456789")

    def attempt(options: ReadOptions, settled: Sequence[AmbiguousError] = ()) -> T:
        try:
            reading = read_file(path, options, progress)
            if options.sheet is None and own.sheet in set(reading.sheets) - {reading.used.sheet}:
                reading = read_file(path, replace(options, sheet=own.sheet), progress)
            text = say("{question} It was read as the training data were.")
            notes = [say(text.key, question=error.question.text) for error in settled]
            table = replace(reading.table, notes=(*reading.table.notes, *notes))
            return use(replace(reading, table=table))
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

    return read_like(columns, table.read_with, path, ReadOptions(), use, progress)
