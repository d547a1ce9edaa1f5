"""Cross-validation: the exact optimum of each fold, and its errors on the rows left out.

Scaling, levels and filled gaps are learned inside each fold.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints, row_blocks
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress, part_of, unobserved
from linreg_gui.core.base.text import grouped
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.splits import shuffled
from linreg_gui.core.descent.losses import LOSSES, Squared
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import geometry_of
from linreg_gui.core.exact.leave_one_out import left_out_errors
from linreg_gui.core.exact.path import optima
from linreg_gui.core.exact.summary import Summary, merged, summarize
from linreg_gui.core.problem.objective import objective_of
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.settings.options import SettingError

USUAL_FOLDS = 5
MOST_REFITS = 5000


class Errors(NamedTuple):
    """Means over some rows, one for each penalty."""

    loss: Floats  # what validation goes by: the loss that is trained, or the MSE for ½ MSE
    mse: Floats


class Scores(NamedTuple):
    """Over all the held-out rows, one for each penalty."""

    folds: int  # 1 for the dataset's own held-out rows
    loss: Floats
    standard_error: Floats  # of the folds' mean loss; NaN for a single fold
    mse: Floats

    @classmethod
    def joined(cls, parts: Sequence["Scores"]) -> "Scores":
        folds, *arrays = zip(*parts, strict=True)
        return cls(folds[0], *map(np.concatenate, arrays))


def validated_loss(settings: Settings) -> str:
    """Its key. Under a robust loss, squared errors would let the outliers choose."""
    return "mse" if issubclass(LOSSES[settings.loss], Squared) else settings.loss


def training_rows(dataset: Dataset) -> Ints:
    return np.arange(len(dataset.y))[dataset.trained]


def fold_count(dataset: Dataset, settings: Settings) -> int:
    if settings.folds == "holdout":
        return 1
    n = len(dataset.y[dataset.trained])
    count = n if settings.folds == "loo" else int(settings.folds or min(USUAL_FOLDS, n))
    if count > n or n - -(-n // count) < 2:
        problem = say(
            "{setting}: {count} folds need more training rows than these {rows}.",
            count=count,
            rows=n,
        )
        raise SettingError("folds", problem)
    return count


def dealt(dataset: Dataset, settings: Settings) -> list[Ints]:
    """Each fold's held-out rows, in shuffled order, as scikit-learn's KFold deals them."""
    count, rows = fold_count(dataset, settings), training_rows(dataset)
    _require_few(count)
    return np.array_split(rows[shuffled(len(rows), settings.seed)], count)


def splits(dataset: Dataset, settings: Settings) -> Iterator[tuple[Ints, Ints]]:
    """Each fold's training rows, in shuffled order, and its held-out rows."""
    if settings.folds != "holdout":
        parts = dealt(dataset, settings)
        for index, part in enumerate(parts):
            yield np.concatenate(parts[index + 1 :] + parts[:index]), part
    else:
        rows = training_rows(dataset)
        yield rows[shuffled(len(rows), settings.seed)], _held_out(dataset)


def _held_out(dataset: Dataset) -> Ints:
    if dataset.test_rows is None or not len(dataset.test_rows):
        text = say("{setting} needs held-out rows to watch: a share of the rows, or a test file.")
        raise SettingError("folds", text)
    return dataset.test_rows


def scores_of(found: Sequence[Errors], counts: Sequence[int]) -> Scores:
    """From each fold's errors on its held-out rows, and the number of those."""
    losses, squares = np.array(found).swapaxes(0, 1)
    spread = losses.std(axis=0) / np.sqrt(len(counts) - 1 or np.nan)
    shares = np.array(counts) / sum(counts)
    return Scores(len(counts), shares @ losses, spread, shares @ squares)


def cross_validate(
    dataset: Dataset, settings: Settings, penalties: Sequence[Penalty], progress: Progress
) -> Scores:
    if settings.folds == "holdout":
        count = len(_held_out(dataset))
        return scores_of([fit_and_score(dataset, settings, penalties, progress).test], [count])
    rows, squared = training_rows(dataset), issubclass(LOSSES[settings.loss], Squared)
    if fold_count(dataset, settings) == len(rows) and squared and not any(p.l1 for p in penalties):
        return _leave_one_out(dataset, settings, penalties, progress)
    held_out = [np.sort(part) for part in dealt(dataset, settings)]
    summaries: Iterator[tuple[Summary, Summary] | None] = iter([None] * len(held_out))
    if squared and len(held_out[-1]) > 4 * dataset.formula.width:  # one pass serves all the folds
        parts = [summarize(dataset.X, dataset.y, part) for part in held_out]
        summaries = zip(_all_but_each(parts), parts, strict=True)
    found = []
    for index, (test, known) in enumerate(zip(held_out, summaries, strict=True)):
        within = part_of(progress, index, len(held_out))
        fold = dataset.fold(np.delete(rows, np.searchsorted(rows, test)), test)
        known = known if fold.formula is dataset.formula else None
        found.append(fit_and_score(fold, settings, penalties, within, known).test)
    return scores_of(found, [len(part) for part in held_out])


class Fits(NamedTuple):
    """One for each penalty."""

    weights: Floats  # in original units
    train: Errors
    test: Errors  # NaN without test rows


