"""The state's parts, wired together without a window."""

from types import SimpleNamespace

import pytest

from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.kit.preferences import Preferences
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.commands import RunCommands
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.document import Source
from linreg_gui.gui.state.documents import Documents
from linreg_gui.gui.state.lesson_player import LessonPlayer
from linreg_gui.gui.state.recovery import Recovery
from linreg_gui.gui.state.session import Session


class Desk:
    def __init__(self, qtbot, folder):
        self._qtbot, self.agrees, self.questions = qtbot, False, []
        session = self.session = Session(SAMPLES["plane"].project(), Source("sample", "plane"))
        controller, tasks = self.controller, self.tasks = Controller(session), Tasks(session)
        dialogs = SimpleNamespace(
            file_to_write=lambda *_: folder / "work.linreg",
            confirm=lambda question: self.questions.append(question) or self.agrees,
        )
        self.documents = Documents(session, tasks, dialogs, Preferences())
        loader = self.loader = self.documents.loader
        self.commands = RunCommands(session, controller, tasks)
        self.lessons = LessonPlayer(session, controller, loader, tasks, self.commands.compare)
        self.recovery = Recovery(folder / "recovery", session, controller, loader, tasks)
        self.recovery.look_for_orphans()

    def settle(self):
        self._qtbot.waitUntil(lambda: not (self.tasks.busy or self.controller.active))

    def train(self, epoch):
        self.controller.seek(epoch)
        self.settle()

    def stop(self):
        for part in (self.controller, self.tasks, self.recovery):
            part.stop()


@pytest.fixture
def new_desk(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("linreg_gui.gui.state.recovery.DELAY_MS", 10)
    desks = []
    yield lambda: desks.append(Desk(qtbot, tmp_path)) or desks[-1]
    for desk in desks:
        desk.stop()


@pytest.fixture
def desk(new_desk):
    return new_desk()
