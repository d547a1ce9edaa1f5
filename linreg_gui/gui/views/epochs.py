"""What the views with epochs along the bottom share: the axis, the cursor, seeking, curves."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import Signal

from linreg_gui.core.analysis.highlights import is_front_loaded
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.ticks import round_up
from linreg_gui.core.base.translation import tr
from linreg_gui.core.training.run import Run, only_epochs_differ
from linreg_gui.gui.drawing.curves import Envelope, by_column, outlines
from linreg_gui.gui.drawing.ink import DOTTED, Ink
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.kit.widgets import check
from linreg_gui.gui.state.frame import Change
from linreg_gui.gui.views.base import View


class EpochView(View):
    seek_requested = Signal(object)  # an epoch; PySide crashes on an int past 32 bits

    def __init__(self) -> None:
        super().__init__()
        self._envelopes: dict[Hashable, Envelope] = {}
        self.curves_layer = self.plot.add_cached_layer(self.unless_empty(self.paint_curves))
        self.log_epochs = check(
            f"{self.key}_log_epochs",
            tr("log epochs"),
            tr("Stretch the early epochs, where most happens."),
            self._choose_log,
        )
        self._log_chosen = False  # until then, it goes by the run
        self.plot.clicked.connect(self._seek)
        self.plot.dragged.connect(lambda _, to: self._seek(to))
        self.plot.hovered.connect(self.plot.front.update)

    def _choose_log(self, _: bool) -> None:
        self._log_chosen = True
        self.start_afresh()

    def follow_story(self, changes: Change, others: Sequence[Run] = ()) -> None:
        if changes & (Change.PLAN | Change.RUNS) and not (self._log_chosen or self.plot.held):
            run = self.frame.run
            dwarfed = any(other.last_epoch > 10 * max(run.expected_end, 5) for other in others)
            self.log_epochs.setChecked(dwarfed or is_front_loaded(run))

    def envelopes(
        self, wanted: dict[Hashable, tuple[Run, Callable[[int, int], Floats]]]
    ) -> list[Envelope]:
        """Up to date, and forgetting any that are no longer wanted."""
        known = self._envelopes
        self._envelopes = {key: known.get(key) or Envelope() for key in wanted}
        for key, envelope in self._envelopes.items():
            envelope.update(wanted[key][1], wanted[key][0].last_epoch)
        return list(self._envelopes.values())

    def redraw_curves(self, changes: Change) -> None:
        """While only the cursor moves, the curves stay a cached picture."""
        if changes & (Change.HISTORY | Change.RUNS | Change.DISPLAY):
            self.curves_layer.update()

    def paint_curves(self, ink: Ink) -> None:
        raise NotImplementedError

    def along(self, places: Floats | float, run: Run | None = None) -> Floats:
        """Places among a run's epochs, in what the axis counts."""
        run = run or self.frame.run
        return run.updates_until(places) if self.frame.shows("updates") else np.asarray(places)

    def epoch_axis(self, others: Sequence[Run] = (), margin: float = 0.02) -> Axis:
        """Grows in jumps. `margin` is the share kept free on the right."""
        frame, run = self.frame, self.frame.run
        least = 50 if run.problem.batches == 1 or frame.shows("updates") else 5
        shown = round_up(max(float(self.along(frame.revealed_place(run))), least))
        ends = [] if frame.racing else [float(self.along(o.last_epoch, o)) for o in others]
        log, expected = self.log_epochs.isChecked(), float(self.along(run.expected_end))
        if not frame.answers and run.settings.epochs is None and not frame.moment.is_final:
            expected = np.inf
        # A log axis has room for the whole run from the start.
        end = max(
            expected if log and expected < np.inf else min(expected, shown), *ends, min(least, 5)
        )
        name = tr("update") if frame.shows("updates") else tr("epoch")
        low, high = (-0.3, float(np.log10(end))) if log else (0.0, end)
        span = high - low
        high += span * margin / (1 - margin)
        return Axis(low - 0.015 * span, high, name, log=log, whole=True, last_tick=low + span)

    def epoch_pixels(self, epochs: Floats | float, run: Run | None = None) -> Floats:
        # A log axis has no zero, so the start stands a little left of 1.
        log, counts = self.log_epochs.isChecked(), self.along(epochs, run)
        return self.plot.x_pixels(np.log10(np.maximum(counts, 0.5)) if log else counts)

    def epoch_at(self, pixel: Floats, run: Run | None = None) -> int:
        place = float(self.plot.from_pixels(np.clip(pixel, 0, self.plot.extent))[0])
        if self.log_epochs.isChecked():
            place = 10**place if place > -0.15 else 0
        if self.frame.shows("updates"):
            place = (run or self.frame.run).place_after(place)
        return max(0, round(place))

    def curves(
        self,
        run: Run,
        envelope: Envelope | None,
        updates: tuple[Floats, Floats],
        to_pixels: Callable[[Floats], Floats],
        until: float = np.inf,
    ) -> list[Floats]:
        """Each series as pixels, through the epochs and the updates' places and values."""
        until, parts = min(until, self.frame.revealed_place(run)), []
        series = [(envelope.epochs, envelope.lows, envelope.highs)] if envelope else []
        for places, lows, highs in [*series, (updates[0], updates[1], updates[1])]:
            if count := int(np.searchsorted(places, until, "right")):
                x = self.epoch_pixels(places[:count].astype(float), run)
                parts.append(by_column(x, lows[:count], highs[:count]))
        x, *extremes = parts[0]
        if run.settings.solver == "exact" and not run.last_epoch and self.plot.axes:  # a level
            x = np.append(x, self.plot.x_pixels(self.plot.axes[0].last_tick or 0.0))
            extremes = [np.repeat(each, 2, axis=0) for each in extremes]
        if len(parts) > 1:
            x, lows, highs = map(np.concatenate, zip(*parts, strict=True))
            order = np.argsort(x, kind="stable")
            x, *extremes = by_column(x[order], lows[order], highs[order])
        limit = self.plot.extent[1]
        # fmax also sends NaN, which only a diverged run has, out by the top edge.
        one, other = np.minimum(np.fmax(to_pixels(np.array(extremes)), -20 * limit), 20 * limit)
        found = outlines(x, np.minimum(one, other), np.maximum(one, other))
        return [np.column_stack(pair) for pair in found]

    def paint_changes(self, ink: Ink) -> None:
        """Where the settings changed."""
        epochs = [
            phase.first_epoch
            for before, phase in pairwise(self.frame.run.phases)
            if before.problem.method != phase.problem.method
            or not only_epochs_differ(before.problem.settings, phase.problem.settings)
        ]
        x = 6 * np.array([*set(np.round(self.epoch_pixels(np.array(epochs, float)) / 6))])
        tops = np.column_stack([x, 0 * x])
        ink.segments(tops, tops + np.array([0, ink.area.height()]), ink.theme.muted, 1, DOTTED)

    def paint_upright(self, ink: Ink, epoch: float, colour: str) -> float:
        x = float(self.epoch_pixels(epoch))
        ink.line(np.array([[x, 0], [x, ink.area.height()]]), colour)
        return x

    def _seek(self, pixel: Floats) -> None:
        if self.frame.run.settings.solver != "exact":  # its axis may hold losses
            self.seek_requested.emit(self.epoch_at(pixel))
