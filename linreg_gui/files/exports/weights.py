"""The weights at the cursor, for other programs. Each format carries the run's status."""

import json
from typing import Any, BinaryIO

import numpy as np

from linreg_gui.core.base.arrays import Floats, Ints
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.explain.tables import Cell, weight_rows
from linreg_gui.files.exports.spreadsheet import safe_row, table_text, write_text
from linreg_gui.files.exports.subject import Subject
from linreg_gui.files.saved.model_file import model_json


def write_json(stream: BinaryIO, subject: Subject) -> None:
    stream.write(model_json(subject.model))


def write_csv(stream: BinaryIO, subject: Subject) -> None:
    model = subject.model
    header = ["term", "coefficient", "least_squares", "standard_error", "status", "epoch"]
    rows: list[list[Cell]] = [
        [*row[:4], model.status, model.epochs] for row in weight_rows(model.plain)
    ]
    if model.shifted:
        header += ["shifted_term", "shifted_coefficient"]
        rows = [row + more[:2] for row, more in zip(rows, weight_rows(model.shifted), strict=True)]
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
        formula, arrays["shifts"] = model.formula, np.zeros(len(model.coefficients))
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
    constants: dict[str, Any] = {
        "W": model.fitted.weights[:-1, None],
        "b": model.fitted.weights[-1:],
    }
    nodes, terms = [], "X"
    if model.shifted:
        constants["column"], shifts, powers = _factors(model.formula)
        nodes = [helper.make_node("Gather", ["X", "column"], ["x"], axis=1)]
        for k in range(len(shifts)):
            constants |= {f"shift{k}": shifts[k], f"power{k}": powers[k]}
            nodes += [
                helper.make_node("Sub", ["x", f"shift{k}"], [f"shifted{k}"]),
                helper.make_node("Pow", [f"shifted{k}", f"power{k}"], [f"factor{k}"]),
            ]
            if k:
                nodes.append(helper.make_node("Mul", [terms, f"factor{k}"], [f"terms{k}"]))
            terms = f"terms{k}" if k else "factor0"
    nodes.append(helper.make_node("Gemm", [terms, "W", "b"], ["prediction"]))
    if model.original_units:
        nodes[-1].output[0] = "log"
        nodes.append(helper.make_node("Exp", ["log"], ["prediction"]))
    # In double precision: with a large intercept, single precision loses most of the digits.
    graph = helper.make_graph(
        nodes,
        "linear_regression",
        [helper.make_tensor_value_info("X", TensorProto.DOUBLE, ["rows", len(model.coefficients)])],
        [helper.make_tensor_value_info("prediction", TensorProto.DOUBLE, ["rows", 1])],
        [numpy_helper.from_array(array, name) for name, array in constants.items()],
    )
    exported = helper.make_model(
        graph, producer_name="linreg-gui", ir_version=7, opset_imports=[helper.make_opsetid("", 13)]
    )
    facts = {"target": model.predicts, "status": model.status, "epochs": str(model.epochs)}
    helper.set_model_props(exported, {**facts, "terms": json.dumps(list(model.coefficients))})
    stream.write(exported.SerializeToString())


def _factors(formula: Formula) -> tuple[Ints, Floats, Floats]:
    """Each term as a product of factors (x − shift)^power, where x is a column of the input."""
    columns = np.arange(formula.width, dtype=np.int64)
    shifts, powers = np.zeros((2, max(map(len, formula.shifts)), formula.width))
    powers[0] = 1
    for feature in formula.features:
        places = formula.power_places(feature) if feature.shifts else []
        for k, shift in enumerate(feature.shifts):
            columns[places], shifts[k, places] = places[0], shift
            powers[k, places[k:]] = 1
    return columns, shifts, powers
