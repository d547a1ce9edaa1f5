"""Numbers and lists, written for reading."""

from collections.abc import Sequence


def listing(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def digits_to_differ(one: float, other: float, most: int) -> int:
    """The fewest digits, from three, at which `number` tells the two apart."""
    return next((d for d in range(3, most) if number(one, d) != number(other, d)), most)


def number(value: float, digits: int = 4, keep_zeros: bool = False) -> str:
    """A number for reading: about `digits` digits, no exponent for everyday sizes."""
    if 10**digits - 0.5 <= abs(value) < 10 ** max(digits + 3, 6):
        return f"{value:.0f}".replace("-", "−")
    written = f"{value + 0.0:{'#' if keep_zeros else ''}.{digits}g}"
    mantissa, _, exponent = written.partition("e")
    mantissa = mantissa.removesuffix(".")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")
