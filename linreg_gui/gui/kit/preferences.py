"""What is remembered between starts."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

MOST_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        self._store = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "linreg-gui", "linreg-gui"
        )

    def text(self, key: str, default: str = "") -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else default

    def blob(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def set(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value)

    @property
    def recent(self) -> list[Path]:
        return [Path(path) for i in range(MOST_RECENT) if (path := self.text(f"recent/{i}"))]

    def set_recent(self, paths: list[Path]) -> None:
        self._store.remove("recent")
        for index, path in enumerate(list(dict.fromkeys(paths))[:MOST_RECENT]):
            self.set(f"recent/{index}", str(path))

    def remember(self, path: Path) -> None:
        self.set_recent([path.absolute(), *self.recent])
