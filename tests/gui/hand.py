"""The mouse on the Fit view and on sliders, with places in the data's units."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def pixel(app, *place):
    return app["fit_view"].plot.to_pixels(*map(float, place))


def click(app, at, button=LEFT, view="fit_view"):
    QTest.mouseClick(app[view].plot.viewport(), button, pos=app.spot(app[view], at))
    app.settle()


def draw(app, points):
    app.trigger("blank")
    for point in points:
        click(app, pixel(app, *point))


def dragging(app, start, *stops, view="fit_view", settle=True):
    """Yields at each stop, with the button still down."""
    target = app[view].plot.viewport()
    QTest.mousePress(target, LEFT, pos=app.spot(app[view], start))
    for stop in stops:
        QTest.mouseMove(target, app.spot(app[view], stop))
        yield app.settle() if settle else None
    QTest.mouseRelease(target, LEFT, pos=app.spot(app[view], stops[-1]))
    app.settle()


def sliding(app, name, *shares):
    slider = app[name]
    spots = [QPoint(round(share * slider.width()), 10) for share in shares]
    QTest.mousePress(slider, LEFT, pos=spots[0])
    for spot in spots:
        QTest.mouseMove(slider, spot)
        yield app.settle()
    QTest.mouseRelease(slider, LEFT, pos=spots[-1])
    app.settle()


def columns(app):
    return np.array([column.values for column in app.session.project.data.table.columns])


def spot_of(app, number, view="fit_view"):
    spots, numbers = app[view].spots()
    return spots[numbers == number][0]
