"""A column of categories: which words are gaps, and which are one level in two spellings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading.patterns import DASHES, MARKERS, STARS, any_of

_MOST_TO_COMPARE = 2_000  # more levels cannot be fitted, so they stay unsorted
_CODES_GLANCED_AT = 300
_LONGEST_UNIT = 3  # letters
_REGIONS = {"EU", "AS", "AF", "SA", "OC", "AN", "EMEA", "APAC", "LATAM", "LAC", "MEA", "ROW", "JP"}
_ANSWERS = set("mfwynjt")  # initials of male and female, yes and no, true and false
# Outer spaces, a last ".0", a hard space, or an accent or syllable that is written in parts.
_UNTIDY = r"^\s|\s$|\.0$|[\xa0\u0300-\u036f\u1100-\u11ff\u3099\u309a]"
_GENOTYPE = r"(?:([a-z])[/ ]?\1[ ;]?)+"


def distinct(words: pl.Series) -> tuple[pl.Series, Ints]:
    """Give the different words as they first appear, and each cell's index among them."""
    hashes, codes = np.unique(words.hash().to_numpy(), return_inverse=True)  # quicker than text
    first_cell = np.full(len(hashes), len(words))  # of each hash
    np.minimum.at(first_cell, codes, np.arange(len(words)))
    is_first = np.zeros(len(words), bool)
    is_first[first_cell] = True
    place = np.cumsum(is_first)[first_cell] - 1
    return words.filter(is_first), place[codes]


def read_levels(name: str, words: pl.Series, options: ReadOptions) -> tuple[Column, list[Message]]:
    """Give the column, and a note if two spellings were merged."""
    found, codes = _tidied(*distinct(words.fill_null("")))
    known = _levels_in_training(name, options)
    is_level = ~found.is_in(_gaps(name, found, known, options)).to_numpy()
    spelled = found.filter(is_level).to_list()
    places = np.full(len(found), np.nan)  # of each word among the levels
    if len(spelled) > _MOST_TO_COMPARE and not known:
        places[is_level] = np.arange(len(spelled))
        return Column(name, places[codes], "category", tuple(spelled)), []

    counts = np.bincount(codes)[is_level]
    commonest_first = [word for _, word in sorted(zip(-counts, spelled, strict=True))]
    usual = _usual_spellings([*known, *commonest_first]) | {level: level for level in known}
    levels = sorted({usual[word] for word in spelled})
    order = {level: place for place, level in enumerate(levels)}
    places[is_level] = [order[usual[word]] for word in spelled]
    merged = [word for word in spelled if usual[word] != word]
    text = say("“{one}” and “{other}” in “{column}” count as one category.")
    notes = [say(text.key, one=usual[word], other=word, column=name) for word in merged[:1]]
    return Column(name, places[codes], "category", tuple(levels)), notes


def _tidied(found: pl.Series, codes: Ints) -> tuple[pl.Series, Ints]:
    """Merge the words that only look different to a computer, such as 1 and 1.0."""
    if not found.str.contains(_UNTIDY).any():
        return found, codes
    tidy = found.str.strip_chars().str.replace(r"^(-?[0-9]+)\.0$", "$1")
    tidy = tidy.str.replace_all("\xa0", " ").str.normalize("NFC")
    merged, places = distinct(tidy)
    return merged, places[codes]


def _levels_in_training(name: str, options: ReadOptions) -> Sequence[str]:
    """A file that is read for a model is told the levels that the model knows."""
    for column, levels in options.levels:
        if column.casefold() == name.casefold():
            return levels
    return ()


def _gaps(name: str, words: pl.Series, known: Sequence[str], options: ReadOptions) -> list[str]:
    gaps = set(words.filter(words.is_in(list(MARKERS))))
    if len(gaps & STARS) > 1:  # a rating
        gaps -= STARS
    if gaps & DASHES and "+" in words:  # a sign
        gaps -= DASHES
    if "NA" in gaps and not known and _are_places(name, set(words.head(_CODES_GLANCED_AT)) - gaps):
        gaps.remove("NA")  # Namibia, or North America
    marked = words.filter(words.str.contains(f"^{any_of(options.missing)}$"))
    return [*(gaps - {*known, *options.real}), *marked]


def _are_places(name: str, codes: set[str]) -> bool:
    """Whether these are the codes of countries or regions."""
    if not codes:
        return False
    is_named_so = re.search("(?i)continent|country|iso|land|pays|pa[ií]s", name)
    if is_named_so and all(re.fullmatch("[A-Z]{2}", code) for code in codes):
        return True
    has_europe = any(re.fullmatch("EU[A-Z]{0,2}|EMEA|APAC", code) for code in codes)
    are_mostly_capitals = 2 * sum(map(str.isupper, codes)) > len(codes)
    are_mostly_regions = 2 * len(codes & _REGIONS) >= len(codes)
    return (has_europe and are_mostly_capitals) or are_mostly_regions


def _usual_spellings(words: list[str]) -> dict[str, str]:
    """For each word, give the first that differs only in letter case, spaces or a last dot."""
    keys = {w: " ".join(unicodedata.normalize("NFKC", w).rstrip(".").split()) for w in words}
    if not _case_matters(keys.values()):
        keys = {word: key.casefold() for word, key in keys.items()}
    first: dict[str, str] = {}
    return {word: first.setdefault(key, word) for word, key in keys.items()}


def _case_matters(words: Iterable[str]) -> bool:
    """It does in the alleles A and a, the genotypes AA and Aa, and the units mW and MW."""
    spellings = defaultdict(set)
    for word in words:
        spellings[word.casefold()].add(word)
    letters = {folded for folded in spellings if len(folded) == 1}

    def is_meant(folded: str) -> bool:
        if len(folded) == 1:
            return not letters <= _ANSWERS
        is_odd = not spellings[folded] <= {folded, folded.upper(), folded.title()}
        return bool(re.fullmatch(_GENOTYPE, folded)) or (is_odd and len(folded) <= _LONGEST_UNIT)

    return any(is_meant(folded) for folded in spellings if len(spellings[folded]) > 1)
