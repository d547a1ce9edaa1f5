"""The learning rate as a function of the epoch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Schedule:
    rate: float
    decay: float = 0.0
    # An automatic rate may halve every `halving` epochs after epoch `hold`, down to `lowest`.
    halving: float | None = None
    hold: int = 0
    lowest: float = 0.0

    def __call__(self, epoch: int) -> float:
        """The rate of the updates from `epoch` to the next."""
        rate = self.rate
        if self.halving and epoch > self.hold:
            rate = max(self.lowest, rate * 0.5 ** ((epoch - self.hold) / self.halving))
        return rate / (1 + self.decay * epoch)

    @property
    def code(self) -> str:
        rate = repr(self.rate)
        if self.halving:
            halvings = f"(max(0, epoch - {self.hold}) / {self.halving!r})"
            rate = f"max({self.lowest!r}, {rate} * 0.5 ** {halvings})"
        return f"{rate} / (1 + {self.decay!r} * epoch)" if self.decay else rate
