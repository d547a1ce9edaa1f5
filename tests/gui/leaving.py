"""Starts the real program, sets it training at full speed, and leaves it in one of three ways."""

import os
import signal
import subprocess
import sys

WAYS = {"close": 0, "Ctrl+Q": 0, "Ctrl+C": 130}  # and the exit status of each


def leave(way, folder, after_ms=100):
    """Returns the exit status and whatever was printed as an error."""
    command = [sys.executable, "-m", "tests.gui.leaving", way, str(after_ms)]
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            assert process.stdout.readline() == "training\n"
            if way == "Ctrl+C":
                process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    harmless = ("This plugin does not support", "XDG_RUNTIME_DIR")
    lines = [line for line in errors.splitlines() if not any(text in line for text in harmless)]
    return process.returncode, "\n".join(lines)


def main(way, after_ms):
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    from linreg_gui.gui.shell.app import Application, start_qt

    application = Application(start_qt())
    window = application.window
    window.activateWindow()
    window.parts.choices.change(epochs=10**6)
    window.parts.controller.run_to_end()

    def go():
        if not (window.parts.session.epoch and window.isActiveWindow()):
            QTimer.singleShot(20, go)
            return
        print("training" if window.parts.controller.active else "idle", flush=True)
        if way == "close":
            window.close()
        elif way == "Ctrl+Q":
            QTest.keySequence(window, QKeySequence(way))

    QTimer.singleShot(after_ms, go)
    return application.run()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
