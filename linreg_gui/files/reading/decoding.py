"""From a file's bytes to its text."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.files.reading import limits
from linreg_gui.files.reading.progress import Progress

# What spreadsheets write. Given every encoding to choose from, chardet misreads short tables.
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949")
_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")

_WINDOW = 1 << 17
_LINE_BUFFER = 1 << 13
# Byte-order marks, the padding of fixed-width exports, and DOS's end-of-file mark.
_NOT_CONTENT = "\ufeff\0\x1a"


class Text:
    """A file's text as UTF-8 with line feeds, whatever encoding and line ends the file has."""

    def __init__(self, file: BinaryIO, encoding: str) -> None:
        "".encode(encoding)  # refuses the codecs that are not for text, such as base64
        self.encoding = encoding
        self.size = file.seek(0, io.SEEK_END)
        file.seek(0)
        self._file = file
        self._is_utf8 = codecs.lookup(encoding).name == "utf-8"
        self._decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder(encoding)(), translate=True
        )
        self._unread = io.BytesIO()

    @property
    def done(self) -> float:
        return min(self._file.tell() / max(self.size, 1), 1)

    def line(self) -> bytes:
        """The rest of the current line; nothing at the end."""
        line = self._unread.readline()
        while not line.endswith(b"\n") and (more := self._next(_LINE_BUFFER)):
            self._unread = io.BytesIO(more)
            line += self._unread.readline()
            limits.check_line(len(line))
        return line

    def lines(self, size: int) -> list[bytes]:
        """Pieces that make up whole lines, from about `size` bytes of the file."""
        return [self._unread.read(), self._next(size), self.line()]

    def _next(self, size: int) -> bytes:
        while raw := self._file.read(size):
            # Plain ASCII needs no conversion, which would take half as long as parsing it.
            ready = self._is_utf8 and self._decoder.getstate() == (b"", 0) and raw.isascii()
            if ready and not any(byte in raw for byte in b"\r\0\x1a"):
                return raw
            if text := _content(self._decoder.decode(raw)):
                return text.encode()
        return self._decoder.decode(b"", final=True).encode()


@contextmanager
def decoded(file: BinaryIO, encoding: str | None, progress: Progress) -> Iterator[Text]:
    encoding = encoding or _detect(file, progress)
    try:
        text = Text(file, encoding)
    except (LookupError, ValueError):
        raise InputError(say("There is no encoding “{name}”.", name=encoding)) from None
    try:
        yield text
    except UnicodeError:
        raise InputError(
            say("The file is not valid {name} text. Choose another encoding.", name=encoding)
        ) from None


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
        raise InputError(say("The file holds binary data, not a table as text or a workbook."))
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _content(text: str) -> str:
    for character in _NOT_CONTENT:
        if character in text:  # much quicker than a replace that finds nothing
            text = text.replace(character, "")
    return text
