"""Progress reports, which are also the moments at which reading can be cancelled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_ITEMS_PER_REPORT = 5_000


@dataclass(frozen=True)
class Progress:
    """Reports a step's 0…1 as its share, `start`…`end`, of the whole job."""

    report: Callable[[float], None] | None = None
    start: float = 0.0
    end: float = 1.0

    def __call__(self, done: float) -> None:
        if self.report:
            self.report(self._overall(done))

    def part(self, start: float, end: float) -> "Progress":
        return Progress(self.report, self._overall(start), self._overall(end))

    def nth(self, index: int, count: int) -> "Progress":
        return self.part(index / count, (index + 1) / count)

    def over(self, items: Sequence[T]) -> Iterator[T]:
        for start in range(0, len(items), _ITEMS_PER_REPORT):
            self(start / len(items))
            yield from items[start : start + _ITEMS_PER_REPORT]

    def _overall(self, done: float) -> float:
        return min(self.start + done * (self.end - self.start), self.end)
