"""The tails of the t and F distributions.

SciPy has these, but loading it takes longer than most fits. The tests hold them to its values.
"""

from functools import lru_cache
from math import exp, inf, isnan, lgamma, log, log1p, nan


def f_tail(f: float, added: int, left: int) -> float:
    """The chance of an F above this one."""
    a, b, odds = left / 2, added / 2, added * f / left
    if not 1e-300 < odds < inf:
        return nan if isnan(f) else float(odds < 1)
    # The fraction converges quickly on one side only.
    return _beta(a, b, odds) if odds > (b + 1) / (a + 1) else 1 - _beta(b, a, 1 / odds)


def t_tails(t: float, degrees: int) -> float:
    """The chance of a t further from zero than this one."""
    return f_tail(t * t, 1, degrees)


@lru_cache(maxsize=64)
def t_quantile(degrees: int) -> float:
    """The half-width of a 95% interval, in standard errors."""
    low, high = 1.9, 13.0
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if t_tails(middle, degrees) > 0.05 else (low, middle)
    return middle


def _beta(a: float, b: float, odds: float) -> float:
    """The regularised incomplete beta function at x = 1 / (1 + odds), by its continued fraction
    (DLMF 8.17.22)."""
    x = 1 / (1 + odds)
    value, above, below = 1.0, 1.0, 0.0
    for step in range(1, 100_000):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        above, below = (1 + term / above) or 1e-300, 1 / ((1 + term * below) or 1e-300)
        value *= above * below
        if step % 2 and abs(above * below - 1) < 1e-15:
            break
    front = lgamma(a + b) - lgamma(a) - lgamma(b) + b * log(odds) - (a + b) * log1p(odds)
    return exp(front) / a / value
