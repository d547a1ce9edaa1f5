"""From a file's bytes to its text."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from linreg_gui.core.errors import InputError
from linreg_gui.core.text import tr
from linreg_gui.files.reading.progress import Progress

# What spreadsheets write. Given every encoding to choose from, chardet misreads short tables.
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949")
_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")

_WINDOW = 1 << 17
# Byte-order marks, the padding of fixed-width exports, and DOS's end-of-file mark.
_NOT_CONTENT = "\ufeff\0\x1a"


class Text:
    """A file's text in whole lines, each ending in a line feed whatever the file has."""

    def __init__(self, file: BinaryIO, encoding: str) -> None:
        self.encoding = encoding
        self.size = file.seek(0, io.SEEK_END)
        file.seek(0)
        self._file = file
        self._stream = io.TextIOWrapper(file, encoding)

    @property
    def done(self) -> float:
        return self._file.tell() / max(self.size, 1)

    def line(self, longest: int) -> str:
        """The next line, or "" at the end."""
        line = self._stream.readline(longest)
        if len(line) == longest:
            raise InputError(
                tr("A line is longer than the limit of {limit} characters.", limit=f"{longest:,}")
            )
        return line and (_content(line) or "\n")

    def lines(self, characters: int, longest: int) -> str:
        return _content(self._stream.read(characters)) + self.line(longest)

    def close(self) -> None:
        self._stream.close()


@contextmanager
def decoded(file: BinaryIO, encoding: str | None, progress: Progress) -> Iterator[Text]:
    encoding = encoding or _detect(file, progress)
    try:
        text = Text(file, encoding)
    except LookupError:
        raise InputError(tr("There is no encoding “{name}”.", name=encoding)) from None
    try:
        yield text
    except UnicodeError:
        raise InputError(
            tr("The file is not valid {name} text. Choose another encoding.", name=encoding)
        ) from None
    finally:
        text.close()


def _detect(file: BinaryIO, progress: Progress) -> str:
    import chardet

    # chardet looks at one window, and a long file's first accent may be anywhere.
    file.seek(0)
    while (window := file.read(_WINDOW)) and window.isascii():
        progress(0)
    file.seek(file.tell() - len(window) if window else 0)
    encoding = chardet.detect(
        file.read(2 * _WINDOW), include_encodings=_DETECTED, compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError(tr("The file holds binary data, not a table as text or a workbook."))
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _content(text: str) -> str:
    for character in _NOT_CONTENT:
        if character in text:  # much quicker than a replace that finds nothing
            text = text.replace(character, "")
    return text
