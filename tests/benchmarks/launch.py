"""From starting the process to the first painted window."""

import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

# Both programs leave once the event loop has finished its first painting.
LEAVE_AFTER_PAINT = """
import os
from PySide6 import QtCore, QtWidgets
class Watch(QtCore.QObject):
    def eventFilter(self, watched, event):
        if event.type() == QtCore.QEvent.Type.Paint:
            QtCore.QTimer.singleShot(0, lambda: os._exit(0))
        return False
def run(*_, loop=QtWidgets.QApplication.exec):
    watch = Watch()
    for widget in QtWidgets.QApplication.allWidgets():
        if isinstance(widget, QtWidgets.QGraphicsView):
            widget.viewport().installEventFilter(watch)
    loop()
QtWidgets.QApplication.exec = run
"""
PROGRAMS = {
    "linreg-gui": "from linreg_gui.cli import main; main([])",
    "bare pyqtgraph, four plots": """
import pyqtgraph as pg
application = pg.mkQApp()
window = pg.GraphicsLayoutWidget(size=(1366, 768))
for index in range(4):
    window.addPlot(*divmod(index, 2)).plot([1, 3, 2])
window.show()
application.exec()
""",
}


def seconds(program, folder):
    began = perf_counter()
    command = [sys.executable, "-c", LEAVE_AFTER_PAINT + program]
    # With bytecode, as in any installed copy.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    environment |= {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
    subprocess.run(command, check=True, capture_output=True, env=environment)
    return perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        rounds = [[seconds(program, folder) for program in PROGRAMS.values()] for _ in range(11)]
    ours, bare = map(median, zip(*rounds, strict=True))
    for name, time in zip(PROGRAMS, (ours, bare), strict=True):
        print(f"{name}: {1000 * time:.0f} ms (median of 11)")
    print(f"ratio: {ours / bare:.2f}")


if __name__ == "__main__":
    main()
