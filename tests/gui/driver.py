"""Works the real window as a user would. Only the system's modal dialogs are stood in for."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QFileDialog, QMessageBox, QWidget

from linreg_gui.gui.shell.main_window import MainWindow
from linreg_gui.gui.state import reporter

LEFT = Qt.MouseButton.LeftButton
PATIENCE_MS = 30_000


class Driver:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot = qtbot
        self.paths = []  # what the next file dialogs answer
        self.answer = QMessageBox.StandardButton.Discard
        self.questions = []
        self.failures = []  # unexpected exceptions that the window caught

        def choose(*_):
            return str(self.paths.pop(0)) if self.paths else "", ""  # or else Cancel

        def ask(box):
            self.questions.append(box.text())
            return self.answer

        log = reporter.log_failure
        monkeypatch.setattr(QFileDialog, "getOpenFileName", choose)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
        monkeypatch.setattr(QMessageBox, "exec", ask)
        monkeypatch.setattr(reporter, "log_failure", lambda e: self.failures.append(e) or log(e))
        self.take(MainWindow())

    def take(self, window):
        self.window = window
        window.showNormal()
        window.resize(1366, 740)
        QTest.qWait(0)  # a window that was just closed may still take the focus with it
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)

    @property
    def parts(self):
        return self.window.parts

    @property
    def session(self):
        return self.window.parts.session

    @property
    def run(self):
        return self.session.run

    @property
    def cursor(self):
        return self.session.epoch

    @property
    def weights(self):
        return self.run.weights(self.cursor)

    @property
    def banner(self):
        return self.window.banner.message.text()

    @property
    def page(self):
        return self.window.parts.tabs.page

    def __getitem__(self, name):
        widget = self.window.findChild(QWidget, name)
        assert widget is not None, name
        if self.window.sidebar.model.isAncestorOf(widget) and name != "model":
            self["model"].setChecked(True)
        return widget

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        """Until loading is done and the cursor has arrived where it was sent."""
        parts = self.parts

        def at_rest():
            QTest.qWait(0)  # a view that has just been shown may ask for more work
            return not parts.jobs.busy and parts.queue.is_settled

        self.until(lambda: at_rest() and at_rest())

    def trigger(self, name, path=None):
        self.paths += [path] if path else []
        self.window.findChild(QAction, name).trigger()
        self.settle()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(key))
            self.settle()

    def click(self, widget):
        widget = self[widget] if isinstance(widget, str) else widget
        assert widget.isVisible() and widget.isEnabled()
        on_box = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else QPoint()
        QTest.mouseClick(widget, LEFT, pos=on_box)
        self.settle()

    def type(self, name, text):
        field = self[name]
        assert field.isVisible() and field.isEnabled()
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, str(text))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def choose(self, name, text):
        box = self[name]
        assert box.findText(text) >= 0, [box.itemText(i) for i in range(box.count())]
        box.setCurrentText(text)
        self.settle()

    def tick(self, feature, on=True):
        (item,) = [
            i
            for i in self["features"].findItems(feature, Qt.MatchFlag.MatchStartsWith)
            if i.data(Qt.ItemDataRole.UserRole) == feature
        ]
        item.setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)
        self.settle()

    def fix(self, text):
        (button,) = [b for b in self.window.banner.buttons if text in b.text()]
        self.until(button.isVisible)  # a layout shows a new widget on its next turn
        self.click(button)

    def open(self, path):
        self.trigger("open", path)

    def spot(self, view, pixel):
        """A pixel of a plot's area, as a position on its widget."""
        return view.plot.mapFromScene(view.plot.box.mapToScene(QPointF(*map(float, pixel))))

    def drag(self, view, start, end, wait=True):
        target = view.plot.viewport()
        QTest.mousePress(target, LEFT, pos=self.spot(view, start))
        QTest.mouseMove(target, self.spot(view, end))
        QTest.mouseRelease(target, LEFT, pos=self.spot(view, end))
        if wait:
            self.settle()
