"""A project as a JSON document and named arrays, and back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.errors import Question
from linreg_gui.core.base.messages import Text
from linreg_gui.core.data.coding import Codings
from linreg_gui.core.data.dataset import from_formula
from linreg_gui.core.data.features import Feature
from linreg_gui.core.data.formula import Formula
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.data.read_options import ReadOptions
from linreg_gui.core.data.table import Column, Edits, Kind, Table
from linreg_gui.core.data.terms import Factor, Term
from linreg_gui.core.descent.schedules import Schedule
from linreg_gui.core.problem.limits import LOSS, WEIGHTS, record_width
from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.project.project import Data, KeptRun, Project
from linreg_gui.core.settings.declarations import AUTO, CV, Settings
from linreg_gui.core.training.advance import PLACE, RECORD, Cursor
from linreg_gui.core.training.history import Phase, standing
from linreg_gui.core.training.plan import Plan, Status
from linreg_gui.core.training.run import Run
from linreg_gui.core.training.spec import RunSpec
from linreg_gui.core.validation.tuning import Validation
from linreg_gui.files.saved import migrations
from linreg_gui.files.saved.staging import Staging
from linreg_gui.files.saved.versions import known_version

PROJECT_FORMAT = 4
Array = NDArray[Any]


@dataclass
class _Column:
    name: str
    kind: Kind
    levels: tuple[str, ...]
    unit: str
    bad_cells: dict[int, str]
    question: Question | None


@dataclass
class _Table:
    folder: str  # of its arrays
    name: Text
    columns: list[_Column]
    totals: tuple[int, ...]
    notes: tuple[Text, ...]
    read_with: ReadOptions
    edits: Edits = field(default_factory=Edits)
    test_file: str = ""


@dataclass
class _Phase:
    settings: Settings
    optimizer: str
    schedule: Schedule
    first_epoch: int
    last_epoch: int
    memory_epoch: int
    has_updates: bool = False
    validation: Validation | None = None
    solved: bool = False  # its last record is the exact solver's


@dataclass
class _Run:
    name: Text
    colour: int
    visible: bool
    pinned: bool
    table: int
    target: Factor
    chosen: tuple[Term, ...]
    features: tuple[Feature, ...]
    terms: tuple[Term, ...]
    codings: Codings
    outcome: Status | None
    phases: list[_Phase]
    follows: bool = False
    automatic_delta: bool = False  # its phases hold the δ that was found


@dataclass
class _Manifest:
    format_version: int
    tables: list[_Table]  # the project's own first
    about: Text
    recipe: Recipe | None
    file_name: str
    cursor: Cursor
    runs: list[_Run]  # the current run, then the kept ones
    drawn: bool = False
    staging: Staging | None = None


def pack(project: Project, staging: Staging | None = None) -> tuple[bytes, dict[str, Array]]:
    """The arrays are the project's own, not copies."""
    runs = [project.current, *project.kept]
    tables = list(dict.fromkeys([project.data.table, *(kept.run.spec.table for kept in runs)]))
    entries, arrays = [], dict[str, Array]()
    for index, table in enumerate(tables):
        folder = f"tables/{index}/"
        columns = [
            _Column(c.name, c.kind, c.levels, c.unit, dict(c.bad_cells), c.question)
            for c in table.columns
        ]
        about = (table.totals, table.notes, table.read_with, table.edits, table.test_file)
        entries.append(_Table(folder, table.name, columns, *about))
        arrays[f"{folder}rows.npy"] = table.row_numbers.astype(np.int64, copy=False)
        arrays |= {f"{folder}columns/{i}.npy": c.values for i, c in enumerate(table.columns)}
    for i, kept in enumerate(runs):
        arrays |= {f"runs/{i}/{j}.npy": phase.records for j, phase in enumerate(kept.run.phases)}
        for j, phase in enumerate(kept.run.phases):
            arrays |= {f"runs/{i}/{j}-updates.npy": phase.updates} if len(phase.updates) else {}
    data, saved = project.data, [_entry(kept, tables.index(kept.run.spec.table)) for kept in runs]
    manifest = _Manifest(
        PROJECT_FORMAT,
        entries,
        data.about,
        data.recipe,
        data.file_name,
        project.cursor,
        saved,
        data.drawn,
        staging,
    )
    return msgspec.json.encode(manifest), arrays


def _entry(kept: KeptRun, table: int) -> _Run:
    run, dataset = kept.run, kept.run.dataset
    phases = [
        _Phase(
            p.problem.settings,
            p.problem.method,
            p.schedule,
            p.first_epoch,
            p.last_epoch,
            p.memory_epoch,
            len(phase.updates) > 0,
            p.validation,
            phase.solved,
        )
        for phase in run.phases
        for p in [phase.plan]
    ]
    about = (kept.name, kept.colour, kept.visible, kept.pinned, table)
    formula = dataset.formula
    model = (dataset.outcome, dataset.chosen, formula.features, formula.terms, formula.codings)
    automatic = run.settings.huber_delta == AUTO
    return _Run(*about, *model, run.outcome, phases, kept.follows, automatic)


