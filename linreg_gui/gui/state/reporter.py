"""Every failure ends up in the banner, and the project stays usable."""

from collections.abc import Callable
from functools import partial
from traceback import clear_frames
from types import TracebackType
from typing import Any

from PySide6.QtCore import QObject, QTimer

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.core.settings.options import SettingError
from linreg_gui.gui.kit.failures import log_failure
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.session import Session


class Reporter(QObject):
    def __init__(
        self, session: Session, controller: Controller, save: Callable[[], object]
    ) -> None:
        super().__init__(session)
        self._session = session
        self._controller = controller
        self._save = save
        self._last_failure = ""

    def guarded(self, act: Callable[..., object], *arguments: Any) -> Callable[[], None]:
        """A slot whose bad input is reported."""

        def slot() -> None:
            try:
                act(*arguments)
            except InputError as error:
                self.report(error)

        return slot

    def report(self, error: BaseException) -> None:
        if isinstance(error, SettingError):
            self._session.tell(Notice(error.naming(OPTIONS[error.keyword].label)))
        elif isinstance(error, InputError):
            self._session.tell(Notice(str(error)))
        elif isinstance(error, MemoryError):
            self._session.tell(Notice(say("There is not enough memory for this.")))
        elif (summary := f"{type(error).__name__}: {error}") != self._last_failure:
            # Showing it repaints, which may fail in the same way again.
            self._last_failure = summary
            self._controller.pause()
            text = say(
                "Something went wrong ({error}). Your work can still be saved. Details: {log}",
                error=summary[:200],
                log=log_failure(error) or "stderr",
            )
            self._session.tell(Notice(text, buttons=((say("Save project as…"), self._save),)))

    def report_uncaught(self, _: type, error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook. It may come in mid-paint, when changing the window would crash."""
        clear_frames(trace)  # they may hold a painter
        QTimer.singleShot(0, self, partial(self.report, error))
