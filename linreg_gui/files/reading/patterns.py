"""What a cell can look like. The patterns suit both `re` and polars, so they never look around."""

import re
from collections.abc import Iterable
from functools import lru_cache

_ERRORS: tuple[str, ...] = ("#VALEUR!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!")
_ERRORS += ("#VALUE!", "#SPILL!", "#CALC!", "#ERROR!", "#NV", "#WERT!", "#ZAHL!", "#BEZUG!")
_ERRORS += ("#N/D", "#¡DIV/0!", "#¡VALOR!")
DASHES = frozenset({"-", "--", "---", "–", "—", "−"})
STARS = frozenset("*" * count for count in range(1, 8))
# Gaps in any column. The letter case counts, since Na and Nan are names.
MARKERS = DASHES | STARS | {*_ERRORS, "", "?", ".", "..", "...", "…", "\\N", "<NA>"}
MARKERS |= {"NA", "N/A", "n/a", "N.A.", "n.a.", "NaN", "nan", "NaT", "NULL", "null"}
# Gaps among numbers and dates, in any letter case.
AMONG_VALUES = MARKERS | {"none", "missing", "-nan", "n.d.", "k.a.", ":"}

RULE = r"[-=_:+| ]{3,}|```.*"  # a line drawn in characters, as in Markdown

CURRENCY = (
    r"[A-Z]{0,2}[$€£¥₹₩₽₺₪₫₱฿￥￡＄]|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|SEK|NOK|DKK|PLN"
    r"|R[sp]\.?|kr\.?|zł|Kč|元"
)
UNIT = (
    r"(?:[A-Za-z%$£¥°ºµ]|[^\x00-\xbf×\u2000-\u202f−～０-９．，－]|/[^\W\d_])"
    r"[^0-9\s,;|()*#†]{0,11}(?:[mtn][23])?(?: [A-Za-z]{1,2}\.?)?|m[23]"
)
# What may follow a number and be its unit, if it does so throughout a column: miles per gallon.
ANY_UNIT = r"(?:[^\s0-9.,:;+_=<>~#*?!()\[\]|/&@±×−–—-]|/[^\W\d])(?:[^\t\n,;|]{0,38}[^\s,;|])?"
PLUS_MINUS = r"±|\+/-|\+-"
# A mark or a remark after a value: 12.3*, 12.3 (estimated), 12.3[a], 12.3 # checked.
_DOUBT = r"(?i:approx|est|estimated?|suspect|outlier|check|redo|repeated|prov|provisional)\.?"
REMARK = rf"(?: ?[*†‡?!]+| {_DOUBT}| ?#.*| ?\((?:[0-9]+ )?[A-Za-z][^()]*\)| ?\[[^\]]+\])?"
EXPONENT = r"(?:[eE][-+]?[0-9]+|[dD][-+][0-9]{2})?"
# Signs and digits that are written in other ways, and the usual ones.
OTHER_SIGNS = "−–－＋．，％’\xa0\u202f\u2009０１２３４５６７８９"
USUAL_SIGNS = "---+.,%'   0123456789"


def digits(mark: str) -> str:
    """A number with that decimal mark, in groups of three, India's groups of two, or none."""
    group = "[,]" if mark == "." else "[.]"
    grouped = "|".join(f"(?:{sign}[0-9]{{3}})+" for sign in (group, "[']", "[ ]"))
    whole = f"[0-9]+|[1-9][0-9]{{0,2}}(?:{grouped})|[1-9][0-9]?(?:,[0-9]{{2}})+{group}[0-9]{{3}}"
    return f"(?:(?:{whole})(?:[{mark}][0-9]*)?|[{mark}][0-9]+)"


def numeral(number: str, before: str, after: str) -> str:
    """`number` with its sign and units. Brackets are an accountant's minus."""
    return rf"[-+(]? ?(?:(?:{before}) ?[-+(]? ?)?{number}{EXPONENT}[-)]? ?(?:{after})\)?{REMARK}"


def _in_any_signs(pattern: str) -> str:
    for usual, more in {"[0-9]": "[0-9０-９]", "[-+(]": "[-+(−–－＋]", "[.]": "[.．]"}.items():
        pattern = pattern.replace(usual, more)
    return pattern.replace("[']", "['’]").replace("[ ]", r"\s").replace(" ?", r"\s?")


EITHER_MARK = f"(?:{digits('.')}|{digits(',')})"
NUMBER = _in_any_signs(numeral(EITHER_MARK, CURRENCY, f"{CURRENCY}|"))
MEASURE = _in_any_signs(numeral(EITHER_MARK, CURRENCY, f"{UNIT}|{CURRENCY}|"))
ANY_MEASURE = rf"[-+−]?(?P<a>{CURRENCY})? ?[-−]?{EITHER_MARK}{EXPONENT}\s?(?P<b>{ANY_UNIT})"

