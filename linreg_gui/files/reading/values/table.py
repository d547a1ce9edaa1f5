"""From a block of cells to the table."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import compress

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.data.units import FRACTION
from linreg_gui.files.reading.blocks.block import Block
from linreg_gui.files.reading.blocks.kinds import EMPTY, NUMBER, TEXT, Kinds
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.values.columns import Draft, only
from linreg_gui.files.reading.values.dates import Dates
from linreg_gui.files.reading.values.numbers import Numbers
from linreg_gui.files.reading.values.total_labels import LABEL
from linreg_gui.files.reading.values.totals import find_totals


def read_table(
    name: str, sheet: Sheet, kinds: Kinds, block: Block, progress: Progress
) -> tuple[Table, tuple[int | None, ...]]:
    """The table, and where each column stands among the cells; None for an uncertainty.

    Its `read_with` are the sheet's options, with what the cells have shown.
    """
    options = sheet.options
    indices = block.columns
    names = _unique(block.header.names, [1 + index - indices[0] for index in indices])
    declared = zip(names, map(sheet.declared.get, indices), strict=True)
    wanted = {name: "category" for name, kind in declared if kind == "category"}
    wanted |= _wanted_kinds(names, sheet)
    sheet.load(compress(indices, (wanted.get(name) == "category" for name in names)))
    grouped = _grouped(sheet, kinds, block)
    columns = []

    def draft(index: int, name: str) -> Draft:
        return Draft(sheet, kinds, index, grouped.get(index, block.rows), name, wanted.get(name))

    with ThreadPoolExecutor(pl.thread_pool_size()) as pool:  # polars releases Python's lock
        drafts = list(pool.map(draft, indices, names))
        shown = (d.read.mark for d in drafts if isinstance(d.read, Numbers))
        marks = set(filter(None, [sheet.mark, *shown]))
        orders = {d.read.order for d in drafts if isinstance(d.read, Dates) and d.read.order}
        for column in pool.map(lambda draft: draft.finish(marks, orders), drafts):
            columns.append(column)
            progress(len(columns) / len(drafts))
    labels = map(_labels, drafts, columns)
    labelled = {(i, word): rows for i, found in enumerate(labels) for word, rows in found.items()}
    if columns[0].kind == "category" and (drafts[0].kinds == EMPTY).any():
        labelled[0, ""] = np.flatnonzero(drafts[0].kinds == EMPTY).tolist()
    totals = set(() if options.keep_totals else find_totals(columns, labelled))

    for place, (own, column) in enumerate(zip(drafts, columns, strict=True)):
        first = own.rows[:99][own.kinds[:99] == NUMBER].tolist() if sheet.percent else []
        is_share = 2 * sum((row, own.index) in sheet.percent for row in first) > len(first)
        unit = column.unit or block.header.units[place].strip("()[]-–: ")
        columns[place] = replace(
            column,
            unit=FRACTION if is_share else unit,
            bad_cells={row: cell for row, cell in column.bad_cells.items() if row not in totals},
        )
    text = say("Empty cells in “{column}” were read as the label above them.")
    notes = [say(text.key, column=names[indices.index(index)]) for index in grouped]
    notes += [note for own in drafts for note in own.notes]
    text = say("Not fitted, as totals or statistics: row {rows}")
    notes += about_rows(text, block.rows[sorted(totals)])
    missing = (*options.missing, *sorted({marker for own in drafts for marker in own.markers}))
    used = replace(options, missing=missing, decimal=options.decimal or only(marks))
    minutes = tuple(own.name for own in drafts if own.in_minutes)
    used = replace(used, date_order=options.date_order or only(orders), minutes=minutes)
    placed = _with_uncertainties(drafts, columns)
    table = Table(name, tuple(placed), block.rows + 1, tuple(sorted(totals)), tuple(notes), used)
    return table, tuple(placed.values())


def _with_uncertainties(drafts: list[Draft], columns: list[Column]) -> dict[Column, int | None]:
    """After a column U of cells such as 0.48 ± 0.01 comes u_U."""
    placed: dict[Column, int | None] = {}
    taken = {column.name for column in columns}
    for draft, column in zip(drafts, columns, strict=True):
        placed[column] = draft.index
        name = f"u_{column.name}"
        while name in taken:
            name += "_"
        if errors := draft.uncertainty(column, name):
            placed[replace(errors, unit=errors.unit or column.unit)] = None
    return placed


def about_rows(text: Message, rows: Ints) -> list[Message]:
    return [say(text.key, rows=listing([str(row + 1) for row in rows[:20]]))] if len(rows) else []


def _unique(written: Sequence[str], positions: Sequence[int]) -> list[str]:
    taken = set(written)
    names = dict[str, None]()
    for position, name in zip(positions, written, strict=True):
        candidate = name or f"col{position}"
        repeat = 1
        while candidate in names or (candidate != name and candidate in taken):
            repeat += 1
            candidate = f"{name or f'col{position}'}_{repeat}"
        names[candidate] = None
    return list(names)


def _wanted_kinds(names: list[str], sheet: Sheet) -> dict[str, str]:
    """The user's names match exactly, or else in any letter case."""
    options = sheet.options
    wanted = dict[str, str]()
    chosen = {"number": options.numbers, "date": options.dates, "category": options.categories}
    chosen["minutes"] = options.minutes
    for kind, name in ((k, name.strip()) for k in chosen for name in chosen[k]):
        alike = [name] if name in names else [n for n in names if n.casefold() == name.casefold()]
        wanted |= dict.fromkeys(alike, kind)
    return wanted


def _grouped(sheet: Sheet, kinds: Kinds, block: Block) -> dict[int, Ints]:
    """The first columns may name each group once, as merged cells do when saved as text."""
    found: dict[int, Ints] = {}
    outer = np.arange(len(block.rows)) == 0
    for index in block.columns[:-1] if block.header.rows else ():
        filled = kinds[index, block.rows] != EMPTY
        if (outer & ~filled).any() or not 2 <= filled.sum() <= len(filled) / 2:
            break
        rows = block.rows[filled]  # labels that do not repeat, or whole numbers that rise
        steps = np.diff(sheet.numbers[index, rows])
        is_even = not found and not np.ptp(np.diff(np.flatnonzero(filled), append=len(filled)))
        counts = (steps == 1).all() or (is_even and ((steps > 0) & (steps % 1 == 0)).all())
        is_text = np.isnan(sheet.numbers[index, rows]).all() and (kinds[index, rows] >= TEXT).all()
        if not (counts or (is_text and (found or sheet.text(index, rows).is_unique().all()))):
            break
        found[index] = rows[np.cumsum(filled) - 1]
        outer = filled
    return found


def _labels(draft: Draft, column: Column) -> dict[str, list[int]]:
    """The rows of each word that may mark a total."""
    if column.levels and not pl.Series(column.levels).str.contains(LABEL).any():
        return {}
    places = np.flatnonzero(draft.kinds == TEXT)
    found = defaultdict(list)
    words = draft.text(places)
    for index in words.str.contains(LABEL).arg_true() if len(words) else ():
        found[words[index].strip()].append(int(places[index]))
    return {word: rows for word, rows in found.items() if word not in draft.sheet.options.real}
