"""What differs on other systems, as far as it can be brought about on this one."""

import os
import shlex
import subprocess
import sys

import pytest
from PySide6.QtCore import QThread
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QFileDialog

from linreg_gui.cli import main
from linreg_gui.gui.kit.platform_keys import keys_for
from linreg_gui.gui.shell.app import _Finder
from tests.reference import uneven, write_csv


def test_workers_have_room_for_blas(app):
    assert all(thread.stackSize() >= 8 * 2**20 for thread in app.window.findChildren(QThread))


def test_no_two_actions_share_a_key_on_macos_either(app):
    usual = [
        keys.toString()
        for action in app.window.named_actions.values()
        for keys in action.shortcuts()
    ]
    on_mac = [keys.toString() for keys in keys_for(*usual, platform="darwin")]
    assert len(set(usual)) == len(usual) and len(set(on_mac)) == len(on_mac) and "F11" not in on_mac


def test_a_file_from_the_finder_opens(app, tmp_path):
    event = QFileOpenEvent(str(write_csv(tmp_path / "a.csv", *uneven())))
    assert _Finder(app.parts.documents.open).eventFilter(app.window, event)
    app.settle()
    assert app.run.spec.table.name == "a.csv"


@pytest.mark.parametrize(
    ("typed", "chosen", "written"),
    [
        ("a.png", "SVG (*.svg)", "a.svg"),
        ("a", "SVG (*.svg)", "a.svg"),
        ("a.svg", "PNG (*.png)", "a.svg"),
    ],
)
def test_the_chosen_filter_decides_the_format(app, tmp_path, monkeypatch, typed, chosen, written):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / typed), chosen))
    app.parts.exporter.save_picture([app["loss_view"]])
    app.settle()
    assert [path.name for path in tmp_path.glob("a*")] == [written]
    assert (tmp_path / written).read_bytes().startswith(b"<?xml")


@pytest.mark.parametrize("program", ["command", "script"])
def test_a_western_pipe_and_a_closed_one(tmp_path, program):
    path = write_csv(tmp_path / "a.csv", *uneven(), ["面积", "x₂", "ü"])
    main(["fit", str(path), f"-o{tmp_path / 'a.py'}"])
    command = [
        sys.executable,
        *(
            [tmp_path / "a.py"]
            if program == "script"
            else ["-m", "linreg_gui", "fit", path, "--target=y"]
        ),
    ]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"") and b"(intercept)" in done.stdout
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    ) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_starts_this_program(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["--desktop-entry"]) == 0
    entry = (tmp_path / "applications" / "linreg-gui.desktop").read_text()
    command = shlex.split(entry.split("Exec=")[1].splitlines()[0].replace("%f", "--version"))
    assert subprocess.check_output(command, text=True).startswith("linreg-gui 0.")
    assert "*.linreg" in (tmp_path / "mime" / "packages" / "linreg-gui.xml").read_text()
