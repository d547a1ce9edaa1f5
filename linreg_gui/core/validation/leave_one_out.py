"""Leaving out each row in turn, without fitting once for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.losses import LOSSES, Squared
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import geometry_of
from linreg_gui.core.exact.leave_one_out import left_out_errors
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.validation.fits import fit_and_score
from linreg_gui.core.validation.folds import Scores, require_few


def has_shortcut(dataset: Dataset, settings: Settings, penalties: Sequence[Penalty]) -> bool:
    """Whether one fit to all the rows tells each row's error under the fit to the others."""
    is_squared = issubclass(LOSSES[settings.loss], Squared)
    return is_squared and dataset.rows.count_alike and not any(each.l1 for each in penalties)


def leave_one_out(
    dataset: Dataset, settings: Settings, penalties: Sequence[Penalty], progress: Progress
) -> Scores:
    """One fit serves all the rows whose folds learn the same levels and fill the same values."""
    groups = _alike_folds(dataset)
    require_few(len(groups))
    n = len(dataset.training_index)
    done = 0
    sums = np.zeros((2, len(penalties)))  # of the squared errors, and of their squares
    for group in groups:
        within = part_of(progress, done / len(group), n / len(group))
        done += len(group)
        for index, squares in _squared_errors(dataset, settings, penalties, group, within):
            sums[:, index] += squares.sum(), (squares**2).sum()
    mse = sums[0] / n
    variance = np.maximum(sums[1] / n - mse**2, 0)
    return Scores(n, mse, np.sqrt(variance / (n - 1)), mse)


def _squared_errors(
    dataset: Dataset,
    settings: Settings,
    penalties: Sequence[Penalty],
    group: Ints,
    progress: Progress,
) -> Iterator[tuple[int, Floats]]:
    """Those of a group's rows, a few at a time, each time with the index of their penalty."""
    to_refit: dict[int, list[int]] = defaultdict(list)  # for each row, these penalties
    if len(group) == 1:
        to_refit[int(group[0])] = list(range(len(penalties)))
    else:
        whole = dataset.with_formula(_without(dataset, group[0]).formula)
        geometry = geometry_of(whole, settings.standardize, settings.fit_intercept)
        rows = whole.rows.pick(group)
        divisor = LOSSES[settings.loss].divisor
        for index, penalty in enumerate(penalties):
            progress(index / len(penalties))
            errors_of = left_out_errors(geometry, settings.standardize, divisor * penalty.l2)
            for places, block in rows.blocks(whole.formula.width + 1):
                errors = errors_of(block.X, block.y)
                yield index, np.nan_to_num(errors) ** 2
                for row in group[places][np.isnan(errors)].tolist():
                    to_refit[row].append(index)
    require_few(len(to_refit))
    for row, indices in to_refit.items():
        progress(1.0)
        fits = fit_and_score(_without(dataset, row), settings, [penalties[i] for i in indices])
        yield from zip(indices, fits.test.mse[:, None], strict=True)


def _without(dataset: Dataset, row: int) -> Dataset:
    rows = dataset.training_index
    return dataset.fold(rows[rows != row], np.array([row]))


def _alike_folds(dataset: Dataset) -> list[Ints]:
    """The training rows, grouped by what leaving one out does to the levels and the medians."""
    rows = dataset.training_index
    marks = []
    for feature in dataset.features:
        if feature.kind == "category":
            levels = dataset.values(feature, rows).astype(int)
            is_only_one = np.bincount(levels)[levels] == 1
            marks.append(np.where(is_only_one, levels, -1))
        elif feature.fill is not None and dataset.table.column(feature.name).has_gaps:
            marks.append(_medians_without_each(dataset.values(replace(feature, fill=None), rows)))
    marks = [mark for mark in marks if mark.min() < mark.max()]
    if not marks:
        return [rows]
    _, kinds, counts = np.unique(np.array(marks), axis=1, return_inverse=True, return_counts=True)
    return np.split(rows[np.argsort(kinds.ravel(), kind="stable")], counts.cumsum()[:-1])


def _medians_without_each(values: Floats) -> Floats:
    known = np.sort(values[~np.isnan(values)])
    if len(known) < 2:
        return np.isnan(values).astype(float)  # all that matters is which are equal
    ranks = np.searchsorted(known, values)
    middle = ((len(known) - 2) // 2, (len(known) - 1) // 2)
    medians = sum(known[place + (ranks <= place)] for place in middle) / 2
    return np.where(np.isnan(values), np.median(known), medians)
