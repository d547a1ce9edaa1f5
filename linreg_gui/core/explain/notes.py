"""What the user should know about the data behind a fit."""

import numpy as np

from linreg_gui.core.analysis.model import Model
from linreg_gui.core.base.messages import Message, joined, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.features import plain_names
from linreg_gui.core.data.table import Table
from linreg_gui.core.training.moment import Moment
from linreg_gui.core.training.problem import Problem

CELLS_NAMED = 5
UNTRAINED = say("These are the untrained weights of epoch 0.")


def row_notes(dataset: Dataset) -> list[Message]:
    """What was edited, and which rows were left out and why."""
    table, unseen = dataset.table, dataset.unseen_table_rows
    used = [table.column(name) for name in (*dataset.names, dataset.target)]
    aside = set(table.set_aside.tolist())
    bad = [
        (index, column.name, text)
        for column in used
        for index, text in column.bad_cells.items()
        if index not in aside
    ]
    notes = [
        say(
            "Row {row}, column “{column}”: “{value}” cannot be read, so the row is left out.",
            row=table.row_numbers[index],
            column=name,
            value=text[:40],
        )
        for index, name, text in sorted(bad)[:CELLS_NAMED]
    ]
    if len(bad) > CELLS_NAMED:
        notes.append(say("More cells that cannot be read: {count}.", count=len(bad) - CELLS_NAMED))
    if gaps := len(table) - len(aside) - len(unseen) - len(dataset.y):
        notes.append(
            say("Rows left out for gaps: {count} of {total}.", count=gaps, total=len(table))
        )
    if unseen:
        named = [_unseen(dataset, index) for index in unseen[:3]]
        notes.append(
            say(
                "Left out of the test, because training never saw the category: {rows}.",
                rows=joined(named if len(unseen) <= 3 else [*named, "…"]),
            )
        )
    return [*edit_notes(table), *notes]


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
        row=dataset.table.row_numbers[index],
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
    names = [feature.name for feature in dataset.features if feature.shifted]
    if not names:
        return None
    return say("Measured from within its range, to keep the digits: {names}.", names=listing(names))


def unfinished_note(model: Model) -> Message | None:
    if model.status == "converged":
        return None
    if model.status == "diverged":
        return say("These weights diverged, so they predict nothing.")
    if model.epochs == model.batches == 0:
        return UNTRAINED
    return say("These weights, from epoch {epoch}, had not converged.", epoch=model.epochs)


def term_notes(problem: Problem) -> list[Message]:
    """Constant and exactly collinear terms, by name."""
    dataset, exact = problem.dataset, problem.least_squares
    terms = np.array(plain_names(dataset.features), dtype=object)
    undecided = (np.abs(exact.flat[:, :-1]) > 1e-6).any(axis=0)
    constant = undecided & (problem.train.spreads[:-1] == 0)
    collinear = undecided & ~constant
    constants = [*terms[constant], *(f.name for f in dataset.features if not f.width)]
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
                "Exactly collinear: {names}. The predictions are right, but these weights are "
                "not unique.",
                names=listing(list(terms[collinear])),
            )
        )
    return notes
