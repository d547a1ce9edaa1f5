"""The ways in which people and programs write "no value"."""

from collections.abc import Collection

# fmt: off
_ERRORS = {
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!",
    "#ERROR!", "#NV", "#WERT!", "#ZAHL!", "#BEZUG!", "#N/D", "#¡DIV/0!", "#¡VALOR!", "#VALEUR!",
}
_DASHES = {"-", "--", "---", "–", "—", "−"}
_STARS = {"*", "**", "***", "****", "*****"}
# In any column. The letter case counts, since Na and Nan are names.
MARKERS = frozenset({
    "", "NA", "N/A", "n/a", "N.A.", "n.a.", "NaN", "nan", "NaT", "<NA>", "NULL", "null", "\\N",
    "?", ".", "..", "...", "…", *_ERRORS, *_DASHES, *_STARS,
})
# fmt: on
_AMONG_VALUES = frozenset(
    {marker.casefold() for marker in MARKERS} | {"none", "missing", "-nan", "n.d.", "k.a.", ":"}
)


def among_values(missing: Collection[str]) -> frozenset[str]:
    """The case-folded words that are gaps in a column of numbers or dates."""
    return _AMONG_VALUES | {marker.strip().casefold() for marker in missing}


def among_levels(words: Collection[str], missing: Collection[str]) -> set[str]:
    """Which of a text column's words are gaps."""
    gaps = {marker for marker in MARKERS if marker in words}
    if len(gaps & _STARS) > 1:  # a rating
        gaps -= _STARS
    if "+" in words:  # a sign
        gaps -= _DASHES
    if named := {marker.strip().casefold() for marker in missing}:
        gaps |= {word for word in words if word.casefold() in named}
    return gaps
