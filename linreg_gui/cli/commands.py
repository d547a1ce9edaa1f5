"""linreg-gui fit and linreg-gui predict."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from linreg_gui.cli import arguments
from linreg_gui.core.analysis.model import Model
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Text
from linreg_gui.core.data import roles
from linreg_gui.core.data.dataset import starting_features
from linreg_gui.core.data.table import Table
from linreg_gui.core.explain import describe, notes
from linreg_gui.core.explain.advice import advise, choice_of_optimizer
from linreg_gui.core.explain.tables import cell_text, weight_rows
from linreg_gui.core.project.project import Data, Project
from linreg_gui.core.training.loop import Cursor
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.spec import RunSpec
from linreg_gui.files import exports
from linreg_gui.files.atomic import atomic_write, refuse_overwriting
from linreg_gui.files.exports.predictions import predict_file
from linreg_gui.files.exports.spreadsheet import write_text
from linreg_gui.files.reading import read_file
from linreg_gui.files.saved import project_file
from linreg_gui.files.saved.model_file import model_json, read_model

PICTURES = (".png", ".svg", ".gif")


def fit(options: Namespace) -> int:
    settings = arguments.settings(options)
    outputs: list[Path] = options.output or []
    for output in outputs:
        _check_output(output, options)
    table = read_file(options.file, arguments.read_options(options)).table
    _say(table.notes)
    run = Run.start(RunSpec(table, *_columns(table, options), settings))
    choice = choice_of_optimizer(run)
    _say([*notes.row_notes(run.dataset), *notes.term_notes(run.problem)])
    _say([notes.shift_note(run.dataset), choice.sentence if choice else None])
    run = run.train()
    data = Data(table, file_name=options.file.resolve().name)
    project = Project(data, run, Cursor(run.last_epoch))
    if advice := advise(run):
        flags = [arguments.as_flags(fix.changes) for fix in advice.fixes]
        _say([f"{advice.sentence} Try: {', or '.join(flags)}"])
    _say([notes.nearness_note(project.moment)])

    subject = exports.Subject(project, lambda: _drawing().report_figures(project))
    failed = run.outcome == "diverged" or (run.outcome != "converged" and settings.epochs is None)
    try:
        model = subject.model
        print(model_json(model).decode() if options.json else _summary(model), end="")
    finally:  # the files are wanted even if nobody reads the printed result
        for output in outputs:
            _write(output, subject, options.view, failed)
    return int(failed)


def predict(options: Namespace) -> int:
    if options.output:
        refuse_overwriting(options.file, options.output)
        refuse_overwriting(options.model, options.output)
        if options.output.suffix.lower() not in (".csv", ".tsv", ".txt"):
            raise InputError(
                f"Predictions are written as CSV; “{options.output}” should end in .csv."
            )
    predicted = predict_file(
        read_model(options.model), options.file, arguments.read_options(options)
    )
    _say(predicted.notes)
    if options.output:
        with atomic_write(options.output) as stream:
            write_text(stream, predicted.text)
    else:
        sys.stdout.write(predicted.text)
    return 0


def _columns(table: Table, options: Namespace) -> tuple[str, tuple[str, ...]]:
    chosen = arguments.read_options(options)
    for name in (*chosen.categories, *chosen.numbers, *chosen.dates, *chosen.minutes):
        table.column(name)  # a misspelt name must not pass unnoticed
    target = table.column(options.target).name if options.target else roles.default_target(table)
    if options.features:
        return target, tuple(options.features)
    reasons = roles.unticked_reasons(table, target)
    _say(
        f"Not used as a feature: “{name}” ({why})."
        for name, why in reasons.items()
        if name != target
    )
    return target, starting_features(table, target)


def _check_output(output: Path, options: Namespace) -> None:
    """Before training, which may take a while."""
    refuse_overwriting(options.file, output)
    others = (project_file.SUFFIX, *PICTURES)
    if exports.format_of(output) is None and output.suffix.lower() not in others:
        endings = ", ".join([*(kind.suffix for kind in exports.FORMATS.values()), *others])
        raise InputError(f"“{output}” has no known ending. Use one of: {endings}")
    if output.suffix.lower() in PICTURES:
        _drawing().require_view(options.view)


def _write(output: Path, subject: exports.Subject, view: str, failed: bool) -> None:
    kind = exports.format_of(output)
    if kind and kind.is_model and subject.model.status == "diverged":
        _say([f"“{output}” is not written, because the weights diverged."])
    elif kind and kind.is_model and failed and os.path.exists(output):  # noqa: PTH110
        _say([f"“{output}” is left as it was, because this fit did not converge."])
    elif kind:
        exports.export(output, kind, subject)
    elif output.suffix.lower() in PICTURES:
        _drawing().write_picture(output, subject.project, view)
    else:
        with atomic_write(output) as stream:
            project_file.write_project(stream, subject.project)


def _drawing() -> ModuleType:
    from linreg_gui.gui.kit.preflight import require_qt

    require_qt(display=False)
    from linreg_gui.gui.export import headless

    return headless


def _summary(model: Model) -> str:
    rows = weight_rows(model.fitted)[: None if model.settings.fit_intercept else -1]
    texts = [["term", "weight", "least squares", "standard error"]]
    texts += [[_printable(str(row[0])), *(cell_text(cell, 9) for cell in row[1:])] for row in rows]
    width = max(len(row[0]) for row in texts)
    lines = [
        f"{_printable(model.target)}: {describe.status_text(model.status)} at epoch "
        f"{model.epochs}, learning rate {model.learning_rate:.4g}, {model.rows_used} rows",
        "",
        *(row[0].ljust(width) + "".join(text.rjust(18) for text in row[1:]) for row in texts),
        "",
    ]
    for name, found in (("train", model.metrics), ("test", model.test_metrics)):
        if found:
            share = cell_text(found.r_squared, 6) or "undefined"
            lines.append(f"{name}: MSE {cell_text(found.mse, 6)}, R² {share}")
    return "\n".join(lines).replace("−", "-") + "\n"


def _printable(text: str) -> str:
    """A name from a file must not move the cursor or recolour the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def _say(lines: Iterable[Text | None]) -> None:
    for line in filter(None, lines):
        print(_printable(str(line)), file=sys.stderr)
