"""The window's working parts, built in the order in which they need each other."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linreg_gui.core.base.messages import say
from linreg_gui.files.exports.predictions import Wanted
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
from linreg_gui.gui.state.keeper import Keeper, checkup_wish, fan_wish, rate_map_wish, study_wish
from linreg_gui.gui.state.lesson_draft import LessonDraft
from linreg_gui.gui.state.lesson_player import LessonPlayer
from linreg_gui.gui.state.recovery import Recovery
from linreg_gui.gui.state.reporter import Reporter
from linreg_gui.gui.state.rows import RowCommands
from linreg_gui.gui.state.session import Session
from linreg_gui.gui.tabs.area import TabArea
from linreg_gui.gui.tabs.explore import ExplorePage
from linreg_gui.gui.tabs.panes import PanesPage
from linreg_gui.gui.tabs.predict import PredictPage
from linreg_gui.gui.tabs.results import ResultsPage
from linreg_gui.gui.tabs.steps import StepsPage
from linreg_gui.gui.tabs.table import TablePage
from linreg_gui.gui.views.catalogue import TRAINING_VIEWS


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
        dialogs = self.dialogs = Dialogs(window, self.preferences)
        self.documents = Documents(session, tasks, dialogs, self.preferences)
        loader = self.loader = self.documents.loader
        self.reporter = Reporter(session, controller, partial(self.documents.save, ask=True))
        folder = failures.data_folder() / "recovery"
        self.recovery: Recovery = Recovery(folder, session, controller, loader, tasks)
        self.exporter = Exporter(window, session, controller, tasks, dialogs)
        self.commands = RunCommands(session, controller, tasks)
        self.follower = Follower(session, controller, loader, tasks)
        self.rows = RowCommands(session, self.follower)
        self.keepers = [
            Keeper(session, "fan", say("resampling…"), fan_wish),
            Keeper(session, "study", say("Working out the study…"), study_wish),
            Keeper(session, "rate_map", say("Working it out…"), rate_map_wish),
            Keeper(session, "checkup", say("Working it out…"), checkup_wish),
        ]
        self.draft: LessonDraft = LessonDraft(window, earlier.draft if earlier else None)
        self.lessons = LessonPlayer(session, controller, loader, tasks, self.commands.compare)
        self.tabs = TabArea(
            {
                "train": lambda: PanesPage(
                    "train", TRAINING_VIEWS, (*TRAINING_VIEWS, "tangent", "rate_map", "costs")
                ),
                "steps": lambda: StepsPage(controller),
                "explore": lambda: ExplorePage(
                    self.vary,
                    loader.change,
                    self.follower.try_out,
                    self.reporter.guarded(self.exporter.export_study),
                    self.reporter.guarded(
                        lambda: self.exporter.save_picture(self.tabs.visible_views())
                    ),
                ),
                "results": ResultsPage,
                "predict": lambda: PredictPage(self.reporter.guarded(self.predict_file)),
                "table": lambda: TablePage(session, loader, self.rows, tasks, dialogs),
            }
        )
        self.navigator = Navigator(self.tabs, controller, self.lessons, tasks, self.presenter)

    def predict_file(self) -> None:
        page = self.tabs.pages.get("predict")
        wanted = page.wanted if isinstance(page, PredictPage) else Wanted()
        self.exporter.predict_file(self.navigator.model_on_screen, wanted)

    def vary(self, key: str) -> None:
        """Choosing the same again starts a study that was cancelled."""
        self.session.show(vary=key)
        for keeper in self.keepers:
            keeper.retry()
        self.session.changed.emit()

    def stop_threads(self) -> None:
        self.controller.stop()
        for keeper in self.keepers:
            keeper.stop()
        self.tasks.stop()
        self.recovery.stop()
