"""Named rows that outweigh all others, as “Euro area” does among countries."""

from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.problem.problem import Problem

MOST_CELLS = 2_000_000  # larger tables are not of countries, and the window must not wait
LEAST_LABELS = 8
MOST_LABELS = 10_000  # more are people or things, and no places that could sum each other up
MOST_NAMED = 8
FEW = 0.1  # of the labels
DOMINANT_SHARE = 0.5  # of the variation
OUTWEIGHS = 50  # times the share of a typical row; among normal values that is 4.8 deviations


class Dominant(NamedTuple):
    label: str
    row: int | None  # its number, unless several rows have that label


@np.errstate(all="ignore")
def dominant_rows(problem: Problem) -> list[Dominant]:
    """The few labels whose rows hold most of the variation in the target, or in its fit."""
    dataset = problem.dataset
    labels = _label_column(dataset.table)
    if labels is None or dataset.rows.n * problem.size > MOST_CELLS:
        return []
    rows = dataset.training_index
    rows = rows[~np.isnan(labels.values[dataset.in_table(rows)])]
    codes = labels.values[dataset.in_table(rows)].astype(int)
    y = dataset.rows.y[rows]
    fitted = y - dataset.rows.residuals(problem.least_squares.original)[rows]
    found = []
    for code in dict.fromkeys([*_holding_most(y, codes), *_holding_most(fitted, codes)]):
        numbers = dataset.row_numbers(rows[codes == code]).tolist()
        found.append(Dominant(labels.levels[code], numbers[0] if len(numbers) == 1 else None))
    return found[:MOST_NAMED]


def _label_column(table: Table) -> Column | None:
    """The first with about as many levels as any. Of a code and a name, it takes the name."""
    most = max(len(column.levels) for column in table.columns)
    if not LEAST_LABELS <= most <= MOST_LABELS:
        return None
    labels = [column for column in table.columns if 2 * len(column.levels) > most]
    return next((column for column in labels if not column.levels[0].isupper()), labels[0])


def _holding_most(values: Floats, codes: Ints) -> list[int]:
    """The codes that stand out, if the first few of them hold most of the variation."""
    present = np.unique(codes)
    if len(present) < LEAST_LABELS:
        return []
    squares = np.bincount(codes, (values - np.median(values)) ** 2)[present]
    shares = squares / squares.sum()
    each_row = shares / np.bincount(codes)[present]
    typical = np.median(each_row)
    top = np.argsort(-shares)[: min(MOST_NAMED, int(np.ceil(FEW * len(present))))]
    top = top[each_row[top] > OUTWEIGHS * typical]
    return present[top].tolist() if typical > 0 and shares[top].sum() > DOMINANT_SHARE else []
