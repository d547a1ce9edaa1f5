"""Bringing the documents of released formats up to today's, one version at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from linreg_gui.core.data.features import Feature, Rules
from linreg_gui.core.data.splits import usable_rows
from linreg_gui.core.data.table import Table
from linreg_gui.core.data.terms import MAX_POWER

Document = dict[str, Any]


def model_1_to_2(model: Document) -> Document:
    added: Document = {"batches": 0, "shifted": None, "reading": {}}
    return model | added | {"format_version": 2, "optimizer": model["settings"]["optimizer"]}


def model_2_to_3(model: Document) -> Document:
    added: Document = dict.fromkeys(("validation_metrics", "original_units", "cross_validation"))
    return model | added | {"format_version": 3, "terms": _plain_terms(model["features"])}


def project_2_to_3(old: Document) -> Document:
    def upgraded(run: Document) -> Document:
        chosen = [[{"name": feature["name"]}] for feature in run["features"]]
        terms = _plain_terms(run["features"])
        return run | {"target": {"name": run["target"]}, "chosen": chosen, "terms": terms}

    return old | {"format_version": 3, "runs": [upgraded(run) for run in old["runs"]]}


def _plain_terms(features: list[Document]) -> list[list[Document]]:
    """Until format 3, the terms were each feature's powers or levels."""
    return [
        [{"name": feature["name"], "power": power}]
        for feature in features
        for power in range(1, min(feature.get("degree", 1), MAX_POWER) + 1)
    ]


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
        replace(Feature.learn(column, rows, rows, Rules(degree)), shifts=()) for column in columns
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
