"""What the user should know about the data behind a fit."""

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import Message, say
from linreg_gui.core.base.text import listing
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.table import Table
from linreg_gui.core.training.problem import Problem

CELLS_NAMED = 5


def row_notes(table: Table, dataset: Dataset) -> list[Message]:
    """Which rows were left out, and why."""
    used = [table.column(name) for name in (*(f.name for f in dataset.features), dataset.target)]
    totals = set(table.totals)
    bad = [
        (index, column.name, text)
        for column in used
        for index, text in column.bad_cells.items()
        if index not in totals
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
    if gaps := len(table) - len(totals) - len(dataset.y):
        notes.append(
            say("Rows left out for gaps: {count} of {total}.", count=gaps, total=len(table))
        )
    return notes


def hover_note(problem: Problem, weights: Floats) -> Message | None:
    """Where "converged" means less than six digits, say so."""
    if problem.converged(weights) and not problem.at_optimum(weights):
        return say(
            "This kind of run hovers around the optimum: its loss is within 0.1% of the best, "
            "but its weights are not exact."
        )
    return None


def term_notes(problem: Problem) -> list[Message]:
    """Constant and exactly collinear terms, by name."""
    dataset, exact = problem.dataset, problem.geometry.exact
    terms = np.array(dataset.terms, dtype=object)
    undecided = (np.abs(exact.flat[:, :-1]) > 1e-6).any(axis=0)
    constant = undecided & (dataset.train.spreads[:-1] == 0)
    collinear = undecided & ~constant
    constants = [*terms[constant], *(f.name for f in dataset.features if not f.terms)]
    notes = []
    if dataset.train.spreads[-1] == 0:
        notes.append(say("The target “{name}” is the same in every row.", name=dataset.target))
    if constants:
        notes.append(say("Constant, so of no use to the fit: {names}.", names=listing(constants)))
    if collinear.any() and len(terms) + problem.settings.fit_intercept > dataset.train.n:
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
