"""Lessons: TOML files that set up data, settings and views, a step at a time."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.base.resources import RESOURCES
from linreg_gui.core.data.drawing import drawn_table
from linreg_gui.core.data.editing import LARGEST, exclude_rows, set_cells
from linreg_gui.core.data.generate import Recipe, generate
from linreg_gui.core.project.comparisons import COMPARISONS
from linreg_gui.core.project.project import Data, Project, new_project
from linreg_gui.core.training.settings import Settings
from linreg_gui.files.reading import read_file
from linreg_gui.files.samples import SAMPLES
from linreg_gui.files.saved.versions import require_size, unreadable

SUFFIX = ".toml"
MAX_BYTES = 2**20
T = TypeVar("T", Settings, Recipe)
Overlay = Literal["least_squares", "truth", "runs", "before", "squares", "batch", "fan", "updates"]


class LessonData(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    sample: str | None = None
    generate: dict[str, Any] | None = None
    file: str | None = None  # beside the lesson
    points: tuple[tuple[float, float], ...] | None = None
    target: str | None = None
    features: tuple[str, ...] | None = None


class LessonStep(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    text: str
    question: str = ""  # asked before the run
    answer: str = ""  # shown after it
    data: LessonData | None = None  # None goes on with that of the step before
    settings: dict[str, Any] = {}
    edit: dict[int, dict[str, float | str]] = {}  # row number → column → value
    exclude: tuple[int, ...] = ()
    show: tuple[Overlay, ...] = ()
    compare: str | None = None
    keep: bool = False  # leave the earlier steps' runs in view
    epoch: int = 0  # trained before the step is shown
    speed: Literal[1, 2, 5, 10, 30, 60, 100, 300, 1000, 10_000] = 30
    tab: Literal["train", "steps", "results", "predict", "table"] = "train"
    view: Literal["fit", "loss", "landscape", "weights", "importance"] | None = None
    stage: Literal[1, 2, 3, 4, 5] = 1


class Lesson(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    title: str
    steps: tuple[LessonStep, ...]

    def data_of(self, index: int) -> LessonData:
        return next(step.data for step in self.steps[index::-1] if step.data)


def bundled_lessons() -> list[Path]:
    return sorted(Path(str(RESOURCES / "lessons")).glob(f"*{SUFFIX}"))


def read_lesson(path: Path) -> Lesson:
    try:
        require_size(path.stat().st_size, MAX_BYTES, path.name)
        lesson = msgspec.toml.decode(path.read_text("utf-8-sig"), type=Lesson)
        if not lesson.steps or lesson.steps[0].data is None:
            raise ValueError(say("the first step must name its data"))
        for step in lesson.steps:
            _check(step)
    except OSError as error:
        raise unreadable(path.name, error) from error
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise InputError(
            say("The lesson “{name}” has a mistake: {reason}", name=path.name, reason=error)
        ) from error
    return lesson


def load_data(spec: LessonData, folder: Path, progress: Progress) -> Data:
    if spec.sample:
        return SAMPLES[spec.sample].load()
    if spec.points is not None:
        return Data(drawn_table(spec.points), drawn=True)
    if spec.file:
        path = folder / spec.file
        return Data(read_file(path, progress=progress).table, file_name=path.resolve().name)
    recipe = _built(Recipe, spec.generate or {})
    return Data(generate(recipe), recipe=recipe)


def step_project(step: LessonStep, spec: LessonData, data: Data) -> Project:
    """Each step starts from the defaults and the unedited data, so any can be entered directly."""
    target, features = spec.target, spec.features
    if spec.sample and target is None:
        sample = SAMPLES[spec.sample]
        target, features = sample.target, sample.features if features is None else features
    # A lesson's text describes one particular run, so the app does not pick another optimiser.
    settings = _built(Settings, {"optimizer": "gd"} | step.settings)
    table = exclude_rows(data.table, step.exclude) if step.exclude else data.table
    for number, values in step.edit.items():
        table = set_cells(table, number, values)
    data = data if table is data.table else replace(data, table=table)
    return new_project(data, settings, (target, features))


def _check(step: LessonStep) -> None:
    _built(Settings, step.settings)
    _require_known(step.compare, COMPARISONS)
    if data := step.data:
        if [data.sample, data.generate, data.file, data.points].count(None) != 3:
            raise ValueError(say("data needs exactly one of sample, generate, file and points"))
        if not all(abs(value) <= LARGEST for point in data.points or () for value in point):
            raise ValueError(say("points must be ordinary numbers"))
        _require_known(data.sample, SAMPLES)
        _built(Recipe, data.generate or {})


def _built(kind: type[T], values: dict[str, Any]) -> T:
    for name in values:
        _require_known(name, {field.name: field for field in fields(kind)})
    return msgspec.convert(values, kind)


def _require_known(name: str | None, known: dict[str, Any]) -> None:
    if name is not None and name not in known:
        raise ValueError(say("“{name}” is not one of {known}", name=name, known=", ".join(known)))
