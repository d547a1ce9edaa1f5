"""A page of rich text in a window of its own."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from linreg_gui.gui.kit.layouts import column
from linreg_gui.gui.kit.widgets import named


def show_sheet(parent: QWidget, key: str, title: str, html: str, width: int) -> None:
    dialog = named(QDialog(parent), key, title)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    text = named(QTextBrowser(), f"{key}_text", title)
    text.setHtml(html)
    text.document().setDocumentMargin(12)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.close)
    dialog.setLayout(column(text, buttons, margin=8))
    dialog.resize(width, 560)
    dialog.show()
