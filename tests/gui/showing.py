"""Puts a run on the screen. The tests of what is drawn reach into the window only from here."""

from PySide6.QtTest import QTest

from linreg_gui.core.base.messages import say
from linreg_gui.gui.state.document import Document, Source
from tests.gui.answers import EPOCHS, RATE
from tests.reference import project_of


def show(app, X, y, at=3, telling_plane=False, **settings):
    """Train as far as the epoch `at`. The landscape has the first two weights, in their order."""
    settings = {"learning_rate": RATE, "epochs": EPOCHS, "standardize": False} | settings
    document = Document(project_of(X, y, **settings), Source("pasted"))
    app.session.open(app.parts.queue.edit(say("Show")), document)
    app.type("epoch", at)
    if not telling_plane and (view := app["landscape_view"]).isVisible():
        view.choose({"axis_0": 0, "axis_1": 1})


def show_finished(app, X, y, at=3, **settings):
    """Train to the end, then go back to the epoch `at`."""
    show(app, X, y, EPOCHS, **settings)
    app.type("epoch", at)


def finish(app, at):
    app.type("epoch", EPOCHS)
    app.type("epoch", at)


def show_two_runs(app, X, y, rate, at=3):
    """Run 1 is kept, at the usual rate. Run 2 is the current one, at this rate."""
    show_finished(app, X, y, at=0)
    app.type("learning_rate", rate)
    finish(app, at)


def show_stage(app, number, batch=1):
    """Both count from 1, as the window does."""
    app.trigger("tab_steps")
    for _ in range(batch - 1):
        app.click("stage_5")
        app.click("next_stage_button")
    app.click(f"stage_{number}")


def hover(app, view, pixel):
    QTest.mouseMove(view.plot.viewport(), app.spot(view, pixel + 30))  # or it might not move
    QTest.mouseMove(view.plot.viewport(), app.spot(view, pixel))
    app.settle()
