"""The data and the model: a line or curve over one feature, a plane or surface over two."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from linreg_gui.core.analysis.highlights import telling_features
from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.base.arrays import Bools, Floats, Ints, sample_rows
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.ticks import padded
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data.drawing import CANVAS
from linreg_gui.core.data.features import Feature
from linreg_gui.core.explain.describe import held_out_name
from linreg_gui.core.explain.formulas import DATA, UPDATE
from linreg_gui.gui.drawing.caption import Key, Note
from linreg_gui.gui.drawing.ink import DASHED, SOLID, Ink
from linreg_gui.gui.drawing.labels import end_margin, paint_end_labels
from linreg_gui.gui.drawing.plot import Axis
from linreg_gui.gui.drawing.scene import Projection, Scene
from linreg_gui.gui.kit.widgets import Choice
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.views.base import PointsView, sample_note
from linreg_gui.gui.views.fit_rows import paint_crosses, paint_rows
from linreg_gui.gui.views.overlays import Band, Overlay, Surface, bands, legend, overlays, paint_fan

MOST_POINTS = 1000
MOST_LEVELS = 12  # that get a line each


class FitView(PointsView):
    key, name = "fit", say("Fit")
    works_empty = True

    def __init__(self) -> None:
        super().__init__()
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
        self._bands: list[Band] = []
        self._level_spans: list[tuple[float, float]] = []
        self._axes: list[Axis] = []
        self.levels: tuple[str, ...] = ()  # of the second axis, if each has a line
        self.crosshair: Floats | None = None  # the keyboard's pointer
        self.ghosts: list[Floats] = []  # where the hand has put points, before the run follows
        self._heights = [0.0, 0.0, 0.0]  # the lowest and highest point, and the start's level

    def prepare(self, frame: Frame, changes: Change) -> None:
        other_columns = frame.run.dataset.names != self._names or Change.SOURCE in changes
        if Change.DATASET in changes:
            self._adopt(frame)
        self.points, self.feet = self.partial.heights(frame.weights)
        self._overlays = [] if frame.walkthrough else overlays(frame, self._shown)
        self._bands = [] if frame.walkthrough else bands(frame, self._shown)
        if changes & (Change.PLAN | Change.PROBLEM | Change.RUNS | Change.DISPLAY):
            self._measure_heights(frame)
        axes = [*self._feature_axes(frame), self._height_axis(frame)]
        if axes != self._axes and not (self.plot.held and len(axes) == len(self._axes)):
            self._axes = axes
            self.plot.back.update()
        if self.in_3d and other_columns and not (self.camera.moved or self.plot.held):
            self._face_the_fit(frame)
        self.plot.arrange(frame.theme, None if self.in_3d else (self._axes[0], self._axes[1]))

    def prepare_empty(self, frame: Frame) -> None:
        self._names, self._shown, self.levels = None, [], ()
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
        axes = [_feature_axis(*pair) for pair in zip(self.partial.features, ends, strict=True)]
        if not self.levels:
            return axes
        x, share = axes[0], end_margin(self.levels, frame.theme, self.plot.room[0])
        return [replace(x, high=x.low + (x.high - x.low) / (1 - share), last_tick=x.high)]

    def _spans(self) -> list[tuple[float, float]]:
        """Of the drawn model. A log or a root has no value below the data."""
        factors = [factor for term in self.frame.run.dataset.chosen for factor in term]
        limited = {factor.name for factor in factors if factor.function}
        spans = [(a.low, a.high if a.last_tick is None else a.last_tick) for a in self._axes[:-1]]
        for index, feature in enumerate(self.partial.features[: len(spans)]):
            if feature.name in limited and spans[index][0] <= 0:
                spans[index] = self.frame.run.dataset.ranges[feature.name][0], spans[index][1]
        return spans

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
            return self.plot.to_pixels(values[0], values[-1])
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
        target, features = self.frame.run.dataset.outcome.name, self.partial.features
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
            paint_crosses(ink, spots[aside])
            height = 0.08 if len(spots) else 0.5
            ink.text(self.plot.extent * [0.5, height], str(project.missing), size=14, widest=900)
        super().paint_hand(ink)
        display = self.frame.display
        if self.ghosts and (display.behind or display.dragging):
            ink.dots(np.array(self.ghosts), theme.text, 5.5)
        if self.crosshair is not None:
            arms = 12 * theme.scale * np.eye(2)
            ink.segments(self.crosshair - arms, self.crosshair + arms, theme.accent, 2)

    def _face_the_fit(self, frame: Frame) -> None:
        """Seen edge-on, the fitted plane would be a line."""
        (x, y), z = self._spans(), self._axes[2]
        best = frame.problem.scaling.to_original(frame.problem.optimum)
        corners = [np.array(x)[[0, 1, 0]], np.array(y)[[0, 0, 1]]]
        origin, *ends = self.partial.surface(best, corners) / (z.high - z.low)
        self.camera.face(np.array([origin - ends[0], origin - ends[1], 1.0]))
        self.plot.back.update()

    def _adopt(self, frame: Frame) -> None:
        dataset = frame.run.dataset
        features = dataset.features
        usable = [i for i, feature in enumerate(features) if feature.varies]
        names = [(features[i].name, features[i].name) for i in usable]
        if dataset.names != self._names or not set(self._shown) <= set(usable):
            self._names, self._shown = dataset.names, telling_features(frame.problem)
        counts = [len(features[i].levels) for i in self._shown]
        by_level = len(counts) == 2 and min(counts) == 0 < max(counts) <= MOST_LEVELS
        if by_level and counts[0]:
            self._shown.reverse()
        self.levels = features[self._shown[1]].levels if by_level else ()
        self.first.offer(names)
        self.second.offer([*names, ("", tr("(none)"))])
        for choice in (self.first, self.second):
            choice.setMinimumContentsLength(
                min(max((len(n) for _, n in names), default=0), 18) * 3 // 4 + 2
            )
        self.first.setVisible(len(usable) > 1)
        self.second.setVisible(len(usable) > 1)
        shown = self._shown
        self.first.show_value(features[shown[0]].name if shown else "")
        self.second.show_value(features[shown[1]].name if len(shown) > 1 else "")
        self.rows, table = sample_rows(dataset.rows.n, MOST_POINTS), dataset.table
        self.partial = PartialFit(frame.problem, shown, np.asarray(dataset.in_table(self.rows)))
        x, groups = (_places(self.partial) * 2)[:2]
        # Each line reaches as far as its level's points, unless those would leave no line.
        own = [x[groups == level] for level in range(len(self.levels))]
        self._level_spans = [_ends(each if len(set(each)) > 1 else x) for each in own]
        self._excluded = PartialFit(
            frame.problem, shown, table.rows(table.edits.excluded)[:MOST_POINTS]
        )

    def _choose(self, _: object) -> None:
        first, second = map(
            self.frame.run.dataset.formula.index.get, (self.first.value, self.second.value)
        )
        if first == second:  # picking the other axis's feature swaps the two
            self._shown = self._shown[::-1]
        else:
            self._shown = [index for index in (first, second) if index is not None]
        self.start_afresh()

    def _measure_heights(self, frame: Frame) -> None:
        problem = frame.problem
        first, feet = self.partial.heights(frame.run.weights(0))
        best = problem.scaling.to_original(problem.optimum)
        points = [
            np.nan_to_num(first),
            *(p.heights(best)[0] for p in (self.partial, self._excluded)),
        ]
        every, logged = np.concatenate(points), problem.dataset.outcome.function
        low, high = _ends(every) if logged else _with_canvas(frame, every)
        if len(self._shown) == 1:  # a curve may swing out between the points
            x = [np.linspace(*_ends(self.partial.positions[0]), 80)]
            others = [o.surface for o in self._overlays if o.run is not None and not frame.racing]
            surfaces: list[Surface] = [partial(self.partial.surface, best), *others]
            surfaces += [edge for band in self._bands for edge in band.edges]
            curves = np.clip([s(x) for s in surfaces], 2 * low - high, 2 * high - low)
            low, high = _ends(np.append(curves, [low, high]))
        heights = [low, high, np.nan_to_num(np.sort(feet)[len(feet) // 2])]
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
        frame, scene = self.frame, self._scene(ink)
        every = np.ones(len(self.points), bool)
        if scene:
            # No depth sort is needed: a residual's sign says which side of the surface it is on.
            behind = (self.points > self.feet) != self._seen_from_above(scene)
            self._paint_rows(ink, scene, behind)
            every = ~behind
        for band in self._bands:
            self._paint_band(ink, scene, band)
        paint_fan(ink, frame, self._shown, partial(self._outline, scene))
        for overlay in self._overlays:
            width = 1.8 if overlay.run is None else 2.4
            ink.line(self._outline(scene, overlay.surface), overlay.colour, width, overlay.style)
        if frame.stage != DATA:
            self._paint_model(ink, scene, frame.weights)
        if frame.walkthrough and frame.stage == UPDATE:
            after = frame.problem.scaling.to_original(frame.walkthrough.weights_after)
            self._paint_model(ink, scene, after, is_next=True)
        self._paint_rows(ink, scene, every)
        if len(self._excluded.numbers):
            paint_crosses(ink, self._pixels_of(self._excluded))
        if probe := self._probe():
            pixel = self._to_pixels(*np.array(probe))[None]
            for colour, radius in ((ink.theme.text, 11), (ink.theme.card, 9), (frame.colour, 6)):
                ink.dots(pixel, colour, radius)

    def notes(self) -> Iterable[Note]:
        frame, dataset = self.frame, self.frame.run.dataset
        yield from legend(frame, self._overlays, self._bands)
        yield from (
            Key(level, "dot", frame.theme.shade(frame.project.colour, i), i)
            for i, level in enumerate(self.levels)
        )
        if frame.walkthrough and frame.stage == UPDATE:
            yield Key(tr("after the update"), "dashed", frame.colour)
        if frame.problem.test:
            yield Key(str(held_out_name(frame.problem)), "ring", frame.theme.muted)
        if frame.next_batch and not frame.walkthrough:
            yield Key(tr("the next batch"), "dot", frame.colour)
        yield tr("× excluded") if len(self._excluded.numbers) else ""
        yield tr("points adjusted for the other features") if self.partial.adjusted else ""
        yield sample_note(len(self.points), dataset.rows.n)
        yield tr("the fit is far outside this view") if self._fit_is_away() else ""

    def _paint_band(self, ink: Ink, scene: Scene | None, band: Band) -> None:
        lower, upper = (self._outline(scene, edge, 60) for edge in band.edges)
        if scene:
            ink.line(np.vstack([lower, [np.nan, np.nan], upper]), ink.theme.muted, 1.2)
            return
        count = len(self.levels) or 1
        for below, above in zip(np.split(lower, count), np.split(upper, count), strict=True):
            ink.fill(np.vstack([below[:-1], above[-2::-1]]), band.colour, smooth=True)

    def _outline(self, scene: Scene | None, surface: Surface, steps: int = 160) -> Floats:
        """The rim of a surface; or a curve for each level, with a NaN after each."""
        if scene is None:
            lows, highs = np.array(self._level_spans or self._spans()).T
            x = np.column_stack([np.linspace(lows, highs, steps).T, lows + np.nan]).ravel()
            levels = np.arange(float(len(lows))).repeat(steps + 1)
            return self.plot.to_pixels(x, surface([x, levels][: len(self._shown)]))
        around = np.linspace(0, 4, 4 * (steps // 4) + 1)
        x, y = (
            np.interp(around, range(5), np.array(span)[corners])
            for span, corners in zip(self._spans(), ([0, 1, 1, 0, 0], [0, 0, 1, 1, 0]), strict=True)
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
        x, y = (np.linspace(*span, size) for span in self._spans())
        x, y = x[:, None], y[None, :]
        return scene.boxed(x, y, self.partial.surface(weights, [x, y]))

    def _paint_model(
        self, ink: Ink, scene: Scene | None, weights: Floats, is_next: bool = False
    ) -> None:
        frame, flat = self.frame, self.partial.flat
        if scene:
            scene.surface(
                self._grid(scene, weights, 7 if flat else 22), frame.colour, flat, is_next
            )
            return
        outline = self._outline(None, partial(self.partial.surface, weights), 2 if flat else 240)
        curves = [curve[:-1] for curve in np.split(outline, len(self.levels) or 1)]
        colours = [ink.theme.shade(frame.project.colour, i) for i in range(len(curves))]
        for curve, colour in zip(curves, colours, strict=True):
            ink.line(curve, colour, 2.2 if is_next else 3, DASHED if is_next else SOLID)
        if self.levels and not is_next:
            x, heights = np.array([curve[-1] for curve in curves]).T
            paint_end_labels(ink, x, heights, self.levels, colours, boxed=True)

    def _paint_rows(self, ink: Ink, scene: Scene | None, chosen: Bools) -> None:
        places = _places(self.partial)
        place: Callable[..., Floats] = scene.boxed if scene else self._to_pixels
        ends = place(*places, self.points), place(*places, self.feet)
        shapes = places[1].astype(int) if self.levels else np.zeros(len(chosen), int)
        paint_rows(ink, self.frame, scene, self.rows, ends, shapes, chosen)


def _places(part: PartialFit) -> list[Floats]:
    """Without a feature, the points stand in the order of their rows."""
    return part.positions or [part.numbers.astype(float)]


def _with_canvas(frame: Frame, values: Floats) -> tuple[float, float]:
    return _ends(np.append(values, CANVAS) if frame.project.data.drawn else values)


def _ends(values: Floats) -> tuple[float, float]:
    return float(np.fmin.reduce(values)), float(np.fmax.reduce(values))


def _feature_axis(feature: Feature, ends: tuple[float, float]) -> Axis:
    if feature.kind == "category":
        return Axis(-0.25, len(feature.levels) - 0.75, feature.name, names=feature.levels)
    label = f"{feature.name} ({feature.unit})" if feature.unit else feature.name
    if feature.origin:
        label = tr("{name}, days since {date}", name=feature.name, date=feature.origin)
    return Axis(*padded(*ends, 0.04), label)
