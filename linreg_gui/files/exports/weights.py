"""The weights at the cursor, for other programs. Each format carries the run's status."""

import json
from typing import Any, BinaryIO

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.explain.describe import INTERCEPT
from linreg_gui.core.explain.tables import Cell, tested_columns
from linreg_gui.files.exports.onnx_steps import prediction_steps
from linreg_gui.files.exports.spreadsheet import safe_row, table_text, write_text
from linreg_gui.files.exports.subject import Subject
from linreg_gui.files.saved.model_file import model_json


def write_json(stream: BinaryIO, subject: Subject) -> None:
    stream.write(model_json(subject.model))


def write_csv(stream: BinaryIO, subject: Subject) -> None:
    model = subject.model
    header = ["term", "coefficient", "least_squares", "standard_error", "status", "epoch"]
    fit = model.plain
    names = [*model.coefficients, INTERCEPT]
    # Only errors that belong to these very weights may share their row.
    tests = tested_columns(fit, fit.inference)
    blank: list[Cell] = [None] * len(names)
    errors = blank if "complete rows" in tests else tests.get("standard error", blank)
    columns = zip(
        names, fit.weights.tolist(), fit.least_squares.weights.tolist(), errors, strict=True
    )
    rows: list[list[Cell]] = [[*cells, model.status, model.epochs] for cells in columns]
    if shifted := model.shifted:
        header += ["shifted_term", "shifted_coefficient"]
        more = zip([*shifted.coefficients, INTERCEPT], shifted.weights.tolist(), strict=True)
        rows = [[*row, *cells] for row, cells in zip(rows, more, strict=True)]
    write_text(stream, table_text([header, *map(safe_row, rows)]))


def write_npz(stream: BinaryIO, subject: Subject) -> None:
    model = subject.model
    arrays: dict[str, Any] = {
        "target": model.target,
        "status": model.status,
        "epochs": model.epochs,
    }
    for prefix, fit in (("", model.plain), ("shifted_", model.shifted)):
        if fit:
            arrays[f"{prefix}coefficients"] = fit.weights[:-1]
            arrays[f"{prefix}intercept"] = fit.intercept
            arrays[f"{prefix}terms"] = np.array(list(fit.coefficients), dtype=str)
    if model.shifted:
        formula = model.formula
        arrays["shifts"] = np.zeros(len(model.coefficients))
        for place, shifts in zip(formula.slices, formula.shifts, strict=True):
            arrays["shifts"][place] = shifts[-1] if shifts else 0.0
    np.savez(stream, **arrays)


def write_onnx(stream: BinaryIO, subject: Subject) -> None:
    try:
        from onnx import TensorProto, helper, numpy_helper
    except ImportError:
        raise InputError(
            say("Writing ONNX needs the onnx package. Install linreg-gui with its [onnx] extra.")
        ) from None
    model = subject.model
    steps = prediction_steps(model.formula, model.fitted.weights, bool(model.original_units))
    nodes = [helper.make_node(kind, given, [name]) for kind, given, name in steps.operations]
    nodes[-1].output[0] = "prediction"
    # In double precision: with a large intercept, single precision loses most of the digits.
    graph = helper.make_graph(
        nodes,
        "linear_regression",
        [helper.make_tensor_value_info("X", TensorProto.DOUBLE, ["rows", len(model.coefficients)])],
        [helper.make_tensor_value_info("prediction", TensorProto.DOUBLE, ["rows", 1])],
        [numpy_helper.from_array(array, name) for name, array in steps.constants.items()],
    )
    exported = helper.make_model(
        graph, producer_name="linreg-gui", ir_version=7, opset_imports=[helper.make_opsetid("", 13)]
    )
    facts = {"target": model.predicts, "status": model.status, "epochs": str(model.epochs)}
    helper.set_model_props(exported, {**facts, "terms": json.dumps(list(model.coefficients))})
    stream.write(exported.SerializeToString())
