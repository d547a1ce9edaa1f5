import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.gui.driver import LEFT


def test_the_menu_names_the_step_and_the_controls_follow(app):
    undo, redo = app.window.named_actions["undo"], app.window.named_actions["redo"]
    assert not undo.isEnabled() and not redo.isEnabled()
    app.type("learning_rate", "0.05")
    app.click("sample_line")
    assert undo.text() == "Undo: Open Line"
    app.press("Ctrl+Z")
    assert (undo.text(), redo.text()) == ("Undo: Change Learning rate", "Redo: Open Line")
    assert app["sample_plane"].isChecked() and app["features"].count() == 2
    app.press("Ctrl+Z")
    assert app["learning_rate"].text() == "0.01"
    app.press("Ctrl+Shift+Z")
    assert app["learning_rate"].text() == "0.05"


@pytest.mark.parametrize("name", ["rate_slider", "noise", "landscape_view"])
def test_a_drag_is_one_step(app, name):
    app.press("End")
    app["source"].setCurrentIndex(2)
    target = app[name].plot.viewport() if name == "landscape_view" else app[name]
    y, projects = target.height() // 2, [app.session.project]
    for start in (60, 100):
        QTest.mousePress(target, LEFT, pos=QPoint(start, y))
        for x in (start + 10, start + 20, start + 30):
            QTest.mouseMove(target, QPoint(x, y))
        QTest.mouseRelease(target, LEFT, pos=QPoint(x, y))
        app.settle()
        projects.append(app.session.project)
    for earlier in projects[1::-1]:
        assert app.session.project != earlier
        app.trigger("undo")
        assert app.session.project == earlier
