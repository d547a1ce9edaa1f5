"""Every format that a run can be written in. A new one is a function and a line in FORMATS."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Literal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, say
from linreg_gui.files.atomic import atomic_write
from linreg_gui.files.exports import (
    data,
    history,
    latex,
    replay,
    report,
    script,
    weights,
    worksheet,
)
from linreg_gui.files.exports.subject import Subject

__all__ = ["FORMATS", "Format", "Subject", "export", "format_of", "require_exportable"]


@dataclass(frozen=True)
class Format:
    suffix: str
    label: Message
    write: Callable[[BinaryIO, Subject], None]
    is_model: bool = False  # other programs will predict with it, so it must not have diverged
    figures: Literal["pixels", "vectors", None] = None
    at_cursor: bool = True


FORMATS = {
    "json": Format(".json", say("Model as JSON"), weights.write_json, is_model=True),
    "csv": Format(".csv", say("Weights as CSV"), weights.write_csv, is_model=True),
    "npz": Format(".npz", say("Weights for NumPy"), weights.write_npz, is_model=True),
    "onnx": Format(".onnx", say("Model as ONNX"), weights.write_onnx, is_model=True),
    "history": Format(".history.csv", say("History of every epoch"), history.write_history),
    "data": Format(
        ".data.csv", say("Data as CSV, with the edits"), data.write_data, at_cursor=False
    ),
    "script": Format(".py", say("NumPy script with its data"), script.write_script),
    "report": Format(".html", say("HTML report"), report.write_report, figures="pixels"),
    "pdf": Format(".pdf", say("PDF report"), report.write_pdf, figures="vectors"),
    "latex": Format(".tex", say("Equation, table and steps in LaTeX"), latex.write_latex),
    "worksheet": Format(
        ".worksheet.pdf",
        say("Worksheet with solutions"),
        worksheet.write_worksheet,
        at_cursor=False,
    ),
    "replay": Format(
        ".replay.html", say("Replay for a web page"), replay.write_replay, at_cursor=False
    ),
}


def format_of(path: Path) -> Format | None:
    """By the longest ending that fits; a file called history.csv is the history too."""
    name = re.sub("^(?=history|worksheet|replay)", ".", path.name.lower())
    fitting = [kind for kind in FORMATS.values() if name.endswith(kind.suffix)]
    return max(fitting, key=lambda kind: len(kind.suffix), default=None)


def require_exportable(kind: Format, subject: Subject) -> None:
    if kind is FORMATS["data"]:  # all the others need a run
        return
    status = subject.project.moment.status
    if kind.is_model and status == "diverged":
        raise InputError(say("These weights diverged, so they are not exported as a model."))


def export(path: Path, kind: Format, subject: Subject) -> None:
    require_exportable(kind, subject)
    with atomic_write(path) as stream:
        kind.write(stream, subject)
        subject.progress(1.0)  # the last chance to cancel
