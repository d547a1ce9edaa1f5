"""Round numbers for axes."""

import math

import numpy as np

from linreg_gui.core.base.text import number, superscript

Ticks = list[tuple[float, str]]


def round_up(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= value * (1 - 1e-9))


def padded(low: float, high: float, share: float = 0.06) -> tuple[float, float]:
    """A range with a margin, and never too narrow for floating point to draw."""
    size = max(abs(low), abs(high))
    margin = share * (high - low) if high - low > 1e-14 * size else 0.1 * size or 1.0
    return float(low - margin), float(high + margin)


def linear_ticks(low: float, high: float, most: int, whole: bool = False) -> Ticks:
    step = round_up((high - low) / max(most, 2))
    if math.floor(high / step) <= math.ceil(low / step):  # one tick gives no scale
        step = round_up(step / 2.6)
    step = max(step, 1.0) if whole else step
    values = np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step
    size = max(abs(low), abs(high), step)
    digits = math.floor(math.log10(size)) - math.floor(math.log10(step) + 1e-9) + 1
    return [(value, _short(value, digits)) for value in values.tolist()]


def log_ticks(low: float, high: float, most: int) -> Ticks:
    """The range and the positions are logarithms to base ten."""
    if high - low < 1:
        inner = linear_ticks(10**low, 10**high, min(most, 4))
        return [(math.log10(value), label) for value, label in inner if value > 0]
    stride = math.ceil((high - low) / max(most, 2))
    multiples = (1, 2, 5) if (high - low) * 3.3 <= most else (1, 3) if high - low < 2 else (1,)
    return [
        (position, _power(multiple, exponent))
        for exponent in range(math.floor(low), math.floor(high) + 1)
        for multiple in multiples
        if exponent % stride == 0 and low <= (position := exponent + math.log10(multiple)) <= high
    ]


def _short(value: float, digits: int) -> str:
    if 1e6 <= abs(value) < 1e9 and digits <= 3:
        return number(value / 1e6, 4) + "M"
    return number(value, min(max(digits, 4), 16))


def _power(multiple: int, exponent: int) -> str:
    if -4 < exponent < 5:
        return number(multiple * 10.0**exponent)
    return (f"{multiple}×" if multiple > 1 else "") + "10" + superscript(exponent)
