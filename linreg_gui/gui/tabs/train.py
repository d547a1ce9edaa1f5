"""The four live views."""

from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.views.catalogue import TRAINING_VIEWS, VIEWS


class TrainPage(Page):
    needs_run = False

    def __init__(self) -> None:
        super().__init__()
        self.adopt(*(VIEWS[key]() for key in TRAINING_VIEWS))
        upper, lower = evenly(row(*self.views[:2])), evenly(row(*self.views[2:]))
        self.setLayout(column(evenly(column(upper, lower))))
