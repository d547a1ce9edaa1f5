import numpy as np
import pytest

from linreg_gui.core.data.units import FRACTION, convert


@pytest.mark.parametrize(
    ("value", "found", "expected", "wanted"),
    [
        (0.2, FRACTION, 20, "%"),
        (35, "‰", 3.5, "%"),
        (5, "€", 5, "EUR"),
        (5, "$", 5, "USD"),
        (14, "㎡", 14, "m²"),
        (1, "ha", 10_000, "m^2"),
        (100, "sq. ft", 9.290304, "m2"),
        (3, "widgets", 3, "Widget"),
        (300, "g", 0.3, "kg"),
        (2, "µl", 0.002, "mL"),
        (2, "miles", 3.218688, "km"),
        (90, "mins", 1.5, "Hours"),
        (18, "months", 1.5, "years"),
        (36, "km/h", 10, "m/s"),
        (100, "℃", 212, "°F"),
        (1, "MW", 1e9, "mW"),
    ],
)
def test_converts_both_ways(value, found, expected, wanted):
    assert convert(np.array([value], float), found, wanted) == pytest.approx([expected])
    assert convert(np.array([expected], float), wanted, found) == pytest.approx([value])


@pytest.mark.parametrize(
    "pair",
    ["$ €", "USD CAD", "m min", "ms m", "k m", "K °C", "M m", "kg l", "months days", "¥ CNY", "% "],
)
def test_refuses_what_is_not_certain(pair):
    assert convert(np.ones(1), *pair.split(" ")) is None
