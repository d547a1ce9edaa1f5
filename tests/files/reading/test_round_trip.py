"""Random tables in random dialects read back unchanged."""

import csv
import io
import random
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linreg_gui.core.base.errors import InputError
from linreg_gui.files.reading import read_text

NAMES = ["area", "Größe", "price (net)", "a,b", "x1", "rate; yearly", "Länge über alles", "y"]
LEVELS = ["Köln", "New York", "Smith, J.", 'the "best"', "a;b", "Zürich", "two\nlines"]


def random_column(rng, kind, rows, decimal):
    """The values, and the cells that spell them."""
    if kind == "category":
        levels = rng.choices(LEVELS, k=rows)
        return levels, levels
    if kind == "date":
        days = [date(2020, 1, 25) + timedelta(i and rng.randrange(2000)) for i in range(rows)]
        form = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"])
        return [day.isoformat() for day in days], [day.strftime(form) for day in days]
    scale = 10 ** rng.randrange(8)
    form = rng.choice(["{:.0f}", "{:.2f}", "{:,.1f}", "{!r}", "{:.5e}"])
    plain = [form.format(rng.uniform(-scale, scale)) for _ in range(rows)]
    marks = str.maketrans({".": decimal, ",": rng.choice(["." if decimal == "," else ",", "\xa0"])})
    dress = rng.choice(["{}", "{}", "{}", "{} €", "{}%", "${}", "{} kg"])
    values = [float(cell.replace(",", "")) for cell in plain]
    return values, [dress.format(cell.translate(marks)) for cell in plain]


def random_file(rng):
    separator, decimal = rng.choice(",;\t "), rng.choice(".,")
    # Between spaces, a row or two with a bare "a;b" could as well be split at the semicolon.
    rows = rng.choice([8, 30, 220] if separator == " " else [1, 2, 3, 8, 30, 220])
    kinds = ["number", *rng.choices(["number", "number", "category", "date"], k=rng.randint(1, 5))]
    rng.shuffle(kinds)
    has_header = rng.random() < 0.8
    names = rng.sample(NAMES, len(kinds)) if has_header else [f"col{i + 1}" for i in range(6)]
    table, columns = {}, []
    for name, kind in zip(names, kinds, strict=False):
        values, cells = map(list, random_column(rng, kind, rows, decimal))
        for row in range(1, rows):
            if rng.random() < 0.05:
                markers = ["NA", "?", "#N/A"] + [""] * bool(separator != " " and columns)
                values[row], cells[row] = None, rng.choice(markers)
        table[name] = values
        columns.append(cells)

    end = rng.choice(["\n", "\r\n", "\r"])
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    padding = [""] * (rng.choice([0, 0, 2]) if separator != " " else 0)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    if has_header:
        text.write(rng.choice(["", "", "Survey\n\n", "# exported in 2024\n"]))
        writer.writerow(names + padding)
    for row in zip(*columns, strict=True):
        writer.writerow([*row, *padding])
        text.write("\n" * (rng.random() < 0.03))
    text.write(rng.choice(["", "", "\n\n", "\nSource: our own survey\n"]))
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16"])
    return table, text.getvalue().replace("\n", end).encode(encoding)


@pytest.mark.usefixtures("in_blocks")
@pytest.mark.parametrize("first_seed", range(0, 300, 50))
def test_random_tables_read_back_unchanged(read, contents, first_seed):
    for seed in range(first_seed, first_seed + 50):
        table, content = random_file(random.Random(seed))
        reading = read(content)
        assert contents(reading) == table, f"seed {seed}"
        assert not any(c.bad_cells or c.question for c in reading.table.columns), f"seed {seed}"


PIECES = [*',,;\t \n\n\n"#-.%$', "1", "25", "1,234", "x", "Total", "NA", "1/2/2024", "kg", "1e308"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=30))
def test_any_text_gives_a_sound_table_or_a_message(text):
    with suppress(InputError):
        table = read_text(text, "noise").table
        names = [column.name for column in table.columns]
        assert all(names)
        assert len(set(names)) == len(names)
        assert {len(column.values) for column in table.columns} == {len(table)}
