"""The learning rate as a function of the epoch, or of the update."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Schedule:
    rate: float
    decay: float = 0.0
    # An automatic rate may halve every `halving` epochs after epoch `hold`, down to `lowest`.
    halving: float | None = None
    hold: int = 0
    lowest: float = 0.0
    batches: int = 1  # an epoch's, where the decay counts updates

    def __call__(self, epoch: int, batch: Any = 0) -> float:
        """The rate of the update that follows `epoch` whole epochs and `batch` more updates."""
        rate = self.rate
        if self.halving and epoch > self.hold:
            rate = max(self.lowest, rate * 0.5 ** ((epoch - self.hold) / self.halving))
        count = epoch * self.batches + batch if self.batches > 1 else epoch
        return rate / (1 + self.decay * count)

    @property
    def code(self) -> str:
        rate = repr(self.rate)
        if self.halving:
            halvings = f"(max(0, epoch - {self.hold}) / {self.halving!r})"
            rate = f"max({self.lowest!r}, {rate} * 0.5 ** {halvings})"
        count = f"(epoch * {self.batches} + batch)" if self.batches > 1 else "epoch"
        return f"{rate} / (1 + {self.decay!r} * {count})" if self.decay else rate
