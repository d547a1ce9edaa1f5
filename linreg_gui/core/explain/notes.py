"""What the user should know about the data behind a fit."""

from dataclasses import replace

import numpy as np

from linreg_gui.core.analysis import inference
from linreg_gui.core.analysis.dominance import dominant_rows
from linreg_gui.core.analysis.evidence import Evidence
from linreg_gui.core.analysis.model import Model
from linreg_gui.core.base.arrays import ALL
from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.text import listing, number
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.features import GAP_LEVEL
from linreg_gui.core.data.table import Table
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import OPTIONS
from linreg_gui.core.training.moment import Moment

CELLS_NAMED = 5
UNTRAINED = say("These are the untrained weights of epoch 0.")


def row_notes(dataset: Dataset) -> list[Message]:
    """What was edited, and which rows were left out and why."""
    table = dataset.table
    unseen = dataset.unseen_table_rows
    used = [table.column(part.name) for part in dataset.features]
    used.append(table.column(dataset.outcome.name))
    fills = {feature.name for feature in dataset.features if feature.fill is not None}
    aside = set(table.set_aside.tolist())
    bad = [
        (index, column.name, text)
        for column in used
        for index, text in column.bad_cells.items()
        if index not in aside
    ]
    notes = []
    for index, name, text in sorted(bad)[:CELLS_NAMED]:
        cell = {"row": table.row_name(table.row_numbers[index]), "column": name, "value": text[:40]}
        notes.append(
            say("Row {row}, column “{column}”: “{value}” cannot be read, so it is a gap.", **cell)
            if name in fills
            else say(
                "Row {row}, column “{column}”: “{value}” cannot be read, so the row is left out.",
                **cell,
            )
        )
    if len(bad) > CELLS_NAMED:
        notes.append(say("More cells that cannot be read: {count}.", count=len(bad) - CELLS_NAMED))
    if gaps := len(table) - len(aside) - len(unseen) - dataset.rows.n:
        notes.append(
            say("Rows left out for gaps: {count} of {total}.", count=gaps, total=len(table))
        )
    notes += _fill_notes(dataset)
    if unseen:
        named = [_unseen(dataset, index) for index in unseen[:3]]
        notes.append(
            say(
                "Left out of the test, because training never saw the category: {rows}.",
                rows=joined(named if len(unseen) <= 3 else [*named, "…"]),
            )
        )
    return [*edit_notes(table), *notes]


def _fill_notes(dataset: Dataset) -> list[Message]:
    medians = []
    levels = []
    unseen = 0
    for feature in dataset.features:
        column = dataset.table.column(feature.name)
        if feature.fill is None:
            continue
        has_gaps = column.has_gaps and np.isnan(column.values[dataset.in_table(ALL)]).any()
        if has_gaps and isinstance(feature.fill, float):
            medians.append(f"{feature.name} = {number(feature.fill, 6)}")
        levels += [feature.name] if GAP_LEVEL in feature.levels else []
        if feature.levels and dataset.test_rows is not None:
            rows = dataset.in_table(dataset.test_rows)
            unknown = np.isnan(replace(feature, fill=None).read(column, rows))
            unseen += int((unknown & ~np.isnan(column.values[rows])).sum())
    notes = (
        (medians, say("Gaps filled with the training median: {names}.", names=listing(medians))),
        (
            levels,
            say("Gaps are the level {level} in: {names}.", level=GAP_LEVEL, names=listing(levels)),
        ),
        (
            unseen,
            say(
                "Unseen categories in held-out rows, taken as the commonest: {count}.", count=unseen
            ),
        ),
    )
    return [text for applies, text in notes if applies]


def edit_notes(table: Table) -> list[Message]:
    edits = table.edits
    counts = [
        (edits.changed, say("cells changed: {count}", count=len(edits.changed))),
        (
            edits.added and len(edits.added) < len(table),
            say("rows added: {count}", count=len(edits.added)),
        ),
        (edits.deleted, say("rows deleted: {count}", count=len(edits.deleted))),
        (edits.excluded, say("rows excluded: {count}", count=len(edits.excluded))),
    ]
    made = [text for applies, text in counts if applies]
    return [say("Edited ({edits}).", edits=joined(made))] if made else []


def _unseen(dataset: Dataset, index: int) -> Message:
    columns = {feature: dataset.table.column(feature.name) for feature in dataset.features}
    column = next(c for f, c in columns.items() if np.isnan(f.read(c, np.array([index])))[0])
    return say(
        "row {row} (“{value}” in {name})",
        row=dataset.table.row_name(dataset.table.row_numbers[index]),
        value=column.levels[int(column.values[index])],
        name=column.name,
    )


