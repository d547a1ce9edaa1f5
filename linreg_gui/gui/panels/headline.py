"""The model's equation, its error and its status."""

from dataclasses import dataclass, replace
from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from linreg_gui.core.analysis.statistics import r_squared
from linreg_gui.core.base.text import number, with_decimal_mark
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import describe
from linreg_gui.gui.kit.failures import contained
from linreg_gui.gui.kit.sheet import show_sheet
from linreg_gui.gui.kit.widgets import named, tooltip_text
from linreg_gui.gui.state.frame import Frame

HEIGHT = 44
MOST_TERMS = 40
# Type size, lines, and the share of the width that one name may take; tried in turn.
LAYOUTS = ((21, 1, 1), (17, 1, 1), (14, 2, 1), (12.5, 2, 1), (12.5, 2, 0.25))


@dataclass(frozen=True)
class Readout:
    name: str
    value: str
    colour: str


def readouts(frame: Frame) -> list[Readout]:
    moment = frame.moment
    problem = frame.problem
    theme = frame.theme
    run = frame.run
    weights = moment.trained_weights
    mse = float(problem.mse(weights))
    share = r_squared(problem, mse)
    losses = {problem.loss.name: moment.mean_loss, "MSE": mse}
    if problem.test:
        name = tr("validation MSE") if problem.held_out_choose else tr("test MSE")
        losses[name] = float(problem.mse(weights, test=True))
    if run.dataset.outcome.function:
        losses = {tr("{loss}, log units", loss=name): value for name, value in losses.items()}
    shown = [Readout(name, number(v, keep_zeros=True), theme.text) for name, v in losses.items()]
    fit = (
        "–"
        if share is None
        else with_decimal_mark(f"{round(share, 3) + 0:.3f}")
        if abs(share) < 100
        else number(share, 3)
    )
    name = "R²" if problem.settings.fit_intercept else tr("R², uncentred")
    shown.append(Readout(name, fit.replace("-", "−"), theme.text))
    return [*shown, standing(frame)]


def standing(frame: Frame) -> Readout:
    moment = frame.moment
    theme = frame.theme
    run = frame.run
    batches = frame.problem.batches
    name = tr("epoch {epoch}", epoch=frame.epoch)
    status = moment.status
    if run.settings.solver == "exact" and moment.at_end and status == "converged":
        return Readout(tr("exact solution"), tr("solved"), theme.good)
    if status == "diverged":
        return Readout(name, str(describe.status_text(status)), theme.danger)
    if status != "not_converged" and (moment.is_final or not frame.playing):
        text = f"{'≈ ' if moment.only_near else ''}{describe.status_text(status)}"
        return Readout(name, text, theme.good)
    if moment.at_end and frame.answers:
        name = tr("stopped after {count} epochs", count=frame.epoch)
        name = tr("stopped after one epoch") if frame.epoch == 1 else name
        return Readout(name, str(describe.nearness(moment)), theme.text)
    if moment.at_end:
        state = tr("stopped")
    elif moment.cursor.batch:
        state = tr("batch {index} of {count}", index=moment.cursor.batch + 1, count=batches)
    elif frame.epoch == run.last_epoch and (done := run.state.cursor.batch):
        state = tr("next epoch {share}", share=f"{done / batches:.0%}")
    else:
        state = tr("training…") if frame.playing else tr("paused") if frame.epoch else tr("ready")
    return Readout(name, state, theme.muted)


def paint_headline(painter: QPainter, area: QRectF, frame: Frame) -> None:
    theme = frame.theme
    right = area.right()
    if frame.project.missing:
        baseline = area.top() + 30 * theme.scale
        _write(painter, area.left(), baseline, "ŷ = w·x + b", theme.font(21), theme.muted)
        return
    small = theme.font(11)
    large = theme.font(16, bold=True)
    shown = readouts(frame)
    for readout in reversed(shown):
        # Slots are wider than their text, so that changing numbers move nothing.
        least = f"≈ {describe.status_text('converged')}" if readout is shown[-1] else "−00.000"
        width = max(
            *map(QFontMetricsF(large).horizontalAdvance, (readout.value, least)),
            QFontMetricsF(small).horizontalAdvance(readout.name),
        )
        right -= width + 12 * theme.scale
        _write(painter, right, area.top() + 14 * theme.scale, readout.name, small, theme.muted)
        _write(painter, right, area.top() + 34 * theme.scale, readout.value, large, readout.colour)
    _paint_equation(painter, QRectF(area.topLeft(), QPointF(right - 16, area.bottom())), frame)


