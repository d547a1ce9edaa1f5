"""Bringing the documents of released formats up to today's, one version at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from linreg_gui.core.data.dataset import usable_rows
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.table import Table

Document = dict[str, Any]


def model_1_to_2(model: Document) -> Document:
    added: Document = {"batches": 0, "shifted": None, "reading": {}}
    return model | added | {"format_version": 2, "optimizer": model["settings"]["optimizer"]}


def project_1_to_2(old: Document, load_table: Callable[[Document], Table]) -> Document:
    entry = {key: old[key] for key in ("name", "columns", "totals", "notes")}
    entry |= {"folder": "", "read_with": {}}
    table = load_table(entry)
    return {
        "format_version": 2,
        "tables": [entry],
        "about": old["about"],
        "recipe": old["recipe"],
        "file_name": "" if old["recipe"] else old["name"],
        "cursor": [old["cursor"], 0],
        "runs": [_run_1_to_2(run, table) for run in old["runs"]],
    }


def _run_1_to_2(run: Document, table: Table) -> Document:
    # Format 1 learned its terms from the test rows too, and never shifted them.
    columns = [table.column(name) for name in run["features"]]
    rows = np.flatnonzero(usable_rows(table, [table.column(run["target"]), *columns]))
    degree = run["legs"][0]["settings"]["degree"]
    features = [
        replace(Feature.learn(column, rows, rows, degree, True), shifts=()) for column in columns
    ]
    phases = [
        leg
        | {
            "optimizer": leg["settings"]["optimizer"],
            "schedule": {"rate": leg["rate"], "decay": leg["settings"]["decay"]},
        }
        for leg in run["legs"]
    ]
    added = {"table": 0, "pinned": run["deliberate"], "phases": phases}
    return run | added | {"features": msgspec.to_builtins(features)}
