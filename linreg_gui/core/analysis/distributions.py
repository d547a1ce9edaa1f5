"""The tails of the t and F distributions.

SciPy has these, but loading `scipy.special` would make a small `fit` take a quarter longer.
The tests hold them to its values.
"""

from functools import lru_cache
from math import exp, inf, isnan, lgamma, log, log1p, nan

TINY = 1e-300  # stands for zero where it would be divided by
MOST_TERMS = 100_000
LAST_DIGIT = 1e-15
OUTSIDE = 0.05  # the chance of lying outside a 95% interval
QUANTILES = (1.9, 13.0)  # that of any t distribution lies between these


def f_tail(f: float, added: int, left: int) -> float:
    """Give the chance of an F above this one."""
    odds = added * f / left
    if isnan(f):
        return nan
    if not TINY < odds < inf:
        return float(odds < 1)
    a, b = left / 2, added / 2
    if odds > (b + 1) / (a + 1):  # the fraction converges quickly on one side only
        return _incomplete_beta(a, b, odds)
    return 1 - _incomplete_beta(b, a, 1 / odds)


def t_tails(t: float, degrees: int) -> float:
    """Give the chance of a t further from zero than this one."""
    return f_tail(t * t, 1, degrees)


@lru_cache(maxsize=64)
def t_quantile(degrees: int) -> float:
    """Give the half-width of a 95% interval, in standard errors. It is found by bisection."""
    low, high = QUANTILES
    while low < (middle := (low + high) / 2) < high:
        if t_tails(middle, degrees) > OUTSIDE:
            low = middle
        else:
            high = middle
    return middle


def _incomplete_beta(a: float, b: float, odds: float) -> float:
    """Give the regularised incomplete beta function at x = 1 / (1 + odds).

    Its continued fraction (DLMF 8.17.22) is evaluated by Lentz's method.
    """
    x = 1 / (1 + odds)
    fraction = 1.0
    numerators = 1.0  # the ratio of each numerator to the last
    denominators = 0.0  # and of the last denominator to each
    for step in range(1, MOST_TERMS):
        m = step // 2
        is_odd = step % 2 == 1
        top = -(a + m) * (a + b + m) if is_odd else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        numerators = (1 + term / numerators) or TINY
        denominators = 1 / ((1 + term * denominators) or TINY)
        change = numerators * denominators
        fraction *= change
        if is_odd and abs(change - 1) < LAST_DIGIT:
            break
    log_front = lgamma(a + b) - lgamma(a) - lgamma(b) + b * log(odds) - (a + b) * log1p(odds)
    return exp(log_front) / a / fraction
