"""A column of categories: which words are gaps, and which are one level in two spellings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Ints
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column
from linreg_gui.files.reading.patterns import DASHES, MARKERS, STARS, any_of

_MOST_TO_COMPARE = 2_000  # more levels cannot be fitted, so they stay unsorted
_REGIONS = {"EU", "AS", "AF", "SA", "OC", "AN", "EMEA", "APAC", "LATAM", "LAC", "MEA", "ROW", "JP"}
_ANSWERS = set("mfwynjt")  # initials of male and female, yes and no, true and false


def distinct(words: pl.Series) -> tuple[pl.Series, Ints]:
    """The different words as they first appear, and each cell's index among them."""
    hashes, codes = np.unique(words.hash().to_numpy(), return_inverse=True)  # quicker than text
    first, is_first = np.full(len(hashes), len(words)), np.zeros(len(words), bool)
    np.minimum.at(first, codes, np.arange(len(words)))
    is_first[first] = True
    return words.filter(is_first), (np.cumsum(is_first)[first] - 1)[codes]


def read_levels(name: str, words: pl.Series, options: ReadOptions) -> tuple[Column, list[Message]]:
    found, codes = distinct(words.fill_null(""))
    if found.str.contains(r"^\s|\s$|\.0$|[\xa0\u0300-\u036f\u1100-\u11ff\u3099\u309a]").any():
        # Numeric codes are spelled one way, so that 1, 1.0 and a workbook's 1 are one level.
        found = found.str.strip_chars().str.replace(r"^(-?[0-9]+)\.0$", "$1")
        found, merged = distinct(found.str.replace_all("\xa0", " ").str.normalize("NFC"))
        codes = merged[codes]
    known = next((k for n, k in options.levels if n.casefold() == name.casefold()), ())
    kept = ~found.is_in(_gaps(name, found, known, options)).to_numpy()
    levels, notes = found.filter(kept).to_list(), []
    places = np.where(kept, np.cumsum(kept) - 1.0, np.nan)
    if len(levels) <= _MOST_TO_COMPARE or known:
        commonest = [x for _, x in sorted(zip(-np.bincount(codes)[kept], levels, strict=True))]
        usual = _spellings([*known, *commonest]) | dict(zip(known, known, strict=True))
        order = {level: i for i, level in enumerate(sorted({usual[level] for level in levels}))}
        places[kept] = [order[usual[level]] for level in levels]
        text = say("“{one}” and “{other}” in “{column}” count as one category.")
        notes = [say(text.key, one=usual[x], other=x, column=name) for x in levels if usual[x] != x]
        levels = list(order)
    return Column(name, places[codes], "category", tuple(levels)), notes[:1]


def _gaps(name: str, words: pl.Series, known: Sequence[str], options: ReadOptions) -> list[str]:
    gaps = set(words.filter(words.is_in(list(MARKERS))))
    gaps -= STARS if len(gaps & STARS) > 1 else set()  # a rating
    gaps -= DASHES if gaps & DASHES and "+" in words else set()  # a sign
    if "NA" in gaps and not known and (codes := set(words.head(300)) - gaps):
        is_place = re.search("(?i)continent|country|iso|land|pays|pa[ií]s", name)
        among_countries = is_place and all(re.fullmatch("[A-Z]{2}", code) for code in codes)
        beside_europe = any(re.fullmatch("EU[A-Z]{0,2}|EMEA|APAC", code) for code in codes)
        beside_europe &= 2 * sum(map(str.isupper, codes)) > len(codes)
        if among_countries or beside_europe or 2 * len(codes & _REGIONS) >= len(codes):
            gaps.remove("NA")  # Namibia, or North America
    marked = words.filter(words.str.contains(f"^{any_of(options.missing)}$"))
    return [*(gaps - {*known, *options.real}), *marked]


def _spellings(levels: list[str]) -> dict[str, str]:
    """For each level, the first that differs from it only in letter case, spaces or a last dot."""
    keys = {x: " ".join(unicodedata.normalize("NFKC", x).rstrip(".").split()) for x in levels}
    groups = defaultdict(set)
    for key in keys.values():
        groups[key.casefold()].add(key)
    letters = {key for key in groups if len(key) == 1}
    # Case matters in the alleles A and a, the genotypes AA and Aa, and the units mW and MW.
    case_matters = any(
        not letters <= _ANSWERS
        if len(key) == 1
        else re.fullmatch(r"(?:([a-z])[/ ]?\1[ ;]?)+", key)
        or (len(key) <= 3 and not spelled <= {key, key.upper(), key.title()})
        for key, spelled in groups.items()
        if len(spelled) > 1
    )
    first: dict[str, str] = {}
    return {x: first.setdefault(k if case_matters else k.casefold(), x) for x, k in keys.items()}
