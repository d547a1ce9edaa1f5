"""Rich text and vector figures on A4 pages."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPicture,
    QTextDocument,
    QTextOption,
)

MARGIN_MM, SMALLEST = 16, 0.6


def print_pdf(sheets: Sequence[str], pictures: Sequence[QPicture] = ()) -> bytes:
    """Each sheet of HTML begins a page. The pictures follow the last, two to a row."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("linreg-gui")
    writer.setResolution(QPicture().logicalDpiX())  # so that a picture's pixels are the page's
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    page, top = QSizeF(writer.width(), writer.height()), 0.0
    with QPainter(writer) as painter:
        for index, html in enumerate(sheets):
            if index:
                writer.newPage()
            top = _print_text(painter, writer, html, page)
        for index, picture in enumerate(pictures):
            scale = page.width() / 2 / picture.width()
            height = scale * picture.height()
            if not index % 2 and top + height > page.height():
                writer.newPage()
                top = 0.0
            painter.save()
            painter.translate(index % 2 * page.width() / 2, top)
            painter.scale(scale, scale)
            painter.drawPicture(0, 0, picture)
            painter.restore()
            top += height * (index % 2)
    return bytes(buffer.data().data())


def _print_text(painter: QPainter, writer: QPdfWriter, html: str, page: QSizeF) -> float:
    """Returns how far down the last page it reaches. What is too wide is scaled to fit."""
    document, font = QTextDocument(), QFont()
    font.setPixelSize(round(page.width() / 56))
    document.setDefaultFont(font)
    for wrapping in (
        QTextOption.WrapMode.WordWrap,
        QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere,
    ):
        option = QTextOption()
        option.setWrapMode(wrapping)
        option.setUseDesignMetrics(True)
        document.setDefaultTextOption(option)
        document.setHtml(html)
        document.setPageSize(page)
        if (scale := min(1.0, page.width() / document.size().width())) > SMALLEST:
            break
    document.setPageSize(size := page / scale)
    for index in range(document.pageCount()):
        if index:
            writer.newPage()
        painter.save()
        painter.scale(scale, scale)
        painter.translate(0, -index * size.height())
        document.drawContents(
            painter, QRectF(0, index * size.height(), size.width(), size.height())
        )
        painter.restore()
    bottom = document.documentLayout().blockBoundingRect(document.lastBlock()).bottom()
    return (bottom % size.height() + font.pixelSize()) * scale
