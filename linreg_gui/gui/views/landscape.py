"""The loss over two weights, as contours or as a bowl, with the path that descent takes."""

import numpy as np
from PySide6.QtCore import Signal

from linreg_gui.core.analysis.landscape import Slice, slice_of
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.formulas import GRADIENT, UPDATE
from linreg_gui.core.project.project import KeptRun
from linreg_gui.gui.drawing.curves import legible_until, path_epochs, thinned
from linreg_gui.gui.drawing.ink import DASHED, Ink, clip_segments, translucent
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.scene import Scene
from linreg_gui.gui.kit.layouts import holding, row
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Choice, check
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View, sample_note
from linreg_gui.gui.views.overlays import fan_on_show, fan_strength

RINGS = 11
TRUE_SHAPE = 25  # extents that differ by less than this factor share one scale, so angles are true
LARGEST = 1e100


class LandscapeView(View):
    """Its coordinates are the weights as trained, so that the effect of scaling shows."""

    start_requested = Signal(object, bool)  # weights in original units; whether to play
    start_dragged = Signal(object)

    def __init__(self) -> None:
        super().__init__("landscape", tr("Landscape"))
        self.held = Choice(
            "landscape_held",
            tr("Other weights"),
            tr("Where the weights that are not on an axis are held."),
            self.start_afresh,
            [("optimum", tr("others at optimum")), ("cursor", tr("others at cursor"))],
        )
        self.bowl = check("landscape_bowl", "3D", tr("Show the loss as a bowl."), self.start_afresh)
        self.add_options(self.held, self.bowl)
        names = (tr("Weight across"), tr("Weight upwards"))
        self.choices = [
            Choice(
                f"landscape_axis_{i}",
                name,
                tr("The weight along this axis."),
                self._choose,
                letters=4,
            )
            for i, name in enumerate(names)
        ]
        tip = tr("Type a value to fit by hand.")
        self.fields = [
            NumberField(f"landscape_value_{i}", name, tip, lambda value, i=i: self._type(i, value))  # type: ignore[misc]
            for i, name in enumerate(names)
        ]
        footer = row(self.choices[0], self.fields[0], self.choices[1], self.fields[1], spacing=4)
        self.add_footer(holding(footer))
        self.plot.clicked.connect(lambda pixel: self._start_at(pixel, True))
        self.plot.dragged.connect(self._drag)
        self.plot.zoomed.connect(self.zoom)
        self.plot.hovered.connect(self.plot.front.update)
        self._names: list[tuple[int, str]] = []
        self.pair = (0, 0)
        self.slice: Slice
        self._sliced: object = None
        self._zoom = 1.0
        self._best, self._centre, self._extent = np.zeros(2), np.zeros(2), np.ones(2)

    def zoom(self, factor: float) -> None:
        if self.bowl.isChecked():
            super().zoom(factor)
        else:
            self._zoom = float(np.clip(self._zoom * factor, 0.05, 1e4))
            self.refresh()

    def prepare(self, frame: Frame, changes: Change) -> None:
        problem = frame.problem
        names = self._names
        self._offer_weights(frame)
        start = frame.run.weights(0, problem.scaling)
        optimum = problem.optimum_near(start)
        follows = self.held.value == "cursor" and len(self._names) > 2
        held = frame.moment.trained_weights if follows else optimum
        held = held if (np.abs(held) < LARGEST).all() else optimum
        sliced = (problem.objective, self.pair, held.tobytes())
        if sliced != self._sliced:
            self._sliced = sliced
            self.slice = slice_of(problem, self.pair, held)
            self.plot.back.update()
        self._best = optimum[list(self.pair)]
        self.plot.held &= names == self._names
        if Change.THEME in changes:  # or one of the view's options
            self.plot.back.update()
        if not self.plot.held:
            self._frame_the_path(optimum, start)
        self.plot.arrange(frame.theme, None if self._in_3d else self._axes())
        for field, index in zip(self.fields, self.pair, strict=True):
            if field.isVisible():
                field.show_value(float(frame.moment.trained_weights[index]), 5)

    def prepare_empty(self, frame: Frame) -> None:
        super().prepare_empty(frame)
        self._names = []
        for choice, field in zip(self.choices, self.fields, strict=True):
            choice.offer([])
            field.show_value(None)

    @property
    def _alone(self) -> bool:
        """With a single weight, the landscape is a parabola."""
        return len(self._names) == 1

    @property
    def _in_3d(self) -> bool:
        return self.bowl.isChecked() and not self._alone

    def _offer_weights(self, frame: Frame) -> None:
        problem = frame.problem
        names = list(enumerate([*frame.run.dataset.terms, "b"]))[: problem.free_weights]
        if names == self._names:
            return
        self._names, self._zoom = names, 1.0
        influence = np.abs(problem.least_squares.weights[:-1])
        largest = sorted(np.argsort(-influence, kind="stable")[:2].tolist())
        self.pair = (largest[0], largest[1]) if len(largest) > 1 else (0, len(names) - 1)
        for choice, index in zip(self.choices, self.pair, strict=True):
            choice.offer(names)
            choice.show_value(index)
        self.held.setVisible(len(names) > 2)
        for widget in (self.bowl, self.choices[1], self.fields[1]):
            widget.setVisible(not self._alone)

    def _choose(self, _: object) -> None:
        across, upwards = (choice.value for choice in self.choices)
        self.pair = (across, upwards) if across != upwards else (self.pair[1], self.pair[0])
        for choice, index in zip(self.choices, self.pair, strict=True):
            choice.show_value(index)
        self.start_afresh()

    def _frame_the_path(self, optimum: Floats, start: Floats) -> None:
        """Centred on the optimum, reaching past zero, the start and the path so far."""
        pair = list(self.pair)
        before, self._centre = self._centre, optimum[pair]
        # A weight whose optimum is near zero still needs room: as much as a felt change of loss.
        bend = np.diag(self.slice.hessian)
        spread = self.frame.problem.objective.typical.spread or 1.0
        felt = np.where(bend > 0, 0.15 * spread / np.sqrt(np.where(bend > 0, bend, 1)), 1.0)
        reach = 1.25 * np.maximum(np.abs(self._centre), felt)
        if fan := self._cloud():
            optima = self.frame.problem.scaling.from_original(fan.weights)[:, pair]
            spread_out = np.nan_to_num(np.quantile(np.abs(optima - self._centre), 0.9, axis=0))
            reach = np.clip(1.25 * spread_out, reach, LARGEST)
        far = np.minimum(np.nan_to_num(np.abs(start[pair] - self._centre)), LARGEST)
        shown = self._widened(reach)
        shown = self._widened(np.where(far > 0.85 * shown, 1.25 * far, reach))
        extent = shown * self._room_for_detours(shown) / (1 if self._in_3d else self._zoom)
        if (extent != self._extent).any() or (before != self._centre).any():
            self._extent = extent
            self.plot.back.update()

    def _room_for_detours(self, shown: Floats) -> float:
        """Grows in jumps. A run that is diverging is left to run off the edge."""
        run = self.frame.run
        if run.outcome == "diverged" or run.plan.unstable_at(run.last_epoch):
            return 1.0
        path = run.weights_at(path_epochs(run.last_epoch), self.frame.problem.scaling)
        needed = (np.abs(path[:, list(self.pair)] - self._centre) / shown).max() / 0.92
        return next((factor for factor in (1, 1.3, 1.7, 2.3, 3, 5) if factor >= needed), 8)

    def _widened(self, reach: Floats) -> Floats:
        if self._alone or reach.max() > TRUE_SHAPE * reach.min():
            return reach
        scale = self.frame.theme.scale
        room = np.maximum([self.plot.width() - 60 * scale, self.plot.height() - 40 * scale], 1)
        room = np.ones(2) if self._in_3d else room
        return (reach / room).max() * room

    def _axes(self) -> tuple[Axis, Axis]:
        names, standardized = dict(self._names), self.frame.problem.settings.standardize
        labels = []
        for index in self.pair:
            if index == self.frame.problem.size - 1:
                labels.append(tr("bias b"))
            elif standardized:
                labels.append(names[index])  # "standardised" fits only in the footnote
            else:
                labels.append(tr("weight of {name}", name=names[index]))
        extent = np.maximum(self._extent, 1e-12 * np.abs(self._centre))
        (left, bottom), (right, top) = (
            (self._centre - extent).tolist(),
            (self._centre + extent).tolist(),
        )
        across = Axis(left, right, labels[0])
        if self._alone:
            highest = float(self._parabola(np.array([left]))[0]) or 1.0
            return across, Axis(-0.05 * highest, highest, tr("loss"))
        return across, Axis(bottom, top, labels[1])

    def _parabola(self, values: Floats) -> Floats:
        held = np.full(len(values), self.slice.held[self.pair[0]])
        return self.slice.loss(np.column_stack([values, held]))

    def _rises(self) -> tuple[float, Floats]:
        """The lowest loss in the slice, and evenly spaced rings out to the picture's corners."""
        lowest = float(self.slice.loss(self.slice.lowest))
        corners = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) * self._extent
        top = float(self.slice.loss(self._centre + corners).max()) - lowest
        return lowest, (top if top > 0 else 1.0) * (np.arange(RINGS, 0, -1) / (RINGS + 0.5)) ** 2.5

    def _scene(self, ink: Ink) -> Scene:
        lowest = float(self.slice.loss(self.slice.lowest))
        sides = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]]) * self._extent
        top = float(self.slice.loss(self._centre + sides).max())
        start = self.frame.run.weights(0, self.frame.problem.scaling)[list(self.pair)]
        top = max(top, min(float(np.nan_to_num(self.slice.loss(start))) * 1.05, 9 * top))
        height = Axis(lowest, top if top > lowest else 2 * lowest or 1.0, tr("loss"))
        return Scene(ink, self.camera, (*self._axes(), height))

    def _on_bowl(self, scene: Scene, points: Floats) -> Floats:
        return scene.boxed(points[..., 0], points[..., 1], self.slice.loss(points))

    def _pixels(self, ink: Ink, points: Floats) -> Floats:
        if self._in_3d:
            scene = self._scene(ink)
            return scene.visible(self._on_bowl(scene, points))
        x, y = points[..., 0], points[..., 1]
        if self._alone:
            y = self._parabola(x.ravel()).reshape(x.shape)
        return self.plot.to_pixels(x, y)

    def paint_back(self, ink: Ink) -> None:
        theme = ink.theme
        if self._alone:
            x = self._centre[0] + self._extent[0] * np.linspace(-1, 1, 120)
            ink.line(self._pixels(ink, np.column_stack([x, x])), theme.muted, 2)
        elif self._in_3d:
            scene = self._scene(ink)
            scene.walls()
            span = np.linspace(-1, 1, 31)
            grid = self._centre + self._extent * np.stack(np.meshgrid(span, span), axis=-1)
            scene.surface(self._on_bowl(scene, grid), theme.muted, flat=False, faint=True)
            height = scene.axes[2]
            rises = (height.high - height.low) * (np.arange(1, 9) / 8) ** 2
            rings = self.slice.contours(rises, self._extent)
            boxed = scene.boxed(rings[..., 0], rings[..., 1], height.low + rises[:, None])[:, ::2]
            starts, ends = boxed[:, :-1].reshape(-1, 3), boxed[:, 1:].reshape(-1, 3)
            scene.segments(starts, ends, theme.tint(theme.muted, 0.7))
        else:
            rings = self._pixels(ink, self.slice.contours(self._rises()[1], self._extent))
            for index, ring in enumerate(rings):
                ink.fill(ring, theme.tint(theme.muted, 0.02 + 0.016 * index))
            for ring in rings:
                ink.line(ring, theme.tint(theme.muted, 0.45))

    def paint_front(self, ink: Ink) -> None:
        frame, theme, pair = self.frame, ink.theme, list(self.pair)
        dataset = frame.run.dataset
        rivals = [kept for kept in frame.rivals if kept.run.dataset.terms == dataset.terms]
        best, badges = self._pixels(ink, self._best), []
        self._paint_cloud(ink)
        for kept in [] if frame.walkthrough else rivals:
            path = self._paint_path(ink, kept, frame.revealed_place(kept.run), 1.6)
            _, seen = clip_segments(path[:-1], path[1:], np.zeros(2), self.plot.extent)
            # Paths that reach the star would all be named there, so those are named on the way.
            clear = seen[~(np.hypot(*(seen - best).T) < 24 * theme.scale)]
            if len(clear):
                badges.append((clear[-1], kept.colour))
        self._paint_path(ink, frame.project.current, frame.moment.place, 2.4)
        for badge in badges:
            ink.badge(*badge)
        if not np.isnan(best).any():
            ink.star(best, theme.text)
        here = self._pixels(ink, frame.moment.trained_weights[pair])
        if frame.stage in (None, GRADIENT, UPDATE) and not np.isnan(here).any():
            self._paint_arrows(ink, here)
        ink.dots(here[None], theme.colour(frame.project.colour), 6.5)
        notes = [tr("★ optimum")]
        if self._cloud() is not None:
            notes.append(tr("• other samples' optima"))
        if frame.problem.settings.standardize:
            notes.append(tr("standardised weights"))
        if len(self._names) > 2:  # a picture of the view has no drop-down to say it
            notes.append(self.held.currentText())
        if self.plot.pointer is not None and not self._in_3d:
            point = self._weights_at(self.plot.pointer)[pair]
            loss = self._parabola(point[:1])[0] if self._alone else self.slice.loss(point)
            notes.append(tr("loss here: {loss}", loss=number(float(loss), 5)))
        notes.append(sample_note(self.slice.rows_used, frame.problem.train.n))
        ink.footnote(notes)

    def _cloud(self) -> Fan | None:
        fan = fan_on_show(self.frame)
        return fan if fan and fan.problem.dataset.terms == self.frame.run.dataset.terms else None

    def _paint_cloud(self, ink: Ink) -> None:
        if fan := self._cloud():
            optima = self.frame.problem.scaling.from_original(fan.weights)[:, list(self.pair)]
            colour = ink.theme.colour(self.frame.project.colour)
            ink.dots(self._pixels(ink, optima), colour, 2.4, 0.6 * fan_strength(self.frame, fan))

    def _paint_path(self, ink: Ink, kept: KeptRun, until: float, width: float) -> Floats:
        """Through the ends of epochs, and through the single updates between them."""
        until = min(until, legible_until(kept.run))
        scaling, epochs = self.frame.problem.scaling, path_epochs(int(until))
        weights, updates = kept.run.weights_at(epochs, scaling), kept.run.updates
        if count := int(np.searchsorted(updates.places, until, "right")):
            order = np.argsort(np.append(epochs, updates.places[:count]), kind="stable")
            between = kept.run.update_weights(scaling)[:count]
            weights, width = np.vstack([weights, between])[order], min(width, 1.4)
        if kept.run is self.frame.run and self.frame.moment.cursor.batch:
            weights = np.vstack([weights, self.frame.moment.trained_weights])
        points, colour = weights[:, list(self.pair)], ink.theme.colour(kept.colour)
        if self._in_3d:
            scene = self._scene(ink)
            boxed = self._on_bowl(scene, points)
            pixels = scene.visible(boxed)
            leaving = np.diff(np.isnan(pixels[:, 0]))  # such steps are drawn as far as the walls
            scene.segments(boxed[:-1][leaving], boxed[1:][leaving], colour, width)
        else:
            pixels = self._pixels(ink, points)
        path = thinned(pixels)
        strides = np.hypot(*np.diff(path, axis=0, append=path[-1:]).T)
        # A long zigzag would paint a solid block, so it goes on faintly.
        drawn = np.nancumsum(np.minimum(strides, ink.area.width()))
        solid = int(np.searchsorted(drawn, 6 * ink.area.width()))
        if solid < len(path) - 1:
            ink.line(path[solid:], translucent(colour, 0.6 if len(path) < 200 else 0.25))
        ink.line(path[: solid + 1], colour, width if solid >= len(path) - 1 else 1.2)
        ink.dots(path[:60][strides[:60] > 7], colour, width + 0.6)
        return path

    def _paint_arrows(self, ink: Ink, here: Floats) -> None:
        frame, theme, pair = self.frame, ink.theme, list(self.pair)
        walk, point = frame.walkthrough, frame.moment.trained_weights[pair]
        if walk and frame.stage == UPDATE:
            after = self._pixels(ink, walk.weights_after[pair])
            ink.line(np.array([here, after]), theme.good, 2, DASHED)
            ink.dots(after[None], theme.good, 6.5, hollow=True)
            ink.arrow(here, after, theme.good, 2.5)
            return
        batch = frame.next_batch
        if not batch and (np.abs(point - self._best) < 0.03 * self._extent).all():
            return  # this near the optimum, the arrow would only cover the star
        if walk:
            self._paint_arrow(ink, here, walk.gradient, 56, theme.danger, tr("− gradient"))
            return
        whole = frame.problem.objective.gradient(frame.moment.trained_weights)
        if batch:  # on one scale, so that their lengths compare
            sizes = [
                np.hypot(*(g[pair] / self._extent * self.plot.extent))
                for g in (whole, batch.gradient)
            ]
            full, part = 70 * np.array(sizes) / max(sizes)
            self._paint_arrow(ink, here, whole, full, theme.text, tr("all rows"))
            self._paint_arrow(ink, here, batch.gradient, part, theme.danger, tr("this batch"))
        else:
            way = np.hypot(*(self._pixels(ink, self._best) - here)) / theme.scale
            self._paint_arrow(ink, here, whole, min(36, 0.7 * way), theme.danger)

    def _paint_arrow(
        self, ink: Ink, here: Floats, whole: Floats, length: float, colour: str, name: str = ""
    ) -> None:
        """Against the gradient `whole`, as far as this plane shows it."""
        pair = list(self.pair)
        gradient, point = whole[pair], self.frame.moment.trained_weights[pair]
        if not np.abs(gradient).max() > 1e-12 * np.abs(whole).max():
            return  # level in this plane; what is left is rounding
        nudge = -1e-3 * gradient / np.abs(gradient / self._extent).max()
        along = self._pixels(ink, point + nudge) - here
        tip = here + along / np.hypot(*along) * length * ink.theme.scale
        if np.isfinite(tip).all() and ink.area.contains(*here.tolist()):
            ink.arrow(here, tip, colour, 3 if name else 2)
            if name:
                ink.text(tip, name, colour, (0.5, -0.2 if along[1] > 0 else 1.2), bold=True)

    def _weights_at(self, pixel: Floats) -> Floats:
        point = self.plot.from_pixels(np.clip(pixel, 0, self.plot.extent))
        return self.slice.weights(point[[0, 0]] if self._alone else point)

    def _start_at(self, pixel: Floats, play: bool) -> None:
        if not self._in_3d:
            self._request(self._weights_at(pixel), play)

    def _request(self, trained: Floats, play: bool) -> None:
        self.start_requested.emit(self.frame.problem.scaling.to_original(trained), play)

    def _type(self, axis: int, value: float) -> None:
        weights = np.clip(np.nan_to_num(self.frame.moment.trained_weights), -LARGEST, LARGEST)
        weights[self.pair[axis]] = np.clip(value, -LARGEST, LARGEST)
        self._request(weights, False)

    def _drag(self, start: Floats, end: Floats) -> None:
        if self._in_3d:
            self.orbit(end - start)
        else:
            self.start_dragged.emit(self.frame.problem.scaling.to_original(self._weights_at(end)))
