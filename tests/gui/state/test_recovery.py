import subprocess
import sys
from contextlib import suppress

import pytest
from numpy.testing import assert_array_equal

from linreg_gui.core.data.generate import Recipe

KILLED = """
import os, pathlib, sys
from PySide6.QtCore import QTimer
from linreg_gui.gui.kit import failures
from linreg_gui.gui.shell.app import Application, start_qt
from linreg_gui.gui.state import recovery
folder = pathlib.Path(sys.argv[1])
failures.data_folder, recovery.DELAY_MS = lambda: folder, 50
application = Application(start_qt())
application.window.parts.choices.change(l2=0.25)
timer = QTimer(interval=20)
timer.timeout.connect(lambda: any(folder.glob("recovery/*/index.json")) and os._exit(9))
timer.start()
application.run()
"""


@pytest.fixture
def written(qtbot, tmp_path):
    """Waits until the folders hold this text, and gives their arrays."""

    def wait(text, folders=1):
        def indexes():
            return [path.read_text("utf-8") for path in tmp_path.glob("recovery/*/index.json")]

        def holds():
            with suppress(OSError):  # a file may be going just now
                return len(indexes()) == folders and text in "".join(indexes())
            return False

        qtbot.waitUntil(holds)
        qtbot.wait(30)
        return set(tmp_path.glob("recovery/*/*.npy"))

    return wait


def crash(desk):
    desk.stop()
    for claim in desk.recovery.claims.values():
        claim.release()


def test_after_a_kill_the_next_start_offers_the_work(tmp_path, request):
    folder = tmp_path / "data"
    assert subprocess.run([sys.executable, "-c", KILLED, folder], timeout=60).returncode == 9
    app = request.getfixturevalue("app")
    app.click("sample_line")
    assert "Unsaved work on “Plane”" in app.banner
    app.trigger("recover")
    assert app.run.settings.l2 == 0.25 and not app.window.named_actions["recover"].isEnabled()
    assert app.window.close() and app.questions and not folder.exists()


def test_the_work_comes_back_whole_and_its_data_are_written_once(new_desk, written):
    desk = new_desk()
    desk.loader.generate(Recipe(rows=5000))
    large = {path for path in written("5000") if path.stat().st_size > 40_000}
    desk.train(7)
    desk.commands.keep("mine")
    desk.choices.choose("y", ["x₂"])
    assert len(large) == 4 and large < written("mine")
    crash(desk)
    after = new_desk()
    after.recovery.recover()
    after.settle()
    (ours,), (theirs,) = desk.session.project.kept, after.session.project.kept
    assert (theirs.name, after.session.run.spec.features) == ("mine", ("x₂",))
    assert_array_equal(theirs.run.weight_history(), ours.run.weight_history())


def test_two_windows_leave_each_other_alone(new_desk, written):
    one = new_desk()
    one.commands.keep("first")
    written("first")
    other = new_desk()
    other.commands.keep("second")
    written("second", folders=2)
    assert other.recovery.orphans == []
    other.recovery.close()
    assert written("first")


def test_saving_or_undoing_leaves_nothing_to_recover(desk, written):
    desk.choices.change(l2=0.25)
    written("0.25")
    desk.rewinding.undo()
    assert not written("", folders=0)
    desk.rewinding.redo()
    written("0.25")
    desk.save()
    assert not written("", folders=0)


def test_runs_that_only_undo_holds_are_offered_too_and_outlast_a_clean_exit(new_desk, written):
    desk = new_desk()
    desk.commands.keep("mine")
    desk.loader.open_sample("line")
    desk.train(3)
    desk.loader.open_sample("plane")
    written("mine", folders=2)
    crash(desk)
    new_desk().recovery.close()
    after = new_desk()
    assert sorted(str(orphan.index.title) for orphan in after.recovery.orphans) == ["Line", "Plane"]
    after.recovery.discard()
    after.recovery.discard()
    assert not written("", folders=0) and after.session.offer is None


def test_a_recovered_project_still_knows_its_file(new_desk, written, tmp_path):
    desk = new_desk()
    desk.save()
    desk.choices.change(l2=0.25)
    written("0.25")
    crash(desk)
    after = new_desk()
    after.recovery.recover()
    after.settle()
    assert after.session.document.home.path == tmp_path / "work.linreg"
    assert after.session.document.unsaved and after.save() and not after.questions


def test_a_folder_that_cannot_be_written_is_said_once(new_desk, qtbot, tmp_path):
    (tmp_path / "recovery").write_text("in the way")
    desk = new_desk()
    desk.choices.change(l2=1)
    qtbot.waitUntil(lambda: desk.session.notice is not None)
    assert "cannot be kept for recovery" in str(desk.session.notice.text)
