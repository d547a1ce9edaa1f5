"""Where the data comes from: a sample, a canvas, the generator, or a file."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QTabBar, QWidget

from linreg_gui.core.base.translation import tr
from linreg_gui.files.samples import SAMPLES
from linreg_gui.gui.kit.layouts import column, grid, holding, row
from linreg_gui.gui.kit.widgets import button, described, label, looks, set_text
from linreg_gui.gui.panels.columns import ColumnsPanel
from linreg_gui.gui.panels.generator import GeneratorPanel
from linreg_gui.gui.state.choices import Choices
from linreg_gui.gui.state.follower import Follower
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.state.loader import Loader

SAMPLE, DRAW, GENERATE, FILE = range(4)


class DataPanel(QFrame):
    def __init__(
        self, loader: Loader, choices: Choices, follower: Follower, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        looks(self, "card")
        self._samples = {
            key: button(
                f"sample_{key}",
                str(s.label),
                str(s.about),
                partial(loader.open_sample, key),
                "chip",
            )
            for key, s in SAMPLES.items()
        }
        chips = grid()
        for index, sample in enumerate(self._samples.values()):
            sample.setCheckable(True)
            # Four short names in the first row, three long ones in the second.
            place = (0, 3 * index, 1, 3) if index < 4 else (1, 4 * (index - 4), 1, 4)
            chips.addWidget(sample, *place)
        self.generator = GeneratorPanel(loader.generate, follower.regenerate)
        opening = [
            button(f"{key}_button", text, actions[key].statusTip(), actions[key].trigger)
            for key, text in (("open", tr("Open…")), ("paste", tr("Paste")))
        ]
        files = row(*opening, label(tr("or drop a file here"), "hint", True))
        files.setStretch(2, 1)
        self._blank = actions["blank"]
        self._drawn = False
        clear = button(
            "blank_button", tr("New canvas"), self._blank.statusTip(), self._blank.trigger
        )
        canvas = row(
            clear, label(tr("Drag a point to move it; right-click to remove it."), "hint", True)
        )
        canvas.setStretch(1, 1)
        self._pages: list[QWidget] = [
            holding(chips),
            holding(canvas),
            self.generator,
            holding(files),
        ]
        self.tabs = described(
            QTabBar(drawBase=False, usesScrollButtons=False),
            "source",
            tr("Data"),
            tr("Where the data comes from."),
        )
        for text in (tr("Sample"), tr("Draw"), tr("Generate"), tr("File")):
            self.tabs.addTab(text)
        self.tabs.currentChanged.connect(self._turn_to)
        self.tabs.tabBarClicked.connect(self._begin_drawing)
        self._about = label(look="hint", wrap=True)
        self.columns = ColumnsPanel(choices)
        self.setLayout(
            column(self.tabs, *self._pages, self._about, self.columns, spacing=5, margin=8)
        )
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        for place, page in enumerate(self._pages):
            page.setVisible(place == index)
        if self._pages[index] is self.generator:
            self.generator.show_recipe(self.generator.recipe)

    def _begin_drawing(self, index: int) -> None:
        """Only on a click: the arrow keys pass this tab on their way to others."""
        if index == DRAW and not self._drawn:
            self._blank.trigger()

    def show_frame(self, frame: Frame, changes: Change, restoring: bool) -> None:
        data = frame.project.data
        source = frame.source
        self.generator.show_truth(frame.answers)
        secret = data.recipe and not frame.answers
        about = data.about or ("" if data.recipe or data.drawn else data.table.name)
        set_text(self._about, "" if secret else about)
        self.columns.setHidden(bool(frame.project.missing))
        if not self.columns.isHidden():
            self.columns.show_frame(frame, (changes | Change.DATASET) if restoring else changes)
        if source is None or not (changes & (Change.DATA | Change.SOURCE) or restoring):
            return
        self._drawn = data.drawn
        if Change.SOURCE in changes:
            made = DRAW if data.drawn else GENERATE if data.recipe else FILE
            self.tabs.setCurrentIndex(SAMPLE if source.kind == "sample" else made)
        for key, sample in self._samples.items():
            sample.setChecked(source.kind == "sample" and source.name == key)
        if data.recipe and source.name != "line":  # Line's x is 1…5, not drawn at random
            self.generator.show_recipe(data.recipe)
