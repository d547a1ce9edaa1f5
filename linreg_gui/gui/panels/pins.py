"""The controls that stay on show, large, while presenting or in a lesson."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QWidget

from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.project.comparisons import COMPARISONS
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.files.saved.staging import PINS
from linreg_gui.gui.kit.layouts import holding, row
from linreg_gui.gui.kit.widgets import Slider, button, label, looks, named, set_quietly
from linreg_gui.gui.panels.in_force import in_force
from linreg_gui.gui.panels.rate_slider import RateSlider
from linreg_gui.gui.panels.setting_controls import control_for
from linreg_gui.gui.state.choices import Choices
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.frame import Change, Frame

IN_A_ROW = 3
PINNED_ACTIONS = {"resample": "show_fan", "answers": "hide_answers", "keep": "keep"} | {
    f"race_{key}": f"compare_{key}" for key in COMPARISONS
}
Show = Callable[[Frame], None]


class PinBar(QFrame):
    def __init__(
        self, choices: Choices, follower: Follower, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        looks(named(self, "pins", tr("Pinned controls")), "card")
        self._choices = choices
        self._follower = follower
        self._actions = actions
        self._made: dict[str, tuple[QWidget, Show]] = {}
        self._pins: Sequence[str] = ()
        self._frame: Frame
        self._grid, self._buttons = QGridLayout(), row()
        self._grid.setHorizontalSpacing(24)
        layout = row(self._grid, self._buttons, None, spacing=16, margin=5)
        layout.setStretch(0, 100)
        self.setLayout(layout)
        self.hide()

    def show_frame(self, frame: Frame, changes: Change, pins: Sequence[str]) -> None:
        self._frame, others = frame, pins != self._pins
        if others:
            self._arrange(pins)
        news = changes & ~(Change.CURSOR | Change.HISTORY | Change.MARKS) or not changes
        if others or (news and not frame.display.behind):
            for key in pins:
                self._made[key][1](frame)

    def _arrange(self, pins: Sequence[str]) -> None:
        self._pins = pins
        placed = 0
        for widget, _ in self._made.values():
            widget.hide()
        for key in pins:
            widget, _ = self._made[key] = self._made.get(key) or self._make(key)
            if key in PINNED_ACTIONS:
                self._buttons.addWidget(widget)
            else:
                self._grid.addWidget(widget, *divmod(placed, IN_A_ROW))
                placed += 1
            widget.show()
        self.setVisible(bool(pins))

    def _make(self, key: str) -> tuple[QWidget, Show]:
        name = label(str(PINS[key]), "title")
        if action := self._actions.get(PINNED_ACTIONS.get(key, "")):
            chip = button(f"pinned_{key}", name.text(), action.text(), action.trigger)
            chip.setCheckable(action.isCheckable())
            action.toggled.connect(chip.setChecked)
            return chip, lambda _: chip.setChecked(action.isChecked())
        if key == "learning_rate":
            return self._rate(name)
        if key == "noise":
            return self._noise(name)
        slide = self._follower.slide  # a field beside a slider does as the slider does
        typed = slide if OPTIONS[key].stops else self._choices.change
        widget, show = control_for(key, typed, slide, "pinned_")
        whole = widget if isinstance(widget, QCheckBox) else holding(row(name, widget, spacing=10))
        return whole, lambda frame: show(in_force(frame.project))

    def _rate(self, name: QWidget) -> tuple[QWidget, Show]:
        slider = RateSlider("pinned_rate_slider", self._follower.slide)
        value = label(look="title")

        def show(frame: Frame) -> None:
            plan = frame.project.plan
            slider.show_plan(plan, frame.theme, marked=frame.answers)
            value.setFixedWidth(round(76 * frame.theme.scale))
            value.setText(number(plan.rate, 3) if plan else "")

        return holding(row(name, value, slider, spacing=10)), show

    def _noise(self, name: QWidget) -> tuple[QWidget, Show]:
        def slide(tenths: int) -> None:
            if recipe := self._frame.project.data.recipe:
                self._follower.regenerate(recipe, noise=tenths / 10)

        tip = tr("The standard deviation of the noise in y.")
        slider = Slider("pinned_noise", tr("Noise"), tip, slide)
        value = label(look="title")
        slider.setMaximum(150)

        def show(frame: Frame) -> None:
            recipe = frame.project.data.recipe
            slider.setEnabled(recipe is not None)
            set_quietly(slider, round(10 * recipe.noise) if recipe else 0)
            value.setFixedWidth(round(44 * frame.theme.scale))
            value.setText(number(recipe.noise) if recipe else "")

        return holding(row(name, value, slider, spacing=10)), show
