"""The tabs. Each page is built when it is first shown, which keeps the start quick."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QStackedWidget, QTabBar, QWidget

from linreg_gui.core.base.messages import say
from linreg_gui.core.base.translation import tr
from linreg_gui.files.saved.staging import TabSetUp
from linreg_gui.gui.kit.layouts import column
from linreg_gui.gui.kit.widgets import described, label
from linreg_gui.gui.state.frame import Frame
from linreg_gui.gui.tabs.page import Page
from linreg_gui.gui.views.base import View

TABS = {
    "train": say("Train"),
    "steps": say("Step by step"),
    "explore": say("Explore"),
    "results": say("Results"),
    "predict": say("Predict"),
    "table": say("Table"),
}


class TabArea(QWidget):
    view_added = Signal(object)

    def __init__(self, builders: Mapping[str, Callable[[], Page]]) -> None:
        super().__init__()
        self._builders = builders
        self.pages: dict[str, Page] = {}
        self._frame: Frame | None = None
        self._unbuilt: dict[str, TabSetUp] = {}  # how pages are to be set up once they are built
        self.bar = described(
            QTabBar(drawBase=False, expanding=False),
            "tabs",
            tr("Tabs"),
            tr("Choose what to look at."),
        )
        for title in TABS.values():
            self.bar.addTab(str(title))
        self.bar.currentChanged.connect(lambda index: self.turn_to(list(TABS)[index]))
        self.stack = QStackedWidget()
        self._blank = label(look="hint", wrap=True)  # in place of a page
        self._blank.setObjectName("blank_page")
        self._blank.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stack.addWidget(self._blank)
        self.setLayout(column(self.bar, self.stack, spacing=4))

    @property
    def key(self) -> str:
        return list(TABS)[self.bar.currentIndex()]

    @property
    def page(self) -> Page:
        return self.pages[self.key]

    @property
    def set_ups(self) -> dict[str, TabSetUp]:
        return self._unbuilt | {key: page.set_up for key, page in self.pages.items()}

    def restore(self, set_ups: Mapping[str, TabSetUp]) -> None:
        self._unbuilt = {key: set_ups[key] for key in TABS if key in set_ups}
        for key, page in self.pages.items():
            if key in self._unbuilt:
                page.restore(self._unbuilt.pop(key))

    def visible_views(self) -> list[View]:
        return [view for view in self.page.views if view.isVisible()]

    def built(self, key: str) -> Page:
        if key not in self.pages:
            self.pages[key] = self._builders[key]()
            self.stack.addWidget(self.pages[key])
            self.pages[key].view_added.connect(self.view_added)
            for view in self.pages[key].views:
                self.view_added.emit(view)
            if key in self._unbuilt:
                self.pages[key].restore(self._unbuilt.pop(key))
        return self.pages[key]

    def turn_to(self, key: str) -> Page:
        page, focused = self.built(key), QApplication.focusWidget()
        if focused and self.stack.isAncestorOf(focused) and not page.isAncestorOf(focused):
            focused.clearFocus()  # or Qt would pass it on, and the arrows with it
        page.frame = self._frame
        self._put_in_front(page)
        self.bar.setCurrentIndex(list(TABS).index(key))
        return page

    def show_frame(self, frame: Frame, moving: bool) -> None:
        self._frame = frame
        if self.page.why_blank(frame) or not self.page.isVisible():
            self.page.frame = frame  # it catches up when it is shown
            self._put_in_front(self.page)
        self.page.show_frame(frame, moving)

    def _put_in_front(self, page: Page) -> None:
        reason = page.why_blank(self._frame) if self._frame else None
        self._blank.setText(str(reason or ""))
        self.stack.setCurrentWidget(self._blank if reason else page)
