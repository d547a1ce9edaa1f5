"""One number as people write it: `1.234,5`, `$110,000`, `(3.2)`, `14㎡`."""

import math
import re
from typing import NamedTuple

_PLAIN_SIGNS = str.maketrans("−–－＋．，％’\u202f\u2009", "---+.,%'  ")
_CURRENCY = (
    r"[A-Z]{0,2}[$€£¥₹₩₽₺₪₫₱฿￥￡＄]|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|SEK|NOK|DKK|PLN"
    r"|Rs\.?|kr\.?|zł|Kč|元"
)
_SURELY_POINT = re.compile(r"-?\d{1,20}\.(?:\d\d?|\d{4,})")
_CURRENCY_ALONE = re.compile(_CURRENCY)
_NUMERAL = re.compile(
    rf"""(?P<sign>[-+]?)\ ?
    (?:(?P<currency>{_CURRENCY})\ ?(?P<late_sign>[-+]?))?
    (?P<digits>[.,]?\d+(?:[.,' ]\d+)*\.?)
    (?P<exponent>[eE][-+]?\d+|[dD][-+]\d\d)?
    (?P<minus>-?)\ ?
    (?P<unit>(?:[^\W\d_]|[%‰°℃℉$€£¥₹₩₽₺₪₫₱฿\u3380-\u33ff]|/(?=\D))[^\d\s,;|()]{{0,11}}(?:(?<=[mtn])[23])?
        (?:\ [^\W\d]{{1,2}}\.?)?)?""",
    re.VERBOSE,
)


def _digits(decimal: str, group: str) -> re.Pattern[str]:
    # Groups of three, or India's groups of two before the last three.
    grouped = (
        rf"(?!0)\d{{1,3}}([{group}' ])(?:\d{{3}}\1)*\d{{3}}|(?!0)\d\d?(?:,\d\d)+{group}\d{{3}}"
    )
    return re.compile(rf"(?:\d*|{grouped})(?:{decimal}\d*)?")


_WITH_POINT, _WITH_COMMA = _digits(r"\.", ","), _digits(",", r"\.")
_UNGROUP_POINT = str.maketrans("", "", ",' ")
_UNGROUP_COMMA = str.maketrans(",", ".", ".' ")


class Numeral(NamedTuple):
    """The value under each decimal mark; NaN where the text cannot be read with that mark."""

    point: float
    comma: float
    unit: str


def numeral(word: str) -> Numeral | None:
    if _SURELY_POINT.fullmatch(word):  # a short cut for the commonest form
        return Numeral(float(word), math.nan, "")
    if not word.isascii():
        word = word.translate(_PLAIN_SIGNS)
    bracketed = word.endswith(")") and "(" in word[:3]  # an accountant's negative
    match = _NUMERAL.fullmatch(word[:-1].replace("(", "", 1) if bracketed else word)
    if not match:
        return None
    sign, currency, late_sign, digits, exponent, minus, unit = match.groups("")
    signs = sign + late_sign + minus + "-" * bracketed
    if len(signs) > 1:
        return None
    exponent = exponent and "e" + exponent[1:]
    point = comma = math.nan
    if _WITH_POINT.fullmatch(digits):
        point = float(signs + digits.translate(_UNGROUP_POINT) + exponent)
    if _WITH_COMMA.fullmatch(digits):
        comma = float(signs + digits.translate(_UNGROUP_COMMA) + exponent)
    if point == point and comma == comma and point != comma:
        if exponent:  # nobody groups the digits before an exponent
            point, comma = (point, math.nan) if "." in digits else (math.nan, comma)
        elif currency in ("$", "£") and "," in digits:  # nor prices in thousandths
            comma = math.nan
    if math.isinf(point) or math.isinf(comma) or (point != point and comma != comma):
        return None
    return Numeral(point, comma, currency + unit)


def is_currency(unit: str) -> bool:
    return bool(_CURRENCY_ALONE.fullmatch(unit))


def plain_pattern(decimal: str | None) -> re.Pattern[str]:
    """Numbers as programs write them; whole ones only, if the decimal mark is unknown."""
    if decimal is None:
        return re.compile(r"[-+]?[0-9]+")
    return re.compile(rf"[-+]?(?:[0-9]+[{decimal}]?[0-9]*|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?")
