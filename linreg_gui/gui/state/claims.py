"""A folder of unsaved work, and the lock by which a window shows that it is still looking after it.

A lock from this computer is free as soon as its process has gone. Of another computer's, as in a
lab with network homes, only the age can be known. So a window renews its locks, and they expire.
"""

import os
import shutil
from pathlib import Path

from PySide6.QtCore import QLockFile

from linreg_gui.files.saved.recovery_folder import RecoveryFolder

RENEWAL_MS = 30_000
EXPIRY_MS = 4 * RENEWAL_MS


class Claim:
    def __init__(self, path: Path) -> None:
        self.folder = RecoveryFolder(path)
        self.written: object = None  # the project or lesson that the folder holds
        self._lock = QLockFile(f"{path}.lock")
        # Qt never takes the lock of a process that is alive on this computer, however old it is.
        self._lock.setStaleLockTime(EXPIRY_MS)

    def take(self) -> bool:
        """Whether this window has the lock now."""
        return self._lock.isLocked() or self._lock.tryLock(0)

    def renew(self) -> bool:
        """False if the folder was taken for abandoned, as when this computer was asleep."""
        try:
            os.utime(self._lock.fileName())
        except FileNotFoundError:
            return not self._lock.isLocked()
        except OSError:
            pass  # the network may be back by the next time
        return True

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        shutil.rmtree(self.folder.path, ignore_errors=True)
        self.release()
