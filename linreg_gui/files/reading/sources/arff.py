"""Weka's ARFF: a list of attributes above delimited text.

SciPy's reader refuses string attributes and letters beyond ASCII, so polars reads the rows.
"""

import re
from dataclasses import replace

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.sources.decoding import decoded
from linreg_gui.files.reading.sources.delimited import read_delimited
from linreg_gui.files.reading.sources.sheet import Declared, Sheet
from linreg_gui.files.reading.sources.spaced import quoted

_IN_QUOTES = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"(?im)^[ \t]*@attribute\s+({_IN_QUOTES}|[^\s{{]+)\s*(\S)")
_DATA = re.compile(r"(?im)^[ \t]*@data\b.*")
_QUOTED_OR_COMMENT = re.compile(rf"(?<![^\s,])(?:{_IN_QUOTES})|(?m:(?<![^\s,])%.*$)")


def read_arff(data: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    content, encoding = decoded(data, options.encoding)
    text = content.decode()
    start = _DATA.search(text)
    attributes = _ATTRIBUTE.findall(text, 0, start.start()) if start else []
    if not (start and attributes):
        raise InputError(say("This ARFF file lacks its @attribute lines or its @data line."))
    rows = _QUOTED_OR_COMMENT.sub(_as_in_csv, text[start.end() :])
    if rows.lstrip().startswith("{"):
        raise InputError(say("This ARFF file is sparse. In Weka, save it as CSV."))
    above = "\n" * text.count("\n", 0, start.end())  # so that rows keep their numbers
    first_row = rows.lstrip().partition("\n")[0]
    separator = "," if "," in first_row or len(attributes) == 1 else " "
    told = replace(options, separator=separator, decimal=".", encoding="utf-8")
    sheet = read_delimited((above + rows).encode(), told, progress)
    nominal: dict[int, Declared] = {
        index: "category" for index, (_, kind) in enumerate(attributes) if kind == "{"
    }
    names = tuple(_unquoted(name) for name, _ in attributes)
    used = replace(sheet.options, encoding=encoding)
    return replace(sheet, names=names, declared=nominal, options=used)


def _as_in_csv(match: re.Match[str]) -> str:
    return "" if match[0].startswith("%") else quoted(_unquoted(match[0]))


def _unquoted(word: str) -> str:
    return re.sub(r"\\(['\"\\%])", r"\1", word[1:-1]) if word[0] in "'\"" else word
