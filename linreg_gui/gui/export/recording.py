"""A run as an animated GIF."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from linreg_gui.core.base.progress import Progress
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.training.run import Run
from linreg_gui.files.atomic import atomic_write
from linreg_gui.gui.export.figures import Figure, as_pillow
from linreg_gui.gui.views.base import View

MOST_FRAMES = 70
WIDEST = 1280
FRAME_MS, HOLD_MS = 80, 1500


def recorded_epochs(last_epoch: int) -> list[int]:
    """Dense at first, where most happens."""
    spaced = np.geomspace(5, last_epoch + 5, MOST_FRAMES) - 5
    return np.unique(np.round(spaced).astype(int)).tolist()


class Still(NamedTuple):
    """A frame, packed, since all of a recording's would fill the memory."""

    width: int
    height: int
    packed: bytes

    @classmethod
    def of(cls, image: QImage) -> "Still":
        return cls(image.width(), image.height(), zlib.compress(image.constBits(), 1))

    def image(self) -> QImage:
        pixels = zlib.decompress(self.packed)
        return QImage(pixels, self.width, self.height, QImage.Format.Format_RGB32).copy()


def film(views: Sequence[View], run: Run) -> Iterator[Still]:
    """Shows each recorded epoch in the views in turn."""
    frame, figure = views[0].frame, Figure(views)
    for epoch in recorded_epochs(run.last_epoch):
        project = replace(frame.project, attempt=run, cursor=Cursor(epoch))
        shown = replace(
            frame,
            project=project,
            racing=epoch < run.last_epoch,
            playing=True,
            walkthrough=None,
            stage=None,
        )
        for view in views:
            view.show_frame(shown)
        yield Still.of(figure.image(min(1.0, WIDEST / figure.size.width())))


def write_gif(path: Path, stills: Sequence[Still], progress: Progress) -> None:
    from PIL import Image  # not needed at start-up

    # One palette for all the frames, or still areas would flicker.
    samples = [
        np.asarray(as_pillow(stills[i].image()))[::2, ::2] for i in (0, len(stills) // 3, -1)
    ]
    palette = Image.fromarray(np.vstack(samples)).quantize(
        255, Image.Quantize.MAXCOVERAGE, kmeans=2
    )

    def frames() -> Iterator[Image.Image]:
        for index, still in enumerate(stills):
            progress(index / len(stills))
            frame = as_pillow(still.image()).quantize(palette=palette, dither=Image.Dither.NONE)
            # The nearest colour would show as a faint box on a white slide.
            colours, ground = palette.getpalette() or [], 3 * int(np.asarray(frame)[0, 0])
            colours[ground : ground + 3] = samples[0][0, 0].tolist()
            frame.putpalette(colours)
            yield frame

    durations = [HOLD_MS // 2, *[FRAME_MS] * (len(stills) - 2), HOLD_MS][-len(stills) :]
    rest = frames()
    with atomic_write(path) as stream:
        next(rest).save(
            stream,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
            optimize=False,
        )
        progress(1.0)
