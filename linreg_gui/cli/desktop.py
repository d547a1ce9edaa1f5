"""A menu entry, an icon and a file type for Linux desktops, in the user's own folders."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.resources import RESOURCES, own_command
from linreg_gui.files.atomic import atomic_write

MIME_TYPE = "application/x-linreg-project"
ENTRY = f"""[Desktop Entry]
Type=Application
Name=linreg-gui
Comment=Watch linear regression learn
Exec={{command}} %f
Icon=linreg-gui
Terminal=false
Categories=Education;Math;
MimeType={MIME_TYPE};
"""
FILE_TYPE = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>linreg-gui project</comment>
    <icon name="linreg-gui"/>
    <glob pattern="*.linreg"/>
  </mime-type>
</mime-info>
"""


def install_desktop_entry() -> str:
    """Returns what was written."""
    if sys.platform != "linux":
        raise InputError("Desktop entries are for Linux.")
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    files = {
        "applications/linreg-gui.desktop": ENTRY.format(
            command=" ".join(map(_quoted, own_command()))
        ),
        "mime/packages/linreg-gui.xml": FILE_TYPE,
        "icons/hicolor/scalable/apps/linreg-gui.svg": (RESOURCES / "icon.svg").read_text("utf-8"),
    }
    for name, text in files.items():
        with suppress(OSError):  # then the writing says why
            (home / name).parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(home / name) as stream:
            stream.write(text.encode())
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool):
            subprocess.run([tool, home / folder], check=False, capture_output=True)
    return "\n".join(f"Wrote {home / name}" for name in files)


def _quoted(argument: str) -> str:
    """By the specification's two rounds of escaping: for the argument, and then for the value."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
