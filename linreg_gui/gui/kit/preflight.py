"""Qt aborts when a system library or the display is missing. Say what to do instead."""

import ctypes
import os
import sys

from linreg_gui.core.base.errors import InputError

# Library → its package on Debian and Ubuntu.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
NO_DISPLAY = (
    "There is no display to open the window on. Start it from a desktop, or connect with:\n"
    "  ssh -X USER@HOST\n"
    "To train without a window:\n"
    "  linreg-gui fit FILE"
)


def require_qt(display: bool) -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        platform = "wayland"
    on_x11 = display and platform in ("", "xcb")
    if on_x11 and not os.environ.get("DISPLAY"):
        raise InputError(NO_DISPLAY)
    needed = ALWAYS | FOR_X11 if on_x11 else ALWAYS
    if missing := {name: package for name, package in needed.items() if not _loads(name)}:
        raise InputError(
            f"Qt needs these system libraries: {', '.join(missing)}. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install -y {' '.join(missing.values())}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    try:
        require_qt(display=False)
    except InputError as error:
        sys.exit(str(error))
