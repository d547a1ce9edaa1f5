"""The learning rate on a log scale, with this data's fastest rate and stability limit."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen

from linreg_gui.core.base.text import digits_to_differ, number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.forecast.rates import automatic_rate
from linreg_gui.core.forecast.stability import fastest_rate, stability_limit
from linreg_gui.core.training.plan import Plan
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.theme import LIGHT, Theme
from linreg_gui.gui.kit.widgets import Slider

STEPS_A_DECADE = 40
INSET, HEIGHT = 9, 38  # pixels, before the theme's scale


def rate_setting(plan: Plan, rate: float) -> dict[str, Any]:
    """The slider's marks belong to the optimiser in force, so that one stays."""
    method = plan.problem.method
    return {"learning_rate": rate} | ({} if method == "gd" else {"optimizer": method})


class RateSlider(Slider):
    def __init__(self, key: str, slide: Callable[..., None]) -> None:
        def take(position: int) -> None:
            slide(**rate_setting(self._plan, float(f"{10 ** (position / STEPS_A_DECADE):.2g}")))

        super().__init__(
            key,
            tr("Learning rate"),
            tr("How far each step goes; in the hatched range, the loss grows."),
            take,
        )
        self.setFixedHeight(HEIGHT)
        self._plan: Plan
        self._theme = LIGHT
        self.limit: float | None = None
        self.fastest: float | None = None

    def show_plan(self, plan: Plan | None, theme: Theme, marked: bool) -> None:
        """Without a plan there is no rate, and nothing to set the scale by."""
        self._theme = theme
        self.setFixedHeight(round(HEIGHT * theme.scale))
        self.setEnabled(plan is not None)
        if plan is None:
            self.limit = self.fastest = None
            self.update()
            return
        self._plan = plan
        problem = plan.problem
        self.limit, self.fastest = stability_limit(problem), fastest_rate(problem)
        middle = math.log10(self.limit or 10 * automatic_rate(problem))
        self.limit = self.limit if marked else None
        with QSignalBlocker(self):
            if not self.isSliderDown():
                self.setRange(*(round(STEPS_A_DECADE * (middle + end)) for end in (-3.3, 1.5)))
                self.setValue(round(STEPS_A_DECADE * math.log10(plan.rate)))
        self.update()

    @property
    def _width(self) -> float:
        return self.width() / self._theme.scale

    def value_at(self, event: QMouseEvent) -> int:
        share = (event.position().x() / self._theme.scale - INSET) / (self._width - 2 * INSET)
        return round(self.minimum() + share * (self.maximum() - self.minimum()))

    def _x(self, position: float) -> float:
        share = (position - self.minimum()) / max(self.maximum() - self.minimum(), 1)
        return INSET + share * (self._width - 2 * INSET)

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.scale, theme.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.border))
            painter.drawRoundedRect(QRectF(INSET, 8, self._width - 2 * INSET, 5), 2, 2)
            if self.limit:
                self._paint_marks(painter, self.limit)
            if self.isEnabled():
                painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.card), 2))
                painter.setBrush(QColor(theme.accent))
                painter.drawEllipse(QPointF(self._x(self.value()), 10.5), 7.5, 7.5)

    def _paint_marks(self, painter: QPainter, limit: float) -> None:
        theme = self._theme
        x = self._x(STEPS_A_DECADE * math.log10(limit))
        unstable = QRectF(x, 4, self._width - INSET - x, 13)
        painter.fillRect(unstable, QColor(theme.tint(theme.danger, 0.15)))
        painter.fillRect(unstable, QBrush(QColor(theme.danger), Qt.BrushStyle.BDiagPattern))
        painter.fillRect(QRectF(x - 1, 2, 2, 20), QColor(theme.danger))
        font = self.font()
        font.setPixelSize(11)
        width = QFontMetricsF(font).horizontalAdvance
        painter.setFont(font)
        painter.setPen(QColor(theme.danger))
        digits = digits_to_differ(limit, self.fastest or 0, 5)
        text = tr("limit {rate}", rate=number(limit, digits))
        left = min(x + 1, self._width - width(text))
        painter.drawText(QPointF(left, 34), text)
        if self.fastest:
            x = self._x(STEPS_A_DECADE * math.log10(self.fastest))
            painter.setPen(QColor(theme.good))
            painter.setBrush(QColor(theme.good))
            painter.drawPolygon([QPointF(x, 15), QPointF(x - 4, 22), QPointF(x + 4, 22)])
            text = tr("fastest {rate}", rate=number(self.fastest, digits))
            painter.drawText(QPointF(min(x + 4, left - 8) - width(text), 34), text)
