"""The window: it builds the parts and wires them together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from traceback import clear_frames
from types import TracebackType
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.translation import tr
from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.export.exporter import Exporter
from linreg_gui.gui.kit.dialogs import Dialogs
from linreg_gui.gui.kit.failures import log_failure
from linreg_gui.gui.kit.keyboard import KeySharing
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.number_field import Verdict
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.theme import DARK, LIGHT
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.kit.widgets import popup_menu
from linreg_gui.gui.panels.banner import Banner, BusyBar
from linreg_gui.gui.panels.headline import Headline
from linreg_gui.gui.panels.lesson_bar import LessonBar
from linreg_gui.gui.panels.sidebar import Sidebar
from linreg_gui.gui.panels.timeline import Timeline
from linreg_gui.gui.shell.actions import Actions
from linreg_gui.gui.shell.navigator import Navigator
from linreg_gui.gui.state.commands import RunCommands
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.documents import Documents
from linreg_gui.gui.state.frame import Frame
from linreg_gui.gui.state.lesson_player import LessonPlayer
from linreg_gui.gui.state.session import Notice, Session, Source
from linreg_gui.gui.tabs.area import TabArea
from linreg_gui.gui.tabs.predict import PredictPage
from linreg_gui.gui.tabs.results import ResultsPage
from linreg_gui.gui.tabs.steps import StepsPage
from linreg_gui.gui.tabs.table import TablePage
from linreg_gui.gui.tabs.train import TrainPage
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.epochs import EpochView
from linreg_gui.gui.views.landscape import LandscapeView

USUAL_SIZE = QSize(1440, 860)


class MainWindow(QMainWindow):
    language_changed = Signal()

    def __init__(self, carry_on_from: Session | None = None) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.preferences, self.theme, self.presenting = Preferences(), LIGHT, False
        self._last_failure = ""
        self._ask_before_closing = True
        self._build_parts(carry_on_from)
        self.named_actions = Actions(self)
        self._lay_out()
        self._wire()
        self.tabs.turn_to("train")
        self.apply_theme()
        if not self.restoreGeometry(self.preferences.blob("geometry")):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(USUAL_SIZE + QSize(0, 40)) - QSize(0, 40))  # the title bar
            if room.height() < USUAL_SIZE.height():
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._body.setFocus()

    def _build_parts(self, earlier: Session | None) -> None:
        if earlier:
            self.session = earlier.copy(self)
        else:
            self.session = Session(SAMPLES["plane"].project(), Source("sample", "plane"), self)
        session = self.session
        self.controller, self.tasks = Controller(session), Tasks(self)
        self.dialogs = Dialogs(self, self.preferences)
        self.documents = Documents(session, self.tasks, self.dialogs, self.preferences)
        self.loader = self.documents.loader
        self.exporter = Exporter(self, session, self.tasks, self.dialogs)
        self.commands = RunCommands(session, self.controller, self.tasks)
        self.lessons = LessonPlayer(
            session, self.controller, self.loader, self.tasks, self.commands.compare
        )
        self.tabs = TabArea(
            {
                "train": TrainPage,
                "steps": lambda: StepsPage(self.controller),
                "results": ResultsPage,
                "predict": lambda: PredictPage(self.named_actions["predict_file"].trigger),
                "table": lambda: TablePage(session, self.loader, self.tasks),
            }
        )
        self.navigator = Navigator(self.tabs, self.controller, self.lessons)

    def _lay_out(self) -> None:
        self.sidebar = Sidebar(self.session, self.loader, self.named_actions)
        self.headline = Headline()
        self.banner = Banner(self.session, lambda fix: self.guarded(self.commands.apply, fix)())
        self.lesson_bar = LessonBar(self.lessons)
        self.timeline = Timeline(self.controller, self.named_actions)
        busy = BusyBar(self.tasks, self._cancel)
        main = column(self.headline, self.tabs, self.lesson_bar, busy, self.banner, spacing=5)
        main.setStretch(1, 1)
        upper = row(self.sidebar, main)
        upper.setStretch(1, 1)
        self._body = holding(column(upper, self.timeline, margin=6))
        self.setCentralWidget(self._body)
        KeySharing(self._body)

    def _wire(self) -> None:
        self.session.changed.connect(self.render_frame)
        self.controller.changed.connect(self._settle)
        self.controller.failed.connect(self.report)
        self.tasks.failed.connect(self.report)
        self.tasks.changed.connect(lambda: self.sidebar.set_busy(self.tasks.busy))
        self.tabs.view_added.connect(self._wire_view)
        self.loader.opened.connect(self._show_new_data)
        self.loader.options_wanted.connect(lambda: self.tabs.turn_to("table"))
        self.documents.model_opened.connect(self.navigator.show_model)
        self.documents.lesson_wanted.connect(lambda path: self.guarded(self.lessons.open, path)())
        self.lessons.step_entered.connect(self.navigator.show_step)
        self.lessons.changed.connect(self.render_frame)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)

    def _wire_view(self, view: View) -> None:
        if isinstance(view, EpochView):
            view.seek_requested.connect(self.controller.seek)
        if isinstance(view, LandscapeView):
            view.start_requested.connect(self.commands.start_from)

        def offer_menu(at: QPoint) -> None:
            menu = popup_menu(view)
            self.named_actions.fill_view_menu(menu, view)
            menu.popup(view.mapToGlobal(at))

        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(offer_menu)
        view.show_controls(not self.presenting)

    def render_frame(self) -> None:
        frame = Frame(self.session.project, self.theme, self.session.racing)
        self.banner.show_frame(frame, advising=not self.lessons.explains(frame.run))
        self.headline.show_frame(frame)
        self.timeline.show_frame(frame)
        self.sidebar.show_frame(frame)
        self.tabs.show_frame(frame, moving=self.controller.active)
        name = str((self.session.project_path or frame.project.data.table).name)
        self.setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – linreg-gui")
        self.setWindowModified(self.session.unsaved)
        self._settle()

    def _settle(self) -> None:
        if not self.controller.active:
            self.headline.describe_in_words()
            self.tabs.page.catch_up()

    def _show_new_data(self, source: Source) -> None:
        if source.kind != "generated":  # a moving slider does not stop the show
            self.controller.pause()
        self.navigator.close_model()

    def guarded(self, act: Callable[..., object], *arguments: Any) -> Callable[[], None]:
        """A slot whose failure ends up in the banner."""

        def slot() -> None:
            try:
                act(*arguments)
            except InputError as error:
                self.report(error)

        return slot

    def paused(self, act: Callable[..., object], *arguments: Any) -> Callable[[], None]:
        """For what takes the weights at the cursor: they hold still while a name is chosen."""

        def slot() -> None:
            self.controller.pause()
            act(*arguments)

        return slot

    def report(self, error: BaseException) -> None:
        if isinstance(error, InputError):
            self.session.tell(Notice(str(error)))
        elif isinstance(error, MemoryError):
            self.session.tell(Notice(tr("There is not enough memory for this.")))
        elif (summary := f"{type(error).__name__}: {error}") != self._last_failure:
            # Showing it repaints, which may fail in the same way again.
            self._last_failure = summary
            self.controller.pause()
            text = tr(
                "Something went wrong ({error}). Your work can still be saved. Details: {log}",
                error=summary[:200],
                log=log_failure(error) or "stderr",
            )
            save = (tr("Save project as…"), self.named_actions["save_as"].trigger)
            self.session.tell(Notice(text, buttons=(save,)))

    def report_uncaught(self, _: type, error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook. It may come in mid-paint, when changing the window would crash."""
        clear_frames(trace)  # they may hold a painter
        QTimer.singleShot(0, self, partial(self.report, error))

    def predict_file(self) -> None:
        self.controller.pause()
        self.exporter.predict_file(self.navigator.opened_model)

    def clear_runs(self) -> None:
        if self.documents.may_discard():
            self.session.set_kept([])

    def apply_theme(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(self.preferences.text("theme"))
        theme = theme or (DARK if system_is_dark else LIGHT)
        scale = max(1.25, self.screen().size().height() / 640) if self.presenting else 1.0
        self.theme = replace(theme, scale=scale)
        QApplication.setPalette(self.theme.palette())
        self.setStyleSheet(self.theme.style_sheet())
        self.render_frame()

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        self.named_actions["present"].setChecked(self.presenting)
        for part in (self.sidebar, self.menuBar()):
            part.setVisible(not self.presenting)
        for view in self.findChildren(View):
            view.show_controls(not self.presenting)
        self.apply_theme()
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(
            self.windowState() | full if self.presenting else self.windowState() & ~full
        )
        self._body.setFocus()

    def escape(self) -> None:
        if self.tasks.busy:
            self._cancel()
        elif self.tabs.page.enlarged:
            self.tabs.page.enlarge(None)
        elif self.presenting:
            self.toggle_presenting()
        self._body.setFocus()

    def _cancel(self) -> None:
        self.tasks.cancel()
        self.render_frame()

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, Verdict):
            self.banner.show_complaint(event.complaint)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the source delete it
        event.accept()
        self.documents.receive(event.mimeData())

    def close_without_asking(self) -> None:
        self._ask_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.pause()
        if self._ask_before_closing and not self.documents.may_discard():
            event.ignore()
            return
        if not self.presenting:
            self.preferences.set("geometry", self.saveGeometry())
        self.stop_threads()

    def stop_threads(self) -> None:
        self.controller.stop()
        self.tasks.stop()
