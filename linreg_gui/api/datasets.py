"""X and y as the dataset of a fit."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from linreg_gui.api.inputs import Inputs, Typed, in_floats
from linreg_gui.core.analysis.appending import with_test_file
from linreg_gui.core.base.arrays import ALL, Floats
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.data.dataset import Dataset, from_table
from linreg_gui.core.data.design import Design
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Table
from linreg_gui.core.data.terms import Factor, parse_terms
from linreg_gui.core.explain.notes import row_notes
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.files.new_rows import like_table


def dataset_of(
    inputs: Inputs,
    y: Any,
    terms: Sequence[str] | None,
    target: str | None,
    settings: Settings,
    real: Sequence[Any] | None = None,
    test: tuple[Any, Any] | None = None,
) -> Dataset:
    outcome = inputs.target_name(y)
    rules = settings.rules()
    typed = inputs.typed(options_for(real), y=(outcome, y))
    if inputs.rows == 1:
        raise InputError("Fitting needs at least two rows, and X has one sample.")
    is_simple = terms is None and not (target or test or rules.fill)
    if inputs.matrix is not None and typed.nulls is None and is_simple:
        return _plain_dataset(typed.table, inputs.matrix, settings)

    table = in_floats(typed.table)
    terms = [terms] if isinstance(terms, str) else inputs.names if terms is None else terms
    needed = [factor.name for term in parse_terms(table, terms) for factor in term]
    checked = [outcome, *([] if rules.fill else needed)]
    _require_complete(typed, checked, "")
    target = f"log({outcome})" if target == "log(y)" else target
    try:
        if test:
            rows = _test_rows(inputs, table, outcome, *test)
            table = with_test_file(table, replace(in_floats(rows.table), name="X_test"), needed)
            _require_complete(rows, checked, " of the test rows")
        dataset = from_table(table, target or outcome, terms, settings.split, rules)
    except AmbiguousError as error:
        raise explained(error) from None
    if typed.nulls is not None:
        has_lost_rows = dataset.rows.n + len(dataset.unseen_table_rows) < len(table)
        for note in (*table.notes, *(row_notes(dataset) if has_lost_rows else ())):
            warnings.warn(str(note), stacklevel=3)
    return dataset


def options_for(real: Sequence[Any] | None) -> ReadOptions:
    values = [real] if isinstance(real, str | int | float) else () if real is None else real
    return ReadOptions(real=tuple(map(str, values)))


def explained(error: AmbiguousError) -> InputError:
    """The reader's question, with what a program can do about it."""
    question = error.question
    if question.option == "real":
        marker = question.answers[0][0]
        return InputError(f"{error} Replace it by NaN, or fit with real=[{marker!r}] to keep it.")
    return InputError(f"{error} Convert the column to numbers or dates first.")


def _test_rows(training: Inputs, table: Table, outcome: str, X: Any, y: Any) -> Typed:
    inputs = Inputs(X)
    places = None
    by_place = not (inputs.has_names and training.has_names)
    if by_place and len(inputs.names) == len(training.names):
        places = {name: place for place, name in enumerate(training.names)}
    return inputs.typed(like_table(table, table.columns), places, (outcome, y))


def _plain_dataset(typed: Table, X: Floats, settings: Settings) -> Dataset:
    """It takes no pass over the rows: their summary will show any NaN."""
    table = replace(typed, columns=typed.columns[:-1])
    outcome = typed.columns[-1]
    train_rows, test_rows = settings.split.of(len(X))
    chosen = tuple((Factor(column.name),) for column in table.columns)
    trained = ALL if train_rows is None else train_rows
    formula = Formula.learn(table, chosen, ALL, trained, settings.rules())
    formula.check(len(X))
    terms = X if is_plain(formula) else Design(table, formula, None).built_if_small()
    placed = (outcome.values, train_rows, test_rows)
    return Dataset(table, Factor(outcome.name), chosen, formula, terms, *placed)


def is_plain(formula: Formula) -> bool:
    """Whether the terms are the features as they are."""
    same = formula.terms == tuple((Factor(feature.name),) for feature in formula.features)
    return same and not any(
        f.shifts or f.fill is not None or f.kind != "number" for f in formula.features
    )


def _require_complete(typed: Typed, names: Sequence[str], where: str) -> None:
    """A program can see its own NaN, so no row is left out for one."""
    table = typed.table
    for column in map(table.column, names):
        if column.has_gaps:
            nulls = (typed.nulls or {}).get(column.name, np.isnan(column.values))
            rows = np.setdiff1d(np.flatnonzero(nulls), table.totals)
            if len(rows):
                raise InputError(
                    f"“{column.name}” is NaN at row index {int(rows[0])}{where}. "
                    "Drop or fill the rows with gaps."
                )
