"""What one column holds: numbers, times, dates or categories."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import polars as pl

from linreg_gui.core.base.arrays import Bools, Ints
from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.data.table import Column
from linreg_gui.core.data.units import is_known
from linreg_gui.files.reading.blocks.kinds import CLOCK, COMMENT, DATE, MEASURE, NUMBER, Kinds
from linreg_gui.files.reading.patterns import CURRENCY, MARKERS, SPAN, STARS, whole
from linreg_gui.files.reading.sources.sheet import HEAD_ROWS, Sheet
from linreg_gui.files.reading.values.codes import without_codes
from linreg_gui.files.reading.values.dates import Dates, from_numbers, read_dates, read_durations
from linreg_gui.files.reading.values.levels import read_levels
from linreg_gui.files.reading.values.numbers import Numbers, Plain, read_numbers, unit_of
from linreg_gui.files.reading.values.total_labels import is_label
from linreg_gui.files.reading.values.uncertain import Errors, split_uncertain

_ORDER_LABELS = {"dmy": say("Day first"), "mdy": say("Month first"), "ymd": say("Year first")}
_FEW_LEVELS = 12
_FAR_ABOVE = 100  # times the largest other value
_NO_ANSWER = re.compile(r"(?i)un|not |no |n\.? ?[a-z]\.?$|refus|don|err|fail|lost|miss|absent|x$")
_JOINED = re.compile("[A-Z][a-z]{2,}|st|nd|rd|th|[DG]|WD|BHK|BR|LDK")


class Draft:
    """A column's cells, read as what most of them look like. The file settles mark and order."""

    def __init__(
        self, sheet: Sheet, kinds: Kinds, index: int, rows: Ints, name: str, wanted: str | None
    ) -> None:
        self.sheet = sheet
        self.index = index
        self.rows = rows
        self.name = name
        self.wanted = wanted
        self.in_minutes = False
        self.notes: list[Message] = []
        self.markers: list[str] = []  # for the numbers that were taken for gaps
        self.errors: Errors | None = None
        self.mark: str | None = None  # the decimal mark that it was read with
        self.declared = sheet.declared.get(index)
        span = slice(rows[0], rows[-1] + 1) if (np.diff(rows) == 1).all() else rows  # no copy
        self.kinds, self.plain = kinds[index, span], sheet.numbers[index, span]
        self.read = self._read()

    def text(self, places: Ints | slice = slice(None)) -> pl.Series:
        return self.sheet.text(self.index, self.rows[places])

    def _read(self) -> Numbers | Dates | None:
        seen = [int(np.count_nonzero(self.kinds == kind)) for kind in range(DATE + 1)]
        filled = sum(seen[COMMENT:])
        numbers = seen[NUMBER] + seen[MEASURE]
        self.times = self.kinds == CLOCK
        if seen[CLOCK] and seen[MEASURE]:  # 45m among 1h 30m
            self.times |= self.text().str.contains(whole(SPAN)).fill_null(False).to_numpy()
        self.is_time = 2 * np.count_nonzero(self.times) > filled
        if seen[DATE] and (self.wanted == "date" or (2 * seen[DATE] >= filled and not self.wanted)):
            self.places = np.flatnonzero(self.kinds == DATE)
            return read_dates(self.text(self.places))
        if not (self.wanted or 2 * numbers >= filled or numbers > _FEW_LEVELS):
            return None
        self.places = np.flatnonzero(np.isnan(self.plain))
        self.places = self.places[np.isin(self.kinds[self.places], (NUMBER, MEASURE))]
        words, self.errors = split_uncertain(self.text(self.places))
        plain = Plain(numbers - len(self.places))
        if len(words) and self.sheet.mark:
            plain = Plain(plain.cells, int((self.plain % 1 > 0).sum()), self.sheet.mark)
        return read_numbers(words, plain, self.sheet.options.separator)

    def finish(self, marks: set[str], orders: set[str]) -> Column:
        """Given the decimal marks and date orders that the file shows."""
        column = None
        options = self.sheet.options
        if self.declared == "date":
            column = Column(self.name, self.plain, "date")
        elif self.declared == "time":
            column = Column(self.name, self.plain, unit="s")
        elif self.is_time:
            values = np.full(len(self.rows), np.nan)
            places = np.flatnonzero(self.times)
            words = self.text(places)
            is_asked = self.wanted == "minutes"
            values[places], self.in_minutes = read_durations(words, self.name, is_asked)
            column = Column(self.name, values, unit="s")
        elif isinstance(self.read, Dates):
            column = self._date(self.read, options.date_order or only(orders))
        elif self.read:
            column = self._number(self.read, options.decimal or only(marks))
        if column and self.wanted != "category":
            unread = np.flatnonzero(np.isnan(column.values) & (self.kinds >= COMMENT))
            bad = dict(zip(unread.tolist(), map(str.strip, self.text(unread)), strict=True))
            if self.wanted or self._holds_values(column, bad):
                if column.kind == "number":
                    column = self._without_codes(column)
                return replace(column, bad_cells=bad)
        words = self.text()
        is_bare = column and column.kind == "number" and not (column.unit or column.question)
        if self.wanted and column and is_bare:
            # 2,50 is the level 2.5, but 00123 and a 20-digit code stay as written.
            spelled = pl.Series(column.values, nan_to_null=True).cast(pl.String)
            words = spelled.zip_with(spelled.is_not_null() & words.str.contains("[^0-9 ]"), words)
        column, notes = read_levels(self.name, words, options)
        self.notes += notes
        return column

    def _number(self, read: Numbers, mark: str | None) -> Column:
        values = self.plain
        question = None
        # In a file that mixes marks, one mistyped cell must not decide for a whole column.
        mark = mark or (read.mark if read.is_sure else None)
        self.mark = mark or read.mark
        is_contested = read.is_contested or self._groups_stand_out(read)
        is_open = not mark or (is_contested and not self.sheet.options.decimal)
        if is_open and read.doubtful.any():
            answers = ((".", say("Decimal point: 1,234.5")), (",", say("Decimal comma: 1.234,5")))
            text = say(
                "“{value}” in row {row} of “{column}” could be a fraction or have thousands."
            )
            question = Question(self._about(text, read.doubtful), "decimal", answers)
        if len(self.places):
            is_bare = re.fullmatch(f"{CURRENCY}|", read.unit)
            values = values.copy() if is_bare else np.where(values == 0, 0, np.nan)
            values[self.places], strays = read.with_mark(self.mark)
            if strays.any() and not question:
                text = say(
                    "“{value}” in row {row} of “{column}” has the other decimal mark, "
                    "and was read as a fraction."
                )
                self.notes.append(self._about(text, strays))
        if not read.unit and not question and self.wanted in (None, "date"):
            days = from_numbers(self.name, values, self.wanted == "date")
            if days is not None or self.wanted:
                return Column(self.name, values * np.nan if days is None else days, "date")
        return Column(self.name, values, unit=read.unit, question=question)

    def _groups_stand_out(self, read: Numbers) -> bool:
        """Whether 11,464 would be far above the other cells, and 11.464 just like them."""
        if not read.doubtful.any():
            return False
        values = read.with_mark(self.mark)[0]
        certain = np.abs(np.append(self.plain, values[~read.doubtful]))
        if np.count_nonzero(certain % 1 > 0) <= np.count_nonzero(read.doubtful):
            return False
        return bool(np.abs(values[read.doubtful]).min() > _FAR_ABOVE * np.fmax.reduce(certain))

    def _date(self, read: Dates, known: str | None) -> Column:
        order = read.orders[0]
        question = None
        values = np.full(len(self.rows), np.nan)
        if known and (known in read.orders or (self.sheet.options.date_order and read.order)):
            order = known
        elif len(read.orders) > 1:
            first = read.by_order[order]
            second = read.by_order[read.orders[-1]]
            text = say(
                "The date “{value}” in row {row} of “{column}” can be read in several orders."
            )
            answers = tuple((order, _ORDER_LABELS[order]) for order in read.orders)
            question = Question(self._about(text, abs(first - second) != 0), "date_order", answers)
        values[self.places] = read.by_order[order]
        return Column(self.name, values, "date", question=question)

    def _about(self, text: Message, doubtful: Bools) -> Message:
        place = self.places[doubtful][:1]
        value = self.text(place)[0].strip()
        row = self.rows[place[0]] + 1
        return say(text.key, value=value, row=row, column=self.name)

    def _holds_values(self, column: Column, bad: dict[int, str]) -> bool:
        """Whether the column is one of values with some bad cells, and not one of labels."""
        if self.kinds.max() < COMMENT:  # "None" throughout, or a rating, only looks like gaps
            words = {word.strip() for word in self.text().drop_nulls().unique()}
            words -= set(self.sheet.options.missing)
            return words <= MARKERS and len(words & STARS) < 2
        first = np.flatnonzero((self.rows[:HEAD_ROWS] < HEAD_ROWS) & (self.plain[:HEAD_ROWS] > 999))
        if len(first) and self.text(first).str.contains(r"^\s*0[0-9]{6,}\s*$").any():
            return False  # account and phone numbers
        # The unit of 1Fam, 4WD or 3rd is a word that is joined to its number.
        is_joined = _JOINED.fullmatch(column.unit) and not is_known(column.unit)
        if not bad and not is_joined:
            return True
        others = Counter(dict(Counter(bad.values()).most_common(200)))
        others = Counter({word: times for word, times in others.items() if not is_label(word)})
        values = column.values[~np.isnan(column.values)]
        is_few = len(np.unique(values[:10_000])) <= _FEW_LEVELS
        if column.kind == "number" and (values == np.rint(values)).all():
            # Among a few whole numbers 4+, 5a and Studio are levels; 300 g and "unknown" are not.
            for word, times in others.items():
                unit = unit_of(word)
                is_common = times >= max(2, len(self.rows) / 10)
                if unit is not None and (is_known(unit) or re.fullmatch(f"{CURRENCY}|", unit)):
                    continue
                is_open = re.search(r"[0-9](?:\+|[a-z]$|.*more)" if times < 2 else "[0-9]", word)
                is_level = unit or (is_few and not _NO_ANSWER.match(word))
                if (is_few and is_open) or (is_common and is_level):
                    return False
        if is_few:
            return len(values) >= others.total() and not is_joined
        # Many different numbers are measurements, even in mixed units or among a repeated word.
        return len(values) >= len(bad) or len({unit_of(word) or word for word in others}) <= 3

    def _without_codes(self, column: Column) -> Column:
        """Turn the user's markers and codes such as −999 into gaps, or ask about them."""
        values, codes = without_codes(column.values, self.name, self.sheet.options)
        self.markers = codes.markers(self.name)
        self.notes += codes.notes(self.name)
        return replace(column, values=values, question=column.question or codes.question(self.name))

    def uncertainty(self, column: Column, name: str) -> Column | None:
        """The second column of cells such as 0.48 ± 0.01, if most of `column`'s have one."""
        if self.errors is None or column.kind != "number":
            return None
        values = np.full(len(self.rows), np.nan)
        values[self.places] = self.errors.values(self.mark)
        if 2 * np.count_nonzero(~np.isnan(values)) < np.count_nonzero(~np.isnan(column.values)):
            return None
        return Column(name, values, unit=self.errors.numbers.unit, question=column.question)


def only(choices: set[str]) -> str | None:
    return next(iter(choices)) if len(choices) == 1 else None
