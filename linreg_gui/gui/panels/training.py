"""The training settings. All but three fold away under "More"."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.advice import epochs_text
from linreg_gui.core.forecast.epochs import FOREVER
from linreg_gui.core.forecast.stability import condition_number, has_flat_direction
from linreg_gui.core.settings.declarations import AUTO, OPTIONS
from linreg_gui.core.training.plan import Plan
from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Disclosure, check, label, looks
from linreg_gui.gui.panels.in_force import in_force
from linreg_gui.gui.panels.rate_slider import RateSlider, rate_setting
from linreg_gui.gui.panels.setting_controls import SettingsForm, control_for
from linreg_gui.gui.state.frame import Frame

IN_FRONT = ("learning_rate", "epochs", "standardize")


class TrainingPanel(QFrame):
    def __init__(self, change: Callable[..., None], slide: Callable[..., None]) -> None:
        super().__init__()
        looks(self, "card")
        self._plan: Plan | None = None
        self._change = change
        self._controls = [control_for(key, change, slide) for key in IN_FRONT]
        rate, epochs, standardize = (control.widget for control in self._controls)
        assert isinstance(rate, NumberField)
        self._rate = rate
        self.automatic = check(
            "auto_rate",
            tr("auto"),
            tr("Compute a safe rate from the data."),
            self._set_automatic,
        )
        self.slider = RateSlider("rate_slider", slide)
        self.outlook = label(look="hint", wrap=True)
        others = [k for k, o in OPTIONS.items() if o.panel == "training" and k not in IN_FRONT]
        self._more = SettingsForm(others, change, slide)
        self.setLayout(
            column(
                row(label(tr("Training"), "title"), None, Disclosure("more", self._more)),
                row(label(rate.accessibleName()), rate, self.automatic),
                self.slider,
                self.outlook,
                row(label(epochs.accessibleName()), epochs, standardize),
                self._more,
                spacing=4,
                margin=8,
            )
        )

    def _set_automatic(self, on: bool) -> None:
        if on:
            self._change(learning_rate=AUTO)
        elif self._plan:
            self._change(**rate_setting(self._plan, self._plan.rate))

    def show_frame(self, frame: Frame) -> None:
        plan = self._plan = frame.project.plan
        now = in_force(frame.project)
        asked = now.asked.learning_rate
        is_automatic = asked == AUTO
        if plan:
            self._rate.show_value(plan.rate, 3 if is_automatic else 10)
        else:
            self._rate.show_value(None if isinstance(asked, str) else asked, 10)
        for control in self._controls[1:]:
            control.show(now)
        self._more.show_settings(now)
        self.automatic.setChecked(is_automatic)
        self.automatic.setEnabled(bool(plan) or not is_automatic)  # else no rate could be kept
        self.slider.show_plan(plan, frame.theme, marked=frame.answers)
        # A line that wraps would move the slider that is being dragged.
        self.outlook.setMaximumHeight(self.outlook.height() if frame.display.dragging else 1000)
        self.outlook.setMinimumHeight(self.outlook.height() if frame.display.dragging else 0)
        self.outlook.setText(_outlook(plan, frame.answers) if plan else "")


def _outlook(plan: Plan, answers: bool) -> str:
    problem = plan.problem
    value = number(condition_number(problem), 2)
    value = (
        tr("∞ ({value} where it is not flat)", value=value)
        if has_flat_direction(problem)
        else value
    )
    parts = [tr("condition number {value}", value=value)]
    if problem.settings.optimizer == "auto" and problem.method != "gd":
        parts.append(str(problem.optimizer.label))
    if answers and plan.unstable_at(plan.last_epoch):  # a decay may bring the rate below the limit
        parts.append(tr("will diverge"))
    elif answers and plan.epochs_needed and plan.epochs_needed < FOREVER:
        total = epochs_text(plan.first_epoch + plan.epochs_needed)
        parts.append(tr("needs ≈ {epochs} epochs", epochs=total))
    return " · ".join(parts)
