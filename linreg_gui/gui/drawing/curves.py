"""A million epochs as a few hundred points, with every spike still in them."""

from collections.abc import Callable
from functools import cache

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.training.run import Run


@cache
def bucket_edges(per_doubling: int) -> Ints:
    """Single epochs at first, then ever wider buckets: fine enough for a linear or a log axis."""
    widths = np.repeat(2 ** np.arange(24), per_doubling)
    return np.concatenate([np.arange(per_doubling + 1), per_doubling + np.cumsum(widths)])


def path_epochs(last: int) -> Ints:
    """Epochs to draw a path through. Odd and even alternate, so a zigzag stays a zigzag."""
    edges = bucket_edges(96)
    edges = edges[: np.searchsorted(edges, last)]
    return np.append(np.minimum(edges | (np.arange(len(edges)) & 1), last), last)


class Envelope:
    """The lowest and highest value of some series in each bucket, kept up as history grows."""

    def __init__(self) -> None:
        self._seen = 0
        self.epochs = np.empty(0, np.int64)
        self.lows = self.highs = np.empty((0, 0))

    def update(self, fetch: Callable[[int, int], Floats], last_epoch: int) -> None:
        if self._seen == last_epoch + 1:
            return
        edges = bucket_edges(384)
        known = len(self.epochs)
        self.epochs = edges[: np.searchsorted(edges, last_epoch, "right")]
        kept = max(min(known, len(self.epochs)) - 1, 0)  # the last bucket may be partial
        lows, highs = ([self.lows[:kept]], [self.highs[:kept]]) if kept else ([], [])
        # A little at a time stays in the cache.
        cuts = np.flatnonzero(np.diff(self.epochs[kept:] // 8192)) + 1
        for first, starts in zip(
            [kept, *(kept + cuts)], np.split(self.epochs[kept:], cuts), strict=True
        ):
            stop = min(int(edges[first + len(starts)]), last_epoch + 1)
            values = fetch(int(starts[0]), stop)
            lows.append(np.fmin.reduceat(values, starts - starts[0]))
            highs.append(np.fmax.reduceat(values, starts - starts[0]))
        self.lows, self.highs = np.concatenate(lows), np.concatenate(highs)
        self._seen = last_epoch + 1


def by_column(x: Floats, lows: Floats, highs: Floats) -> tuple[Floats, Floats, Floats]:
    """The extremes in each column of pixels. `x` rises."""
    starts = np.flatnonzero(np.diff(np.floor(x), prepend=-np.inf))
    return x[starts], np.fmin.reduceat(lows, starts), np.fmax.reduceat(highs, starts)


def outlines(x: Floats, lows: Floats, highs: Floats) -> list[tuple[Floats, Floats]]:
    """For each series, the few points that draw it. Everything is in pixels, a column each."""
    middles = (lows + highs) / 2
    if len(x) < 3:
        both = np.stack([highs, lows], axis=1)
        return [(x.repeat(2), series.ravel()) for series in np.moveaxis(both, 2, 0)]

    # A column is rough if it spans more than the trend through its neighbours explains.
    trend = np.gradient(middles, axis=0)
    rough = highs - lows > np.abs(trend) + 1.5
    rough[0] = highs[0] - lows[0] > 1.5
    # Smooth stretches need a point only as often as they bend.
    across, up = np.diff(x)[:, None], np.diff(middles, axis=0)
    turns = np.abs(np.diff(np.arctan2(up, across), axis=0))
    lengths = np.hypot(up, across)[1:]
    bends = np.cumsum(np.sqrt(turns * lengths) + 12 * turns + lengths / 60, axis=0) // 1.5
    keep = np.ones_like(rough)
    keep[1:-1] = np.diff(bends, axis=0, prepend=0) > 0
    keep |= rough
    keep[1:] |= rough[:-1]
    keep[:-1] |= rough[1:]

    rising = trend > 0
    first = np.where(rough, np.where(rising, lows, highs), middles)
    pairs = np.stack([first, np.where(rising, highs, lows)], axis=1).reshape(2 * len(x), -1)
    wanted = np.stack([keep, rough], axis=1).reshape(2 * len(x), -1)
    doubled = x.repeat(2)
    return [(doubled[mask], series[mask]) for mask, series in zip(wanted.T, pairs.T, strict=True)]


def thinned(points: Floats) -> Floats:
    """A path without the points that land on the same spot as the one before."""
    moved = (np.diff(np.round(points / 2), axis=0) != 0).any(axis=1)
    return points[np.concatenate([[True], moved[:-1], [True]])] if len(points) > 2 else points


def legible_until(run: Run) -> float:
    """Past this epoch, a diverged run's swings are so wide that they would fill the view."""
    if run.outcome != "diverged":
        return np.inf
    losses = run.loss_history()[:, 0]
    wild = ~(losses <= 1000 * max(losses[0], run.problem.objective.at_zero))
    return float(wild.argmax() + 1) if wild.any() else np.inf
