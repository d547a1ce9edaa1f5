"""Three dimensions, projected with NumPy and painted with QPainter.

It needs no OpenGL, so it works on every machine and exports as vectors. The data's box is the
cube from −1 to 1.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from linreg_gui.core.base.arrays import Floats
from linreg_gui.gui.drawing.colour_map import height_colours
from linreg_gui.gui.drawing.ink import SOLID, Ink, clip_segments, translucent
from linreg_gui.gui.drawing.plot import Axis

HEIGHT = 0.72  # of the box, against its width
USUAL_AZIMUTH = 0.6
ONE = np.ones(3)


class Camera:
    def __init__(self) -> None:
        self.azimuth, self.elevation, self.zoom = USUAL_AZIMUTH, 0.36, 1.0
        self.moved = False  # by the user

    @property
    def towards(self) -> Floats:
        """From the box to the eye."""
        flat, up = np.cos(self.elevation), np.sin(self.elevation)
        return np.array([-np.sin(self.azimuth) * flat, -np.cos(self.azimuth) * flat, up / HEIGHT])

    def face(self, normal: Floats) -> None:
        """Turn by quarters until a plane with this normal shows enough of its top."""
        for quarter in (0, -1, 1, 2):
            self.azimuth = USUAL_AZIMUTH + quarter * np.pi / 2
            if normal @ self.towards > 0.3:
                return

    def orbit(self, pixels: Floats) -> None:
        self.moved = True
        self.azimuth += 0.01 * float(pixels[0])
        self.elevation = float(np.clip(self.elevation + 0.01 * pixels[1], 0.0, 1.45))

    def zoom_by(self, factor: float) -> None:
        self.zoom = float(np.clip(self.zoom * factor, 0.5, 4.0))


class Projection:
    def __init__(self, area: QRectF, scale: float, camera: Camera, axes: Sequence[Axis]) -> None:
        self.axes = axes
        self._low = np.array([axis.low for axis in axes])
        self._span = np.array([axis.high - axis.low for axis in axes])
        cos, sin = np.cos(camera.azimuth), np.sin(camera.azimuth)
        tilt_cos, tilt_sin = np.cos(camera.elevation), np.sin(camera.elevation)
        self.towards = camera.towards
        right = np.array([cos, -sin, 0.0])
        down = -np.array([sin * tilt_sin, cos * tilt_sin, tilt_cos * HEIGHT])
        # Sized for the widest turn, so that the box does not breathe as it orbits.
        tall = max(area.height() - 44 * scale, 20) / (2 * (1.42 * tilt_sin + HEIGHT * tilt_cos))
        wide = min(max(area.width() - 130 * scale, 20) / 2.84, 1.7 * tall)
        self._matrix = camera.zoom * np.column_stack([right * wide, down * min(tall, 1.15 * wide)])
        self._centre = np.array([area.center().x() + 10 * scale, area.center().y() - 16 * scale])

    def boxed(self, x: Floats | float, y: Floats | float, z: Floats | float) -> Floats:
        """From the data's units into the cube."""
        points = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
        return np.clip(2 * (points - self._low) / self._span - 1, -1e9, 1e9)

    def project(self, points: Floats) -> Floats:
        return points @ self._matrix + self._centre

    def visible(self, points: Floats) -> Floats:
        """Pixels; NaN for what lies outside the box."""
        return np.where(
            np.abs(points).max(-1, keepdims=True) <= 1.001, self.project(points), np.nan
        )


