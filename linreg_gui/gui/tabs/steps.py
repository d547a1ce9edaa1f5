"""One epoch, walked through its five stages with the run's own numbers."""

from dataclasses import replace
from functools import partial
from html import escape

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from linreg_gui.core.coefficients import Grid, cell_text
from linreg_gui.core.text import tr
from linreg_gui.core.walkthrough import BATCHES_WALKED, Walkthrough, walk
from linreg_gui.gui.controller import Controller
from linreg_gui.gui.frame import DATA, STAGES, UPDATE, Frame
from linreg_gui.gui.tabs.formulas import formulas, typeset
from linreg_gui.gui.tabs.page import Page, evenly
from linreg_gui.gui.tabs.stages import DIGITS, STAGE_NAMES, Stage, Stages
from linreg_gui.gui.theme import Theme
from linreg_gui.gui.views.fit import FitView
from linreg_gui.gui.views.landscape import LandscapeView
from linreg_gui.gui.widgets import button, card, column, described, holding, label, row


class StepsPage(Page):
    slow = True

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.stage, self.batch = DATA, 0
        self.walkthrough: Walkthrough | None = None
        self.content: Stage | None = None
        self._at: tuple[object, int] | None = None
        self._walked: object = None
        self.adopt(FitView(), LandscapeView(), prefix="steps")
        self._buttons = [
            button(
                f"stage_{i + 1}",
                f"{i + 1}  {tr(name)}",
                tr("Show this stage."),
                partial(self.go_to, i),
            )
            for i, name in enumerate(STAGE_NAMES)
        ]
        for each in self._buttons:
            each.setCheckable(True)
        self.text = described(
            QTextBrowser(openLinks=False),
            "stage_text",
            tr("This stage"),
            tr("The numbers come from the run itself."),
        )
        self._where = label(look="hint", wrap=True)
        back = button(
            "previous_stage_button", tr("Back"), tr("Go back one stage (P)."), self.previous_stage
        )
        self._next = button(
            "next_stage_button",
            tr("Next stage (N)"),
            tr("Go on one stage."),
            self.next_stage,
            "primary",
        )
        footer = row(self._where, back, self._next)
        footer.setStretch(0, 1)
        left = holding(
            column(row(*self._buttons, spacing=4), self.text, footer, spacing=4, margin=8), card()
        )
        self.setLayout(column(evenly(row(left, evenly(column(*self.views))), 7, 5)))

    def go_to(self, stage: int) -> None:
        self.stage = stage
        self.refresh()

    @property
    def _batches(self) -> int:
        return min(self.frame.problem.batches, BATCHES_WALKED) if self.frame else 1

    @property
    def _ended(self) -> bool:
        frame = self.frame
        return (
            frame is not None and bool(frame.run.outcome) and frame.cursor == frame.run.last_epoch
        )

    def next_stage(self) -> None:
        self._controller.pause()
        if self.stage < UPDATE:
            self.go_to(self.stage + 1)
        elif self.batch + 1 < self._batches:
            self.batch += 1
            self.go_to(DATA)
        elif not self._ended:
            self.stage = DATA
            self._controller.step(1)

    def previous_stage(self) -> None:
        self._controller.pause()
        if self.stage > DATA:
            self.go_to(self.stage - 1)
        elif self.batch:
            self.batch -= 1
            self.go_to(UPDATE)
        elif self.frame and self.frame.cursor:
            self._controller.step(-1)
            self.batch = self._batches - 1
            self.go_to(UPDATE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def present(self, frame: Frame) -> None:
        at = (frame.run.leg_at(frame.cursor).plan, frame.cursor)
        if at != self._at:
            self._at, self.batch = at, 0
        if (at, self.batch) != self._walked or self.walkthrough is None:
            self._walked, self.walkthrough = (
                (at, self.batch),
                walk(frame.run, frame.cursor, self.batch),
            )
        self.content = Stages(self.walkthrough, frame.project.data)[self.stage]
        super().present(replace(frame, walkthrough=self.walkthrough, stage=self.stage))
        for index in STAGES:
            self._buttons[index].setChecked(index == self.stage)
        scrolled = self.text.verticalScrollBar().value()
        lines = formulas(self.stage, frame.problem.settings)
        # As large as the room allows, whatever the theme's own scale.
        for scale in np.array([1, 0.9, 0.8]) * max(
            1.0, min(self.text.width() / 540, self.text.height() / 440)
        ):
            self.text.setHtml(
                _html(self.content, lines, replace(frame.theme, scale=max(scale, 0.92)))
            )
            if self.text.document().size().height() <= self.text.viewport().height():
                break
        self.text.verticalScrollBar().setValue(scrolled)
        where = [tr("From epoch {epoch} to {next}", epoch=frame.cursor, next=frame.cursor + 1)]
        if frame.problem.batches > 1:
            where.append(
                tr("batch {index} of {count}", index=self.batch + 1, count=frame.problem.batches)
            )
        if self._ended:
            where.append(tr("the run ends before this update"))
        self._where.setText(" · ".join(where))


def _html(stage: Stage, lines: list[str], theme: Theme) -> str:
    def size(pixels: float) -> str:
        return f"font-size: {round(pixels * theme.scale)}px"

    def block(texts: list[str], style: str, align: str = "left") -> str:
        body = "<br>".join(map(escape, texts))
        style += "; white-space: pre-wrap; margin: 8px"
        return f'<p align="{align}" style="{style}">{body}</p>' * bool(texts)

    program = block(stage.code, f"font-family: monospace; {size(13)}")
    return "".join(
        [
            block([stage.sentence], size(14)),
            typeset(lines, theme.text, round(20 * theme.scale)),
            block([stage.shapes], f"color: {theme.muted}; {size(12)}", "center"),
            *(_table(grid, theme) for grid in stage.grids),
            block(stage.worked, f"color: {theme.accent}; {size(14)}", "center"),
            f'<table width="100%" bgcolor="{theme.window}"><tr><td>{program}</td></tr></table>',
        ]
    )


def _table(grid: Grid, theme: Theme) -> str:
    pixels = round(13 * theme.scale)

    def line(texts: list[str], style: str) -> str:
        short = [text if len(text) <= 22 else text[:21] + "…" for text in texts]
        style += f"; padding: 1px {10 if len(texts) < 7 else 4}px; font-size: {pixels}px"
        return (
            "<tr>"
            + "".join(f'<td align="right" style="{style}">{escape(t)}</td>' for t in short)
            + "</tr>"
        )

    rows = [line(grid.headers, f"color: {theme.muted}; border-bottom: 1px solid {theme.border}")]
    for cells in grid.rows:
        is_sum = cells is grid.rows[-1] and str(cells[0]).startswith("Σ")
        style = f"font-weight: 600; border-top: 1px solid {theme.border}" if is_sum else ""
        rows.append(line([cell_text(cell, DIGITS) for cell in cells], style))
    return f'<table align="center" style="border-collapse: collapse">{"".join(rows)}</table>'
