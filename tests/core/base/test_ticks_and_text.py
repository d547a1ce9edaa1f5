import numpy as np
import pytest

from linreg_gui.core.base import text
from linreg_gui.core.base.ticks import linear_ticks, log_ticks, padded, round_up


def labels(ticks):
    return [label for _, label in ticks]


def test_round_steps():
    steps = [round_up(value) for value in (0.011, 0.2, 0.21, 1, 6, 300)]
    assert steps == pytest.approx([0.02, 0.2, 0.5, 1, 10, 500])


def test_margins():
    assert padded(100, 200) == (94, 206)
    assert padded(-50, -50) == (-55, -45)
    assert padded(0, 0) == (-1, 1)
    assert padded(-1e20, -1e20 + 1e5) == pytest.approx((-1.1e20, -0.9e20))


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ((-3, 10, 7), "−2 0 2 4 6 8 10"),
        ((0.9, 2.9, 1), "1 2"),
        ((1.1, 2.9, 2), "1.5 2 2.5"),  # a step of 1 would leave a single tick
        ((0, 2, 10, True), "0 1 2"),
        ((1000.01, 1000.035, 3), "1000.01 1000.02 1000.03"),
        ((-1000.035, -1000.005, 4), "−1000.03 −1000.02 −1000.01"),
        ((0, 3.2e6, 4), "0 1M 2M 3M"),
        ((2e6, 2.0025e6, 3), "2000000 2001000 2002000"),
    ],
)
def test_linear_ticks(span, expected):
    assert " ".join(labels(linear_ticks(*span))) == expected


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ((0, 0.5, 6), "1 2 3"),
        ((0, 1.5, 6), "1 2 5 10 20"),
        ((1, 2.5, 4), "10 30 100 300"),
        ((-1, 2, 4), "0.1 1 10 100"),
        ((-4.5, 6.5, 4), "0.001 1 1000 10⁶"),
        ((4.1, 5.4, 6), "20000 50000 10⁵ 2×10⁵"),
        ((-4.2, -2.8, 6), "10⁻⁴ 2×10⁻⁴ 5×10⁻⁴ 0.001"),
    ],
)
def test_log_ticks(span, expected):
    ticks = log_ticks(*span)
    assert " ".join(labels(ticks)) == expected
    for place, label in ticks:
        assert (
            "10⁻" in label or "10⁵" in label or "⁶" in label or np.isclose(10**place, float(label))
        )


@pytest.mark.parametrize(
    ("value", "plain", "typeset"),
    [
        (12345.6, "12346", "12346"),
        (9999.6, "10000", "10000"),
        (12345678, "1.235e7", "1.235×10⁷"),
        (-1e-7, "−1e−7", "−10⁻⁷"),
        (-0.0, "0", "0"),
        (np.inf, "inf", "∞"),
    ],
)
def test_numbers(value, plain, typeset):
    with text.number_style(text.NumberStyle()):
        assert text.number(value) == plain
    with text.number_style(text.NumberStyle(typeset=True)):
        assert text.number(value) == typeset


def test_lists_and_digits():
    assert [text.listing("abc"[:count], most=2) for count in (2, 3)] == ["a, b", "a, b, …"]
    assert text.digits_to_differ(0.12341, 0.12344, 9) == 5
    with text.number_style(text.NumberStyle(decimal=",")):
        assert text.number_list([text.number(0.5), text.grouped(1234)]) == "0,5; 1\u202f234"
