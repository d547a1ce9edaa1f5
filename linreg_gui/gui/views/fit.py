"""The data and the model: a line or curve over one feature, a plane or surface over two."""

from functools import partial

import numpy as np

from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.base.arrays import Bools, Floats, Ints, sample_rows
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.drawing import CANVAS
from linreg_gui.core.data.features import Feature, term_slices
from linreg_gui.core.explain.formulas import DATA, LOSS, PREDICTION, UPDATE
from linreg_gui.gui.drawing.ink import DASHED, Ink, translucent
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.scene import Projection, Scene
from linreg_gui.gui.drawing.ticks import padded
from linreg_gui.gui.kit.widgets import Choice
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import PointsView, sample_note
from linreg_gui.gui.views.overlays import Overlay, Surface, overlays, paint_fan, paint_legend

MOST_POINTS = 1000
MOST_SQUARES = 40


class FitView(PointsView):
    works_empty = True

    def __init__(self) -> None:
        super().__init__("fit", tr("Fit"))
        tip = tr("The feature along this axis; the points are adjusted for those not shown.")
        self.first = Choice("fit_first", tr("First axis"), tip, self._choose, letters=9)
        self.second = Choice("fit_second", tr("Second axis"), tip, self._choose, letters=9)
        self.add_options(self.first, self.second)
        for choice in (self.first, self.second):
            choice.setMinimumWidth(70)
        self.plot.zoomed.connect(self.zoom)
        self._names: tuple[str, ...] | None = None  # of the features
        self._shown: list[int] = []
        self.partial: PartialFit
        self.rows = np.empty(0, np.int64)  # of the dataset, which have a point
        self.points = self.feet = np.empty(0)
        self._excluded: PartialFit
        self._overlays: list[Overlay] = []
        self._axes: list[Axis] = []
        self.crosshair: Floats | None = None  # the keyboard's pointer
        self.ghosts: list[Floats] = []  # where the hand has put points, before the run follows
        self._heights = [0.0, 0.0, 0.0]  # the lowest and highest point, and the start's level

    def prepare(self, frame: Frame, changes: Change) -> None:
        other_columns = frame.run.dataset.names != self._names or Change.SOURCE in changes
        if Change.DATASET in changes:
            self._adopt(frame)
        if changes & (Change.PLAN | Change.PROBLEM):
            self._measure_heights(frame)
        self.points, self.feet = self.partial.heights(frame.weights)
        self._overlays = [] if frame.walkthrough else overlays(frame, self._shown)
        axes = [*self._feature_axes(frame), self._height_axis(frame)]
        if axes != self._axes and not (self.plot.held and len(axes) == len(self._axes)):
            self._axes = axes
            self.plot.back.update()
        if self.in_3d and other_columns and not (self.camera.moved or self.plot.held):
            self._face_the_fit(frame)
        self.plot.arrange(frame.theme, None if self.in_3d else (self._axes[0], self._axes[1]))

    def prepare_empty(self, frame: Frame) -> None:
        self._names, self._shown = None, []
        self.first.hide()
        self.second.hide()
        x, y = (
            Axis(*padded(*_with_canvas(frame, column.values), margin), column.name)
            for column, margin in zip(frame.project.data.table.columns, (0.04, 0.08), strict=True)
        )
        self._axes = [x, y]
        self.plot.arrange(frame.theme, (x, y))

    @property
    def in_3d(self) -> bool:
        return len(self._axes) == 3

    def _feature_axes(self, frame: Frame) -> list[Axis]:
        spans = [
            np.append(*pair)
            for pair in zip(*map(_places, (self.partial, self._excluded)), strict=True)
        ]
        if not self._shown:
            return [Axis(*padded(1, spans[0].max()), tr("row"), whole=True)]
        if frame.probe:
            spans = [np.append(s, frame.probe[i]) for s, i in zip(spans, self._shown, strict=True)]
        ends = [_with_canvas(frame, span) for span in spans]
        return [_feature_axis(*pair) for pair in zip(self.partial.features, ends, strict=True)]

    def spots(self) -> tuple[Floats, Ints]:
        table = self.frame.project.data.table
        if self.empty:
            return self.plot.to_pixels(*(c.values for c in table.columns)), table.row_numbers
        parts = (self.partial, self._excluded)
        numbers = np.concatenate([part.numbers for part in parts])
        return np.concatenate([self._pixels_of(part) for part in parts]), numbers

    def spots_of(self, wanted: frozenset[int]) -> Floats:
        """Also of rows that are not among those that were sampled."""
        if self.empty:
            return super().spots_of(wanted)
        rows = self.frame.project.data.table.rows(wanted)[:MOST_POINTS]
        return self._pixels_of(PartialFit(self.frame.problem, self._shown, rows))

    def _pixels_of(self, part: PartialFit) -> Floats:
        return self._to_pixels(*_places(part), part.heights(self.frame.weights)[0])

    def _to_pixels(self, *values: Floats) -> Floats:
        if not self.in_3d:
            return self.plot.to_pixels(*values)
        space = self._space()
        return space.project(space.boxed(*values))

    def _space(self) -> Projection:
        return Projection(self.plot.box.rect(), self.frame.theme.scale, self.camera, self._axes)

    def handles(self) -> dict[str, Floats]:
        """The columns that a drag changes, and by how much for a pixel right and a pixel down."""
        steps = (
            np.diag([axis.high - axis.low for axis in self._axes[-2:]]) / self.plot.extent * [1, -1]
        )
        if self.empty:
            return {"x": steps[0], "y": steps[1]}
        target, features = self.frame.run.dataset.target, self.partial.features
        if self.in_3d:
            bottom, top = self._space().project(np.array([[0, 0, -1.0], [0, 0, 1.0]]))[:, 1]
            return {target: steps[1] * self.plot.extent[1] / (bottom - top)}
        if self.partial.adjusted or not features or features[0].kind == "category":
            return {target: steps[1]}
        return {features[0].name: steps[0], target: steps[1]}

    def paint_hand(self, ink: Ink) -> None:
        theme, project = ink.theme, self.frame.project
        if self.empty:
            spots, numbers = self.spots()
            aside = np.isin(numbers, list(project.data.table.edits.excluded))
            ink.dots(spots[~aside], theme.tint(theme.text, 0.85), 5.5)
            ink.dots(spots[aside], theme.muted, 5.5, hollow=True)
            height = 0.08 if len(spots) else 0.5
            ink.text(self.plot.extent * [0.5, height], str(project.missing), size=14, widest=900)
        super().paint_hand(ink)
        display = self.frame.display
        if self.ghosts and (display.stale or display.dragging):
            ink.dots(np.array(self.ghosts), theme.text, 5.5)
        if self.crosshair is not None:
            arms = 12 * theme.scale * np.eye(2)
            ink.segments(self.crosshair - arms, self.crosshair + arms, theme.accent, 2)

    def _face_the_fit(self, frame: Frame) -> None:
        """Seen edge-on, the fitted plane would be a line."""
        x, y, z = self._axes
        best = frame.problem.scaling.to_original(frame.problem.optimum)
        corners = [np.array([x.low, x.high, x.low]), np.array([y.low, y.low, y.high])]
        origin, *ends = self.partial.surface(best, corners) / (z.high - z.low)
        self.camera.face(np.array([origin - ends[0], origin - ends[1], 1.0]))
        self.plot.back.update()

    def _adopt(self, frame: Frame) -> None:
        dataset = frame.run.dataset
        usable = [i for i, feature in enumerate(dataset.features) if feature.width]
        names = [(i, dataset.features[i].name) for i in usable]
        if dataset.names != self._names or not set(self._shown) <= set(usable):
            self._names = dataset.names
            # Begin with the numeric features that matter most.
            weights, places = frame.problem.least_squares.weights, term_slices(dataset.features)

            def rank(i: int) -> tuple[bool, float]:
                return dataset.features[i].kind == "category", -np.abs(weights[places[i]]).max()

            self._shown = sorted(sorted(usable, key=rank)[:2])
        self.first.offer(names)
        self.second.offer([*names, (None, tr("(none)"))])
        for choice in (self.first, self.second):
            choice.setMinimumContentsLength(
                min(max((len(n) for _, n in names), default=0), 18) * 3 // 4 + 2
            )
        self.first.setVisible(len(usable) > 1)
        self.second.setVisible(len(usable) > 1)
        shown = self._shown
        self.first.show_value(shown[0] if shown else None)
        self.second.show_value(shown[1] if len(shown) > 1 else None)
        self.rows, table = sample_rows(len(dataset.y), MOST_POINTS), dataset.table
        self.partial = PartialFit(frame.problem, shown, np.asarray(dataset.in_table(self.rows)))
        self._excluded = PartialFit(
            frame.problem, shown, table.rows(table.edits.excluded)[:MOST_POINTS]
        )

    def _choose(self, _: object) -> None:
        first, second = self.first.value, self.second.value
        if first == second:  # picking the other axis's feature swaps the two
            self._shown = self._shown[::-1]
        else:
            self._shown = [first] if second is None else [first, second]
        self.start_afresh()

    def _measure_heights(self, frame: Frame) -> None:
        problem = frame.problem
        first, feet = self.partial.heights(frame.run.weights(0))
        best = problem.scaling.to_original(problem.optimum)
        points = [
            np.nan_to_num(first),
            *(p.heights(best)[0] for p in (self.partial, self._excluded)),
        ]
        heights = [
            *_with_canvas(frame, np.concatenate(points)),
            np.nan_to_num(np.sort(feet)[len(feet) // 2]),
        ]
        self._heights = np.clip(heights, -1e200, 1e200).tolist()

    def _height_axis(self, frame: Frame) -> Axis:
        """Fits the points, and reaches out to a surface that is still on its way to them."""
        low, high, _ = reach = self._heights
        level = float(np.clip(np.nan_to_num(self.feet.mean()), min(reach), max(reach)))
        marks = [low, high, level]
        if (probe := self._probe()) and abs(probe[-1]) < 1e200:
            marks.append(probe[-1])
        target = frame.run.dataset.target
        name = tr("{name}, adjusted", name=target) if self.partial.adjusted else target
        return Axis(*padded(min(marks), max(marks), 0.08), name)

    def _probe(self) -> list[float]:
        """Where the typed values lie on the surface."""
        if not self.frame.probe or not self._shown:
            return []
        values = [self.frame.probe[i] for i in self._shown]
        return [*values, float(self.partial.surface(self.frame.weights, list(np.array(values))))]

    def _scene(self, ink: Ink) -> Scene | None:
        return Scene(ink, self.camera, self._axes) if self.in_3d else None

    def paint_back(self, ink: Ink) -> None:
        if scene := self._scene(ink):
            scene.walls()

    def paint_front(self, ink: Ink) -> None:
        frame, scene, dataset = self.frame, self._scene(ink), self.frame.run.dataset
        every = np.ones(len(self.points), bool)
        if scene:
            # No depth sort is needed: a residual's sign says which side of the surface it is on.
            behind = (self.points > self.feet) != self._seen_from_above(scene)
            self._paint_rows(ink, scene, behind)
            every = ~behind
        paint_fan(ink, frame, self._shown, partial(self._outline, scene))
        for overlay in self._overlays:
            ink.line(self._outline(scene, overlay.surface), overlay.colour, 1.8, overlay.style)
        if frame.stage != DATA:
            self._paint_model(ink, scene, frame.weights)
        if frame.walkthrough and frame.stage == UPDATE:
            after = frame.problem.scaling.to_original(frame.walkthrough.weights_after)
            self._paint_model(ink, scene, after, is_next=True)
        self._paint_rows(ink, scene, every)
        if len(self._excluded.numbers):
            ink.dots(self._pixels_of(self._excluded), ink.theme.muted, 5, hollow=True)
        paint_legend(ink, frame, self._overlays, self.in_3d)
        if probe := self._probe():
            pixel = scene.project(scene.boxed(*probe)) if scene else self.plot.to_pixels(*probe)
            ink.dots(pixel[None], ink.theme.card, 12)
            ink.star(pixel, ink.theme.danger, 11)
        ink.footnote(
            [
                tr("the fit is far outside this view") if self._fit_is_away() else "",
                tr("points adjusted for the other features") if self.partial.adjusted else "",
                sample_note(len(self.points), len(dataset.y)),
                tr("○ test rows") if frame.problem.test else "",
                tr("grey ○ excluded") if len(self._excluded.numbers) else "",
                tr("the next batch is lit") if frame.next_batch and not frame.walkthrough else "",
            ]
        )

    def _outline(self, scene: Scene | None, surface: Surface, steps: int = 160) -> Floats:
        """A curve, or the rim of a surface."""
        if scene is None:
            x = np.linspace(self._axes[0].low, self._axes[0].high, steps)
            return self.plot.to_pixels(x, surface([x][: len(self._shown)]))
        around = np.linspace(0, 4, 4 * (steps // 4) + 1)
        x, y = (
            np.interp(around, range(5), np.array([axis.low, axis.high])[corners])
            for axis, corners in zip(self._axes, ([0, 1, 1, 0, 0], [0, 0, 1, 1, 0]), strict=False)
        )
        return scene.visible(scene.boxed(x, y, surface([x, y])))

    def _fit_is_away(self) -> bool:
        axis = self._axes[-1]
        return not ((self.feet > axis.low).any() and (self.feet < axis.high).any())

    def _seen_from_above(self, scene: Scene) -> bool:
        corners = self._grid(scene, self.frame.weights, 2)
        normal = np.cross(corners[1, 0] - corners[0, 0], corners[0, 1] - corners[0, 0])
        return bool(normal @ scene.towards >= 0)

    def _grid(self, scene: Scene, weights: Floats, size: int) -> Floats:
        x, y = (np.linspace(axis.low, axis.high, size) for axis in self._axes[:2])
        x, y = x[:, None], y[None, :]
        return scene.boxed(x, y, self.partial.surface(weights, [x, y]))

    def _paint_model(
        self, ink: Ink, scene: Scene | None, weights: Floats, is_next: bool = False
    ) -> None:
        colour = ink.theme.good if is_next else ink.theme.colour(self.frame.project.colour)
        flat = self.partial.flat
        if scene:
            scene.surface(self._grid(scene, weights, 7 if flat else 22), colour, flat, is_next)
            return
        curve = self._outline(None, partial(self.partial.surface, weights), 2 if flat else 240)
        if is_next:
            ink.line(curve, colour, 2.2, DASHED)
        else:
            ink.line(curve, colour, 3)

    def _paint_rows(self, ink: Ink, scene: Scene | None, chosen: Bools) -> None:
        frame, theme, rows = self.frame, ink.theme, self.rows
        stage, walk = frame.stage, frame.next_batch
        held_out = frame.run.dataset.held_out[rows]
        counted = ~held_out
        if walk and walk.batch_rows is not None:
            counted = np.isin(rows, walk.batch_rows)
        places = _places(self.partial)
        many = len(rows) > 300
        radius = 5.5 if len(rows) <= 30 else 2.4 if many else 3.1
        stick = translucent(theme.danger, 0.8 if len(rows) <= 30 else 0.22 if many else 0.4)
        width, sticks = 2 if len(rows) <= 30 else 1, chosen & counted
        if scene:
            x, y = places
            tops, bottoms = scene.boxed(x, y, self.points), scene.boxed(x, y, self.feet)
            points, feet = scene.visible(tops), scene.visible(bottoms)
            if stage not in (DATA, PREDICTION):
                scene.segments(tops[sticks], bottoms[sticks], stick, width)
        else:
            points = self.plot.to_pixels(places[0], self.points)
            feet = self.plot.to_pixels(places[0], self.feet)
            if stage not in (DATA, PREDICTION):
                ink.segments(points[sticks], feet[sticks], stick, width)
        asked = frame.shows("squares") and stage is None and not scene
        if asked or (stage == LOSS and frame.problem.objective.quadratic):
            squared = sticks & (np.cumsum(counted) <= (MOST_POINTS if asked else MOST_SQUARES))
            _paint_squares(ink, points[squared], feet[squared])
        ink.dots(points[chosen & ~counted & ~held_out], theme.muted, radius, 0.25)
        ink.dots(points[chosen & held_out], theme.good, radius, hollow=True)
        colour = theme.danger if stage == DATA else theme.tint(theme.text, 0.85)
        ink.dots(points[sticks], colour, radius, 0.65 if many else 0.9)
        if walk and stage is None:
            ink.dots(points[sticks], theme.danger, radius + 2)
        if stage == PREDICTION:
            ink.dots(feet[sticks], theme.danger, radius)


def _paint_squares(ink: Ink, points: Floats, feet: Floats) -> None:
    body = translucent(ink.theme.danger, 0.16 if len(points) < 10 else 0.07)
    for point, foot in zip(points, feet, strict=True):
        towards_middle = 1 if point[0] < ink.area.center().x() else -1
        side = np.array([towards_middle * abs(point[1] - foot[1]), 0])
        ink.fill(np.array([point, point + side, foot + side, foot]), body)


def _places(part: PartialFit) -> list[Floats]:
    """Without a feature, the points stand in the order of their rows."""
    return part.positions or [part.numbers.astype(float)]


def _with_canvas(frame: Frame, values: Floats) -> tuple[float, float]:
    """The lowest and the highest."""
    values = np.append(values, CANVAS) if frame.project.data.drawn else values
    return float(np.fmin.reduce(values)), float(np.fmax.reduce(values))


def _feature_axis(feature: Feature, ends: tuple[float, float]) -> Axis:
    if feature.kind == "category":
        return Axis(-0.25, len(feature.levels) - 0.75, feature.name, names=feature.levels)
    label = f"{feature.name} ({feature.unit})" if feature.unit else feature.name
    if feature.origin:
        label = tr("{name}, days since {date}", name=feature.name, date=feature.origin)
    return Axis(*padded(*ends, 0.04), label)
