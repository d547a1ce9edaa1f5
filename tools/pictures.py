"""Make the manual's pictures with the real window: ./run tool pictures"""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from linreg_gui.files.saved.lessons import bundled_lessons
from linreg_gui.gui.export import recording
from linreg_gui.gui.kit import failures
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.shell.app import Application
from linreg_gui.gui.shell.main_window import MainWindow

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1366, 768)


def settle(window: MainWindow) -> None:
    while window.parts.tasks.busy or window.parts.controller.active:
        QTest.qWait(20)
    QTest.qWait(200)


def do(window: MainWindow, *actions: str) -> None:
    settle(window)
    for action in actions:
        window.named_actions[action].trigger()
        settle(window)


def shoot(window: MainWindow, name: str) -> None:
    window.showNormal()
    window.resize(*SIZE)
    settle(window)
    path = FOLDER / f"{name}.png"
    window.grab().save(str(path))
    Image.open(path).convert("RGB").save(path, optimize=True)


def make_pictures(window: MainWindow) -> None:
    window.showNormal()
    window.resize(SIZE[0], 690)
    do(window, "theme_light", "to_end")
    frames = list(recording.film(window.parts.tabs.visible_views(), window.parts.session.run))
    recording.write_gif(FOLDER / "training.gif", frames, lambda _: None)

    window.parts.loader.open_sample("penguins")
    do(window, "to_end")
    window.parts.controller.seek(60)
    shoot(window, "train")

    window.parts.loader.open_sample("line")
    do(window, "tab_steps", "step_forward", *["next_stage"] * 3)
    shoot(window, "steps")

    window.parts.loader.open_sample("houses")
    do(window, "theme_dark", "tab_results", "to_end")
    shoot(window, "results")

    window.parts.documents.open(bundled_lessons()[2])
    do(window, "theme_light", "present")
    while (window.parts.lessons.index, window.parts.lessons.state) != (2, "answered"):
        window.parts.lessons.forward()
        if window.parts.controller.active:
            window.parts.controller.run_to_end()
        settle(window)
    shoot(window, "presenting")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qt = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        failures.data_folder = lambda: Path(folder) / "data"
        Preferences().set("language", "en")
        window = Application(qt).window
        make_pictures(window)
        window.close_without_asking()


if __name__ == "__main__":
    main()
