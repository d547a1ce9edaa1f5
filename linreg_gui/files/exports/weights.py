"""The weights at the cursor, for other programs. Each format carries the run's status."""

import json
from typing import BinaryIO

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.explain.describe import INTERCEPT
from linreg_gui.files.exports.spreadsheet import safe_row, table_text, write_text
from linreg_gui.files.exports.subject import Subject
from linreg_gui.files.saved.model_file import model_json


def write_json(stream: BinaryIO, subject: Subject) -> None:
    stream.write(model_json(subject.model))


def write_csv(stream: BinaryIO, subject: Subject) -> None:
    model = subject.model
    exact, errors = model.least_squares, model.least_squares.standard_errors or {}
    weights = [
        (term, weight, exact.coefficients[term], errors.get(term))
        for term, weight in model.coefficients.items()
    ]
    weights.append((INTERCEPT, model.intercept, exact.intercept, exact.intercept_standard_error))
    header = ["term", "coefficient", "least_squares", "standard_error", "status", "epoch"]
    rows = [safe_row([*row, model.status, model.epochs]) for row in weights]
    write_text(stream, table_text([header, *rows]))


def write_npz(stream: BinaryIO, subject: Subject) -> None:
    model = subject.model
    np.savez(
        stream,
        coefficients=model.weights[:-1],
        intercept=model.intercept,
        terms=np.array(list(model.coefficients), dtype=str),
        target=model.target,
        status=model.status,
        epochs=model.epochs,
    )


def write_onnx(stream: BinaryIO, subject: Subject) -> None:
    try:
        from onnx import TensorProto, helper, numpy_helper
    except ImportError:
        raise InputError(
            say("Writing ONNX needs the onnx package. Install linreg-gui with its [onnx] extra.")
        ) from None
    model = subject.model
    # In double precision: with a large intercept, single precision loses most of the digits.
    graph = helper.make_graph(
        [helper.make_node("Gemm", ["X", "W", "b"], ["prediction"])],
        "linear_regression",
        [helper.make_tensor_value_info("X", TensorProto.DOUBLE, ["rows", len(model.coefficients)])],
        [helper.make_tensor_value_info("prediction", TensorProto.DOUBLE, ["rows", 1])],
        [
            numpy_helper.from_array(model.weights[:-1, None], "W"),
            numpy_helper.from_array(model.weights[-1:], "b"),
        ],
    )
    exported = helper.make_model(
        graph, producer_name="linreg-gui", ir_version=7, opset_imports=[helper.make_opsetid("", 13)]
    )
    facts = {"target": model.target, "status": model.status, "epochs": str(model.epochs)}
    helper.set_model_props(exported, {**facts, "terms": json.dumps(list(model.coefficients))})
    stream.write(exported.SerializeToString())
