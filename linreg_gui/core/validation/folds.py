"""Dealing the training rows into folds, and summing up the errors of the folds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import TooFewRowsError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import grouped
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.splits import shuffled
from linreg_gui.core.descent.losses import LOSSES, Squared
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.settings.options import SettingError
from linreg_gui.core.validation.fits import Errors

USUAL_FOLDS = 5
MOST_REFITS = 5000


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


class TooManyFoldsError(SettingError, TooFewRowsError):
    """Fewer folds would mend it, and so would more rows."""


def fold_count(dataset: Dataset, settings: Settings) -> int:
    if settings.folds == "holdout":
        return 1
    n = len(dataset.training_index)
    count = n if settings.folds == "loo" else int(settings.folds or min(USUAL_FOLDS, n))
    if count > n or n - -(-n // count) < 2:
        problem = say(
            "{setting}: {count} folds need more training rows than these {rows}.",
            count=count,
            rows=n,
        )
        raise TooManyFoldsError("folds", problem)
    return count


def dealt(dataset: Dataset, settings: Settings) -> list[Ints]:
    """Each fold's held-out rows, in shuffled order, as scikit-learn's KFold deals them."""
    count = fold_count(dataset, settings)
    rows = dataset.training_index
    require_few(count)
    return np.array_split(rows[shuffled(len(rows), settings.seed)], count)


def splits(dataset: Dataset, settings: Settings) -> Iterator[tuple[Ints, Ints]]:
    """Each fold's training rows, in shuffled order, and its held-out rows."""
    if settings.folds != "holdout":
        parts = dealt(dataset, settings)
        for index, part in enumerate(parts):
            yield np.concatenate(parts[index + 1 :] + parts[:index]), part
    else:
        rows = dataset.training_index
        yield rows[shuffled(len(rows), settings.seed)], held_out_rows(dataset)


def held_out_rows(dataset: Dataset) -> Ints:
    if dataset.test_rows is None or not len(dataset.test_rows):
        text = say("{setting} needs held-out rows to watch: a share of the rows, or a test file.")
        raise SettingError("folds", text)
    return dataset.test_rows


def scores_of(found: Sequence[Errors], total_weights: Sequence[float]) -> Scores:
    """From each fold's errors on its held-out rows, and how much those rows count together."""
    losses, squares = np.array(found).swapaxes(0, 1)
    folds = len(found)
    standard_error = losses.std(axis=0) / np.sqrt(folds - 1 or np.nan)
    shares = np.array(total_weights) / sum(total_weights)
    return Scores(folds, shares @ losses, standard_error, shares @ squares)


def require_few(refits: int) -> None:
    if refits > MOST_REFITS:
        problem = say(
            "{setting}: this would take {count} fits, and the limit is {most}. Use fewer folds.",
            count=grouped(refits),
            most=grouped(MOST_REFITS),
        )
        raise SettingError("folds", problem)
