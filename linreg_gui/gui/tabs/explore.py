"""Studies: how the errors and the weights depend on λ, the degree, or the number of rows."""

from collections.abc import Callable
from functools import partial

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.translation import tr
from linreg_gui.core.settings.declarations import TUNABLE
from linreg_gui.core.validation.folds import USUAL_FOLDS
from linreg_gui.core.validation.studies import VARIED
from linreg_gui.files.saved.staging import Pane, TabSetUp
from linreg_gui.gui.kit.layouts import row
from linreg_gui.gui.kit.widgets import Choice, button, label
from linreg_gui.gui.panels.in_force import in_force
from linreg_gui.gui.panels.setting_controls import control_for
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.tabs.page import Page
from linreg_gui.gui.tabs.panes import PanesPage
from linreg_gui.gui.views.catalogue import STUDY_VIEWS
from linreg_gui.gui.views.studies import StudyView

WITH_A_PATH = ("validation", "path", "landscape", "fit")


class ExplorePage(PanesPage):
    def __init__(
        self,
        vary: Callable[[str], None],
        change: Callable[..., None],
        try_out: Callable[..., None],
        save_table: Callable[[], None],
        save_picture: Callable[[], None],
    ) -> None:
        super().__init__("explore", WITH_A_PATH, STUDY_VIEWS)
        tip = tr("The setting to try many values of.")
        self._chips = {
            key: button(f"vary_{key}", str(text), tip, partial(vary, key))
            for key, text in VARIED.items()
        }
        for chip in self._chips.values():
            chip.setCheckable(True)
        self._controls = {key: control_for(key, try_out, try_out, "explore_") for key in TUNABLE}
        self._folds = control_for("folds", change, change, "explore_")
        self._folds.widget.setFixedWidth(150)
        bar = row(
            *self._chips.values(),
            row(*(control.widget for control in self._controls.values()), None),
            label(tr("Folds")),
            self._folds.widget,
            button("study_table", tr("Table…"), tr("Save the study as CSV or JSON."), save_table),
            button("study_picture", tr("Picture…"), tr("Picture as PNG or SVG…"), save_picture),
        )
        for control in self._controls.values():
            control.widget.setMinimumWidth(250)
            control.widget.hide()
        bar.setStretch(len(self._chips), 1)
        self.body.insertLayout(0, bar)
        self.body.setStretch(1, 1)
        self._with_path: bool | None = True  # None if the panes suit whatever is varied next

    def restore(self, set_up: TabSetUp) -> None:
        self._with_path = None
        super().restore(set_up)

    def why_blank(self, frame: Frame) -> Text | None:
        return Page.why_blank(self, frame)  # unlike other panes, its controls need a run

    def present(self, frame: Frame, changes: Change) -> None:
        vary = frame.display.vary
        if self._with_path is None:
            self._with_path = vary in ("l2", "l1")
        if self._with_path != (vary in ("l2", "l1")) and not frame.display.in_lesson:
            self._with_path = not self._with_path
            self.arrange([Pane(key) for key in WITH_A_PATH[:: 1 if self._with_path else 3]])
        for key, chip in self._chips.items():
            chip.setChecked(key == vary)
        news = changes & (Change.PLAN | Change.DISPLAY) or not changes
        if news and not frame.display.behind:
            self._folds.show(in_force(frame.project))
            if isinstance(folds := self._folds.widget, Choice):  # a study always has folds
                folds.offer(option for option in folds.options if option[0] is not None)
                folds.show_value(frame.run.settings.folds or USUAL_FOLDS)
            for control in self._controls.values():
                control.show(in_force(frame.project))
        for keyword, control in self._controls.items():
            control.widget.setVisible(keyword == vary)
        for view in self.views:
            if isinstance(view, StudyView):
                view.vary.hide()
        super().present(frame, changes)
