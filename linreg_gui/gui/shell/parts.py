"""The window's working parts, built in the order in which they need each other."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.export.exporter import Exporter
from linreg_gui.gui.kit import failures
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.shell.navigator import Navigator
from linreg_gui.gui.shell.presenting import Presenter
from linreg_gui.gui.state.commands import RunCommands
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Source
from linreg_gui.gui.state.documents import Documents
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.lesson_player import LessonPlayer
from linreg_gui.gui.state.recovery import Recovery
from linreg_gui.gui.state.reporter import Reporter
from linreg_gui.gui.state.resampler import Resampler
from linreg_gui.gui.state.rows import RowCommands
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.tabs.area import TabArea
from linreg_gui.gui.tabs.predict import PredictPage
from linreg_gui.gui.tabs.results import ResultsPage
from linreg_gui.gui.tabs.steps import StepsPage
from linreg_gui.gui.tabs.table import TablePage
from linreg_gui.gui.tabs.train import TrainPage


class Parts:
    def __init__(self, window: QWidget, earlier: "Parts | None") -> None:
        """`earlier` are those of a window whose work this one takes over."""
        if earlier:
            session = earlier.session.copy(window)
        else:
            session = Session(SAMPLES["plane"].project(), Source("sample", "plane"), window)
        self.session: Session = session
        self.preferences = Preferences()
        self.presenter = Presenter(window, self.preferences)
        controller, tasks = self.controller, self.tasks = Controller(session), Tasks(window)
        dialogs = Dialogs(window, self.preferences)
        self.documents = Documents(session, tasks, dialogs, self.preferences)
        loader = self.loader = self.documents.loader
        self.reporter = Reporter(session, controller, partial(self.documents.save, ask=True))
        folder = failures.data_folder() / "recovery"
        self.recovery: Recovery = Recovery(folder, session, controller, loader, tasks)
        self.exporter = Exporter(window, session, controller, tasks, dialogs)
        self.commands = RunCommands(session, controller, tasks)
        self.follower = Follower(session, controller, loader, tasks)
        self.rows, self.resampler = RowCommands(session, self.follower), Resampler(session)
        self.lessons = LessonPlayer(session, controller, loader, tasks, self.commands.compare)
        self.tabs = TabArea(
            {
                "train": TrainPage,
                "steps": lambda: StepsPage(controller),
                "results": ResultsPage,
                "predict": lambda: PredictPage(self.reporter.guarded(self.predict_file)),
                "table": lambda: TablePage(session, loader, self.rows, tasks, dialogs),
            }
        )
        self.navigator = Navigator(self.tabs, controller, self.lessons, tasks, self.presenter)

    def predict_file(self) -> None:
        self.exporter.predict_file(self.navigator.model_on_screen)

    def stop_threads(self) -> None:
        self.controller.stop()
        self.resampler.stop()
        self.tasks.stop()
        self.recovery.stop()
