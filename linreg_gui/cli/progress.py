"""A line of progress in a terminal, for work that takes over a second."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from linreg_gui.core.base.progress import Progress, unobserved

NOTICED, EVERY = 1.0, 0.2  # seconds


@contextmanager
def working(label: str) -> Iterator[Progress]:
    """A thread writes it, since one step of the work may itself take long."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unobserved
        return
    share = [0.0]
    finished = Event()

    def show() -> None:
        line = ""
        wait = NOTICED
        while not finished.wait(wait):
            line = f"{label} {min(share[0], 1):4.0%}  (Ctrl+C cancels)"
            wait = EVERY
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        print(f"\r{' ' * len(line)}\r" if line else "", end="", file=sys.stderr, flush=True)

    thread = Thread(target=show, daemon=True)
    thread.start()
    try:
        yield lambda done: share.__setitem__(0, done)
    finally:
        finished.set()
        thread.join()
