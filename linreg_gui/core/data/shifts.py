"""Terms for a polynomial that floating point can tell apart.

Term k is the product of (x − s) over the first k shifts. Whatever the shifts, the terms span the
same curves as the plain powers. If the model lacks the lowest powers, the first shifts are 0.
"""

from itertools import groupby
from math import floor, log10

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.base.text import superscript, with_decimal_mark

FAR = 20_000  # the middle of a column's range, in halves of that range
FAR_FOR_POWERS = 1000  # the same to the power of the degree, as with years
MOST_DIGITS_LOST = 8
TOO_ALIKE = 1e10  # the terms' largest singular value over their smallest


def shifts_for(values: Floats, degree: int, zeros: int, forced: bool = False) -> tuple[float, ...]:
    """None at all where the plain powers keep enough digits, unless they are `forced`.

    `zeros` is the lowest power in the model: 0 with an intercept, and usually 1 without.
    """
    middle = _far_middle(values, degree, forced)
    shifts = (*[0.0] * zeros, *[middle] * (degree - zeros))
    if degree > 1 and _too_alike(points := _spread_points(values), shifts, zeros):
        return _leja_points(points, degree, zeros)
    return shifts if middle else ()


def digits_lost(values: Floats) -> float:
    """For each power of a column that is not shifted."""
    low, high = float(values.min()), float(values.max())
    return log10(1 + 2 * abs(high + low) / (high - low)) if 0 < high - low < 1e100 else 0.0


def term_name(name: str, shifts: tuple[float, ...], minus: str, typeset: bool = False) -> str:
    factors = []
    for shift, repeats in groupby(shifts):
        sign = minus if shift > 0 else "+"
        size = repr(abs(shift)).removesuffix(".0")
        size = with_decimal_mark(size) if typeset else size
        base = f"({name} {sign} {size})" if shift else name
        power = len(list(repeats))
        factors.append(
            base + ("" if power == 1 else superscript(power) if typeset else f"^{power}")
        )
    return ("·" if typeset else "*").join(factors)


def _far_middle(values: Floats, degree: int, forced: bool) -> float:
    """A round number in mid-range if plain powers would lose too many digits, or else 0."""
    for looked_at in (values[:: 1 + len(values) // 64], values):  # a sample clears most columns
        low, high = float(looked_at.min()), float(looked_at.max())
        middle = (low + high) / 2
        half = (high - low) / 2
        varies = EPSILON * abs(middle) < half < 1e100  # by more than rounding
        if not varies:
            continue
        far = abs(middle) > half * (FAR_FOR_POWERS ** (1 / degree) if degree > 1 else FAR)
        if not (forced or far or degree * log10(1 + 2 * abs(middle) / half) > MOST_DIGITS_LOST):
            return 0.0
    if not varies or degree * log10(max(abs(middle), 1)) > 200:
        return 0.0  # constant, or so large that the plain weights would overflow
    return round(middle, -floor(log10(half)))


def _spread_points(values: Floats) -> Floats:
    """Some of the distinct values, always with the outermost."""
    points = np.unique(values).astype(float)
    return np.unique(np.concatenate([points[:20], points[:: 1 + len(points) // 500], points[-20:]]))


@np.errstate(all="ignore")
def _too_alike(points: Floats, shifts: tuple[float, ...], zeros: int) -> bool:
    """As when one stray value lies far from the others, or the values come in tight groups."""
    terms = np.cumprod(np.subtract.outer(points, shifts), axis=-1)
    terms = terms[:, zeros - 1 :] if zeros else terms - terms.mean(axis=0)
    terms /= np.hypot.reduce(terms, axis=0)
    if len(points) <= len(shifts) or not np.isfinite(terms).all():
        return False
    singular = np.linalg.svd(terms, compute_uv=False)
    return bool(singular[0] > TOO_ALIKE * singular[-1])


@np.errstate(all="ignore")
def _leja_points(points: Floats, degree: int, zeros: int) -> tuple[float, ...]:
    """Each is the value at which the term before it is largest, so the next one is 0 there."""
    shifts = [0.0] * zeros or [float(points[len(points) // 2])]
    while len(shifts) < degree:
        sizes = np.log(np.abs(np.subtract.outer(points, shifts))).sum(axis=1)
        shifts.append(float(points[sizes.argmax()]))
    return tuple(shifts)
