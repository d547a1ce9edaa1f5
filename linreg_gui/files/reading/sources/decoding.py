"""From a file's bytes to UTF-8 with line feeds."""

import codecs
import locale
import os
import re
import sys
from itertools import islice
from pathlib import Path

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading.options import ENCODINGS

# The code page in which Windows saves text, by language. All others use cp1252.
_PAGES = {"zh_TW zh_HK": "cp950", "zh": "gb18030", "ja": "cp932", "ko": "cp949", "th": "cp874"}
_PAGES |= {"bs cs hr hu pl ro sk sl sq": "cp1250", "be bg kk mk ru sr uk": "cp1251", "el": "cp1253"}
_PAGES |= {"az tr": "cp1254", "he": "cp1255", "ar fa ur": "cp1256", "et lt lv": "cp1257"}
_UNICODE = ("ascii", "utf-8", "utf-16", "utf-8-sig", "utf-16-le", "utf-16-be")
# Added to chardet's confidence in the user's own page. A word or two give a page at most 0.04
# more than its rivals by chance; a line of foreign text gives 0.1 or more.
_LOCAL_ADVANTAGE = 0.045
_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][^,;\t\r\n]*")
_WINDOW = 1 << 16
_ENOUGH_WORDS = 300
# Byte-order marks, invisible marks, the padding of fixed-width exports, DOS's end-of-file mark.
_NOT_CONTENT = "\ufeff\u200b\u200e\u200f\0\x1a"
# Text that starts like zlib's compressed data.
_LIKE_ZLIB = (b"x^", b"x\x01", b"x\xda")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def decoded(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text, and the encoding that it had."""
    is_plain = data.isascii() and b"\0" not in data and b"\x1a" not in data[-_WINDOW:]
    encoding = encoding or ("utf-8" if is_plain else _detect(data))
    try:
        "".encode(encoding)  # refuses the codecs that are not for text, such as base64
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        if not (is_utf8 and is_plain):
            text = data.decode(encoding)
            unwanted = [character for character in _NOT_CONTENT if character in text]
            for character in unwanted:
                text = text.replace(character, "")
            data = text.encode() if unwanted or not is_utf8 else data
    except UnicodeError:
        cause = say("The file is not valid {name} text. Choose another encoding.", name=encoding)
        raise InputError(cause) from None
    except (LookupError, ValueError):
        raise InputError(say("There is no encoding “{name}”.", name=encoding)) from None
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data, encoding


def for_polars(text: bytes) -> bytes:
    """polars unpacks whatever starts like compressed data. A byte-order mark stops that."""
    return codecs.BOM_UTF8 + text if text.startswith(_LIKE_ZLIB) else text


def _detect(data: bytes) -> str:
    # Digits would drown the few words that tell the code pages apart. UTF-16 has no such words.
    sample = data[:_WINDOW]
    if b"\0" not in sample and not data.isascii():
        start = next(i for i in range(0, len(data), _WINDOW) if not data[i : i + _WINDOW].isascii())
        words = _WORD.finditer(data, data.rfind(b"\n", 0, start) + 1, start + 2 * _WINDOW)
        different = dict.fromkeys(word[0] for word in islice(words, _ENOUGH_WORDS))
        sample = b" ".join(different) + b" "
    import chardet

    local = _local_page()
    is_telling = len({byte for byte in sample if byte > 127}) > 2  # or any page would do as well
    pages = {*_UNICODE, local, *(ENCODINGS if is_telling else ())}
    found = chardet.detect_all(
        sample,
        ignore_threshold=True,
        include_encodings=pages,
        no_match_encoding=local,
        compat_names=False,
    )
    best = max(found, key=lambda r: r["confidence"] + _LOCAL_ADVANTAGE * (r["encoding"] == local))
    if best["encoding"] is None:
        raise InputError(say("The file holds binary data, not a table as text or a workbook."))
    return "utf-8" if best["encoding"] in ("ascii", "utf-8-sig") else best["encoding"]


def _local_page() -> str:
    """The code page in which the user's own programs save text."""
    language = _language_of_environment()
    if sys.platform == "win32" and not language:
        page = locale.getencoding().replace("cp936", "gb18030")
        return page if page in _PAGES.values() else "cp1252"
    if sys.platform == "darwin" and not language:
        language = _language_of_mac()
    names = {language[:5], re.split("[_.@-]", language)[0]}
    return next((page for users, page in _PAGES.items() if names & set(users.split())), "cp1252")


def _language_of_environment() -> str:
    """Python and macOS's Terminal set LC_CTYPE to UTF-8, which names no language."""
    values = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    return next((value for value in values if value not in ("", "UTF-8", "C.UTF-8")), "")


def _language_of_mac() -> str:
    """From the system's settings, since the Finder starts programs without LANG."""
    import plistlib

    try:
        language = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())["AppleLocale"]
    except (OSError, ValueError, KeyError):
        return ""
    return re.sub("^zh-Hant.*", "zh_TW", language)
