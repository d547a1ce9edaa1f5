"""Where the program, and its samples, lessons, translations and icon are installed."""

import sys
from importlib.resources import files

RESOURCES = files("linreg_gui_resources")


def own_command() -> list[str]:
    """That starts this program again."""
    return (
        [sys.executable]
        if getattr(sys, "frozen", False)
        else [sys.executable, "-P", "-m", "linreg_gui"]
    )
