"""Choosing the target and the terms."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from linreg_gui.core.base.messages import Message
from linreg_gui.core.base.text import grouped
from linreg_gui.core.base.translation import tr
from linreg_gui.core.data import roles
from linreg_gui.core.data.dataset import Dataset
from linreg_gui.core.data.table import Column
from linreg_gui.core.data.terms import FUNCTIONS, term_text
from linreg_gui.core.explain import remarks
from linreg_gui.gui.kit.layouts import column, row
from linreg_gui.gui.kit.widgets import (
    Choice,
    button,
    check,
    described,
    label,
    menu_text,
    popup_menu,
    set_text,
    tooltip_text,
)
from linreg_gui.gui.panels.term_field import TermField
from linreg_gui.gui.state.choices import Choices
from linreg_gui.gui.state.frame import Change, Frame

NAME = Qt.ItemDataRole.UserRole
ROWS_SHOWN = 7  # on a small screen
MOST_IN_A_MENU = 60
MOST_NOTES = 3  # the tooltip has them all
LONGEST_NOTE = 110  # letters
LONG = 50_000  # rows


class ColumnsPanel(QWidget):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._dataset: Dataset
        self._listed: object = None
        self._reasons: dict[str, Message] = {}
        self.target = Choice(
            "target", tr("Target"), tr("The column to predict."), choices.retarget, letters=6
        )
        tip = tr("Fit the target's logarithm. Predictions come back in its own units.")
        self.logged = check("log_target", "log", tip, choices.take_log)
        self.features = described(
            QListWidget(),
            "features",
            tr("Features"),
            tr(
                "Tick the columns to predict from. Right-click one for its square, log or products."
            ),
        )
        self.features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.features.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.features.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.features.setUniformItemSizes(True)
        self.features.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.features.customContextMenuRequested.connect(self._offer_menu)
        self.features.itemChanged.connect(self._tick)
        self.term = TermField(choices.tick)
        self.term.hide()
        tip = tr("Add a square, a log, a root or a product.")
        self._more = button("add_term", tr("+ term"), tip, self._toggle_term, "chip")
        self._more.setCheckable(True)
        self._count = label(look="hint")
        self.notes = label(look="note", wrap=True)
        self.notes.setObjectName("data_notes")
        target = row(label(tr("Target")), self.target, self.logged)
        heading = row(label(tr("Features")), None, self._count, self._more)
        self.setLayout(column(target, heading, self.features, self.term, self.notes, spacing=3))

    def _items(self) -> list[QListWidgetItem]:
        return [self.features.item(i) for i in range(self.features.count())]

    def ticked(self) -> list[str]:
        return [i.data(NAME) for i in self._items() if i.checkState() == Qt.CheckState.Checked]

    def show_frame(self, frame: Frame, changes: Change) -> None:
        if Change.PLAN in changes:
            self._show_notes(frame)
        if not changes & (Change.DATASET | Change.DATA):
            return
        dataset = self._dataset = frame.run.dataset
        table = dataset.table
        outcome = dataset.outcome.name
        columns = self.term.columns = [c for c in table.columns if c.name != outcome]
        plain = {c.name for c in columns}
        derived = [name for name in dataset.names if name not in plain]
        with QSignalBlocker(self.features):
            # Edits to a long table are too few to change what its columns are good for.
            version = frame.source if len(table) > LONG else table
            if (listed := (version, outcome, frame.run.settings.gaps)) != self._listed:
                self._listed = listed
                self._reasons = roles.unticked_reasons(table, outcome, listed[2] == "fill")
                self.target.offer((c.name, c.name) for c in table.columns if c.kind == "number")
                self.features.clear()
                self.term.clear()
                for each in columns:
                    self.features.addItem(self._item(each.name, self._remark(each)))
            self._list_derived(len(columns), derived)
            for item in self._items():
                ticked = item.data(NAME) in dataset.names
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        line = max(self.features.sizeHintForRow(0), 14)
        rows = ROWS_SHOWN + max(self.screen().availableSize().height() - 860, 0) // 40
        self.features.setFixedHeight(line * min(self.features.count(), rows) + 2)
        self.target.show_value(outcome)
        self.logged.setChecked(dataset.outcome.function is not None)
        self._count.setText(
            tr(
                "{used} of {total} · rows: {rows}",
                used=len(dataset.names),
                total=self.features.count(),
                rows=grouped(dataset.rows.n),
            )
        )

    def _list_derived(self, first: int, names: list[str]) -> None:
        """Below the columns. One that was unticked stays, to be ticked again."""
        listed = [item.data(NAME) for item in self._items()[first:]]
        labels = {term_text(t): ":".join(f.label for f in t) for t in self._dataset.chosen}
        for name in names:
            if name not in listed:
                self.features.addItem(self._item(name, "", labels[name]))
                self.features.scrollToBottom()
                self.term.clear()

    def _show_notes(self, frame: Frame) -> None:
        said = remarks.on_data(frame.run.problem)
        shown = said if len(said) <= MOST_NOTES else [*said[: MOST_NOTES - 1], said[-1]]
        lines = (shorten(str(text), LONGEST_NOTE, placeholder=" …") for text in shown)
        set_text(self.notes, "\n".join(lines))
        self.notes.setToolTip(tooltip_text("\n".join(map(str, said))))

    def _remark(self, each: Column) -> object:
        counted = tr("categories: {count}", count=len(each.levels)) if each.levels else ""
        return self._reasons.get(each.name, counted)

    def _item(self, name: str, remark: object, shown: str = "") -> QListWidgetItem:
        text = " ".join((shown or name).split())
        item = QListWidgetItem(f"{text}  ({remark})" if remark else text)
        item.setData(NAME, name)
        item.setToolTip(tooltip_text(item.text()))
        return item

    def _tick(self, item: QListWidgetItem) -> None:
        self._choices.tick(item.data(NAME), item.checkState() == Qt.CheckState.Checked)

    def _toggle_term(self) -> None:
        self.term.setVisible(self._more.isChecked())
        if self._more.isChecked():
            self.term.setFocus()

    def _offer_menu(self, at: QPoint) -> None:
        menu = popup_menu(self)
        item = self.features.itemAt(at) or self.features.currentItem()
        if chosen := next(
            (c for c in self.term.columns if item and c.name == item.data(NAME)), None
        ):
            self._offer_terms(menu, chosen)
            menu.addSeparator()
        usual = [c.name for c in self.term.columns if c.name not in self._reasons]
        choices = {tr("Only this one"): [item.data(NAME)]} if item else {}
        for text, names in (choices | {tr("All suitable"): usual, tr("None"): []}).items():
            menu.addAction(text, partial(self._choices.use_only, names))
        menu.popup(self.features.mapToGlobal(at))

    def _offer_terms(self, menu: QMenu, chosen: Column) -> None:
        name = chosen.name
        ticked = self.ticked()
        forms = [] if chosen.kind == "category" else [f"{name}^2"]
        forms += [f"{function}({name})" for function in FUNCTIONS if chosen.kind == "number"]
        for form in forms:
            menu.addAction(
                menu_text(tr("Add {term}", term=form)), partial(self._choices.tick, form)
            )
        others = [c.name for c in self.term.columns if c is not chosen]
        products = menu.addMenu(tr("Add its product with"))
        products.setEnabled(bool(others))
        for other in sorted(others, key=lambda other: other not in ticked)[:MOST_IN_A_MENU]:
            products.addAction(menu_text(other), partial(self._choices.tick, f"{name}*{other}"))
        features = self._dataset.features
        if levels := next((f.levels for f in features if f.name == name), ()):
            baselines = menu.addMenu(tr("Baseline"))
            for level in sorted(levels)[:MOST_IN_A_MENU]:
                choose = partial(self._choices.set_baseline, name, level)
                action = baselines.addAction(menu_text(level), choose)
                action.setCheckable(True)
                action.setChecked(level == levels[0])
