import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, QThread

from linreg_gui.gui.kit import failures
from linreg_gui.gui.kit.language import use_language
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


@pytest.fixture
def app(qtbot, monkeypatch):
    driver = Driver(qtbot, monkeypatch)
    yield driver
    window = driver.window
    window.close_without_asking()
    assert not any(thread.isRunning() for thread in window.findChildren(QThread))
    window.deleteLater()
    assert driver.failures == []
