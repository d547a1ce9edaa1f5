"""The column of panels on the left."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from linreg_gui.gui.kit.layouts import column, holding, scrolling
from linreg_gui.gui.panels.data import DataPanel
from linreg_gui.gui.panels.model import ModelPanel
from linreg_gui.gui.panels.runs import RunsPanel
from linreg_gui.gui.panels.training import TrainingPanel
from linreg_gui.gui.state.commands import RunCommands
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.loader import Loader

WIDTH = 316


class Sidebar(QWidget):
    def __init__(
        self,
        loader: Loader,
        follower: Follower,
        commands: RunCommands,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__()
        self.data = DataPanel(loader, follower, actions)
        self.model = ModelPanel(loader.change, follower.slide, actions)
        self.training = TrainingPanel(loader.change, follower.slide)
        self.runs = RunsPanel(commands, actions)
        panels = column(self.data, self.model, self.training, self.runs)
        panels.setStretch(3, 1)
        self.setLayout(column(scrolling(holding(panels))))
        self.setFixedWidth(WIDTH)
        self._at_rest: Frame | None = None

    def show_frame(self, frame: Frame, changes: Change) -> None:
        # Being told again of the same project means that a request was refused or cancelled,
        # so the controls, which the user has moved, must go back.
        restoring = not changes & ~Change.SOURCE
        if not frame.display.dragging:  # its notes would move the sliders below it
            self.data.show_frame(frame, frame.since(self._at_rest), restoring)
            self._at_rest = frame
        if restoring or changes & (Change.PLAN | Change.THEME | Change.DISPLAY):
            self.training.show_frame(frame)
            self.model.show_frame(frame)
        self.runs.show_frame(frame)

    def set_busy(self, busy: bool) -> None:
        """A change made now would be overwritten by the work that is under way."""
        for panel in (self.data.columns, self.model, self.training, self.runs):
            panel.setEnabled(not busy)
