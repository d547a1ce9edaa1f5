"""Undo and redo, as two stacks of whole documents. They share whatever did not change."""

from dataclasses import dataclass, replace

from linreg_gui.core.base.messages import Message
from linreg_gui.core.project.project import Project
from linreg_gui.gui.state.document import Document

MOST_BYTES = 256 * 2**20  # held for undo alone
ALWAYS_KEPT = 3  # steps, however large
STEP_BYTES = 100_000  # about what a step holds besides its arrays


@dataclass(frozen=True)
class Edit:
    name: Message
    gesture: object = None  # edits of one gesture, such as a drag, are one step


@dataclass(frozen=True)
class _Step:
    edit: Edit
    document: Document  # to go to
    same_run: bool  # the edit left the current run alone
    size: int


class UndoStack:
    def __init__(self) -> None:
        self.past: list[_Step] = []
        self.future: list[_Step] = []

    def record(self, edit: Edit, before: Document, after: Document) -> None:
        same_run, self.future = before.project.run is after.project.run, []
        if self.past and edit.gesture is not None and self.past[-1].edit.gesture is edit.gesture:
            self.past[-1] = replace(self.past[-1], same_run=self.past[-1].same_run and same_run)
            return
        shared = _sizes(after.project)
        own = sum(size for part, size in _sizes(before.project).items() if part not in shared)
        self.past.append(_Step(edit, before, same_run, STEP_BYTES + own))
        excess = sum(step.size for step in self.past) - MOST_BYTES
        while excess > 0 and len(self.past) > ALWAYS_KEPT:
            excess -= self.past.pop(0).size

    def undo(self, now: Document) -> tuple[Edit, Document]:
        return _move(self.past, self.future, now)

    def redo(self, now: Document) -> tuple[Edit, Document]:
        return _move(self.future, self.past, now)


def _move(source: list[_Step], target: list[_Step], now: Document) -> tuple[Edit, Document]:
    step = source.pop()
    target.append(replace(step, document=now))
    project = step.document.project
    if step.same_run:  # undoing a rename should not rewind the training since
        project = replace(project, run=now.project.run, cursor=now.project.cursor)
    return step.edit, replace(step.document, project=project)


def _sizes(project: Project) -> dict[object, int]:
    sizes: dict[object, int] = {}
    for kept in (project.current, *project.kept):
        dataset, table = kept.run.dataset, kept.run.spec.table
        arrays = (dataset.X, dataset.table_rows, dataset.train_rows, dataset.test_rows)
        sizes[table] = 8 * len(table) * (len(table.columns) + 1)
        sizes[dataset] = sum(getattr(array, "nbytes", 0) for array in arrays)
        sizes[kept.run.problem.least_squares] = 40 * kept.run.problem.size**2
        sizes |= {phase.plan: phase.records.nbytes for phase in kept.run.phases}
    return sizes
