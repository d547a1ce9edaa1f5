"""A study as a table, or as JSON."""

from pathlib import Path

import msgspec

from linreg_gui.core.explain.tables import study_table
from linreg_gui.core.validation.studies import Study
from linreg_gui.files.atomic import atomic_write
from linreg_gui.files.exports.spreadsheet import safe_row, table_text, write_text

SUFFIXES = (".csv", ".json")


def study_json(found: Study) -> str:
    document = {
        "vary": found.vary,
        "values": found.values,
        "train_mse": found.train.mse.tolist(),
        "validation_mse": found.validation.mse.tolist(),
        f"train_{found.loss}": found.train.loss.tolist(),
        f"validation_{found.loss}": found.validation.loss.tolist(),
        "best": found.values[found.best],
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=2).decode() + "\n"


def write_study(path: Path, found: Study) -> None:
    table = study_table(found)
    as_json = path.suffix.lower() == ".json"
    rows = [safe_row(table.headers), *map(safe_row, table.rows)]
    text = study_json(found) if as_json else table_text(rows)
    with atomic_write(path) as stream:
        write_text(stream, text)
