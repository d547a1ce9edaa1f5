"""Pictures for the command line, drawn without a display."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.progress import Progress, unobserved
from linreg_gui.core.base.text import number_style
from linreg_gui.core.explain.checkup import checkup
from linreg_gui.core.project.project import Project
from linreg_gui.core.validation.studies import Study
from linreg_gui.gui.export import figures, recording
from linreg_gui.gui.export.pdf import print_pdf
from linreg_gui.gui.views.catalogue import STUDY_VIEWS, TRAINING_VIEWS, VIEWS


def require_view(view: str) -> None:
    if view != "all" and view not in VIEWS:
        raise InputError(f"There is no view “{view}”. Choose from: all, {', '.join(VIEWS)}")


def write_picture(
    path: Path,
    project: Project,
    view: str,
    study: Study | None = None,
    progress: Progress = unobserved,
) -> None:
    keys: Sequence[str] = TRAINING_VIEWS if view == "all" else [view]
    if study and view == "all":
        keys = STUDY_VIEWS[: 1 if study.weights is None else 2]
    elif view in STUDY_VIEWS and not study:
        raise InputError(f"The view “{view}” shows a study. Use linreg-gui study.")
    with _drawing(), figures.offscreen_views(project, keys, study) as views:
        if path.suffix.lower() == ".gif":
            recording.write_gif(path, list(recording.film(views, project.run)), progress)
        else:
            figures.save_picture(path, figures.Figure(views).for_file(path))


def report_figures(project: Project) -> dict[str, bytes]:
    with _drawing():
        drawn = figures.report_figures(project, checkup(project.moment), vectors=False)
        return {title: figures.png_of(image) for title, image in drawn}


def printed(project: Project, sheets: Sequence[str], with_figures: bool) -> bytes:
    with _drawing():
        drawn = (
            figures.report_figures(project, checkup(project.moment), True) if with_figures else ()
        )
        return print_pdf(sheets, [picture for _, picture in drawn])


@contextmanager
def _drawing() -> Iterator[None]:
    _start_qt()
    with number_style():
        yield


def _start_qt() -> None:
    if QApplication.instance() is None:
        # Windows and macOS always have a display, and find no fonts without it.
        offscreen = ["-platform", "offscreen"] if sys.platform == "linux" else []
        QApplication(["linreg-gui", *offscreen])
        QLoggingCategory.setFilterRules("default.warning=false")  # about having no real windows
