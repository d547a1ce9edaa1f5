"""Reads Step by step's sheet as it is laid out: formulas, tables, and lines of arithmetic."""

import re

from PySide6.QtGui import QTextCharFormat, QTextTable

MARKS = {
    QTextCharFormat.VerticalAlignment.AlignSubScript: "_",
    QTextCharFormat.VerticalAlignment.AlignSuperScript: "^",
}


class Sheet:
    def __init__(self, browser):
        self.text, self.formulas, self.table = browser.toPlainText(), [], {}
        frames = browser.document().rootFrame().childFrames()
        *formulas, numbers, code = [frame for frame in frames if isinstance(frame, QTextTable)]
        for table in formulas:
            written = "".join(_piece(table, column) for column in range(table.columns()))
            self.formulas += [line.strip() for line in written.split(" " * 8)]
        for column in range(numbers.columns()):
            name, *cells = (_text(numbers.cellAt(row, column)) for row in range(numbers.rows()))
            self.table[name] = [_with_exponents(cell) for cell in cells]
        self.shapes = self.text[formulas[-1].lastPosition() : numbers.firstPosition()].strip()
        worked = self.text[numbers.lastPosition() : code.firstPosition()]
        self.worked = _with_exponents(worked).strip().splitlines()


def _piece(table, column):
    """Two cells, one above the other, are a fraction."""
    top, bottom = table.cellAt(0, column), table.cellAt(1, column)
    return _text(top) if top.rowSpan() == 2 else f"(({_text(top)})/({_text(bottom)}))"


def _text(cell):
    runs = [each.fragment() for each in cell.firstCursorPosition().block()]
    return "".join(MARKS.get(run.charFormat().verticalAlignment(), "") + run.text() for run in runs)


def _with_exponents(text):
    """From 2×10⁻⁵ to 2e−5."""
    digits = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "−0123456789")
    return re.sub(
        r"(×?)10([⁻⁰¹²³⁴-⁹]+)", lambda m: "1e"[len(m[1]) :] + m[2].translate(digits), text
    )