def _paint_equation(painter: QPainter, area: QRectF, frame: Frame) -> None:
    theme = frame.theme
    terms = frame.run.dataset.labels
    parts = describe.signed_terms(terms, frame.weights, frame.problem.settings.fit_intercept)
    pieces = [(describe.left_side(frame.run.dataset), "", "")] + [
        (f"{weight}·" if term else weight, " ".join(term.split()), theme.muted)
        for weight, term in parts[:MOST_TERMS]
    ]
    # Too many terms for the larger type, where measuring them would cost a millisecond.
    crowded = 5 * LAYOUTS[2][0] * theme.scale * len(pieces) > LAYOUTS[2][1] * area.width()
    for points, lines, share in LAYOUTS[-1:] if crowded else LAYOUTS:
        font = theme.font(points)
        metrics = QFontMetricsF(font)
        widest = area.width() * share
        placed = []
        x = 0.0
        line = 0
        for weight, term, colour in pieces:
            term = metrics.elidedText(term, Qt.TextElideMode.ElideMiddle, widest)
            lead = metrics.horizontalAdvance(weight)
            width = lead + (metrics.horizontalAdvance(term + " ") if term else 0)
            if x and x + width > area.width() - 2 * metrics.height():
                if line + 1 == lines:
                    break
                x = 0.0
                line = line + 1
            placed.append((x, line, weight, lead, term, colour))
            x += width
        if len(placed) == len(pieces):
            break
    if len(placed) < len(parts) + 1:
        placed.append((x, line, "+ …", 0.0, "", ""))
    top = area.center().y() - (line + 1) * metrics.height() / 2 + metrics.ascent()
    for x, line, weight, lead, term, colour in placed:
        y = top + line * metrics.height()
        _write(painter, area.left() + x, y, weight, font, theme.text)
        _write(painter, area.left() + x + lead, y, term, font, colour or theme.text)


def _write(painter: QPainter, x: float, y: float, text: str, font: QFont, colour: str) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(x, y), text)


class Headline(QWidget):
    """Painted by hand: labels would lay the whole window out again on every frame."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "headline", tr("Equation and status"))
        self._frame: Frame | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_playing(self, playing: bool) -> None:
        if self._frame and self._frame.playing != playing:
            self.show_frame(replace(self._frame, playing=playing))

    def show_whole(self) -> None:
        """A line for each term, in a box that scrolls and can be copied from."""
        if (frame := self._frame) and not frame.project.missing:
            parts = describe.terms_of(frame.problem, frame.weights, fewest=7)
            lines = [f"{weight} · {term}" if term else weight for weight, term in parts]
            body = escape(describe.left_side(frame.run.dataset) + "\n".join(lines))
            size = round(17 * frame.theme.scale)
            html = f'<p style="white-space: pre-wrap; font-size: {size}px">{body}</p>'
            show_sheet(self, "whole_equation", tr("The whole equation"), html, 620)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.show_whole()

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.setFixedHeight(round(HEIGHT * frame.theme.scale))
        self.update()

    def describe_in_words(self) -> None:
        """For screen readers; called when the run stands still."""
        if (frame := self._frame) and frame.project.missing:
            self.setAccessibleDescription(f"ŷ = w·x + b; {frame.project.missing}")
            self.setToolTip("")
        elif frame:
            equation = describe.equation(frame.problem, frame.weights)
            facts = ", ".join(f"{readout.name} {readout.value}" for readout in readouts(frame))
            self.setAccessibleDescription(f"{equation}; {facts}")
            self.setToolTip(tooltip_text(equation[:1000] + "\n" + tr("Click to read it whole.")))

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._frame:
            with QPainter(self) as painter:
                paint_headline(painter, QRectF(self.rect()).adjusted(8, 0, 0, 0), self._frame)
