"""Undo and redo, as two stacks of whole documents. They share whatever did not change."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.progress import Progress
from linreg_gui.core.project.project import Project
from linreg_gui.gui.state.document import Document
from linreg_gui.gui.state.notice import Notice

MOST_BYTES = 256 * 2**20  # held for undo alone
ALWAYS_KEPT = 3  # steps, however large
STEP_BYTES = 100_000  # about what a step holds besides its arrays


@dataclass(frozen=True)
class Edit:
    name: Message
    gesture: object = None  # edits of one gesture, such as a drag, are one step
    seen: Notice | None = field(default=None, compare=False)  # the banner, when it was asked for


@dataclass(frozen=True)
class Step:
    edit: Edit
    document: Document  # to go to
    same_run: bool  # the edit left the current run alone
    size: int
    # If edits came too fast for each to be trained, this trains the document that was skipped.
    skipped: Callable[[Progress], Document] | None = None


class UndoStack:
    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []

    def continues(self, edit: Edit) -> bool:
        """Whether the edit is part of the last step."""
        if edit.gesture is None or not self.past:
            return False
        return self.past[-1].edit.gesture is edit.gesture

    def record(
        self,
        edit: Edit,
        before: Document,
        after: Document,
        skipped: Callable[[Progress], Document] | None = None,
    ) -> None:
        self.future = []
        same_run = before.project.attempt is after.project.attempt
        if self.continues(edit):
            self.past[-1] = replace(self.past[-1], same_run=self.past[-1].same_run and same_run)
            return
        shared = _sizes(after.project)
        own = sum(size for part, size in _sizes(before.project).items() if part not in shared)
        self.past.append(Step(edit, before, same_run, STEP_BYTES + own, skipped))
        excess = sum(step.size for step in self.past) - MOST_BYTES
        while excess > 0 and len(self.past) > ALWAYS_KEPT:
            excess -= self.past.pop(0).size

    def steps(self, back: bool) -> list[Step]:
        return self.past if back else self.future

    def move(self, back: bool, now: Document, wanted: Document) -> Document:
        """Take one step back or forward, to `wanted`, and give what is to be shown."""
        step = self.steps(back).pop()
        self.steps(not back).append(replace(step, document=now, skipped=None))
        project = wanted.project
        shown = now.project
        if step.same_run:  # undoing a rename should not rewind the training since
            project = replace(project, attempt=shown.attempt, cursor=shown.cursor, aim=shown.aim)
        return replace(wanted, project=project)


def _sizes(project: Project) -> dict[object, int]:
    sizes: dict[object, int] = {}
    for kept in project.runs:
        dataset = kept.run.dataset
        table = kept.run.spec.table
        arrays = (dataset.rows.X, dataset.table_rows, dataset.train_rows, dataset.test_rows)
        sizes[table] = 8 * len(table) * (len(table.columns) + 1)
        sizes[dataset] = sum(getattr(array, "nbytes", 0) for array in arrays)
        sizes[kept.run.problem.least_squares] = 40 * kept.run.problem.size**2
        sizes |= {phase.problem: phase.records.nbytes for phase in kept.run.phases}
    return sizes
