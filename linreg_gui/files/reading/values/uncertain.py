"""Cells that hold a value and its uncertainty, such as `0.48 ± 0.01` or `0.48(1)`."""

from typing import NamedTuple

import polars as pl

from linreg_gui.core.base.arrays import Floats
from linreg_gui.files.reading.patterns import PLUS_MINUS, UNCERTAIN, whole
from linreg_gui.files.reading.values.numbers import Numbers, Plain, read_numbers


class Errors(NamedTuple):
    """The uncertainties of a column's words; NaN where a word has none."""

    numbers: Numbers
    scales: Floats  # the power of ten that each is to be divided by

    def values(self, mark: str | None) -> Floats:
        return self.numbers.with_mark(mark or self.numbers.mark)[0] / self.scales


def split_uncertain(words: pl.Series) -> tuple[pl.Series, Errors | None]:
    """The words without their uncertainties, and those."""
    if not words.str.contains(rf"{PLUS_MINUS}|[0-9]\([0-9]").any():
        return words, None
    parts = words.str.extract_groups(whole(UNCERTAIN)).struct.unnest()
    if parts["value"].is_null().all():
        return words, None

    value = pl.col("value")
    own_unit = pl.col("own_unit")
    unit = pl.col("unit")
    power = pl.col("power")
    last_digits = pl.col("last_digits")
    # In 0.48(1) the 1 counts in the value's last place. In 12.3(1.2) it has a mark of its own.
    decimals = value.str.extract("[.,]([0-9]+)$").str.len_chars().cast(pl.Float64)
    shift = pl.when(last_digits.str.contains("^[0-9]+$")).then(decimals)
    exponent = power.cast(pl.Float64).fill_null(0) - shift.fill_null(0)
    values, errors, scales = parts.select(
        values=value + ("e" + power).fill_null("") + pl.coalesce(own_unit, unit, pl.lit("")),
        errors=pl.coalesce("error", last_digits) + pl.coalesce(unit, own_unit, pl.lit("")),
        scales=pl.lit(10.0).pow(-exponent),
    ).get_columns()
    numbers = read_numbers(errors.fill_null(""), Plain(), None)
    return values.fill_null(words), Errors(numbers, scales.to_numpy())
