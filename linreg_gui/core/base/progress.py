"""How long work reports, and how it is cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Progress = Callable[[float], None]  # takes the share that is done; may raise Cancelled

_check: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


def unobserved(share: float) -> None:
    """For work that nobody waits for."""


def part_of(progress: Progress, index: float, count: float) -> Progress:
    """For one of `count` equal parts of the work."""
    return lambda share: progress((index + share) / count)


def checkpoint() -> None:
    """Raise Cancelled if this thread's work is no longer wanted.

    This is for long loops that cannot be given a `Progress`, such as one behind a cached property.
    """
    _check.get()()


@contextmanager
def interruptible(check: Callable[[], None]) -> Iterator[None]:
    """Have every checkpoint on this thread call `check`."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)
