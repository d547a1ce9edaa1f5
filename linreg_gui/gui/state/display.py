"""What is on show besides the project. None of it is saved or undone."""

from dataclasses import dataclass

from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.messages import say

OVERLAYS = {
    "least_squares": say("Least squares"),
    "truth": say("The true line"),
    "runs": say("Other runs' lines"),
    "before": say("The line from before the change"),
    "squares": say("Residuals as squares"),
    "batch": say("The next batch"),
    "fan": say("Resample"),
    "updates": say("Count updates, not epochs"),
}


@dataclass(frozen=True)
class Display:
    overlays: frozenset[str] = frozenset({"before"})
    selected: frozenset[int] = frozenset()  # row numbers
    hovered: int | None = None
    fan: Fan | None = None  # may lag behind the run
    dragging: bool = False  # the run is following a drag, so axes and messages hold still
    stale: bool = False  # the run has not caught up with the last change

    @property
    def marked(self) -> frozenset[int]:
        return self.selected if self.hovered is None else self.selected | {self.hovered}
