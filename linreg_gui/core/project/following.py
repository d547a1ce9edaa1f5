"""The whole run follows a revision: an edited cell, a dragged start, or a slider's new value.

A revision is cheap, and training is not. So several in a row are trained only once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project import edits
from linreg_gui.core.project.comparisons import MOST_EPOCHS
from linreg_gui.core.project.no_run import Attempt
from linreg_gui.core.project.project import Data, Project, attempt_on
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.run import Run

FIRST_TRAINING = 0.2  # seconds; what is left after that is trained on show


@dataclass(frozen=True)
class Inputs:
    """What the run is trained from, and how far."""

    data: Data
    settings: Settings
    epoch: int
    start: tuple[float, ...] | None = None  # newly chosen weights, in original units
    keeps_old_run: bool = False  # even if that one only followed


Revision = Callable[[Inputs], Inputs]


class Followed(NamedTuple):
    steps: list[Inputs]  # after each of the revisions that were taken
    project: Project  # trained from the last of them


def follow_revisions(
    project: Project, first: Inputs, revisions: Sequence[Revision], progress: Progress
) -> Followed:
    """Take the first revision, and as many more as give what taking them one by one would give.

    Raises InputError only if the first is refused.
    """
    steps = [revisions[0](first)]
    try:
        for revision in revisions[1:]:
            if not _may_skip_training(project, steps[-1]):
                break
            steps.append(revision(steps[-1]))
        if steps[-1] is first:  # such as a cell that was given the value that it had
            return Followed(steps, project)
        return Followed(steps, retrained(project, steps[-1], progress))
    except InputError:
        if len(revisions) == 1:
            raise
        return follow_revisions(project, first, revisions[:1], progress)


def retrained(project: Project, inputs: Inputs, progress: Progress) -> Project:
    """The project with a run from these inputs, and with its companions trained again too."""
    companions = project.companions if inputs.data is not project.data else []
    parts = 1 + len(companions)
    run = _restarted(project, inputs, part_of(progress, 0, parts))
    others = {kept.run: kept.run for kept in companions}  # without a run, they wait as they are
    if isinstance(run, Run):
        if run.outcome is None:
            run = run.extended(run.next_chunk(Cursor(inputs.epoch), FIRST_TRAINING))
        for index, kept in enumerate(companions, 1):
            other = kept.run.restarted(table=run.spec.table, origins=run.spec.origins)
            others[kept.run] = other.train(MOST_EPOCHS, part_of(progress, index, parts))
    return edits.follow(project, inputs.data, run, inputs.epoch, inputs.keeps_old_run, others)


def _restarted(project: Project, inputs: Inputs, progress: Progress) -> Attempt:
    old = project.attempt
    changes: dict[str, Any] = {"settings": inputs.settings}
    if inputs.start is not None:
        changes["start"] = inputs.start
    if inputs.data is not project.data and isinstance(old, Run):
        changes["origins"] = old.dataset.origins  # dates go on counting from the same day
    return attempt_on(inputs.data, old, progress, **changes)


def _may_skip_training(project: Project, inputs: Inputs) -> bool:
    """Not if these inputs would be refused, or would cost the run its starting weights."""
    if inputs.data.drawn:
        return False  # too few points are no error, and a canvas is quick to train
    old = project.run
    spec = replace(old.spec, table=inputs.data.table, settings=inputs.settings)
    dataset = spec.dataset()
    has_start = spec.start is not None or spec.settings.initial is not None
    return not has_start or dataset.weighed == old.dataset.weighed
