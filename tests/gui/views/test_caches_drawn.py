"""A recording paints every layer afresh, so it cannot see a stale one. This test can."""

import numpy as np

from tests.gui.showing import finish, show_finished
from tests.reference import uneven


def pixels(plot):
    image = plot.grab(plot.mapFromScene(plot.box.sceneBoundingRect()).boundingRect()).toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)


def test_the_screen_keeps_up_with_changes(app):
    show_finished(app, *uneven())
    changes = [
        ("landscape", lambda: app.choose("landscape_held", "others at cursor")),
        ("landscape", lambda: app.type("epoch", 9)),
        ("fit", lambda: app.choose("fit_second", "x3")),
        ("fit", lambda: app.trigger("orbit_left")),
        ("loss", lambda: (app.type("learning_rate", 0.05), finish(app, 9))),
        ("weights", lambda: (app.type("learning_rate", 0.005), finish(app, 9))),
    ]
    for key, change in changes:
        plot = app[f"{key}_view"].plot
        before = pixels(plot)
        change()
        cached = pixels(plot)
        plot.set_caching(False)
        fresh = pixels(plot)
        plot.set_caching(True)
        assert not np.array_equal(before, cached), key
        assert (np.abs(cached - fresh).max(axis=1) > 10).sum() < 50, key
