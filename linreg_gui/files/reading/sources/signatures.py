"""Which kind of file this is, by its first bytes."""

import re
import zlib
from collections.abc import Callable

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.files.reading.sources import arrays
from linreg_gui.files.reading.sources.arff import read_arff
from linreg_gui.files.reading.sources.delimited import read_delimited
from linreg_gui.files.reading.sources.parquet import read_parquet
from linreg_gui.files.reading.sources.sheet import Sheet
from linreg_gui.files.reading.sources.workbook import read_workbook

Source = Callable[[bytes, ReadOptions, Progress], Sheet]

_HEAD = 1 << 17
_GZIP = b"\x1f\x8b\x08"
_R = rb"RD[ABX][23]\n|X\n\0\0\0[\x02\x03]"
_PACKED = rb"\x1f\x8b\x08|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a"

_READABLE: dict[bytes, Source] = {
    rb"\x93NUMPY": arrays.read_npy,
    rb"PK\x03\x04.{26}[^\0]{1,200}?\.npy": arrays.read_npz,
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x09[\x02\x04]\x06\0": read_workbook,
    rb"PAR1[\0-\x1f]": read_parquet,
    rb".{124}(?:\0\x01IM|\x01\0MI)": arrays.read_mat,
    # Level 4 of MATLAB's format starts with a type, a shape and the length of a name.
    rb"[\0-\x33]\0\0\0.{8}[\0\x01]\0\0\0[\x02-\x40]\0\0\0[A-Za-z]": arrays.read_mat,
    rb"(?i)(?:\xef\xbb\xbf)?\s*+(?:%[^\r\n]*+\s*+)*+@relation": read_arff,
}
_OTHERS = {
    rb"\$FL[23]@": say("This is an SPSS file. In SPSS, choose File, Save As, and the type CSV."),
    rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01[\0\x01]": say(
        "This is a Stata file. In Stata, run: export delimited using data.csv"
    ),
    _R: say('This is an R file. In R, load it and run: write.csv(data, "data.csv")'),
    rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}": say(
        "This is a SAS file. In SAS, save it as CSV with PROC EXPORT."
    ),
    rb"MATLAB 7\.3|\x89HDF": say(
        "This is an HDF5 file, as MATLAB writes with -v7.3. Save it with -v7, or as CSV."
    ),
    _PACKED: say(
        "This file is compressed. Unpack it first. If it is an R file, load it in R and run: "
        'write.csv(data, "data.csv")'
    ),
}


def source_for(data: bytes) -> Source:
    """Raises InputError for a format that is known but not read."""
    head = data[:_HEAD]
    if head.startswith(_GZIP) and re.match(_R, inner := _unzipped(head)):
        head = inner
    for signature, text in _OTHERS.items():
        if re.match(signature, head):
            raise InputError(text)
    found = (read for signature, read in _READABLE.items() if re.match(signature, head, re.DOTALL))
    return next(found, read_delimited)


def _unzipped(head: bytes) -> bytes:
    try:
        return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(head, 16)
    except zlib.error:
        return b""
