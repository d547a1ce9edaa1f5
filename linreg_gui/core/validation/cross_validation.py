"""Cross-validation: fit each fold exactly, and measure its errors on the rows left out.

Scaling, levels and filled gaps are learned inside each fold.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.descent.losses import LOSSES, Squared
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.summary import Summary, merged, summarize
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.validation.fits import Summaries, fit_and_score
from linreg_gui.core.validation.folds import Scores, dealt, fold_count, held_out_rows, scores_of
from linreg_gui.core.validation.leave_one_out import has_shortcut, leave_one_out

ROWS_FOR_EACH_TERM = 4  # in a fold; with fewer, its summary is no shorter than its rows


def cross_validate(
    dataset: Dataset, settings: Settings, penalties: Sequence[Penalty], progress: Progress
) -> Scores:
    if settings.folds == "holdout":
        held_out_rows(dataset)  # refuses a dataset without any
        return scores_of([fit_and_score(dataset, settings, penalties, progress).test], [1])
    rows = dataset.training_index
    if fold_count(dataset, settings) == len(rows) and has_shortcut(dataset, settings, penalties):
        return leave_one_out(dataset, settings, penalties, progress)

    held_out = [np.sort(part) for part in dealt(dataset, settings)]
    found = []
    for index, summaries in enumerate(_summaries(dataset, settings, held_out)):
        test = held_out[index]
        fold = dataset.fold(np.delete(rows, np.searchsorted(rows, test)), test)
        if fold.formula is not dataset.formula:  # it has learned other levels or medians
            summaries = None
        within = part_of(progress, index, len(held_out))
        found.append(fit_and_score(fold, settings, penalties, within, summaries).test)
    return scores_of(found, [dataset.rows.pick(part).total_weight for part in held_out])


def _summaries(
    dataset: Dataset, settings: Settings, held_out: list[Ints]
) -> Iterable[Summaries | None]:
    """Under a squared loss, one pass over the rows serves all the folds."""
    is_squared = issubclass(LOSSES[settings.loss], Squared)
    if not is_squared or len(held_out[-1]) <= ROWS_FOR_EACH_TERM * dataset.formula.width:
        return [None] * len(held_out)
    parts = [summarize(dataset.rows.pick(part)) for part in held_out]
    return zip(_all_but_each(parts), parts, strict=True)


def _all_but_each(parts: list[Summary], outside: Sequence[Summary] = ()) -> Iterator[Summary]:
    """Merge by halves, so that k folds take k log k merges and not k²."""
    if len(parts) == 1:
        yield outside[0]
        return
    left, right = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    yield from _all_but_each(left, [merged([*outside, *right])])
    yield from _all_but_each(right, [merged([*outside, *left])])
