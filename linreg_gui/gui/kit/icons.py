"""The few icons, drawn on a 24 × 24 grid."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from linreg_gui.gui.kit.theme import Theme

_RIGHT = ((6, 5), (17, 12), (6, 19))
_LEFT = ((18, 5), (7, 12), (18, 19))
SHAPES: dict[str, list[tuple[tuple[float, float], ...]]] = {
    "play": [((6, 3), (21, 12), (6, 21))],
    "pause": [((5, 4), (10, 4), (10, 20), (5, 20)), ((14, 4), (19, 4), (19, 20), (14, 20))],
    "step_forward": [((9, 5), (16, 12), (9, 19), (7, 17), (12, 12), (7, 7))],
    "step_back": [((15, 5), (8, 12), (15, 19), (17, 17), (12, 12), (17, 7))],
    "to_end": [_RIGHT, ((17, 5), (19.5, 5), (19.5, 19), (17, 19))],
    "to_start": [_LEFT, ((7, 5), (4.5, 5), (4.5, 19), (7, 19))],
    "reset": [((3, 3), (3, 10.5), (10.5, 10.5))],
}


def _canvas() -> QPixmap:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _prepare(painter: QPainter, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(4, 4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))


def transport_icon(shape: str, colour: str) -> QIcon:
    pixmap = _canvas()
    with QPainter(pixmap) as painter:
        _prepare(painter, colour)
        for polygon in SHAPES[shape]:
            painter.drawPolygon([QPointF(*corner) for corner in polygon])
        if shape == "reset":
            painter.setPen(QPen(QColor(colour), 2.5))
            painter.drawArc(QRectF(5, 5, 14.5, 14.5), 16 * 200, 16 * 310)
    return QIcon(pixmap)


def run_icon(colour: int, theme: Theme) -> QIcon:
    pixmap = _canvas()
    with QPainter(pixmap) as painter:
        _prepare(painter, theme.colour(colour))
        painter.drawEllipse(QRectF(0, 0, 24, 24))
        painter.setFont(theme.font(16 / theme.scale, bold=True))
        painter.setPen(QColor(theme.card))
        painter.drawText(QRectF(0, 0, 24, 24), Qt.AlignmentFlag.AlignCenter, str(colour + 1))
    return QIcon(pixmap)
