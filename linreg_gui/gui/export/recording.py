"""A run as an animated GIF."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage

from linreg_gui.core.base.progress import Progress
from linreg_gui.core.training.loop import Cursor
from linreg_gui.core.training.run import Run
from linreg_gui.files.atomic import atomic_write
from linreg_gui.gui.export.figures import Figure
from linreg_gui.gui.views.base import View

MOST_FRAMES = 70
WIDEST = 1280
FRAME_MS, HOLD_MS = 80, 1500


def recorded_epochs(last_epoch: int) -> list[int]:
    """Dense at first, where most happens."""
    spaced = np.geomspace(5, last_epoch + 5, MOST_FRAMES) - 5
    return np.unique(np.round(spaced).astype(int)).tolist()


def film(views: Sequence[View], run: Run) -> Iterator[QImage]:
    """Shows each recorded epoch in the views in turn."""
    frame, figure = views[0].frame, Figure(views)
    for epoch in recorded_epochs(run.last_epoch):
        project = replace(frame.project, run=run, cursor=Cursor(epoch))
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
        yield figure.image(min(1.0, WIDEST / figure.size.width()))


def write_gif(path: Path, images: Sequence[QImage], progress: Progress) -> None:
    from PIL import Image  # not needed at start-up

    def pillow(image: QImage) -> Image.Image:
        image = image.convertToFormat(QImage.Format.Format_RGB888)
        size = (image.width(), image.height())
        return Image.frombytes(
            "RGB", size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine()
        )

    # One palette for all the frames, or still areas would flicker.
    samples = [np.asarray(pillow(images[i])) for i in (0, len(images) // 3, -1)]
    palette = Image.fromarray(np.vstack(samples)).quantize(
        255, Image.Quantize.MAXCOVERAGE, kmeans=2
    )
    frames = []
    for index, image in enumerate(images):
        progress(index / len(images))
        frames.append(pillow(image).quantize(palette=palette, dither=Image.Dither.NONE))
    # The nearest colour would show as a faint box on a white slide.
    colours, ground = palette.getpalette() or [], 3 * int(np.asarray(frames[0])[0, 0])
    colours[ground : ground + 3] = samples[0][0, 0].tolist()
    for frame in frames:
        frame.putpalette(colours)
    durations = [HOLD_MS // 2, *[FRAME_MS] * (len(frames) - 2), HOLD_MS][-len(frames) :]
    encoded = io.BytesIO()
    frames[0].save(
        encoded, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    progress(1.0)
    with atomic_write(path) as stream:
        stream.write(encoded.getbuffer())
