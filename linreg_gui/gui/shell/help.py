"""The shortcut sheet and the About box."""

from collections.abc import Iterable
from html import escape
from importlib.metadata import version

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.kit.sheet import show_sheet


def show_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    lines = [
        (", ".join(keys.toString(native) for keys in action.shortcuts()), action.text().rstrip("…"))
        for action in actions
        if action.shortcuts()
    ]
    lines.append(("Tab", tr("Go to the next control")))
    half = -(-len(lines) // 2)
    tables = [
        "".join(
            f"<tr><td><b>{escape(keys)}</b></td><td>{escape(text)}</td></tr>" for keys, text in part
        )
        for part in (lines[:half], lines[half:])
    ]
    cells = "".join(f'<td><table cellpadding="3">{table}</table></td>' for table in tables)
    show_sheet(
        parent,
        "shortcuts_sheet",
        tr("Keyboard shortcuts"),
        f'<table width="100%"><tr>{cells}</tr></table>',
        900,
    )


def show_about(parent: QWidget) -> None:
    credits = "".join(
        f"<li><b>{escape(str(sample.label))}</b>: {escape(str(sample.description))}</li>"
        for sample in SAMPLES.values()
    )
    paragraphs = (
        tr("Watch linear regression learn by gradient descent, on your own data."),
        tr("Free software under the MIT licence."),
        tr("Made with Qt for Python (LGPL), pyqtgraph and NumPy."),
        tr("The German and Chinese translations are model-made."),
    )
    body = "".join(f"<p>{escape(text)}</p>" for text in paragraphs)
    heading = f"<h2>linreg-gui {version('linreg-gui')}</h2>"
    show_sheet(
        parent,
        "about_box",
        tr("About"),
        f"{heading}{body}<h3>{escape(tr('Sample data'))}</h3><ul>{credits}</ul>",
        620,
    )
