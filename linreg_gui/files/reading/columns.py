"""What each column holds: numbers, dates or categories."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading import gaps
from linreg_gui.files.reading.cells import Cells, spelled, tidy
from linreg_gui.files.reading.dates import Dates, from_serials, read_dates
from linreg_gui.files.reading.numbers import Numbers, choose_mark, file_marks, read_numbers
from linreg_gui.files.reading.numerals import numeral
from linreg_gui.files.reading.progress import Progress
from linreg_gui.files.reading.shapes import DATE, NUMBER, shape

_ORDER_LABELS = {"dmy": say("Day first"), "mdy": say("Month first"), "ymd": say("Year first")}
_SAMPLE = 500
_WHOLE_WITH_POINT = re.compile(r"-?\d+\.0")


def interpret(
    names: Sequence[str],
    columns: Sequence[Cells],
    row_numbers: Ints,
    options: ReadOptions,
    progress: Progress,
) -> tuple[list[Column], ReadOptions]:
    """The columns, and the options with the decimal mark and date order that the file shows."""
    steps = 2 * len(columns)
    surveys = [_survey(cells, options, progress.nth(i, steps)) for i, cells in enumerate(columns)]
    marks = file_marks(s for s in surveys if isinstance(s, Numbers))
    orders = {order for s in surveys if isinstance(s, Dates) and (order := _own_order(s))}
    forced = forced_categories(names, options)
    result = []
    for index, (name, cells, survey) in enumerate(zip(names, columns, surveys, strict=True)):
        step = progress.nth(len(columns) + index, steps)
        step(0)
        if survey is None:
            column = _category(name, cells, None, options, step)
        elif isinstance(survey, Dates):
            column = _date(name, cells, survey, orders, row_numbers, options)
        else:
            column = _number(name, cells, survey, marks, row_numbers, options)
        if index in forced and survey is not None:
            bare = column.kind == "number" and not column.unit and not column.question
            column = _category(name, cells, column if bare else None, options, step)
        if options.keep_text:
            column = replace(column, text=cells.texts().tolist())
        result.append(column)
    return result, replace(
        options,
        decimal=options.decimal or _only(marks),
        date_order=options.date_order or _only(orders),
    )


def decimal_of(columns: Sequence[Cells], options: ReadOptions) -> str | None:
    """The decimal mark that these cells show throughout, if they do."""
    surveys = (_survey(cells, options, Progress()) for cells in columns)
    return options.decimal or _only(file_marks(s for s in surveys if isinstance(s, Numbers)))


def unique_names(written: Sequence[str]) -> list[str]:
    names = [" ".join(name.split()) if "\n" in name or "\t" in name else name for name in written]
    taken = set(names)
    result: dict[str, None] = {}
    for position, name in enumerate(names, 1):
        stem = candidate = name or f"col{position}"
        repeat = 1
        while candidate in result or (candidate != name and candidate in taken):
            repeat += 1
            candidate = f"{stem}_{repeat}"
        result[candidate] = None
    return list(result)


def forced_categories(names: Sequence[str], options: ReadOptions) -> set[int]:
    """The positions that `options.categories` names: exactly, or else in any letter case."""
    found: set[int] = set()
    for wanted in map(tidy, options.categories):
        found |= {i for i, name in enumerate(names) if name == wanted} or {
            i for i, name in enumerate(names) if name.casefold() == wanted.casefold()
        }
    return found


def word_counts(cells: Cells, options: ReadOptions) -> Ints:
    """How many cells hold each word, or 0 if it marks a gap among values."""
    markers = gaps.among_values(options.missing)
    return np.where([word.casefold() in markers for word in cells.words], 0, cells.counts)


def _survey(cells: Cells, options: ReadOptions, progress: Progress) -> Numbers | Dates | None:
    progress(0)
    # A sample of the words spares a long column of text two attempts at each of them.
    sample = [shape(word) for word in cells.words[1 :: len(cells.words) // _SAMPLE + 1]]
    dates = sample.count(DATE)
    numbers = sum(found.startswith(NUMBER) for found in sample)
    wordy = len(cells.words) > _SAMPLE and dates + numbers < len(sample) / 4
    if wordy and np.isnan(cells.numbers).mean() > 0.5:
        return None
    counts = word_counts(cells, options)
    if not counts.any() and np.isnan(cells.numbers).all():
        words = set(cells.words)
        if words - gaps.among_levels(words, options.missing):
            return None  # such as "None" throughout, or a rating in stars
    if dates and (read := read_dates(cells, counts, progress.part(0, 0.5))):
        return read
    return read_numbers(cells, counts, options.separator, progress.part(0.5, 1))


def _number(
    name: str, cells: Cells, read: Numbers, marks: set[str], rows: Ints, options: ReadOptions
) -> Column:
    decimal = choose_mark(read, marks, options)
    question = None
    if decimal is None:
        answers = ((".", say("Decimal point: 1,234.5")), (",", say("Decimal comma: 1.234,5")))
        text = say("“{value}” in row {row} of “{column}” could be a fraction or have thousands.")
        question = Question(_about(text, name, cells, read.doubtful, rows), "decimal", answers)
    of_words = read.by_mark[decimal or "."]
    values = cells.fill_in(of_words)
    for marker in options.missing:  # -999 also stands for -999.0
        if (code := numeral(marker.strip())) and not code.unit:
            readings = (code.comma, code.point) if decimal == "," else (code.point, code.comma)
            same = next(reading for reading in readings if not np.isnan(reading))
            values = np.where(values == same, np.nan, values)
    bad_cells = _bad_cells(cells, of_words, options)
    if not read.unit and not question and (days := from_serials(name, values)) is not None:
        return Column(name, days, "date", bad_cells=bad_cells)
    return Column(name, values, unit=read.unit, bad_cells=bad_cells, question=question)


def _date(
    name: str, cells: Cells, read: Dates, orders: set[str], rows: Ints, options: ReadOptions
) -> Column:
    order, question = read.orders[0], None
    known = options.date_order or _only(orders)
    if known in read.orders or (options.date_order and _own_order(read)):
        order = known or order
    elif len(read.orders) > 1:
        first, second = (read.by_order[o] for o in (read.orders[0], read.orders[-1]))
        doubtful = ~np.isnan(first) & (first != second)
        text = say("The date “{value}” in row {row} of “{column}” can be read in several orders.")
        answers = tuple((o, _ORDER_LABELS[o]) for o in read.orders)
        question = Question(_about(text, name, cells, doubtful, rows), "date_order", answers)
    of_words = read.by_order[order]
    bad_cells = _bad_cells(cells, of_words, options)
    values = of_words[cells.codes]
    for row in np.flatnonzero(~np.isnan(cells.numbers)).tolist():  # a number among dates
        bad_cells[row] = cells.text(row)
    return Column(
        name, values, "date", bad_cells=dict(sorted(bad_cells.items())), question=question
    )


def _category(
    name: str, cells: Cells, as_numbers: Column | None, options: ReadOptions, progress: Progress
) -> Column:
    """Numeric codes are spelled one way, so that 1, 1.0 and a workbook's 1 are one level."""
    words = [
        word[:-2] if word.endswith(".0") and _WHOLE_WITH_POINT.fullmatch(word) else word
        for word in progress.over(cells.words)
    ]
    if as_numbers:
        of_words = np.full(len(words), np.nan)
        of_words[cells.codes[cells.worded]] = as_numbers.values[cells.worded]
        stray = set(as_numbers.bad_cells.values())
        for index, value in enumerate(of_words.tolist()):
            if value != value:
                words[index] = words[index] if cells.words[index] in stray | {"None"} else ""
            elif not words[index].isdecimal():  # 00123 and a 20-digit code stay as written
                words[index] = spelled(value)
    numbered = np.flatnonzero(~np.isnan(as_numbers.values if as_numbers else cells.numbers))
    numbered = numbered[cells.codes[numbered] == 0]
    numbers, number_codes = np.unique(cells.numbers[numbered], return_inverse=True)
    codes = cells.codes.copy()
    codes[numbered] = len(words) + number_codes
    words += map(spelled, numbers.tolist())

    missing = gaps.among_levels(set(words), options.missing)
    progress(1)
    levels: list[str] = []
    of_words = np.full(len(words), np.nan)
    for index in progress.part(1, 1).over(sorted(range(len(words)), key=words.__getitem__)):
        if (word := words[index]) not in missing:
            if not levels or word != levels[-1]:
                levels.append(word)
            of_words[index] = len(levels) - 1
    return Column(name, of_words[codes], "category", tuple(levels))


def _bad_cells(cells: Cells, of_words: Floats, options: ReadOptions) -> dict[int, str]:
    markers = gaps.among_values(options.missing)
    bad = np.isnan(of_words)
    for index in np.flatnonzero(bad).tolist():
        bad[index] = cells.words[index].casefold() not in markers
    return {row: cells.words[cells.codes[row]] for row in cells.rows_with(bad).tolist()}


def _about(text: Message, name: str, cells: Cells, doubtful: Bools, row_numbers: Ints) -> Message:
    row = int(cells.rows_with(doubtful)[0])
    return say(text.key, value=cells.text(row), row=row_numbers[row], column=name)


def _own_order(read: Dates) -> str | None:
    """The order that a column proves. Dates such as 2024-01-31 prove none."""
    dmy, mdy = read.by_order["dmy"], read.by_order["mdy"]
    proves = len(read.orders) == 1 and not np.array_equal(dmy, mdy, equal_nan=True)
    return read.orders[0] if proves else None


def _only(choices: set[str]) -> str | None:
    return next(iter(choices)) if len(choices) == 1 else None
