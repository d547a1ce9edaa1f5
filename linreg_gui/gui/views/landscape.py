"""The loss over two weights, as contours or as a bowl, with the path that descent takes."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from linreg_gui.core.analysis.framing import LARGEST, box_around, least_range
from linreg_gui.core.analysis.highlights import telling_pair
from linreg_gui.core.analysis.landscape import Slice, penalty_ring, slice_of, without_penalty
from linreg_gui.core.analysis.resampling import Fan
from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import number
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.describe import weight_label
from linreg_gui.core.explain.formulas import GRADIENT, UPDATE
from linreg_gui.core.forecast.epochs import way_left
from linreg_gui.core.project.project import KeptRun
from linreg_gui.core.training.run import Run
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import DASHED, Ink, translucent
from linreg_gui.gui.drawing.labels import along_path
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.scene import Scene
from linreg_gui.gui.kit.layouts import holding, row
from linreg_gui.gui.kit.number_field import NumberField
from linreg_gui.gui.kit.widgets import Choice, check
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import View, in_drawing_order, sample_note
from linreg_gui.gui.views.overlays import fan_on_show, fan_strength
from linreg_gui.gui.views.terrain import paint_bowl, paint_contours
from linreg_gui.gui.views.trails import badge_spots, paint_gradient, paint_trail, trail

ARROW = 60  # pixels, for the gradient at the start


class LandscapeView(View):
    """Its coordinates are the weights as trained, so that the effect of scaling shows."""

    key, name = "landscape", say("Landscape")

    def __init__(self) -> None:
        super().__init__()
        self.held = Choice(
            "landscape_held",
            tr("Other weights"),
            tr("Where the weights that are not on an axis are held."),
            self.start_afresh,
            [("optimum", tr("others at optimum")), ("cursor", tr("others at cursor"))],
        )
        self.bowl = check("landscape_bowl", "3D", tr("Show the loss as a bowl."), self.start_afresh)
        tip = tr("Draw the loss and the penalty apart. The optimum is where they touch.")
        self.apart = check("landscape_penalty", tr("penalty"), tip, self.start_afresh)
        self.apart.setChecked(True)
        self.add_options(self.held, self.apart, self.bowl)
        names = (tr("Weight across"), tr("Weight upwards"))
        tip = tr("The weight along this axis.")
        self.axes = [
            Choice(f"landscape_axis_{i}", name, tip, self._choose, letters=4)
            for i, name in enumerate(names)
        ]
        tip = tr("Type a value to fit by hand.")
        self.fields = [
            NumberField(f"landscape_value_{i}", name, tip, partial(self._type, i))
            for i, name in enumerate(names)
        ]
        footer = row(self.axes[0], self.fields[0], self.axes[1], self.fields[1], spacing=4)
        self.add_footer(holding(footer))
        self.plot.clicked.connect(lambda pixel: self._start_at(pixel, True))
        self.plot.dragged.connect(self._drag)
        self.plot.zoomed.connect(self.zoom)
        self.plot.hovered.connect(self.plot.front.update)
        self._names: list[str] = []
        self.pair, self._picked_for = (0, 0), object()
        self.slice: Slice  # what the ground shows
        self._sliced: object = None
        self._box = np.array([[0.0, 0], [1, 1]])
        self._optimum = self._start = self._first_gradient = np.zeros(1)
        self._badges: tuple[object, list[tuple[Floats, Floats, float]]] = (None, [])

    def zoom(self, factor: float) -> None:
        if self.bowl.isChecked():
            super().zoom(factor)
        else:
            self.flat_zoom = float(np.clip(self.flat_zoom * factor, 0.05, 1e4))
            self.start_afresh()

    @property
    def _alone(self) -> bool:
        """With a single weight, the landscape is a curve."""
        return len(self._names) == 1

    @property
    def _in_3d(self) -> bool:
        return self.bowl.isChecked() and not self._alone

    @property
    def _shows_penalty(self) -> bool:
        return self.apart.isChecked() and not self.apart.isHidden() and not self.frame.walkthrough

    @property
    def _best(self) -> Floats:
        return self._optimum[list(self.pair)]

    def prepare(self, frame: Frame, changes: Change) -> None:
        problem, names = frame.problem, self._names
        self._start = frame.run.weights(0, problem.scaling)
        self._optimum = problem.optimum_near(self._start)
        if changes & (Change.PLAN | Change.PROBLEM):
            self._first_gradient = problem.objective.gradient(self._start, roughly=True)
        self._offer_weights(frame)
        self.apart.setVisible(bool(problem.penalty) and not (self._in_3d or self._alone))
        follows = self.held.value == "cursor" and len(self._names) > 2
        held = frame.moment.trained_weights if follows else self._optimum
        held = held if (np.abs(held) < LARGEST).all() else self._optimum
        sliced = (problem.objective, self.pair, held.tobytes(), self._shows_penalty)
        if sliced != self._sliced:
            ground = without_penalty(problem) if self._shows_penalty else problem
            self._sliced, self.slice = sliced, slice_of(ground, self.pair, held)
            self.plot.back.update()
        self.plot.held &= names == self._names
        # The labels keep clear of the start's way, but not while it is being dragged.
        if Change.THEME in changes or (
            changes & (Change.DISPLAY | Change.PLAN) and not self.plot.held
        ):  # or one of the view's options has changed
            self.plot.back.update()
        if not self.plot.held and changes != Change.CURSOR:
            self._frame_the_paths()
        self.plot.arrange(frame.theme, None if self._in_3d else self._axes())
        for field, index in zip(self.fields, self.pair, strict=True):
            if field.isVisible():
                field.show_value(float(frame.moment.trained_weights[index]), 5)

    def prepare_empty(self, frame: Frame) -> None:
        super().prepare_empty(frame)
        self._names = []
        for choice, field in zip(self.axes, self.fields, strict=True):
            choice.offer([])
            field.show_value(None)

    def _offer_weights(self, frame: Frame) -> None:
        problem = frame.problem
        names = [*problem.dataset.labels, "b"][: problem.free_weights]
        kind = (problem.settings.standardize, bool(problem.penalty), frame.source)
        if names == self._names and (self._picked_for in (None, kind) or self.plot.held):
            return
        self._names, self.flat_zoom, self._picked_for = names, 1.0, kind
        self.pair = telling_pair(problem, self._start)
        for choice, index in zip(self.axes, self.pair, strict=True):
            choice.offer(enumerate(names))
            choice.show_value(index)
        self.held.setVisible(len(names) > 2)
        for widget in (self.bowl, self.axes[1], self.fields[1]):
            widget.setVisible(not self._alone)

    def _choose(self, _: object) -> None:
        across, upwards = (choice.value for choice in self.axes)
        self.pair = (across, upwards) if across != upwards else (self.pair[1], self.pair[0])
        self._picked_for = None
        for choice, index in zip(self.axes, self.pair, strict=True):
            choice.show_value(index)
        self.start_afresh()

    def _runs(self) -> list[KeptRun]:
        """The current run comes last. A path in other units would seem to take another way."""

        def units(run: Run) -> object:
            return run.dataset.terms, run.settings.standardize

        frame = self.frame
        rivals = [] if frame.walkthrough else frame.rivals
        return [*(k for k in rivals if units(k.run) == units(frame.run)), frame.project.current]

    def _frame_the_paths(self) -> None:
        problem, pair, centre = self.frame.problem, list(self.pair), self._best
        anchors = [np.zeros(2), self._start[pair]]
        if self._shows_penalty:  # neither moves with λ
            centre = without_penalty(problem).optimum[pair]
            anchors += [self._best, *np.outer([-1, 1], np.full(2, np.abs(centre).max()))]
        if fan := self._cloud():
            optima = problem.scaling.from_original(fan.weights)[:, pair]
            anchors += list(np.quantile(optima, [0.05, 0.95], axis=0))
        stable = [
            run
            for run in (kept.run for kept in self._runs())
            if run.outcome != "diverged" and not run.is_unstable_at(run.last_epoch)
        ]
        paths = [trail(run, run.last_epoch, problem.scaling)[1][:, pair] for run in stable]
        if self.frame.run not in stable:  # room to see its first swings grow
            path = trail(self.frame.run, 1000, problem.scaling)[1][:, pair]
            reach = np.abs(path - centre).max(axis=1)
            paths.append(path[reach <= 1.8 * reach[0]])
        room = None if self._alone else np.ones(2) if self._in_3d else self.plot.room
        if self._in_3d or self._alone:  # a bowl needs both its sides
            anchors = [centre + side * (anchor - centre) for anchor in anchors for side in (-1, 1)]
        least = least_range(problem, np.diag(self.slice.hessian))
        box = box_around(centre, np.array(anchors), least, paths, room)
        box = box if self._in_3d else self._best + (box - self._best) / self.flat_zoom
        if (box != self._box).any():
            self._box = box
            self.plot.back.update()

    def _axes(self) -> tuple[Axis, Axis]:
        across, upwards = (
            Axis(
                low, max(high, low + 1e-12 * abs(low)), str(weight_label(self.frame.problem, index))
            )
            for (low, high), index in zip(self._box.T.tolist(), self.pair, strict=True)
        )
        if self._alone:
            highest = float(self._curve(self._box[:, 0]).max()) or 1.0
            return across, Axis(-0.05 * highest, highest, tr("loss"))
        return across, upwards

    def _curve(self, values: Floats) -> Floats:
        held = np.full(len(values), self.slice.held[self.pair[0]])
        return self.slice.loss(np.column_stack([values, held]))

    def _scene(self, ink: Ink) -> Scene:
        lowest, middle = float(self.slice.loss(self.slice.lowest)), self._box.mean(axis=0)
        sides = self.slice.loss(
            middle + np.vstack([np.eye(2), -np.eye(2)]) * (self._box[1] - middle)
        )
        start = float(np.nan_to_num(self.slice.loss(self._start[list(self.pair)])))
        top = max(float(sides.min()), min(1.05 * start, 9 * float(sides.max())))
        height = Axis(lowest, top if top > lowest else 2 * lowest or 1.0, tr("loss"))
        return Scene(ink, self.camera, (*self._axes(), height))

    def _to_pixels(self, scene: Scene | None, points: Floats) -> Floats:
        x, y = points[..., 0], points[..., 1]
        if scene:
            return scene.visible(scene.boxed(x, y, self.slice.loss(points)))
        return self.plot.to_pixels(x, self._curve(x.ravel()).reshape(x.shape) if self._alone else y)

    def paint_back(self, ink: Ink) -> None:
        theme, pair, pixels = ink.theme, list(self.pair), partial(self._to_pixels, None)
        if self._alone:
            ink.line(pixels(np.linspace(self._box[0], self._box[1], 120)), theme.muted, 2)
        elif self._in_3d:
            paint_bowl(self._scene(ink), self.slice, self._box)
        else:
            problem = self.frame.problem
            times = np.append(0, np.geomspace(0.03, 1e7, 60) / problem.objective.bound.axes[0][0])
            way = self._best + way_left(problem, self._start, times)[:, pair]
            paint_contours(ink, self.plot, self.slice, self._box, along_path(pixels(way), 30)[0])
        if self._shows_penalty and self.frame.answers:
            ring = penalty_ring(self.frame.problem, self.pair, 3 * np.abs(self._box).max())
            ink.fill(pixels(ring), translucent(theme.card, 0.42), smooth=True)
            ink.segments(pixels(np.diag(self._box[0])), pixels(np.diag(self._box[1])), theme.muted)
            ink.line(pixels(ring), theme.text, 2)
            rise = self.slice.loss(self._best[None]) - self.slice.loss(self.slice.lowest)
            extent = np.abs(self._box - self.slice.lowest).max(axis=0)
            touching = self.slice.contours(np.maximum(rise, 0), extent)[0]
            ink.line(pixels(touching), theme.text, 1.8, DASHED)
            ink.dots(pixels(self.slice.lowest[None]), theme.text, 4, hollow=True)

    def paint_front(self, ink: Ink) -> None:
        frame, theme, pair = self.frame, ink.theme, list(self.pair)
        scene, units = self._scene(ink) if self._in_3d else None, frame.problem.scaling
        pixels, runs = partial(self._to_pixels, scene), self._runs()
        if fan := self._cloud():
            optima = units.from_original(fan.weights)[:, pair]
            ink.dots(pixels(optima), frame.colour, 2.4, 0.7 * fan_strength(frame, fan))
        reached = [frame.revealed_place(kept.run) for kept in runs[:-1]] + [frame.moment.place]
        for kept in in_drawing_order(runs):
            until, is_current = reached[runs.index(kept)], kept is runs[-1]
            points = trail(kept.run, until, units)[1][:, pair]
            if is_current and frame.moment.cursor.batch:
                points = np.vstack([points, frame.moment.trained_weights[pair]])
            width = 1.4 if kept.run.problem.batches > 1 else 2.6 if is_current else 1.8
            path, colour = pixels(points), theme.colour(kept.colour)
            if kept.run.outcome == "diverged" or kept.run.is_unstable_at(int(until)):
                seen = np.flatnonzero(((path >= 0) & (path <= self.plot.extent)).all(axis=1))
                path = path[: seen.max(initial=0) + 3]  # later ones only flash past the optimum
                points = points[: len(path)]
            if scene:  # steps that leave the box are drawn as far as its walls
                boxed = scene.boxed(points[:, 0], points[:, 1], self.slice.loss(points))
                leaving = np.diff(np.isnan(path[:, 0]))
                scene.segments(boxed[:-1][leaving], boxed[1:][leaving], colour, width)
            paint_trail(ink, path, colour, width)
        here, best = pixels(frame.moment.trained_weights[pair]), pixels(self._best)
        if len(runs) > 1:
            self._paint_badges(ink, scene, runs, reached)
        if np.isfinite(here).all():
            self._paint_distance_left(ink, scene, here)
            self._paint_arrows(ink, scene, here)
            ink.dots(here[None], theme.card, 8.2)
            ink.dots(here[None], frame.colour, 6.8)
        if frame.answers and np.isfinite(best).all():
            ink.star(best, theme.text, 7)
        if self.plot.pointer is not None and not scene:
            point = self._weights_at(self.plot.pointer)[pair]
            loss = self._curve(point[:1])[0] if self._alone else self.slice.loss(point)
            text = tr("loss here: {loss}", loss=number(float(loss), 5))
            ink.text(self.plot.pointer - [0, 10], text, theme.text, (0.5, 1), boxed=True)

    def notes(self) -> Iterable[Note]:
        frame, runs = self.frame, self._runs()
        if frame.answers:
            yield Key(tr("optimum"), "star")
        if self._shows_penalty and frame.answers:
            yield Key(tr("equal penalty"), "line")
            yield Key(tr("equal loss"), "dashed")
            yield Key(tr("best without it"), "ring")
        elif not frame.walkthrough:
            yield Key(tr("− gradient"), "arrow")
        if self._cloud():
            yield Key(tr("other samples' optima"), "dot", frame.colour)
        if (left := self._distance_left()) and frame.answers:
            text = tr("{distance} to go in the other weights", distance=number(left, 2))
            yield Key(text, "ring", frame.colour)
        if left and len(self._names) > 2:
            here = self.slice.loss(frame.moment.trained_weights[list(self.pair)])
            if here > 10 * frame.moment.loss > 0:
                yield tr("the run's loss is far below these contours, as its other weights differ")
        if frame.problem.settings.standardize:
            yield tr("standardised weights")
        if len(self._names) > 2 and not self.held.isVisible():
            yield self.held.currentText()
        if len(runs) <= len(frame.rivals) and not (frame.walkthrough or self.names_its_run):
            yield tr("runs in other units are not drawn")
        yield sample_note(self.slice.rows_used, frame.problem.train.n)

    def _cloud(self) -> Fan | None:
        fan = fan_on_show(self.frame)
        return fan if fan and fan.problem.dataset.terms == self.frame.run.dataset.terms else None

    def _distance_left(self) -> float:
        """In the weights that are on neither axis."""
        if len(self._names) <= 2 or self.frame.moment.status == "converged":
            return 0.0
        gap = np.delete(self.frame.moment.trained_weights - self._optimum, self.pair)
        left = float(np.nan_to_num(np.linalg.norm(gap), posinf=0))
        return left if left > 0.002 * np.ptp(self._box, axis=0).min() else 0.0

    def _paint_distance_left(self, ink: Ink, scene: Scene | None, here: Floats) -> None:
        """So that a point on the star does not pass for a run that has arrived."""
        frame, left = self.frame, self._distance_left()
        point, span = frame.moment.trained_weights[list(self.pair)], np.ptp(self._box, axis=0)
        if not (frame.answers and left > 0.02 * span.min()):
            return
        pitch = span / self.plot.extent
        if not scene and pitch.max() < 4 * pitch.min():  # a flattened ring would pass for a path
            angles = np.linspace(0, 2 * np.pi, 73)
            ring = self.plot.to_pixels(
                *(point[:, None] + left * np.array([np.cos(angles), np.sin(angles)]))
            )
            ink.line(ring, frame.colour, 1.3, DASHED)
        if (np.abs(point - self._best) < 0.04 * span).all():
            above = here - [0, 14 * ink.theme.scale]
            ink.text(
                above, tr("other weights still on their way"), ink.theme.text, (0.5, 1), boxed=True
            )

    def _paint_badges(
        self, ink: Ink, scene: Scene | None, runs: list[KeptRun], reached: list[float]
    ) -> None:
        """They are placed on the whole paths, so that they hold still in a race."""
        lengths = [(kept.run.problem, kept.run.last_epoch.bit_length()) for kept in runs]
        corners = self._to_pixels(scene, np.array([self._best, self._box.mean(axis=0)]))
        key = lengths, self.pair, self._box.tobytes(), corners.tobytes()
        if key != self._badges[0] and not (self.plot.held and len(self._badges[1]) == len(runs)):
            trails = [trail(k.run, k.run.last_epoch, self.frame.problem.scaling) for k in runs]
            paths = [self._to_pixels(scene, weights[:, list(self.pair)]) for _, weights in trails]
            star = corners[0] + 7 * ink.theme.scale * np.vstack([np.eye(2), -np.eye(2)])
            spots = badge_spots(paths, star, self.plot.extent, ink.theme.scale)
            placed = zip(spots, trails, strict=True)
            self._badges = key, [(spot, on, places[i]) for (spot, on, i), (places, _) in placed]
        for (spot, beside, place), kept, until in zip(self._badges[1], runs, reached, strict=True):
            if until > place and not self.plot.held:
                ink.line(np.array([beside, spot]), ink.theme.colour(kept.colour))
                ink.badge(spot, kept.colour)

    def _paint_arrows(self, ink: Ink, scene: Scene | None, here: Floats) -> None:
        frame, theme, pair = self.frame, ink.theme, list(self.pair)
        walk, objective = frame.walkthrough, frame.problem.objective
        point, span = frame.moment.trained_weights[pair], np.ptp(self._box, axis=0)
        if walk and frame.stage == UPDATE:
            after = self._to_pixels(scene, walk.weights_after[pair])
            ink.dots(after[None], frame.colour, 6.5, hollow=True)
            ink.arrow(here, after, theme.text, 2.5)
        if frame.stage not in (None, GRADIENT) or (self._shows_penalty and frame.answers):
            return

        def size(gradient: Floats) -> float:
            return float(np.hypot(*(gradient[pair] / span * self.plot.extent)))

        def along(gradient: Floats) -> Floats:
            """On one scale throughout the run, so that it shrinks with the gradient."""
            nudge = -1e-3 * gradient[pair] / np.abs(gradient[pair] / span).max()
            way = self._to_pixels(scene, point + nudge) - here
            return way / np.hypot(*way) * ARROW * theme.scale * size(gradient) / usual

        edge = self.slice.hessian @ (span / 4) / span * self.plot.extent
        usual = max(size(self._first_gradient), 0.1 * float(np.hypot(*edge)))
        if walk:
            paint_gradient(ink, here, along(walk.gradient), theme.text, tr("− gradient"))
            return
        batch, whole = (
            frame.next_batch,
            objective.gradient(frame.moment.trained_weights, roughly=True),
        )
        if batch:
            arrows = along(whole), along(batch.gradient)
            paint_gradient(ink, here, arrows[0], theme.text, tr("all rows"), arrows[1])
            paint_gradient(ink, here, arrows[1], frame.colour, tr("this batch"), arrows[0])
        elif frame.moment.status != "converged":
            paint_gradient(ink, here, along(whole), theme.text)

    def _weights_at(self, pixel: Floats) -> Floats:
        point = self.plot.from_pixels(np.clip(pixel, 0, self.plot.extent))
        return self.slice.weights(point[[0, 0]] if self._alone else point)

    def _start_at(self, pixel: Floats, play: bool) -> None:
        if self.plot.axes:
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
        elif self.plot.axes:
            self.start_dragged.emit(self.frame.problem.scaling.to_original(self._weights_at(end)))
