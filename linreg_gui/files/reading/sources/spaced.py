"""Text whose cells are parted by spaces, which may also stand inside a cell."""

import re
from collections import Counter
from itertools import groupby

import numpy as np
import polars as pl

from linreg_gui.core.data.units import is_known
from linreg_gui.files.reading.patterns import MARKERS, PLUS_MINUS, is_comment, is_value, literal
from linreg_gui.files.reading.sources.decoding import for_polars

_QUOTED = r'(?<![^ \t\n])"(?:[^"]++|"")*+"(?![^ \t\n])'
_WORD = re.compile(rf"{_QUOTED}|[^ \t\f]+")
_SAMPLE = 200


def quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def with_tabs(data: bytes) -> tuple[bytes, list[int]]:
    """The same cells parted by tabs, and the rows that lack a cell."""
    pattern = rf"((?:{_QUOTED}|[^\n])*+)\n"
    if any(sign in data for sign in (b"\xc2\xb1", b"+/-", b"+-")):  # 0.48 ± 0.01 is one cell
        data = re.sub(rf"(?<=\d)[ \t]*({PLUS_MINUS})[ \t]*(?=\d)", r"\1", data.decode()).encode()
    if b'"' in data:
        lines = pl.Series(re.findall(pattern, data.decode()))
    else:
        lines = pl.read_lines(for_polars(data))[:, 0].str.strip_prefix("\ufeff")
    if tag := re.match(rb"([A-Za-z]+\b|[!;*'])(?:.*\n\1){5}.*\n(?:\1.*\n)*\s*[-0-9]", data):
        lines = lines.str.replace(f"^{literal(tag[1].decode())}", "#")  # such as HDR
    sample = [x for x in lines.gather_every(len(lines) // _SAMPLE + 1) if not is_comment(x)]
    rows = [line for line in sample if any(map(is_value, line.split()))] or sample
    ways = (_WORD.findall, _names_joined, _phrases)
    counts = [Counter(len(cells) for row in rows if len(cells := way(row)) > 1) for way in ways]
    named = {len(_phrases(x)) for x in lines.head(20) if not re.search(r"\d", x)}
    best = (count.most_common(1)[0] for count in counts if count)
    width = max(best, key=lambda found: (found[1], found[0] in named), default=(1, 0))[0]
    inked = np.zeros(max(map(len, rows), default=0) + 2, bool)
    for row in rows:
        inked[1 : len(row) + 1] |= np.array(list(row), str) != " "
    spans = np.flatnonzero(np.diff(inked)).reshape(-1, 2).tolist()  # of columns that are lined up
    # Most rows may have an empty cell; then only the names show how many columns there are.
    if len(spans) in named:
        width = max(width, len(spans))

    tabbed = lines.str.strip_chars(" \t\f").str.replace_all("[ \t]+", "\t")
    irregular = tabbed.str.count_matches("\t", literal=True) != width - 1
    places = (irregular | lines.str.contains(r'^\s*(?:[#%]|//)|"|\s[(\[/]')).arg_true()
    header = lines[0] if len(lines[0].split()) >= width - 1 else None  # it may be repeated
    split = [_cells(lines[place], width, spans, lines[place] == header) for place in places]
    standard = ["\t".join(c if re.fullmatch(_QUOTED, c) else quoted(c) for c in r) for r in split]
    text = tabbed.scatter(places, pl.Series(standard, dtype=pl.String)).str.join("\n").item()
    short = [place for place, row in zip(places, split, strict=True) if len(row) < width]
    return f"{text}\n".encode(), short


def _cells(line: str, width: int, spans: list[list[int]], is_header: bool) -> list[str]:
    """A line that is not simply `width` words."""
    if is_comment(line):  # NumPy and gnuplot write their header as a comment
        names = line.lstrip(" #%/")
        found = next((c for c in (_phrases(names), _units_joined(names)) if len(c) == width), None)
        return [f"# {found[0]}", *found[1:]] if found else [line.strip()]
    line = re.sub(r'(?<=\d) +# [^"]*$', "", line)  # a comment after the values
    words = _WORD.findall(line)
    valued = [is_value(word) or word in MARKERS for word in words]
    for cells in (_phrases(line), _units_joined(line), words):
        if len(cells) == width:
            return cells
    if len(spans) >= width and "  " in line.rstrip() and (placed := _by_position(line, spans)):
        return [*placed[:width], *filter(None, [" ".join(placed[width:]).strip()])]
    if len(words) < width:  # R leaves out one name
        return words if 2 * sum(valued) >= len(words) or is_header else [line.strip()]
    if len(joined := _names_joined(line)) == width and any(valued):
        return joined
    if valued[width - 1] and not valued[width] and 2 * sum(valued[:width]) >= width:
        return [*words[:width], " ".join(words[width:])]  # a remark after the values
    return words if 2 * sum(valued) > len(words) else [line.strip()]


def _phrases(line: str) -> list[str]:
    """Parted by two spaces or more, unless that leaves two values in one cell."""
    cells = re.findall(rf"{_QUOTED}|[^ \t\f]+(?: [^ \t\f]+)*", line)
    return [] if any(sum(map(is_value, c.split())) > 1 + is_value(c) for c in cells) else cells


def _names_joined(line: str) -> list[str]:
    """New York 12 has two cells."""
    runs = groupby(_WORD.findall(line), lambda word: is_value(word) or word in MARKERS)
    return [cell for valued, words in runs for cell in (words if valued else [" ".join(words)])]


def _units_joined(line: str) -> list[str]:
    """Load (N), load / N, load in N and 12.3 * are one cell each."""
    cells: list[str] = []
    for word in _WORD.findall(line):
        goes_on = cells and (word[0] in "([/*" or re.search(r"[(\[][^)\]]*$| /$| in$", cells[-1]))
        if goes_on or (cells and len(word) > 1 and is_known(word) and not is_known(cells[-1])):
            word = f"{cells.pop()} {word}"
        cells.append(word)
    return cells


def _by_position(line: str, spans: list[list[int]]) -> list[str]:
    """Each word in the column of data that it stands above; nothing if it stands above two."""
    cells = [""] * len(spans)
    for word in _WORD.finditer(line):
        overlaps = [min(end, word.end()) - max(start, word.start()) for start, end in spans]
        column = overlaps.index(max(overlaps))
        if sum(overlap > 0 for overlap in overlaps) > 1 or (is_value(word[0]) and cells[column]):
            return []
        cells[column] = f"{cells[column]} {word[0]}".lstrip()
    return cells
