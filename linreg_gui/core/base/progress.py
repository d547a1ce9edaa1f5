"""How long work reports, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], None]  # takes the share that is done; may raise Cancelled


def unobserved(share: float) -> None:
    """For work that nobody waits for."""


def part_of(progress: Progress, index: float, count: float) -> Progress:
    """For one of `count` equal parts of the work."""
    return lambda share: progress((index + share) / count)
