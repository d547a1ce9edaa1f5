"""From a file's bytes to UTF-8 with plain line ends."""

import io

from linreg_gui.core.errors import InputError
from linreg_gui.core.text import tr
from linreg_gui.files.reading.progress import Progress

# What spreadsheets write. Given every encoding to choose from, chardet misreads short tables.
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949")
_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")

_PIECE = 1 << 20


def as_utf8(data: bytes, encoding: str | None, progress: Progress) -> tuple[bytes, str]:
    """The text as UTF-8, and the encoding that it had."""
    encoding = encoding or _detect(data)
    source, result = io.BytesIO(data), io.BytesIO()
    try:
        text = io.TextIOWrapper(source, encoding)
        while piece := text.read(_PIECE):
            # Byte-order marks, the padding of fixed-width exports and DOS's end-of-file mark.
            result.write(piece.replace("\ufeff", "").replace("\0", "").replace("\x1a", "").encode())
            progress(source.tell() / len(data))
    except LookupError:
        raise InputError(tr("There is no encoding “{name}”.", name=encoding)) from None
    except UnicodeError:
        raise InputError(
            tr("The file is not valid {name} text. Choose another encoding.", name=encoding)
        ) from None
    return result.getvalue(), encoding


def _detect(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(
        data, include_encodings=_DETECTED, max_bytes=max(len(data), 1), compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError(tr("The file holds binary data, not a table as text or a workbook."))
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
