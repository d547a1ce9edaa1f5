"""The packaged app's two programs both begin here."""

from linreg_gui.cli import launcher

launcher()
