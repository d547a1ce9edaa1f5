"""One, two or four panes, each with any view of any run."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy

from linreg_gui.core.base.messages import Text
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.describe import run_details
from linreg_gui.files.saved.staging import PANE_COUNTS, Pane, TabSetUp
from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.kit.widgets import button, menu_text, popup_menu
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.catalogue import VIEWS


class PanesPage(Page):
    def __init__(self, name: str, usual: Sequence[str], own: Sequence[str]) -> None:
        """Its `own` views have plain object names; the others' begin with the page's `name`."""
        super().__init__()
        self._name, self.usual, self._own = name, usual, own
        self._slots: list[tuple[Pane, View]] = []
        self._rows: list[QBoxLayout] = [row(), row()]
        upper, self._lower = (evenly(each) for each in self._rows)
        self.body = column(evenly(column(upper, self._lower)))
        self.setLayout(self.body)
        self.arrange([Pane(key) for key in usual])

    @property
    def panes(self) -> list[Pane]:
        """Those on show, with their options as they stand."""
        return [Pane(v.key, pane.run, v.choices) for pane, v in self._slots if v in self.views]

    @property
    def set_up(self) -> TabSetUp:
        plain = super().set_up
        views = (
            replace(view, pane=replace(view.pane, run=pane.run))
            for view, (pane, _) in zip(plain.views, self._slots, strict=False)
        )
        return replace(plain, views=tuple(views))

    def restore(self, set_up: TabSetUp) -> None:
        if len(set_up.views) in PANE_COUNTS:
            self.arrange([Pane(view.pane.view, view.pane.run) for view in set_up.views])
        super().restore(set_up)

    def set_count(self, count: int) -> None:
        panes = [pane for pane, _ in self._slots]
        spare = [Pane(key) for key in self.usual if key not in {pane.view for pane in panes}]
        if self.enlarged and count == 1:
            panes.insert(0, panes.pop(self.views.index(self.enlarged)))
        self.arrange([*panes, *spare][:count])

    def arrange(self, panes: Sequence[Pane], again: bool = False) -> None:
        """`again` sets the options also of views that stay, and may have left them."""
        self.enlarge(None)
        made = [i for i, pane in enumerate(panes) if self._place(i, pane)]
        self.views = [view for _, view in self._slots[: len(panes)]]
        for _, view in self._slots:
            view.setVisible(view in self.views)
        self._lower.setVisible(len(panes) > 2)
        for index in made:
            self.view_added.emit(self.views[index])
        self.refresh()
        for pane, view in self._slots[: len(panes)] if again else (self._slots[i] for i in made):
            if pane.options and view.isVisible() and not view.empty:
                view.choose(pane.options)

    def _place(self, index: int, pane: Pane) -> bool:
        """Whether it took a new view."""
        line, old = self._rows[index // 2], self._slots[index : index + 1]
        if old and (old[0][0].view, old[0][0].options) == (pane.view, pane.options):
            self._slots[index] = pane, old[0][1]
            return False
        for _, view in old:
            view.hide()
            view.setParent(None)
            view.deleteLater()
        view, others = VIEWS[pane.view](), self._slots[:index]
        twin = any(other.view == pane.view for other, _ in others)
        self.adopt(
            view,
            prefix=f"{self._name}{index + 1}"
            if twin
            else ""
            if pane.view in self._own
            else self._name,
        )
        tip = tr("Choose what this pane shows.")
        chooser = button(
            f"{self._name}_pane_{index + 1}", "▾", tip, partial(self._offer, index), "quiet"
        )
        chooser.setAccessibleName(tip)
        view.add_beside_heading(chooser)
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        line.insertWidget(index % 2, view, 1)
        self._slots[index : index + 1] = [(pane, view)]
        return True

    def why_blank(self, frame: Frame) -> Text | None:
        return None  # each view says so for itself

    def present(self, frame: Frame, changes: Change) -> None:
        for pane, view in self._slots:
            view.names_its_run = pane.run is not None
            view.show_frame(frame.of_run(pane.run))

    def _offer(self, index: int) -> None:
        menu, (pane, view) = popup_menu(self), self._slots[index]
        for key, kind in VIEWS.items():
            self._add(menu, str(kind.name), index, Pane(key, pane.run), key == pane.view)
        if self.frame and self.frame.project.kept:
            menu.addSeparator()
            self._add(
                menu,
                tr("The current run"),
                index,
                Pane(pane.view, None, pane.options),
                pane.run is None,
            )
            for kept in self.frame.project.kept:
                details = run_details(kept.run, self.frame.project.runs[0].run, kept.name)
                text = f"{kept.colour + 1}  {details}"
                other = Pane(pane.view, kept.colour + 1, pane.options)
                self._add(menu, text, index, other, pane.run == other.run)
        menu.popup(view.heading.mapToGlobal(view.heading.rect().bottomLeft()))

    def _add(self, menu: QMenu, text: str, index: int, pane: Pane, current: bool) -> None:
        panes = [pane if i == index else own for i, (own, _) in enumerate(self._slots)]
        action = menu.addAction(menu_text(text), partial(self.arrange, panes[: len(self.views)]))
        action.setCheckable(True)
        action.setChecked(current)