def nearness_note(moment: Moment) -> Message | None:
    """Where "converged" means less than six digits, say so."""
    if not moment.only_near:
        return None
    return say(
        "This kind of run hovers around the optimum: its loss is within 0.1% of the best, "
        "but its weights are not exact."
    )


def shift_note(dataset: Dataset) -> Message | None:
    names = dataset.formula.shifted_features
    if not names:
        return None
    return say("Measured from within its range, to keep the digits: {names}.", names=listing(names))


def unfinished_note(model: Model) -> Message | None:
    if model.status == "converged" or (model.status == "stopped_early" and model.epochs):
        return None
    if model.status == "diverged":
        return say("These weights diverged, so they predict nothing.")
    if model.epochs == model.batches == 0:
        return UNTRAINED
    return say("These weights, from epoch {epoch}, had not converged.", epoch=model.epochs)


def term_notes(problem: Problem) -> list[Message]:
    """Constant and exactly collinear terms, by name."""
    dataset = problem.dataset
    exact = problem.least_squares
    terms = np.array(dataset.formula.plain_names, dtype=object)
    undecided = (np.abs(exact.flat[:, :-1]) > 1e-6).any(axis=0)
    constant = undecided & (problem.train.spreads[:-1] == 0)
    collinear = undecided & ~constant
    constants = [*terms[constant], *(f.name for f in dataset.features if not f.varies)]
    notes = []
    if problem.train.spreads[-1] == 0:
        notes.append(say("The target “{name}” is the same in every row.", name=dataset.target))
    if constants:
        notes.append(say("Constant, so of no use to the fit: {names}.", names=listing(constants)))
    if collinear.any() and len(terms) + problem.settings.fit_intercept > problem.train.n:
        notes.append(
            say("There are more weights than rows, so many sets of weights fit equally well.")
        )
    elif collinear.any():
        notes.append(
            say(
                "Collinear, exactly or to within rounding: {names}. Other weights for these would "
                "fit the rows as well.",
                names=listing(list(terms[collinear])),
            )
        )
    return notes


def dominance_note(problem: Problem) -> Message | None:
    names = [
        joined([f"“{label}”"])
        if row is None
        else say("“{label}” (row {row})", label=label, row=row)
        for label, row in dominant_rows(problem)
    ]
    text = say("A few rows dominate the fit: {rows}. Leave out any that sum up other rows.")
    return say(text.key, rows=joined(names)) if names else None


def folds_text(folds: int) -> Message:
    return say("{count} folds", count=folds) if folds > 1 else say("the held-out rows")


def validation_note(moment: Moment) -> Message | None:
    found = moment.problem.validation
    target = moment.run.dataset.target
    if found is None:
        return None
    spread = "" if found.standard_error is None else f" ± {number(found.standard_error, 2)}"
    details = {"rows": folds_text(found.folds), "error": number(found.error, 6) + spread}
    if found.loss == "mse":
        error = say(
            "Validation on {rows}: MSE {error}, RMSE {rmse}, in units of {target}.",
            rmse=number(found.mse**0.5, 6),
            target=target,
            **details,
        )
    else:
        error = say(
            "Validation on {rows}, by the loss that is trained: {loss} {error}.",
            loss=LOSSES[found.loss].name,
            **details,
        )
    chosen = [joined([OPTIONS[key].label, number(v)], " ") for key, v in found.chosen.items()]
    return (
        joined([error, say("It chose: {chosen}.", chosen=joined(chosen))], " ") if chosen else error
    )


def significance_note(evidence: Evidence) -> Message | None:
    tested = evidence.least_squares.tested
    overall = inference.overall_test(evidence)
    if tested is None or tested.degrees < 1:
        return None
    deviation = say(
        "Least squares: residual standard error {value} on {degrees} degrees of freedom.",
        value=number(tested.deviation, 6),
        degrees=tested.degrees,
    )
    return joined([deviation, f_text(overall)], " ") if overall else deviation


def inference_notes(evidence: Evidence) -> list[Message]:
    """Which rows the tests come from, and why some weights have none."""
    basis = evidence.least_squares
    notes = []
    if basis.tested is None:
        notes.append(inference.NO_COMPLETE_ROWS)
    elif basis.leaves_rows_out:
        text = say(
            "Standard errors and tests come from the {count} complete rows, since filled gaps "
            "would make terms look important that are not.",
            count=basis.tested.train.n,
        )
        notes.append(text)
    if evidence.chosen:
        notes.append(say("The powers that validation chose among get no standard error or p."))
    return notes


def p_text(p: float, digits: int = 3) -> str:
    return number(p, digits) if p > inference.SMALLEST_P else f"< {number(inference.SMALLEST_P)}"


def f_text(test: inference.FTest) -> str:
    relation = "= " if test.p > inference.SMALLEST_P else ""
    return f"F({test.added}, {test.left}) = {number(test.f, 6)}, p {relation}{p_text(test.p)}"
