"""Where the samples, lessons, translations and icon are installed."""

from importlib.resources import files

RESOURCES = files("linreg_gui_resources")
