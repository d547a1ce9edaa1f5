"""A control for any setting, made from its declaration."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.settings.declarations import AUTO, CV, OPTIONS, TUNABLE, settings_of
from linreg_gui.core.settings.options import SWITCH, Number, Numbers, OneOf
from linreg_gui.gui.kit.layouts import column, form, holding, row
from linreg_gui.gui.kit.number_field import NumberField, NumbersField
from linreg_gui.gui.kit.widgets import Choice, Slider, button, check, set_quietly, spin
from linreg_gui.gui.panels.in_force import InForce

Change = Callable[..., None]  # takes settings as keywords
# Settings of one loss or optimiser appear only with it.
CONDITIONAL = {
    key for kind in (*LOSSES.values(), *OPTIMIZERS.values()) for key in settings_of(kind)
}
MEASURED = ("huber_delta",)  # its number is shown, even while it is automatic


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[InForce], None]


class SettingsForm(QWidget):
    """Each control is there only while its setting applies."""

    def __init__(self, keywords: list[str], change: Change, slide: Change) -> None:
        super().__init__()
        self._controls = {key: control_for(key, change, slide) for key in keywords}
        widgets = [control.widget for control in self._controls.values()]
        self.rows = form(*(widget for widget in widgets if not isinstance(widget, QCheckBox)))
        self.setLayout(column(self.rows, *(w for w in widgets if isinstance(w, QCheckBox))))

    def show_settings(self, now: InForce) -> None:
        in_use = {*settings_of(LOSSES[now.settings.loss]), *settings_of(OPTIMIZERS[now.method])}
        applies = {key: key in in_use for key in CONDITIONAL} | {
            "decay_every": bool(now.settings.decay) and now.has_batches,
            "test_fraction": not now.test_file,
        }
        for key, control in self._controls.items():
            control.show(now)
            if key in applies:
                self.rows.setRowVisible(control.widget, applies[key])


def control_for(keyword: str, change: Change, slide: Change, prefix: str = "") -> Control:
    """With a slider beside it, if the setting has stops for one."""
    option = OPTIONS[keyword]
    key = prefix + keyword
    field, show_value = _field_for(keyword, key, change)
    if not (stops := option.stops):
        return Control(field, lambda now: show_value(getattr(now.settings, keyword)))
    name = str(option.label)
    tip = str(option.tip)
    slider = Slider(f"{key}_slider", name, tip, lambda stop: slide(**{keyword: stops[stop]}))
    slider.setMaximum(len(stops) - 1)
    field.setFixedWidth(110 if prefix == "pinned_" else 72 if prefix else 64)
    parts: list[QWidget] = [slider, field]
    in_force = None

    found_by = CV if keyword in TUNABLE else AUTO if keyword in MEASURED else None

    def leave_to_the_app() -> None:
        change(**{keyword: found_by if automatic.isChecked() else in_force})

    if found_by:
        text = tr("auto")
        tip = tr("Take it from the size of the errors.")
        if found_by == CV:
            text = tr("cv")
            tip = tr("Choose it by cross-validation on the training rows.")
        automatic = button(f"{key}_{found_by}", text, tip, leave_to_the_app, "chip")
        automatic.setCheckable(True)
        parts.append(automatic)
    both = holding(row(*parts, spacing=4))
    both.setAccessibleName(name)

    def show(now: InForce) -> None:
        nonlocal in_force
        show_value(in_force := getattr(now.settings, keyword))
        if found_by:
            automatic.setChecked(getattr(now.asked, keyword) == found_by)
        if in_force != AUTO and not slider.isSliderDown():
            set_quietly(slider, bisect_left(stops, in_force))

    return Control(both, show)


def _field_for(keyword: str, key: str, change: Change) -> tuple[QWidget, Callable[[Any], None]]:
    option = OPTIONS[keyword]
    values = option.values
    words = (key, str(option.label), str(option.tip))

    def enter(value: Any) -> None:
        change(**{keyword: value})

    if values is SWITCH:
        box = check(*words, enter)
        return box, box.setChecked
    if isinstance(values, OneOf):
        offered = [(key, str(text)) for key, text in values.labels.items()]
        choice = Choice(*words, enter, offered, letters=6)
        return choice, choice.show_value
    if isinstance(values, Numbers):
        several = NumbersField(*words, enter, str(values.unset))
        return several, several.show_values
    assert isinstance(values, Number)
    if values.usual:
        choice = Choice(*words, enter, letters=6)

        def show_among_usual(value: Any) -> None:
            first, *others = ((other.value, str(other.label)) for other in values.others)
            numbers = sorted({*values.usual, *([value] if isinstance(value, int) else [])})
            choice.offer([first, *((number, str(number)) for number in numbers), *others])
            choice.show_value(value)

        return choice, show_among_usual
    if values.stepped:
        unit = 1 if values.whole else 100
        low, high = round(unit * values.low), round(unit * values.high)
        steps = spin(*words, low, high, lambda step: enter(step if unit == 1 else step / unit))
        if unit == 100:
            steps.setSuffix(" %")
            steps.setSingleStep(5)
        return steps, lambda value: set_quietly(steps, round(unit * value))
    empty = next((other for other in values.others if other.value != CV), None)

    def enter_typed(value: float | None) -> None:
        if value is None:
            enter(empty.value if empty else None)
        else:
            enter(int(value) if values.whole and value.is_integer() else value)

    field = NumberField(*words, enter_typed, str(empty.label) if empty else "")
    digits = 4 if keyword in MEASURED else 10
    return field, lambda value: field.show_value(None if isinstance(value, str) else value, digits)
