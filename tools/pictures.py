"""Make the manual's pictures with the real window: ./run tool pictures"""

import os
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from linreg_gui.files.saved.lessons import bundled_lessons
from linreg_gui.gui.export import recording
from linreg_gui.gui.export.figures import Figure
from linreg_gui.gui.kit import failures
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.shell.app import Application
from linreg_gui.gui.shell.main_window import MainWindow

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1366, 768)


def settle(window: MainWindow) -> None:
    parts = window.parts
    QTest.qWait(20)
    while parts.controller.active or parts.jobs.busy:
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


def film_a_drag(window: MainWindow) -> None:
    """Train on ten drawn points, then drag one of them away with the mouse."""
    do(window, "theme_light", "blank")
    heights = [1.4, 2.6, 2.5, 4.1, 4.2, 5.5, 5.6, 7.0, 7.1, 8.4]
    window.parts.rows.add({"x": [0.5 + i for i in range(10)], "y": heights})
    do(window, "to_end")
    views = window.parts.tabs.visible_views()
    frames = list(recording.film(views, window.parts.session.run))[::2]
    window.render_frame()
    plot, figure = views[0].plot, Figure(views)

    def spot(x: float, y: float) -> QPoint:
        return QPoint(
            plot.mapFromScene(plot.box.mapToScene(QPointF(*plot.to_pixels(x, y).tolist())))
        )

    QTest.mousePress(plot.viewport(), Qt.MouseButton.LeftButton, pos=spot(9.5, 8.4))
    for swing in np.sin(np.linspace(0, 2.5, 45)).tolist():
        QTest.mouseMove(plot.viewport(), at := spot(9.5 - swing, 8.4 - 8 * swing))
        frames.append(recording.Still.of(figure.image(frames[0].width / figure.size.width())))
    QTest.mouseRelease(plot.viewport(), Qt.MouseButton.LeftButton, pos=at)
    recording.write_gif(FOLDER / "training.gif", frames, lambda _: None)


def make_pictures(window: MainWindow) -> None:
    window.showNormal()
    window.resize(SIZE[0], 690)
    film_a_drag(window)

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

    window.parts.documents.open(bundled_lessons()[3])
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
