"""What is fitted: the loss, the degree, the penalties and the validation. It starts folded."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.explain.notes import validation_note
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.core.training.moment import Moment
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import Disclosure, button, label, looks, set_text
from linreg_gui.gui.panels.in_force import in_force
from linreg_gui.gui.panels.setting_controls import SettingsForm
from linreg_gui.gui.state.frame import Frame
from linreg_gui.gui.views.costs import CostsView

PLOT_HEIGHT = 122


class ModelPanel(QFrame):
    def __init__(
        self,
        change: Callable[..., None],
        slide: Callable[..., None],
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__()
        looks(self, "card")
        keywords = [key for key, option in OPTIONS.items() if option.panel == "model"]
        self._form = SettingsForm(keywords, change, slide)
        choose = actions["test_file"]
        drop = actions["no_test_file"]
        self._file = label(look="hint", wrap=True)
        self._drop = button("drop_test_file", "✕", drop.text(), drop.trigger, "quiet")
        self._drop.setAccessibleName(drop.text())
        chooser = button(
            "test_file_button", tr("Choose…"), choose.statusTip(), choose.trigger, "chip"
        )
        files = row(chooser, self._file, self._drop)
        files.setStretch(1, 1)
        self._form.rows.insertRow(
            keywords.index("test_fraction") + 1, tr("Test file"), holding(files)
        )
        self._validation = label(look="hint", wrap=True)
        self._validation.setObjectName("validation")
        self._parts = column(self._form, self._validation, spacing=4)
        self._costs: CostsView | None = None  # made when it is first seen, to keep the start quick
        self._frame: Frame | None = None
        content = holding(self._parts)
        self._summary = label(look="hint")
        self._fold = Disclosure("model", content, tr("Model"))
        self._fold.toggled.connect(self._show_costs)
        layout = column(row(self._fold, None, self._summary), content, spacing=4)
        layout.setContentsMargins(5, 4, 8, 4)
        self._parts.setContentsMargins(3, 0, 0, 4)
        self.setLayout(layout)

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        now = in_force(frame.project)
        self._form.show_settings(now)
        self._file.setText(now.test_file)
        self._drop.setVisible(bool(now.test_file))
        name = LOSSES[now.settings.loss].name
        has_penalty = now.settings.l2 or now.settings.l1
        self._summary.setText(tr("{loss} + penalty", loss=name) if has_penalty else name)
        if not frame.display.dragging:  # a line more or less would move the slider in hand
            note = None if frame.project.missing else validation_note(Moment.last(frame.run))
            set_text(self._validation, note or "")
        self._show_costs()

    def _show_costs(self) -> None:
        if self._fold.isChecked() and self._frame:
            if self._costs is None:
                self._costs = CostsView(small=True)
                self._costs.setObjectName("model_costs_view")
                self._costs.heading.hide()
                self._costs.setFixedHeight(PLOT_HEIGHT)
                self._parts.addWidget(self._costs)
            self._costs.show_frame(self._frame)
