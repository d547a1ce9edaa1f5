"""Coefficients, goodness of fit and diagnostics, for the weights at the cursor."""

from linreg_gui.core.analysis import statistics
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain import tables
from linreg_gui.gui.kit.layouts import column, holding, row
from linreg_gui.gui.kit.widgets import button, card, label, set_text
from linreg_gui.gui.state.frame import Change, Frame
from linreg_gui.gui.tabs.grid_table import GridTable
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.views.catalogue import RESULT_VIEWS, VIEWS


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
        self._fit = holding(column(self.metrics, margin=5), card())
        layout = column(self._tables, self._fit, evenly(row(*self.views)))
        layout.setStretch(0, 10)
        layout.setStretch(2, 10)
        self.setLayout(layout)

    def present(self, frame: Frame, changes: Change) -> None:
        super().present(frame, changes)
        scale = frame.theme.scale
        self.coefficients.show_grid(tables.coefficient_table(frame.moment), scale)
        self.metrics.show_grid(tables.metric_table(frame.moment), scale)
        self._tables.setMaximumHeight(self.coefficients.full_height + round(50 * scale))
        self.metrics.setFixedHeight(self.metrics.full_height)
        set_text(
            self.remark,
            statistics.why_no_inference(frame.problem)
            or tr(
                "Errors, t, p and intervals belong to least squares. Rings mark influential rows."
            ),
        )
