"""Early stopping: the epoch at which the held-out rows' loss was lowest."""

from typing import NamedTuple

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints


class Best(NamedTuple):
    epoch: int
    loss: float


def best_epochs(before: Best, first_epoch: int, losses: Floats) -> Ints:
    """For each of these epochs, the best one up to it. Only a lower loss counts as better."""
    lowest = np.fmin.accumulate(np.append(before.loss, losses))[:-1]
    epochs = first_epoch + np.arange(len(losses))
    return np.maximum.accumulate(np.where(losses < lowest, epochs, before.epoch))


def best_after(before: Best, first_epoch: int, losses: Floats) -> Best:
    epoch = int(best_epochs(before, first_epoch, losses)[-1])
    return before if epoch < first_epoch else Best(epoch, float(losses[epoch - first_epoch]))
