"""The views' tests trust Ink to paint where it is told. These look at the pixels."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from linreg_gui.gui.drawing.ink import DASHED, Ink
from linreg_gui.gui.kit.theme import LIGHT
from tests.gui.strokes import gaps

BLUE = "#0000ff"
BENT = np.array([[20.0, 80], [70, 20], [180, 60]])
ROW = np.column_stack([np.arange(15.0, 190, 15), np.arange(20.0, 80, 5)])


def painted(kind, *arguments, ratio=1, colour=BLUE, **named):
    """The middles of the pixels that took on the colour, on a white area of 200 × 100."""
    image = QImage(200 * ratio, 100 * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill("white")
    with QPainter(image) as painter:
        getattr(Ink(painter, LIGHT, QRectF(0, 0, 200, 100)), kind)(*arguments, **named)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(100 * ratio, -1, 4)[..., 2::-1]
    near = np.abs(pixels - np.array(QColor(colour).getRgb()[:3])).max(axis=-1) < 130
    return (np.argwhere(near)[:, ::-1] + 0.5) / ratio


def distances(points, others):
    return np.linalg.norm(points[:, None] - others, axis=-1).min(axis=1)


def along(line, count=50):
    return np.linspace(line[:-1], line[1:], count, axis=1).reshape(-1, 2)


@pytest.mark.parametrize("count", [2, 400], ids=["few", "crowded"])
def test_a_line_covers_its_points_and_nothing_else(count):
    found = painted("line", along(BENT, count), BLUE, 2)
    assert gaps(found, BENT).max() < 1.5 and distances(along(BENT), found).max() < 1.5


@pytest.mark.parametrize("line", [BENT[1:], along(BENT, 10)], ids=["straight", "bent"])
def test_a_dashed_line_has_gaps(line):
    dashed, solid = painted("line", line, BLUE, 2, DASHED), painted("line", line, BLUE, 2)
    assert gaps(dashed, line).max() < 1.5 and 0.4 < len(dashed) / len(solid) < 0.9


def test_segments_are_not_joined_and_keep_their_slope_when_cut():
    segments = np.array([[[10, 10], [50, 50]], [[10, 90], [50 + 4e8, 50 + 1e8]]])
    found = painted("segments", *segments, BLUE, 2)
    assert gaps(found, segments).max() < 1.5
    assert distances(np.array([[10, 10], [10, 90], [50, 50], [198, 87]]), found).max() < 1.5


def test_a_fill_covers_its_polygon():
    found = painted("fill", BENT, BLUE)
    assert len(found) == pytest.approx(abs(np.linalg.det(BENT[1:] - BENT[0])) / 2, rel=0.02)
    assert_allclose(found.mean(axis=0), BENT.mean(axis=0), atol=0.6)


@pytest.mark.parametrize("ratio", [1, 2])
@pytest.mark.parametrize("points", [ROW[:3], ROW], ids=["ellipses", "sprites"])
def test_dots_are_discs_or_rings(points, ratio):
    discs = painted("dots", points, BLUE, 5, ratio=ratio)
    rings = painted("dots", points, BLUE, 5, hollow=True, ratio=ratio)
    assert distances(discs, points).max() < 6 and distances(points, discs).max() < 1
    assert len(discs) == pytest.approx(len(points) * np.pi * (5 * ratio) ** 2, rel=0.15)
    assert_allclose(distances(rings, points), 5, atol=1.6)
    assert distances(points, rings).max() < 6


def test_a_dot_a_star_and_a_badge_are_centred():
    at = np.array([140.0, 30])
    badge = painted("badge", at, 1, colour=LIGHT.colour(1))
    for found in (painted("dot", *at, BLUE, 6), painted("star", at, BLUE), badge):
        assert_allclose(found.mean(axis=0), at, atol=0.6)
        assert 5 < distances(found, at[None]).max() < 9
    assert len(badge) < len(painted("dot", *at, LIGHT.colour(1), 8, colour=LIGHT.colour(1)))


def test_an_arrow_has_its_head_at_the_end():
    found = painted("arrow", BENT[1], BENT[2], BLUE)
    head = found[gaps(found, BENT[1:]) > 2]
    assert len(head) > 5 and distances(head, BENT[2:]).max() < 12
    assert distances(along(BENT[1:]), found).max() < 2.5


@pytest.mark.parametrize("anchor", [(0, 0), (0.5, 0.5), (1, 1)])
def test_text_hangs_from_its_anchor(anchor):
    found = painted("text", (90, 40), "HHH", BLUE, anchor, size=16, bold=True)
    assert_allclose(found.min(axis=0) + anchor * np.ptp(found, axis=0), [90, 40], atol=8)


def test_a_caption_flows_from_the_left_and_wraps():
    one, many = (painted("footnote", ["HH"] * count, colour=LIGHT.muted) for count in (2, 9))
    assert one[:, 0].min() < 10 and one[:, 0].max() < 70 and one[:, 1].max() < 15
    assert many[:, 1].max() > 15


def test_pyqtgraphs_private_array_is_laid_out_as_ink_assumes():
    """It is no public API, so a new release of pyqtgraph may change it."""
    lines = PrimitiveArray(QLineF, 4)
    lines.resize(2)
    lines.ndarray()[:] = [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert list(lines.instances()) == [QLineF(1, 2, 3, 4), QLineF(5, 6, 7, 8)]
    fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
    fragments.resize(1)
    fragments.ndarray()[:] = np.arange(10)
    (fragment,) = fragments.instances()
    fields = "x y sourceLeft sourceTop width height scaleX scaleY rotation opacity"
    assert [getattr(fragment, name) for name in fields.split()] == list(range(10))
