"""Random things to do through the real widgets. None of them waits for the window.

A hurried user sees a window that lags. So a move is only drawn if it means the same in every
state that the window may still show: a box is not set to what it may already hold, and a row is
not named unless it has been there all along.
"""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit

from tests.gui.driver import LEFT
from tests.gui.hand import spot_of

STAYING_ROWS = range(2, 26)  # by their numbers; the later ones may be deleted
VALUES = {
    "loss": [0, 1, 2, 3],
    "optimizer": [0, 1, 2],
    "gaps": [0, 1],
    "learning_rate": ["0.02", "0.05", "9", "-1"],
    "epochs": ["12", "40", "300"],
    "l2": ["0.5", "2"],
    "degree": [1, 2, 3],
    "test_fraction": [0, 25, 50],
    "standardize": [True, False],
    "fit_intercept": [True, False],
    "log_target": [True, False],
    "x1": [True, False],
    "x2": [True, False],
    "x3": [True, False],
}
COMMANDS = """undo undo undo undo redo redo to_end to_end to_end to_start step_forward
    step_forward_ten step_back reset keep clear_runs no_test_file""".split()  # noqa: SIM905
WRITES = {
    "export_json": ".json",
    "export_csv": ".csv",
    "export_data": ".data.csv",
    "export_history": ".history.csv",
    "save_as": ".linreg",
}


def trigger(app, name, path=None):
    app.paths[:] = [path] if path else []
    app.window.named_actions[name].trigger()


def write(app, action, name):
    trigger(app, action, app.folder / name)


def race(app, key):
    """It starts to play, and where that has got to would depend on the clock."""
    trigger(app, f"compare_{key}")
    trigger(app, "to_end")


def control(app, name):
    features = app["features"].findItems(name, Qt.MatchFlag.MatchStartsWith)
    return features[0] if features else app[name]


def value_of(app, name):
    widget = control(app, name)
    if isinstance(widget, QComboBox):
        return widget.currentIndex()
    if isinstance(widget, QAbstractButton):
        return widget.isChecked()
    if isinstance(widget, QLineEdit):
        return widget.text()
    if hasattr(widget, "checkState"):
        return widget.checkState() == Qt.CheckState.Checked
    return widget.value()


def set_control(app, name, value):
    widget = control(app, name)
    if isinstance(widget, QComboBox):
        widget.setCurrentIndex(value)
    elif isinstance(widget, QAbstractButton):
        widget.click()
    elif hasattr(widget, "checkState"):
        widget.setCheckState(Qt.CheckState.Checked if value else Qt.CheckState.Unchecked)
    else:
        widget.selectAll()
        QTest.keyClicks(widget, str(value))
        QTest.keyClick(widget, Qt.Key.Key_Return)


def go_to_row(app, number, column=0):
    trigger(app, "tab_table")
    table = app["table"]
    (row,) = table.model().table.rows([number])
    table.clearSelection()
    table.setCurrentIndex(table.model().index(int(row), column))
    return table


def type_in_cells(app, cells):
    for number, column, text in cells:
        table = go_to_row(app, number, column)
        table.edit(table.currentIndex())
        editor = table.indexWidget(table.currentIndex())
        editor.setText(text)
        table.commitData(editor)
        table.closeEditor(editor, table.itemDelegate().EndEditHint.NoHint)


def act_on_row(app, action, number):
    go_to_row(app, number)
    trigger(app, action)


def add_a_row(app):
    trigger(app, "tab_table")
    app["add_row"].click()


def drag(target, spots):
    QTest.mousePress(target, LEFT, pos=spots[0])
    for spot in spots[1:]:
        QTest.mouseMove(target, spot)
        QTest.qWait(0)
    QTest.mouseRelease(target, LEFT, pos=spots[-1])


def drag_a_point(app, number, heights):
    view = app["fit_view"]
    start = app.spot(view, spot_of(app, number))
    drag(view.plot.viewport(), [start + QPoint(0, height) for height in (0, *heights)])


def drag_the_lasso(app, shares):
    """It sets out from both ends, so that it moves wherever it stood."""
    slider = app["l1_slider"]
    slider.setSliderDown(True)
    for share in (1, 0, *shares):
        slider.setValue(round(share * slider.maximum()))
        QTest.qWait(0)
    slider.setSliderDown(False)


class Moves:
    """Draws one move after another, as it watches the window of a user who waits."""

    def __init__(self, app, random, files):
        self._app, self._random, self._files = app, random, files
        self._pick = random.choice
        self._may_show = defaultdict(set)  # each control's values since it was last touched
        self._deletable = list(range(STAYING_ROWS.stop, 42))
        self._first_file_state = app.session.document.file_state
        self._same_data = True
        self._count = 0

    def draw(self):
        self._count += 1
        self._same_data &= self._app.session.document.file_state is self._first_file_state
        if self._count == 1 and self._random.random() < 0.4:
            # Only now is the picture sure to be the same for both users.
            heights = [self._random.randint(8, 40) for _ in range(4)]
            return partial(drag_a_point, number=self._pick(STAYING_ROWS), heights=heights)
        kinds = {self._command: 10, self._write: 4, self._race: 0.7, self._open: 0.5}
        if self._same_data:
            for name in VALUES:
                self._may_show[name].add(value_of(self._app, name))
            kinds |= {self._control: 9, self._cells: 4, self._rows: 4, self._lasso: 1.5}
            kinds[self._test_file] = 1
        (kind,) = self._random.choices(list(kinds), list(kinds.values()))
        return kind()

    def _command(self):
        return partial(trigger, name=self._pick(COMMANDS))

    def _write(self):
        action = self._pick(list(WRITES))
        return partial(write, action=action, name=f"{self._count}{WRITES[action]}")

    def _race(self):
        return partial(race, key=self._pick(["rates", "scaling", "losses"]))

    def _open(self):
        return partial(trigger, name="open", path=self._files["other"])

    def _test_file(self):
        return partial(trigger, name="test_file", path=self._files["test"])

    def _control(self):
        name, value = self._pick(
            [
                (name, value)
                for name, values in VALUES.items()
                for value in values
                if value not in self._may_show[name]
            ]
        )
        self._may_show[name] = {value}
        return partial(set_control, name=name, value=value)

    def _cells(self):
        def cell():
            number = f"{self._random.uniform(-2, 9):.6f}"
            text = self._pick([number, number, number, ""])
            return self._pick(STAYING_ROWS), self._random.randrange(4), text

        return partial(type_in_cells, cells=[cell() for _ in range(self._pick([1, 1, 3]))])

    def _rows(self):
        kind = self._pick(["exclude", "exclude", "delete", "add"])
        if kind == "add":
            return add_a_row
        if kind == "delete":
            return partial(act_on_row, action="delete_rows", number=self._deletable.pop())
        return partial(act_on_row, action="exclude_rows", number=self._pick(STAYING_ROWS[:3]))

    def _lasso(self):
        return partial(drag_the_lasso, shares=[self._random.uniform(0.1, 0.5) for _ in range(3)])
