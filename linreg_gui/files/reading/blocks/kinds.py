"""A first look at every cell, enough to tell names and remarks from data."""

import re
from collections import Counter

import numpy as np
import polars as pl
from numpy.typing import NDArray

from linreg_gui.core.base.arrays import Bools, Floats, Ints
from linreg_gui.files.reading import patterns
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS, Sheet

Kinds = NDArray[np.uint8]  # by column, then row

# From COMMENT on a cell says something, and from NUMBER on it is a value.
EMPTY, RULE, GAP, COMMENT, TEXT, NUMBER, MEASURE, CLOCK, DATE = range(9)
_LONG = 5_000
_ANY_MEASURE = re.compile(patterns.ANY_MEASURE)
_LEAST_WITH_UNIT = 3
_SHARE_WITH_UNIT = 0.7  # of a column's cells; titles and footers stand among them


def kinds_of(sheet: Sheet) -> Kinds:
    gap = patterns.any_of({*patterns.AMONG_VALUES, *sheet.options.missing})
    # In order of precedence; a cell that has none of these forms is text.
    forms = {
        NUMBER: f"{patterns.NUMBER}|{patterns.UNCERTAIN}",
        EMPTY: "",
        RULE: patterns.RULE,
        GAP: gap,
    }
    forms |= {COMMENT: "(?:#|%|//).*", CLOCK: patterns.CLOCK, DATE: patterns.DATE}
    forms |= {MEASURE: patterns.MEASURE}
    kinds = np.full(sheet.numbers.shape, NUMBER, np.uint8)
    rows = [np.flatnonzero(np.isnan(numbers)) for numbers in sheet.numbers]
    sheet.load(column for column, r in enumerate(rows) if len(r) and r[-1] >= HEAD_ROWS)
    words = [sheet.text(column, r) for column, r in enumerate(rows)]

    # One pass over a long column confirms the cells that are of its usual kind.
    long = {c: w.gather_every(len(w) // 50) for c, w in enumerate(words) if len(w) > _LONG}
    usual = {c: np.bincount(_classified(sample, forms)).argmax() for c, sample in long.items()}
    usual = {c: kind for c, kind in usual.items() if kind in (TEXT, NUMBER, CLOCK, DATE)}
    checks = (
        words[c].to_frame().lazy().select(pl.first().str.contains(patterns.whole(form)))
        for c, form in ((c, forms.get(int(k), "|".join(forms.values()))) for c, k in usual.items())
    )
    for (column, kind), matched in zip(usual.items(), pl.collect_all(checks), strict=True):
        others = np.flatnonzero(matched[:, 0].ne_missing(kind != TEXT).to_numpy())
        kinds[column, rows[column]] = kind
        rows[column], words[column] = rows[column][others], words[column].gather(others)

    columns = np.repeat(np.arange(len(rows)), [len(r) for r in rows])
    kinds[columns, np.concatenate(rows)] = _classified(pl.concat(words), forms)
    for column, own in enumerate(kinds):
        if np.count_nonzero(is_text := own[:HEAD_ROWS] == TEXT) >= _LEAST_WITH_UNIT:
            own[_with_shared_unit(sheet, column, own, np.flatnonzero(is_text))] = MEASURE
    return kinds


def _with_shared_unit(sheet: Sheet, column: int, kinds: NDArray[np.uint8], first: Ints) -> Ints:
    """The rows of text in which the same words follow a number, if nearly all have them.

    `first` are the column's rows of text near the top.
    """
    matches = [_ANY_MEASURE.fullmatch(word.strip()) for word in sheet.text(column, first)]
    units = Counter(match["b"] for match in matches if match)
    unit, times = units.most_common(1)[0] if units else ("", 0)
    different = {match[0] for match in matches if match and match["b"] == unit}
    cells = np.count_nonzero(kinds[:HEAD_ROWS] >= TEXT) - 1  # without the name
    if times < max(_LEAST_WITH_UNIT, _SHARE_WITH_UNIT * cells) or len(different) < 2:
        return np.empty(0, int)
    rows = np.flatnonzero(kinds == TEXT)
    words = sheet.text(column, rows).str.strip_chars()
    has_unit = words.str.contains(patterns.whole(patterns.ANY_MEASURE)) & words.str.ends_with(unit)
    return rows[has_unit.to_numpy()]


def _classified(words: pl.Series, forms: dict[int, str]) -> Kinds:
    kinds = np.where(words.is_null().to_numpy(), EMPTY, TEXT).astype(np.uint8)
    rows = np.flatnonzero(kinds)
    words = words.drop_nulls()
    for kind, form in forms.items():  # each pass sees what the passes before it have left
        if len(rows) and (kind < NUMBER or words.str.contains("[0-9０-９]").any()):
            matched = words.str.contains(patterns.whole(form))
            kinds[rows[matched.to_numpy()]] = kind
            rows = rows[~matched.to_numpy()]
            words = words.filter(~matched)
    return kinds


def count(cells: Bools) -> Ints:
    """In each row."""
    return cells.sum(axis=0, dtype=np.int16)


def are_years(numbers: Floats) -> Bools:
    return (numbers >= 1800) & (numbers <= 2100) & (numbers == np.rint(numbers))
