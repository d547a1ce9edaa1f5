"""Every view. A new one is a module and a line here; any pane can then show it."""

from linreg_gui.gui.views import diagnostics, studies
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.correlations import CorrelationsView
from linreg_gui.gui.views.costs import CostsView
from linreg_gui.gui.views.fit import FitView
from linreg_gui.gui.views.landscape import LandscapeView
from linreg_gui.gui.views.loss import LossView
from linreg_gui.gui.views.rate_map import RateMapView
from linreg_gui.gui.views.tangent import TangentView
from linreg_gui.gui.views.weights import WeightsView

_KINDS: list[type[View]] = [
    *(FitView, LossView, LandscapeView, WeightsView, TangentView, RateMapView, CostsView),
    *(studies.ValidationView, studies.PathView, diagnostics.ImportanceView),
    *(diagnostics.PredictedView, diagnostics.ResidualsView, diagnostics.QuantilesView),
    *(diagnostics.LeverageView, CorrelationsView),
]
VIEWS = {kind.key: kind for kind in _KINDS}
TRAINING_VIEWS = ("fit", "loss", "landscape", "weights")
RESULT_VIEWS = ("importance", "predicted", "residuals", "qq", "leverage")
STUDY_VIEWS = ("validation", "path")
REPORT_VIEWS = (*TRAINING_VIEWS, *RESULT_VIEWS)
