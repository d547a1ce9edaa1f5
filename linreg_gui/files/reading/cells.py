"""A column's cells before anyone has decided what they mean."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Cells:
    """Each cell is a number that a library has parsed already, a word, or empty.

    A word is a cell's whole text. Rows share their words, so a column of a million rows with
    three different texts is interpreted three times.
    """

    numbers: Floats  # NaN where the cell is empty, or a word that has no value yet
    codes: NDArray[np.int32]  # index into `words`
    words: Sequence[str]  # words[0] is "", and no other is; the others may repeat
    written: NDArray[np.object_] | None = None  # each cell's text, where numbers have lost theirs

    @classmethod
    def empty(cls, count: int) -> "Cells":
        return cls.of_numbers(np.full(count, np.nan))

    @classmethod
    def of_numbers(cls, numbers: Floats) -> "Cells":
        return cls(numbers, np.broadcast_to(np.int32(0), len(numbers)), [""])

    @classmethod
    def of_texts(cls, texts: Iterable[str], numbers: Floats | None = None) -> "Cells":
        seen: dict[str, int] = {}
        codes = np.array([seen.setdefault(text, len(seen)) for text in texts], np.int32)
        return cls.of_codes(codes, seen, numbers)

    @classmethod
    def of_codes(
        cls, codes: NDArray[np.integer], texts: Iterable[str], numbers: Floats | None = None
    ) -> "Cells":
        """`codes` index `texts`, with −1 for an empty cell."""
        words = [*map(tidy, texts), ""]
        kept = np.fromiter(map(bool, words), bool, len(words))
        recoded = np.cumsum(kept, dtype=np.int32) * kept
        if numbers is None:
            numbers = np.full(len(codes), np.nan)
        return cls(numbers, recoded[codes], ["", *filter(None, words)])

    @classmethod
    def joined(cls, parts: Sequence["Cells"]) -> "Cells":
        words = [""]
        codes = np.zeros(sum(map(len, parts)), np.int32)
        start = 0
        for part in parts:
            if len(part.words) > 1:
                codes[start : start + len(part)] = part.codes + (part.codes > 0) * (len(words) - 1)
                words += part.words[1:]
            start += len(part)
        written = None
        if any(part.written is not None for part in parts):
            written = np.concatenate([part.texts() for part in parts])
        return cls(np.concatenate([part.numbers for part in parts]), codes, words, written)

    def __len__(self) -> int:
        return len(self.codes)

    @cached_property
    def filled(self) -> Bools:
        filled = self.numbers == self.numbers
        filled[self.worded] = True
        return filled

    @cached_property
    def worded(self) -> Ints:
        """The rows that hold a word."""
        return np.flatnonzero(self.codes > 0 if len(self.words) > 1 else ())

    @cached_property
    def counts(self) -> Ints:
        """How many cells hold each word; 0 for the empty one."""
        return np.bincount(self.codes[self.worded], minlength=len(self.words))

    def rows_with(self, chosen: Sequence[bool] | Bools) -> Ints:
        """The rows whose word is chosen, given a flag for each word."""
        return self.worded[np.asarray(chosen, bool)[self.codes[self.worded]]]

    def fill_in(self, of_words: Floats) -> Floats:
        """Give each word its value among `numbers`, in place, since those may be very many."""
        self.numbers[self.worded] = of_words[self.codes[self.worded]]
        return self.numbers

    def text(self, row: int) -> str:
        word, number = self.words[self.codes[row]], float(self.numbers[row])
        return word if word or math.isnan(number) else spelled(number)

    def texts(self) -> NDArray[np.object_]:
        if self.written is not None:
            return self.written
        texts = np.array(self.words, object)[self.codes]
        parsed = (self.codes == 0) & self.filled
        texts[parsed] = [spelled(number) for number in self.numbers[parsed].tolist()]
        return texts

    def take(self, rows: Bools) -> "Cells":
        """Those rows alone, without the words that only the others held."""
        codes = self.codes[rows]
        used = np.zeros(len(self.words), bool)
        used[0] = used[codes] = True
        words = [word for word, kept in zip(self.words, used.tolist(), strict=True) if kept]
        codes = (np.cumsum(used, dtype=np.int32) - 1)[codes]
        written = None if self.written is None else self.written[rows]
        return Cells(self.numbers[rows], codes, words, written)


def columns_of(rows: Sequence[Sequence[str]], width: int) -> list[Cells]:
    return [Cells.of_texts(row[i] if i < len(row) else "" for row in rows) for i in range(width)]


def tidy(text: str) -> str:
    """Without the differences that nobody can see."""
    if text.isascii():
        return text.strip()
    for invisible in "\u200b\u200e\u200f":
        text = text.replace(invisible, "")
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


def spelled(number: float) -> str:
    return repr(number + 0.0).removesuffix(".0")
