"""Opening the window on arrays or a data frame."""

import subprocess
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, cast

from linreg_gui.api.datasets import explained, options_for
from linreg_gui.api.inputs import Inputs, in_floats
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.resources import own_command
from linreg_gui.core.project.project import Data, new_project
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.files.saved import project_file

FAILS_WITHIN = 0.6  # seconds, where there is no display or a library is missing


def show(
    X: Any,
    y: Any = None,
    *,
    target: str | None = None,
    features: Sequence[str] | None = None,
    real: Sequence[Any] | None = None,
    **settings: Any,
) -> "subprocess.Popen[bytes]":
    """Open the window on X and y, or on a data frame and the name of its target.

    The window is a process of its own, so this returns at once, and the window may outlive the
    caller. `.wait()` on the result waits until it is closed.
    """
    inputs = Inputs(X)
    chosen = Settings(**settings)
    if isinstance(y, str) or y is None:
        typed = inputs.typed(options_for(real))
        target = y or target
    else:
        outcome = inputs.target_name(y)
        typed = inputs.typed(options_for(real), y=(outcome, y))
        target = target or outcome
        features = inputs.names if features is None else features
    table = replace(in_floats(typed.table), name="data")
    try:
        project = new_project(Data(table), chosen, (target, features))
    except AmbiguousError as error:
        raise explained(error) from None
    with tempfile.NamedTemporaryFile(suffix=project_file.SUFFIX, delete=False) as stream:
        project_file.write_project(cast(BinaryIO, stream), project)
    path = Path(stream.name)
    with tempfile.TemporaryFile() as complaints:
        window = subprocess.Popen(
            [*own_command(), "--adopt", path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=complaints,
            start_new_session=True,  # interrupting a notebook's kernel leaves it alone
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        with suppress(subprocess.TimeoutExpired):
            if window.wait(FAILS_WITHIN):
                path.unlink(missing_ok=True)
                complaints.seek(0)
                raise InputError(complaints.read().decode(errors="replace").strip())
    threading.Thread(target=_tidy_up, args=(window, path), daemon=True).start()
    return window


def _tidy_up(window: "subprocess.Popen[bytes]", path: Path) -> None:
    """The window deletes the file when it has read it, unless it never gets that far."""
    window.wait()
    path.unlink(missing_ok=True)
