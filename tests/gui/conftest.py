import gc
import sys
import threading
import time
from contextlib import contextmanager
from math import inf

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, QThread

from linreg_gui.gui.kit import failures, jobs
from linreg_gui.gui.kit.language import use_language
from linreg_gui.gui.state import queue
from tests.gui.driver import Driver


@pytest.fixture(scope="session")
def styled(qapp):
    qapp.setStyle("Fusion")
    gc.freeze()  # so that collecting after each test is quick


@pytest.fixture(autouse=True)
def own_settings(styled, tmp_path, monkeypatch):
    """No test touches the user's preferences, log or unsaved work, or follows their language."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "conf"))
    monkeypatch.setattr(failures, "data_folder", lambda: tmp_path / "data")
    use_language("en")
    yield
    use_language("en")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """However busy the machine is, a change on small data lands at once, and waits its turn."""
    monkeypatch.setattr(jobs, "QUICK", 5.0)
    monkeypatch.setattr(queue, "MAX_WAIT", inf)


@pytest.fixture(autouse=True)
def traced_jobs(monkeypatch):
    """Python does not pass a tracer on to Qt's threads, so coverage would miss their work."""
    perform = jobs.Job.perform

    def perform_traced(job):
        if sys.gettrace() is None:
            sys.settrace(threading.gettrace())
        perform(job)

    if threading.gettrace():
        monkeypatch.setattr(jobs.Job, "perform", perform_traced)


@pytest.fixture
def slow_jobs(monkeypatch):
    """Within this, no job is quick, and each first sleeps for `delay()` seconds."""

    @contextmanager
    def slow(delay=lambda: 0.02):
        perform = jobs.Job.perform

        def perform_later(job):
            until = time.perf_counter() + delay()
            while time.perf_counter() < until and not job.cancelled:
                time.sleep(0.001)
            perform(job)

        with monkeypatch.context() as patch:
            patch.setattr(jobs, "QUICK", 0.0)
            patch.setattr(jobs.Job, "perform", perform_later)
            yield

    return slow


@pytest.fixture
def app(qtbot, monkeypatch):
    driver = Driver(qtbot, monkeypatch)
    yield driver
    window = driver.window
    window.close_without_asking()
    assert not any(thread.isRunning() for thread in window.findChildren(QThread))
    window.deleteLater()
    assert driver.failures == []
