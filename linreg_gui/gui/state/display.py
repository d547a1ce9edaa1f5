"""What is on show besides the project. None of it is undone."""

from dataclasses import dataclass

from linreg_gui.core.analysis.rate_map import RateMap
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.messages import Message
from linreg_gui.core.validation.studies import Study, Vary


@dataclass(frozen=True)
class Display:
    overlays: frozenset[str] = frozenset({"before"})
    selected: frozenset[int] = frozenset()  # row numbers
    hovered: int | None = None
    needs: frozenset[str] = frozenset()  # of the views that are on show
    vary: Vary = "l2"
    # These may lag behind the run. A message says why there is none.
    fan: Fan | Message | None = None
    study: Study | Message | None = None
    rate_map: RateMap | Message | None = None
    checkups: int = 0  # how many have come in since the views asked for them
    answers: bool = True  # the optimum, the truth and the forecasts are on show
    in_lesson: bool = False
    pins: tuple[str, ...] = ()  # the controls that a lesson's step needs
    dragging: bool = False  # the run is following a drag, so axes and messages hold still
    stale: bool = False  # the run has not caught up with the last change
    behind: bool = False  # controls were set that the project does not reflect yet; they stay so

    @property
    def marked(self) -> frozenset[int]:
        return self.selected if self.hovered is None else self.selected | {self.hovered}
