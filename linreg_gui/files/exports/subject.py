"""What an export is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from linreg_gui.core.analysis.model import Model, model_at
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.project.project import Project


@dataclass(frozen=True)
class Subject:
    project: Project
    figures: Callable[[], dict[str, bytes]] = dict  # PNGs by title, drawn only if asked for
    # A PDF of these sheets of HTML, with or without the figures.
    printer: Callable[[Sequence[str], bool], bytes] | None = None
    progress: Progress = unobserved

    @cached_property
    def model(self) -> Model:
        return model_at(self.project.moment)

    def pdf(self, sheets: Sequence[str], with_figures: bool = False) -> bytes:
        assert self.printer
        return self.printer(sheets, with_figures)