class Scene(Projection):
    def __init__(self, ink: Ink, camera: Camera, axes: Sequence[Axis]) -> None:
        super().__init__(ink.area, ink.theme.scale, camera, axes)
        self.ink = ink

    def segments(
        self, starts: Floats, ends: Floats, colour: str | QColor, width: float = 1
    ) -> None:
        starts, ends = clip_segments(starts, ends, -1.001 * ONE, 1.001 * ONE)
        self.ink.segments(self.project(starts), self.project(ends), colour, width, SOLID)

    def walls(self) -> None:
        """The floor, the two far walls, and the axes' ticks and labels."""
        ink, theme = self.ink, self.ink.theme
        far = np.where(self.towards > 0, -1.0, 1.0)
        far[2] = -1.0
        square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]], float)
        for normal in range(3):
            wall = self.project(np.insert(square, normal, far[normal], axis=1))
            ink.fill(wall, theme.tint(theme.muted, 0.07 if normal == 2 else 0.03))
            ink.line(wall, theme.border)
        for index, axis in enumerate(self.axes):
            length = 2 * float(np.hypot(*self._matrix[index])) / theme.scale
            letters = max((len(text) for _, text in axis.ticks(4)), default=0)
            ticks = axis.ticks(min(int(length / (20 if index == 2 else 20 + 6 * letters)), 8))
            places = (
                2 * (np.array([value for value, _ in ticks]) - axis.low) / self._span[index] - 1
            )
            back = np.tile(far, (len(ticks), 1))
            back[:, index] = places
            for other in {0, 1, 2} - {index}:
                front = back.copy()
                front[:, other] *= -1
                self.segments(back, front, theme.tint(theme.muted, 0.17))
            self._label(index, far, places, [text for _, text in ticks], length)

    def _label(self, index: int, far: Floats, at: Floats, texts: list[str], length: float) -> None:
        ink, scale = self.ink, self.ink.theme.scale
        edge = far * [-1, -1, 1]  # the near edges of the floor
        if index == 2:  # the leftmost upright edge
            edge = min(far * [1, -1, 1], far * [-1, 1, 1], key=lambda p: float(self.project(p)[0]))
        edge[index] = 0
        outward = np.array([-1.0, 0.0])
        if index < 2:
            along = self._matrix[index] / (np.hypot(*self._matrix[index]) or 1)
            outward = np.array([-along[1], along[0]])
            outward *= np.sign(outward @ (self.project(edge) - self._centre)) or 1
        anchor = (
            0.5 - 0.5 * float(np.clip(1.6 * outward[0], -1, 1)),
            0.5 - 0.5 * float(outward[1]),
        )
        widest = 0.0
        for place, text in zip(at.tolist(), texts, strict=True):
            pixel = self.project(edge + place * np.eye(3)[index]) + 3 * outward
            # The floor's two axes meet at the near corner, where only one has room for a tick.
            cramped = (index < 2 and abs(place) > 0.96) or (index == 1 and place * far[1] < -0.8)
            if length > 45 and ink.area.contains(*pixel.tolist()) and not cramped:
                widest = max(widest, ink.text(pixel, text, anchor=anchor, widest=80).width())
        label, colour = self.axes[index].label, ink.theme.text
        if index == 2:
            top = self.project(edge + np.array([0, 0, 1])) - [0, 7 * scale]
            ink.text(top, label, colour, (0.6, 1), size=12, bold=True, widest=250)
        else:
            # Running away from a slanted edge, a long name stays clear of the ticks.
            spot = self.project(edge) + outward * [widest + 8 * scale, 21 * scale]
            away = 0.5 - 0.5 * float(np.clip(8 * outward[0], -1, 1))
            # Pushed back in by the view's side, it would run into them, so it is cut short.
            room = ink.area.right() - spot[0] if outward[0] > 0 else spot[0] - ink.area.left()
            widest = float(np.clip(room / scale + 12, 90, 215))
            ink.text(spot, label, colour, (away, anchor[1]), size=12, bold=True, widest=widest)

    def surface(self, grid: Floats, colour: str, flat: bool, faint: bool = False) -> None:
        """`grid` is rows × columns of points in the cube."""
        if not np.isfinite(grid).all():
            return
        body = translucent(colour, 0.1 if faint else 0.24)
        if flat:
            outline = _clip_height(grid[[0, 0, -1, -1], [0, -1, -1, 0]])
            self.ink.fill(self.project(outline), body)
            starts, ends = np.vstack([grid[0], grid[:, 0]]), np.vstack([grid[-1], grid[:, -1]])
            edges = (outline, np.roll(outline, -1, axis=0))
        else:
            for near, far in pairwise(grid):
                self._strip(near, far, body)
            lines = np.concatenate([grid[::3], grid[:, ::3].swapaxes(0, 1)])
            starts, ends = lines[:, :-1].reshape(-1, 3), lines[:, 1:].reshape(-1, 3)
            rim = np.vstack([grid[0], grid[:, -1], grid[-1, ::-1], grid[::-1, 0]])
            edges = (rim[:-1], rim[1:])
        if not faint:
            self.segments(starts, ends, translucent(colour, 0.4))
        self.segments(*edges, colour, 1 if faint else 1.8)

    def lit_mesh(self, grid: Floats, shares: Floats) -> None:
        """A surface of facets, coloured by `shares` along the grid's rows. Its underside is
        transparent, so that what lies on it can be seen from every side."""
        facets = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
        shares, facets = np.repeat(shares, grid.shape[1] - 1), facets.reshape(-1, 4, 3)
        normals = np.cross(facets[:, 2] - facets[:, 0], facets[:, 3] - facets[:, 1])
        areas = np.linalg.norm(normals, axis=1)
        normals *= (np.sign(normals[:, 2]) / areas)[:, None]
        x, y, _ = self.towards
        lamp = np.array([0.45 * x + 0.6 * y, 0.45 * y - 0.6 * x, 0.66])
        light = 0.8 + 0.3 * np.nan_to_num(normals @ lamp)
        colours, facing = height_colours(self.ink.theme, shares, light), normals @ self.towards > 0
        pixels = self.project(facets)
        for i in np.argsort(facets.mean(axis=1) @ self.towards).tolist():
            if areas[i] > 1e-9:
                self.ink.fill(pixels[i], colours[i] if facing[i] else translucent(colours[i], 0.3))

    def _strip(self, near: Floats, far: Floats, body: QColor) -> None:
        inside = (np.abs(near[:, 2]) <= 1) | (np.abs(far[:, 2]) <= 1)
        # Where the strip turns its back, one outline would cross itself and leave a hole.
        facing = np.cross(np.diff(near, axis=0), (far - near)[:-1]) @ self.towards > 0
        kinds = np.where(inside[:-1] | inside[1:], 1 + facing, 0)
        changes = np.flatnonzero(np.diff(kinds, prepend=-1, append=-1))
        for start, stop in pairwise(changes.tolist()):
            if kinds[start]:
                outline = np.vstack([near[start : stop + 1], far[start : stop + 1][::-1]])
                self.ink.fill(self.project(_clip_height(outline)), body)


def _clip_height(polygon: Floats) -> Floats:
    """The part between the floor and the ceiling. Without this, large weights flip the plane."""
    for side in (-1.0, 1.0):
        room = 1 - side * polygon[:, 2]
        if (room >= 0).all():
            continue
        following, next_room = np.roll(polygon, -1, axis=0), np.roll(room, -1)
        crosses = (room >= 0) != (next_room >= 0)
        share = np.where(crosses, room, 0) / np.where(crosses, room - next_room, 1)
        cuts = polygon + share[:, None] * (following - polygon)
        polygon = np.stack([polygon, cuts], axis=1)[np.column_stack([room >= 0, crosses])]
    return polygon
