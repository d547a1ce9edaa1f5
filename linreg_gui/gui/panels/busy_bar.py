"""Progress and cancel for work that takes long enough to notice."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.gui.kit.jobs import Jobs
from linreg_gui.gui.kit.layouts import row
from linreg_gui.gui.kit.widgets import button, described, label, looks, named

REFRESH_MS = 100
WIDTH, GAP = 620, 12  # pixels


class BusyBar(QFrame):
    """It floats at the foot of `over`, so that nothing moves under the hand when it comes."""

    def __init__(self, jobs: Jobs, over: QWidget) -> None:
        super().__init__(over)
        looks(named(self, "busy", tr("Progress")), "info")
        self._jobs = jobs
        self._over = over
        self._text = label(wrap=True)
        self._bar = described(
            QProgressBar(textVisible=False), "progress", tr("Progress"), tr("Progress")
        )
        self._bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cancel = button("cancel", tr("Cancel"), tr("Stop, and keep what is open."), self._cancel)
        layout = row(self._text, self._bar, cancel, spacing=10, margin=6)
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self._timer = QTimer(self, interval=REFRESH_MS)
        self._timer.timeout.connect(self._show_progress)
        jobs.changed.connect(self._follow)
        self.hide()

    def _cancel(self) -> None:
        if job := self._jobs.foremost:
            self._jobs.cancel(job)

    def _follow(self) -> None:
        if not self._jobs.busy:
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start()

    def _show_progress(self) -> None:
        job = self._jobs.foremost
        if job is None or not self._jobs.noticeable:
            self.hide()
            return
        self._text.setText(str(job.label))
        self._bar.setMaximum(100 if 0 < job.fraction < 1 else 0)
        self._bar.setValue(round(100 * job.fraction))
        width = min(WIDTH, self._over.width() - 2 * GAP)
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        left = (self._over.width() - width) // 2
        top = self._over.height() - height - GAP
        self.setGeometry(left, top, width, height)
        self.raise_()
        self.show()
