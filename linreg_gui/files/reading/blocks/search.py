"""Where the tables are: side by side between empty columns, or one below another."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.files.reading.blocks.body import Body
from linreg_gui.files.reading.blocks.header import are_units
from linreg_gui.files.reading.blocks.kinds import GAP, MEASURE, NUMBER, Kinds, are_years, count
from linreg_gui.files.reading.options import Area
from linreg_gui.files.reading.sources.sheet import Sheet

_MOST_HEADINGS = 20_000
_FEW_ROWS = 10
_SAME_ROWS = 0.9
_GOES_ON = re.compile(r"(?i)^[-=_ ]*$|\b(?:page|seite|continued|cont'd|fortsetzung)\b")


def find_bodies(sheet: Sheet, kinds: Kinds, area: Area) -> Iterator[Body]:
    """Each holds one table at most, with the titles and remarks around it."""
    body = Body(sheet, kinds, area)
    parts = [area._replace(left=area.left + a, right=area.left + b) for a, b in _strips(body)]
    if parts == [area]:
        edges = pairwise([0, *_cuts(body), area.bottom - area.top])
        parts = [area._replace(top=area.top + a, bottom=area.top + b) for a, b in edges]
    for part in parts:
        yield from [body] if part == area else find_bodies(sheet, kinds, part)


def _strips(body: Body) -> list[tuple[int, int]]:
    """An empty column parts two tables, unless their data stand in the same rows."""
    wide = (body.filled > 1) | (body.values > 0)  # a title may stand in the empty column
    used = ((body.kinds >= GAP) & (wide | (not wide.any()))).any(axis=1)
    strips: list[tuple[int, int]] = []
    for left, right in np.flatnonzero(np.diff(used, prepend=0, append=0)).reshape(-1, 2).tolist():
        if strips and _belong_together(body, slice(*strips[-1]), slice(left, right)):
            left = strips.pop()[0]
        strips.append((left, right))
    return strips


def _belong_together(body: Body, *strips: slice) -> bool:
    one, other = (np.flatnonzero((body.kinds[strip] >= NUMBER).any(axis=0)) for strip in strips)
    if not len(one) or not len(other):  # labels, or remarks
        labels, rows = (strips[0], other) if len(other) else (strips[1], one)
        return not len(rows) or (body.kinds[labels, rows] >= GAP).any(axis=0).mean() > 0.8
    above = body.text(range(min(one[0], other[0]))[-3:])
    named_alike = any(row[strips[0]] == row[strips[1]] and all(row[strips[0]]) for row in above)
    shift = abs(one[0] - other[0]) + abs(one[-1] - other[-1])
    shared = np.isin(one, other, kind="table").sum()  # a date among the titles shifts nothing
    in_same_rows = shift <= (one[-1] - one[0]) / 10 or shared >= _SAME_ROWS * max(
        len(one), len(other)
    )
    return bool(in_same_rows and not named_alike)


def _cuts(body: Body) -> Iterator[int]:
    """The rows at which another table starts."""
    empty = np.concatenate([[True], body.values == 0, [False]])
    is_title = (body.odd > 0) & (body.odd >= body.fitting) & empty[:-2] & empty[2:]  # as "Run 2"
    is_title |= (body.filled == 1) & empty[:-2] & np.append(body.odd[1:] > 1, False)  # as "2023"
    data = np.flatnonzero((body.values > 0) & ~body.commented & ~(is_title & (body.filled < 3)))
    headings, names = _headings(body, data)
    data = data[~np.isin(data, headings, kind="table")] if len(data) else data
    places = np.searchsorted(data, headings)  # how many rows of data stand above each
    if not (splits := sorted({*places.tolist()} - {0, len(data)})):
        return
    header = set(body.text(range(data[0])[-20:]))
    written = body.text(headings)
    start = 0
    for place, following in pairwise([*splits, len(data)]):
        group = np.flatnonzero(places == place)
        below = data[place - 1] + 1
        best = group[np.argmax(names[group])]
        rows = {written[index] for index in group}
        repeats = [index for index in group if written[index] == written[best]]
        between = body.filled[below : headings[group[0] if len(repeats) == 1 else repeats[-1]]]
        if rows & header:  # a new page goes on with the same table
            near = np.arange(below, max(headings[i] for i in group if written[i] in header))[-5:]
            if body.filled[data[0] - 1] == 1:  # the titles stand below the names
                near = np.append(near[near < data[place] - 1], data[place] - 1)
            near = near[~(body.kinds[:, near] == GAP).any(axis=0)]  # a row of gaps is no title
            near = near[~body.commented[near] | (between == 0).any()]  # nor a comment amid the data
            lines = zip(body.text(near), body.sheet.rows(body.area.top + near), strict=True)
            titles = (" ".join(x).strip() for own, x in lines if not (any(own) and own in header))
            is_new = not all(_GOES_ON.search(title) for title in titles)
            parts = (body.numbers[:, r] for r in (data[start:place][-200:], data[place:following]))
            is_new = is_new or (len(between) > 0 and any(map(_differ, *parts)))
            is_new = is_new or (len(between) > 1 and not between.any() and rows <= header)
        else:  # or is it a row of data with a stray word?
            is_solid = below - data[start] == place - start  # no blank rows so far
            is_new = names[best] > 2 or (len(between) > 0 and (names[best] > 1 or is_solid))
            is_new = is_new or (place - start < _FEW_ROWS and not any(map(all, header)))
            cells = list(filter(None, written[best]))
            is_wider = len(cells) > body.filled[data[start:place]].max()
            is_new = (is_new or is_wider) and 2 * len(set(cells)) > len(cells)
            # Names, one row of numbers that label the columns, and then their units.
            is_new &= not (place - start == 1 and not len(between) and are_units(cells))
        if is_new:
            start = place
            header = rows
            yield int(below + np.argmax(np.append(between == 0, True)))


def _headings(body: Body, data: Ints) -> tuple[Ints, Ints]:
    """The rows that name the values in the next row of data, and how many each names."""
    after_break = np.append(True, body.values[:-1] == 0)
    suspects = (body.filled > (len(body.kinds) > 1)) & (after_break | (body.odd >= body.fitting))
    rows = np.flatnonzero(suspects[: data.max(initial=0)])
    below = data[np.searchsorted(data, rows, "right")]
    own = body.kinds[:, rows]
    under = body.kinds[:, below]
    years = are_years(body.numbers[:, rows]) & ~are_years(body.numbers[:, below])
    naming = ((own > GAP) & (own != NUMBER) & (own != under)) | (years & (count(years) > 1))
    valued = (under >= NUMBER) & ((under != MEASURE) | body.valued[:, None])  # not the level 2B
    names, others = (count(x & valued) for x in (naming, (own >= NUMBER) & ~naming))
    named = (names > 2 * others) & (2 * names > count(valued))
    named &= ~body.commented[rows] | (body.filled[rows] == body.filled[below])
    return rows[named][:_MOST_HEADINGS], names[named][:_MOST_HEADINGS]


def _differ(above: Floats, below: Floats) -> bool:
    """Whether a column holds quite other numbers below without just counting on, or starts anew."""
    one = above[~np.isnan(above)]
    other = below[~np.isnan(below)]
    if min(len(one), len(other)) < 3 or not np.ptp(one):
        return False
    distance = max(one.min() - other.max(), other.min() - one.max())
    steps = np.diff(np.append(one, other))
    spread = np.ptp(one) * (1 + 100 / len(one) ** 2)  # a few rows understate it
    starts_anew = one[0] == other[0] and np.count_nonzero(steps <= 0) == 1
    return bool(starts_anew or (distance > spread and steps.min() < 0 < steps.max()))
