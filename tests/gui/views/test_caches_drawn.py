"""A recording paints every layer afresh, so it cannot see a stale one. This test can."""

import numpy as np

from tests.gui.showing import show
from tests.reference import uneven


def pixels(plot):
    image = plot.grab(plot.mapFromScene(plot.box.sceneBoundingRect()).boundingRect()).toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)


def test_the_screen_keeps_up_with_changes(app):
    show(app, *uneven())
    changes = [
        ("landscape", lambda: app.choose("landscape_held", "others at cursor")),
        ("landscape", lambda: app.type("epoch", 9)),
        ("fit", lambda: app.choose("fit_second", "x3")),
        ("fit", lambda: app.drag(app["fit_view"], (100, 100), (160, 110))),
        ("loss", lambda: app.type("epoch", 18)),
        ("weights", lambda: app.type("epoch", 27)),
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
