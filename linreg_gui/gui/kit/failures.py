"""An unexpected exception is logged and shown, and the window stays usable."""

import logging
import sys
from collections.abc import Callable
from functools import wraps
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import ParamSpec

from PySide6.QtCore import QStandardPaths

LOG = logging.getLogger("linreg_gui")
P = ParamSpec("P")


def contained(handler: Callable[P, None]) -> Callable[P, None]:
    """For what Qt calls as it shows and paints: an exception let out there crashes PySide."""

    @wraps(handler)
    def handle(*arguments: P.args, **named: P.kwargs) -> None:
        try:
            handler(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return handle


def data_folder() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(folder) / "linreg-gui"


def log_failure(error: BaseException) -> Path | None:
    """Returns where it was written; if that cannot be done, it goes to standard error."""
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8")
    except OSError:
        LOG.error("Unexpected error", exc_info=error)
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    LOG.addHandler(handler)
    LOG.error("Unexpected error", exc_info=error)
    LOG.removeHandler(handler)
    handler.close()
    return path
