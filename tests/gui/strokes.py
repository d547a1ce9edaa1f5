"""Records what a view paints through Ink, and reads its pixels as data."""

from dataclasses import dataclass
from inspect import signature

import numpy as np
import pytest
from PySide6.QtGui import QColor

from linreg_gui.gui.drawing.ink import Ink
from linreg_gui.gui.drawing.plot import Plot
from linreg_gui.gui.drawing.scene import Scene

# Ink's methods, each with its arguments that are positions.
PLACES = {
    "segments": ("starts", "ends"),
    "arrow": ("start", "end"),
    "line": ("points",),
    "fill": ("points",),
    "dots": ("points",),
    "dot": ("x", "y"),
    "star": ("centre",),
    "text": ("at",),
    "badge": ("at",),
    "footnote": (),
}


@dataclass
class Stroke:
    kind: str
    pixels: np.ndarray  # points × 2; for segments, start and end × segments × 2
    given: dict  # the call's arguments, by name


class _Scales:
    """A plot's axes and size as they were, since the view may move on."""

    to_pixels, from_pixels, _share = Plot.to_pixels, Plot.from_pixels, Plot._share
    x_pixels, y_pixels = Plot.x_pixels, Plot.y_pixels

    def __init__(self, plot):
        self.axes, self.extent, self.box = plot.axes, plot.extent, plot.box.rect()


class Picture:
    """Everything that the view paints now, from back to front."""

    def __init__(self, view):
        assert view.isVisible()
        self.plot, self.scene, self.strokes, self._depth = view.plot, None, [], 0
        make_scene = Scene.__init__

        def keep_scene(scene, *arguments):
            make_scene(scene, *arguments)
            self.scene = scene

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Scene, "__init__", keep_scene)
            for kind in PLACES:
                patch.setattr(Ink, kind, self._recording(kind, getattr(Ink, kind)))
            self.plot.set_caching(False)
            self.plot.grab()
            self.plot.set_caching(True)
        self.plot = _Scales(self.plot)

    def _recording(self, kind, paint):
        parameters = signature(paint)

        def record(*arguments, **named):
            if not self._depth:  # an arrow is one stroke, not a line and a fill
                call = parameters.bind(*arguments, **named)
                call.apply_defaults()
                self._add(kind, call.arguments)
            self._depth += 1
            try:
                return paint(*arguments, **named)
            finally:
                self._depth -= 1

        return record

    def _add(self, kind, given):
        pixels = np.array([given[name] for name in PLACES[kind]], float)
        colour = QColor(given.get("colour") or "black")
        if (pixels.size or kind == "footnote") and colour.alpha() and given.get("alpha", 1):
            pixels = pixels if kind == "segments" else pixels.reshape(-1, 2)
            self.strokes.append(Stroke(kind, pixels, given | {"colour": colour.name()}))

    def all(self, kind, colour=None, **wanted):
        """The pixels of each stroke that was given these arguments."""
        wanted |= {"colour": colour} if colour else {}
        return [
            stroke.pixels
            for stroke in self.strokes
            if stroke.kind == kind and all(stroke.given[k] == v for k, v in wanted.items())
        ]

    def one(self, kind, colour=None, **wanted):
        found = self.all(kind, colour, **wanted)
        assert len(found) == 1, f"{len(found)} strokes of {kind} {colour} {wanted}"
        return found[0]

    def read(self, kind, colour=None, **wanted):
        """The only such stroke, in the data's units."""
        return self.data(self.one(kind, colour, **wanted))

    @property
    def texts(self):
        return [stroke.given["text"] for stroke in self.strokes if stroke.kind == "text"]

    @property
    def notes(self):
        feet = [stroke.given["lines"] for stroke in self.strokes if stroke.kind == "footnote"]
        return [str(line) for lines in feet for line in lines if line]

    @property
    def labels(self):
        return [axis.label for axis in (self.scene or self.plot).axes]

    def data(self, pixels):
        places = np.apply_along_axis(self.plot.from_pixels, -1, pixels)
        logs = [axis.log for axis in self.plot.axes]
        places[..., logs] = 10 ** places[..., logs]
        return places

    def pixels(self, *values):
        """Where x and y, or x, y and z, belong."""
        if self.scene:
            return self.scene.project(self.scene.boxed(*values))
        pairs = zip(self.plot.axes, values, strict=True)
        return self.plot.to_pixels(*(np.log10(v) if axis.log else v for axis, v in pairs))

    def shows(self, pixels):
        return bool(((pixels >= 0) & (pixels <= self.plot.extent)).all())


def gaps(points, strokes):
    """From each point to the nearest part of a line, or of segments."""
    starts, ends = strokes if strokes.ndim == 3 else (strokes[:-1], strokes[1:])
    along, off = ends - starts, np.reshape(points, (-1, 1, 2)) - starts
    share = np.clip((off * along).sum(-1) / np.maximum((along**2).sum(-1), 1e-12), 0, 1)
    return np.linalg.norm(off - share[..., None] * along, axis=-1).min(axis=1)


def apart(line, other):
    """The furthest that either line strays from the other."""
    return max(gaps(line, other).max(), gaps(other, line).max())


def in_order(points):
    """For comparing points that may be drawn in any order."""
    return points[np.argsort(points @ np.sqrt(np.arange(2, 2 + points.shape[1])))]


def heading(start, end):
    return (end - start) / np.linalg.norm(end - start)