def unpack(
    document: bytes, load: Callable[[str], Array], name: Text
) -> tuple[Project, Staging | None]:
    """Raises ValueError, LookupError or TypeError for what cannot be right."""
    load = cache(load)
    version = known_version(document, PROJECT_FORMAT, name)
    if version < 2:
        upgraded = migrations.project_1_to_2(
            msgspec.json.decode(document),
            lambda entry: _table(msgspec.convert(entry, _Table, str_keys=True), load),
        )
        document = msgspec.json.encode(upgraded)
    if version < 3:
        document = msgspec.json.encode(migrations.project_2_to_3(msgspec.json.decode(document)))
    if version < 4:
        document = msgspec.json.encode(migrations.project_3_to_4(msgspec.json.decode(document)))
    manifest = msgspec.json.decode(document, type=_Manifest)
    tables, dataset_for = [_table(entry, load) for entry in manifest.tables], cache(from_formula)
    runs = []
    for i, entry in enumerate(manifest.runs):
        formula = Formula(entry.features, entry.terms, entry.codings)
        split = entry.phases[0].settings.split
        formula.require_sound()
        _require(set(entry.chosen) <= set(entry.terms), "terms")
        dataset = dataset_for(tables[entry.table], entry.target, entry.chosen, formula, split)
        run = _run(entry, partial(Problem, dataset), load, f"runs/{i}/")
        runs.append(
            KeptRun(run, entry.name, entry.colour, entry.visible, entry.pinned, entry.follows)
        )
    (current, *kept), (epoch, batch) = runs, manifest.cursor
    _require(0 <= epoch <= current.run.last_epoch, "cursor")
    _require(0 <= batch < current.run.phase_at(epoch).plan.problem.batches, "cursor")
    data = Data(tables[0], manifest.about, manifest.recipe, manifest.file_name, manifest.drawn)
    if data.drawn:
        _require([column.name for column in data.table.columns] == ["x", "y"], "columns")
    _require(data.drawn or current.run.spec.table is data.table, "table")
    project = Project(data, current.run, manifest.cursor, current.colour, current.name, tuple(kept))
    return project, manifest.staging


def _table(entry: _Table, load: Callable[[str], Array]) -> Table:
    rows = load(f"{entry.folder}rows.npy")
    _require(rows.dtype == np.int64 and rows.ndim == 1, "rows")
    _require(all(0 <= index < len(rows) for index in entry.totals), "rows")
    columns = []
    for i, c in enumerate(entry.columns):
        values = load(f"{entry.folder}columns/{i}.npy")
        _require(values.dtype == np.float64 and values.shape == rows.shape, c.name)
        _require(all(0 <= index < len(rows) for index in c.bad_cells), c.name)
        if c.kind == "category":
            _require(not ((values < 0) | (values >= len(c.levels))).any(), c.name)
        columns.append(Column(c.name, values, c.kind, c.levels, c.unit, c.bad_cells, c.question))
    about = (entry.totals, entry.notes, entry.read_with, entry.edits, entry.test_file)
    return Table(entry.name, tuple(columns), rows, *about)


def _run(
    entry: _Run, make: Callable[[Settings, str], Problem], load: Callable[[str], Array], folder: str
) -> Run:
    phases: list[Phase] = []
    for index, saved in enumerate(entry.phases):
        _require(not saved.settings.to_choose, "settings")
        problem, schedule = make(saved.settings, saved.optimizer), saved.schedule
        records, width = load(f"{folder}{index}.npy"), RECORD + WEIGHTS + problem.size
        updates = (
            load(f"{folder}{index}-updates.npy") if saved.has_updates else np.empty((0, width))
        )
        _require(updates.dtype == np.float64 and updates.shape[1:] == (width,), "updates")
        _require(records.dtype == np.float64 and records.ndim == 2, "history")
        _require(records.shape[1] == record_width(problem), "history")
        _require(0 < len(records) <= saved.last_epoch - saved.first_epoch + 1, "history")
        _require(saved.first_epoch == (phases[-1].last_epoch if phases else 0), "epochs")
        _require(0 <= saved.memory_epoch <= saved.first_epoch, "epochs")
        _require(schedule.rate > 0 and min(schedule.decay, schedule.halving or 0) >= 0, "rate")
        start, loss = records[0, WEIGHTS : WEIGHTS + problem.size], float(records[0, LOSS])
        epochs = (saved.first_epoch, saved.last_epoch, saved.memory_epoch)
        phases.append(
            Phase(
                Plan(problem, schedule, start, loss, *epochs, saved.validation),
                records,
                updates[updates[:, PLACE] < saved.first_epoch + len(records) - 1],
                solved=saved.solved,
            )
        )
    first, last, dataset = phases[0].plan, phases[-1], problem.dataset
    _require(entry.outcome is not None or last.last_epoch < last.plan.last_epoch, "outcome")
    validation, origins = last.plan.validation, dataset.origins if dataset.table.edits else ()
    asked: dict[str, Any] = dict.fromkeys(validation.chosen if validation else (), CV)
    asked |= {"huber_delta": AUTO} if entry.automatic_delta else {}
    settings = replace(problem.settings, **asked)
    spec = RunSpec(dataset.table, dataset.target, dataset.names, settings, None, origins)
    scaling = first.problem.scaling
    usual = scaling.from_original(spec.first_weights(dataset))
    if first.problem.settings.solver != "exact" and not np.allclose(first.start, usual, 1e-12, 0):
        spec = replace(spec, start=tuple(scaling.to_original(first.start).tolist()))
    state, outcome = standing(phases), entry.outcome
    if outcome == "converged" and not problem.convergence.converged(state.weights):
        outcome = "not_converged"  # format 1 was content with less
    return Run(spec, tuple(phases), state, outcome)


def _require(condition: bool, part: str) -> None:
    if not condition:
        raise ValueError(part)