# A value with its uncertainty: 0.48 ± 0.01 V, (4.8 ± 0.1)e-1 or 0.48(1).
_BARE_UNIT = r"[^\s0-9.,()±+-][^\s,;()±+]{0,11}"
UNCERTAIN = (
    rf"\(?\s?(?P<value>[-+−]?{EITHER_MARK}{EXPONENT})"
    rf"(?:\s?(?P<own_unit>{_BARE_UNIT})?\s*(?:{PLUS_MINUS})\s*(?P<error>{EITHER_MARK}{EXPONENT})"
    r"\s?\)?|\((?P<last_digits>[0-9]+(?:[.,][0-9]+)?)\))"
    rf"(?:(?:[eE]|\s?[×·*x]\s?10\^)(?P<power>[-+]?[0-9]+))?\s?(?P<unit>{_BARE_UNIT})?"
)
# Under such a name, 20240131 and 45322 are dates.
DATE_NAME = re.compile(r"(?:.*[ _])?(?<!to[ _])(?:date|datum|fecha|дата)|.*日期", re.IGNORECASE)

_TIME = r"[0-9]+:[0-5][0-9](?::[0-5][0-9])?(?:[.,][0-9]+)?(?: ?[ap]\.?m\.?)?"
# The parts of a duration such as 1h 30m, by their length in seconds.
SPANS = {86_400: "d(?:ays?)?|天", 3600: "h(?:ours?|rs?)?|std|小?[时時]間?"}
SPANS |= {60: "m(?:in(?:ute)?s?)?|分钟?", 1: "s(?:ec(?:ond)?s?)?|秒"}
SPAN = rf"(?i:(?:pt)?[0-9]+(?:\.[0-9]+)? ?(?:{'|'.join(SPANS.values())})\.?,? ?)"
CLOCK = rf"(?i:-?(?:[0-9]+(?: ?d(?:ays?)?,? |\.))?{_TIME}(?: ?(?:h|hrs|uhr|min|z|utc))?"
CLOCK += rf"|{SPAN}{{2,4}}|[0-9]+ ?h ?[0-5][0-9])"
TIME_OF_DAY = rf"(?i:[ ,t]+{_TIME} ?(?:utc|gmt|z)?(?:[-+][0-9]{{2}}(?::?[0-9]{{2}})?)?)"

# Not strptime's %b, which knows one language.
_MONTH_NAMES = (
    "january januar janvier enero|february februar février febrero|march märz mrz mars marzo|"
    "april avril abril|may mai mayo|june juni juin junio|july juli juillet julio|"
    "august août agosto|september septembre septiembre|october oktober octobre octubre|"
    "november novembre noviembre|december dezember décembre diciembre"
)
MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES.split("|"), 1)
    for name in names.split()
    for length in (3, 4, len(name))
}
WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_MONTH = rf"(?P<m>{'|'.join(sorted(MONTHS, key=len, reverse=True))})\.?"
_DAY = r"(?P<d>[0-9]{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = "(?P<y>[12][0-9]{3})"
_SHORT_YEAR = "(?P<y>[0-9]{4}|[0-9]{2})"
ANY_ORDER = rf"(?P<d>[0-9]{{1,2}})[-/.] ?(?P<m>[0-9]{{1,2}})[-/.] ?{_SHORT_YEAR}"
DATE_FORMS = (
    r"(?P<y>[0-9]{4})[-/.年년] ?(?P<m>[0-9]{1,2})[-/.月월] ?(?P<d>[0-9]{1,2})[.日일]?",
    ANY_ORDER,
    rf"{_YEAR}[-/年m](?P<m>[0-9]{{1,2}})月?",
    r"(?P<m>[0-9]{1,2})[-/](?P<y>(?:19|20)[0-9]{2})",
    rf"{_YEAR}[- ]?q(?P<q>[1-4])",
    rf"q(?P<q>[1-4])[- /]{_YEAR}",
    rf"{_DAY}[-/ ]?{_MONTH}[-/, ]*{_SHORT_YEAR}",
    rf"{_MONTH}[- ]{_DAY}[-, ]+{_SHORT_YEAR}",
    rf"{_YEAR}[-/ ]{_MONTH}(?:[-/ ]{_DAY})?",
    rf"{_MONTH}[-/ ]{_YEAR}",
    rf"{_MONTH}-(?P<y>[0-9]{{2}})",
)
DATE = re.sub(r"\?P<.>", "?:", f"(?i:{WEEKDAY}(?:{'|'.join(DATE_FORMS)})){TIME_OF_DAY}?")


def whole(*patterns: str) -> str:
    """Any of the patterns as a whole cell."""
    return rf"^\s*(?:{'|'.join(patterns)})\s*$"


def literal(text: str) -> str:
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


def any_of(words: Iterable[str]) -> str:
    return f"(?i:{'|'.join(literal(word.strip()) for word in sorted(words))})"


@lru_cache(maxsize=4096)
def is_value(word: str) -> bool:
    forms = (r"-?[0-9]+\.?[0-9]*", MEASURE, CLOCK, DATE, UNCERTAIN)
    return bool(re.search("[0-9]", word)) and any(re.fullmatch(f, word.strip()) for f in forms)


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "%", "//")) and not line.startswith(_ERRORS)
