"""A first look at a cell, enough to tell a header or a remark from data."""

import re
from functools import lru_cache

from linreg_gui.files.reading import gaps
from linreg_gui.files.reading.dates import date_readings
from linreg_gui.files.reading.numerals import is_currency, numeral

GAP, TEXT, DATE, NUMBER = "gap", "text", "date", "number"

_GAPS = gaps.among_values(())
_COMMENT = re.compile(r"#|%|//|```")
_RULE = re.compile(r"[-=_:+| ]{3,}")


@lru_cache(maxsize=4096)
def shape(word: str) -> str:
    """GAP, TEXT, DATE or NUMBER; the last is followed by the unit, if it is no currency."""
    if word.casefold() in _GAPS:
        return GAP
    if read := numeral(word):
        return NUMBER if is_currency(read.unit) else NUMBER + read.unit
    return DATE if date_readings(word) else TEXT


def is_value(word: str) -> bool:
    return shape(word) not in (GAP, TEXT)


def is_comment(word: str) -> bool:
    return bool(_COMMENT.match(word)) and shape(word) != GAP


def is_rule(word: str) -> bool:
    """A line drawn in characters, as in Markdown or a database's console."""
    return bool(_RULE.fullmatch(word))
