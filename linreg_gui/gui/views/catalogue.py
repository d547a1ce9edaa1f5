"""Every view. A new one is a module, a line here, and a place on a tab."""

from collections.abc import Callable

from linreg_gui.gui.views import diagnostics
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.fit import FitView
from linreg_gui.gui.views.landscape import LandscapeView
from linreg_gui.gui.views.loss import LossView
from linreg_gui.gui.views.weights import WeightsView

VIEWS: dict[str, Callable[[], View]] = {
    "fit": FitView,
    "loss": LossView,
    "landscape": LandscapeView,
    "weights": WeightsView,
    "importance": diagnostics.ImportanceView,
    "predicted": diagnostics.PredictedView,
    "residuals": diagnostics.ResidualsView,
    "qq": diagnostics.QuantilesView,
}
TRAINING_VIEWS = ("fit", "loss", "landscape", "weights")
RESULT_VIEWS = ("importance", "predicted", "residuals", "qq")
