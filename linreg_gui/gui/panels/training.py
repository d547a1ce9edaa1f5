"""The training settings. The rarely used ones fold away under "More"."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.explain.advice import epochs_text
from linreg_gui.core.training.rates import condition_number, has_flat_direction
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.settings import MAX_DEGREE
from linreg_gui.gui.kit.layouts import column, form, holding, row
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Choice, Disclosure, check, label, looks, set_quietly, spin
from linreg_gui.gui.panels.rate_slider import RateSlider
from linreg_gui.gui.state.frame import Frame


class TrainingPanel(QFrame):
    def __init__(self, change: Callable[..., None]) -> None:
        super().__init__()
        looks(self, "card")
        self._change = change
        self._shown: object = None
        self._rate = 0.0
        self._fields: dict[str, NumberField] = {}
        self.rate = NumberField(
            "learning_rate",
            tr("Learning rate"),
            tr("The step size η, as in W ← W − η · gradient."),
            lambda value: change(learning_rate="auto" if value is None else value),
            tr("auto"),
        )
        self.automatic = check(
            "auto_rate",
            tr("auto"),
            tr("Compute a safe rate from the data."),
            lambda on: change(learning_rate="auto" if on else self._rate),
        )
        self.slider = RateSlider(lambda rate: change(learning_rate=rate))
        self.outlook = label(look="hint", wrap=True)
        self.standardize = check(
            "standardize",
            tr("standardise"),
            tr("Give every feature mean 0 and spread 1 before training."),
            lambda on: change(standardize=on),
        )
        epochs = self._field(
            "epochs",
            tr("Epochs"),
            tr("Leave empty to train until converged."),
            tr("auto"),
            whole=True,
        )
        more = self._more()
        self.setLayout(
            column(
                row(label(tr("Training"), "title"), None, Disclosure("more", more)),
                row(label(tr("Learning rate")), self.rate, self.automatic),
                self.slider,
                self.outlook,
                row(label(tr("Epochs")), epochs, self.standardize),
                more,
                spacing=4,
                margin=8,
            )
        )

    def _more(self) -> QWidget:
        change = self._change
        self.loss = Choice(
            "loss",
            tr("Loss"),
            tr("Courses differ: the factor ½ halves the loss and the gradient."),
            lambda value: change(loss=value),
            [("mse", "MSE  (1/n) Σe²"), ("half-mse", "½ MSE  (1/2n) Σe²")],
            letters=6,
        )
        self.optimizer = Choice(
            "optimizer",
            tr("Optimiser"),
            tr("The rule that turns the gradient into a step."),
            lambda value: change(optimizer=value),
            [(key, str(rule.label)) for key, rule in OPTIMIZERS.items()],
            letters=6,
        )
        self.intercept = check(
            "fit_intercept",
            tr("fit the intercept b"),
            tr("Without it, the fit passes through the origin."),
            lambda on: change(fit_intercept=on),
        )
        self.degree = spin(
            "degree",
            tr("Degree"),
            tr("Add each numeric feature's powers up to this one."),
            1,
            MAX_DEGREE,
            lambda value: change(degree=value),
        )
        self.test = spin(
            "test_fraction",
            tr("Test rows"),
            tr("The share of the rows that is held out of training."),
            0,
            95,
            lambda percent: change(test_fraction=percent / 100),
        )
        self.test.setSuffix(" %")
        self.test.setSingleStep(5)
        controls = form(
            self.loss,
            self.optimizer,
            self._field("momentum", tr("Momentum β"), tr("How much of the last step carries on.")),
            self._field(
                "batch_size",
                tr("Batch size"),
                tr("Rows in each update; 1 is stochastic descent."),
                tr("all rows"),
                whole=True,
            ),
            self._field(
                "decay", tr("Rate decay"), tr("Epoch k uses the rate η / (1 + decay · k).")
            ),
            self._field("l2", tr("Ridge (L2)"), tr("Adds this times Σw² to the loss.")),
            self._field("l1", tr("Lasso (L1)"), tr("Adds this times Σ|w| to the loss.")),
            self.degree,
            self.test,
            self._field(
                "seed", tr("Seed"), tr("Decides the test rows and the shuffling."), whole=True
            ),
        )
        return holding(column(controls, self.intercept))

    def _field(
        self, key: str, name: str, tip: str, empty: str = "", whole: bool = False
    ) -> QWidget:
        def enter(value: Any) -> None:
            self._change(
                **{key: int(value) if whole and value is not None and value.is_integer() else value}
            )

        self._fields[key] = NumberField(key, name, tip, enter, empty)
        return self._fields[key]

    def show_frame(self, frame: Frame, force: bool = False) -> None:
        run, settings = frame.run, frame.run.settings
        if (run.plan, frame.theme) == self._shown and not force:
            return
        self._shown, self._rate = (run.plan, frame.theme), run.plan.rate
        automatic = settings.learning_rate == "auto"
        self.rate.show_value(run.plan.rate, 3 if automatic else 8)
        self.automatic.setChecked(automatic)
        self.slider.show_plan(run.plan, frame.theme)
        self.outlook.setText(_outlook(run))
        self.standardize.setChecked(settings.standardize)
        self.intercept.setChecked(settings.fit_intercept)
        self.loss.show_value(settings.loss)
        self.optimizer.show_value(settings.optimizer)
        set_quietly(self.degree, settings.degree)
        set_quietly(self.test, round(100 * settings.test_fraction))
        for key, field in self._fields.items():
            field.show_value(getattr(settings, key), 10)
        self._fields["momentum"].setEnabled(run.problem.optimizer.uses_beta)


def _outlook(run: Run) -> str:
    value = "∞" if has_flat_direction(run.problem) else number(condition_number(run.problem), 2)
    condition = tr("condition number {value}", value=value)
    if run.plan.unstable_at(run.plan.first_epoch):
        return f"{condition} · {tr('will diverge')}"
    if needed := run.legs[-1].epochs_needed:
        total = epochs_text(run.plan.first_epoch + needed)
        return f"{condition} · {tr('needs ≈ {epochs} epochs', epochs=total)}"
    return condition
