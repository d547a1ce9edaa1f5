"""Where problems appear, with their cause and the buttons that mend them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.advice import Advice, advise, choice_of_optimizer
from linreg_gui.core.explain.fixes import Fix
from linreg_gui.gui.kit.layouts import row
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.kit.widgets import button, described, label, looks, named
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.keeper import Keeper
from linreg_gui.gui.state.reporter import Reporter
from linreg_gui.gui.state.session import Notice, Session

SIGNS = {"info": "✓", "warning": "⚠", "error": "⚠"}


class Banner(QFrame):
    """Shows the session's notice if there is one, or else the advice on the run."""

    def __init__(self, session: Session, reporter: Reporter, apply: Callable[[Fix], None]) -> None:
        super().__init__()
        named(self, "banner", tr("Message"))
        self._session, self._reporter, self._apply = session, reporter, apply
        self._frame: Frame | None = None
        self._advice: Notice | None = None
        self._choice: Notice | None = None
        self._shown: Notice | None = None
        self._complaint: Notice | None = None
        self.buttons: list[QPushButton] = []
        self._sign, self.message = label(look="title"), label(wrap=True)
        self.message.setObjectName("banner_text")
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._button_row = row()
        close = button("banner_close", "✕", tr("Dismiss this message."), self._dismiss, "quiet")
        close.setAccessibleName(tr("Dismiss"))
        layout = row(self._sign, self.message, self._button_row, close, spacing=8, margin=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def show_frame(self, frame: Frame, advising: bool) -> None:
        self.setEnabled(not frame.display.dragging)
        if frame.display.dragging:  # coming or going, it would resize the views
            return
        run, changes, self._frame = frame.run, frame.since(self._frame), frame
        if changes & (Change.PLAN | Change.OUTCOME):
            self._advice = self._as_notice(advise(run))
            if run.outcome == "diverged" and self._session.notice and not self._session.draft:
                self._session.notice = None
        if Change.PLAN in changes:
            self._choice = self._as_notice(choice_of_optimizer(run))
        # Replaying a run does not give away how it ends.
        due = self._advice if frame.moment.is_final or run.outcome is None else None
        advising &= frame.answers or frame.moment.is_final
        advice = (due or self._choice) if advising and not frame.project.missing else None
        self._display(self._session.notice or advice or self._session.offer)

    def show_complaint(self, text: str) -> None:
        """About what was typed. An empty one takes the last one back."""
        if text:
            self._complaint = Notice(text)
            self._session.tell(self._complaint, self._session.draft)
        elif self._complaint and self._session.notice is self._complaint:
            self._session.tell(None, self._session.draft)

    def _as_notice(self, advice: Advice | None) -> Notice | None:
        if advice is None:
            return None
        buttons = tuple((fix.label, partial(self._apply, fix)) for fix in advice.fixes)
        return Notice(advice.sentence, advice.level, buttons)

    def _display(self, notice: Notice | None) -> None:
        if notice is self._shown:
            return
        self._shown = notice
        for old in self.buttons:
            old.hide()
            old.setObjectName("")
            old.deleteLater()
        self.buttons = []
        self.setVisible(notice is not None)
        self.message.setText(str(notice.text)[:600] if notice else "")
        if notice:
            looks(self, notice.level)
            self._sign.setText(SIGNS[notice.level])
            self.setAccessibleDescription(str(notice.text))
            for index, (text, act) in enumerate(notice.buttons):
                guarded = self._reporter.guarded(act)
                self.buttons.append(button(f"fix_{index}", str(text), str(text), guarded))
                self._button_row.addWidget(self.buttons[-1])

    def _dismiss(self) -> None:
        if self._shown is self._session.offer:
            self._session.offer = None
        elif self._session.notice is None:
            self._advice = self._choice = None
        self._session.tell(None)


class BusyBar(QFrame):
    """Progress and cancel for work that takes long enough to notice."""

    def __init__(self, tasks: Tasks, keepers: Sequence[Keeper]) -> None:
        super().__init__()
        looks(named(self, "busy", tr("Progress")), "info")
        self._sources: list[Tasks | Keeper] = [tasks, *keepers]
        self._text = label(wrap=True)
        self._bar = described(
            QProgressBar(textVisible=False), "progress", tr("Progress"), tr("Progress")
        )
        self._bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cancel = button("cancel", tr("Cancel"), tr("Stop, and keep what is open."), self._cancel)
        self.setLayout(row(self._text, self._bar, cancel, spacing=10, margin=6))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_progress)
        for source in self._sources:
            source.changed.connect(self._follow)
        self.hide()

    @property
    def _at_work(self) -> Tasks | Keeper | None:
        return next((source for source in self._sources if source.busy), None)

    def _cancel(self) -> None:
        if source := self._at_work:
            source.cancel()

    def _follow(self) -> None:
        if source := self._at_work:
            # A keeper follows drags, and must not make the views jump each time.
            self._timer.start(700 if isinstance(source, Keeper) else 100)
        else:
            self._timer.stop()
            self.hide()

    def _show_progress(self) -> None:
        self._timer.setInterval(100)
        if source := self._at_work:
            task = source.pending[0]
            self._text.setText(task.label)
            self._bar.setMaximum(100 if 0 < task.fraction < 1 else 0)
            self._bar.setValue(round(100 * task.fraction))
            self.show()
