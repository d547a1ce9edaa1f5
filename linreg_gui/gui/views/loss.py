"""The loss against the epoch, for the current run and the kept ones."""

from functools import partial

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.describe import run_details
from linreg_gui.core.project.project import KeptRun
from linreg_gui.core.training.run import Run
from linreg_gui.gui.drawing.curves import Envelope
from linreg_gui.gui.drawing.ink import DASHED, Ink, clip_segments
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.ticks import padded, round_up
from linreg_gui.gui.kit.widgets import Choice
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.epochs import EpochView

DEPTH = 1e-13  # of a log axis, below the loss at zero weights; the rest is rounding
ROUNDING = 1e-30  # of the same loss: what squared rounding errors leave of a perfect fit


class LossView(EpochView):
    def __init__(self) -> None:
        super().__init__("loss", tr("Loss"))
        self.scale = Choice(
            "loss_scale",
            tr("Loss axis"),
            tr("Show the loss as it is, on a log axis, or as its distance from the best possible."),
            self.start_afresh,
            [("log", tr("log")), ("linear", tr("linear")), ("excess", tr("above the floor"))],
        )
        self.add_options(self.scale, self.log_epochs)
        self._shown: list[tuple[KeptRun, Envelope]] = []
        self._ends: list[tuple[Floats, int]] = []  # of each curve, with its colour
        self._reference = 1.0

    def prepare(self, frame: Frame, changes: Change) -> None:
        runs = [*frame.rivals, frame.project.current]
        envelopes = self.envelopes(
            {(k.run.plan, i): (k.run, k.run.loss_history) for i, k in enumerate(runs)}
        )
        self._shown = list(zip(runs, envelopes, strict=True))
        self._reference = frame.run.problem.objective.at_zero or 1.0
        others = [kept.run for kept in frame.rivals]
        upright = self.plot.with_footroom(self._loss_axis(), frame.theme)
        self.plot.arrange(frame.theme, (self.epoch_axis(others, 0.03), upright))
        self.redraw_curves(changes)

    def heights(self, run: Run, losses: Floats | float) -> Floats:
        """Losses as places on the axis. Zero and infinity are clamped, or they would vanish."""
        losses = np.fmin(losses, 1e300)
        if self.scale.value == "linear":
            return np.asarray(losses)
        floor = run.problem.objective.floor if self.scale.value == "excess" else 0.0
        return np.log10(np.maximum(losses - floor, DEPTH * self._reference))

    def _series(self, run: Run) -> int:
        """The test loss has no floor to be above."""
        return 2 if run.problem.test and self.scale.value != "excess" else 1

    def _loss_axis(self) -> Axis:
        run, mode = self.frame.run, self.scale.value
        lows, highs, starts = [], [], []
        for kept, envelope in self._shown:
            series = slice(self._series(kept.run))
            lows.append(float(self.heights(kept.run, envelope.lows[:, series]).min()))
            highs.append(float(self.heights(kept.run, envelope.highs[:, series]).max()))
            starts.append(float(self.heights(kept.run, envelope.highs[0, series]).max()))
        name = run.problem.loss.name
        if run.problem.penalty:
            name = tr("{loss} + penalty", loss=name)
        if any(kept.run.problem.loss != run.problem.loss for kept in self.frame.rivals):
            name = tr("each run's own loss")  # a lower curve is then not a better fit
        start, high = max(*starts, float(self.heights(run, self._reference))), max(highs)
        # A kept run that diverged leaves by the top edge, and does not squash the others.
        headroom = 4 if self.heights(run, run.loss(run.last_epoch)) > start else 0.7
        if mode == "linear":
            top = (
                start if high <= start else min(round_up(min(high, 1e300)), (1 + headroom) * start)
            )
            return Axis(0.0, 1.06 * top, name)
        top = start if high <= start else min(np.ceil(high), start + headroom)
        low = min(*lows, top - 0.3)
        # Ranges move in jumps of three decades, since each change repaints the axes.
        jump = top - 3 * np.ceil((top - low) / 3)
        if mode == "excess":
            return Axis(*padded(jump, top), tr("{loss} − floor", loss=name), log=True)
        floor = float(self.heights(run, run.problem.objective.floor))
        bottom = max(floor, min(jump, top - 6)) if low >= floor else np.floor(5 * low) / 5
        return Axis(*padded(min(bottom, top - 0.3), top, 0.04), name, log=True)

    def paint_curves(self, ink: Ink) -> None:
        frame, plot, theme = self.frame, self.plot, ink.theme
        self.paint_changes(ink)
        problem = frame.run.problem
        y = float(plot.y_pixels(self.heights(frame.run, problem.objective.floor)))
        if self.scale.value != "excess":
            ink.line(np.array([[0, y], [ink.area.width(), y]]), theme.muted, 1.2, DASHED)
        self._paint_batch_losses(ink)
        self._ends = []
        for kept, envelope in self._shown:
            run, colour = kept.run, theme.colour(kept.colour)
            updates, to_pixels = run.updates, partial(self._pixels, run)
            trace = partial(self.curves, run, envelope, (updates.places, updates.losses), to_pixels)
            train, test = trace() if run is frame.run else self.remembered(run, trace)
            if self._series(run) == 2:
                ink.line(test, theme.tint(colour, 0.55), 1.6)
                if run is frame.run:
                    name = tr("test, no penalty") if run.problem.penalty else tr("test")
                    side = 1.1 if test[-1, 0] > 120 * theme.scale else -0.2
                    away_from_train = -0.1 if test[-1, 1] > train[-1, 1] else 1.1
                    ink.dots(test[-1:], colour, 3.5, hollow=True)
                    ink.text(test[-1], name, colour, (side, away_from_train), bold=True)
            ink.line(train, colour, 2.6 if run is frame.run and not len(updates.places) else 1.8)
            _, inside = clip_segments(train[:-1], train[1:], np.zeros(2), plot.extent)
            self._ends.append((inside[-1] if len(inside) else train[0], kept.colour))
        if self.scale.value != "excess":
            ink.text((8, y + 4), self.floor_text(), anchor=(0, 0), boxed=True)

    def _paint_batch_losses(self, ink: Ink) -> None:
        run, updates = self.frame.run, self.frame.run.updates
        if len(updates.places) and updates.places[0] <= self.frame.revealed_place(run):
            own = (updates.places, updates.batch_losses[:, None])
            (curve,) = self.curves(run, None, own, partial(self._pixels, run))
            ink.line(curve, ink.theme.tint(ink.theme.colour(self.frame.project.colour), 0.22))
            corner = (ink.area.right(), ink.area.bottom())
            ink.text(corner, tr("faint: each batch's own loss"), anchor=(1, 1), boxed=True)

    def floor_text(self) -> str:
        problem = self.frame.run.problem
        loss = number(
            problem.objective.floor if problem.objective.floor > ROUNDING * self._reference else 0
        )
        if problem.penalty or not problem.objective.quadratic:
            return tr("best possible: {loss}", loss=loss)
        return tr("least squares: {loss}", loss=loss)

    def _paint_legend(self, ink: Ink) -> None:
        pitch, right = 17 * ink.theme.scale, ink.area.right() - 28 * ink.theme.scale
        latest = self._shown[-max(1, int(ink.area.height() / pitch / 2)) :]
        for line, (kept, _) in enumerate(sorted(latest, key=lambda pair: pair[0].colour)):
            text = f"{kept.colour + 1}  {run_details(kept.run, self.frame.run, kept.name)}"
            colour, widest = ink.theme.colour(kept.colour), ink.area.width() / ink.theme.scale / 2
            ink.text(
                (right, line * pitch), text, colour, (1, 0), bold=True, boxed=True, widest=widest
            )

    def paint_front(self, ink: Ink) -> None:
        frame, theme = self.frame, ink.theme
        colour = theme.colour(frame.project.colour)
        x = self.paint_upright(ink, frame.moment.place, theme.tint(theme.text, 0.5))
        if frame.rivals:
            self._paint_legend(ink)
            for end, index in self._ends:
                ink.badge(end, index)
        if not (frame.rivals and frame.moment.place == frame.revealed_place(frame.run)):
            y = float(self._pixels(frame.run, frame.moment.loss))
            ink.dot(x, max(y, 0), colour, 5)
        if self.plot.pointer is not None and (text := self.hover_text(self.plot.pointer)):
            x = self.paint_upright(ink, self.epoch_at(self.plot.pointer), theme.border)
            side = 1.05 if x > ink.area.width() / 2 else -0.05
            ink.text((x, 2), text, theme.text, (side, 0), size=12, boxed=True)

    def hover_text(self, pixel: Floats) -> str:
        lines = []
        for kept, _ in reversed(self._shown):
            if (epoch := self.epoch_at(pixel, kept.run)) <= self.frame.revealed(kept.run):
                train, test = kept.run.loss_history(epoch, epoch + 1)[0].tolist()
                line = (f"({kept.colour + 1})  " if self.frame.rivals else "") + number(train, 9)
                if self.scale.value == "excess":
                    line += f"  (+{number(max(train - kept.run.problem.objective.floor, 0))})"
                if kept.run.problem.test:
                    line += f"  {tr('test')} {number(test, 9)}"
                lines.append(line)
        return (
            "\n".join([tr("epoch {epoch}", epoch=self.epoch_at(pixel)), *lines[:8]])
            if lines
            else ""
        )

    def _pixels(self, run: Run, losses: Floats | float) -> Floats:
        return self.plot.y_pixels(self.heights(run, losses))
