"""A stage laid out as rich text. The user's words are escaped."""

from html import escape

from PySide6.QtGui import QFontDatabase

from linreg_gui.core.explain.stages import DIGITS, Stage
from linreg_gui.core.explain.tables import ResultTable, cell_text
from linreg_gui.files.exports.typesetting import typeset
from linreg_gui.gui.kit.theme import Theme


def stage_html(stage: Stage, lines: list[str], theme: Theme) -> str:
    def size(pixels: float) -> str:
        return f"font-size: {round(pixels * theme.scale)}px"

    gap = round(8 * theme.scale)

    def block(texts: list[str], style: str, align: str = "left") -> str:
        body = "<br>".join(map(escape, texts))
        style += f"; white-space: pre-wrap; margin: {gap}px"
        return f'<p align="{align}" style="{style}">{body}</p>' if texts else ""

    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    program = block(stage.code, f"font-family: '{escape(fixed)}'; {size(13)}")
    return "".join(
        [
            block([str(stage.sentence)], size(14)),
            typeset(lines, theme.text, round(20 * theme.scale)),
            block([str(stage.shapes)], f"color: {theme.muted}; {size(12)}", "center"),
            *(_table(grid, theme) for grid in stage.grids),
            block(stage.worked, f"color: {theme.accent}; {size(14)}", "center"),
            f'<table width="100%" bgcolor="{theme.window}" style="margin-top: {gap}px">',
            f"<tr><td>{program}</td></tr></table>",
        ]
    )


def _table(grid: ResultTable, theme: Theme) -> str:
    pixels = round(13 * theme.scale)

    def line(texts: list[str], style: str) -> str:
        short = [text if len(text) <= 22 else text[:14] + "…" + text[-7:] for text in texts]
        style += f"; padding: 1px {10 if len(texts) < 7 else 4}px; font-size: {pixels}px"
        style += "; white-space: pre"  # or a number could break inside its exponent
        return (
            "<tr>"
            + "".join(f'<td align="right" style="{style}">{escape(t)}</td>' for t in short)
            + "</tr>"
        )

    rows = [
        line(
            [*map(str, grid.headers)],
            f"color: {theme.muted}; border-bottom: 1px solid {theme.border}",
        )
    ]
    for cells in grid.rows:
        is_sum = cells is grid.rows[-1] and str(cells[0]).startswith("Σ")
        style = f"font-weight: 600; border-top: 1px solid {theme.border}" if is_sum else ""
        rows.append(line([cell_text(cell, DIGITS) for cell in cells], style))
    return f'<table align="center" style="border-collapse: collapse">{"".join(rows)}</table>'
