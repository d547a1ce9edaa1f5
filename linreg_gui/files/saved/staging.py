"""The names by which a lesson asks for views, overlays and controls, and a project keeps them."""

from typing import Annotated, Any

import msgspec

from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.project.comparisons import COMPARISONS
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.core.validation.studies import Vary

VIEW_KEYS = (
    *("fit", "loss", "landscape", "weights", "tangent", "rate_map", "costs"),
    *("validation", "path", "importance", "predicted", "residuals", "qq", "leverage"),
    "correlations",
)
OVERLAYS = {
    "least_squares": say("Least squares"),
    "truth": say("The true line"),
    "runs": say("Other runs' lines"),
    "before": say("The line from before the change"),
    "squares": say("Residuals as squares"),
    "confidence": say("Confidence band"),
    "prediction": say("Prediction band"),
    "batch": say("The next batch"),
    "fan": say("Resample"),
    "updates": say("Count updates, not epochs"),
}
_PINNED_SETTINGS = (
    *("learning_rate", "momentum", "optimizer", "batch_size", "standardize"),
    *("loss", "huber_delta", "degree", "l2", "l1"),
)
PINS: dict[str, Message] = {
    **{keyword: OPTIONS[keyword].label for keyword in _PINNED_SETTINGS},
    "noise": say("Noise"),
    "resample": OVERLAYS["fan"],
    "answers": say("Hide the answers"),
    "keep": say("Keep"),
    **{f"race_{key}": c.label for key, c in COMPARISONS.items()},
}


class Pane(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    view: str
    run: int | None = None  # the number of a kept run to show in place of the current one
    options: dict[str, Any] = {}


PANE_COUNTS = (1, 2, 4)
Angle = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]  # in radians
Zoom = Annotated[float, msgspec.Meta(ge=0.01, le=1e4)]


class CameraSetUp(msgspec.Struct, frozen=True):
    azimuth: Angle
    elevation: Angle
    zoom: Zoom
    moved: bool  # by the user; otherwise it turns to face other data


class ViewSetUp(msgspec.Struct, frozen=True):
    pane: Pane
    camera: CameraSetUp | None = None
    flat_zoom: Zoom = 1.0  # of a view in two dimensions


class TabSetUp(msgspec.Struct, frozen=True):
    views: tuple[ViewSetUp, ...]
    enlarged: int | None = None  # the place of that view


class Staging(msgspec.Struct, frozen=True):
    """How a project was being looked at."""

    tabs: dict[str, TabSetUp]
    overlays: tuple[str, ...]
    vary: Vary

    def __post_init__(self) -> None:
        views = [view.pane.view for tab in self.tabs.values() for view in tab.views]
        if unknown := set(views).difference(VIEW_KEYS) | set(self.overlays).difference(OVERLAYS):
            raise ValueError(min(unknown))