def fit_and_score(
    dataset: Dataset,
    settings: Settings,
    penalties: Sequence[Penalty],
    progress: Progress = unobserved,
    summaries: tuple[Summary, Summary | None] | None = None,
) -> Fits:
    """`summaries` are those of its training and test rows, if they are known."""
    loss, units = (
        settings.build(LOSSES[settings.loss]),
        (settings.standardize, settings.fit_intercept),
    )
    progress(0.0)
    if isinstance(loss, Squared):
        train, test = summaries or (
            summarize(dataset.X, dataset.y, dataset.train_rows),
            None
            if dataset.test_rows is None
            else summarize(dataset.X, dataset.y, dataset.test_rows),
        )
        scaling = train.scaling(*units)
        weights = optima(train, scaling, loss.steepest, penalties)
    else:
        geometry = geometry_of(dataset, *units)
        train, test, scaling = geometry.train, geometry.test, geometry.scaling
        weights = np.zeros((len(penalties), dataset.formula.width + 1))
        unpenalised = objective_of(dataset, geometry, loss, Penalty())
        for index, penalty in enumerate(penalties if geometry.exact.rank else ()):
            progress(index / len(penalties))
            weights[index] = objective_of(dataset, geometry, loss, penalty).optimum

    def errors(summary: Summary | None, held_out: bool) -> Errors:
        if summary is None:
            return Errors(*np.full((2, len(weights)), np.nan))
        X, y, n = summary.stand_in(scaling)
        mse = ((weights @ X.T - y) ** 2).sum(axis=1) / n
        robust = not isinstance(loss, Squared)
        return Errors(unpenalised.mean_loss(weights, held_out) if robust else mse, mse)

    return Fits(scaling.to_original(weights), errors(train, False), errors(test, True))


def _all_but_each(parts: list[Summary], outside: Sequence[Summary] = ()) -> Iterator[Summary]:
    """By halves, so that k folds take k log k merges and not k²."""
    if len(parts) == 1:
        yield outside[0]
        return
    left, right = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    yield from _all_but_each(left, [merged([*outside, *right])])
    yield from _all_but_each(right, [merged([*outside, *left])])


def _leave_one_out(
    dataset: Dataset, settings: Settings, penalties: Sequence[Penalty], progress: Progress
) -> Scores:
    """One fit serves all the rows whose folds learn the same levels and fill the same values."""
    rows, groups = training_rows(dataset), _alike_folds(dataset)
    totals, done = np.zeros((2, len(penalties))), 0  # of the squared errors, and of their squares
    divisor = LOSSES[settings.loss].divisor

    def without(row: int) -> Dataset:
        return dataset.fold(rows[rows != row], np.array([row]))

    def add(index: int | Ints, squares: Floats) -> None:
        totals[:, index] += squares.sum(axis=0), (squares**2).sum(axis=0)

    _require_few(len(groups))
    for group in groups:
        within = part_of(progress, done / len(group), len(rows) / len(group))
        done += len(group)
        refit = {int(group[0]): list(range(len(penalties)))} if len(group) == 1 else {}
        if not refit:
            whole = dataset.with_formula(without(group[0]).formula)
            geometry = geometry_of(whole, settings.standardize, settings.fit_intercept)
            for index, penalty in enumerate(penalties):
                within(index / len(penalties))
                errors_of = left_out_errors(geometry, settings.standardize, divisor * penalty.l2)
                for block in row_blocks(len(whole.y), whole.formula.width + 1, group):
                    errors = errors_of(whole.X[block], whole.y[block])
                    add(index, np.nan_to_num(errors) ** 2)
                    for row in np.asarray(block)[np.isnan(errors)].tolist():
                        refit.setdefault(row, []).append(index)
        _require_few(len(refit))
        for row, indices in refit.items():
            within(1.0)
            fits = fit_and_score(without(row), settings, [penalties[i] for i in indices])
            add(np.array(indices), fits.test.mse[None])
    mse, n = totals[0] / len(rows), len(rows)
    return Scores(n, mse, np.sqrt(np.maximum(totals[1] / n - mse**2, 0) / (n - 1)), mse)


def _alike_folds(dataset: Dataset) -> list[Ints]:
    """The training rows, grouped by what leaving one out does to the levels and the medians."""
    rows, marks = training_rows(dataset), []
    for feature in dataset.features:
        column = dataset.table.column(feature.name)
        if feature.kind == "category":
            levels = dataset.values(feature, rows).astype(int)
            marks.append(np.where(np.bincount(levels)[levels] == 1, levels, -1))
        elif feature.fill is not None and column.has_gaps:
            marks.append(_medians_without_each(dataset.values(replace(feature, fill=None), rows)))
    if not (marks := [mark for mark in marks if mark.min() < mark.max()]):
        return [rows]
    _, kinds, counts = np.unique(np.array(marks), axis=1, return_inverse=True, return_counts=True)
    return np.split(rows[np.argsort(kinds.ravel(), kind="stable")], counts.cumsum()[:-1])


def _medians_without_each(values: Floats) -> Floats:
    known = np.sort(values[~np.isnan(values)])
    if len(known) < 2:
        return np.isnan(values).astype(float)  # all that matters is which are equal
    ranks, middle = np.searchsorted(known, values), ((len(known) - 2) // 2, (len(known) - 1) // 2)
    medians = sum(known[place + (ranks <= place)] for place in middle) / 2
    return np.where(np.isnan(values), np.median(known), medians)


def _require_few(refits: int) -> None:
    if refits > MOST_REFITS:
        problem = say(
            "{setting}: this would take {count} fits, and the limit is {most}. Use fewer folds.",
            count=grouped(refits),
            most=grouped(MOST_REFITS),
        )
        raise SettingError("folds", problem)
