"""Pictures for the command line, drawn without a display."""

import sys
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.project.project import Project
from linreg_gui.gui.export import figures, recording
from linreg_gui.gui.views.catalogue import TRAINING_VIEWS, VIEWS


def require_view(view: str) -> None:
    if view != "all" and view not in VIEWS:
        raise InputError(f"There is no view “{view}”. Choose from: all, {', '.join(VIEWS)}")


def write_picture(path: Path, project: Project, view: str) -> None:
    _start_qt()
    with figures.offscreen_views(project, TRAINING_VIEWS if view == "all" else [view]) as views:
        if path.suffix.lower() == ".gif":
            recording.write_gif(path, list(recording.film(views, project.run)), lambda _: None)
        else:
            figures.Figure(views).save(path)


def report_figures(project: Project) -> dict[str, bytes]:
    _start_qt()
    return figures.report_figures(project)


def _start_qt() -> None:
    if QApplication.instance() is None:
        # Windows and macOS always have a display, and find no fonts without it.
        offscreen = ["-platform", "offscreen"] if sys.platform == "linux" else []
        QApplication(["linreg-gui", *offscreen])
        QLoggingCategory.setFilterRules("default.warning=false")  # about having no real windows
