"""The training settings. All but three fold away under "More"."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame

from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.explain.advice import epochs_text
from linreg_gui.core.training.forecast import FOREVER, condition_number, has_flat_direction
from linreg_gui.core.training.plan import Plan
from linreg_gui.core.training.settings import OPTIONS, settings_of
from linreg_gui.gui.kit.layouts import column, form, holding, row
from linreg_gui.gui.kit.widgets import Disclosure, check, label, looks
from linreg_gui.gui.panels.rate_slider import RateSlider
from linreg_gui.gui.panels.setting_controls import control_for
from linreg_gui.gui.state.frame import Frame

IN_FRONT = ("learning_rate", "epochs", "standardize")
# Settings of one loss or optimiser appear only with it.
CONDITIONAL = {
    key for kind in (*LOSSES.values(), *OPTIMIZERS.values()) for key in settings_of(kind)
}


class TrainingPanel(QFrame):
    def __init__(self, change: Callable[..., None], slide: Callable[..., None]) -> None:
        super().__init__()
        looks(self, "card")
        self._plan: Plan
        # The exact solver is offered by the banner, where it helps.
        self._controls = {
            key: control_for(key, change, slide) for key in OPTIONS if key != "solver"
        }
        rate, epochs, standardize = (self._controls[key].widget for key in IN_FRONT)
        self.automatic = check(
            "auto_rate",
            tr("auto"),
            tr("Compute a safe rate from the data."),
            lambda on: (
                change(learning_rate="auto") if on else self._take_rate(change, self._plan.rate)
            ),
        )
        self.slider = RateSlider(partial(self._take_rate, slide))
        self.outlook = label(look="hint", wrap=True)
        others = [control.widget for key, control in self._controls.items() if key not in IN_FRONT]
        self._form = form(*(widget for widget in others if not isinstance(widget, QCheckBox)))
        more = holding(column(self._form, *(w for w in others if isinstance(w, QCheckBox))))
        self.setLayout(
            column(
                row(label(tr("Training"), "title"), None, Disclosure("more", more)),
                row(label(rate.accessibleName()), rate, self.automatic),
                self.slider,
                self.outlook,
                row(label(epochs.accessibleName()), epochs, standardize),
                more,
                spacing=4,
                margin=8,
            )
        )

    def _take_rate(self, change: Callable[..., None], rate: float) -> None:
        """The slider's marks belong to the optimiser in force, so that one stays."""
        method = self._plan.problem.method
        change(learning_rate=rate, **({} if method == "gd" else {"optimizer": method}))

    def show_frame(self, frame: Frame) -> None:
        plan = self._plan = frame.run.plan
        problem, settings = plan.problem, plan.problem.settings
        automatic = settings.learning_rate == "auto"
        shown = vars(settings) | ({"learning_rate": float(f"{plan.rate:.3g}")} if automatic else {})
        for key, control in self._controls.items():
            control.show(shown[key])
        in_use = {*settings_of(problem.loss), *settings_of(problem.optimizer)}
        for key in CONDITIONAL:
            self._form.setRowVisible(self._controls[key].widget, key in in_use)
        self.automatic.setChecked(automatic)
        self.slider.show_plan(plan, frame.theme, marked=not frame.project.missing)
        # A line that wraps would move the slider that is being dragged.
        self.outlook.setMaximumHeight(self.outlook.height() if frame.display.dragging else 1000)
        self.outlook.setMinimumHeight(self.outlook.height() if frame.display.dragging else 0)
        self.outlook.setText("" if frame.project.missing else _outlook(plan))


def _outlook(plan: Plan) -> str:
    problem = plan.problem
    value = "∞" if has_flat_direction(problem) else number(condition_number(problem), 2)
    parts = [tr("condition number {value}", value=value)]
    if problem.settings.optimizer == "auto" and problem.method != "gd":
        parts.append(str(problem.optimizer.label))
    if plan.unstable_at(plan.first_epoch):
        parts.append(tr("will diverge"))
    elif plan.epochs_needed and plan.epochs_needed < FOREVER:
        total = epochs_text(plan.first_epoch + plan.epochs_needed)
        parts.append(tr("needs ≈ {epochs} epochs", epochs=total))
    return " · ".join(parts)
