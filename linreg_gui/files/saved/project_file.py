"""The .linreg file: a zip of manifest.json and .npy arrays. It holds no pickle."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np
from numpy.typing import NDArray

from linreg_gui.core.base.errors import InputError, Question
from linreg_gui.core.base.messages import Text, say
from linreg_gui.core.data.dataset import Dataset, from_table
from linreg_gui.core.data.generate import Recipe
from linreg_gui.core.data.table import Column, Kind, Table
from linreg_gui.core.project.project import Data, KeptRun, Project
from linreg_gui.core.training.loop import LOSS, Plan, Status, record_width
from linreg_gui.core.training.problem import Problem
from linreg_gui.core.training.run import Leg, Run
from linreg_gui.core.training.settings import Settings
from linreg_gui.files.saved.versions import require_known_version, require_size, unreadable

SUFFIX = ".linreg"
PROJECT_FORMAT = 1
MAX_BYTES = 8 * 2**30  # unpacked
MAX_MANIFEST_BYTES = 512 * 2**20


@dataclass
class _Column:
    name: str
    kind: Kind
    levels: tuple[str, ...]
    unit: str
    bad_cells: dict[int, str]
    question: Question | None


@dataclass
class _Leg:
    settings: Settings
    rate: float
    first_epoch: int
    last_epoch: int
    memory_epoch: int


@dataclass
class _Run:
    name: Text
    colour: int
    visible: bool
    deliberate: bool
    target: str
    features: list[str]
    outcome: Status | None
    legs: list[_Leg]


@dataclass
class _Manifest:
    format_version: int
    name: Text
    about: Text
    recipe: Recipe | None
    columns: list[_Column]
    totals: tuple[int, ...]
    notes: tuple[Text, ...]
    cursor: int
    runs: list[_Run]  # the current run, then the kept ones


def write_project(stream: BinaryIO, project: Project) -> None:
    table = project.data.table
    runs = [KeptRun(project.run, project.name, project.colour), *project.kept]
    manifest = _Manifest(
        PROJECT_FORMAT,
        table.name,
        project.data.about,
        project.data.recipe,
        [
            _Column(c.name, c.kind, c.levels, c.unit, dict(c.bad_cells), c.question)
            for c in table.columns
        ],
        table.totals,
        table.notes,
        project.cursor,
        [_run_entry(kept) for kept in runs],
    )
    document = msgspec.json.encode(manifest)
    arrays: dict[str, NDArray[Any]] = {"rows.npy": table.row_numbers.astype(np.int64)}
    arrays |= {f"columns/{i}.npy": column.values for i, column in enumerate(table.columns)}
    for i, kept in enumerate(runs):
        arrays |= {f"runs/{i}/{j}.npy": leg.records for j, leg in enumerate(kept.run.legs)}
    # Never write what could not be opened again.
    require_size(len(document), MAX_MANIFEST_BYTES, table.name)
    size = len(document) + sum(array.nbytes + 256 for array in arrays.values())
    require_size(size, MAX_BYTES, table.name)
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("manifest.json", document, zipfile.ZIP_DEFLATED)
        for name, array in arrays.items():
            with archive.open(name, "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


def read_project(path: Path) -> Project:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise unreadable(path.name, error) from error
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            require_size(sum(entry.file_size for entry in archive.infolist()), MAX_BYTES, path.name)
            require_size(archive.getinfo("manifest.json").file_size, MAX_MANIFEST_BYTES, path.name)
            document = archive.read("manifest.json")
            require_known_version(document, PROJECT_FORMAT, path.name)
            return _project(archive, msgspec.json.decode(document, type=_Manifest))
    except InputError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, msgspec.MsgspecError, OSError, EOFError),
        *(ValueError, LookupError, RuntimeError, MemoryError),
    ) as error:
        raise InputError(
            say("“{name}” is damaged or not a project ({reason}).", name=path.name, reason=error)
        ) from error


def _run_entry(kept: KeptRun) -> _Run:
    run = kept.run
    plans = [leg.plan for leg in run.legs]
    return _Run(
        kept.name,
        kept.colour,
        kept.visible,
        kept.deliberate,
        run.dataset.target,
        [feature.name for feature in run.dataset.features],
        run.outcome,
        [
            _Leg(p.problem.settings, p.rate, p.first_epoch, p.last_epoch, p.memory_epoch)
            for p in plans
        ],
    )


def _project(archive: zipfile.ZipFile, manifest: _Manifest) -> Project:
    table = _table(archive, manifest)
    datasets: dict[object, Dataset] = {}
    runs = []
    for i, entry in enumerate(manifest.runs):
        settings = entry.legs[0].settings
        key = (entry.target, *entry.features, settings.data_recipe)
        if key not in datasets:
            datasets[key] = from_table(table, entry.target, entry.features, settings)
        legs: list[Leg] = []
        for j, saved in enumerate(entry.legs):
            follows = legs[-1].plan.first_epoch + len(legs[-1].records) - 1 if legs else 0
            _require(saved.first_epoch == follows, "epochs")
            records = _array(archive, f"runs/{i}/{j}.npy", np.float64)
            legs.append(_leg(saved, Problem(datasets[key], saved.settings), records))
        run = Run(legs, entry.outcome)
        _require(run.outcome is not None or run.last_epoch < run.plan.last_epoch, "outcome")
        runs.append(KeptRun(run, entry.name, entry.colour, entry.visible, entry.deliberate))
    current, *kept = runs
    _require(0 <= manifest.cursor <= current.run.last_epoch, "cursor")
    data = Data(table, manifest.about, manifest.recipe)
    return Project(data, current.run, manifest.cursor, current.colour, current.name, tuple(kept))


def _table(archive: zipfile.ZipFile, manifest: _Manifest) -> Table:
    rows = _array(archive, "rows.npy", np.int64)
    _require(rows.ndim == 1 and all(0 <= i < len(rows) for i in manifest.totals), "rows")
    columns = []
    for i, c in enumerate(manifest.columns):
        values = _array(archive, f"columns/{i}.npy", np.float64)
        _require(values.shape == rows.shape, c.name)
        _require(all(0 <= index < len(rows) for index in c.bad_cells), c.name)
        if c.kind == "category":
            _require(not ((values < 0) | (values >= len(c.levels))).any(), c.name)
        columns.append(Column(c.name, values, c.kind, c.levels, c.unit, c.bad_cells, c.question))
    return Table(manifest.name, tuple(columns), rows, manifest.totals, manifest.notes)


def _leg(saved: _Leg, problem: Problem, records: NDArray[np.float64]) -> Leg:
    _require(records.ndim == 2 and records.shape[1] == record_width(problem), "history")
    _require(0 < len(records) <= saved.last_epoch - saved.first_epoch + 1, "history")
    _require(saved.rate > 0 and 0 <= saved.memory_epoch <= saved.first_epoch, "settings")
    epochs = (saved.first_epoch, saved.last_epoch, saved.memory_epoch)
    return Leg(Plan(problem, saved.rate, *epochs, float(records[0, LOSS])), records)


def _array(archive: zipfile.ZipFile, name: str, dtype: type) -> NDArray[Any]:
    with archive.open(name) as member:
        array = np.lib.format.read_array(member, allow_pickle=False)
        _require(not member.read(1), name)  # reading to the end also checks the checksum
    _require(array.dtype == dtype, name)
    return array


def _require(condition: bool, part: str) -> None:
    if not condition:
        raise ValueError(part)
