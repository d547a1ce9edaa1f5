"""Coefficients, goodness of fit and diagnostics, for the weights at the cursor."""

from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from linreg_gui.core.analysis.evidence import is_at_hand
from linreg_gui.core.base.messages import joined, say
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import remarks, tables
from linreg_gui.core.explain.tables import ResultTable
from linreg_gui.core.project.nesting import nested_notes
from linreg_gui.gui.kit.layouts import column, holding, row, scrolling
from linreg_gui.gui.kit.widgets import button, card, label, set_text
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.tabs.grid_table import GridTable
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.views.catalogue import RESULT_VIEWS, VIEWS
from linreg_gui.gui.views.overlays import fan_on_show

MOST_COMPARED = 2


class ResultsPage(Page):
    slow = True

    def __init__(self) -> None:
        super().__init__()
        self.adopt(*(VIEWS[key]() for key in RESULT_VIEWS))
        self.coefficients = GridTable("coefficients", tr("Coefficients"))
        self.metrics = GridTable("metrics", tr("Goodness of fit"))
        self.remark = label(look="hint", wrap=True)
        copy = button(
            "copy_coefficients",
            tr("Copy"),
            tr("Copy the table, to paste it into a spreadsheet."),
            lambda: self.coefficients.copy(everything=True),
            "chip",
        )
        heading = row(label(tr("Coefficients"), "title"), self.remark, copy, spacing=12)
        heading.setStretch(1, 1)
        self._tables = holding(column(heading, self.coefficients, spacing=2, margin=7), card())
        self.tests = label(wrap=True)
        self.tests.setObjectName("tests")
        self.tests.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.tests.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        fit = holding(column(self.metrics, self.tests, None, spacing=3, margin=6), card())
        fit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        middle = row(fit, self.views[0])
        middle.setStretch(0, 2)
        middle.setStretch(1, 1)
        self.views[0].setMinimumHeight(150)
        self.views[0].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tested = False
        self._plots = evenly(row(*self.views[1:]))
        layout = column(self._tables, middle, self._plots)
        for index, share in enumerate((10, 1, 10)):
            layout.setStretch(index, share)
        self.setLayout(column(scrolling(holding(layout))))

    def present(self, frame: Frame, changes: Change) -> None:
        super().present(frame, changes)
        scale = frame.theme.scale
        problem = frame.problem
        tested = is_at_hand(problem)  # or else once the checkup has gathered the evidence
        table = tables.coefficient_table(frame.moment, frame.answers, fan_on_show(frame), tested)
        self.coefficients.show_grid(table, scale)
        self.metrics.show_grid(
            frame.checkup.metrics if frame.checkup else ResultTable([], []), scale
        )
        self._tables.setMaximumHeight(self.coefficients.full_height + round(50 * scale))
        self._tables.setMinimumHeight(min(self._tables.maximumHeight(), round(195 * scale)))
        self._plots.setMinimumHeight(round(165 * scale))
        self.metrics.setFixedHeight(self.metrics.full_height)
        if changes & (Change.PROBLEM | Change.RUNS) or tested != self._tested:
            self._tested = tested
            compared = nested_notes(frame.project.current, frame.rivals[::-1])
            said = [*remarks.on_tests(frame.moment, tested), *islice(compared, MOST_COMPARED)]
            set_text(self.tests, "\n".join(str(remark) for remark in said if remark))
        untrained = frame.moment.place == 0 and frame.run.settings.solver != "exact"
        set_text(
            self.remark,
            (untrained and tr("Nothing is trained yet, so the plots show the start. Press End."))
            or joined([tables.owner_of_tests(problem), say("Rings mark influential rows.")], " "),
        )
