import errno
import os
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from linreg_gui.core.data.generate import Recipe
from linreg_gui.files.saved.lessons import LessonData, LessonStep
from linreg_gui.files.saved.recovery_folder import RecoveryFolder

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


TERMINATED = """
import os, pathlib, signal, sys, time
from PySide6.QtCore import QTimer
from linreg_gui.gui.kit import failures, jobs
from linreg_gui.gui.shell.app import Application, start_qt
failures.data_folder, perform = lambda: pathlib.Path(sys.argv[1]), jobs.Job.perform
jobs.Job.perform = lambda job: (time.sleep(0.3), perform(job))
application = Application(start_qt())
def edit_and_be_ended():
    application.window.parts.rows.delete([1])
    application.window.parts.choices.change(l2=0.25)
    signal.raise_signal(signal.SIGTERM)
QTimer.singleShot(0, edit_and_be_ended)
sys.exit(application.run())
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
    assert after.session.document.file_state.path == tmp_path / "work.linreg"
    assert after.session.document.unsaved and after.save() and not after.questions


def test_a_folder_that_cannot_be_written_is_said_once(new_desk, qtbot, tmp_path):
    (tmp_path / "recovery").write_text("in the way")
    desk = new_desk()
    desk.choices.change(l2=1)
    qtbot.waitUntil(lambda: desk.session.notice is not None)
    assert "cannot be kept for recovery" in str(desk.session.notice.text)


def test_a_signal_leaves_the_changes_that_were_under_way_to_recover(tmp_path):
    assert (
        subprocess.run([sys.executable, "-c", TERMINATED, tmp_path], timeout=60).returncode == 143
    )
    (index,) = tmp_path.glob("recovery/*/index.json")
    project, _ = RecoveryFolder(index.parent).read()
    assert (len(project.data.table), project.run.settings.l2) == (199, 0.25)


@pytest.mark.parametrize("begun_again", [False, True])
def test_a_lesson_that_was_being_built_comes_back(new_desk, written, begun_again):
    desk = new_desk()
    desk.draft.add(LessonStep("First", data=LessonData(sample="line")))
    desk.draft.retitle("Slopes")
    written("Slopes")
    crash(desk)
    after = new_desk()
    assert "“Slopes”" in str(after.session.offer.text)
    if begun_again:
        after.draft.add(LessonStep("New", data=LessonData(sample="plane")))
        written("My lesson", folders=2)
    after.recovery.recover()
    after.settle()
    assert [step.text for step in after.draft.steps] == ["First", "New"][: 1 + begun_again]
    written("Slopes")
    after.draft.mark_saved(after.draft.version)
    written("", folders=0)


def test_another_computers_work_is_offered_once_its_lock_is_no_longer_renewed(
    new_desk, written, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr("linreg_gui.gui.state.recovery.RENEWAL_MS", 20)
    desk = new_desk()
    desk.commands.keep("mine")
    written("mine")
    (lock,) = tmp_path.glob("recovery/*.lock")
    an_hour_ago = (time.time() - 3600,) * 2
    os.utime(lock, an_hour_ago)
    other = new_desk()
    assert other.recovery.orphans == []  # its window is alive on this computer
    other.stop()
    qtbot.waitUntil(lambda: lock.stat().st_mtime > time.time() - 60)
    crash(desk)
    lock.write_text("4321\npython\nlab-pc-7\nanother-machine\nanother-boot\n")
    after = new_desk()
    assert after.recovery.orphans == []
    os.utime(lock, an_hour_ago)
    qtbot.waitUntil(lambda: after.session.offer is not None)


def test_work_that_does_not_fit_the_disk_leaves_room_for_what_does(desk, written, monkeypatch):
    save = np.save

    def save_if_small(stream, array, **options):
        if array.dtype == float and array.nbytes > 20_000:
            raise OSError(errno.ENOSPC, "No space left on device")
        save(stream, array, **options)

    monkeypatch.setattr(np, "save", save_if_small)
    desk.loader.generate(Recipe(rows=5000))
    desk.commands.keep("large")
    desk.loader.open_sample("line")
    desk.commands.keep("small")
    assert max(path.stat().st_size for path in written("small")) < 20_000
    assert "No space" in str(desk.session.notice.text)
