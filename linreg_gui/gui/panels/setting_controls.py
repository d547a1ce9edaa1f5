"""A control for any setting, made from its declaration."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from linreg_gui.core.training.options import SWITCH, OneOf
from linreg_gui.core.training.settings import OPTIONS
from linreg_gui.gui.kit.layouts import holding, row
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Choice, Slider, check, set_quietly, spin


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Any], None]


def control_for(keyword: str, change: Callable[..., None], slide: Callable[..., None]) -> Control:
    """With a slider beside it, if the setting has stops for one."""
    option, typed = OPTIONS[keyword], _field_for(keyword, change)
    if not (stops := option.stops):
        return typed
    name, tip = str(option.label), str(option.tip)
    slider = Slider(f"{keyword}_slider", name, tip, lambda stop: slide(**{keyword: stops[stop]}))
    slider.setMaximum(len(stops) - 1)
    typed.widget.setFixedWidth(64)
    both = holding(row(slider, typed.widget))
    both.setAccessibleName(name)

    def show(value: float) -> None:
        typed.show(value)
        if not slider.isSliderDown():
            set_quietly(slider, bisect_left(stops, value))

    return Control(both, show)


def _field_for(keyword: str, change: Callable[..., None]) -> Control:
    option = OPTIONS[keyword]
    values, words = option.values, (keyword, str(option.label), str(option.tip))

    def enter(value: Any) -> None:
        change(**{keyword: value})

    if values is SWITCH:
        box = check(*words, enter)
        return Control(box, box.setChecked)
    if isinstance(values, OneOf):
        offered = [(key, str(text)) for key, text in values.labels.items()]
        choice = Choice(*words, enter, offered, letters=6)
        return Control(choice, choice.show_value)
    if values.stepped:
        unit = 1 if values.whole else 100
        low, high = round(unit * values.low), round(unit * values.high)
        steps = spin(*words, low, high, lambda step: enter(step if unit == 1 else step / unit))
        if unit == 100:
            steps.setSuffix(" %")
            steps.setSingleStep(5)
        return Control(steps, lambda value: set_quietly(steps, round(unit * value)))

    def enter_typed(value: float | None) -> None:
        if value is None:
            enter(values.other.value if values.other else None)
        else:
            enter(int(value) if values.whole and value.is_integer() else value)

    field = NumberField(*words, enter_typed, str(values.other.label) if values.other else "")
    return Control(field, lambda value: field.show_value(value, 10))
