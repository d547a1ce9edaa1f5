"""Random tables in random layouts and dialects read back unchanged."""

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
LEVELS = ["Köln", "New York", "Smith, J.", 'the "best"', "a;b", "Zürich", "two\nlines", "4+"]


def random_column(rng, kind, rows, decimal):
    """The values, and the cells that spell them."""
    if kind == "category":
        levels = rng.choices(LEVELS, k=rows)
        return levels, levels
    if kind == "date":
        days = [date(2020, 1, 25) + timedelta(i and rng.randrange(2000)) for i in range(rows)]
        form = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"])
        return [day.isoformat() for day in days], [day.strftime(form) for day in days]
    if kind == "time":
        seconds = [rng.randrange(200_000) for _ in range(rows)]
        return seconds, [f"{s // 3600}:{s // 60 % 60:02}:{s % 60:02}" for s in seconds]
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
    kinds = [
        "number",
        *rng.choices(["number", "number", "category", "date", "time"], k=rng.randint(1, 5)),
    ]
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

    lines = laid_out(rng, names if has_header else None, columns, separator != " ")
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    for line in lines:
        text.write(line + "\n") if isinstance(line, str) else writer.writerow(line)
    end, encoding = rng.choice(["\n", "\r\n", "\r"]), rng.choice(["utf-8", "utf-8-sig", "utf-16"])
    return table, text.getvalue().replace("\n", end).encode(encoding)


def laid_out(rng, names, columns, has_empty_cells):
    """Rows of cells, and lines of text: the table among whatever else a file may hold."""
    rows, lines = [list(row) for row in zip(*columns, strict=True)], []
    is_large = names and len(rows) >= 30
    if names:
        lines += rng.choice([[], [], ["Survey", ""], ["# exported in 2024"]])
        if is_large and has_empty_cells and rng.random() < 0.3:
            lines += [["rate", "limit"], ["5", "70"], ""]
        lines.append(names)
        if rng.random() < 0.2:
            lines.append(
                [f"What did you answer to question {'abcdef'[i]}?" for i in range(len(names))]
            )
    first = len(lines)
    for index, row in enumerate(rows):
        lines.append(row)
        if is_large and index < len(rows) - 1:
            lines += rng.choices([[], [""], ["# checked"], [names]], [94, 2, 2, 2])[0]
    if has_empty_cells and is_large and rng.random() < 0.3:  # a summary beside the table
        for index, cells in enumerate([["what", "sum"], ["low", "3"], ["high", "40"]], first - 1):
            if not isinstance(lines[index], str):
                lines[index] = [*lines[index], "", *cells]
    if is_large and rng.random() < 0.3:
        lines += ["", "Last year", names, *rows[:3]]
    lines += rng.choice([[], [], ["", ""], ["", "Source: our own survey"]])
    if has_empty_cells:
        left, right = ([""] * rng.choice([0, 0, 2]) for _ in range(2))
        lines = [line if isinstance(line, str) else [*left, *line, *right] for line in lines]
    return lines


@pytest.mark.parametrize("first_seed", [0, 50, 100, 150, 1850])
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
