"""The column of panels on the left."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from linreg_gui.gui.kit.layouts import column, holding, scrolling
from linreg_gui.gui.panels.data import DataPanel
from linreg_gui.gui.panels.model import ModelPanel
from linreg_gui.gui.panels.runs import RunsPanel
from linreg_gui.gui.panels.training import TrainingPanel
from linreg_gui.gui.state.choices import Choices
from linreg_gui.gui.state.commands import RunCommands
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.loader import Loader

WIDTH = 316


class Sidebar(QWidget):
    def __init__(
        self,
        loader: Loader,
        choices: Choices,
        follower: Follower,
        commands: RunCommands,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__()
        self.data = DataPanel(loader, choices, follower, actions)
        self.model = ModelPanel(choices.change, follower.slide, actions)
        self.training = TrainingPanel(choices.change, follower.slide)
        self.runs = RunsPanel(commands, actions)
        panels = column(self.data, self.model, self.training, self.runs)
        panels.setStretch(3, 1)
        self.setLayout(column(scrolling(holding(panels))))
        self.setFixedWidth(WIDTH)
        self._at_rest: Frame | None = None
        self._was_behind = False

    def show_frame(self, frame: Frame, changes: Change) -> None:
        self.runs.show_frame(frame)
        was_behind = self._was_behind
        self._was_behind = frame.display.behind
        if frame.display.behind:
            return
        # Being told again of the same project means that a request was refused or cancelled,
        # so the controls, which the user has moved, must go back.
        restoring = was_behind or not changes & ~Change.SOURCE
        if not frame.display.dragging:  # its notes would move the sliders below it
            self.data.show_frame(frame, frame.since(self._at_rest), restoring)
            self._at_rest = frame
        if restoring or changes & (Change.PLAN | Change.THEME | Change.DISPLAY):
            self.training.show_frame(frame)
            self.model.show_frame(frame)
