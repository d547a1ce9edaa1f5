"""Views as pictures, under the equation: bitmap, SVG, or drawn away from any window."""

import io
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QImage, QPainter, QPicture
from PySide6.QtSvg import QSvgGenerator

from linreg_gui.core.analysis.rate_map import RateMap, rate_map
from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import Message, joined
from linreg_gui.core.explain.checkup import Checkup
from linreg_gui.core.project.project import Project
from linreg_gui.core.validation.studies import Study
from linreg_gui.files.atomic import atomic_write
from linreg_gui.gui.kit.theme import LIGHT
from linreg_gui.gui.panels.headline import HEIGHT, paint_headline
from linreg_gui.gui.state.display import Display
from linreg_gui.gui.state.frame import Frame, check_at_once
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.catalogue import REPORT_VIEWS, VIEWS

if TYPE_CHECKING:
    from PIL import Image

NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
GAP = 10
TITLE = 24
ROOM_FOR_HEADLINE = 700
OFFSCREEN_SIZE, PAPER_SIZE = QSize(620, 400), QSize(470, 330)


class Figure:
    """The views, two to a row, at the size they have."""

    def __init__(self, views: Sequence[View]) -> None:
        self._views, scale = views, views[0].frame.theme.scale
        self._cell = QSize(
            max(view.plot.width() for view in views) + GAP,
            max(view.plot.height() for view in views) + round(TITLE * scale) + GAP,
        )
        self._columns = min(len(views), 2)
        width = self._columns * self._cell.width() + GAP
        self._top = round(HEIGHT * scale) * (width >= ROOM_FOR_HEADLINE * scale) + GAP // 2
        self.size = QSize(width, self._top + -(-len(views) // 2) * self._cell.height())

    def paint(self, painter: QPainter) -> None:
        frame = self._views[0].frame
        theme = frame.theme
        painter.fillRect(QRect(0, 0, self.size.width(), self.size.height()), QColor(theme.card))
        if self._top > GAP:
            paint_headline(painter, QRectF(GAP, 0, self.size.width() - GAP, self._top), frame)
        for index, view in enumerate(self._views):
            line, place = divmod(index, self._columns)
            left, top = GAP + place * self._cell.width(), self._top + line * self._cell.height()
            painter.setFont(theme.font(14, bold=True))
            painter.setPen(QColor(theme.text))
            painter.drawText(QPointF(left, top + 17 * theme.scale), view.heading.text())
            plot = view.plot
            plot.pointer = None
            plot.set_caching(False)  # or the picture would be made of the screen's pixels
            target = QRectF(left, top + TITLE * theme.scale, plot.width(), plot.height())
            plot.render(painter, target, plot.viewport().rect())
            plot.set_caching(True)

    def image(self, magnify: float = 2.0) -> QImage:
        image = QImage(self.size * magnify, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(magnify, magnify)
            self.paint(painter)
        return image

    def picture(self) -> QPicture:
        """The strokes, which any thread can paint again."""
        picture = QPicture()
        with QPainter(picture) as painter:
            self.paint(painter)
        picture.setBoundingRect(QRect(0, 0, self.size.width(), self.size.height()))
        return picture

    def svg(self) -> bytes:
        # The default, SVG Tiny, cannot clip, and the landscape would spill over the other views.
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setResolution(96)
        generator.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
        generator.setTitle("linreg-gui")
        with QPainter(generator) as painter:
            self.paint(painter)
        # Qt writes its own alias, such as "Sans Serif", for which other programs choose Times.
        font = QFont()
        family = 'font-family="{}"'.format
        named = family(f"'{QFontInfo(font).family()}', Arial, sans-serif")
        text = bytes(buffer.data().data()).decode(errors="replace")
        return NOT_IN_XML.sub(" ", text.replace(family(font.family()), named)).encode()

    def for_file(self, path: Path) -> QImage | bytes:
        return self.svg() if path.suffix.lower() == ".svg" else self.image()


def png_of(image: QImage) -> bytes:
    encoded = io.BytesIO()
    as_pillow(image).save(encoded, "PNG", compress_level=3)  # unlike Qt, it lets other threads run
    return encoded.getvalue()


def as_pillow(image: QImage) -> "Image.Image":
    from PIL import Image  # not needed at start-up

    order = "BGRX" if sys.byteorder == "little" else "XRGB"
    return Image.frombytes(
        "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", order
    )


def save_picture(path: Path, picture: QImage | bytes) -> None:
    with atomic_write(path) as stream:
        stream.write(png_of(picture) if isinstance(picture, QImage) else picture)


@contextmanager
def offscreen_views(
    project: Project,
    keys: Sequence[str],
    study: Study | None = None,
    size: QSize = OFFSCREEN_SIZE,
    found: Checkup | None = None,
) -> Iterator[list[View]]:
    views = [VIEWS[key]() for key in keys]
    display = Display(study=study, vary=study.vary if study else "l2")
    if "rate_map" in keys:
        try:
            mapped: RateMap | Message = rate_map(
                project.run.problem, project.run.weights(0, project.run.problem.scaling)
            )
        except InputError as error:
            mapped = joined([str(error)])
        display = replace(display, rate_map=mapped)
    frame = Frame(project, LIGHT, display=display)
    if found:
        frame = replace(frame, check=lambda _: found)
    try:
        for view in views:
            _show_offscreen(view, size, frame)
        yield views
    finally:
        dispose_of(views)


def twin_of(view: View) -> View:
    """A copy away from the window, which can show other epochs while the user carries on."""
    twin = VIEWS[view.key]()
    twin.names_its_run = view.names_its_run
    frame = replace(view.frame, check=check_at_once)
    _show_offscreen(twin, view.size(), frame)
    twin.resize(twin.size() + view.plot.size() - twin.plot.size())  # it has no row of controls
    twin.restore(view.set_up)
    return twin


def dispose_of(views: Sequence[View]) -> None:
    for view in views:
        view.hide()
        view.deleteLater()


def _show_offscreen(view: View, size: QSize, frame: Frame) -> None:
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    view.show_controls(False)
    view.resize(size)
    view.show()
    view.show_frame(frame)


def report_figures(project: Project, found: Checkup, vectors: bool) -> Iterator[tuple[str, Any]]:
    """Each title with its QPicture or QImage."""
    for key in REPORT_VIEWS:
        size = PAPER_SIZE if vectors else OFFSCREEN_SIZE
        with offscreen_views(project, [key], size=size, found=found) as views:
            drawn = Figure(views).picture() if vectors else Figure(views).image(1.5)
        yield views[0].title, drawn
