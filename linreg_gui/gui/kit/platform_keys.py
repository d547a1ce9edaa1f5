"""Keys that differ between platforms. On macOS, Qt turns Ctrl into ⌘ by itself."""

import sys

from PySide6.QtGui import QKeySequence

# macOS keeps F11 and F1 for itself, and a laptop there has no forward delete.
ON_MAC = {
    "F11": "Ctrl+Meta+F",
    "F1": "Ctrl+/",
    "Del": "Backspace",
    "Ctrl+Y": "",
    "F2": "Return",
    "Return": "Ctrl+Return",
}


def keys_for(*wanted: str, platform: str = sys.platform) -> list[QKeySequence]:
    own = (ON_MAC.get(keys, keys) if platform == "darwin" else keys for keys in wanted)
    return [QKeySequence(keys) for keys in own if keys]
